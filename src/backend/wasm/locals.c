/* The host's quick compiler gives each local a place on the stack, and takes time in proportion to
 * their number at each branch. So locals are used again. */
#include "backend/wasm/emitter.h"

enum {
    SCALAR_KINDS = 4,
    MOST_REGISTERS = 16,
    KINDS = SCALAR_KINDS + MOST_REGISTERS
};

/* Locals that a value holds: one scalar, or a row of registers. */
typedef struct Lease {
    int first;
    int kind;
    struct Lease *next;
} Lease;

typedef struct Assigning {
    SnWat *w;
    SnArena arena;
    Lease *idle[KINDS];
    Lease **ending; /* for each instruction, those that are needed no further */
} Assigning;

static Lease *new_lease(Assigning *a, int kind, const char *type) {
    Lease *made = sn_arena_alloc(a->w->cx, &a->arena, 1, sizeof *made);
    if (made) {
        int count = kind < SCALAR_KINDS ? 1 : kind - SCALAR_KINDS + 1;
        *made = (Lease){sn_wat_locals(a->w, type, count), kind, a->idle[kind]};
    }
    return made;
}

/* With an `end` of 0 the locals serve nothing else, before or after. */
static int lease(Assigning *a, int kind, const char *type, SnRef end) {
    Lease *found = end && a->idle[kind] ? a->idle[kind] : new_lease(a, kind, type);
    if (!found) {
        a->w->failed = true;
        return 0;
    }
    a->idle[kind] = found->next;
    found->next = a->ending[end];
    a->ending[end] = found;
    return found->first;
}

static int lease_scalar(Assigning *a, SnType type, SnRef end) {
    int kind = 2 * sn_type_is_float(type) + (sn_type_size(type) == 8);
    return lease(a, kind, sn_wat_scalar_name(type), end);
}

static int lease_vector(Assigning *a, int registers, SnRef end) {
    return lease(a, SCALAR_KINDS + registers - 1, "v128", end);
}

static bool has_value(const SnInstr *instr) {
    switch (instr->kind) {
    case SN_IR_STORE:
    case SN_IR_IF:
    case SN_IR_NEXT:
    case SN_IR_END:
    case SN_IR_BLOCK:
    case SN_IR_CYCLE:
    case SN_IR_BRANCH:
    case SN_IR_RETURN:
    case SN_IR_SET:
    case SN_IR_WRITE:
        return false;
    default:
        return true;
    }
}

/* A region reads its condition or its bound at its end too. Scalars that vectors use are marked. */
static void note_uses(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    const SnRef *args =
        instr->kind == SN_IR_END ? sn_wat_instr(w, instr->args[0])->args : instr->args;
    for (size_t i = 0; i < SN_COUNT_OF(instr->args); i++) {
        const SnInstr *operand = sn_wat_instr(w, args[i]);
        w->last_use[args[i]] = SN_MAX(w->last_use[args[i]], ref);
        bool is_number = args[i] && operand->type != SN_INDEX && operand->type != SN_BOOL;
        w->values[args[i]].splat |= w->varying[ref] && !w->varying[args[i]] && is_number;
    }
}

static void assign(Assigning *a, SnRef ref) {
    SnWat *w = a->w;
    SnWatValue *value = &w->values[ref];
    SnType type = sn_wat_type(w, ref);
    SnInstrKind kind = sn_wat_instr(w, ref)->kind;
    SnRef end = value->level == SN_WAT_EACH_VECTOR ? w->last_use[ref] : 0;
    int lanes = sn_wat_lanes(sn_type_size(type) == 8 || type == SN_BOOL);
    int all_lanes = w->kernel->header.lanes;
    value->scalar = kind == SN_IR_CONSTANT ? 0 : lease_scalar(a, type, end);
    value->splat = value->splat && kind != SN_IR_CARRY ? lease_vector(a, 1, end) : 0;
    if (w->varying[ref]) {
        value->vector =
            lease_vector(a, (ref < w->first_shuffle ? w->width : all_lanes) / lanes, end);
    }
    if (w->varying[ref] && ref < w->first_shuffle && w->last_use[ref] >= w->first_shuffle) {
        value->whole = lease_vector(a, all_lanes / lanes, 0);
    }
}

static void release(Assigning *a, SnRef ref) {
    while (a->ending[ref]) {
        Lease *ended = a->ending[ref];
        a->ending[ref] = ended->next;
        ended->next = a->idle[ended->kind];
        a->idle[ended->kind] = ended;
    }
}

void sn_wat_assign_locals(SnWat *w) {
    Assigning a = {.w = w};
    a.ending = (Lease **)sn_arena_alloc(w->cx, &a.arena, (size_t)w->kernel->count, sizeof(Lease *));
    w->failed |= !a.ending;
    for (SnRef ref = 1; ref < w->kernel->count; ref++) {
        note_uses(w, ref);
    }
    for (SnRef ref = 1; ref < w->kernel->count && !w->failed; ref++) {
        if (has_value(sn_wat_instr(w, ref))) {
            assign(&a, ref);
        }
        release(&a, ref);
    }
    sn_arena_free(&a.arena);
}
