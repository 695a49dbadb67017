/* An element-wise expression over regular parts of real arrays, and the kernel that computes it.
 * Sizes, offsets and scalars are arguments, so one kernel serves all that have its pattern. */
#ifndef SN_JIT_STATEMENTS_EXPRESSION_H
#define SN_JIT_STATEMENTS_EXPRESSION_H

#include "device/device.h"

enum {
    SN_MOST_PIECES = 63
};

/* Element (i, j, k) is at offset start + i * strides[0] + j * strides[1] + k * strides[2]. A stride
 * is 0 where the extent is 1, which is all that implicit expansion needs. */
typedef struct SnAddressing {
    int64_t start;
    int64_t strides[SN_AXES];
} SnAddressing;

typedef struct SnWindow {
    const void *elements; /* NULL for a range, whose values are the offsets themselves */
    SnType type;
    int64_t extents[SN_AXES];
    SnAddressing at;
} SnWindow;

static inline int64_t sn_window_count(const SnWindow *window) {
    return window->extents[0] * window->extents[1] * window->extents[2];
}

typedef enum SnPieceKind {
    SN_PIECE_SCALAR,   /* its bits are the `start` of its addressing */
    SN_PIECE_EXPONENT, /* a double that is half of `constant` */
    SN_PIECE_RANGE,
    SN_PIECE_LOAD,
    SN_PIECE_STORE,
    SN_PIECE_APPLY,
} SnPieceKind;

enum {
    SN_ANY_STRIDE = 2
};

typedef struct SnPiece {
    uint16_t op;
    uint8_t kind;
    uint8_t type;
    uint8_t operands[2];
    int8_t constant; /* of a window: the stride between lanes if that is -1, 0 or 1 */
    bool is_guarded;
} SnPiece;

static inline bool sn_piece_has_window(const SnPiece *piece) {
    return piece->kind >= SN_PIECE_RANGE && piece->kind <= SN_PIECE_STORE;
}

/* All that the kernel depends on. It has no padding, as its bytes are a key. */
typedef struct SnPattern {
    uint16_t rank;
    uint16_t widest;
    int32_t count;
    SnPiece pieces[SN_MOST_PIECES]; /* operands come first, and the store last */
} SnPattern;

static inline size_t sn_pattern_bytes(const SnPattern *pattern) {
    return offsetof(SnPattern, pieces) + (size_t)pattern->count * sizeof(SnPiece);
}

/* Piece i has buffer i and addressing i. The buffer after the last is the flag of the guards. */
typedef struct SnExpression {
    SnPattern pattern;
    int64_t extents[SN_AXES];
    void *buffers[SN_MOST_PIECES + 1];
    SnAddressing addressing[SN_MOST_PIECES];
} SnExpression;

/* The caller has made sure of the room. Gives the number of the piece. */
static inline uint8_t sn_expression_add(SnExpression *expression, SnPiece piece) {
    expression->pattern.pieces[expression->pattern.count] = piece;
    return (uint8_t)expression->pattern.count++;
}

static inline uint8_t sn_expression_add_window(SnExpression *expression, SnPieceKind kind,
                                               const SnWindow *window) {
    expression->buffers[expression->pattern.count] = (void *)window->elements;
    expression->addressing[expression->pattern.count] = window->at;
    return sn_expression_add(expression,
                             (SnPiece){.kind = (uint8_t)kind, .type = (uint8_t)window->type});
}

bool sn_expression_is_guarded(const SnExpression *expression);

/* Whether it reads the window's array anywhere but at the element that it would write there. */
bool sn_expression_overlaps(const SnExpression *expression, const SnWindow *window);

/* Stores the piece `root` to a window, and lays the work on as few axes as will do. False if too
 * few lanes would be busy. */
bool sn_expression_finish(SnExpression *expression, uint8_t root, const SnWindow *destination);

/* False if a guard held, and the results are therefore wrong. */
bool sn_expression_run(SnExpression *expression, SnDevice *cpu, SnCode *code, void *destination);

/* pattern.c. Release it with free(). */
SnKernel *sn_pattern_kernel(SnContext *cx, const SnPattern *pattern);

#endif
