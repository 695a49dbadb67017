#include "jit/statements/statements.h"

#include "jit/statements/trace.h"
#include "tensor/strided.h"

/* A statement that has code, as it last ran. */
struct SnFusedStatement {
    SnStatement statement;
    SnCode *code; /* NULL if the rest is not to be used */
    int64_t epoch;
    bool is_in_place;
};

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

/* Preparing. */

static SnValue *target_of(const SnFrame *frame, const SnEnding *ending) {
    return ending->target ? sn_source_find(frame, ending->target->source) : NULL;
}

/* The VM must be able to start again if a guard holds. */
static bool may_write_in_place(const SnFrame *frame, const SnStatement *statement) {
    const SnValue *target = target_of(frame, &statement->ending);
    return target && sn_array_poke(target->as.array) &&
           !sn_expression_is_guarded(&statement->expression) &&
           !sn_expression_overlaps(&statement->expression, &statement->ending.window);
}

static bool prepare(SnFrame *frame, const SnInstruction *first, SnFusedStatement *fused) {
    SnStatement *statement = &fused->statement;
    fused->code = NULL;
    if (!sn_statement_trace(frame, first, statement)) {
        return false;
    }
    fused->epoch = sn_jit_of(frame->vm)->epoch;
    fused->is_in_place = may_write_in_place(frame, statement);
    SnWindow destination = statement->ending.window;
    if (!fused->is_in_place) {
        sn_window_pack(&destination);
    }
    double work = saved_work(&statement->ending);
    if (work > 0 && sn_expression_finish(&statement->expression, statement->root, &destination)) {
        fused->code = sn_pattern_code(frame, first, &statement->expression.pattern, work);
    }
    /* The tail of this statement is not to be taken for one of its own. */
    for (const SnInstruction *at = first; !fused->code && at <= statement->ending.last; at++) {
        *sn_heat_of(at) = 0;
    }
    return fused->code != NULL;
}

static bool renew(const SnFrame *frame, SnFusedStatement *fused) {
    return fused->code && fused->epoch == sn_jit_of(frame->vm)->epoch &&
           sn_statement_renew(frame, &fused->statement) &&
           (!fused->is_in_place ||
            sn_array_poke(target_of(frame, &fused->statement.ending)->as.array));
}

/* Running. */

static SnArray *compute(SnContext *cx, SnFusedStatement *fused) {
    const SnWindow *window = &fused->statement.ending.window;
    SnShape shape = sn_shape_matrix(window->extents[0], window->extents[1]);
    if (window->extents[2] != 1 && sn_shape_set(cx, &shape, 2, window->extents[2]) != SN_OK) {
        return NULL;
    }
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, window->type, &shape, &elements);
    SnExpression *expression = &fused->statement.expression;
    return array && sn_expression_run(expression, sn_cpu(cx), fused->code, elements) ? array : NULL;
}

static bool copy_to_part(SnContext *cx, SnValue *target, const SnWindow *part,
                         const SnArray *result) {
    const SnShape *shape = sn_array_shape(result);
    size_t size = sn_type_size(part->type);
    char *elements = sn_array_write(cx, &target->as.array);
    if (!elements) {
        return false;
    }
    SnCopyBox box;
    box.to = elements + (size_t)part->at.start * size;
    box.from = sn_array_peek(result);
    for (int axis = 0; axis < shape->rank; axis++) {
        box.to_strides[axis] = part->at.strides[axis];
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

static bool run(SnFrame *frame, SnFusedStatement *fused) {
    SnContext *cx = frame->cx;
    SnStatement *statement = &fused->statement;
    SnValue *target = target_of(frame, &statement->ending);
    if (fused->is_in_place) {
        sn_expression_run(&statement->expression, sn_cpu(cx), fused->code,
                          sn_array_poke(target->as.array));
        leave(frame, statement, NULL);
        return true;
    }
    /* An object that the variable holds might have a destructor. */
    if (!target && sn_frame_value(frame, statement->ending.last->a)->kind > SN_VALUE_ARRAY) {
        return false;
    }
    SnScope scope = sn_scope_open(cx);
    SnArray *result = compute(cx, fused);
    bool is_done =
        result && (!target || copy_to_part(cx, target, &statement->ending.window, result));
    if (is_done) {
        leave(frame, statement, target ? NULL : result);
    }
    sn_scope_close(cx, scope);
    return is_done;
}

/* Only a statement that has code gets memory of its own. */
static SnFusedStatement *fused_at(SnFrame *frame, const SnInstruction *first) {
    SnProfile *profile = frame->routine->profile;
    if (profile && sn_seen_at(profile, first)->fused) {
        return sn_seen_at(profile, first)->fused;
    }
    SnFusedStatement trial;
    profile =
        prepare(frame, first, &trial) ? sn_profile_of(sn_jit_of(frame->vm), frame->routine) : NULL;
    if (!profile) {
        return NULL;
    }
    SnFusedStatement *fused = sn_arena_alloc(frame->cx, &profile->arena, 1, sizeof *fused);
    return sn_seen_at(profile, first)->fused = fused;
}

/* Whatever goes wrong here, the VM then runs the instructions itself, and meets it again. */
bool sn_statement_run(SnFrame *frame, const SnInstruction *first) {
    if (frame->cx->error.status != SN_OK) {
        return false;
    }
    SnFusedStatement *fused = fused_at(frame, first);
    bool is_done =
        fused && (renew(frame, fused) || prepare(frame, first, fused)) && run(frame, fused);
    if (!is_done) {
        sn_error_clear(frame->cx);
    }
    return is_done;
}
