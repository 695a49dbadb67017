#include "backend/host/host.h"

#include "backend/host/algorithms.h"
#include "backend/host/fftw.h"
#include "backend/host/kept_factors.h"
#include "backend/host/openblas.h"
#include "base/memory.h"
#include "base/threads.h"
#include "device/tuning.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    VECTOR_BYTES = 64,
    HUGE_PAGE_BYTES = 2 << 20,
    STAGGER_BYTES = 1344,
    STAGGERS = 16
};

typedef struct Host {
    SnDevice device;
    SnOpenBlas openblas;
    SnKeptFactors kept_factors;
    SnFftw *fftw;
    size_t large_blocks;
} Host;

SnOpenBlas *sn_host_openblas(SnDevice *device) {
    return &((Host *)device)->openblas;
}

SnKeptFactors *sn_host_kept_factors(SnDevice *device) {
    return &((Host *)device)->kept_factors;
}

SnFftw **sn_host_fftw(SnDevice *device) {
    return &((Host *)device)->fftw;
}

/* Large blocks ask for huge pages, which fault and miss the TLB far less. Each starts at another
 * offset, or arrays that a kernel walks together would compete for the same cache sets. */
static void *allocate_large(Host *host, size_t bytes) {
    size_t offset = SN_MARGIN_BYTES + host->large_blocks++ % STAGGERS * STAGGER_BYTES;
    void *memory = NULL;
    if (posix_memalign(&memory, HUGE_PAGE_BYTES, offset + bytes + SN_MARGIN_BYTES) != 0) {
        return NULL;
    }
    madvise(memory, offset + bytes, MADV_HUGEPAGE);
    return (char *)memory + offset;
}

static size_t margin_of(size_t bytes) {
    return bytes < SN_MARGINED_BYTES ? 0 : SN_MARGIN_BYTES;
}

static void *allocate_small(size_t bytes) {
    size_t whole_vectors = (bytes + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
    char *memory = aligned_alloc(VECTOR_BYTES, whole_vectors + 2 * margin_of(bytes));
    return memory ? memory + margin_of(bytes) : NULL;
}

static void *allocate(SnDevice *device, size_t bytes) {
    void *memory = NULL;
    if (bytes < HUGE_PAGE_BYTES) {
        memory = allocate_small(bytes);
    } else if (bytes <= device->memory_bytes) {
        memory = allocate_large((Host *)device, bytes);
    }
    if (!memory) {
        sn_fail_memory(device->cx);
    }
    return memory;
}

static void release(SnDevice *device, void *memory, size_t bytes) {
    (void)device;
    size_t offset =
        bytes < HUGE_PAGE_BYTES ? margin_of(bytes) : (uintptr_t)memory % HUGE_PAGE_BYTES;
    free((char *)memory - offset);
}

typedef struct Transfer {
    char *to;
    const char *from; /* NULL for zeros */
    size_t bytes;
} Transfer;

static void transfer_page(void *data, int64_t page, int worker) {
    (void)worker;
    const Transfer *transfer = data;
    size_t offset = (size_t)page * HUGE_PAGE_BYTES;
    size_t bytes = SN_MIN(transfer->bytes - offset, HUGE_PAGE_BYTES);
    if (transfer->from) {
        memcpy(transfer->to + offset, transfer->from + offset, bytes);
    } else {
        memset(transfer->to + offset, 0, bytes);
    }
}

static SnStatus copy(SnDevice *device, void *to, const void *from, size_t bytes) {
    Transfer transfer = {to, from, bytes};
    sn_parallel(device->cx, sn_divide_up((int64_t)bytes, HUGE_PAGE_BYTES), transfer_page,
                &transfer);
    return SN_OK;
}

static SnStatus clear(SnDevice *device, void *memory, size_t bytes) {
    return copy(device, memory, NULL, bytes);
}

static SnStatus finish(SnDevice *device) {
    (void)device;
    return SN_OK;
}

static void close_host(SnDevice *device) {
    sn_fftw_close(((Host *)device)->fftw);
    sn_kept_factors_free(sn_host_kept_factors(device));
    free(device);
}

static const SnDeviceApi host_api = {
    .allocate = allocate,
    .release = release,
    .upload = copy,
    .download = copy,
    .copy = copy,
    .clear = clear,
    .finish = finish,
    .close = close_host,
};

SnDevice *sn_host_open(SnContext *cx, const SnBackend *compiler) {
    Host *host = SN_NEW(cx, Host);
    if (!host) {
        return NULL;
    }
    host->device = (SnDevice){
        .cx = cx,
        .name = "cpu",
        .target = SN_TARGET_CPU,
        .memory_bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE),
        .api = &host_api,
        .algorithms = &sn_host_algorithms,
        .fourier = &sn_host_fourier,
        .dense = &sn_host_dense,
        .compiler = compiler,
    };
    snprintf(host->device.description, sizeof host->device.description, "%d threads, %zu GiB",
             sn_thread_count(cx), host->device.memory_bytes >> 30);
    return &host->device;
}
