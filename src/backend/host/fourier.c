/* Fourier transforms, one dimension at a time. Each line is transformed by the same plan whichever
 * thread has it. Lines with gaps are first gathered, a few neighbours at once. */
#include "backend/host/algorithms.h"
#include "backend/host/fftw.h"
#include "base/chunks.h"
#include "device/pool.h"

#include <string.h>

enum {
    CACHE_LINE_BYTES = 64,
    PAGE_BYTES = 4096,
    MOST_NEIGHBOURS = 8,
    ROWS_AHEAD = 16, /* the processor does not foresee steps that cross pages */
    GATHERED_ELEMENTS = 1 << 16,
    TASK_ELEMENTS = 1 << 13
};

/* What a pass reads, or what it writes. */
typedef struct Side {
    char *elements;
    size_t size;
    int64_t length; /* how much of each line */
} Side;

/* The array is seen as rows of `row` elements. A line starts at each of the first `width` elements
 * of a row, and goes on in steps of `step`. A block is up to `neighbours` lines from one row. */
typedef struct Pass {
    SnFourierKind kind;
    Side from;
    Side to;
    int64_t length;
    int64_t step;
    int64_t row;
    int64_t width;
    int64_t neighbours;
    SnChunks blocks;
    const SnFftwPlan *plan;
    int64_t slots; /* one for each worker, or for each task if they are fewer */
    char *buffers; /* for each slot, `neighbours` lines to read and as many to write */
    size_t pitch;  /* between those lines */
} Pass;

typedef struct Block {
    int64_t start;
    int64_t lines;
} Block;

static inline __attribute__((always_inline)) void
move_elements(const Pass *pass, Block block, char *buffer, bool gathers, size_t size) {
    const Side side = gathers ? pass->from : pass->to;
    const size_t step = (size_t)pass->step * size;
    const size_t pitch = pass->pitch;
    char *across = side.elements + (size_t)block.start * size;
    for (int64_t k = 0; k < side.length; k++, across += step, buffer += size) {
        for (size_t at = 0; step >= PAGE_BYTES && at <= (size_t)block.lines * size;
             at += CACHE_LINE_BYTES) {
            __builtin_prefetch(across + ROWS_AHEAD * step + at);
        }
        for (size_t line = 0; line < (size_t)block.lines; line++) {
            char *spread = across + line * size;
            char *gathered = buffer + line * pitch;
            memcpy(gathers ? gathered : spread, gathers ? spread : gathered, size);
        }
    }
}

static inline __attribute__((always_inline)) void move_block(const Pass *pass, Block block,
                                                             char *buffer, bool gathers) {
    switch (gathers ? pass->from.size : pass->to.size) {
    case 4:
        move_elements(pass, block, buffer, gathers, 4);
        break;
    case 8:
        move_elements(pass, block, buffer, gathers, 8);
        break;
    default:
        move_elements(pass, block, buffer, gathers, 16);
    }
}

/* The line itself, if FFTW can use it where it lies. */
static char *line_in_place(const Pass *pass, Side side, Block block) {
    char *line = side.elements + (size_t)block.start * side.size;
    return pass->step == 1 && (uintptr_t)line % SN_FFTW_ALIGNMENT == 0 ? line : NULL;
}

static void transform_block(const Pass *pass, Block block, char *buffer) {
    char *from = pass->kind == SN_FOURIER_TO_REAL ? NULL : line_in_place(pass, pass->from, block);
    char *to = line_in_place(pass, pass->to, block);
    char *results = to ? to : buffer + (size_t)pass->neighbours * pass->pitch;
    if (!from) {
        from = buffer;
        move_block(pass, block, from, true);
    }
    for (size_t line = 0; line < (size_t)block.lines; line++) {
        pass->plan->execute(pass->plan->handle, from + line * pass->pitch,
                            results + line * pass->pitch);
    }
    if (!to) {
        move_block(pass, block, results, false);
    }
}

static void transform_blocks(void *data, int64_t index, int worker) {
    const Pass *pass = data;
    int64_t slot = pass->slots == pass->blocks.count ? index : worker;
    char *buffer = pass->buffers + 2 * (size_t)(slot * pass->neighbours) * pass->pitch;
    int64_t blocks_in_row = sn_divide_up(pass->width, pass->neighbours);
    int64_t rows_in_step = pass->step / pass->row;
    SnChunk chunk = sn_chunk(pass->blocks, index);
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        int64_t row = i / blocks_in_row;
        int64_t first = i % blocks_in_row * pass->neighbours;
        int64_t page = row / rows_in_step * pass->step * pass->length;
        Block block = {page + row % rows_in_step * pass->row + first,
                       SN_MIN(pass->neighbours, pass->width - first)};
        transform_block(pass, block, buffer);
    }
}

static SnStatus run_pass(SnDevice *device, const SnFourier *fourier, Pass *pass) {
    SnContext *cx = device->cx;
    pass->plan = sn_fftw_plan(device, pass->kind, sn_type_real(fourier->type), pass->length);
    SN_TRY(sn_status_of(cx, pass->plan));
    int64_t most = SN_MIN(pass->width, MOST_NEIGHBOURS);
    pass->neighbours = SN_MAX(SN_MIN(most, GATHERED_ELEMENTS / pass->length), 1);
    int64_t rows = sn_fourier_count(fourier) / (pass->length * pass->row);
    pass->blocks = sn_chunks_of(rows * sn_divide_up(pass->width, pass->neighbours),
                                TASK_ELEMENTS / (pass->length * pass->neighbours));
    /* An odd number of cache lines keeps neighbours out of each other's cache sets. */
    size_t line_bytes = SN_MAX((size_t)pass->from.length * pass->from.size,
                               (size_t)pass->to.length * pass->to.size);
    pass->pitch = ((line_bytes / CACHE_LINE_BYTES + 1) | 1) * CACHE_LINE_BYTES;
    pass->slots = SN_MIN(pass->blocks.count, sn_thread_count(cx));
    size_t bytes = 2 * (size_t)(pass->slots * pass->neighbours) * pass->pitch;
    pass->buffers = sn_pool_take(device, bytes);
    SN_TRY(sn_status_of(cx, pass->buffers));
    sn_parallel(cx, pass->blocks.count, transform_blocks, pass);
    sn_pool_give(device, pass->buffers, bytes);
    return SN_OK;
}

static bool has_real_side(const SnFourier *fourier) {
    return fourier->kind == SN_FOURIER_FROM_REAL || fourier->kind == SN_FOURIER_TO_REAL;
}

static SnStatus transform_first(SnDevice *device, const SnFourier *fourier, const void *from) {
    int64_t length = fourier->extents[0];
    size_t real_size = sn_type_size(sn_type_real(fourier->type));
    int64_t kept = has_real_side(fourier) ? sn_fourier_half(length) : length;
    Pass pass = {.kind = fourier->kind,
                 .from = {(char *)from, 2 * real_size, kept},
                 .to = {fourier->result, 2 * real_size, kept},
                 .length = length,
                 .step = fourier->inner,
                 .row = fourier->inner,
                 .width = fourier->inner};
    if (has_real_side(fourier)) {
        Side *real = fourier->kind == SN_FOURIER_FROM_REAL ? &pass.from : &pass.to;
        *real = (Side){real->elements, real_size, length};
    }
    return run_pass(device, fourier, &pass);
}

/* All dimensions but the first, which has only half of its frequencies if the signal is real. */
static SnStatus transform_others(SnDevice *device, const SnFourier *fourier, const void *from,
                                 void *to) {
    bool forward = fourier->kind == SN_FOURIER_FORWARD || fourier->kind == SN_FOURIER_FROM_REAL;
    size_t size = sn_type_size(sn_type_complex(fourier->type));
    int64_t row = fourier->extents[0];
    int64_t step = row;
    for (int dim = 1; dim < fourier->rank; dim++) {
        int64_t length = fourier->extents[dim];
        Pass pass = {.kind = forward ? SN_FOURIER_FORWARD : SN_FOURIER_BACKWARD,
                     .from = {dim == 1 ? (char *)from : to, size, length},
                     .to = {to, size, length},
                     .length = length,
                     .step = step,
                     .row = row,
                     .width = has_real_side(fourier) ? sn_fourier_half(row) : row};
        SN_TRY(run_pass(device, fourier, &pass));
        step *= length;
    }
    return SN_OK;
}

static SnStatus transform_to_real(SnDevice *device, const SnFourier *fourier) {
    size_t bytes = (size_t)sn_fourier_count(fourier) * sn_type_size(fourier->type);
    void *halfway = sn_pool_take(device, bytes);
    SN_TRY(sn_status_of(device->cx, halfway));
    SnStatus status = transform_others(device, fourier, fourier->source, halfway);
    status = status == SN_OK ? transform_first(device, fourier, halfway) : status;
    sn_pool_give(device, halfway, bytes);
    return status;
}

SnStatus sn_host_transform(SnDevice *device, const SnFourier *fourier) {
    if (fourier->kind == SN_FOURIER_TO_REAL && fourier->rank > 1) {
        return transform_to_real(device, fourier);
    }
    SN_TRY(transform_first(device, fourier, fourier->source));
    SN_TRY(transform_others(device, fourier, fourier->result, fourier->result));
    if (fourier->kind == SN_FOURIER_FROM_REAL) {
        sn_host_complete_spectrum(device, fourier);
    }
    return SN_OK;
}
