/* The interpreter's loop for while someone listens to its lines or calls. */
#include "base/events.h"
#include "vm/frame.h"

static const char *name_of(const SnRoutine *routine) {
    return routine->name ? routine->name : "@";
}

static int32_t line_of(const SnFrame *frame, const SnInstruction *at) {
    const SnBytecode *code = frame->routine->code;
    return code->places[at - code->instructions].node->line;
}

/* Without an instruction, compiled code goes on. */
static void tell_line(const SnFrame *frame, const SnInstruction *at, const char *origin) {
    const char *file = frame->routine->unit->file;
    if (file && sn_is_heard(frame->cx, SN_EVENT_LINE)) {
        SnSourceLine line = {file, at ? line_of(frame, at) : 0, 1};
        sn_tell(frame->cx, &(SnEvent){.kind = SN_EVENT_LINE,
                                      .depth = frame->vm->depth,
                                      .start = sn_seconds(),
                                      .name = name_of(frame->routine),
                                      .lines = &line,
                                      .line_count = at != NULL,
                                      .origin = origin});
    }
}

/* These belong to a line that ran before, which must not count again. */
static bool is_leaving(const SnInstruction *at) {
    return at->opcode == SN_OPCODE_JUMP || at->opcode == SN_OPCODE_RETURN;
}

SnStatus sn_frame_step_observed(SnFrame *frame, const SnInstruction *at) {
    if (!is_leaving(at)) {
        tell_line(frame, at, "compiled");
    }
    SnStatus status = sn_frame_step(frame, at);
    tell_line(frame, NULL, "compiled");
    return status;
}

static void tell_call(const SnFrame *frame, double start) {
    const SnRoutine *routine = frame->routine;
    const SnRoutine *caller = frame->caller->routine;
    bool is_users_call = routine->name && caller && !caller->unit->is_library;
    if (routine->unit->file || (routine->unit->is_library && is_users_call)) {
        sn_tell_ended(frame->cx, (SnSite){routine->unit->file, routine->node->line, 0},
                      &(SnEvent){.kind = SN_EVENT_CALL,
                                 .depth = frame->vm->depth,
                                 .start = start,
                                 .name = name_of(routine)});
    }
}

void sn_frame_tell_move(const SnFrame *frame, const SnInstruction *last) {
    const SnInstruction *at = frame->next;
    if (sn_is_heard(frame->cx, SN_EVENT_LINE) && at && !is_leaving(at) &&
        (at <= last || line_of(frame, at) != line_of(frame, last))) {
        tell_line(frame, at, NULL);
    }
}

static SnStatus run_lines(SnFrame *frame, bool is_hot) {
    tell_line(frame, frame->next, NULL);
    SN_TRY(is_hot ? sn_frame_accelerate(frame, NULL) : SN_OK);
    while (frame->next && sn_frame_is_observed(frame)) {
        const SnInstruction *last = frame->next;
        SN_TRY(sn_frame_advance(frame));
        sn_frame_tell_move(frame, last);
    }
    return SN_OK;
}

SnStatus sn_frame_run_observed(SnFrame *frame, bool is_hot) {
    double start = sn_event_start(frame->cx, SN_EVENT_CALL);
    SnStatus status = run_lines(frame, is_hot);
    tell_call(frame, start);
    return status;
}
