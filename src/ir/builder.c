#include "ir/draft.h"

#include "base/map.h"
#include "ir/expand.h"

static SnDraftInstr *draft(const SnBuilder *b, SnRef ref) {
    return &b->drafts.items[ref];
}

static SnRef append(SnBuilder *b, SnInstr instr, SnRef region) {
    SnDraftInstr added = {.instr = instr, .region = region};
    b->failed = b->failed || SN_LIST_PUSH(b->cx, &b->drafts, added) != SN_OK;
    return b->failed ? 0 : (SnRef)b->drafts.count - 1;
}

SnBuilder *sn_builder_new(SnContext *cx) {
    SnBuilder *b = SN_NEW(cx, SnBuilder);
    if (!b) {
        return NULL;
    }
    b->cx = cx;
    append(b, (SnInstr){0}, 0);
    if (b->failed) {
        sn_builder_free(b);
        return NULL;
    }
    return b;
}

void sn_builder_free(SnBuilder *b) {
    if (b) {
        free(b->drafts.items);
        free(b->open.items);
        free(b->shared);
        free(b);
    }
}

void sn_builder_aim_at(SnBuilder *b, SnTarget target) {
    b->target = target;
}

void sn_builder_expand_for(SnBuilder *b, SnTarget target) {
    b->expands = true;
    sn_builder_aim_at(b, target);
}

SnTarget sn_builder_target(const SnBuilder *b) {
    return b->target;
}

/* An IF on a constant leaves no trace: its body belongs to the region around it. */
static bool is_decided(const SnBuilder *b, SnRef opening, bool *taken) {
    SnInstr instr = draft(b, opening)->instr;
    SnInstr condition = draft(b, instr.args[0])->instr;
    *taken = condition.bits != 0;
    return instr.kind == SN_IR_IF && condition.kind == SN_IR_CONSTANT;
}

static SnRef resolve(const SnBuilder *b, SnRef ref) {
    SnInstr instr = draft(b, ref)->instr;
    bool taken = false;
    return instr.kind == SN_IR_CARRY && is_decided(b, instr.args[0], &taken) ? instr.args[1] : ref;
}

SnInstr sn_ir_instr(const SnBuilder *b, SnRef ref) {
    return draft(b, resolve(b, ref))->instr;
}

SnType sn_ir_type(const SnBuilder *b, SnRef ref) {
    return (SnType)draft(b, ref)->instr.type;
}

bool sn_ir_known(const SnBuilder *b, SnRef ref, SnScalar *value) {
    SnInstr instr = sn_ir_instr(b, ref);
    *value = (SnScalar){.type = (SnType)instr.type, .as.words = {instr.bits, 0}};
    return instr.kind == SN_IR_CONSTANT;
}

bool sn_ir_visible(const SnBuilder *b, SnRef ref) {
    return !draft(b, draft(b, ref)->region)->ended;
}

static SnRef *shared_slot(const SnBuilder *b, const SnInstr *instr) {
    for (size_t at = sn_hash(instr, sizeof *instr);; at++) {
        SnRef *slot = &b->shared[at & (b->shared_capacity - 1)];
        if (!*slot || sn_instr_equal(&draft(b, *slot)->instr, instr)) {
            return slot;
        }
    }
}

static void grow_shared(SnBuilder *b) {
    SnRef *old = b->shared;
    size_t old_capacity = b->shared_capacity;
    b->shared_capacity = SN_MAX(4 * old_capacity, 256);
    b->shared = sn_alloc_zeroed(b->cx, b->shared_capacity, sizeof *b->shared);
    b->failed = !b->shared;
    for (size_t i = 0; b->shared && i < old_capacity; i++) {
        if (old[i]) {
            *shared_slot(b, &draft(b, old[i])->instr) = old[i];
        }
    }
    free(old);
}

/* The outermost region that has all the operands. Only a LOOP is left: any other may be skipped. */
static SnRef home_of(const SnBuilder *b, const SnInstr *instr) {
    SnRef home = instr->args[0] ? b->region : 0;
    while (home && draft(b, home)->instr.kind == SN_IR_LOOP) {
        home = draft(b, home)->outer;
    }
    for (size_t i = 0; i < SN_COUNT_OF(instr->args); i++) {
        SnRef region = draft(b, instr->args[i])->region;
        if (draft(b, region)->depth > draft(b, home)->depth) {
            home = region;
        }
    }
    return home;
}

static SnRef expansion(SnBuilder *b, SnInstr instr) {
    if (!b->expands || instr.kind != SN_IR_APPLY || sn_ops[instr.code].form == SN_FORM_PRIMITIVE) {
        return 0;
    }
    return sn_expand(b, (SnOp)instr.code, (SnType)instr.type, instr.args);
}

static SnRef open_region(SnBuilder *b, SnInstr instr);

static SnRef add_in_place(SnBuilder *b, SnInstr instr) {
    SnScalar condition;
    if (instr.kind == SN_IR_BRANCH && sn_ir_known(b, instr.args[1], &condition)) {
        instr.args[1] = 0;
        return condition.as.words[0] ? append(b, instr, b->region) : 0;
    }
    return sn_instr_opens_region(&instr) ? open_region(b, instr) : append(b, instr, b->region);
}

SnRef sn_ir_add(SnBuilder *b, SnInstr instr) {
    if (b->failed) {
        return 0;
    }
    for (size_t i = 0; i < SN_COUNT_OF(instr.args); i++) {
        instr.args[i] = resolve(b, instr.args[i]);
    }
    if (instr.kind >= SN_IR_BLOCK) {
        return add_in_place(b, instr);
    }
    SnRef simpler = sn_ir_fold(b, instr);
    simpler = simpler ? simpler : expansion(b, instr);
    if (!b->failed && 2 * b->drafts.count >= b->shared_capacity) {
        grow_shared(b);
    }
    if (simpler || b->failed) {
        return simpler;
    }
    SnRef *slot = shared_slot(b, &instr);
    if (!*slot || !sn_ir_visible(b, *slot)) {
        *slot = append(b, instr, home_of(b, &instr));
    }
    return *slot;
}

SnRef sn_ir_bits(SnBuilder *b, SnType type, uint64_t bits) {
    bits &= UINT64_MAX >> (64 - 8 * sn_type_size(type));
    return sn_ir_add(b, (SnInstr){.kind = SN_IR_CONSTANT, .type = (uint8_t)type, .bits = bits});
}

SnRef sn_ir_integer(SnBuilder *b, SnType type, int64_t value) {
    if (sn_type_is_float(type)) {
        return sn_ir_float(b, type, (double)value);
    }
    return sn_ir_bits(b, type, type == SN_BOOL ? value != 0 : (uint64_t)value);
}

SnRef sn_ir_float(SnBuilder *b, SnType type, double value) {
    SnScalar scalar = {.type = type};
    if (type == SN_F32) {
        scalar.as.f32 = (float)value;
    } else {
        scalar.as.f64 = value;
    }
    return sn_ir_bits(b, type, scalar.as.words[0]);
}

static SnInstr make(SnInstrKind kind, SnType type, int code, SnRef x, SnRef y) {
    return (SnInstr){
        .kind = (uint8_t)kind, .type = (uint8_t)type, .code = (uint16_t)code, .args = {x, y}};
}

SnRef sn_ir_apply(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef z) {
    SnType operands[SN_MAX_ARITY] = {sn_ir_type(b, x), sn_ir_type(b, y), sn_ir_type(b, z)};
    SnInstr instr = make(SN_IR_APPLY, sn_op_computed_type(op, operands), op, x, y);
    instr.args[2] = z;
    return sn_ir_add(b, instr);
}

SnRef sn_ir_convert(SnBuilder *b, SnOp op, SnRef x, SnType type) {
    return sn_ir_type(b, x) == type ? x : sn_ir_add(b, make(SN_IR_APPLY, type, op, x, 0));
}

SnRef sn_ir_parameter(SnBuilder *b, SnType type, int number) {
    return sn_ir_add(b, make(SN_IR_PARAMETER, type, number, 0, 0));
}

SnRef sn_ir_coordinate(SnBuilder *b, int axis) {
    return sn_ir_add(b, make(SN_IR_COORDINATE, SN_INDEX, axis, 0, 0));
}

SnRef sn_ir_within(SnBuilder *b, SnRef index, SnRef extent) {
    return sn_ir_add(b, make(SN_IR_WITHIN, SN_BOOL, 0, index, extent));
}

SnRef sn_ir_load(SnBuilder *b, SnType type, int buffer, SnRef address, SnRef predicate) {
    return sn_ir_add(b, make(SN_IR_LOAD, type, buffer, address, predicate));
}

static bool is_unreachable(const SnBuilder *b) {
    for (size_t i = 0; i < b->open.count; i++) {
        bool taken = false;
        if (is_decided(b, b->open.items[i], &taken) && !taken) {
            return true;
        }
    }
    return false;
}

void sn_ir_store(SnBuilder *b, int buffer, SnRef address, SnRef predicate, SnRef value) {
    SnScalar known;
    bool decided = predicate && sn_ir_known(b, predicate, &known);
    if ((decided && !known.as.words[0]) || is_unreachable(b)) {
        return;
    }
    SnInstr instr = make(SN_IR_STORE, sn_ir_type(b, value), buffer, resolve(b, address),
                         decided ? 0 : resolve(b, predicate));
    instr.args[2] = resolve(b, value);
    append(b, instr, b->region);
}

static SnRef open_region(SnBuilder *b, SnInstr instr) {
    SnRef opening = append(b, instr, b->region);
    b->failed = b->failed || SN_LIST_PUSH(b->cx, &b->open, opening) != SN_OK;
    bool taken = false;
    if (b->failed || is_decided(b, opening, &taken)) {
        return b->failed ? 0 : opening;
    }
    draft(b, opening)->region = opening;
    draft(b, opening)->outer = b->region;
    draft(b, opening)->depth = draft(b, b->region)->depth + 1;
    b->region = opening;
    return opening;
}

SnRef sn_ir_loop(SnBuilder *b, SnRef begin, SnRef end) {
    return open_region(b, make(SN_IR_LOOP, SN_INDEX, 0, resolve(b, begin), resolve(b, end)));
}

SnRef sn_ir_if(SnBuilder *b, SnRef condition) {
    return open_region(b, make(SN_IR_IF, SN_BOOL, 0, resolve(b, condition), 0));
}

SnRef sn_ir_carry(SnBuilder *b, SnRef initial) {
    if (b->failed) {
        return 0;
    }
    SnRef opening = b->open.items[b->open.count - 1];
    /* What was made between an IF and its carries can only be their initial values. */
    for (SnRef ref = opening + 1; ref < (SnRef)b->drafts.count; ref++) {
        if (draft(b, ref)->region == opening && draft(b, ref)->instr.kind != SN_IR_CARRY) {
            draft(b, ref)->region = draft(b, opening)->outer;
        }
    }
    SnInstr instr = make(SN_IR_CARRY, sn_ir_type(b, initial), 0, opening, resolve(b, initial));
    return append(b, instr, b->region);
}

void sn_ir_next(SnBuilder *b, SnRef carry, SnRef value) {
    SnInstr instr = make(SN_IR_NEXT, sn_ir_type(b, carry), 0, carry, resolve(b, value));
    SnRef next = append(b, instr, b->region);
    draft(b, carry)->next = next;
}

void sn_ir_end(SnBuilder *b) {
    if (b->failed) {
        return;
    }
    SnRef opening = b->open.items[--b->open.count];
    if (opening == b->region) {
        draft(b, opening)->ended = true;
        b->region = draft(b, opening)->outer;
        append(b, make(SN_IR_END, SN_BOOL, 0, opening, 0), b->region);
    }
}

SnRef sn_ir_result(SnBuilder *b, SnRef carry) {
    SnDraftInstr carried = *draft(b, carry);
    SnRef last = draft(b, carried.next)->instr.args[1];
    bool taken = false;
    if (is_decided(b, carried.instr.args[0], &taken)) {
        return taken ? last : carried.instr.args[1];
    }
    if (last == carry) {
        return carried.instr.args[1];
    }
    if (!carried.result) {
        SnInstr instr = make(SN_IR_RESULT, sn_ir_type(b, carry), 0, carry, 0);
        carried.result = append(b, instr, draft(b, carried.region)->outer);
        draft(b, carry)->result = carried.result;
    }
    return carried.result;
}

bool sn_ir_has_failed(const SnBuilder *b) {
    return b->failed;
}
