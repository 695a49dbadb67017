#include "value/table.h"

#include "base/map.h"
#include "value/container.h"
#include "value/direct.h"
#include "value/operators.h"

#include <math.h>

enum {
    LEAST_SLOTS = 16
};

static SnEntry *entries_of(const SnTable *table) {
    return (SnEntry *)(table->object.box.items + SN_TABLE_HEADER_ITEMS);
}

static void set_count(SnTable *table, int64_t count) {
    table->shape.count = table->shape.extents[0] = count;
}

SnStatus sn_table_new(SnContext *cx, const SnObjectClass *class, size_t size, SnValue *result) {
    SN_TRY(sn_object_new(cx, class, size, SN_TABLE_HEADER_ITEMS, result));
    sn_table_of(*result)->capacity = SN_TABLE_HEADER_ITEMS;
    sn_table_of(*result)->shape = sn_shape_matrix(0, 1);
    return SN_OK;
}

void sn_table_destroy(SnContext *cx, SnObject *object) {
    (void)cx;
    free(((SnTable *)object)->hashes.items);
    free(((SnTable *)object)->slots);
}

/* Floats that are equal, as 0 and -0 or any two NaNs are, may differ in their bits. */
static SnStatus hash_array(SnContext *cx, SnValue array, uint64_t *hash) {
    SnElements elements;
    SN_TRY(sn_value_elements(cx, &array, &elements));
    int64_t count = sn_value_count(array);
    if (!sn_type_is_float(sn_type_real(elements.type))) {
        *hash = sn_hash(elements.data, (size_t)count * sn_type_size(elements.type));
        return SN_OK;
    }
    *hash = 0;
    for (int64_t i = 0; i < count; i++) {
        double number = sn_scalar_to_f64(sn_scalar_load(elements.type, elements.data, i));
        uint64_t bits = isnan(number) ? 1 : sn_value_double(number + 0.0).as.bits;
        *hash = sn_hash_mix(*hash, sn_hash_mix(0, bits ^ bits >> 32));
    }
    return SN_OK;
}

/* Of a container only the arrays directly inside count, in any order, as fields may have. */
static SnStatus hash_key(SnContext *cx, SnValue key, uint64_t *hash) {
    if (sn_value_is_array(key)) {
        return hash_array(cx, key, hash);
    }
    *hash = 0;
    for (int64_t i = 0; sn_value_is_container(key) && i < key.as.box->count; i++) {
        uint64_t part = 0;
        if (sn_value_is_array(sn_container_items(key)[i])) {
            SN_TRY(hash_array(cx, sn_container_items(key)[i], &part));
        }
        *hash += part;
    }
    return SN_OK;
}

static SnStatus compare_keys(SnContext *cx, SnValue a, SnValue b, bool *same) {
    if (a.kind == b.kind && a.type == b.type && a.as.bits == b.as.bits) {
        *same = true;
        return SN_OK;
    }
    if (sn_value_has_class(a, SN_CHAR) && sn_value_has_class(b, SN_CHAR)) {
        SnChars left;
        SnChars right;
        SN_TRY(sn_value_chars(cx, a, &left));
        SN_TRY(sn_value_chars(cx, b, &right));
        *same = sn_chars_equal(left, right);
        return SN_OK;
    }
    *same = a.kind != SN_VALUE_NONE && strcmp(sn_value_class_name(a), sn_value_class_name(b)) == 0;
    return *same ? sn_value_equal(cx, a, b, true, same) : SN_OK;
}

static SnStatus probe(SnContext *cx, const SnTable *table, SnValue key, uint64_t hash,
                      SnEntry **entry) {
    *entry = NULL;
    for (size_t at = hash; table->slots && table->slots[at & (table->slot_count - 1)]; at++) {
        size_t number = table->slots[at & (table->slot_count - 1)] - 1;
        bool same = false;
        if (table->hashes.items[number] == hash) {
            SN_TRY(compare_keys(cx, entries_of(table)[number].key, key, &same));
        }
        if (same) {
            *entry = &entries_of(table)[number];
            break;
        }
    }
    return SN_OK;
}

SnStatus sn_table_find(SnContext *cx, SnValue table, SnValue key, SnEntry **entry) {
    uint64_t hash = 0;
    SN_TRY(hash_key(cx, key, &hash));
    return probe(cx, sn_table_of(table), key, hash, entry);
}

/* There is room for it. */
static void append_entry(SnTable *table, SnEntry owned, uint64_t hash) {
    size_t at = hash;
    while (table->slots[at & (table->slot_count - 1)]) {
        at++;
    }
    entries_of(table)[table->hashes.count] = owned;
    table->hashes.items[table->hashes.count++] = hash;
    table->slots[at & (table->slot_count - 1)] = table->hashes.count;
    table->object.box.count += 2;
}

/* Closes the gaps that removed entries left, and fills the slots anew. */
static void rebuild(SnTable *table) {
    size_t used = table->hashes.count;
    memset(table->slots, 0, table->slot_count * sizeof *table->slots);
    table->hashes.count = 0;
    table->object.box.count = SN_TABLE_HEADER_ITEMS;
    for (size_t i = 0; i < used; i++) {
        if (entries_of(table)[i].key.kind != SN_VALUE_NONE) {
            append_entry(table, entries_of(table)[i], table->hashes.items[i]);
        }
    }
}

/* At least half of the slots stay free. */
static SnStatus make_room(SnContext *cx, SnTable *table, size_t extra) {
    size_t wanted = table->hashes.count + extra;
    SN_TRY(SN_LIST_RESERVE(cx, &table->hashes, wanted));
    SN_TRY(sn_reserve(cx, &table->object.box.items, &table->capacity,
                      SN_TABLE_HEADER_ITEMS + 2 * wanted, sizeof(SnValue)));
    if (2 * wanted <= table->slot_count) {
        return SN_OK;
    }
    size_t slot_count = LEAST_SLOTS;
    while (slot_count < 3 * ((size_t)table->shape.count + extra)) {
        slot_count *= 2;
    }
    size_t *slots = sn_alloc(cx, slot_count, sizeof *slots);
    SN_TRY(sn_status_of(cx, slots));
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    rebuild(table);
    return SN_OK;
}

SnStatus sn_table_put(SnContext *cx, SnValue table, SnValue key, SnValue value) {
    SnTable *own = sn_table_of(table);
    uint64_t hash = 0;
    SnEntry *entry = NULL;
    SN_TRY(hash_key(cx, key, &hash));
    SN_TRY(probe(cx, own, key, hash, &entry));
    if (entry) {
        sn_value_store(cx, &entry->value, sn_value_retain(value));
        return SN_OK;
    }
    SN_TRY(make_room(cx, own, 1));
    append_entry(own, (SnEntry){sn_value_retain(key), sn_value_retain(value)}, hash);
    set_count(own, own->shape.count + 1);
    return SN_OK;
}

void sn_table_remove(SnContext *cx, SnValue table, SnEntry *entry) {
    SnEntry removed = *entry;
    *entry = (SnEntry){SN_NO_VALUE, SN_NO_VALUE};
    set_count(sn_table_of(table), sn_table_count(table) - 1);
    sn_value_release(cx, removed.key);
    sn_value_release(cx, removed.value);
}

const SnEntry *sn_table_entries(SnValue table) {
    SnTable *own = sn_table_of(table);
    if (own->hashes.count != (size_t)own->shape.count) {
        rebuild(own);
    }
    return entries_of(own);
}

SnStatus sn_table_own(SnContext *cx, SnValue *table) {
    if (table->as.box->refs == 1) {
        return SN_OK;
    }
    int64_t count = sn_table_count(*table);
    SnValue copy;
    SN_TRY(sn_table_new(cx, table->as.object->class, sizeof(SnTable), &copy));
    if (make_room(cx, sn_table_of(copy), (size_t)count) != SN_OK) {
        sn_value_release(cx, copy);
        return SN_ERROR_MEMORY;
    }
    sn_values_copy(copy.as.box->items, table->as.box->items, SN_TABLE_HEADER_ITEMS);
    const SnEntry *entries = sn_table_entries(*table);
    for (int64_t i = 0; i < count; i++) {
        SnEntry entry = {sn_value_retain(entries[i].key), sn_value_retain(entries[i].value)};
        append_entry(sn_table_of(copy), entry, sn_table_of(*table)->hashes.items[i]);
    }
    set_count(sn_table_of(copy), count);
    sn_value_store(cx, table, copy);
    return SN_OK;
}

SnStatus sn_table_expect(SnContext *cx, SnValue table, const void *hashes, size_t count) {
    SN_TRY(make_room(cx, sn_table_of(table), count));
    for (size_t i = 0; i < count; i++) {
        uint64_t hash = 0;
        memcpy(&hash, (const char *)hashes + i * sizeof hash, sizeof hash);
        append_entry(sn_table_of(table), (SnEntry){SN_NO_VALUE, SN_NO_VALUE}, hash);
    }
    set_count(sn_table_of(table), (int64_t)count);
    return SN_OK;
}
