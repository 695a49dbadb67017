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

SnStatus sn_frame_step_observed(SnFrame *frame, const SnInstruction *at) {
    tell_line(frame, at, "compiled");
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

/* Drops, jumps and returns stand for no code of their own, and would count a line twice. */
static bool is_plumbing(const SnInstruction *at) {
    return at->opcode == SN_OPCODE_DROP || at->opcode == SN_OPCODE_JUMP ||
           at->opcode == SN_OPCODE_RETURN;
}

static SnStatus run_lines(SnFrame *frame, bool is_hot) {
    const SnInstruction *told = frame->next;
    tell_line(frame, told, NULL);
    SN_TRY(is_hot ? sn_frame_accelerate(frame, NULL) : SN_OK);
    while (frame->next) {
        const SnInstruction *last = frame->next;
        SN_TRY(sn_frame_advance(frame));
        const SnInstruction *at = frame->next;
        if (at &&
            (at <= last || (!is_plumbing(at) && line_of(frame, at) != line_of(frame, told)))) {
            tell_line(frame, at, NULL);
            told = at;
        }
    }
    return SN_OK;
}

SnStatus sn_frame_run_observed(SnFrame *frame, bool is_hot) {
    double start = sn_event_start(frame->cx, SN_EVENT_CALL);
    SnStatus status = run_lines(frame, is_hot);
    tell_call(frame, start);
    return status;
}
