#include "jit/statements/tracer.h"

#include "jit/instruction.h"
#include "value/direct.h"
#include "vm/quick.h"

/* The most that one instruction and the ending after it can add. */
enum {
    PIECES_OF_A_STEP = 5,
    REGISTERS_OF_A_STEP = SN_AXES + 2
};

enum {
    SLICE_PASSES = 2 /* subscripts cost the VM as much again as the copy */
};

/* Registers. */

static uint64_t bit_of(const SnTracer *tracer, int32_t index) {
    uint32_t number = (uint32_t)(index - tracer->first_temporary);
    return number < SN_MOST_TEMPORARIES ? UINT64_C(1) << number : 0;
}

static void spend(SnTracer *tracer, int32_t index) {
    if (tracer->frame->registers[index].kind >= SN_VALUE_ARRAY) {
        tracer->statement->spent[tracer->spent_count++] = index;
    }
}

/* The value at a source, or NULL. `*reading` notes it. */
static SnValue *read_source(SnTracer *tracer, SnSource source, SnReading **reading) {
    SnValue *value = sn_source_find(tracer->frame, source);
    *reading = &tracer->statement->readings[tracer->reading_count++];
    if (value) {
        sn_reading_make(*reading, source, sn_fetch(value));
    }
    return value;
}

/* An operand, which may be in `room`. NULL for an array that has no window. */
static const SnTraced *take(SnTracer *tracer, SnOperand operand, SnTraced *room) {
    uint64_t bit = bit_of(tracer, operand.index);
    if (tracer->live & bit) {
        tracer->live &= operand.dies ? ~bit : UINT64_MAX;
        return &tracer->temporaries[operand.index - tracer->first_temporary];
    }
    room->form = SN_TRACED_VALUE;
    room->value = *read_source(tracer, (SnSource){.index = operand.index}, &room->reading);
    if (operand.dies) {
        spend(tracer, operand.index);
    }
    return sn_traced_open(room) ? room : NULL;
}

static const SnTraced *take_b(SnTracer *tracer, const SnInstruction *at, SnTraced *room) {
    return take(tracer, (SnOperand){at->b, .dies = at->dies & SN_B_DIES}, room);
}

typedef struct Operands {
    const SnTraced *items[SN_AXES];
    SnTraced room[SN_AXES];
} Operands;

static bool take_chain(SnTracer *tracer, const SnChain *chain, Operands *operands) {
    bool are_known = chain->operand_count <= SN_AXES;
    for (int32_t i = 0; are_known && i < chain->operand_count; i++) {
        operands->items[i] = take(tracer, chain->operands[i], &operands->room[i]);
        are_known = operands->items[i] != NULL;
    }
    return are_known;
}

/* Instructions that give a value. */

static bool trace_binary(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    SnTraced room[2];
    const SnTraced *x = take_b(tracer, at, &room[0]);
    const SnTraced *y = take(tracer, (SnOperand){at->c, .dies = at->dies & SN_C_DIES}, &room[1]);
    if (!x || !y) {
        return false;
    }
    SnOp op = sn_element_wise_operation((SnTokenKind)at->d, x->form == SN_TRACED_VALUE,
                                        y->form == SN_TRACED_VALUE);
    return sn_trace_operation(tracer, op, x, y, result);
}

static bool trace_unary(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    SnTraced room;
    const SnTraced *x = take_b(tracer, at, &room);
    if (!x || at->d == SN_TOKEN_PLUS) {
        return false;
    }
    if (at->d == SN_TOKEN_MINUS || at->d == SN_TOKEN_NOT) {
        SnOp op = at->d == SN_TOKEN_MINUS ? SN_OP_UMINUS : SN_OP_NOT;
        return sn_trace_operation(tracer, op, x, x, result);
    }
    *result = *x;
    tracer->passes += result->form == SN_TRACED_WINDOW;
    return result->form == SN_TRACED_WINDOW ? sn_window_transpose(&result->window)
                                            : sn_traced_is_scalar(result);
}

static bool trace_range(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    Operands bounds;
    int32_t count = at->chain->operand_count;
    SnValue numbers[SN_AXES] = {0};
    if (!take_chain(tracer, at->chain, &bounds)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        numbers[i] = sn_traced_is_scalar(bounds.items[i]) ? bounds.items[i]->value : SN_NO_VALUE;
    }
    tracer->passes++;
    result->form = SN_TRACED_WINDOW;
    return sn_window_of_range(numbers[0], count == 3 ? numbers[1] : sn_value_double(1),
                              numbers[count - 1], &result->window);
}

static bool trace_call(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    SnReading *reading = NULL;
    SnValue constant = *read_source(tracer, (SnSource){.index = at->b}, &reading);
    int32_t count = at->chain->operand_count;
    if (at->opcode == SN_OPCODE_CALL_0) {
        sn_traced_set(result, constant);
        return sn_traced_is_scalar(result);
    }
    Operands arguments;
    SnOp op = tracer->frame->routine->links[at->b]->math.op;
    return op != SN_OP_NONE && sn_ops[op].arity == count &&
           take_chain(tracer, at->chain, &arguments) &&
           sn_trace_operation(tracer, op, arguments.items[0], arguments.items[count - 1], result);
}

static bool trace_slice(SnTracer *tracer, const SnChain *chain, SnValue array, SnWindow *window) {
    Operands subscripts;
    return take_chain(tracer, chain, &subscripts) &&
           sn_window_of_slice(array, subscripts.items, chain->operand_count, window);
}

static bool trace_read(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    SnReading *reading = NULL;
    const SnValue *base = read_source(tracer, (SnSource){at->chain, .index = at->b}, &reading);
    if (!base) {
        return false;
    }
    if (at->dies & SN_B_DIES) {
        spend(tracer, at->b);
    }
    if (at->chain->operand_count == 0) {
        result->form = SN_TRACED_VALUE;
        result->reading = reading;
        result->value = *base;
        return sn_traced_is_scalar(result) ||
               (base->kind == SN_VALUE_ARRAY && sn_traced_open(result));
    }
    SnWindow window;
    if (!trace_slice(tracer, at->chain, *base, &window)) {
        return false;
    }
    if (sn_window_count(&window) == 1) {
        tracer->may_repeat = false; /* no reading tells whether the element has changed */
        sn_traced_set(result, SN_NO_VALUE);
        return load_element(&result->value, base->as.array, window.at.start);
    }
    tracer->passes += SLICE_PASSES;
    result->form = SN_TRACED_WINDOW;
    result->reading = reading;
    result->window = window;
    return true;
}

static bool trace_end(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    SnReading *reading = NULL;
    const SnValue *base = read_source(tracer, (SnSource){at->chain, .index = at->b}, &reading);
    if (!base || base->kind != SN_VALUE_ARRAY || at->chain->operand_count == 0 ||
        at->chain->operand_count > SN_AXES) {
        return false;
    }
    /* A comma list beside `end` would change its meaning. */
    for (int32_t i = 0; at->opcode == SN_OPCODE_END && i < at->chain->operand_count; i++) {
        int32_t index = at->chain->operands[i].index;
        if (!(tracer->live & bit_of(tracer, index)) &&
            read_source(tracer, (SnSource){.index = index}, &reading)->kind == SN_VALUE_OBJECT) {
            return false;
        }
    }
    sn_traced_set(result, sn_value_double((double)sn_value_end(*base, at->c, at->d)));
    return true;
}

static bool trace_value(SnTracer *tracer, const SnInstruction *at, SnTraced *result) {
    switch (at->opcode) {
    case SN_OPCODE_RANGE:
        return trace_range(tracer, at, result);
    case SN_OPCODE_END:
    case SN_OPCODE_LAST:
        return trace_end(tracer, at, result);
    case SN_OPCODE_CALL_0:
    case SN_OPCODE_CALL_1:
    case SN_OPCODE_CALL_2:
        return sn_variable_exists(tracer->frame->registers[at->b]) ? trace_read(tracer, at, result)
                                                                   : trace_call(tracer, at, result);
    case SN_OPCODE_INDEX:
    case SN_OPCODE_INDEX_1:
    case SN_OPCODE_INDEX_2:
        return trace_read(tracer, at, result);
    default:
        return sn_is_binary(at) ? trace_binary(tracer, at, result)
                                : sn_is_unary(at) && trace_unary(tracer, at, result);
    }
}

/* Endings. */

static void end_at(SnTracer *tracer, const SnInstruction *at, const SnTraced *value) {
    SnEnding *ending = &tracer->statement->ending;
    ending->last = at;
    ending->target = NULL;
    ending->value = *value;
    ending->piece_count = tracer->statement->expression.pattern.count;
    ending->reading_count = tracer->reading_count;
    ending->spent_count = tracer->spent_count;
    ending->may_repeat = tracer->may_repeat;
    ending->passes = tracer->passes;
}

/* A range is left to the VM, which remembers that it is one. */
static bool is_new_array(const SnTraced *value) {
    return value->form != SN_TRACED_VALUE && !sn_traced_is_range(value);
}

/* Any other assignment changes the class of its target, or may fail. */
static bool takes_on_type(SnType value, SnType target) {
    bool is_number = sn_type_is_float(target) || sn_type_is_integer(target);
    return value == target || (is_number && (value == SN_F64 || value == SN_BOOL));
}

static void end_with_write(SnTracer *tracer, const SnInstruction *at) {
    SnReading *reading = NULL;
    SnValue *target = read_source(tracer, (SnSource){at->chain, at->a, true}, &reading);
    SnTraced room;
    SnWindow window;
    if (!target || at->chain->operand_count == 0 ||
        !trace_slice(tracer, at->chain, *target, &window) || sn_window_count(&window) == 1) {
        return;
    }
    const SnTraced *value = take_b(tracer, at, &room);
    if (!value || tracer->live || !sn_traced_is_numeric(value) ||
        !takes_on_type(sn_traced_type(value), window.type) ||
        !(sn_traced_is_scalar(value) || sn_window_conform(&window, value->window.extents))) {
        return;
    }
    tracer->passes += SLICE_PASSES;
    end_at(tracer, at, value);
    tracer->statement->ending.target = reading;
    tracer->statement->ending.window = window;
}

static void end_with_variable(SnTracer *tracer, const SnInstruction *at) {
    SnTraced value;
    if (trace_value(tracer, at, &value) && is_new_array(&value) && !tracer->live) {
        end_at(tracer, at, &value);
    }
}

/* A temporary is a possible ending while no other one is waiting. */
static bool set_temporary(SnTracer *tracer, const SnInstruction *at) {
    uint64_t bit = bit_of(tracer, at->a);
    SnTraced *traced = bit ? &tracer->temporaries[at->a - tracer->first_temporary] : NULL;
    if (!traced || !trace_value(tracer, at, traced)) {
        return false;
    }
    spend(tracer, at->a);
    tracer->live |= bit;
    if (tracer->live == bit && is_new_array(traced)) {
        end_at(tracer, at, traced);
    }
    return true;
}

static bool trace_instruction(SnTracer *tracer, const SnInstruction *at) {
    if (tracer->statement->expression.pattern.count + PIECES_OF_A_STEP > SN_MOST_PIECES ||
        SN_MAX(tracer->spent_count, tracer->reading_count) + REGISTERS_OF_A_STEP >
            SN_MOST_READINGS) {
        return false;
    }
    if (sn_is_write(at)) {
        end_with_write(tracer, at);
        return false;
    }
    if (at->a >= tracer->first_temporary) {
        return set_temporary(tracer, at);
    }
    end_with_variable(tracer, at);
    return false;
}

bool sn_statement_trace(SnFrame *frame, const SnInstruction *first, SnStatement *statement) {
    SnTraced temporaries[SN_MOST_TEMPORARIES];
    SnTracer tracer = {.frame = frame,
                       .statement = statement,
                       .first_temporary = frame->routine->code->name_count,
                       .may_repeat = true,
                       .temporaries = temporaries};
    statement->ending.last = NULL;
    statement->expression.pattern.count = 0;
    for (const SnInstruction *at = first; trace_instruction(&tracer, at);) {
        at++;
    }
    SnEnding *ending = &statement->ending;
    if (!ending->last) {
        return false;
    }
    statement->expression.pattern.count = ending->piece_count;
    statement->root = sn_trace_piece(&tracer, &ending->value);
    ending->window = ending->target ? ending->window : ending->value.window;
    return sn_is_direct_count(frame->cx, sn_window_count(&ending->window));
}

bool sn_statement_renew(const SnFrame *frame, SnStatement *statement) {
    bool fits = statement->ending.may_repeat;
    for (int i = 0; fits && i < statement->ending.reading_count; i++) {
        fits = sn_reading_renew(frame, &statement->readings[i], &statement->expression);
    }
    return fits;
}
