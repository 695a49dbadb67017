#include "backend/host/kept_factors.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES = 64 << 20 /* of one matrix */
};

static size_t bytes_of(SnMatrix a) {
    return (size_t)(a.rows * a.columns) * sn_type_size(a.type);
}

static bool is_alike(const SnKeptEntry *entry, SnMatrix a) {
    return entry->factors.matrix.type == a.type && entry->factors.matrix.rows == a.rows;
}

static SnKeptEntry *move_to_front(SnKeptFactors *kept, int index) {
    SnKeptEntry entry = kept->entries[index];
    memmove(kept->entries + 1, kept->entries, (size_t)index * sizeof entry);
    kept->entries[0] = entry;
    return kept->entries;
}

const SnFactors *sn_kept_factors_find(SnKeptFactors *kept, SnMatrix a) {
    for (int i = 0; i < SN_KEPT_FACTORS; i++) {
        const SnKeptEntry *entry = &kept->entries[i];
        if (entry->memory && is_alike(entry, a) &&
            memcmp(entry->memory, a.elements, bytes_of(a)) == 0) {
            return &move_to_front(kept, i)->factors;
        }
    }
    return NULL;
}

static void copy_into(SnKeptEntry *entry, SnMatrix a) {
    SnFactors *factors = &entry->factors;
    size_t bytes = bytes_of(a);
    size_t factor_bytes = factors->matrix.elements == a.elements ? 0 : bytes;
    size_t pivot_bytes = (size_t)a.rows * sizeof(int);
    entry->memory = malloc(bytes + factor_bytes + pivot_bytes);
    if (entry->memory) {
        memcpy(entry->memory, a.elements, bytes);
        memcpy(entry->memory + bytes, factors->matrix.elements, factor_bytes);
        factors->matrix.elements = entry->memory + factor_bytes;
        factors->pivots =
            memcpy(entry->memory + bytes + factor_bytes, factors->pivots, pivot_bytes);
    }
}

void sn_kept_factors_offer(SnKeptFactors *kept, SnMatrix a, const SnFactors *factors) {
    int index = 0;
    bool has_come = false;
    for (; !has_come && index < SN_KEPT_FACTORS; index++) {
        const SnKeptEntry *entry = &kept->entries[index];
        has_come = !entry->memory && is_alike(entry, a) && entry->factors.norm == factors->norm &&
                   entry->factors.form == factors->form;
    }
    SnKeptEntry *entry = move_to_front(kept, index - 1);
    free(entry->memory);
    *entry = (SnKeptEntry){*factors, NULL};
    if (has_come && bytes_of(a) <= MOST_BYTES) {
        copy_into(entry, a);
    }
}

void sn_kept_factors_free(SnKeptFactors *kept) {
    for (int i = 0; i < SN_KEPT_FACTORS; i++) {
        free(kept->entries[i].memory);
    }
}
