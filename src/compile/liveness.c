/* Finds where each register is last needed. The engine stores only arrays that something still
 * holds, so letting go early is what allows a named intermediate to fuse away.
 *
 * A value that dies at an instruction which names it is marked there, at no cost to scalar code.
 * One that dies otherwise, as on one edge of a branch, gets a DROP. */
#include "compile/compiler.h"

#include <string.h>

typedef uint64_t Word;

enum {
    WORD_BITS = 64,
    FIELD_COUNT = 3,
    MOST_PAIRS = 1 << 27, /* of a name and an instruction, beyond which no variable is dropped */
};

static const struct {
    SnFlow flow;
    SnFieldForm forms[FIELD_COUNT];
} opcodes[SN_OPCODE_COUNT] = {
#define X(name, step, flow, a, b, c) {SN_FLOW_##flow, {SN_FIELD_##a, SN_FIELD_##b, SN_FIELD_##c}},
    SN_OPCODES(X)
#undef X
};

/* What is known of an instruction that starts a block. */
typedef struct Entry {
    Word *live;  /* NULL unless something jumps here */
    Word *drops; /* NULL if nothing dies on the way here */
    int32_t new_index;
} Entry;

typedef struct Liveness {
    SnCompiler *compiler;
    SnArena arena;
    int32_t first; /* the lowest register that is followed */
    size_t words;  /* in a set of registers */
    Entry *entries;
    Word *droppable;
    Word *live;      /* at the point that the backward sweep has reached */
    Word *following; /* on entry to the next instruction */
    Word *held;      /* may hold a value once the instruction has run */
} Liveness;

static bool has(const Liveness *liveness, const Word *set, int32_t index) {
    index -= liveness->first;
    return index >= 0 && (set[index / WORD_BITS] >> (index % WORD_BITS) & 1);
}

static void put(const Liveness *liveness, Word *set, int32_t index, bool member) {
    index -= liveness->first;
    if (index >= 0) {
        Word bit = (Word)1 << (index % WORD_BITS);
        set[index / WORD_BITS] = (set[index / WORD_BITS] & ~bit) | (member ? bit : 0);
    }
}

/* Tells whether the set grew. */
static bool unite(const Liveness *liveness, Word *set, const Word *other) {
    Word added = 0;
    for (size_t i = 0; i < liveness->words; i++) {
        added |= other[i] & ~set[i];
        set[i] |= other[i];
    }
    return added != 0;
}

static void *allocate(Liveness *liveness, size_t count, size_t size) {
    SnContext *cx = liveness->compiler->cx;
    void *memory = sn_arena_alloc(cx, &liveness->arena, count, size);
    sn_compiler_check(liveness->compiler, sn_status_of(cx, memory));
    return memory;
}

static Word *new_set(Liveness *liveness) {
    return allocate(liveness, liveness->words, sizeof(Word));
}

static Entry *entry_at(const Liveness *liveness, SnLabel label) {
    return &liveness->entries[liveness->compiler->labels.items[label]];
}

static bool jumps(const SnInstruction *instruction) {
    SnFlow flow = opcodes[instruction->opcode].flow;
    return flow == SN_FLOW_BRANCH || flow == SN_FLOW_JUMP;
}

static bool falls_through(const SnInstruction *instruction) {
    SnFlow flow = opcodes[instruction->opcode].flow;
    return flow == SN_FLOW_BRANCH || flow == SN_FLOW_NEXT;
}

static int32_t field_of(const SnInstruction *instruction, int field) {
    const int32_t fields[FIELD_COUNT] = {instruction->a, instruction->b, instruction->c};
    return fields[field];
}

static SnFieldForm form_of(const SnInstruction *instruction, int field) {
    SnFieldForm form = opcodes[instruction->opcode].forms[field];
    if (form == SN_FIELD_RESULTS) {
        return instruction->chain->results == SN_RESULTS_COUNTED ? SN_FIELD_UPDATE : SN_FIELD_WRITE;
    }
    return form;
}

/* How many registers a WRITE field stands for. */
static int32_t width_of(const SnInstruction *instruction, int field) {
    bool is_results = opcodes[instruction->opcode].forms[field] == SN_FIELD_RESULTS;
    return is_results ? SN_MAX(instruction->chain->results, 1) : 1;
}

/* Makes `live` what is needed after the instruction, and marks the writes that nothing reads. */
static void pass_exit(Liveness *liveness, SnInstruction *instruction) {
    size_t bytes = liveness->words * sizeof(Word);
    memcpy(liveness->following, liveness->live, bytes);
    if (!falls_through(instruction)) {
        memset(liveness->live, 0, bytes);
    }
    if (jumps(instruction)) {
        unite(liveness, liveness->live, entry_at(liveness, instruction->jump)->live);
    }
    memcpy(liveness->held, liveness->live, bytes);
    SnFieldForm form = form_of(instruction, 0);
    bool writes = form != SN_FIELD_NONE && form != SN_FIELD_PEEK;
    bool is_dead = !has(liveness, liveness->live, instruction->a) &&
                   has(liveness, liveness->droppable, instruction->a);
    instruction->dies = writes && is_dead ? SN_A_DIES : 0;
}

static void pass_writes(Liveness *liveness, const SnInstruction *instruction) {
    for (int field = 0; field < FIELD_COUNT; field++) {
        SnFieldForm form = form_of(instruction, field);
        int32_t index = field_of(instruction, field);
        if (form == SN_FIELD_WRITE_ON_JUMP) {
            put(liveness, liveness->live, index, has(liveness, liveness->following, index));
        }
        for (int32_t i = 0; form == SN_FIELD_WRITE && i < width_of(instruction, field); i++) {
            put(liveness, liveness->live, index + i, false);
            put(liveness, liveness->held, index + i, true);
        }
    }
}

/* Notes a use, and tells whether it is the last. */
static bool use(Liveness *liveness, int32_t index) {
    bool is_last =
        !has(liveness, liveness->live, index) && has(liveness, liveness->droppable, index);
    put(liveness, liveness->live, index, true);
    return is_last;
}

/* The VM takes the operands of a chain in order, before the instruction runs, and drops its fields
 * afterwards. Going backwards marks only the latest use of a register. */
static void pass_reads(Liveness *liveness, SnInstruction *instruction) {
    bool writes_a = form_of(instruction, 0) == SN_FIELD_WRITE;
    for (int field = 0; field < FIELD_COUNT; field++) {
        SnFieldForm form = form_of(instruction, field);
        int32_t index = field_of(instruction, field);
        if (form == SN_FIELD_PEEK || form == SN_FIELD_UPDATE) {
            use(liveness, index);
            put(liveness, liveness->held, index, true);
        } else if (form == SN_FIELD_READ && use(liveness, index)) {
            bool is_overwritten = writes_a && index == instruction->a;
            instruction->dies |= !is_overwritten      ? SN_A_DIES << field
                                 : instruction->chain ? SN_B_IS_REPLACED
                                                      : 0;
        }
    }
    SnChain *chain = instruction->chain;
    for (int32_t i = chain ? chain->operand_count : 0; i-- > 0;) {
        chain->operands[i].dies = use(liveness, chain->operands[i].index);
    }
}

static void pass_workspace(Liveness *liveness) {
    for (int32_t i = liveness->first; i < (int32_t)liveness->compiler->names.count; i++) {
        put(liveness, liveness->live, i, true);
        put(liveness, liveness->held, i, true);
    }
}

/* Drops, on entry to an instruction, what may be held and is not in `needed`. */
static void note_drops(Liveness *liveness, Entry *entry, const Word *held, const Word *needed) {
    for (size_t i = 0; i < liveness->words; i++) {
        Word dead = held[i] & liveness->droppable[i] & ~needed[i];
        if (dead && !entry->drops) {
            entry->drops = new_set(liveness);
        }
        if (dead && entry->drops) {
            entry->drops[i] |= dead;
        }
    }
}

static void note_edge_drops(Liveness *liveness, size_t index) {
    const SnInstruction *instruction = &liveness->compiler->instructions.items[index];
    if (instruction->dies & SN_A_DIES) {
        put(liveness, liveness->held, instruction->a, false);
    }
    if (falls_through(instruction)) {
        note_drops(liveness, &liveness->entries[index + 1], liveness->held, liveness->following);
    }
    if (jumps(instruction)) {
        Entry *target = entry_at(liveness, instruction->jump);
        note_drops(liveness, target, liveness->held, target->live);
    }
}

static void pass_instruction(Liveness *liveness, size_t index) {
    SnInstruction *instruction = &liveness->compiler->instructions.items[index];
    SnLabel handler = liveness->compiler->places.items[index].handler;
    const Word *caught = handler == SN_NO_HANDLER ? NULL : entry_at(liveness, handler)->live;
    pass_exit(liveness, instruction);
    pass_writes(liveness, instruction);
    if (caught) {
        unite(liveness, liveness->live, caught);
        unite(liveness, liveness->held, caught);
    }
    if (instruction->flags & SN_SEES_WORKSPACE) {
        pass_workspace(liveness);
    }
    pass_reads(liveness, instruction);
}

/* One pass from the last instruction to the first. Tells whether anything was learnt. */
static bool sweep(Liveness *liveness, bool notes_drops) {
    bool changed = false;
    for (size_t i = liveness->compiler->instructions.count; i-- > 0;) {
        pass_instruction(liveness, i);
        if (notes_drops) {
            note_edge_drops(liveness, i);
        }
        if (liveness->entries[i].live) {
            changed |= unite(liveness, liveness->entries[i].live, liveness->live);
        }
    }
    return changed;
}

/* Inputs may never be used, and an error may strike with anything in the registers. */
static void note_entry_drops(Liveness *liveness) {
    const SnCompiler *compiler = liveness->compiler;
    memset(liveness->held, 0, liveness->words * sizeof(Word));
    for (int32_t i = 0; i < compiler->code.input_count; i++) {
        put(liveness, liveness->held, i, true);
    }
    note_drops(liveness, liveness->entries, liveness->held, liveness->live);
    for (size_t i = 0; i < compiler->instructions.count; i++) {
        Entry *entry = &liveness->entries[i];
        if (compiler->instructions.items[i].opcode == SN_OPCODE_CATCH) {
            note_drops(liveness, entry, liveness->droppable, entry->live);
        }
    }
}

static void prepare(Liveness *liveness) {
    const SnCompiler *compiler = liveness->compiler;
    liveness->entries = allocate(liveness, compiler->instructions.count + 1, sizeof(Entry));
    liveness->droppable = new_set(liveness);
    liveness->live = new_set(liveness);
    liveness->following = new_set(liveness);
    liveness->held = new_set(liveness);
    for (size_t i = 0; i < compiler->labels.count && compiler->status == SN_OK; i++) {
        entry_at(liveness, (SnLabel)i)->live = new_set(liveness);
    }
    for (int32_t i = 0; i < compiler->code.register_count && compiler->status == SN_OK; i++) {
        put(liveness, liveness->droppable, i,
            sn_compiler_is_temporary(compiler, i) ||
                (!compiler->keeps_variables && compiler->names.items[i]->holds_arrays));
    }
}

static SnChain *list_drops(const Liveness *liveness, const Word *drops) {
    int32_t count = 0;
    for (size_t i = 0; i < liveness->words; i++) {
        count += __builtin_popcountll(drops[i]);
    }
    SnChain *chain = sn_compiler_chain(liveness->compiler, count);
    for (int32_t index = liveness->first; chain && count > 0; index++) {
        if (has(liveness, drops, index)) {
            chain->operands[--count] = (SnOperand){index, .dies = true};
        }
    }
    return chain;
}

static void insert_drops(Liveness *liveness) {
    SnCompiler *compiler = liveness->compiler;
    SnInstruction *instructions = compiler->instructions.items;
    SnPlace *places = compiler->places.items;
    size_t count = compiler->instructions.count;
    memset(&compiler->instructions, 0, sizeof compiler->instructions);
    memset(&compiler->places, 0, sizeof compiler->places);
    for (size_t i = 0; i < count; i++) {
        Entry *entry = &liveness->entries[i];
        compiler->handler = places[i].handler;
        compiler->subject = places[i].subject;
        entry->new_index = (int32_t)compiler->instructions.count;
        if (entry->drops && instructions[i].opcode != SN_OPCODE_RETURN) {
            SnChain *chain = list_drops(liveness, entry->drops);
            sn_emit(compiler, places[i].node, (SnInstruction){SN_OPCODE_DROP, .chain = chain});
        }
        sn_emit(compiler, places[i].node, instructions[i]);
    }
    free(instructions);
    free(places);
}

static void resolve_labels(const Liveness *liveness) {
    const SnCompiler *compiler = liveness->compiler;
    for (size_t i = 0; i < compiler->instructions.count && compiler->status == SN_OK; i++) {
        SnInstruction *instruction = &compiler->instructions.items[i];
        SnPlace *place = &compiler->places.items[i];
        if (jumps(instruction)) {
            instruction->jump = entry_at(liveness, instruction->jump)->new_index - (int32_t)i;
        }
        if (place->handler != SN_NO_HANDLER) {
            place->handler = entry_at(liveness, place->handler)->new_index;
        }
    }
}

void sn_compiler_finish_instructions(SnCompiler *compiler) {
    bool is_huge =
        (double)compiler->names.count * (double)compiler->instructions.count > MOST_PAIRS;
    int32_t first = is_huge ? (int32_t)compiler->names.count : 0;
    Liveness liveness = {compiler, .first = first,
                         .words = (size_t)(compiler->code.register_count - first) / WORD_BITS + 1};
    prepare(&liveness);
    if (compiler->status == SN_OK) {
        while (sweep(&liveness, false)) {
        }
        sweep(&liveness, true);
        note_entry_drops(&liveness);
        insert_drops(&liveness);
        resolve_labels(&liveness);
    }
    sn_arena_free(&liveness.arena);
}
