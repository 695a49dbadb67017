/* The general path of an instruction: its site, its scope, what dies with it, and its errors. */
#include "vm/exception.h"
#include "vm/frame.h"
#include "vm/session.h"

static SnStepFunction *const steps[SN_OPCODE_COUNT] = {
#define X(name, step, ...) sn_step_##step,
    SN_OPCODES(X)
#undef X
};

static SnStatus unwind(SnFrame *frame) {
    if (frame->cx->error.status == SN_OK) {
        sn_fail(frame->cx, "Sinter:internal", "An operation failed, and gave no reason.");
    }
    SnStatus status = sn_vm_trace_error(frame->vm);
    if (status == SN_ERROR && sn_frame_place(frame)->subject) {
        status = sn_vm_prefix_error(frame->vm, sn_frame_place(frame)->subject);
    }
    int32_t handler = sn_frame_place(frame)->handler;
    if (handler == SN_NO_HANDLER || status == SN_INTERRUPTED) {
        return sn_vm_stop_for_error(frame->vm, status);
    }
    frame->next = frame->routine->code->instructions + handler;
    return SN_OK;
}

SnStatus sn_frame_step(SnFrame *frame, const SnInstruction *instruction) {
    SnContext *cx = frame->cx;
    frame->at = instruction;
    frame->next = instruction + 1;
    const SnNode *node = sn_frame_place(frame)->node;
    const char *file = frame->routine->unit->file;
    cx->site = file ? (SnSite){file, node->line, node->column} : frame->call_site;
    SnScope scope = sn_scope_open(cx);
    SnStepFunction *step = steps[instruction->opcode];
    SnStatus status =
        instruction->flags & SN_UNDER_MASK ? sn_step_under_mask(frame, step) : step(frame);
    sn_scope_close(cx, scope);
    if (status != SN_OK) {
        return unwind(frame);
    }
    sn_frame_drop_operands(frame);
    if (instruction->dies & SN_A_DIES) {
        sn_frame_drop(frame, instruction->a);
    }
    bool has_failed = frame->vm->lifetimes.has_work && sn_vm_tidy(frame->vm, SN_OK) != SN_OK;
    return has_failed ? unwind(frame) : SN_OK;
}
