/* The maths library on WebAssembly: that of wasi-libc, one element at a time. */
#include "device/loop_table.h"

#include <math.h>

#define OF_ONE(X)     \
    X(C_SIN, sin)     \
    X(C_COS, cos)     \
    X(TAN, tan)       \
    X(ASIN, asin)     \
    X(ACOS, acos)     \
    X(ATAN, atan)     \
    X(C_SINH, sinh)   \
    X(C_COSH, cosh)   \
    X(C_ASINH, asinh) \
    X(C_ACOSH, acosh) \
    X(C_ATANH, atanh) \
    X(EXPM1, expm1)   \
    X(C_LOG, log)     \
    X(C_LOG1P, log1p) \
    X(LOG2, log2)     \
    X(LOG10, log10)

#define OF_TWO(X)     \
    X(C_ATAN2, atan2) \
    X(C_HYPOT, hypot) \
    X(C_POW, pow)     \
    X(C_FMOD, fmod)

/* Singles go through doubles, as libc's own versions for them are less accurate. */
#define SINGLE_OF_ONE(op, name)           \
    static float single_##name(float x) { \
        return (float)name(x);            \
    }
#define SINGLE_OF_TWO(op, name)                    \
    static float single_##name(float x, float y) { \
        return (float)name(x, y);                  \
    }
OF_ONE(SINGLE_OF_ONE)
OF_TWO(SINGLE_OF_TWO)

typedef void Address(void);

#define ROW(op, name) [SN_OP_##op] = {(Address *)name, (Address *)single_##name},
static Address *const functions[SN_OP_COUNT][2] = {OF_ONE(ROW) OF_TWO(ROW)};

SnLibraryFunction sn_library_function(SnOp op, SnType type, int most_lanes) {
    (void)most_lanes;
    return (SnLibraryFunction){functions[op][type == SN_F32], 1};
}

#define CALL_ON_EACH(Real)                                                                 \
    for (int64_t i = 0; i < count; i++) {                                                  \
        Real first = ((const Real *)x)[i];                                                 \
        ((Real *)result)[i] = sn_ops[op].arity == 2                                        \
                                  ? ((Real(*)(Real, Real))function)(first, ((Real *)y)[i]) \
                                  : ((Real(*)(Real))function)(first);                      \
    }

void sn_library_loop(SnOp op, SnType type, void *result, const void *x, const void *y,
                     int64_t count) {
    Address *function = functions[op][type == SN_F32];
    if (type == SN_F32) {
        CALL_ON_EACH(float)
    } else {
        CALL_ON_EACH(double)
    }
}
