/* Objects that are indexed by key, on a hash table that keeps the order of insertion. */
#ifndef SN_VALUE_TABLE_H
#define SN_VALUE_TABLE_H

#include "value/display.h"
#include "value/index.h"
#include "value/object.h"

/* What a class of tables does in place of indexing and concatenation. Each function may use the
 * innermost scope. */
typedef struct SnKeyed {
    /* `table(key)` or `table{key}`. */
    SnStatus (*read)(SnContext *cx, SnValue table, const SnAccess *step, SnValue *result);
    SnStatus (*write)(SnContext *cx, SnValue *table, const SnAccess *step, SnValue value);
    /* `table(key) = []`. If this is NULL, that is an assignment like any other. */
    SnStatus (*erase)(SnContext *cx, SnValue *table, const SnAccess *step);
    /* `[a; b]`. It may be NULL. */
    SnStatus (*join)(SnContext *cx, const SnValue *parts, size_t count, SnValue *result);
    SnStatus (*print)(SnContext *cx, SnValue table, SnDisplayFormat format, SnText *text);
    bool is_map; /* a handle, whose `size` counts its entries */
} SnKeyed;

enum {
    SN_TABLE_HEADER_ITEMS = 3 /* for the class's own use; the entries follow */
};

/* Both hold no value once the entry is removed. */
typedef struct SnEntry {
    SnValue key;
    SnValue value;
} SnEntry;

typedef struct SnTable {
    SnObject object;
    size_t capacity;          /* of the object's items */
    SnShape shape;            /* a column with an element for each key */
    SN_LIST(uint64_t) hashes; /* of each entry, removed or not */
    size_t *slots;            /* the number of an entry plus 1, or 0 */
    size_t slot_count;
} SnTable;

/* NULL unless the value is a table. */
static inline const SnKeyed *sn_value_keyed(SnValue value) {
    return value.kind == SN_VALUE_OBJECT ? value.as.object->class->keyed : NULL;
}

static inline bool sn_value_is_map(SnValue value) {
    return sn_value_keyed(value) && sn_value_keyed(value)->is_map;
}

static inline SnTable *sn_table_of(SnValue table) {
    return (SnTable *)table.as.object;
}

static inline int64_t sn_table_count(SnValue table) {
    return sn_table_of(table)->shape.count;
}

/* The shape that `size` reports. */
static inline const SnShape *sn_value_reported_shape(SnValue value) {
    return sn_value_is_map(value) ? &sn_table_of(value)->shape : sn_value_shape(value);
}

/* The class must have sn_table_destroy. The header items hold no value yet. */
SnStatus sn_table_new(SnContext *cx, const SnObjectClass *class, size_t size, SnValue *result);
void sn_table_destroy(SnContext *cx, SnObject *object);

/* Replaces a shared table, whose object is a plain SnTable, by a copy. */
SnStatus sn_table_own(SnContext *cx, SnValue *table);

/* Gives a new table entries with the hashes that another has. The caller fills them in. */
SnStatus sn_table_expect(SnContext *cx, SnValue table, const void *hashes, size_t count);

/* Keys are the same if they have one class and isequaln holds. The entry is NULL if there is none,
 * and otherwise valid until the table changes. */
SnStatus sn_table_find(SnContext *cx, SnValue table, SnValue key, SnEntry **entry);
SnStatus sn_table_put(SnContext *cx, SnValue table, SnValue key, SnValue value);
void sn_table_remove(SnContext *cx, SnValue table, SnEntry *entry);

/* The sn_table_count entries, oldest first, valid until the table changes. */
const SnEntry *sn_table_entries(SnValue table);

#endif
