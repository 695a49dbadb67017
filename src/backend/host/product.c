/* Matrix products. The result is cut into tiles, and each is one call of OpenBLAS on one of our
 * threads. A small result with a long inner extent is summed from slabs of that extent instead. */
#include "backend/host/algorithms.h"
#include "backend/host/openblas.h"
#include "backend/host/symmetry.h"
#include "base/chunks.h"
#include "device/pool.h"

#include <complex.h>
#include <limits.h>
#include <string.h>

enum {
    TINY_WORK = 512, /* multiplications that are quicker without the library */
    TILE_WORK = 1 << 19,
    VECTOR_WORK = 1 << 16, /* for a matrix and a vector, where memory sets the pace */
    VECTOR_TILES = 16,
    VECTOR_STRIP = 512, /* the least run of a column that streams well */
    TILE_ALIGNMENT = 16,
    SMALL_RESULT = 64 * 64,
    MOST_SLABS = 64
};

/* Distances between neighbours in an operand, after its transposition. */
typedef struct Strides {
    int64_t row;
    int64_t column;
} Strides;

typedef struct Multiplying {
    const SnProduct *product;
    const SnOpenBlas *blas;
    Strides a;
    Strides b;
    bool symmetric; /* only the tiles on and above the diagonal are computed */
    SnChunks rows;
    SnChunks columns;
    SnChunks slabs;
    char *results; /* one whole result for each slab */
} Multiplying;

static Strides strides_of(SnTransposition form, int64_t rows, int64_t columns) {
    return form == SN_AS_STORED ? (Strides){1, rows} : (Strides){columns, 1};
}

static SnChunks one_chunk(int64_t total) {
    return (SnChunks){.total = total, .size = total, .count = 1};
}

static Multiplying as_one_tile(const SnProduct *product) {
    return (Multiplying){.product = product,
                         .a = strides_of(product->a_form, product->rows, product->depth),
                         .b = strides_of(product->b_form, product->depth, product->columns),
                         .rows = one_chunk(product->rows),
                         .columns = one_chunk(product->columns),
                         .slabs = one_chunk(product->depth),
                         .results = product->c};
}

#define REAL_TERM(x, y) ((x) * (y))
#define COMPLEX_TERM(x, y)                                                     \
    ((product->a_form == SN_CONJUGATE_TRANSPOSED ? __extension__ ~(x) : (x)) * \
     (product->b_form == SN_CONJUGATE_TRANSPOSED ? __extension__ ~(y) : (y)))

#define DEFINE_PLAIN(name, Type, TERM)                                         \
    static void name(const SnProduct *product, Strides in_a, Strides in_b) {   \
        typedef Type Element;                                                  \
        Element *c = product->c;                                               \
        for (int64_t j = 0; j < product->columns; j++) {                       \
            const Element *b = (const Element *)product->b + j * in_b.column;  \
            for (int64_t i = 0; i < product->rows; i++) {                      \
                const Element *a = (const Element *)product->a + i * in_a.row; \
                Element sum = 0;                                               \
                for (int64_t k = 0; k < product->depth; k++) {                 \
                    sum += TERM(a[k * in_a.column], b[k * in_b.row]);          \
                }                                                              \
                *c++ = sum;                                                    \
            }                                                                  \
        }                                                                      \
    }

DEFINE_PLAIN(multiply_f64, double, REAL_TERM)
DEFINE_PLAIN(multiply_f32, float, REAL_TERM)
DEFINE_PLAIN(multiply_c128, double complex, COMPLEX_TERM)
DEFINE_PLAIN(multiply_c64, float complex, COMPLEX_TERM)

static void multiply_plainly(const Multiplying *job) {
    static void (*const loops[SN_BLAS_TYPES])(const SnProduct *, Strides, Strides) = {
        [SN_F64] = multiply_f64,
        [SN_F32] = multiply_f32,
        [SN_C128] = multiply_c128,
        [SN_C64] = multiply_c64,
    };
    loops[job->product->type](job->product, job->a, job->b);
}

/* A block of a matrix, as BLAS wants it. */
typedef struct Block {
    const void *start;
    int leading;
    SnTransposition form;
} Block;

typedef struct Tile {
    int rows;
    int columns;
    int depth;
    Block a;
    Block b;
    void *c;
    int c_leading;
} Tile;

static const char *form_flag(SnTransposition form) {
    return &"NTC"[form];
}

static Block block_at(SnType type, const void *matrix, SnTransposition form, Strides strides,
                      int64_t offset) {
    int leading = (int)(form == SN_AS_STORED ? strides.column : strides.row);
    return (Block){(const char *)matrix + (size_t)offset * sn_type_size(type), leading, form};
}

/* gemv can conjugate the matrix only as it transposes it, and the vector not at all. */
static bool try_gemv(const Multiplying *job, const Tile *tile) {
    SnType type = job->product->type;
    bool by_column = job->product->columns == 1;
    Block matrix = by_column ? tile->a : tile->b;
    Block vector = by_column ? tile->b : tile->a;
    bool conjugates = vector.form == SN_CONJUGATE_TRANSPOSED ||
                      (!by_column && matrix.form == SN_CONJUGATE_TRANSPOSED);
    if ((!by_column && job->product->rows != 1) || (conjugates && sn_type_is_complex(type))) {
        return false;
    }
    if (!by_column) {
        matrix.form = matrix.form == SN_AS_STORED ? SN_TRANSPOSED : SN_AS_STORED;
    }
    int length = by_column ? tile->rows : tile->columns;
    int rows = matrix.form == SN_AS_STORED ? length : tile->depth;
    int columns = matrix.form == SN_AS_STORED ? tile->depth : length;
    SnScalar one = sn_blas_one(type);
    const int unit = 1;
    memset(tile->c, 0, (size_t)length * sn_type_size(type));
    /* That form reads one element beyond the vector, so it gets the last from a longer copy. */
    bool reads_beyond = sn_type_is_complex(type) && matrix.form == SN_AS_STORED;
    columns -= reads_beyond;
    job->blas->gemv[type](form_flag(matrix.form), &rows, &columns, &one.as, matrix.start,
                          &matrix.leading, vector.start, &unit, &one.as, tile->c, &unit, 1);
    if (reads_beyond) {
        size_t before = (size_t)columns * sn_type_size(type);
        double last[4] = {0};
        memcpy(last, (const char *)vector.start + before, sn_type_size(type));
        job->blas->gemv[type]("N", &rows, &unit, &one.as,
                              (const char *)matrix.start + before * (size_t)matrix.leading,
                              &matrix.leading, last, &unit, &one.as, tile->c, &unit, 1);
    }
    return true;
}

static void multiply_tile(void *data, int64_t index, int worker) {
    (void)worker;
    const Multiplying *job = data;
    const SnProduct *product = job->product;
    SnType type = product->type;
    int64_t slab = index / (job->rows.count * job->columns.count);
    SnChunk rows = sn_chunk(job->rows, index % job->rows.count);
    SnChunk columns = sn_chunk(job->columns, index / job->rows.count % job->columns.count);
    SnChunk depth = sn_chunk(job->slabs, slab);
    if (job->symmetric && rows.begin > columns.begin) {
        return;
    }
    int64_t corner = rows.begin + product->rows * (columns.begin + product->columns * slab);
    Tile tile = {.rows = (int)(rows.end - rows.begin),
                 .columns = (int)(columns.end - columns.begin),
                 .depth = (int)(depth.end - depth.begin),
                 .a = block_at(type, product->a, product->a_form, job->a,
                               rows.begin * job->a.row + depth.begin * job->a.column),
                 .b = block_at(type, product->b, product->b_form, job->b,
                               depth.begin * job->b.row + columns.begin * job->b.column),
                 .c = job->results + (size_t)corner * sn_type_size(type),
                 .c_leading = (int)product->rows};
    if (try_gemv(job, &tile)) {
        return;
    }
    SnScalar one = sn_blas_one(type);
    SnScalar zero = {0};
    if (job->symmetric && rows.begin == columns.begin && sn_type_is_float(type)) {
        job->blas->syrk[type]("U", form_flag(tile.a.form), &tile.rows, &tile.depth, &one.as,
                              tile.a.start, &tile.a.leading, &zero.as, tile.c, &tile.c_leading, 1,
                              1);
        return;
    }
    job->blas->gemm[type](form_flag(tile.a.form), form_flag(tile.b.form), &tile.rows, &tile.columns,
                          &tile.depth, &one.as, tile.a.start, &tile.a.leading, tile.b.start,
                          &tile.b.leading, &zero.as, tile.c, &tile.c_leading, 1, 1);
}

static SnChunks aligned_chunks(int64_t total, int64_t count) {
    return sn_chunks_of(total, sn_divide_up(total, count * TILE_ALIGNMENT) * TILE_ALIGNMENT);
}

/* Each tile packs its own copies of the operands, so few and square tiles are best. */
static void cut_grid(Multiplying *job, int64_t tiles) {
    int64_t rows = job->product->rows;
    int64_t columns = job->product->columns;
    int64_t down = 1;
    for (int64_t tried = 2; tried <= tiles; tried++) {
        if (tiles % tried == 0 &&
            rows / tried + columns * tried / tiles < rows / down + columns * down / tiles) {
            down = tried;
        }
    }
    job->rows = aligned_chunks(rows, down);
    job->columns = aligned_chunks(columns, tiles / down);
}

/* The cuts change the order of sums, so they follow the machine and never the thread count. */
static void cut(Multiplying *job, double work) {
    const SnProduct *product = job->product;
    bool vector = product->rows == 1 || product->columns == 1;
    int64_t worthwhile = (int64_t)SN_MAX(SN_MIN(work / (vector ? VECTOR_WORK : TILE_WORK), 1e6), 1);
    int64_t elements = product->rows * product->columns;
    bool across_columns =
        product->columns == 1 ? product->a_form == SN_AS_STORED : product->b_form != SN_AS_STORED;
    int64_t small = vector && !across_columns ? TILE_ALIGNMENT : SMALL_RESULT;
    if (elements <= small) {
        int64_t slabs = SN_MIN(worthwhile, sn_divide_up(product->depth, 128));
        job->slabs = aligned_chunks(product->depth, SN_MIN(slabs, MOST_SLABS));
    } else if (vector) {
        int64_t most =
            across_columns ? SN_MIN(elements / VECTOR_STRIP, VECTOR_TILES) : VECTOR_TILES;
        cut_grid(job, SN_MIN(worthwhile, most));
    } else if (job->symmetric) {
        int64_t across = worthwhile < 4 ? 1 : SN_MAX(SN_MIN(product->rows / 64, 4), 2);
        job->rows = job->columns =
            aligned_chunks(product->rows, SN_MAX(across, product->rows / 768));
    } else {
        cut_grid(job, SN_MIN(worthwhile, job->blas->cores));
    }
}

/* Complex numbers are handled as `parts` reals each. */
#define DEFINE_ADD_SLABS(name, Type)                                                 \
    static void name(const Multiplying *job, int64_t reals) {                        \
        typedef Type Real;                                                           \
        Real *slabs = (void *)job->results;                                          \
        for (int64_t gap = 1; gap < job->slabs.count; gap *= 2) {                    \
            for (int64_t slab = 0; slab + gap < job->slabs.count; slab += 2 * gap) { \
                for (int64_t i = slab * reals; i < (slab + 1) * reals; i++) {        \
                    slabs[i] += slabs[i + gap * reals];                              \
                }                                                                    \
            }                                                                        \
        }                                                                            \
    }

DEFINE_ADD_SLABS(add_slabs_f64, double)
DEFINE_ADD_SLABS(add_slabs_f32, float)

static SnStatus multiply_in_slabs(SnDevice *device, Multiplying *job) {
    const SnProduct *product = job->product;
    SnType real = sn_type_real(product->type);
    size_t bytes = (size_t)(product->rows * product->columns) * sn_type_size(product->type);
    size_t all_bytes = bytes * (size_t)job->slabs.count;
    job->results = sn_pool_take(device, all_bytes);
    SN_TRY(sn_status_of(device->cx, job->results));
    memset(job->results, 0, all_bytes);
    sn_parallel(device->cx, job->slabs.count, multiply_tile, job);
    (real == SN_F32 ? add_slabs_f32 : add_slabs_f64)(job, (int64_t)(bytes / sn_type_size(real)));
    memcpy(product->c, job->results, bytes);
    sn_pool_give(device, job->results, all_bytes);
    return SN_OK;
}

SnStatus sn_host_product(SnDevice *device, const SnProduct *product) {
    Multiplying job = as_one_tile(product);
    double work = (double)product->rows * (double)product->columns * (double)product->depth;
    /* The library counts in 32 bits. */
    if (work <= TINY_WORK ||
        SN_MAX(SN_MAX(product->rows, product->columns), product->depth) > INT_MAX) {
        multiply_plainly(&job);
        return SN_OK;
    }
    job.blas = sn_openblas_load(device);
    SN_TRY(sn_status_of(device->cx, job.blas));
    job.symmetric = sn_product_is_symmetric(product);
    cut(&job, work);
    int64_t tiles = job.slabs.count * job.rows.count * job.columns.count;
    SN_TRY(sn_openblas_expect_threads(device, (int)SN_MIN(tiles, sn_thread_count(device->cx))));
    if (job.slabs.count > 1) {
        SN_TRY(multiply_in_slabs(device, &job));
    } else {
        sn_parallel(device->cx, job.rows.count * job.columns.count, multiply_tile, &job);
    }
    sn_product_mirror(device->cx, product);
    return SN_OK;
}

typedef struct Paging {
    const SnPageProducts *products;
    const SnOpenBlas *blas;
    SnChunks pages;
} Paging;

static void multiply_pages(void *data, int64_t index, int worker) {
    const Paging *paging = data;
    SnChunk pages = sn_chunk(paging->pages, index);
    for (int64_t page = pages.begin; page < pages.end; page++) {
        SnProduct product = sn_page_product(paging->products, page);
        Multiplying job = as_one_tile(&product);
        job.blas = paging->blas;
        multiply_tile(&job, 0, worker);
    }
}

SnStatus sn_host_page_products(SnDevice *device, const SnPageProducts *products) {
    const SnProduct *first = &products->first;
    int64_t work = first->rows * first->columns * first->depth;
    Paging job = {products, sn_openblas_load(device),
                  sn_chunks_of(products->pages, TILE_WORK / work)};
    SN_TRY(sn_status_of(device->cx, job.blas));
    int64_t threads = SN_MIN(job.pages.count, sn_thread_count(device->cx));
    SN_TRY(sn_openblas_expect_threads(device, (int)threads));
    sn_parallel(device->cx, job.pages.count, multiply_pages, &job);
    return SN_OK;
}
