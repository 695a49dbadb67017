/* Sparse matrices in compressed columns.
 *
 * Each matrix that a function of this folder returns belongs to the innermost scope, as an array
 * does. A failure gives NULL, and a NULL operand gives NULL again. All offsets count from 0. */
#ifndef SN_SPARSE_MATRIX_H
#define SN_SPARSE_MATRIX_H

#include "base/scope.h"
#include "base/shape.h"
#include "ops/types.h"

typedef enum SnFactorsKind {
    SN_SPARSE_SUBSTITUTION,
    SN_SPARSE_CHOLMOD,
    SN_SPARSE_UMFPACK,
} SnFactorsKind;

/* A factorisation, which direct/suitesparse.h defines further. */
typedef struct SnFactors {
    int refs;
    void (*destroy)(struct SnFactors *factors);
    SnFactorsKind kind;
} SnFactors;

void sn_factors_release(SnContext *cx, void *factors);

/* Column j has the entries from starts[j] up to starts[j + 1], by rising row. None is zero. */
typedef struct SnSparse {
    int64_t refs;
    SnType type; /* SN_F64, SN_C128 or SN_BOOL */
    SnShape shape;
    int64_t capacity;
    int64_t *starts;
    int64_t *rows;
    double *values; /* a complex entry takes two, and a logical one is 1.0 */
    /* What repeated products and solutions have made, kept until the matrix changes. */
    int uses;
    bool is_symmetric;
    struct SnSparse *transposed;
    bool knows_band;
    int64_t band[2]; /* how many diagonals it reaches below the main one, and above it */
    bool was_solved;
    SnFactors *factors;
} SnSparse;

static inline int64_t sn_sparse_height(const SnSparse *matrix) {
    return matrix->shape.extents[0];
}

static inline int64_t sn_sparse_width(const SnSparse *matrix) {
    return matrix->shape.extents[1];
}

static inline int64_t sn_sparse_count(const SnSparse *matrix) {
    return matrix->starts[sn_sparse_width(matrix)];
}

static inline int64_t sn_sparse_column_count(const SnSparse *matrix, int64_t column) {
    return matrix->starts[column + 1] - matrix->starts[column];
}

int64_t sn_sparse_longest_column(const SnSparse *matrix);

/* How many doubles an entry of this type takes. */
static inline int sn_sparse_parts(SnType type) {
    return type == SN_C128 ? 2 : 1;
}

/* Declares a loop whose last parameter is `parts`, and calls it with that as a constant. */
#define SN_SPARSE_LOOP static inline __attribute__((always_inline)) void
#define SN_FOR_PARTS(type, loop, ...) \
    ((type) == SN_C128 ? loop(__VA_ARGS__, 2) : loop(__VA_ARGS__, 1))

static inline double *sn_sparse_value(const SnSparse *matrix, int64_t entry) {
    return matrix->values + entry * sn_sparse_parts(matrix->type);
}

/* The type that holds the entries of both. */
static inline SnType sn_sparse_common_type(SnType a, SnType b) {
    if (a == SN_C128 || b == SN_C128) {
        return SN_C128;
    }
    return a == b ? a : SN_F64;
}

static inline void sn_sparse_copy_value(double *to, const double *from, int parts) {
    to[0] = from[0];
    to[parts - 1] = from[parts - 1];
}

/* Copies a value, or adds it to what is there. */
static inline void sn_sparse_put_value(double *to, const double *from, bool adds, int parts) {
    for (int part = 0; part < parts; part++) {
        to[part] = adds ? to[part] + from[part] : from[part];
    }
}

static inline SnSparse *sn_sparse_retain(SnSparse *matrix) {
    matrix->refs++;
    return matrix;
}

void sn_sparse_release(SnContext *cx, void *matrix);

/* Drops what the matrix has kept. To call before it changes in place. */
void sn_sparse_forget(SnContext *cx, SnSparse *matrix);

/* All zeros, with room for `capacity` entries. */
SnSparse *sn_sparse_new(SnContext *cx, SnType type, int64_t height, int64_t width,
                        int64_t capacity);
SnStatus sn_sparse_reserve(SnContext *cx, SnSparse *matrix, int64_t capacity);

/* With entries in the places of `pattern`, whose values are not yet set. */
SnSparse *sn_sparse_like(SnContext *cx, const SnSparse *pattern, SnType type);

bool sn_sparse_has_imaginary_part(const SnSparse *matrix);

/* Finishes a matrix that was filled by hand: drops zeros, narrows it to real if it can, and gives
 * back spare room. */
SnSparse *sn_sparse_tidy(SnSparse *matrix);

/* The same where no entry is zero, and logical ones are 1. */
SnSparse *sn_sparse_trim(SnSparse *matrix);

/* Fails unless the columns are in order, and their rows rise and are in range: for outside data. */
SnStatus sn_sparse_check(SnContext *cx, const SnSparse *matrix);

/* A copy under a type that holds the entries. */
SnSparse *sn_sparse_copy(SnContext *cx, const SnSparse *matrix, SnType type);

/* The matrix itself if its values are laid out as those of `type`, and otherwise a copy. */
SnSparse *sn_sparse_as(SnContext *cx, SnSparse *matrix, SnType type);

/* Copies `count` entries, adding `shift` to their rows. `to` has the wider type. */
void sn_sparse_copy_entries(SnSparse *to, int64_t at, const SnSparse *from, int64_t first,
                            int64_t count, int64_t shift);

/* The first entry of a column whose row is at least `row`, or the end of the column. */
int64_t sn_sparse_seek(const SnSparse *matrix, int64_t row, int64_t column);

/* The entry at that place, or -1. */
int64_t sn_sparse_find(const SnSparse *matrix, int64_t row, int64_t column);

/* The nonzeros of dense elements. Dense logicals are bytes. */
SnSparse *sn_sparse_from_dense(SnContext *cx, SnType type, const SnShape *shape,
                               const void *elements);

/* The same for an element in each place of `pattern`. */
SnSparse *sn_sparse_refill(SnContext *cx, const SnSparse *pattern, SnType type,
                           const void *elements);

void sn_sparse_to_dense(const SnSparse *matrix, void *elements);

#endif
