/* filter: a convolution where it can be, and otherwise a recurrence in transposed direct form. */
#include "base/chunks.h"
#include "builtins/arguments.h"
#include "builtins/signal/convolve.h"

#include <complex.h>
#include <string.h>

enum {
    NUMERATOR,
    DENOMINATOR,
    SIGNAL,
    INITIAL_STATE,
    OPERANDS
};

typedef struct Filtering {
    SnType type; /* F64 or C128 */
    SnLines lines;
    int64_t order;
    const void *operands[OPERANDS]; /* both polynomials have order + 1 coefficients */
    void *result;
    void *states; /* `order` for each line */
    SnChunks chunks;
} Filtering;

/* The first state is a local, since each step waits for it. */
#define DEFINE_RECURRENCE(name, Type)                                                   \
    static void name(const Filtering *job, int64_t line, int64_t at) {                  \
        typedef Type Number;                                                            \
        const Number *b = job->operands[NUMERATOR];                                     \
        const Number *a = job->operands[DENOMINATOR];                                   \
        const Number *signal = job->operands[SIGNAL];                                   \
        Number *restrict result = job->result;                                          \
        int64_t order = job->order;                                                     \
        Number *restrict state = (Number *)job->states + line * order;                  \
        Number first = state[0];                                                        \
        for (int64_t k = 0; k < job->lines.length; k++, at += job->lines.inner) {       \
            Number x = signal[at];                                                      \
            Number y = b[0] * x + first;                                                \
            first = (order > 1 ? state[1] + b[1] * x : b[1] * x) - a[1] * y;            \
            for (int64_t i = 2; i <= order; i++) {                                      \
                state[i - 1] = (i < order ? state[i] + b[i] * x : b[i] * x) - a[i] * y; \
            }                                                                           \
            result[at] = y;                                                             \
        }                                                                               \
        state[0] = first;                                                               \
    }

DEFINE_RECURRENCE(recur_real, double)
DEFINE_RECURRENCE(recur_complex, double complex)

static void filter_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Filtering *job = data;
    SnLines lines = job->lines;
    SnChunk chunk = sn_chunk(job->chunks, index);
    for (int64_t line = chunk.begin; line < chunk.end; line++) {
        int64_t start = line % lines.inner + line / lines.inner * lines.inner * lines.length;
        (job->type == SN_F64 ? recur_real : recur_complex)(job, line, start);
    }
}

/* The order, then the signal's other extents. */
static SnStatus state_shape(SnContext *cx, const SnShape *signal, int dim, int64_t order,
                            SnShape *shape) {
    int64_t extents[SN_MAX_RANK + 1] = {order};
    int rank = 1;
    for (int i = 0; i < signal->rank; i++) {
        if (i != dim) {
            extents[rank++] = signal->extents[i];
        }
    }
    return sn_shape_make(cx, extents, rank, shape);
}

static SnArray *initial_states(SnCall *call, int64_t order, const SnShape *shape) {
    SnContext *cx = call->cx;
    if (call->nargin < 4 || sn_value_count(call->args[3]) == 0) {
        return sn_array_zeros(cx, SN_F64, shape);
    }
    SnArray *given = sn_arg_floats(call, 3);
    if (given && sn_array_count(given) == order) {
        return sn_array_tile(cx, sn_array_along(cx, given, 0), shape);
    }
    if (given && !sn_shape_equal(sn_array_shape(given), shape)) {
        sn_fail_argument(
            call, 3,
            "max(numel(a), numel(b)) - 1 initial conditions, or a column of them for each signal");
        return NULL;
    }
    return given;
}

static SnStatus recur(SnCall *call, SnArray **operands, int dim, int64_t order) {
    SnContext *cx = call->cx;
    const SnShape *shape = sn_array_shape(operands[SIGNAL]);
    Filtering job = {.type = SN_F64, .lines = sn_lines_of(shape, dim, dim), .order = order};
    SnShape states_shape;
    SN_TRY(state_shape(cx, shape, dim, order, &states_shape));
    operands[INITIAL_STATE] = initial_states(call, order, &states_shape);
    SnType class = SN_F64;
    for (int i = 0; i < OPERANDS; i++) {
        bool is_complex = false;
        SN_TRY(sn_array_is_complex(cx, operands[i], &is_complex));
        job.type = is_complex ? SN_C128 : job.type;
        class = sn_array_class(operands[i]) == SN_F32 ? SN_F32 : class;
    }
    for (int i = 0; i < OPERANDS; i++) {
        int64_t missing = i < SIGNAL ? order + 1 - sn_array_count(operands[i]) : 0;
        job.operands[i] =
            sn_array_read_as(cx, sn_array_pad(cx, operands[i], 0, 0, missing), job.type);
        SN_TRY(sn_status_of(cx, job.operands[i]));
    }
    SnArray *result = sn_array_new(cx, job.type, shape, &job.result);
    SnArray *states = result ? sn_array_new(cx, job.type, &states_shape, &job.states) : NULL;
    SN_TRY(sn_status_of(cx, states));
    memcpy(job.states, job.operands[INITIAL_STATE],
           (size_t)states_shape.count * sn_type_size(job.type));
    job.chunks = sn_chunks_of(job.lines.inner * job.lines.outer,
                              SN_TASK_ELEMENTS / SN_MAX(job.lines.length, 1));
    sn_parallel(cx, job.chunks.count, filter_chunk, &job);
    SN_TRY(sn_return_array(
        call, 0, sn_array_placed_like(cx, sn_array_cast(cx, result, class), operands[SIGNAL])));
    return sn_return_array(call, 1, sn_array_cast(cx, states, class));
}

/* Makes the coefficients columns, and divides them by a(1). */
static SnStatus parse_coefficients(SnCall *call, SnArray **operands) {
    SnContext *cx = call->cx;
    for (int i = NUMERATOR; i <= DENOMINATOR; i++) {
        if (!sn_shape_is_vector(sn_value_shape(call->args[i])) ||
            sn_value_count(call->args[i]) == 0) {
            return sn_fail_argument(call, i, "a vector of coefficients");
        }
        operands[i] = sn_array_along(cx, sn_arg_floats(call, i), 0);
    }
    SnArray *leading = sn_array_span(cx, operands[DENOMINATOR], 0, (SnSpan){0, 1, 1});
    bool is_zero = false;
    SN_TRY(sn_array_any(cx, sn_array_with(cx, SN_OP_EQ, leading, 0), &is_zero));
    if (is_zero) {
        return sn_fail_argument(call, DENOMINATOR, "a vector whose first element is not zero");
    }
    for (int i = NUMERATOR; i <= DENOMINATOR; i++) {
        operands[i] = sn_array_binary(cx, SN_OP_RDIVIDE, operands[i], leading);
        SN_TRY(sn_status_of(cx, operands[i]));
    }
    return SN_OK;
}

static SnStatus filter(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *operands[OPERANDS] = {0};
    SN_TRY(parse_coefficients(call, operands));
    SnArray *signal = operands[SIGNAL] = sn_array_as_float(cx, sn_arg_array(call, SIGNAL));
    SN_TRY(sn_status_of(cx, signal));
    int index = 4;
    int dim = 0;
    SN_TRY(sn_arg_optional_dim(call, &index, sn_array_shape(signal), &dim));
    SN_TRY(sn_arg_end(call, index));
    int64_t order =
        SN_MAX(sn_array_count(operands[NUMERATOR]), sn_array_count(operands[DENOMINATOR])) - 1;
    bool has_state = call->nargout > 1 || (call->nargin > 3 && sn_value_count(call->args[3]) > 0);
    if (order > 0 && (has_state || sn_array_count(operands[DENOMINATOR]) > 1)) {
        return recur(call, operands, dim, order);
    }
    SnConvolvedPart window = {.shape = *sn_array_shape(signal)};
    SN_TRY(sn_return_array(
        call, 0,
        sn_array_convolve(cx, signal, sn_array_along(cx, operands[NUMERATOR], dim), &window)));
    SN_TRY(state_shape(cx, sn_array_shape(signal), dim, 0, &window.shape));
    return sn_return_array(call, 1, sn_array_zeros(cx, sn_array_class(signal), &window.shape));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"filter", filter, {3, 5}, 2,
     .help = "[y, final] = filter(b, a, x, initial, dim)\n"
             "Filters x by the rational transfer function with numerator b and denominator a.\n"
             "Example:\n  y = filter(1, [1 -0.5], [1 0 0 0])"},
};
// clang-format on
SN_BUILTIN_TABLE(filtering, builtins);
