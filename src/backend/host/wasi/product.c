/* Matrix products without a library. A complex product is four real ones. */
#include "backend/host/wasi/unaided.h"
#include "device/pool.h"

#include <string.h>

enum {
    VECTOR_BYTES = 16,
    TILE_VECTORS = 2, /* a tile and its operands fill the 16 registers of x86-64 */
    TILE_COLUMNS = 4,
    BLOCK_ROWS = 96,
    BLOCK_COLUMNS = 1024,
    BLOCK_DEPTH = 256,
    SHORT_DOT = 32 /* sums up to this length go in order, as those of compiled scalar code do */
};

/* Reals in memory, with the distances between neighbours. */
typedef struct Grid {
    void *start;
    size_t down;
    size_t across;
} Grid;

typedef struct Extents {
    size_t rows;
    size_t columns;
    size_t depth;
} Extents;

/* c += sign * a * b */
typedef struct Term {
    Extents extents;
    Grid a;
    Grid b;
    Grid c;
    int sign;
    void *packed_a;
    void *packed_b;
} Term;

static Grid transposed(Grid grid) {
    return (Grid){grid.start, grid.across, grid.down};
}

#define Real double
#define NAMED(name) name##_f64
#include "backend/host/wasi/product_loops.h"

#define Real float
#define NAMED(name) name##_f32
#include "backend/host/wasi/product_loops.h"

static Grid grid_of(const void *elements, SnTransposition form, int64_t rows, int64_t columns) {
    return form == SN_AS_STORED ? (Grid){(void *)elements, 1, (size_t)rows}
                                : (Grid){(void *)elements, (size_t)columns, 1};
}

/* The real (0) or imaginary (1) parts of a complex matrix. */
static Grid part_of(Grid grid, SnType type, int part) {
    size_t offset = (size_t)part * sn_type_size(sn_type_real(type));
    return (Grid){(char *)grid.start + offset, 2 * grid.down, 2 * grid.across};
}

static void add_blocks(const SnProduct *product, const Term *whole) {
    SnType type = product->type;
    void (*add)(const Term *) = sn_type_real(type) == SN_F32 ? add_blocks_f32 : add_blocks_f64;
    if (!sn_type_is_complex(type)) {
        add(whole);
        return;
    }
    for (int pair = 0; pair < 4; pair++) {
        int of_a = pair / 2;
        int of_b = pair % 2;
        int negations = (of_a && of_b) + (of_a && product->a_form == SN_CONJUGATE_TRANSPOSED) +
                        (of_b && product->b_form == SN_CONJUGATE_TRANSPOSED);
        Term term = *whole;
        term.a = part_of(whole->a, type, of_a);
        term.b = part_of(whole->b, type, of_b);
        term.c = part_of(whole->c, type, of_a ^ of_b);
        term.sign = negations % 2 ? -1 : 1;
        add(&term);
    }
}

SnStatus sn_unaided_product(SnDevice *device, const SnProduct *product) {
    Extents all = {(size_t)product->rows, (size_t)product->columns, (size_t)product->depth};
    Term term = {.extents = all,
                 .a = grid_of(product->a, product->a_form, product->rows, product->depth),
                 .b = grid_of(product->b, product->b_form, product->depth, product->columns),
                 .c = {product->c, 1, all.rows},
                 .sign = 1};
    memset(product->c, 0, all.rows * all.columns * sn_type_size(product->type));
    if (sn_type_is_float(product->type) && (all.rows == 1 || all.columns == 1)) {
        if (all.columns > 1) {
            term = (Term){{all.columns, 1, all.depth}, transposed(term.b), term.a, .c = term.c};
        }
        (product->type == SN_F32 ? add_column_f32 : add_column_f64)(&term);
        return SN_OK;
    }
    size_t line_bytes = SN_MIN(all.depth, BLOCK_DEPTH) * sizeof(double);
    size_t a_bytes = BLOCK_ROWS * line_bytes;
    size_t bytes = a_bytes + (SN_MIN(all.columns, BLOCK_COLUMNS) + TILE_COLUMNS) * line_bytes;
    term.packed_a = sn_pool_take(device, bytes);
    SN_TRY(sn_status_of(device->cx, term.packed_a));
    term.packed_b = (char *)term.packed_a + a_bytes;
    add_blocks(product, &term);
    sn_pool_give(device, term.packed_a, bytes);
    return SN_OK;
}

SnStatus sn_unaided_page_products(SnDevice *device, const SnPageProducts *products) {
    for (int64_t page = 0; page < products->pages; page++) {
        SnProduct product = sn_page_product(products, page);
        SN_TRY(sn_unaided_product(device, &product));
    }
    return SN_OK;
}
