/* The passes over a region, and what its code assumes on entry. */
#include "jit/translate/translator.h"

/* The first round only finds how registers are used, and so what is worth assuming. */
enum {
    ROUNDS = 2
};

static bool is_named_in(const SnRegion *region, int32_t index, bool as_target) {
    for (const SnInstruction *at = region->first; at <= region->last; at++) {
        for (int32_t i = 0; i < sn_mention_count(at); i++) {
            SnMention mention = sn_mention(at, i);
            if (index >= mention.index && index < mention.index + mention.count &&
                (mention.writes || !as_target)) {
                return true;
            }
        }
    }
    return false;
}

/* The number of a register among those of the region's own `for`, or -1. */
static int32_t loop_register(const SnRegion *region, int32_t index) {
    int32_t number = index - region->last->b;
    return region->last->opcode == SN_OPCODE_FOR_NEXT && number >= 0 && number < SN_LOOP_REGISTERS
               ? number
               : -1;
}

static SnKind present_kind(const SnTranslator *t, int32_t index) {
    SnKind kind = sn_entry_kind(t->frame, t->region, index);
    bool is_unit_step = loop_register(t->region, index) == SN_LOOP_STEP && fabs(kind.low) == 1;
    return sn_kind_union(t->region->entry_kinds[index],
                         is_unit_step ? kind : sn_kind_widened(kind));
}

/* What the code will assume of a register: a kind, or with SN_ANYTHING just that it holds nothing
 * counted, or with SN_UNSEEN nothing at all. */
static SnKind choose_assumption(const SnTranslator *t, int32_t index) {
    SnKind kind = present_kind(t, index);
    unsigned uses = t->uses[index];
    if (t->region->profile->is_shared[index] || !is_named_in(t->region, index, false)) {
        return (SnKind){0};
    }
    if (kind.form == SN_UNDEFINED && sn_frame_is_name(t->frame, index) &&
        !is_named_in(t->region, index, true)) {
        return kind;
    }
    bool is_wanted = sn_frame_is_name(t->frame, index) && uses & SN_USE_READ &&
                     (sn_kind_is_scalar(kind) || uses & (SN_USE_UNPACKED | SN_USE_ASSIGNED));
    if (kind.form == SN_NUMBERS &&
        (is_wanted || (loop_register(t->region, index) >= 0 && sn_kind_is_unboxed(kind)))) {
        return kind;
    }
    bool is_plain = t->frame->registers[index].kind < SN_VALUE_ARRAY ||
                    (kind.form == SN_NUMBERS && sn_frame_is_name(t->frame, index));
    bool was_turned_away = t->region->entry_kinds[index].form != SN_UNSEEN;
    bool is_overwritten = uses & SN_USE_ASSIGNED || !sn_frame_is_name(t->frame, index);
    return (SnKind){.form =
                        is_plain && !was_turned_away && is_overwritten ? SN_ANYTHING : SN_UNSEEN};
}

/* A variable that the loop makes more general may as well be so from the start. */
static SnKind generalised(SnTranslator *t, int32_t index, SnKind kind) {
    const SnInstruction *back_edge = t->region->back_edge;
    const SnJoin *start = back_edge ? sn_jit_join(t, SN_NOTE_LOOP, back_edge) : NULL;
    SnKind common = start ? sn_kind_union(kind, start->registers[index].value.kind) : kind;
    return common.form == SN_NUMBERS ? common : kind;
}

static void assume(SnTranslator *t, int32_t index, SnKind kind) {
    SnRegister *reg = &t->root->registers[index];
    sn_jit_forget(reg, SN_HOLDS_COUNTED);
    if (kind.form == SN_UNSEEN) {
        return;
    }
    kind = kind.form == SN_NUMBERS ? generalised(t, index, kind) : kind;
    SnAssumption assumption = {kind, sn_jit_packing(t, index, kind)};
    t->has_failed |= SN_LIST_PUSH(t->cx, &t->code->assumptions, assumption) != SN_OK;
    bool is_name = sn_frame_is_name(t->frame, index);
    *reg = (SnRegister){{.kind = kind}, SN_HOLDS_PACKED, .is_unsaved = true};
    if (sn_kind_is_unboxed(kind)) {
        SnAddress bits = sn_jit_address_of(t, index);
        bits.offset += offsetof(SnValue, as);
        reg->value.parts[0] =
            convert(t->b, sn_ir_read(t->b, kind.type, bits), sn_jit_part_type(kind, 0));
        reg->content = SN_HOLDS_SAME_TYPE;
    } else if (kind.form == SN_NUMBERS) {
        reg->value = sn_jit_read_words(t, kind, assumption.packing.word);
    } else if (kind.form == SN_UNDEFINED || !is_name) {
        reg->content = SN_HOLDS_PLAIN;
    }
}

static void begin_procedure(SnTranslator *t) {
    t->b = sn_builder_new(t->cx);
    t->has_failed |= !t->b;
    t->escape = 0;
    t->required = 0;
    t->is_reachable = true;
    if (t->b) {
        SnAddress word = {SN_MEMORY_OWN, .offset = offsetof(SnActivation, registers)};
        t->registers = sn_ir_read(t->b, SN_INDEX, word);
        word.offset = offsetof(SnActivation, interrupted);
        t->interrupted = sn_ir_read(t->b, SN_INDEX, word);
    }
}

static void end_procedure(SnTranslator *t) {
    SnKernel *kernel =
        t->has_failed ? NULL : sn_builder_finish(t->b, (SnKernelHeader){.parameter_count = 1});
    SnStatus status = kernel ? SN_LIST_PUSH(t->cx, &t->code->kernels, kernel) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        t->has_failed = true;
        free(kernel);
    }
    sn_builder_free(t->b);
}

static void translate_root(SnTranslator *t, const SnKind *assumptions) {
    t->body = t->root;
    for (int32_t i = 0; i < t->root->routine->code->register_count; i++) {
        assume(t, i, assumptions[i]);
    }
    t->departure = sn_ir_block(t->b);
    sn_jit_range(t, t->region->first, t->region->last);
    if (!t->has_failed) {
        sn_ir_end(t->b);
        sn_ir_return(t->b, SN_LEFT_BY_STEP);
    }
}

static void run_pass(SnTranslator *t, const SnKind *assumptions) {
    SnMachineCode *code = t->code;
    sn_machine_code_free_kernels(code);
    code->assumptions.count = 0;
    code->views.count = 0;
    code->steps.count = 0;
    code->boxed.count = 0;
    code->saved_work = 0;
    code->vm_work = 0;
    code->vm_instructions = 0;
    code->dearest_vm_instruction = NULL;
    t->subroutines.count = 0;
    t->has_changed = false;
    t->has_failed |= ++t->pass > SN_JIT_PASSES;
    for (size_t i = 0; i <= t->subroutines.count && !t->has_failed; i++) {
        begin_procedure(t);
        if (t->b && i == 0) {
            translate_root(t, assumptions);
        } else if (t->b) {
            sn_jit_subroutine(t, t->subroutines.items[i - 1]);
        }
        end_procedure(t);
    }
}

/* Forgets all but how the registers are used. */
static void start_afresh(SnTranslator *t, SnKind *assumptions) {
    sn_map_free(&t->notes);
    t->code->word_count = 1;
    t->variable_count = 1;
    for (int32_t i = 0; i < t->root->routine->code->register_count; i++) {
        assumptions[i] = choose_assumption(t, i);
    }
}

static void run_passes(SnTranslator *t, SnKind *assumptions) {
    for (int round = 0; round < ROUNDS; round++) {
        start_afresh(t, assumptions);
        do {
            run_pass(t, assumptions);
        } while (t->has_changed && !t->has_failed);
    }
}

static void expand_kernels(SnTranslator *t) {
    for (size_t i = 0; i < t->code->kernels.count && !t->has_failed; i++) {
        SnKernel **kernel = &t->code->kernels.items[i];
        SnKernel *expanded = sn_kernel_expand(t->cx, *kernel, SN_TARGET_CPU);
        t->has_failed = !expanded;
        free(*kernel);
        *kernel = expanded;
    }
}

SnMachineCode *sn_translate(SnFrame *frame, SnRegion *region) {
    SnContext *cx = frame->cx;
    size_t count = (size_t)frame->routine->code->register_count;
    SnBody root = {.routine = frame->routine};
    SnTranslator t = {.cx = cx, .frame = frame, .region = region, .root = &root};
    t.code = SN_NEW(cx, SnMachineCode);
    t.uses = sn_arena_alloc(cx, &t.arena, count, sizeof *t.uses);
    root.registers = sn_arena_alloc(cx, &t.arena, count, sizeof *root.registers);
    SnKind *assumptions = sn_arena_alloc(cx, &t.arena, count, sizeof *assumptions);
    if (!region->entry_kinds) { /* only now, since most loops of a long script never get here */
        region->entry_kinds = sn_arena_alloc(cx, &region->profile->arena, count, sizeof(SnKind));
    }
    t.has_failed = !t.code || !t.uses || !root.registers || !assumptions || !region->entry_kinds ||
                   count > UINT16_MAX || region->last - region->first > SN_JIT_LONGEST_REGION;
    if (!t.has_failed) {
        run_passes(&t, assumptions);
        expand_kernels(&t);
    }
    sn_map_free(&t.notes);
    sn_arena_free(&t.arena);
    free(t.subroutines.items);
    if (t.has_failed) {
        sn_machine_code_free(cx, t.code);
        return NULL;
    }
    return t.code;
}
