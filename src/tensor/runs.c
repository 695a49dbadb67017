#include "tensor/runs.h"

#include "tensor/facts.h"

#include <math.h>

enum {
    DEEPEST = 8
};

/* A sum of DEEPEST such numbers is still exact. */
static bool is_modest_whole(double number) {
    return number == floor(number) && fabs(number) < 0x1p48;
}

/* A scalar that shares its memory may just have been overwritten by a kernel's result. */
static bool read_scalar(const SnArray *node, double *number) {
    return sn_node_known_number(node, number) && node->head.buffer->refs == 1;
}

static bool append(SnRuns *runs, SnSpan span) {
    if (span.count <= 0) {
        return true;
    }
    span.step = span.count == 1 ? 1 : span.step;
    SnSpan *last = runs->count > 0 ? &runs->items[runs->count - 1] : NULL;
    if (last && last->step == span.step && last->start + last->count * last->step == span.start) {
        last->count += span.count;
        return true;
    }
    if (runs->count == SN_INDEX_RUNS) {
        return false;
    }
    runs->items[runs->count++] = span;
    return true;
}

/* Appends elements `begin` up to `end` of `source`. */
static bool append_part(SnRuns *runs, const SnRuns *source, int64_t begin, int64_t end) {
    bool fits = true;
    int64_t place = 0;
    for (int i = 0; i < source->count; place += source->items[i++].count) {
        SnSpan run = source->items[i];
        int64_t from = SN_MAX(begin - place, 0);
        int64_t to = SN_MIN(end - place, run.count);
        fits = fits && append(runs, (SnSpan){run.start + from * run.step, run.step, to - from});
    }
    return fits;
}

/* How many of the elements of a run with step 1 are below `offset`. */
static int64_t count_below(SnSpan run, int64_t offset) {
    return SN_MIN(SN_MAX(offset - run.start, 0), run.count);
}

static bool append_wrapped(SnRuns *runs, SnSpan run, int64_t modulus) {
    run.start = ((run.start + 1) % modulus + modulus) % modulus - 1;
    int64_t before = count_below(run, modulus - 1);
    return run.count - before <= modulus && append(runs, (SnSpan){run.start, 1, before}) &&
           append(runs, (SnSpan){-1, 1, run.count - before});
}

static bool append_clamped(SnRuns *runs, SnSpan run, SnOp op, int64_t limit) {
    if (op == SN_OP_MIN) {
        int64_t kept = count_below(run, limit + 1);
        return append(runs, (SnSpan){run.start, 1, kept}) &&
               append(runs, (SnSpan){limit, 0, run.count - kept});
    }
    int64_t raised = count_below(run, limit);
    return append(runs, (SnSpan){limit, 0, raised}) &&
           append(runs, (SnSpan){run.start + raised, 1, run.count - raised});
}

static bool append_applied(SnRuns *runs, SnSpan run, SnOp op, int64_t number) {
    if (op == SN_OP_PLUS || op == SN_OP_MINUS) {
        run.start += op == SN_OP_PLUS ? number : -number;
        return append(runs, run);
    }
    if (op == SN_OP_MOD) {
        return run.step == 1 && number > 0 && append_wrapped(runs, run, number);
    }
    return run.step == 1 && append_clamped(runs, run, op, number - 1);
}

static bool derive(const SnArray *node, int depth, SnRuns *runs);

static bool derive_applied(const SnArray *node, int depth, SnRuns *runs) {
    SnOp op = (SnOp)node->formula.code;
    bool commutes = op == SN_OP_PLUS || op == SN_OP_MIN || op == SN_OP_MAX;
    if (!commutes && op != SN_OP_MINUS && op != SN_OP_MOD) {
        return false;
    }
    int scalar = commutes && sn_node_is_scalar(node->operands[0]) ? 0 : 1;
    double number = 0;
    SnRuns source;
    bool fits = read_scalar(node->operands[scalar], &number) && is_modest_whole(number) &&
                derive(node->operands[1 - scalar], depth, &source);
    for (int i = 0; fits && i < source.count; i++) {
        fits = append_applied(runs, source.items[i], op, (int64_t)number);
    }
    return fits;
}

/* The map along a vector, if it goes forward one by one. */
static const SnDimensionMap *forward_map(const SnArray *node, const SnArray *vector) {
    const SnShape *shape = &vector->head.shape;
    int dim = sn_shape_leading_dim(shape);
    bool suits = shape->extents[dim] == shape->count && dim < node->map_count &&
                 node->maps[dim].step == 1 && node->maps[dim].axis == dim &&
                 sn_extent(&node->head.shape, dim) == sn_array_count(node);
    return suits ? &node->maps[dim] : NULL;
}

static bool derive_view(const SnArray *node, int depth, SnRuns *runs) {
    const SnDimensionMap *map = forward_map(node, node->operands[0]);
    int64_t length = sn_array_count(node->operands[0]);
    SnRuns source;
    if (!map || sn_array_count(node) > length || !derive(node->operands[0], depth, &source)) {
        return false;
    }
    int64_t end = map->start + sn_array_count(node);
    return append_part(runs, &source, map->start, end) &&
           append_part(runs, &source, 0, end - length);
}

static bool derive_patch(const SnArray *node, int depth, SnRuns *runs) {
    const SnDimensionMap *map = forward_map(node, node);
    int64_t count = sn_array_count(node->operands[1]);
    SnRuns base;
    SnRuns patch;
    return map && derive(node->operands[1], depth, &patch) &&
           derive(node->operands[0], depth, &base) && append_part(runs, &base, 0, map->start) &&
           append_part(runs, &patch, 0, count) &&
           append_part(runs, &base, map->start + count, sn_array_count(node));
}

static bool append_numbers(SnRuns *runs, double first, double step, int64_t count) {
    return is_modest_whole(first) && is_modest_whole(step * (double)count) &&
           append(runs, (SnSpan){(int64_t)first - 1, (int64_t)step, count});
}

static bool derive(const SnArray *node, int depth, SnRuns *runs) {
    const double *numbers = node->arguments.numbers;
    double number = 0;
    runs->count = 0;
    if (node->runs) {
        *runs = *node->runs;
        return true;
    }
    if (node->head.type != SN_F64 || depth-- == 0) {
        return false;
    }
    if (sn_node_is_range(node)) {
        return append_numbers(runs, numbers[0], numbers[1], sn_array_count(node));
    }
    switch ((SnFormulaKind)node->formula.kind) {
    case SN_NODE_STORED:
        return read_scalar(node, &number) && append_numbers(runs, number, 0, 1);
    case SN_NODE_FILL:
        return append_numbers(runs, numbers[0], 0, sn_array_count(node));
    case SN_NODE_RESHAPE:
        return derive(node->operands[0], depth, runs);
    case SN_NODE_APPLY:
        return derive_applied(node, depth, runs);
    case SN_NODE_VIEW:
        return derive_view(node, depth, runs);
    case SN_NODE_PATCH:
        return derive_patch(node, depth, runs);
    default:
        return false;
    }
}

bool sn_runs_derive(const SnArray *positions, SnRuns *runs) {
    return derive(positions, DEEPEST, runs);
}

static double number_at(SnType type, const void *elements, int64_t at) {
    if (type == SN_F64) {
        return ((const double *)elements)[at];
    }
    return type == SN_I32 ? (double)((const int32_t *)elements)[at]
                          : (double)((const uint32_t *)elements)[at];
}

bool sn_runs_read(const SnArray *positions, SnRuns *runs) {
    SnType type = positions->head.type;
    const void *elements = sn_array_peek(positions);
    int64_t count = sn_array_count(positions);
    bool fits = elements && (type == SN_F64 || type == SN_I32 || type == SN_U32);
    runs->count = 0;
    for (int64_t at = 0, end = 1; fits && at < count; at = end++) {
        double first = number_at(type, elements, at);
        double step = end < count && number_at(type, elements, end) == first - 1 ? -1 : 1;
        while (end < count && number_at(type, elements, end) == first + step * (double)(end - at)) {
            end++;
        }
        fits = append_numbers(runs, first, step, end - at);
    }
    return fits;
}

void sn_runs_note(SnArray *positions, const SnRuns *runs) {
    const SnBuffer *buffer = positions->head.buffer;
    bool moves = false; /* what is only filled with numbers is seldom an index */
    for (int i = 0; i < runs->count; i++) {
        moves = moves || (runs->items[i].step != 0 && runs->items[i].count > 1);
    }
    if (!moves || positions->runs || !buffer || buffer->borrowed ||
        sn_array_count(positions) < SN_LAZY_ELEMENTS) {
        return;
    }
    positions->runs = malloc(sizeof *runs);
    if (positions->runs) {
        *positions->runs = *runs;
        positions->head.has_facts = true;
    }
}
