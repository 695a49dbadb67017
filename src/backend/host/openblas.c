#include "backend/host/openblas.h"

#include "backend/host/address_space.h"
#include "base/library.h"

#include <sched.h>

_Static_assert(SN_F64 < 4 && SN_F32 < 4 && SN_C128 < 4 && SN_C64 < 4, "floating types come first");

enum {
    THREAD_BYTES = 137 << 20 /* the buffer that it maps for a thread and keeps, and a stack */
};

#define TYPED_SYMBOL(name, member, type) \
    { name "_", offsetof(SnOpenBlas, member) + (type) * sizeof(void (*)(void)) }

#define REAL_SYMBOLS(name, member) \
    TYPED_SYMBOL("d" name, member, SN_F64), TYPED_SYMBOL("s" name, member, SN_F32)
#define COMPLEX_SYMBOLS(name, member) \
    TYPED_SYMBOL("z" name, member, SN_C128), TYPED_SYMBOL("c" name, member, SN_C64)
#define SYMBOLS(member) REAL_SYMBOLS(#member, member), COMPLEX_SYMBOLS(#member, member)

static const SnSymbol symbols[] = {
    {"openblas_set_num_threads", offsetof(SnOpenBlas, set_threads)},
    {"openblas_get_corename", offsetof(SnOpenBlas, core_name)},
    SYMBOLS(gemm),
    SYMBOLS(gemv),
    SYMBOLS(syrk),
    SYMBOLS(trsm),
    SYMBOLS(trsv),
    SYMBOLS(getrf),
    SYMBOLS(getrs),
    SYMBOLS(gecon),
    SYMBOLS(potrf),
    SYMBOLS(potri),
    SYMBOLS(pocon),
    SYMBOLS(trcon),
    SYMBOLS(geqrf),
    SYMBOLS(gehrd),
    SYMBOLS(gebal),
    SYMBOLS(gebak),
    SYMBOLS(trsyl),
    SYMBOLS(syconv),
    REAL_SYMBOLS("sytrf", sytrf),
    COMPLEX_SYMBOLS("hetrf", sytrf),
    REAL_SYMBOLS("orghr", orghr),
    COMPLEX_SYMBOLS("unghr", orghr),
    REAL_SYMBOLS("orgqr", orgqr),
    COMPLEX_SYMBOLS("ungqr", orgqr),
    REAL_SYMBOLS("ormqr", ormqr),
    COMPLEX_SYMBOLS("unmqr", ormqr),
    REAL_SYMBOLS("geqp3", real_geqp3),
    COMPLEX_SYMBOLS("geqp3", complex_geqp3),
    REAL_SYMBOLS("gesdd", real_gesdd),
    COMPLEX_SYMBOLS("gesdd", complex_gesdd),
    REAL_SYMBOLS("syevd", real_syevd),
    COMPLEX_SYMBOLS("heevd", complex_heevd),
    REAL_SYMBOLS("geevx", real_geevx),
    COMPLEX_SYMBOLS("geevx", complex_geevx),
    REAL_SYMBOLS("ggev", real_ggev),
    COMPLEX_SYMBOLS("ggev", complex_ggev),
    REAL_SYMBOLS("gges", real_gges),
    COMPLEX_SYMBOLS("gges", complex_gges),
    REAL_SYMBOLS("gees", real_gees),
    COMPLEX_SYMBOLS("gees", complex_gees),
};

static const SnLibrary library = {
    .title = "OpenBLAS",
    .remedy = "Install the package libopenblas0-pthread.",
    .files = (const char *const[]){"libopenblas.so.0", "libopenblas.so", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

/* As it loads, OpenBLAS starts a worker for each further core that the calling thread may use. */
static bool load_without_workers(SnContext *cx, SnOpenBlas *blas) {
    cpu_set_t allowed;
    cpu_set_t current;
    CPU_ZERO(&current);
    CPU_SET(SN_MAX(sched_getcpu(), 0), &current);
    bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    blas->cores = known ? CPU_COUNT(&allowed) : 1;
    bool narrowed = known && sched_setaffinity(0, sizeof current, &current) == 0;
    bool loaded = sn_library_load(cx, &library, blas) != NULL;
    if (narrowed) {
        sched_setaffinity(0, sizeof allowed, &allowed);
    }
    return loaded;
}

const SnOpenBlas *sn_openblas_load(SnDevice *device) {
    SnOpenBlas *blas = sn_host_openblas(device);
    if (!blas->loaded) {
        if (!load_without_workers(device->cx, blas)) {
            return NULL;
        }
        blas->loaded = true;
        blas->set_threads(1);
        sn_explain(device->cx, "loaded OpenBLAS, with its kernels for %s", blas->core_name());
    }
    return blas;
}

SnStatus sn_openblas_expect_threads(SnDevice *device, int threads) {
    SnOpenBlas *blas = sn_host_openblas(device);
    if (threads > blas->most_threads) {
        SN_TRY(sn_check_address_space(device->cx,
                                      (size_t)(threads - blas->most_threads) * THREAD_BYTES));
        blas->most_threads = threads;
    }
    return SN_OK;
}
