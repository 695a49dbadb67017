/* The interpreter's loop for while someone listens to its lines or calls. */
#include "base/events.h"
#include "vm/frame.h"

static const char *name_of(const SnRoutine *routine) {
    return routine->name ? routine->name : routine->unit->is_library ? "" : "@";
}

void sn_frame_tell_line(const SnFrame *frame, const SnInstruction *at) {
    const SnRoutine *routine = frame->routine;
    if (!routine->unit->file || !sn_is_heard(frame->cx, SN_EVENT_LINE)) {
        return;
    }
    const SnNode *node = routine->code->places[at - routine->code->instructions].node;
    sn_tell(frame->cx, &(SnEvent){.kind = SN_EVENT_LINE,
                                  .depth = frame->vm->depth,
                                  .start = sn_seconds(),
                                  .name = name_of(routine),
                                  .lines = &(SnSourceLine){routine->unit->file, node->line, 1},
                                  .line_count = 1});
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

static SnStatus run_lines(SnFrame *frame) {
    const SnBytecode *code = frame->routine->code;
    const SnInstruction *last = NULL;
    while (frame->next) {
        const SnInstruction *at = frame->next;
        if (!last || at <= last ||
            code->places[at - code->instructions].node->line !=
                code->places[last - code->instructions].node->line) {
            sn_frame_tell_line(frame, at);
        }
        last = at;
        SN_TRY(sn_frame_advance(frame));
    }
    return SN_OK;
}

SnStatus sn_frame_run_observed(SnFrame *frame, bool is_hot) {
    double start = sn_seconds();
    SnStatus status = SN_OK;
    if (is_hot) {
        sn_frame_tell_line(frame, frame->next);
        status = sn_frame_accelerate(frame, NULL);
    }
    status = status == SN_OK ? run_lines(frame) : status;
    tell_call(frame, start);
    return status;
}
