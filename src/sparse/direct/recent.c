#include "sparse/direct/recent.h"

#include "sparse/build.h"

#include <string.h>

static const double most_bytes = 128e6;

/* The caller gets the factors. */
static SnFactors *remove_at(SnContext *cx, SnRecentSystems *recent, int index) {
    SnRecentSystem system = recent->items[index];
    recent->count--;
    memmove(&recent->items[index], &recent->items[index + 1],
            (size_t)(recent->count - index) * sizeof system);
    sn_sparse_release(cx, system.matrix);
    return system.factors;
}

static size_t value_bytes(const SnSparse *matrix) {
    return (size_t)(sn_sparse_count(matrix) * sn_sparse_parts(matrix->type)) * sizeof(double);
}

static bool has_room(const SnRecentSystems *recent, double bytes) {
    for (int i = 0; i < recent->count; i++) {
        bytes += recent->items[i].bytes;
    }
    return recent->count < (int)SN_COUNT_OF(recent->items) && bytes <= most_bytes;
}

void sn_recent_systems_add(SnContext *cx, SnRecentSystems *recent, SnSparse *matrix,
                           SnFactors *factors, double factor_bytes) {
    double bytes = factor_bytes + 2 * (double)value_bytes(matrix);
    if (bytes > most_bytes) {
        return;
    }
    while (!has_room(recent, bytes)) {
        sn_factors_release(cx, remove_at(cx, recent, 0));
    }
    factors->refs++;
    recent->items[recent->count++] = (SnRecentSystem){sn_sparse_retain(matrix), factors, bytes};
}

static bool are_alike(const SnSparse *a, const SnSparse *b) {
    return a->type == b->type && sn_sparse_have_same_pattern(a, b);
}

SnFactors *sn_recent_systems_find(const SnRecentSystems *recent, const SnSparse *matrix) {
    for (int i = 0; i < recent->count; i++) {
        const SnSparse *known = recent->items[i].matrix;
        if (are_alike(known, matrix) &&
            memcmp(known->values, matrix->values, value_bytes(matrix)) == 0) {
            return recent->items[i].factors;
        }
    }
    return NULL;
}

SnFactors *sn_recent_systems_take(SnContext *cx, SnRecentSystems *recent, const SnSparse *matrix,
                                  SnFactorsKind kind) {
    for (int i = 0; i < recent->count; i++) {
        const SnRecentSystem *known = &recent->items[i];
        if (known->factors->kind == kind && known->factors->refs == 1 &&
            are_alike(known->matrix, matrix)) {
            return remove_at(cx, recent, i);
        }
    }
    return NULL;
}

void sn_recent_systems_free(SnContext *cx, SnRecentSystems *recent) {
    while (recent->count > 0) {
        sn_factors_release(cx, remove_at(cx, recent, 0));
    }
}
