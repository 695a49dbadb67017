/* Changes of rank one to a Cholesky factor, by plane rotations, on the host. */
#include "builtins/linalg/working.h"

#include <complex.h>
#include <math.h>

/* Takes an element of the factor and one of the vector to `own * r + other * x` and
 * `back * r + keep * x`. A downdate uses the new element of the factor there, which is stabler. */
typedef struct Rotation {
    double complex own;
    double complex other;
    double complex back;
    double complex keep;
} Rotation;

typedef struct Update {
    int64_t order;
    bool subtracts;
    const double *factor;
    const double *vector;
    void *result;
    Rotation *rotations;
} Update;

#define LOOP static inline __attribute__((always_inline))

LOOP double complex load(const double *elements, int64_t at, int parts) {
    return parts == 1 ? elements[at] : __builtin_complex(elements[2 * at], elements[2 * at + 1]);
}

LOOP void store(double *elements, int64_t at, double complex value, int parts) {
    elements[at * parts + parts - 1] = cimag(value);
    elements[at * parts] = creal(value);
}

LOOP double complex mix(double complex a, double complex x, double complex b, double complex y,
                        int parts) {
    return parts == 1 ? creal(a) * creal(x) + creal(b) * creal(y) : a * x + b * y;
}

/* The rotation that clears `x` against a pivot. False if a downdate leaves nothing of the pivot. */
static bool choose_rotation(bool subtracts, double complex pivot, double complex x,
                            Rotation *rotation) {
    if (subtracts) {
        double complex sine = x / creal(pivot);
        double cosine = sqrt((1 - cabs(sine)) * (1 + cabs(sine)));
        *rotation = (Rotation){1 / cosine, -conj(sine) / cosine, -sine, cosine};
        return cosine > 0;
    }
    double length = hypot(cabs(pivot), cabs(x));
    *rotation = length == 0 ? (Rotation){1, 0, 0, 1}
                            : (Rotation){conj(pivot) / length, conj(x) / length, -x / length,
                                         pivot / length};
    return true;
}

/* A column meets the rotations of all before it, and then gives its own. */
LOOP bool rotate_columns(const Update update, int parts) {
    for (int64_t column = 0, top = 0; column < update.order; column++, top += update.order) {
        double complex x = conj(load(update.vector, column, parts));
        for (int64_t row = 0; row < column; row++) {
            const Rotation *rotation = &update.rotations[row];
            double complex old = load(update.factor, top + row, parts);
            double complex new = mix(rotation->own, old, rotation->other, x, parts);
            x = mix(rotation->back, update.subtracts ? new : old, rotation->keep, x, parts);
            store(update.result, top + row, new, parts);
        }
        double complex pivot = load(update.factor, top + column, parts);
        Rotation *own = &update.rotations[column];
        if (!choose_rotation(update.subtracts, pivot, x, own)) {
            return false;
        }
        double new_pivot =
            creal(update.subtracts ? own->keep * pivot : own->own * pivot + own->other * x);
        store(update.result, top + column, new_pivot, parts);
        for (int64_t row = column + 1; row < update.order; row++) {
            store(update.result, top + row, 0, parts);
        }
    }
    return true;
}

static bool has_positive_diagonal(const Update *update, int parts) {
    for (int64_t i = 0; i < update->order; i++) {
        if (!(update->factor[i * (update->order + 1) * parts] > 0)) {
            return false;
        }
    }
    return true;
}

static SnStatus return_failure(SnCall *call, int flag) {
    if (call->nargout < 2) {
        return sn_fail(call->cx, "MATLAB:cholupdate:downdatedMatrixNotPosDef",
                       "The matrix must stay positive definite.");
    }
    SN_TRY(sn_return_value(call, 0, call->args[0]));
    return sn_return_number(call, 1, flag);
}

static SnStatus cholupdate(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *factor = sn_arg_factorable(call, 0, SN_NEED_SQUARE);
    SnArray *vector = factor ? sn_arg_float_matrix(call, 1) : NULL;
    SN_TRY(sn_status_of(cx, vector));
    int64_t order = sn_array_extent(factor, 0);
    if (sn_array_extent(vector, 0) != order || sn_array_extent(vector, 1) != 1) {
        return sn_fail(cx, "MATLAB:cholupdate:dimagree",
                       "x must be a column that is as long as R.");
    }
    int subtracts = false;
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"+", &subtracts, false}, {"-", &subtracts, true}));
    SnType type = SN_F64;
    SN_TRY(sn_working_type(cx, factor, vector, &type));
    SnType wide = sn_type_is_complex(type) ? SN_C128 : SN_F64;
    Update update = {order, subtracts, sn_array_read_as(cx, factor, wide),
                     sn_array_read_as(cx, vector, wide),
                     .rotations = sn_scratch(cx, (size_t)order, sizeof(Rotation))};
    SnArray *result = sn_array_new(cx, wide, sn_array_shape(factor), &update.result);
    SN_TRY(sn_status_of(cx, update.factor && update.vector && update.rotations ? result : NULL));
    if (subtracts && !has_positive_diagonal(&update, wide == SN_C128 ? 2 : 1)) {
        return return_failure(call, 2);
    }
    if (!(wide == SN_C128 ? rotate_columns(update, 2) : rotate_columns(update, 1))) {
        return return_failure(call, 1);
    }
    SN_TRY(sn_return_factor(call, 0, sn_array_cast(cx, result, sn_type_real(type))));
    return sn_return_number(call, 1, 0);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"cholupdate", cholupdate, {2, 3}, 2,
     .help = "R1 = cholupdate(R, x)\n[R1, flag] = cholupdate(R, x, '-')\n"
             "The Cholesky factor of R' * R + x * x', or of the difference. The flag is 1 if that "
             "is not positive definite, and 2 if R is not a Cholesky factor; R then comes back as "
             "it was.\n"
             "Example:\n  R = cholupdate(eye(2), [1; 0])"},
};
// clang-format on
SN_BUILTIN_TABLE(cholupdate, builtins);
