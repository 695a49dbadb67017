/* A register's value is in up to three places: values of the IR, which reach to the next join; its
 * variables, which carry it across joins; and the frame. */
#include "jit/translate/translator.h"

SnAddress sn_jit_address_of(const SnTranslator *t, int32_t index) {
    return (SnAddress){SN_MEMORY_VARIABLES, t->registers,
                       .offset = (size_t)index * sizeof(SnValue)};
}

SnPacking sn_jit_packing(SnTranslator *t, int32_t index, SnKind kind) {
    SnPacking packing = {.bits = 0};
    packing.type = (uint8_t)kind.type;
    packing.rows = kind.rows;
    packing.columns = kind.columns;
    packing.index = (uint16_t)index;
    packing.word = (uint16_t)sn_jit_words(t, t->root, index);
    return packing;
}

static SnValue constant_at(const SnTranslator *t, int32_t index) {
    const SnRoutine *routine = t->body->routine;
    return routine->initial_frame[routine->code->constant_count + index];
}

SnKind sn_jit_kind_of(const SnTranslator *t, int32_t index) {
    return index < 0 ? sn_kind_of(constant_at(t, index)) : t->body->registers[index].value.kind;
}

SnKind sn_jit_seen_kind(const SnTranslator *t, int32_t index) {
    const SnInstruction *at = t->body->at;
    const SnKind *kinds = sn_jit_seen(t)->operands;
    for (int32_t i = 0; kinds && i < sn_mention_count(at); i++) {
        SnMention mention = sn_mention(at, i);
        if (mention.count > 0 && mention.reads && mention.index == index) {
            return kinds[i];
        }
    }
    return (SnKind){0};
}

void sn_jit_fetch(SnTranslator *t, int32_t index, SnRegister *reg) {
    SnKind kind = reg->value.kind;
    if (kind.is_whole && kind.low == kind.high) {
        reg->value = sn_jit_whole_constant(t, (int64_t)kind.low);
    }
    for (int i = 0; i < sn_jit_part_count(kind); i++) {
        SnType type = sn_jit_part_type(kind, i);
        if (!reg->value.parts[i]) {
            reg->value.parts[i] = sn_ir_get(t->b, type, sn_jit_variable(t, index, i, type));
        }
    }
}

void sn_jit_save(SnTranslator *t, int32_t index, SnRegister *reg) {
    for (int i = 0; reg->is_unsaved && i < sn_jit_part_count(reg->value.kind); i++) {
        SnType type = sn_jit_part_type(reg->value.kind, i);
        sn_ir_set(t->b, sn_jit_variable(t, index, i, type), reg->value.parts[i]);
    }
    reg->is_unsaved = false;
}

static void write_tag(SnTranslator *t, int32_t index, SnValue model) {
    sn_ir_write(t->b, sn_jit_address_of(t, index), sn_jit_tag(t, model));
}

static void write_value(SnTranslator *t, int32_t index, SnValue value) {
    write_tag(t, index, value);
    sn_jit_write_bits(t, sn_ir_bits(t->b, SN_U64, value.as.bits), sn_jit_address_of(t, index));
}

void sn_jit_store(SnTranslator *t, int32_t index, SnRegister *reg) {
    if (!reg->is_unstored) {
        return;
    }
    sn_jit_fetch(t, index, reg);
    SnKind kind = reg->value.kind;
    if (sn_kind_is_unboxed(kind)) {
        if (reg->content != SN_HOLDS_SAME_TYPE) {
            write_tag(t, index, (SnValue){.kind = SN_VALUE_SCALAR, .type = kind.type});
        }
        sn_jit_write_bits(t, sn_jit_element(t, &reg->value, 0).re, sn_jit_address_of(t, index));
    } else {
        SnPacking packing = sn_jit_packing(t, index, kind);
        sn_jit_write_words(t, &reg->value, packing.word);
        write_value(t, index, (SnValue){SN_VALUE_COLON, .as.bits = (uint64_t)packing.bits});
    }
    reg->content = sn_kind_is_unboxed(kind) ? SN_HOLDS_SAME_TYPE : SN_HOLDS_PACKED;
    reg->is_unstored = false;
}

void sn_jit_store_all(SnTranslator *t) {
    sn_jit_check(t);
    for (int32_t i = 0; i < t->body->routine->code->register_count; i++) {
        sn_jit_store(t, i, &t->body->registers[i]);
    }
}

void sn_jit_forget(SnRegister *reg, SnContent content) {
    *reg = (SnRegister){.value.kind.form = SN_ANYTHING, .content = SN_MAX(content, SN_HOLDS_PLAIN)};
}

/* Reading. */

static bool is_shared(const SnTranslator *t, int32_t index) {
    return t->body->routine->profile->is_shared[index];
}

const SnRoute *sn_jit_route_of(SnTranslator *t, int32_t index) {
    SnKind kind = sn_jit_kind_of(t, index);
    if (index < 0 || kind.form != SN_ANYTHING || !sn_jit_has_frame(t)) {
        return kind.route;
    }
    t->uses[index] |= SN_USE_READ;
    return sn_jit_route(t, (SnRoute){.form = SN_ROUTE_REGISTER, .index = index}, NULL);
}

void sn_jit_expect(SnTranslator *t, int32_t index, SnKind kind) {
    SnRegister *reg = &t->body->registers[index];
    if (sn_kind_is_unboxed(kind)) {
        reg->value = sn_jit_read_unboxed(t, kind.type, sn_jit_address_of(t, index));
        reg->content = SN_HOLDS_SAME_TYPE;
    } else {
        SnPacking packing = sn_jit_packing(t, index, kind);
        sn_jit_require(t, is_not(t->b, sn_jit_help(t, SN_HELPER_UNPACK, packing.bits), 0));
        reg->value = sn_jit_read_words(t, kind, packing.word);
        t->uses[index] |= SN_USE_UNPACKED;
    }
    reg->is_unsaved = true;
}

bool sn_jit_operand(SnTranslator *t, int32_t index, SnNumbers *value) {
    if (index < 0) {
        *value = sn_jit_constant(t, constant_at(t, index));
        return value->kind.form == SN_NUMBERS;
    }
    SnRegister *reg = &t->body->registers[index];
    if (reg->value.kind.form != SN_NUMBERS) {
        const SnRoute *route = sn_jit_route_of(t, index);
        SnKind kind = sn_jit_seen_kind(t, index);
        if (!route || kind.form != SN_NUMBERS) {
            return false;
        }
        if (!sn_jit_has_frame(t) || is_shared(t, index)) {
            return sn_jit_load(t, route, kind, value);
        }
        sn_jit_expect(t, index, kind);
    }
    sn_jit_fetch(t, index, reg);
    *value = reg->value;
    return true;
}

bool sn_jit_arithmetic_operand(SnTranslator *t, int32_t index, SnNumbers *value) {
    if (!sn_jit_has_frame(t) || sn_jit_kind_of(t, index).form != SN_ANYTHING ||
        sn_jit_seen_kind(t, index).form != SN_FLAG || is_shared(t, index)) {
        return sn_jit_operand(t, index, value);
    }
    SnAddress at = sn_jit_address_of(t, index);
    SnRef is_logical = sn_jit_has_type(t, SN_BOOL, at);
    sn_jit_require(t, either(t->b, is_logical, sn_jit_has_type(t, SN_F64, at)));
    at.offset += offsetof(SnValue, as);
    SnRef logical = convert(t->b, sn_ir_read(t->b, SN_BOOL, at), SN_F64);
    *value = (SnNumbers){sn_kind_scalar(SN_F64),
                         {choose(t->b, is_logical, logical, sn_ir_read(t->b, SN_F64, at))}};
    return true;
}

/* Writing. */

/* Calls a helper about a register if that holds something counted. The helper may refuse. */
static void help_if_counted(SnTranslator *t, SnHelper helper, int32_t index) {
    sn_jit_check(t);
    SnRef kind = sn_ir_read(t->b, SN_U32, sn_jit_address_of(t, index));
    SnRef block = sn_ir_block(t->b);
    sn_ir_branch(t->b, block, is_below(t->b, kind, SN_VALUE_ARRAY), SN_USUALLY_TRUE);
    SnRef done = sn_jit_help(t, helper, index);
    if (helper == SN_HELPER_CLEAR) {
        sn_jit_require(t, is_not(t->b, done, 0));
        sn_jit_check(t);
    }
    sn_ir_end(t->b);
}

bool sn_jit_prepare(SnTranslator *t, int32_t index) {
    SnRegister *reg = &t->body->registers[index];
    if (is_shared(t, index)) {
        return false;
    }
    if (sn_jit_has_frame(t) && reg->content == SN_HOLDS_COUNTED) {
        help_if_counted(t, SN_HELPER_CLEAR, index);
        reg->content = SN_HOLDS_PACKED;
    }
    sn_jit_check(t);
    return true;
}

void sn_jit_define(SnTranslator *t, int32_t index, const SnNumbers *value) {
    SnRegister *reg = &t->body->registers[index];
    bool keeps_type = sn_kind_is_unboxed(value->kind) && value->kind.type == reg->value.kind.type;
    *reg = (SnRegister){*value, keeps_type ? reg->content : SN_MAX(reg->content, SN_HOLDS_PLAIN),
                        .is_unstored = sn_jit_has_frame(t), .is_unsaved = true};
    if (sn_jit_has_frame(t)) {
        t->uses[index] |= SN_USE_ASSIGNED;
    }
}

/* A variable is stored at once. That costs little, and spares every exit from doing so. */
bool sn_jit_assign(SnTranslator *t, int32_t index, const SnNumbers *value) {
    if (!sn_jit_prepare(t, index)) {
        return sn_jit_has_frame(t) && sn_jit_replace(t, sn_jit_route_of(t, index), value);
    }
    sn_jit_define(t, index, value);
    if (index < t->body->routine->code->name_count) {
        sn_jit_store(t, index, &t->body->registers[index]);
    }
    return true;
}

void sn_jit_empty(SnTranslator *t, int32_t index) {
    sn_jit_prepare(t, index);
    if (sn_jit_has_frame(t)) {
        write_value(t, index, SN_NO_VALUE);
    }
    t->body->registers[index] =
        (SnRegister){.value.kind.form = SN_UNDEFINED, .content = SN_HOLDS_PLAIN};
}

/* A temporary that is free must hold nothing that would be boxed or released. */
static void drop(SnTranslator *t, int32_t index) {
    SnRegister *reg = &t->body->registers[index];
    bool is_name = index < t->body->routine->code->name_count;
    if (is_name && (sn_kind_is_unboxed(reg->value.kind) || reg->value.kind.form == SN_UNDEFINED)) {
        return;
    }
    if (sn_jit_has_frame(t) && reg->content == SN_HOLDS_COUNTED) {
        help_if_counted(t, SN_HELPER_DROP, index);
    }
    if (is_name) {
        sn_jit_store(t, index, reg);
    } else if (sn_jit_has_frame(t) && reg->content >= SN_HOLDS_PACKED) {
        write_tag(t, index, SN_NO_VALUE);
    }
    sn_jit_forget(reg, is_name ? reg->content : SN_HOLDS_PLAIN);
}

void sn_jit_drop_dead(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnMention result = sn_mention(at, 0);
    sn_jit_check(t);
    for (int32_t i = 0; i < sn_mention_count(at); i++) {
        SnMention mention = sn_mention(at, i);
        bool is_replaced =
            i > 0 && mention.index >= result.index && mention.index < result.index + result.count;
        if (mention.count > 0 && mention.dies && !is_replaced) {
            drop(t, mention.index);
        }
    }
}
