/* Function handles and objects. Upper layers define them, by a struct that starts with SnObject. */
#ifndef SN_VALUE_OBJECT_H
#define SN_VALUE_OBJECT_H

#include "base/text.h"
#include "value/index.h"

typedef struct SnObject SnObject;
struct SnCall;

/* Any function may be NULL. */
typedef struct SnObjectClass {
    const char *name; /* what `class` gives */
    SnValueKind kind; /* SN_VALUE_FUNCTION or SN_VALUE_OBJECT */
    /* Names of the first items, which `object.name` reads and display lists. */
    const char *const *properties;
    int property_count;
    /* Frees what the object holds besides its items. */
    void (*destroy)(SnContext *cx, SnObject *object);
    /* One line, such as "@(x)x+1". */
    void (*describe)(const SnObject *object, SnText *text);
    /* For isequal on two objects of this class whose items are equal. Without it, objects with
     * properties are then equal, and others only to themselves. */
    bool (*equal)(const SnObject *a, const SnObject *b);
    /* Called when the last reference goes. True if it has taken a new one, for a destructor. */
    bool (*rescue)(SnObject *object);
    /* What the class's own `size` says. `shape` stays as it is if that is no size. */
    SnStatus (*measure)(SnValue object, SnShape *shape);
    /* In place of sn_value_index. */
    SnStatus (*index)(SnContext *cx, SnValue object, const SnAccess *step, SnValue *result);
    /* Assigns `count` values along the rest of a path, or deletes if there are none. `target` is
     * the object, or a blank into which the object is being assigned by parentheses. */
    SnStatus (*update)(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                       int64_t count);
    const struct SnKeyed *keyed; /* value/table.h */
    /* Takes over a call of `feval` whose first argument is the object. */
    SnStatus (*call)(struct SnCall *call);
    size_t plain_bytes;         /* past the SnObject or SnTable, for a copy in another process */
    bool has_listeners;         /* in its last item, which isequal leaves out */
    bool is_shaped;             /* it has the shape of its first item */
    struct SnClass *definition; /* if the class is written in the language */
} SnObjectClass;

struct SnObject {
    SnBox box; /* properties, or captured variables; released with the object */
    const SnObjectClass *class;
};

/* A zeroed object of `size` bytes with `item_count` items that hold no value yet. */
SnStatus sn_object_new(SnContext *cx, const SnObjectClass *class, size_t size, int64_t item_count,
                       SnValue *result);

/* The object if the value has that class, or NULL. */
static inline SnObject *sn_object_of(SnValue value, const SnObjectClass *class) {
    return value.kind == class->kind && value.as.object->class == class ? value.as.object : NULL;
}

#endif
