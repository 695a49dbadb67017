/* `target(subscripts) = []`: the target is indexed by what remains. */
#include "value/container.h"
#include "value/index.h"
#include "value/indexing/selection.h"
#include "value/operators.h"

static bool is_run(const SnSubscript *subscript) {
    return subscript->form == SN_SUBSCRIPT_SPAN &&
           (subscript->span.step == 1 || subscript->span.count == 1);
}

/* A subscript for all that a read one leaves out: a range where a run is cut from either end, and
 * otherwise a logical column. */
static SnStatus select_remaining(SnContext *cx, const SnSubscript *subscript, SnValue *kept,
                                 int64_t *remaining) {
    SnSpan span = subscript->span;
    if (is_run(subscript) && (span.start == 0 || subscript->limit == subscript->extent)) {
        *remaining = subscript->extent - span.count;
        SnArray *rest = sn_array_range(cx, span.start == 0 ? span.count + 1 : 1, 1, *remaining);
        return sn_value_from_array(cx, rest, kept);
    }
    SnShape shape = sn_shape_matrix(subscript->extent, 1);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_BOOL, &shape, &elements);
    SN_TRY(sn_status_of(cx, array));
    uint8_t *marks = elements;
    for (int64_t i = 0; i < shape.count; i++) {
        marks[i] = true;
    }
    *remaining = shape.count;
    for (int64_t i = 0; i < subscript->span.count; i++) {
        int64_t offset = sn_subscript_offset(subscript, i);
        *remaining -= marks[offset];
        marks[offset] = false;
    }
    return sn_value_from_array(cx, array, kept);
}

static SnStatus read_within_bounds(SnContext *cx, SnSelection *selection) {
    SN_TRY(sn_selection_read(cx, selection));
    for (int place = 0; place < selection->rank; place++) {
        if (selection->subscripts[place].limit > selection->subscripts[place].extent) {
            return sn_fail(cx, "MATLAB:subsdeldimmismatch",
                           "Matrix index is out of range for deletion.");
        }
    }
    return SN_OK;
}

/* A vector keeps its direction, and anything else becomes a row. */
static SnStatus erase_linear(SnContext *cx, SnValue source, SnSelection *selection,
                             SnValue *result) {
    const SnSubscript *subscript = &selection->subscripts[0];
    SnValue *slots = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, slots));
    SnValue *kept = &slots[0];
    SnValue *rest = &slots[1];
    if (sn_selection_is_mask(selection)) {
        SN_TRY(sn_value_apply(cx, SN_OP_NOT, &subscript->value, kept));
    } else {
        int64_t remaining = 0;
        SN_TRY(read_within_bounds(cx, selection));
        SN_TRY(select_remaining(cx, subscript, kept, &remaining));
    }
    SN_TRY(sn_value_index(cx, source, kept, 1, rest));
    int64_t count = sn_value_count(*rest);
    int along = sn_shape_vector_dim(sn_value_shape(source));
    SnShape shape = sn_shape_matrix(1, 1);
    if (sn_subscript_is_colon(subscript)) {
        shape = sn_shape_matrix(0, 0);
    } else if (count == sn_value_count(source)) {
        shape = *sn_value_shape(source);
    } else {
        SN_TRY(sn_shape_set(cx, &shape, along < 0 ? 1 : along, count));
    }
    return sn_value_reshape(cx, *rest, &shape, result);
}

static SnStatus erase_slices(SnContext *cx, SnValue source, SnSelection *selection,
                             SnValue *result) {
    SnValue *kept = sn_value_slots(cx, (size_t)selection->rank);
    SN_TRY(sn_status_of(cx, kept));
    SN_TRY(read_within_bounds(cx, selection));
    /* A subscript that covers its dimension is as good as a colon. */
    int partial_count = 0;
    int given_count = 0;
    int along = -1;
    bool picks_nothing = false;
    SnValue subscripts[SN_MAX_RANK];
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        int64_t remaining = 0;
        SN_TRY(select_remaining(cx, subscript, &kept[place], &remaining));
        if (remaining > 0 || (along < 0 && !sn_subscript_is_colon(subscript))) {
            along = place;
        }
        partial_count += remaining > 0;
        given_count += !sn_subscript_is_colon(subscript);
        picks_nothing = picks_nothing || subscript->span.count == 0;
        subscripts[place] = SN_COLON;
    }
    if (partial_count > 1 && !picks_nothing) {
        return sn_fail(cx, "MATLAB:null_assignment_multiple_indices",
                       "A null assignment can have only one non-colon index.");
    }
    along = SN_MAX(along, 0);
    if (picks_nothing && (given_count > 1 || selection->subscripts[along].span.count == 0)) {
        *result = sn_value_retain(source);
        return SN_OK;
    }
    subscripts[along] = kept[along];
    return sn_value_index(cx, source, subscripts, selection->rank, result);
}

/* Cuts a run out of a vector of items that nobody shares, so that stacks and queues are cheap. */
static bool erase_in_place(SnContext *cx, SnValue target, const SnSelection *selection) {
    const SnSubscript *run = &selection->subscripts[0];
    int along = sn_shape_vector_dim(sn_value_shape(target));
    if (!sn_value_is_container(target) || target.as.box->refs > 1 || target.as.box->count == 0 ||
        selection->rank > 1 || along < 0 || along > 1 || !is_run(run) ||
        sn_subscript_is_colon(run) || run->limit > run->extent) {
        return false;
    }
    SnContainer *container = target.as.container;
    SnValue *gap = container->box.items + run->span.start * container->width;
    int64_t length = run->span.count * container->width;
    for (int64_t i = 0; i < length; i++) {
        sn_value_release(cx, gap[i]);
    }
    container->box.count -= length;
    memmove(gap, gap + length,
            (size_t)(container->box.items + container->box.count - gap) * sizeof *gap);
    container->shape.count -= run->span.count;
    container->shape.extents[along] = container->shape.count;
    return true;
}

static SnStatus erase(SnContext *cx, SnValue *target, const SnValue *subscripts, int count) {
    if (target->kind == SN_VALUE_NONE) {
        return sn_fail(cx, "MATLAB:UndefinedFunction", "Deletion requires an existing variable.");
    }
    SnSelection selection;
    SN_TRY(sn_selection_make(cx, sn_value_shape(*target), subscripts, count, &selection));
    if (erase_in_place(cx, *target, &selection)) {
        return SN_OK;
    }
    SnValue rest;
    SN_TRY(count == 1 ? erase_linear(cx, *target, &selection, &rest)
                      : erase_slices(cx, *target, &selection, &rest));
    sn_value_store(cx, target, rest);
    return SN_OK;
}

SnStatus sn_value_delete_index(SnContext *cx, SnValue *target, const SnValue *subscripts,
                               int count) {
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, erase(cx, target, subscripts, count));
}
