#include "backend/host/fftw.h"

#include "backend/host/address_space.h"
#include "base/library.h"
#include "base/map.h"
#include "base/memory.h"

enum {
    ESTIMATE = 1 << 6, /* FFTW_ESTIMATE */
    MOST_PLANS = 64,
    LONG_LINE = 1 << 16,
    BYTES_OF_A_POINT = 16,       /* in a plan's tables */
    BYTES_OF_A_PRIME_POINT = 128 /* and in the convolution that does the largest prime factor */
};

typedef struct Dimension {
    ptrdiff_t length;
    ptrdiff_t from_step;
    ptrdiff_t to_step;
} Dimension;

typedef void *RealPlanner(int rank, const Dimension *dimensions, int batch_rank,
                          const Dimension *batch, void *from, void *to, unsigned flags);

/* There is one library for each precision. */
typedef struct Functions {
    bool loaded;
    void (*lock_planner)(void);
    void *(*plan_complex)(int rank, const Dimension *dimensions, int batch_rank,
                          const Dimension *batch, void *from, void *to, int sign, unsigned flags);
    RealPlanner *plan_from_real;
    RealPlanner *plan_to_real;
    void (*execute[SN_FOURIER_TO_REAL + 1])(void *handle, const void *from, void *to);
    void (*destroy)(void *handle);
} Functions;

struct SnFftw {
    Functions doubles;
    Functions singles;
    SnMap plans;
};

// clang-format off
#define LIBRARY(prefix, file, package) \
    {"FFTW", "Install the package " package ".", (const char *const[]){file, NULL}, \
     (const SnSymbol[]){ \
         {prefix "make_planner_thread_safe", offsetof(Functions, lock_planner)}, \
         {prefix "plan_guru64_dft", offsetof(Functions, plan_complex)}, \
         {prefix "plan_guru64_dft_r2c", offsetof(Functions, plan_from_real)}, \
         {prefix "plan_guru64_dft_c2r", offsetof(Functions, plan_to_real)}, \
         {prefix "execute_dft", offsetof(Functions, execute[SN_FOURIER_FORWARD])}, \
         {prefix "execute_dft", offsetof(Functions, execute[SN_FOURIER_BACKWARD])}, \
         {prefix "execute_dft_r2c", offsetof(Functions, execute[SN_FOURIER_FROM_REAL])}, \
         {prefix "execute_dft_c2r", offsetof(Functions, execute[SN_FOURIER_TO_REAL])}, \
         {prefix "destroy_plan", offsetof(Functions, destroy)}}, \
     9}
// clang-format on

/* These files start no threads here. They have the lock that lets several contexts plan at once. */
static const SnLibrary libraries[] = {
    [SN_F64] = LIBRARY("fftw_", "libfftw3_threads.so.3", "libfftw3-double3"),
    [SN_F32] = LIBRARY("fftwf_", "libfftw3f_threads.so.3", "libfftw3-single3"),
};

static const Functions *load(SnContext *cx, SnFftw *fftw, SnType real) {
    Functions *functions = real == SN_F32 ? &fftw->singles : &fftw->doubles;
    if (!functions->loaded) {
        if (!sn_library_load(cx, &libraries[real], functions)) {
            return NULL;
        }
        functions->lock_planner();
        functions->loaded = true;
    }
    return functions;
}

/* An estimate looks at the addresses of the lines, and never at their elements. */
static void *estimate(const Functions *functions, SnFourierKind kind, int64_t length) {
    _Alignas(SN_FFTW_ALIGNMENT) double from[2];
    _Alignas(SN_FFTW_ALIGNMENT) double to[2];
    Dimension line = {length, 1, 1};
    switch (kind) {
    case SN_FOURIER_FROM_REAL:
        return functions->plan_from_real(1, &line, 0, NULL, from, to, ESTIMATE);
    case SN_FOURIER_TO_REAL:
        return functions->plan_to_real(1, &line, 0, NULL, from, to, ESTIMATE);
    default:
        return functions->plan_complex(1, &line, 0, NULL, from, to,
                                       kind == SN_FOURIER_FORWARD ? -1 : 1, ESTIMATE);
    }
}

static SnStatus check_room_for_plan(SnContext *cx, int64_t length) {
    int64_t prime = length;
    for (int64_t factor = 2; factor * factor <= prime;) {
        if (prime % factor == 0) {
            prime /= factor;
        } else {
            factor++;
        }
    }
    return sn_check_address_space(
        cx, (size_t)(BYTES_OF_A_POINT * length + BYTES_OF_A_PRIME_POINT * prime));
}

static SnFftwPlan *make_plan(SnContext *cx, const Functions *functions, SnFourierKind kind,
                             int64_t length) {
    if (length >= LONG_LINE && check_room_for_plan(cx, length) != SN_OK) {
        return NULL;
    }
    SnFftwPlan plan = {estimate(functions, kind, length), functions->execute[kind],
                       functions->destroy};
    if (!plan.handle) {
        sn_fail_device(cx, "FFTW has no plan for %lld points.", (long long)length);
        return NULL;
    }
    SnFftwPlan *kept = sn_duplicate(cx, &plan, sizeof plan);
    if (!kept) {
        plan.destroy(plan.handle);
    }
    return kept;
}

static void forget_plans(SnFftw *fftw) {
    for (size_t i = 0; i < fftw->plans.capacity; i++) {
        SnFftwPlan *plan = fftw->plans.entries[i].value;
        if (plan) {
            plan->destroy(plan->handle);
            free(plan);
        }
    }
    sn_map_free(&fftw->plans);
}

const SnFftwPlan *sn_fftw_plan(SnDevice *device, SnFourierKind kind, SnType real, int64_t length) {
    SnContext *cx = device->cx;
    SnFftw **state = sn_host_fftw(device);
    SnFftw *fftw = *state = *state ? *state : SN_NEW(cx, SnFftw);
    const Functions *functions = fftw ? load(cx, fftw, real) : NULL;
    if (!functions) {
        return NULL;
    }
    if (fftw->plans.count > MOST_PLANS) {
        forget_plans(fftw);
    }
    const int64_t key[] = {kind, real, length};
    SnMapEntry *entry = sn_map_entry(cx, &fftw->plans, key, sizeof key);
    if (entry && !entry->value) {
        entry->value = make_plan(cx, functions, kind, length);
    }
    return entry ? entry->value : NULL;
}

void sn_fftw_close(SnFftw *fftw) {
    if (fftw) {
        forget_plans(fftw);
        free(fftw);
    }
}
