/* A few eigenvalues of an operator, by ARPACK. `eigs` turns each problem into such an operator. */
#include "base/library.h"
#include "builtins/arguments.h"
#include "device/device.h"
#include "value/sparse/sparse.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <time.h>

/* The Fortran interface passes everything by reference, and the lengths of texts at the end. */
#define PROBLEM                                                                                  \
    const char *, const int *, const char *, const int *, const double *, double *, const int *, \
        double *, const int *, int *, int *, double *, double *, const int *

typedef struct Arpack {
    bool is_loaded;
    void (*dsaupd_)(int *, PROBLEM, int *, size_t, size_t);
    void (*dnaupd_)(int *, PROBLEM, int *, size_t, size_t);
    void (*znaupd_)(int *, PROBLEM, double *, int *, size_t, size_t);
    void (*dseupd_)(const int *, const char *, int *, double *, double *, const int *,
                    const double *, PROBLEM, int *, size_t, size_t, size_t);
    void (*dneupd_)(const int *, const char *, int *, double *, double *, double *, const int *,
                    const double *, const double *, double *, PROBLEM, int *, size_t, size_t,
                    size_t);
    void (*zneupd_)(const int *, const char *, int *, double *, double *, const int *,
                    const double *, double *, PROBLEM, double *, int *, size_t, size_t, size_t);
} Arpack;

#define SYMBOL(name) \
    { #name, offsetof(Arpack, name) }

static const SnSymbol symbols[] = {SYMBOL(dsaupd_), SYMBOL(dnaupd_), SYMBOL(znaupd_),
                                   SYMBOL(dseupd_), SYMBOL(dneupd_), SYMBOL(zneupd_)};

static const SnLibrary library = {"ARPACK", "Install the package libarpack2.",
                                  (const char *const[]){"libarpack.so.2", NULL}, symbols,
                                  SN_COUNT_OF(symbols)};

typedef enum Kind {
    SYMMETRIC,
    GENERAL,
    COMPLEX
} Kind;

/* Places in ARPACK's list of parameters, and its codes. */
enum {
    EXACT_SHIFTS = 0,
    MOST_RESTARTS = 2,
    BLOCK_SIZE = 3,
    CONVERGED = 4,
    MODE = 6,
    APPLY_TO_START = -1,
    FINISHED = 99
};

typedef struct Iteration {
    const Arpack *arpack;
    int kind;
    SnType type;
    const char *which;
    int order;
    int wanted;
    int subspace;
    double tolerance;
    int parameters[11];
    int pointers[14];
    int info;
    int work_size;
    double *residual;
    double *basis;
    double *vectors; /* three, for the operator */
    double *work;
    double *more_work;
} Iteration;

#define PROBLEM_OF(it)                                                                \
    "I", &(it)->order, (it)->which, &(it)->wanted, &(it)->tolerance, (it)->residual,  \
        &(it)->subspace, (it)->basis, &(it)->order, (it)->parameters, (it)->pointers, \
        (it)->vectors, (it)->work, &(it)->work_size

static double *zeroed(SnContext *cx, size_t count, SnType type) {
    double *memory = sn_scratch(cx, count + (size_t)sn_matrix_slack(type, 0), sn_type_size(type));
    return memory ? memset(memory, 0, count * sn_type_size(type)) : NULL;
}

static SnStatus read_settings(SnCall *call, Iteration *it) {
    int *const settings[] = {&it->kind, &it->wanted, &it->subspace, &it->parameters[MOST_RESTARTS]};
    for (int i = 0; i < (int)SN_COUNT_OF(settings); i++) {
        int64_t setting = 0;
        SN_TRY(sn_arg_count(call, 4 + i, &setting));
        *settings[i] = (int)SN_MIN(setting, INT_MAX);
    }
    it->which = sn_arg_text(call, 2);
    SN_TRY(sn_status_of(call->cx, it->which));
    int64_t order = sn_value_count(call->args[1]);
    double work = 3 * ((double)it->subspace + 3) * it->subspace;
    if (order > INT_MAX / 3 || work > INT_MAX || strlen(it->which) != 2 || it->kind > COMPLEX) {
        return sn_fail(call->cx, "Sinter:arpack", "The problem is beyond what ARPACK takes.");
    }
    it->order = (int)order;
    it->work_size = (int)work + 2 * it->subspace;
    it->type = it->kind == COMPLEX ? SN_C128 : SN_F64;
    return sn_arg_number(call, 3, &it->tolerance);
}

static SnStatus take_vector(SnContext *cx, const Iteration *it, SnValue value, double *to) {
    SN_TRY(sn_value_make_full(cx, &value));
    SnArray *array = sn_value_array(cx, value);
    const double *elements = sn_sparse_read_values(cx, array, it->type);
    SN_TRY(sn_status_of(cx, elements));
    if (sn_array_count(array) != it->order) {
        return sn_fail(cx, "MATLAB:eigs:InvalidFhandleOutput",
                       "The function must return a column of length %d.", it->order);
    }
    if (it->type != SN_C128 && sn_type_is_complex(sn_array_type(array))) {
        return sn_fail(cx, "MATLAB:eigs:InvalidFhandleOutput",
                       "The function of a real problem returned a complex column.");
    }
    /* LAPACK would print complaints about a NaN, and ARPACK then give a mere code. */
    for (int64_t i = 0; i < (int64_t)it->order * sn_sparse_parts(it->type); i++) {
        if (!isfinite(elements[i])) {
            return sn_fail(
                cx, "MATLAB:eigs:NonFiniteInput",
                "The matrix, its products and the starting vector must be free of NaN and Inf.");
        }
    }
    memcpy(to, elements, (size_t)it->order * sn_type_size(it->type));
    return SN_OK;
}

static SnStatus allocate(SnContext *cx, Iteration *it) {
    size_t order = (size_t)it->order;
    it->residual = zeroed(cx, order, it->type);
    it->basis = zeroed(cx, order * (size_t)it->subspace, it->type);
    it->vectors = zeroed(cx, 3 * order, it->type);
    it->work = zeroed(cx, (size_t)it->work_size, it->type);
    it->more_work = zeroed(cx, 4 * (size_t)it->subspace, it->type);
    return it->residual && it->basis && it->vectors && it->work && it->more_work ? SN_OK
                                                                                 : SN_ERROR_MEMORY;
}

static SnStatus apply_operator(SnCall *call, const Iteration *it) {
    int64_t parts = sn_sparse_parts(it->type);
    SnShape shape = sn_shape_matrix(it->order, 1);
    SnValue *slots = sn_value_slots(call->cx, 2);
    SN_TRY(sn_status_of(call->cx, slots));
    SN_TRY(sn_value_new(call->cx, it->type, &shape, it->vectors + (it->pointers[0] - 1) * parts,
                        &slots[0]));
    SN_TRY(sn_vm_call(call->runtime->vm, call->args[0], &slots[0], 1, &slots[1], 1));
    return take_vector(call->cx, it, slots[1], it->vectors + (it->pointers[1] - 1) * parts);
}

/* ARPACK first maps a starting vector, and gives up on a zero. The vector itself does as well. */
static void keep_start_if_mapped_to_zero(const Iteration *it) {
    int64_t parts = sn_sparse_parts(it->type);
    double *mapped = it->vectors + (it->pointers[1] - 1) * parts;
    for (int64_t i = 0; i < it->order * parts; i++) {
        if (mapped[i] != 0) {
            return;
        }
    }
    memcpy(mapped, it->vectors + (it->pointers[0] - 1) * parts,
           (size_t)it->order * sn_type_size(it->type));
}

static SnStatus check_info(SnContext *cx, const Iteration *it) {
    return it->info >= 0 ? SN_OK
                         : sn_fail(cx, "MATLAB:eigs:ARPACKroutineError", "ARPACK failed (code %d).",
                                   it->info);
}

static SnStatus iterate(SnCall *call, Iteration *it) {
    for (int request = 0;;) {
        if (it->kind == COMPLEX) {
            it->arpack->znaupd_(&request, PROBLEM_OF(it), it->more_work, &it->info, 1, 2);
        } else {
            (it->kind == SYMMETRIC ? it->arpack->dsaupd_ : it->arpack->dnaupd_)(
                &request, PROBLEM_OF(it), &it->info, 1, 2);
        }
        if (request == FINISHED) {
            return check_info(call->cx, it);
        }
        SnScope scope = sn_scope_open(call->cx);
        SN_TRY(sn_scope_leave(call->cx, scope, apply_operator(call, it)));
        if (request == APPLY_TO_START) {
            keep_start_if_mapped_to_zero(it);
        }
    }
}

/* The eigenvectors take the place of the basis. */
static SnStatus return_pairs(SnCall *call, Iteration *it) {
    static const double no_shift[2];
    static const int yes = 1;
    SnContext *cx = call->cx;
    int count = it->parameters[CONVERGED];
    double *values = zeroed(cx, (size_t)it->subspace + 1, it->type);
    double *imaginary = zeroed(cx, (size_t)it->subspace + 1, SN_F64);
    int *selected = (int *)zeroed(cx, (size_t)it->subspace, SN_F64);
    if (!values || !imaginary || !selected) {
        return SN_ERROR_MEMORY;
    }
    if (count > 0 && it->kind == SYMMETRIC) {
        it->arpack->dseupd_(&yes, "A", selected, values, it->basis, &it->order, no_shift,
                            PROBLEM_OF(it), &it->info, 1, 1, 2);
    } else if (count > 0 && it->kind == GENERAL) {
        it->arpack->dneupd_(&yes, "A", selected, values, imaginary, it->basis, &it->order, no_shift,
                            no_shift, it->more_work, PROBLEM_OF(it), &it->info, 1, 1, 2);
    } else if (count > 0) {
        it->arpack->zneupd_(&yes, "A", selected, values, it->basis, &it->order, no_shift,
                            it->more_work + 2 * (size_t)it->subspace, PROBLEM_OF(it), it->more_work,
                            &it->info, 1, 1, 2);
    }
    SN_TRY(check_info(cx, it));
    SnShape shape = sn_shape_matrix(it->order, SN_MIN(it->parameters[CONVERGED], it->subspace));
    SnShape column = sn_shape_matrix(shape.extents[1], 1);
    SnValue *results = sn_value_slots(cx, 3);
    SN_TRY(sn_status_of(cx, results));
    SN_TRY(sn_value_new(cx, it->type, &shape, it->basis, &results[0]));
    SN_TRY(sn_value_new(cx, it->type, &column, values, &results[1]));
    SN_TRY(sn_value_new(cx, SN_F64, &column, imaginary, &results[2]));
    for (int i = 0; i < 3; i++) {
        SN_TRY(sn_return_value(call, i, results[i]));
    }
    return SN_OK;
}

/* ARPACK keeps the state of an iteration in static variables, so contexts take turns. */
static _Atomic(SnContext *) current_user;

static void end_turn(SnContext *cx, void *unused) {
    (void)cx, (void)unused;
    current_user = NULL;
}

/* The turn lasts until the innermost scope closes. */
static SnStatus await_turn(SnContext *cx) {
    for (SnContext *user = NULL; !atomic_compare_exchange_strong(&current_user, &user, cx);
         user = NULL) {
        if (user == cx) {
            return sn_fail(cx, "Sinter:unsupported",
                           "The function that is given to eigs cannot call eigs or svds.");
        }
        SN_TRY(sn_check_interrupt(cx));
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return sn_status_of(cx, sn_defer(cx, cx, end_turn));
}

static SnStatus load(SnCall *call, Arpack *arpack) {
    SnDevice *cpu = arpack ? sn_cpu(call->cx) : NULL;
    SN_TRY(sn_status_of(call->cx, cpu));
    SN_TRY(cpu->dense->lend_blas(cpu, false));
    arpack->is_loaded = arpack->is_loaded || sn_library_load(call->cx, &library, arpack);
    return arpack->is_loaded ? SN_OK : sn_status_of(call->cx, NULL);
}

static SnStatus find_pairs(SnCall *call) {
    Arpack *arpack = sn_call_state(call, "ARPACK", sizeof *arpack);
    SN_TRY(load(call, arpack));
    /* With `info` set, the residual is the starting vector. */
    Iteration it = {arpack, .info = 1,
                    .parameters = {[EXACT_SHIFTS] = 1, [BLOCK_SIZE] = 1, [MODE] = 1}};
    SN_TRY(read_settings(call, &it));
    SN_TRY(allocate(call->cx, &it));
    SN_TRY(take_vector(call->cx, &it, call->args[1], it.residual));
    SN_TRY(await_turn(call->cx));
    SN_TRY(iterate(call, &it));
    return return_pairs(call, &it);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_arpack", find_pairs, {8, 8}, 3, .effects = SN_EFFECT_CALLS,
     .help = "[V, d, e] = sinter_arpack(fun, start, which, tolerance, kind, k, subspace, restarts)\n"
             "The eigenpairs that converge. The kind is 0 for symmetric, 1 for real and 2 for "
             "complex. For kind 1 the values are d + e * i, and V has real and imaginary columns."},
};
// clang-format on
SN_BUILTIN_TABLE(arpack, builtins);
