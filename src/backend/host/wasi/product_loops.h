/* Real matrix products. Included once for each `Real`, with NAMED to tell the copies apart.
 *
 * Blocks of both operands are packed in the order in which a small tile of the result, held in
 * registers, reads them. */

typedef Real NAMED(Vector) __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(Real))));
#define Vector NAMED(Vector)
#define LANES (VECTOR_BYTES / sizeof(Real))
#define TILE_ROWS (TILE_VECTORS * LANES)

/* Lays out `lines` lines of `depth` elements in strips of `width`, and pads the last with zeros. */
static inline void NAMED(pack)(Real *packed, Grid from, Extents extents, size_t width) {
    const Real *start = from.start;
    for (size_t first = 0; first < extents.rows; first += width) {
        size_t filled = SN_MIN(width, extents.rows - first);
        for (size_t k = 0; k < extents.depth; k++, packed += width) {
            const Real *line = start + first * from.down + k * from.across;
            for (size_t i = 0; i < width; i++) {
                packed[i] = i < filled ? line[i * from.down] : 0;
            }
        }
    }
}

static void NAMED(multiply_tile)(const Real *a, const Real *b, size_t depth, Real *tile) {
    Vector sums[TILE_COLUMNS][TILE_VECTORS] = {0};
    for (const Real *end = a + depth * TILE_ROWS; a != end; a += TILE_ROWS, b += TILE_COLUMNS) {
#pragma clang loop unroll(full)
        for (size_t j = 0; j < TILE_COLUMNS; j++) {
            for (size_t i = 0; i < TILE_VECTORS; i++) {
                sums[j][i] += ((const Vector *)a)[i] * b[j];
            }
        }
    }
    memcpy(tile, sums, sizeof sums);
}

static void NAMED(multiply_packed)(const Term *term, Grid c, Extents block) {
    const Real *a = term->packed_a;
    const Real *b = term->packed_b;
    Real tile[TILE_COLUMNS][TILE_ROWS];
    for (size_t column = 0; column < block.columns; column += TILE_COLUMNS) {
        for (size_t row = 0; row < block.rows; row += TILE_ROWS) {
            NAMED(multiply_tile)
            (a + row * block.depth, b + column * block.depth, block.depth, *tile);
            Real *corner = (Real *)c.start + row * c.down + column * c.across;
            for (size_t j = 0; j < SN_MIN(TILE_COLUMNS, block.columns - column); j++) {
                for (size_t i = 0; i < SN_MIN(TILE_ROWS, block.rows - row); i++) {
                    corner[i * c.down + j * c.across] += (Real)term->sign * tile[j][i];
                }
            }
        }
    }
}

static Grid NAMED(from)(Grid grid, size_t row, size_t column) {
    grid.start = (Real *)grid.start + row * grid.down + column * grid.across;
    return grid;
}

static void NAMED(add_blocks)(const Term *term) {
    Extents all = term->extents;
    for (size_t column = 0; column < all.columns; column += BLOCK_COLUMNS) {
        for (size_t k = 0; k < all.depth; k += BLOCK_DEPTH) {
            Extents block = {.columns = SN_MIN(BLOCK_COLUMNS, all.columns - column),
                             .depth = SN_MIN(BLOCK_DEPTH, all.depth - k)};
            Extents of_b = {.rows = block.columns, .depth = block.depth};
            Grid b = transposed(NAMED(from)(term->b, k, column));
            NAMED(pack)(term->packed_b, b, of_b, TILE_COLUMNS);
            for (size_t row = 0; row < all.rows; row += BLOCK_ROWS) {
                block.rows = SN_MIN(BLOCK_ROWS, all.rows - row);
                NAMED(pack)(term->packed_a, NAMED(from)(term->a, row, k), block, TILE_ROWS);
                NAMED(multiply_packed)(term, NAMED(from)(term->c, row, column), block);
            }
        }
    }
}

static Real NAMED(dot)(const Real *x, const Real *y, size_t count) {
    Vector sums[TILE_VECTORS] = {0};
    size_t k = 0;
    for (; k + TILE_ROWS <= count; k += TILE_ROWS) {
        for (size_t i = 0; i < TILE_VECTORS; i++) {
            sums[i] += ((const Vector *)(x + k))[i] * ((const Vector *)(y + k))[i];
        }
    }
    Real sum = 0;
    for (size_t i = 0; i < TILE_ROWS; i++) {
        sum += sums[i / LANES][i % LANES];
    }
    for (; k < count; k++) {
        sum += x[k] * y[k];
    }
    return sum;
}

/* A real matrix times a column reads each element once, so packing would not pay. */
static void NAMED(add_column)(const Term *term) {
    const Real *a = term->a.start;
    const Real *b = term->b.start;
    Real *restrict c = term->c.start;
    Extents all = term->extents;
    if (term->a.across == 1 && all.depth > SHORT_DOT) {
        for (size_t i = 0; i < all.rows; i++) {
            c[i] = NAMED(dot)(a + i * term->a.down, b, all.depth);
        }
        return;
    }
    for (size_t k = 0; k < all.depth; k++, a += term->a.across) {
        Real factor = b[k];
        if (term->a.down == 1) {
            for (size_t i = 0; i < all.rows; i++) {
                c[i] += a[i] * factor;
            }
        } else {
            for (size_t i = 0; i < all.rows; i++) {
                c[i] += a[i * term->a.down] * factor;
            }
        }
    }
}

#undef Vector
#undef LANES
#undef TILE_ROWS
#undef Real
#undef NAMED
