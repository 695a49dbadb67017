/* Walks the instructions, rebuilding their nesting from their jumps, and has the VM run those that
 * nothing can translate. */
#include "jit/translate/translator.h"

void sn_jit_jump(SnTranslator *t, const SnInstruction *target, SnRef condition) {
    SnScalar known;
    if (condition && sn_ir_known(t->b, condition, &known)) {
        if (!known.as.words[0]) {
            return;
        }
        condition = 0;
    }
    if (sn_jit_has_frame(t) && target > t->region->last) {
        sn_jit_leave(t, condition, target, false);
    } else if (target <= t->body->at) {
        sn_jit_branch(t, t->body->loop, condition);
    } else {
        sn_jit_branch(t, sn_jit_join(t, SN_NOTE_LABEL, target), condition);
    }
}

/* Calling the VM. */

static void forget_mentioned(SnTranslator *t, SnMention mention, bool is_result) {
    const SnBytecode *code = t->body->routine->code;
    for (int32_t index = mention.index; index < mention.index + mention.count; index++) {
        SnRegister *reg = &t->body->registers[index];
        bool is_name = index < code->name_count;
        if (mention.dies && !is_name && mention.count == 1 && !is_result) {
            sn_jit_forget(reg, SN_HOLDS_PLAIN);
        } else if (mention.writes) {
            sn_jit_forget(reg, SN_HOLDS_COUNTED);
        } else if (reg->content >= SN_HOLDS_PACKED) {
            reg->content = SN_HOLDS_COUNTED;
            if (mention.dies) {
                sn_jit_forget(reg, SN_HOLDS_COUNTED);
            }
        }
    }
}

/* The result comes last, as it may take the register of an operand that dies. */
static void forget_after_step(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    for (int32_t i = sn_mention_count(at); i-- > 0;) {
        forget_mentioned(t, sn_mention(at, i), i == 0);
    }
    for (int32_t i = 0; sn_mentions_nothing(at) && i < t->body->routine->code->register_count;
         i++) {
        SnRegister *reg = &t->body->registers[i];
        bool is_name = i < t->body->routine->code->name_count;
        if (reg->content >= SN_HOLDS_PACKED ||
            (is_name && at->opcode != SN_OPCODE_TRY && at->opcode != SN_OPCODE_END_TRY)) {
            sn_jit_forget(reg, SN_HOLDS_COUNTED);
        }
    }
}

/* Gives the number of the running instruction among the code's steps. */
static int64_t list_step(SnTranslator *t) {
    SnMachineCode *code = t->code;
    const SnInstruction *at = t->body->at;
    SnVmStep step = {at, .touches = sn_mentions_nothing(at) ? UINT64_MAX : 0,
                     .first_boxed = code->boxed.count, .has_target = sn_has_target(at)};
    for (int32_t i = 0; i < sn_mention_count(at); i++) {
        SnMention mention = sn_mention(at, i);
        for (int32_t index = mention.index; index < mention.index + mention.count; index++) {
            step.touches |= sn_register_bit(index);
            t->has_failed |= mention.reads && SN_LIST_PUSH(t->cx, &code->boxed, index) != SN_OK;
        }
    }
    step.boxes_all = sn_mentions_nothing(at);
    step.end_of_boxed = code->boxed.count;
    t->has_failed |= SN_LIST_PUSH(t->cx, &code->steps, step) != SN_OK;
    return (int64_t)code->steps.count - 1;
}

static void call_vm(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    if (t->has_marked) {
        sn_jit_help(t, SN_HELPER_REWIND, 0);
    }
    sn_jit_store_all(t);
    SnRef result = sn_jit_help(t, SN_HELPER_STEP, list_step(t));
    sn_ir_branch(t->b, t->departure, is(t->b, result, SN_STEP_MUST_LEAVE), SN_USUALLY_FALSE);
    forget_after_step(t);
    if (sn_has_target(at)) {
        sn_jit_jump(t, at + at->jump, is(t->b, result, SN_STEP_JUMPED));
    }
}

/* The VM is given one instruction at a time, so it can fuse none. */
static void count_call_of_vm(SnTranslator *t) {
    SnMachineCode *code = t->code;
    const SnSeen *seen = sn_jit_seen(t);
    const SnInstruction *dearest = code->dearest_vm_instruction;
    code->saved_work -= (double)seen->count * SN_JIT_CALL_OUT_WORK + seen->fused_work;
    code->vm_work += (double)seen->own_work;
    code->vm_instructions++;
    if (!dearest || seen->work > sn_seen_at(t->region->profile, dearest)->work) {
        code->dearest_vm_instruction = t->body->at;
    }
}

/* Instructions. */

static bool move(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnNumbers value = {sn_kind_scalar(SN_BOOL), {truth(t->b, at->d)}};
    if (at->opcode == SN_OPCODE_MOVE && !sn_jit_operand(t, at->b, &value)) {
        value = (SnNumbers){.kind = sn_jit_kind_of(t, at->b)};
    }
    return (value.kind.form == SN_NUMBERS || value.kind.form == SN_ELSEWHERE) &&
           sn_jit_assign(t, at->a, &value);
}

static bool compute(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    switch (at->opcode) {
    case SN_OPCODE_MOVE:
    case SN_OPCODE_LOGICAL:
        return move(t);
    case SN_OPCODE_DROP:
        return true;
    case SN_OPCODE_ANSWER:
        return at->b >= t->body->routine->code->name_count &&
               sn_jit_kind_of(t, at->b).form == SN_UNDEFINED;
    case SN_OPCODE_CONCATENATE:
        return sn_jit_concatenate(t);
    case SN_OPCODE_RANGE:
        return sn_jit_range_of_numbers(t);
    case SN_OPCODE_END:
    case SN_OPCODE_LAST:
        return sn_jit_end(t);
    default:
        if (sn_is_read(at)) {
            return sn_jit_read(t);
        }
        return sn_is_write(at) ? sn_jit_write(t) : sn_jit_operator(t);
    }
}

static bool translate_natively(SnTranslator *t) {
    if (sn_flow_of(t->body->at) != SN_FLOW_NEXT) {
        return sn_jit_control(t);
    }
    if (!compute(t)) {
        return false;
    }
    if (t->is_reachable) {
        sn_jit_drop_dead(t);
    }
    return true;
}

/* For an access that is mostly plain: where a guard fails the VM steps in, and the code goes on. */
static bool translate_both_ways(SnTranslator *t) {
    size_t bytes = (size_t)t->body->routine->code->register_count * sizeof(SnRegister);
    SnJoin *done = sn_jit_join(t, SN_NOTE_REJOIN, t->body->at);
    SnRegister *before = sn_duplicate(t->cx, t->body->registers, bytes);
    t->has_failed |= !before;
    sn_jit_open_label(t, done);
    t->escape = sn_ir_block(t->b);
    bool is_native = translate_natively(t);
    if (is_native) {
        sn_jit_branch(t, done, 0);
    }
    sn_ir_end(t->b);
    t->escape = 0;
    t->required = 0;
    t->is_reachable = true;
    if (before) {
        memcpy(t->body->registers, before, bytes);
    }
    free(before);
    call_vm(t);
    sn_jit_close_label(t, done);
    return is_native;
}

static void translate_in_frame(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    const SnSeen *seen = sn_jit_seen(t);
    bool is_native = false;
    if (sn_flow_of(at) == SN_FLOW_STOP) {
        sn_jit_leave(t, 0, at, false);
        return;
    }
    if (seen->is_doubtful && sn_flow_of(at) == SN_FLOW_NEXT) {
        is_native = translate_both_ways(t);
    } else {
        is_native = (!seen->is_doubtful || sn_is_back_edge(at)) && translate_natively(t);
        if (!is_native && seen->count == 0 && t->region->versions + 2 < SN_JIT_VERSIONS) {
            sn_jit_leave(t, 0, at, true); /* perhaps it only has to be watched */
            return;
        }
        if (!is_native) {
            call_vm(t);
        }
    }
    if (is_native) {
        t->code->saved_work += (double)seen->work;
    } else {
        count_call_of_vm(t);
    }
}

static void translate_instruction(SnTranslator *t, const SnInstruction *at) {
    t->body->at = at;
    if (sn_jit_has_frame(t)) {
        const bool *draws = sn_is_read(at) ? sn_jit_draws_in_callee(t) : NULL;
        t->has_marked = draws && *draws;
        if (t->has_marked) {
            sn_jit_help(t, SN_HELPER_MARK, 0);
        }
        translate_in_frame(t);
        t->has_marked = false;
    } else if (!translate_natively(t)) {
        if (sn_jit_seen(t)->count > 0 && !t->body->is_refused) {
            t->body->is_refused = true;
            t->has_changed = true;
        }
        sn_jit_give_up(t);
    }
    sn_jit_check(t);
}

/* Nesting. */

/* The back edge of the outermost loop that starts at `at` and ends before `limit`, or NULL. */
static const SnInstruction *loop_at(const SnInstruction *at, const SnInstruction *limit) {
    for (const SnInstruction *end = limit; end-- > at;) {
        if (sn_is_back_edge(end) && end + end->jump == at) {
            return end;
        }
    }
    return NULL;
}

static bool is_label(const SnInstruction *first, const SnInstruction *at) {
    for (const SnInstruction *from = first; from < at; from++) {
        if (sn_has_target(from) && from + from->jump == at) {
            return true;
        }
    }
    return at > first && at[-1].opcode == SN_OPCODE_FOR_NEXT;
}

/* The blocks of all labels outside inner loops open at once, the last one first. */
static void open_labels(SnTranslator *t, const SnInstruction *first, const SnInstruction *last) {
    for (const SnInstruction *at = last; at > first; at--) {
        if (at < last && sn_is_back_edge(at)) {
            at += at->jump;
        }
        if (is_label(first, at)) {
            sn_jit_open_label(t, sn_jit_join(t, SN_NOTE_LABEL, at));
        }
    }
}

static void translate_sequence(SnTranslator *t, const SnInstruction *first,
                               const SnInstruction *last);

static void translate_loop(SnTranslator *t, const SnInstruction *back_edge) {
    SnJoin *outer = t->body->loop;
    SnJoin *start = sn_jit_join(t, SN_NOTE_LOOP, back_edge);
    if (!start || !t->is_reachable) {
        return;
    }
    t->body->loop = start;
    sn_jit_open_loop(t, start);
    translate_sequence(t, back_edge + back_edge->jump, back_edge);
    t->body->at = back_edge;
    if (t->is_reachable) {
        sn_jit_jump(t, back_edge + 1, 0);
    }
    sn_ir_end(t->b);
    t->body->loop = outer;
}

static void translate_sequence(SnTranslator *t, const SnInstruction *first,
                               const SnInstruction *last) {
    open_labels(t, first, last);
    for (const SnInstruction *at = first; at <= last && !t->has_failed; at++) {
        if (is_label(first, at)) {
            sn_jit_close_label(t, sn_jit_join(t, SN_NOTE_LABEL, at));
        }
        const SnInstruction *back_edge = loop_at(at, last);
        if (back_edge) {
            translate_loop(t, back_edge);
            at = back_edge;
        } else if (t->is_reachable) {
            translate_instruction(t, at);
        }
    }
}

void sn_jit_range(SnTranslator *t, const SnInstruction *first, const SnInstruction *last) {
    if (sn_is_back_edge(last)) {
        translate_loop(t, last);
    } else {
        translate_sequence(t, first, last);
    }
}
