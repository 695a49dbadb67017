/* Cuts from a sliced variable the part that a batch uses, and pastes back what it has written. */
#include "builtins/parallel/loop.h"
#include "value/sparse/sparse.h"
#include "value/table.h"

/* Subscripts from 1, both included. */
typedef struct Stretch {
    int64_t low;
    int64_t high;
} Stretch;

static Stretch stretch_of(const SnLoopPlan *plan, const SnSlice *slice, SnBatch batch) {
    int64_t end = SN_MIN(batch.first + batch.count, plan->block_count);
    int64_t start = (int64_t)plan->range.first + slice->shift;
    int64_t first = start + (int64_t)plan->range.step * sn_block_start(plan, batch.first);
    int64_t last = start + (int64_t)plan->range.step * (sn_block_start(plan, end) - 1);
    return (Stretch){SN_MIN(first, last), SN_MAX(first, last)};
}

static int64_t extent_of(SnValue value, const SnSlice *slice) {
    return sn_value_end(value, slice->position, slice->subscript_count);
}

static bool read_shift(SnValue value, int64_t *shift) {
    double number = value.kind == SN_VALUE_SCALAR ? sn_scalar_to_f64(sn_value_scalar(value)) : NAN;
    bool is_whole = fabs(number) < 0x1p53 && number == floor(number);
    *shift = is_whole ? (int64_t)number : 0;
    return is_whole;
}

static SnStatus check_output(SnContext *cx, const SnSlice *slice, bool has_shift) {
    if (!has_shift) {
        return sn_fail(cx, "Sinter:parfor:slice",
                       "The subscript of '%s' in this parfor loop must be the loop's variable plus "
                       "one whole number.",
                       slice->name);
    }
    if (sn_value_keyed(slice->whole) || slice->whole.kind == SN_VALUE_FUNCTION) {
        return sn_fail(cx, "Sinter:parfor:slice",
                       "A parfor loop cannot assign to '%s', a %s. Gather the results in an array.",
                       slice->name, sn_value_class_name(slice->whole));
    }
    return SN_OK;
}

/* An input that is no array, or too short, goes whole, and so gives the call or error it should. */
SnStatus sn_slice_read(SnContext *cx, const SnValue *items, const SnLoopPlan *plan,
                       SnSlice *slice) {
    const SnBox *captures = items[SN_SLICE_CAPTURE].as.box;
    *slice = (SnSlice){.name = sn_value_text(cx, items[SN_SLICE_NAME]),
                       .whole = captures->items[captures->count - 1],
                       .subscript_count = (int)items[SN_SLICE_SUBSCRIPT_COUNT].as.f64,
                       .position = (int)items[SN_SLICE_POSITION].as.f64};
    SN_TRY(sn_status_of(cx, slice->name));
    bool has_shift = read_shift(items[SN_SLICE_SHIFT], &slice->shift);
    if (items[SN_SLICE_IS_OUTPUT].as.f64 != 0) {
        slice->is_cut = true;
        return check_output(cx, slice, has_shift);
    }
    if (has_shift && plan->block_count > 0 &&
        (sn_value_is_numeric(slice->whole) || sn_value_is_container(slice->whole))) {
        Stretch all = stretch_of(plan, slice, (SnBatch){0, plan->block_count});
        slice->is_cut = all.low >= 1 && all.high <= extent_of(slice->whole, slice);
    }
    return SN_OK;
}

static SnStatus make_range(SnContext *cx, int64_t low, int64_t count, SnValue *range) {
    return sn_value_from_array(cx, sn_array_range(cx, low, 1, SN_MAX(count, 0)), range);
}

SnStatus sn_slice_cut(const SnParallelLoop *loop, const SnSlice *slice, SnBatch batch,
                      SnValue *slots) {
    SnContext *cx = loop->vm->runtime.cx;
    Stretch stretch = stretch_of(&loop->plan, slice, batch);
    int64_t low = slice->is_cut ? SN_MAX(stretch.low, 1) : 1;
    slots[1] = sn_value_double((double)(low - 1));
    if (!slice->is_cut) {
        return SN_OK;
    }
    if (sn_value_is_blank(slice->whole)) {
        slots[0] = sn_value_retain(slice->whole);
        return SN_OK;
    }
    SnValue *subscripts = sn_value_slots(cx, (size_t)slice->subscript_count);
    SN_TRY(sn_status_of(cx, subscripts));
    for (int i = 0; i < slice->subscript_count; i++) {
        subscripts[i] = SN_COLON;
    }
    int64_t high = SN_MIN(stretch.high, extent_of(slice->whole, slice));
    SN_TRY(make_range(cx, low, high - low + 1, &subscripts[slice->position]));
    return sn_value_index(cx, slice->whole, subscripts, slice->subscript_count, slots);
}

static SnStatus add_fields_of(SnContext *cx, SnValue model, SnValue *structure) {
    for (int64_t i = 0; i < sn_member_count(model); i++) {
        int64_t field = 0;
        SN_TRY(sn_struct_add_field(cx, structure, sn_struct_field_name(model, i), &field));
    }
    return SN_OK;
}

/* The part may have grown in any dimension, and gained fields. */
SnStatus sn_slice_paste(const SnParallelLoop *loop, const SnSlice *slice, SnBatch batch,
                        SnValue *part, SnValue *target) {
    SnContext *cx = loop->vm->runtime.cx;
    if (sn_value_count(*part) == 0) {
        return SN_OK;
    }
    if (part->kind == SN_VALUE_STRUCT && target->kind == SN_VALUE_STRUCT) {
        SN_TRY(add_fields_of(cx, *part, target));
        SN_TRY(add_fields_of(cx, *target, part));
    }
    int count = slice->subscript_count;
    SnValue *subscripts = sn_value_slots(cx, (size_t)count);
    SN_TRY(sn_status_of(cx, subscripts));
    int64_t low = SN_MAX(stretch_of(&loop->plan, slice, batch).low, 1);
    for (int i = 0; i < count; i++) {
        SN_TRY(make_range(cx, i == slice->position ? low : 1, sn_value_end(*part, i, count),
                          &subscripts[i]));
    }
    SnAccess step = {SN_ACCESS_PARENTHESES, count, .subscripts = subscripts};
    return sn_value_assign(cx, target, (SnPath){&step, 1}, *part);
}
