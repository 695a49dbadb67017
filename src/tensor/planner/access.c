/* How a kernel reaches the outside: its arguments, its loads and its stores. */
#include "tensor/planner/lowering.h"

/* Larger integers are arguments, so that one kernel serves all sizes and offsets. */
enum {
    LARGEST_LITERAL = SN_INTERLEAVED
};

SnRef sn_lower_argument(SnLowering *l, SnType type, SnArgument argument) {
    int number = 0;
    uint16_t *count = &l->step->header.parameter_count;
    for (const SnArgument *known = l->arguments; number < *count; number++, known++) {
        if (known->source == argument.source && known->term == argument.term &&
            known->size == argument.size && known->value == argument.value) {
            break;
        }
    }
    if (number == SN_MAX_PARAMETERS) {
        l->impossible = true;
        return sn_ir_integer(l->b, type, 0);
    }
    l->arguments[number] = argument;
    *count += number == *count;
    return sn_ir_parameter(l->b, type, number);
}

SnRef sn_lower_integer(SnLowering *l, int64_t value) {
    l->largest_index = SN_MAX(l->largest_index, llabs(value));
    if (llabs(value) <= LARGEST_LITERAL) {
        return sn_ir_integer(l->b, SN_INDEX, value);
    }
    return sn_lower_argument(l, SN_INDEX,
                             (SnArgument){.source = SN_ARGUMENT_NUMBER, .value = value});
}

int sn_lower_buffer(SnLowering *l, int slot, bool writes) {
    uint16_t *count = &l->step->header.buffer_count;
    for (int number = 0; number < *count; number++) {
        if (l->bindings[number].slot == slot) {
            return number;
        }
    }
    int most = l->planner->plan->device->limits.buffers;
    if (*count == (most ? most : SN_MAX_BUFFERS)) {
        l->impossible = true;
        return 0;
    }
    l->bindings[*count] =
        (SnBinding){.slot = slot, .writes = writes, .pointwise = slot >= 0 && !l->is_sweep};
    return (*count)++;
}

SnRef sn_lower_term_argument(SnLowering *l, const SnItem *item, SnType type, size_t offset) {
    size_t size = sn_type_size(type);
    bool varies =
        offset < sizeof(SnArguments) && (item->key.varying_words >> offset / sizeof(uint64_t) & 1);
    if (!varies) {
        return sn_lower_argument(l, type,
                                 (SnArgument){SN_ARGUMENT_TERM, item->slot, size, (int64_t)offset});
    }
    size_t row = (size_t)l->planner->segment->columns * sizeof(SnArguments) / size;
    size_t within_row = ((size_t)item->key.column * sizeof(SnArguments) + offset) / size;
    SnRef start =
        sn_ir_binary(l->b, SN_OP_MUL, l->trip, sn_ir_integer(l->b, SN_INDEX, (int64_t)row));
    SnRef address =
        sn_ir_binary(l->b, SN_OP_ADD, start, sn_ir_integer(l->b, SN_INDEX, (int64_t)within_row));
    return sn_ir_load(l->b, type, sn_lower_buffer(l, SN_SLOT_ROWS, false), address, 0);
}

void sn_lower_guard(SnLowering *l, SnRef holds, const SnIndex *index) {
    l->planner->plan->guarded = true;
    /* A tile's halo holds stale values, which could raise a false alarm. */
    l->impossible = l->impossible || l->is_sweep;
    sn_ir_store(l->b, sn_lower_buffer(l, SN_SLOT_FLAG, true), sn_ir_integer(l->b, SN_INDEX, 0),
                sn_lower_both(l, holds, index->inside), sn_ir_integer(l->b, SN_I32, 1));
}

typedef struct Element {
    int buffer;
    SnRef addresses[2]; /* of the real part and of the imaginary one */
    SnRef predicate;
} Element;

static bool usually_holds(const SnLowering *l, SnRef condition) {
    SnInstr instr = sn_ir_instr(l->b, condition);
    if (instr.kind == SN_IR_APPLY && instr.code == SN_OP_BIT_AND) {
        return usually_holds(l, instr.args[0]) && usually_holds(l, instr.args[1]);
    }
    return instr.kind == SN_IR_WITHIN && instr.code == SN_USUALLY_TRUE;
}

/* A mask takes a CPU many instructions, so all the loads of a patch share the patch's own. */
static SnRef safe_to_reach(SnLowering *l, const SnItem *item, const SnIndex *index) {
    SnRef within = sn_form_within(l, &index->offset, item->shape->count, SN_USUALLY_TRUE);
    bool has_lanes = false;
    for (int i = 0; i < index->offset.count; i++) {
        has_lanes = has_lanes || index->offset.terms[i].atom->is_lane;
    }
    bool shares_mask = within && has_lanes && index->inside &&
                       l->planner->target == SN_TARGET_CPU && usually_holds(l, index->inside);
    return shares_mask ? index->inside : within;
}

static Element locate(SnLowering *l, const SnItem *item, const SnIndex *index, bool writes) {
    SnType type = (SnType)item->key.type;
    Element element = {.buffer = sn_lower_buffer(l, item->slot, writes)};
    SnBinding *binding = &l->bindings[element.buffer];
    binding->element_size = sn_type_size(type);
    binding->bytes = binding->element_size * (size_t)item->shape->count;
    binding->pointwise = binding->pointwise && item->shape->count == l->group->shape->count &&
                         l->point.index && sn_form_equal(&index->offset, &l->point.index->offset);
    element.predicate = safe_to_reach(l, item, index);
    for (int i = 0; i < index->offset.count; i++) {
        SnFormTerm term = index->offset.terms[i];
        element.predicate = sn_lower_both(l, element.predicate, term.atom->valid);
        l->step->transposes |= term.atom->is_lane && llabs(term.factor) > SN_INTERLEAVED;
    }
    int parts = sn_type_is_complex(type) ? 2 : 1;
    for (int part = 0; part < parts; part++) {
        SnForm address = {.constant = part};
        sn_form_add(l, &address, &index->offset, parts);
        element.addresses[part] = sn_form_value(l, &address);
    }
    l->step->work += SN_MEMORY_COST * parts * l->repeats;
    return element;
}

/* Finds how far a sweep's state is read from the point, if that is a fixed, short distance. */
static bool find_shift(SnLowering *l, const SnShape *shape, const SnIndex *index, int16_t *shift) {
    const SnShape *box = l->group->shape;
    if (sn_shape_equal(shape, box) && sn_form_equal(&index->offset, &l->point.index->offset)) {
        return true;
    }
    for (int dim = 0, axis = 0; dim < box->rank; dim++) {
        int64_t extent = box->extents[dim];
        if (extent == 1) {
            continue;
        }
        SnForm coordinate = sn_index_coordinate(l, index, shape, dim);
        const SnAtom *atom = coordinate.terms[0].atom;
        if (coordinate.count != 1 || coordinate.terms[0].factor != 1 || !atom->is_coordinate ||
            atom->axis != axis) {
            return false;
        }
        int64_t distance = ((atom->shift + coordinate.constant) % extent + extent) % extent;
        distance -= distance > extent / 2 ? extent : 0;
        if (llabs(distance) > SN_STENCIL_REACH) {
            return false;
        }
        shift[axis++] = (int16_t)distance;
    }
    return true;
}

static SnNumber load_from_arguments(SnLowering *l, const SnItem *item, int64_t offset) {
    SnType type = (SnType)item->key.type;
    SnType part = sn_type_real(type);
    size_t at = (size_t)offset * sn_type_size(type);
    SnNumber number = {sn_lower_term_argument(l, item, part, at), 0};
    if (part != type) {
        number.im = sn_lower_term_argument(l, item, part, at + sn_type_size(part));
    }
    return number;
}

/* A sweep works on copies of states that are borrowed. */
static bool has_margins(const SnLowering *l, const SnItem *item) {
    size_t bytes = (size_t)item->shape->count * sn_type_size((SnType)item->key.type);
    return l->planner->target == SN_TARGET_CPU && bytes >= SN_MARGINED_BYTES &&
           (!item->key.may_be_borrowed || (l->is_sweep && sn_item_is_state(item)));
}

SnNumber sn_lower_load(SnLowering *l, const SnItem *item, const SnIndex *index) {
    int64_t offset = index->offset.constant;
    if (sn_item_is(item, SN_NODE_FILL)) {
        return load_from_arguments(l, item, 0);
    }
    if (item->key.is_table && index->offset.count == 0 && offset >= 0 &&
        offset < item->shape->count) {
        return load_from_arguments(l, item, offset);
    }
    Element element = locate(l, item, index, false);
    SnInstr load = {.kind = SN_IR_LOAD,
                    .type = (uint8_t)sn_type_real((SnType)item->key.type),
                    .code = (uint16_t)element.buffer,
                    .args = {element.addresses[0], element.predicate}};
    load.margin = has_margins(l, item) ? SN_MARGIN_BYTES : 0;
    if (l->is_sweep && sn_item_is_state(item) && !find_shift(l, item->shape, index, load.shift)) {
        l->impossible = true;
    }
    SnNumber number = {sn_ir_add(l->b, load), 0};
    if (element.addresses[1]) {
        load.args[0] = element.addresses[1];
        number.im = sn_ir_add(l->b, load);
    }
    return number;
}

void sn_lower_store(SnLowering *l, const SnItem *item, const SnIndex *index, SnNumber value) {
    Element element = locate(l, item, index, true);
    SnRef predicate = sn_lower_both(l, element.predicate, index->inside);
    sn_ir_store(l->b, element.buffer, element.addresses[0], predicate, value.re);
    if (element.addresses[1]) {
        sn_ir_store(l->b, element.buffer, element.addresses[1], predicate, value.im);
    }
}
