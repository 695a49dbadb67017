/* An index vector that is made of a few ranges becomes views, so that stencils written with such
 * vectors are stencils to the engine too. Any other is a gather. */
#include "tensor/positions.h"

#include "tensor/runs.h"
#include "tensor/views.h"

#include <inttypes.h>
#include <math.h>

/* A pending index vector up to this long is computed to see whether it is made of ranges. */
enum {
    LONGEST_INSPECTED = 1 << 16
};

static bool is_whole_and_positive(double position) {
    return position >= 1 && position == floor(position) && isfinite(position);
}

static SnStatus fail_position(SnContext *cx, const SnArray *array, int dim, SnArray *positions) {
    int64_t extent = sn_extent(&array->head.shape, SN_MAX(dim, 0));
    const void *elements = sn_array_read(cx, positions);
    SN_TRY(sn_status_of(cx, elements));
    bool is_valid = !sn_type_is_complex(positions->head.type);
    for (int64_t i = 0; is_valid && i < sn_array_count(positions); i++) {
        is_valid = is_whole_and_positive(
            sn_scalar_to_f64(sn_scalar_load(positions->head.type, elements, i)));
    }
    int ordinal = dim + 1;
    bool is_linear = dim == SN_LINEAR;
    if (!is_valid && is_linear) {
        return sn_fail(cx, "MATLAB:badsubscript",
                       "Array indices must be positive integers or logical values.");
    }
    if (!is_valid) {
        return sn_fail(cx, "MATLAB:badsubscript",
                       "Index in position %d is invalid. Array indices must be positive integers "
                       "or logical values.",
                       ordinal);
    }
    if (is_linear) {
        return sn_fail(cx, "MATLAB:badsubscript",
                       "Index exceeds the number of array elements. Index must not exceed %" PRId64
                       ".",
                       extent);
    }
    return sn_fail(cx, "MATLAB:badsubscript",
                   "Index in position %d exceeds array bounds. Index must not exceed %" PRId64 ".",
                   ordinal, extent);
}

SnStatus sn_fail_take(SnContext *cx, const SnArray *node) {
    int dim = node->formula.code ? SN_LINEAR : node->formula.first;
    return fail_position(cx, node->operands[0], dim, node->operands[1]);
}

static SnArray *slice_along(SnContext *cx, SnArray *array, int dim, SnSpan span) {
    const SnShape *shape = &array->head.shape;
    SnSpan spans[SN_MAX_RANK];
    for (int i = 0; i < shape->rank; i++) {
        spans[i] = i == dim ? span : (SnSpan){0, 1, shape->extents[i]};
    }
    return sn_array_slice(cx, array, spans);
}

static SnArray *take_runs(SnContext *cx, SnArray *array, int dim, const SnRuns *runs) {
    const SnSpan *run = runs->items;
    int64_t extent = array->head.shape.extents[dim];
    bool rotates = runs->count == 2 && run[0].step == 1 && run[1].step == 1 && run[1].start == 0 &&
                   run[0].start == run[1].count && run[0].count + run[1].count == extent;
    if (rotates) {
        return sn_array_rotate(cx, array, dim, run[0].count);
    }
    SnArray *parts[SN_INDEX_RUNS];
    for (int i = 0; i < runs->count; i++) {
        parts[i] = slice_along(cx, array, dim, run[i]);
    }
    return runs->count == 1 ? parts[0] : sn_array_concatenate(cx, parts, (size_t)runs->count, dim);
}

static bool are_in_bounds(const SnRuns *runs, int64_t extent) {
    for (int i = 0; i < runs->count; i++) {
        SnSpan run = runs->items[i];
        int64_t last = run.start + (run.count - 1) * run.step;
        if (SN_MIN(run.start, last) < 0 || SN_MAX(run.start, last) >= extent) {
            return false;
        }
    }
    return true;
}

/* There are none if a position is bad, which the gather then reports. */
static SnStatus look_for_runs(SnContext *cx, SnArray *positions, int64_t extent, SnRuns *runs) {
    bool found = sn_runs_derive(positions, runs);
    if (!found && positions->formula.kind == SN_NODE_PATCH &&
        sn_array_count(positions) <= LONGEST_INSPECTED) {
        SN_TRY(sn_flush_cone(cx, positions, "an index vector is inspected"));
        SN_TRY(sn_status_of(cx, sn_array_read(cx, positions)));
    }
    if (!(found || sn_runs_read(positions, runs)) || !are_in_bounds(runs, extent)) {
        runs->count = 0;
        return SN_OK;
    }
    if (!found) {
        sn_runs_note(positions, runs);
    }
    sn_array_mark_consumed(cx, positions);
    return SN_OK;
}

/* A gather reads the first element in place of a bad one, so its source may not be empty. */
static SnArray *take_from_empty(SnContext *cx, SnArray *array, int dim, SnArray *positions,
                                const SnShape *shape) {
    int64_t extent = sn_extent(&array->head.shape, SN_MAX(dim, 0));
    SnShape line = sn_shape_matrix(extent, 1);
    /* Otherwise an earlier error would be taken for a bad position below. */
    if (sn_engine_settle(cx) != SN_OK) {
        return NULL;
    }
    SnArray *checked =
        extent > 0 ? sn_array_take(cx, sn_array_zeros(cx, SN_BOOL, &line), 0, positions) : NULL;
    if (!checked || sn_engine_compute(cx, checked) != SN_OK) {
        fail_position(cx, array, dim, positions);
        return NULL;
    }
    return sn_array_zeros(cx, sn_array_class(array), shape);
}

static SnArray *gather(SnContext *cx, SnArray *array, int dim, SnArray *positions,
                       const SnShape *shape) {
    SnFormula formula = {.kind = SN_NODE_TAKE,
                         .code = dim == SN_LINEAR,
                         .first = (uint8_t)SN_MAX(dim, 0),
                         .guarded = true};
    if (sn_node_resolve_doubt(cx, array) != SN_OK) {
        return NULL;
    }
    SnArray *node = sn_node_new(cx, formula, array->head.type, shape, 0);
    if (node) {
        sn_node_inherit(node, array);
        node->fallible = true;
    }
    return sn_node_submit(cx, node, (SnArray *[SN_MAX_ARITY]){array, positions});
}

SnArray *sn_array_take(SnContext *cx, SnArray *array, int dim, SnArray *positions) {
    if (!array || !positions) {
        return NULL;
    }
    SnShape shape = array->head.shape;
    int along = SN_MAX(dim, 0);
    if (sn_shape_set(cx, &shape, along, sn_array_count(positions)) != SN_OK ||
        (sn_type_is_complex(positions->head.type) && sn_array_settle(cx, positions) != SN_OK)) {
        return NULL;
    }
    if (sn_array_count(positions) == 0) {
        return sn_array_zeros(cx, sn_array_class(array), &shape);
    }
    if (sn_type_is_complex(positions->head.type)) {
        fail_position(cx, array, dim, positions);
        return NULL;
    }
    if (sn_array_count(array) == 0) {
        return take_from_empty(cx, array, dim, positions, &shape);
    }
    SnRuns runs = {0};
    if (along < array->head.shape.rank &&
        look_for_runs(cx, positions, array->head.shape.extents[along], &runs) != SN_OK) {
        return NULL;
    }
    return runs.count > 0 ? take_runs(cx, array, along, &runs)
                          : gather(cx, array, dim, positions, &shape);
}
