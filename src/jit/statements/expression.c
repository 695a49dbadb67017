#include "jit/statements/expression.h"

#include <stdlib.h>
#include <string.h>

enum {
    NARROW_VECTOR = 8,
    LONG_LINE = 64
};

bool sn_expression_is_guarded(const SnExpression *expression) {
    bool is_guarded = false;
    for (int i = 0; i < expression->pattern.count; i++) {
        is_guarded |= expression->pattern.pieces[i].is_guarded;
    }
    return is_guarded;
}

typedef struct Reach {
    int64_t low;
    int64_t high;
} Reach;

static Reach reach_of(const SnAddressing *at, const int64_t *extents) {
    Reach reach = {at->start, at->start};
    for (int axis = 0; axis < SN_AXES; axis++) {
        int64_t distance = at->strides[axis] * (extents[axis] - 1);
        reach.low += SN_MIN(distance, 0);
        reach.high += SN_MAX(distance, 0);
    }
    return reach;
}

bool sn_expression_overlaps(const SnExpression *expression, const SnWindow *window) {
    for (int i = 0; i < expression->pattern.count; i++) {
        const SnAddressing *at = &expression->addressing[i];
        if (expression->pattern.pieces[i].kind != SN_PIECE_LOAD ||
            expression->buffers[i] != window->elements ||
            memcmp(at, &window->at, sizeof *at) == 0) {
            continue;
        }
        Reach read = reach_of(at, window->extents);
        Reach written = reach_of(&window->at, window->extents);
        if (read.low <= written.high && written.low <= read.high) {
            return true;
        }
    }
    return false;
}

/* Whether, in every window, going along `axis` just goes on from the end of `earlier`. */
static bool continues(const SnExpression *expression, int earlier, int axis) {
    for (int i = 0; i < expression->pattern.count; i++) {
        const int64_t *strides = expression->addressing[i].strides;
        if (sn_piece_has_window(&expression->pattern.pieces[i]) &&
            strides[axis] != strides[earlier] * expression->extents[earlier]) {
            return false;
        }
    }
    return true;
}

static void move_axis(SnExpression *expression, int to, int from) {
    for (int i = 0; to != from && i < expression->pattern.count; i++) {
        if (sn_piece_has_window(&expression->pattern.pieces[i])) {
            expression->addressing[i].strides[to] = expression->addressing[i].strides[from];
        }
    }
}

static int merge_axes(SnExpression *expression, const int64_t *extents) {
    int rank = 0;
    for (int axis = 0; axis < SN_AXES; axis++) {
        expression->extents[axis] = 1;
        if (extents[axis] == 1) {
            continue;
        }
        if (rank > 0 && continues(expression, rank - 1, axis)) {
            expression->extents[rank - 1] *= extents[axis];
        } else {
            move_axis(expression, rank, axis);
            expression->extents[rank++] = extents[axis];
        }
    }
    return rank;
}

/* There are few widths, so that a statement whose sizes change needs few kernels. */
static uint8_t widest_for(int64_t lanes) {
    if (lanes <= NARROW_VECTOR) {
        return NARROW_VECTOR;
    }
    return lanes < LONG_LINE ? 2 * NARROW_VECTOR : 0;
}

bool sn_expression_finish(SnExpression *expression, uint8_t root, const SnWindow *destination) {
    SnPattern *pattern = &expression->pattern;
    uint8_t store = sn_expression_add_window(expression, SN_PIECE_STORE, destination);
    pattern->pieces[store].operands[0] = root;
    pattern->rank = (uint8_t)merge_axes(expression, destination->extents);
    pattern->widest = widest_for(expression->extents[0]);
    for (int i = 0; i < pattern->count; i++) {
        if (sn_piece_has_window(&pattern->pieces[i])) {
            int64_t stride = expression->addressing[i].strides[0];
            pattern->pieces[i].constant = (int8_t)(llabs(stride) <= 1 ? stride : SN_ANY_STRIDE);
        }
    }
    return expression->extents[0] >= NARROW_VECTOR / 2 || sn_window_count(destination) < LONG_LINE;
}

bool sn_expression_run(SnExpression *expression, SnDevice *cpu, SnCode *code, void *destination) {
    int32_t flag = 0;
    expression->buffers[expression->pattern.count - 1] = destination;
    expression->buffers[expression->pattern.count] = &flag;
    const int64_t *extents = expression->extents;
    SnLaunch launch = {.extents = {extents[0], extents[1], extents[2]},
                       .buffers = expression->buffers,
                       .parameters = (const uint64_t *)expression->addressing,
                       .must_finish = true};
    cpu->cx->counters.kernel_launches++;
    return cpu->compiler->launch(cpu, code, &launch) == SN_OK && !flag;
}
