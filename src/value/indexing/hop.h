/* Paths into cells and structs, such as `s(i).a{2}`, taken a hop at a time. */
#ifndef SN_VALUE_INDEXING_HOP_H
#define SN_VALUE_INDEXING_HOP_H

#include "value/container.h"
#include "value/indexing/selection.h"
#include "value/table.h"

/* The one or two steps that lead from a container to its items: `{i}`, `.a` or `(i).a`. */
typedef struct SnHop {
    const SnAccess *index; /* NULL: every element */
    const char *field;     /* NULL for braces */
    SnPath rest;
} SnHop;

static inline SnPath sn_path_skip(SnPath path, int steps) {
    return (SnPath){path.steps + steps, path.depth - steps};
}

/* False for parentheses that no field follows. */
static inline bool sn_path_first_hop(SnPath path, SnHop *hop) {
    const SnAccess *step = path.steps;
    if (step->kind == SN_ACCESS_FIELD) {
        *hop = (SnHop){.field = step->field, .rest = sn_path_skip(path, 1)};
    } else if (step->kind == SN_ACCESS_BRACES) {
        *hop = (SnHop){.index = step, .rest = sn_path_skip(path, 1)};
    } else if (path.depth > 1 && step[1].kind == SN_ACCESS_FIELD) {
        *hop = (SnHop){step->count > 0 ? step : NULL, step[1].field, sn_path_skip(path, 2)};
    } else {
        return false;
    }
    return true;
}

static inline bool sn_path_starts_with_key(SnValue value, SnPath path) {
    return sn_value_keyed(value) && path.steps->kind != SN_ACCESS_FIELD;
}

static inline bool sn_hop_suits(SnValue value, const SnHop *hop) {
    return hop->field ? value.kind == SN_VALUE_STRUCT
                      : value.kind == SN_VALUE_CELL || value.kind == SN_VALUE_STRING;
}

/* The number of the item that a hop plainly leads to, or -1. */
static inline int64_t sn_hop_single_item(SnValue value, const SnHop *hop) {
    if (!sn_hop_suits(value, hop)) {
        return -1;
    }
    const SnContainer *container = value.as.container;
    int64_t field = hop->field ? sn_struct_find(value, hop->field) : 0;
    int64_t element = container->shape.count == 1 ? 0 : -1;
    if (hop->index) {
        element = sn_single_offset(&container->shape, hop->index->subscripts, hop->index->count);
    }
    return field < 0 || element < 0 ? -1 : element * container->width + field;
}

/* The elements that a hop picks, which may lie beyond the container. */
SnStatus sn_hop_select(SnContext *cx, SnValue value, const SnHop *hop, SnSelection *selection,
                       int64_t *count);

/* For a value that does not take the hop. */
SnStatus sn_fail_hop(SnContext *cx, SnValue value, const SnHop *hop, bool assigning);

/* For a hop that gives `count` values, where more of the path follows. */
SnStatus sn_fail_intermediate(SnContext *cx, int64_t count);

#endif
