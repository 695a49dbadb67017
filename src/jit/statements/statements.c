#include "jit/statements/statements.h"

#include "jit/statements/trace.h"
#include "tensor/strided.h"

static double saved_work(const SnEnding *ending) {
    double count = (double)sn_window_count(&ending->window);
    double each = SN_JIT_FUSED_WORK + count / SN_JIT_FUSED_ELEMENTS;
    return (ending->passes - 1) * each - SN_JIT_STATEMENT_WORK;
}

void sn_statement_watch(SnFrame *frame, SnProfile *profile, const SnInstruction *first) {
    SnStatement statement;
    if (!sn_statement_trace(frame, first, &statement)) {
        return;
    }
    sn_seen_at(profile, first)->fused_work += SN_MAX(saved_work(&statement.ending), 0);
    for (const SnInstruction *at = first + 1; at <= statement.ending.last; at++) {
        sn_seen_at(profile, at)->is_in_statement = true;
    }
}

/* The VM must be able to start again if a guard holds. */
static bool may_write_in_place(const SnStatement *statement) {
    const SnEnding *ending = &statement->ending;
    return ending->target && sn_array_poke(ending->target->as.array) &&
           !sn_expression_is_guarded(&statement->expression) &&
           !sn_expression_overlaps(&statement->expression, &ending->window);
}

static SnArray *compute(SnContext *cx, SnExpression *expression, SnCode *code,
                        const SnWindow *window) {
    SnShape shape = sn_shape_matrix(window->extents[0], window->extents[1]);
    void *elements = NULL;
    SnArray *array =
        window->extents[2] == 1 || sn_shape_set(cx, &shape, 2, window->extents[2]) == SN_OK
            ? sn_array_new(cx, window->type, &shape, &elements)
            : NULL;
    return array && sn_expression_run(expression, sn_cpu(cx), code, elements) ? array : NULL;
}

static bool copy_to_target(SnContext *cx, const SnEnding *ending, const SnArray *result) {
    const SnShape *shape = sn_array_shape(result);
    size_t size = sn_type_size(ending->window.type);
    char *elements = sn_array_write(cx, &ending->target->as.array);
    if (!elements) {
        return false;
    }
    SnCopyBox box;
    box.to = elements + (size_t)ending->window.at.start * size;
    box.from = sn_array_peek(result);
    for (int axis = 0; axis < shape->rank; axis++) {
        box.to_strides[axis] = ending->window.at.strides[axis];
        box.from_strides[axis] = sn_shape_stride(shape, axis);
    }
    sn_copy_box(&box, shape, size);
    return true;
}

/* Leaves the frame as the instructions would have. `result` is NULL after a write. */
static void leave(SnFrame *frame, const SnStatement *statement, SnArray *result) {
    const SnInstruction *last = statement->ending.last;
    for (int i = 0; i < statement->ending.spent_count; i++) {
        sn_frame_drop(frame, statement->spent[i]);
    }
    if (result) {
        SnValue value = {.kind = SN_VALUE_ARRAY, .as.array = sn_array_retain(result)};
        sn_value_store(frame->cx, sn_frame_value(frame, last->a), value);
    }
    if (last->dies & SN_A_DIES) {
        sn_frame_drop(frame, last->a);
    }
    frame->next = last + 1;
}

static bool run_through_array(SnFrame *frame, SnStatement *statement, SnCode *code) {
    SnContext *cx = frame->cx;
    const SnEnding *ending = &statement->ending;
    SnScope scope = sn_scope_open(cx);
    SnArray *result = compute(cx, &statement->expression, code, &ending->window);
    bool is_done = result && (!ending->target || copy_to_target(cx, ending, result));
    if (is_done) {
        leave(frame, statement, ending->target ? NULL : result);
    }
    sn_scope_close(cx, scope);
    return is_done;
}

static bool run(SnFrame *frame, const SnInstruction *first, SnStatement *statement) {
    const SnEnding *ending = &statement->ending;
    SnExpression *expression = &statement->expression;
    bool is_in_place = may_write_in_place(statement);
    SnWindow destination = ending->window;
    if (!is_in_place) {
        sn_window_pack(&destination);
    }
    double work = saved_work(ending);
    if (work <= 0 || !sn_expression_finish(expression, statement->root, &destination)) {
        return false;
    }
    SnCode *code = sn_pattern_code(frame, first, &expression->pattern, work);
    if (!code) {
        /* The tail of this statement is not to be taken for one of its own. */
        for (const SnInstruction *at = first; at <= ending->last; at++) {
            *sn_heat_of(at) = 0;
        }
        return false;
    }
    if (!is_in_place) {
        return run_through_array(frame, statement, code);
    }
    sn_expression_run(expression, sn_cpu(frame->cx), code, (void *)destination.elements);
    leave(frame, statement, NULL);
    return true;
}

/* Whatever goes wrong here, the VM then runs the instructions itself, and meets it again. */
bool sn_statement_run(SnFrame *frame, const SnInstruction *first) {
    SnStatement statement;
    if (frame->cx->error.status != SN_OK || !sn_statement_trace(frame, first, &statement)) {
        return false;
    }
    bool is_done = run(frame, first, &statement);
    if (!is_done) {
        sn_error_clear(frame->cx);
    }
    return is_done;
}
