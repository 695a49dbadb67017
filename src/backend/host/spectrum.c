/* The conjugate symmetry of spectra. A slab is all of the elements that differ only in `inner` and
 * in the first dimension that is transformed. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"
#include "device/parts.h"

typedef struct Spectrum {
    const SnFourier *fourier;
    SnChunks slabs;
    atomic_bool differs;
} Spectrum;

static int64_t opposite(int64_t frequency, int64_t extent) {
    return frequency == 0 ? 0 : extent - frequency;
}

static int64_t opposite_slab(const SnFourier *fourier, int64_t slab) {
    int64_t found = 0;
    int64_t step = 1;
    for (int dim = 1; dim < fourier->rank; dim++) {
        int64_t extent = fourier->extents[dim];
        found += step * opposite(slab % extent, extent);
        slab /= extent;
        step *= extent;
    }
    return found + step * slab;
}

/* Sets `inner` elements to the conjugates of others. One that is its own opposite becomes real. */
static inline void reflect(const SnFourier *fourier, int64_t to, int64_t from) {
    SnType type = fourier->type;
    void *parts = fourier->result;
    int64_t width = 2 * fourier->inner;
    for (int64_t i = 0; i < width; i += 2) {
        double imaginary = to == from ? 0 : 0 - sn_part_at(type, parts, from * width + i + 1);
        sn_part_set(type, parts, to * width + i, sn_part_at(type, parts, from * width + i));
        sn_part_set(type, parts, to * width + i + 1, imaginary);
    }
}

/* The same for `count` frequencies upwards from `to`, and downwards from `from`. */
static void reflect_run(const SnFourier *fourier, int64_t to, int64_t from, int64_t count) {
    if (fourier->inner > 1 || sn_type_real(fourier->type) != SN_F64) {
        for (int64_t k = 0; k < count; k++) {
            reflect(fourier, to + k, from - k);
        }
        return;
    }
    double *restrict rising = (double *)fourier->result + 2 * to;
    const double *restrict falling = (const double *)fourier->result + 2 * from;
    for (int64_t k = 0; k < count; k++) {
        rising[2 * k] = falling[-2 * k];
        rising[2 * k + 1] = 0 - falling[1 - 2 * k];
    }
}

static void complete_slabs(void *data, int64_t index, int worker) {
    (void)worker;
    const Spectrum *spectrum = data;
    const SnFourier fourier = *spectrum->fourier;
    int64_t length = fourier.extents[0];
    SnChunk chunk = sn_chunk(spectrum->slabs, index);
    for (int64_t slab = chunk.begin; slab < chunk.end; slab++) {
        int64_t to = slab * length;
        int64_t from = opposite_slab(&fourier, slab) * length;
        int64_t half = sn_fourier_half(length);
        reflect_run(&fourier, to + half, from + length - half, length - half);
        /* Both slabs have these two frequencies, and their rounding errors may differ. */
        if (from <= to) {
            reflect(&fourier, to, from);
        }
        if (from <= to && length % 2 == 0) {
            reflect(&fourier, to + length / 2, from + length / 2);
        }
    }
}

static bool slab_is_symmetric(const SnFourier *fourier, int64_t slab) {
    const void *parts = fourier->source;
    SnType type = fourier->type;
    bool is_complex = sn_type_is_complex(fourier->type);
    int64_t width = (is_complex ? 2 : 1) * fourier->inner;
    int64_t length = fourier->extents[0];
    int64_t other = opposite_slab(fourier, slab);
    for (int64_t k = 0; k < sn_fourier_half(length); k++) {
        int64_t here = (slab * length + k) * width;
        int64_t there = (other * length + opposite(k, length)) * width;
        for (int64_t i = 0; i < width; i++) {
            double part = sn_part_at(type, parts, there + i);
            if (sn_part_at(type, parts, here + i) != (is_complex && i % 2 ? -part : part)) {
                return false;
            }
        }
    }
    return true;
}

static void compare_slabs(void *data, int64_t index, int worker) {
    (void)worker;
    Spectrum *spectrum = data;
    SnChunk chunk = sn_chunk(spectrum->slabs, index);
    for (int64_t slab = chunk.begin; slab < chunk.end && !spectrum->differs; slab++) {
        if (!slab_is_symmetric(spectrum->fourier, slab)) {
            spectrum->differs = true;
        }
    }
}

static SnChunks slabs_of(const SnFourier *fourier) {
    int64_t slab = fourier->inner * fourier->extents[0];
    return sn_chunks_of(sn_fourier_count(fourier) / slab, SN_TASK_ELEMENTS / slab);
}

void sn_host_complete_spectrum(SnDevice *device, const SnFourier *fourier) {
    Spectrum spectrum = {.fourier = fourier, .slabs = slabs_of(fourier)};
    sn_parallel(device->cx, spectrum.slabs.count, complete_slabs, &spectrum);
}

static SnStatus is_symmetric(SnDevice *device, const SnFourier *fourier, bool *symmetric) {
    Spectrum spectrum = {.fourier = fourier, .slabs = slabs_of(fourier)};
    sn_parallel(device->cx, spectrum.slabs.count, compare_slabs, &spectrum);
    *symmetric = !spectrum.differs;
    return SN_OK;
}

const SnFourierApi sn_host_fourier = {.transform = sn_host_transform, .is_symmetric = is_symmetric};
