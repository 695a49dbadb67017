/* The steps of jumps, loops, `try` and `return`. */
#include "vm/classes/instance.h"
#include "vm/exception.h"
#include "vm/frame.h"

SnStatus sn_step_drop(SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    for (int32_t i = 0; i < chain->operand_count; i++) {
        if (chain->operands[i].dies) {
            sn_frame_drop(frame, chain->operands[i].index);
        }
    }
    return SN_OK;
}

SnStatus sn_step_jump(SnFrame *frame) {
    sn_frame_jump(frame);
    return SN_OK;
}

SnStatus sn_step_repeat(SnFrame *frame) {
    sn_frame_jump(frame);
    return sn_check_interrupt(frame->cx);
}

SnStatus sn_step_branch_on_undefined(SnFrame *frame) {
    if (sn_frame_value(frame, frame->at->b)->kind == SN_VALUE_NONE) {
        sn_frame_jump(frame);
    }
    return SN_OK;
}

/* A range whose elements cannot be reached by adding the step. */
typedef struct BoxedRange {
    SnObject object;
    SnRange range;
} BoxedRange;

static const SnObjectClass boxed_range_class = {.name = "range", .kind = SN_VALUE_OBJECT};

const SnRange *sn_loop_range(SnValue values) {
    const BoxedRange *boxed = (BoxedRange *)sn_object_of(values, &boxed_range_class);
    return boxed ? &boxed->range : NULL;
}

/* Whether a loop takes the columns that the object's own `size` and `subsref` give. */
static bool has_own_columns(SnValue values) {
    const SnClass *class = sn_class_of_one(values);
    return class && class->scalar.measure && sn_class_overloads(class, class->subsref);
}

static SnStatus own_column(SnValue object, int64_t column, SnValue *result) {
    SnValue subscripts[] = {SN_COLON, sn_value_double((double)column + 1)};
    SnAccess step = {SN_ACCESS_PARENTHESES, SN_COUNT_OF(subscripts), .subscripts = subscripts};
    return sn_objects_subsref(object, (SnPath){&step, 1}, result, 1);
}

static SnStatus start_trip(SnFrame *frame) {
    const SnValue *state = &frame->registers[frame->at->b];
    SnValue values = state[SN_LOOP_VALUES];
    if (values.kind != SN_VALUE_SCALAR) {
        const SnRange *range = sn_loop_range(values);
        int64_t trip = (int64_t)state[SN_LOOP_STEP].as.f64;
        if (range) {
            values = sn_range_element(range, trip);
        } else if (has_own_columns(values)) {
            SN_TRY(own_column(values, trip, &values));
        } else {
            SN_TRY(sn_value_column(frame->cx, values, trip, &values));
        }
    }
    return sn_frame_store(frame, frame->at->a, values);
}

/* Takes `values`. Without a trip the loop variable becomes [], as in MATLAB. */
static SnStatus start_loop(SnFrame *frame, SnValue values, double step, int64_t trips) {
    SnValue *state = &frame->registers[frame->at->b];
    state[SN_LOOP_VALUES] = values;
    state[SN_LOOP_STEP] = sn_value_double(step);
    state[SN_LOOP_TRIPS_LEFT] = sn_loop_trips_left(trips - 1);
    if (trips > 0) {
        return start_trip(frame);
    }
    sn_frame_jump(frame);
    SnValue empty;
    SN_TRY(sn_value_empty(frame->cx, &empty));
    return sn_frame_store(frame, frame->at->a, empty);
}

SnStatus sn_step_for_range(SnFrame *frame) {
    SnRange range;
    SN_TRY(sn_frame_range(frame, &range));
    if (range.type == SN_F64 && range.whole) {
        return start_loop(frame, sn_range_element(&range, 0), range.step, range.count);
    }
    SnValue boxed;
    SN_TRY(sn_object_new(frame->cx, &boxed_range_class, sizeof(BoxedRange), 0, &boxed));
    ((BoxedRange *)boxed.as.object)->range = range;
    return start_loop(frame, boxed, 0, range.count);
}

SnStatus sn_step_for_each(SnFrame *frame) {
    SnValue values;
    SN_TRY(sn_frame_operand(frame, frame->at->c, &values));
    int64_t trips = sn_value_column_count(values);
    if (has_own_columns(values)) {
        SnShape shape = sn_scalar_shape;
        SN_TRY(sn_object_measure(values, &shape));
        trips = sn_lines_of(&shape, 0, 0).outer;
    }
    return start_loop(frame, sn_value_retain(values), 0, trips);
}

SnStatus sn_step_for_next(SnFrame *frame) {
    SnValue *state = &frame->registers[frame->at->b];
    SN_TRY(sn_check_interrupt(frame->cx));
    if (state[SN_LOOP_TRIPS_LEFT].as.bits == 0) {
        return SN_OK;
    }
    state[SN_LOOP_TRIPS_LEFT].as.bits--;
    if (state[SN_LOOP_VALUES].kind == SN_VALUE_SCALAR) {
        state[SN_LOOP_VALUES].as.f64 += state[SN_LOOP_STEP].as.f64;
    } else {
        state[SN_LOOP_STEP].as.f64++;
    }
    sn_frame_jump(frame);
    return start_trip(frame);
}

SnStatus sn_step_try(SnFrame *frame) {
    return sn_vm_enter_try(frame->vm);
}

SnStatus sn_step_end_try(SnFrame *frame) {
    sn_vm_leave_try(frame->vm);
    return SN_OK;
}

SnStatus sn_step_catch(SnFrame *frame) {
    sn_vm_leave_try(frame->vm);
    SnValue exception;
    SN_TRY(sn_vm_catch(frame->vm, &exception));
    return sn_frame_store(frame, frame->at->a, exception);
}

SnStatus sn_step_unsupported(SnFrame *frame) {
    return sn_fail(frame->cx, "Sinter:unsupported", "%s is not supported yet.",
                   sn_frame_text(frame));
}

static SnStatus find_varargout(SnFrame *frame, int position, SnValue *value) {
    const SnChain *outputs = frame->at->chain;
    SnValue cell = *sn_frame_value(frame, outputs->operands[outputs->operand_count - 1].index);
    if (cell.kind != SN_VALUE_NONE && cell.kind != SN_VALUE_CELL) {
        return sn_fail(frame->cx, "MATLAB:varargoutNotCell", "'varargout' must be a cell array.");
    }
    if (position < sn_value_count(cell)) {
        *value = sn_container_items(cell)[position];
    }
    return SN_OK;
}

/* Sets `value`, borrowed, unless the output is missing. */
static SnStatus find_output(SnFrame *frame, int position, SnValue *value) {
    const SnBytecode *code = frame->routine->code;
    if (position >= code->output_count) {
        return find_varargout(frame, position - code->output_count, value);
    }
    int32_t index = frame->at->chain->operands[position].index;
    if (code->node->kind != SN_NODE_FUNCTION && !sn_node_is_parfor_body(code->node)) {
        return sn_frame_operand(frame, index, value);
    }
    *value = *sn_frame_value(frame, index);
    return SN_OK;
}

SnStatus sn_step_return(SnFrame *frame) {
    frame->next = NULL;
    const SnChain *outputs = frame->at->chain;
    for (int i = 0; outputs->operand_count > 0 && i < SN_MAX(frame->nargout, 1); i++) {
        SnValue value = SN_NO_VALUE;
        SN_TRY(find_output(frame, i, &value));
        frame->results[i] = sn_value_retain(value);
    }
    return SN_OK;
}
