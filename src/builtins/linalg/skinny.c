/* Modified Gram-Schmidt, which is as stable as Householder's method when it treats the right sides
 * as further columns. */
#include "builtins/linalg/skinny.h"

#include "device/parts.h"

enum {
    MOST_COLUMNS = 8, /* with the right sides */
    FEWEST_ROWS = 1 << 16
};

bool sn_is_skinny_system(const SnArray *a, const SnArray *b) {
    return sn_array_extent(a, 0) >= FEWEST_ROWS &&
           sn_array_extent(a, 1) + sn_array_extent(b, 1) <= MOST_COLUMNS;
}

static SnArray *column_products(SnContext *cx, SnArray *column, SnArray *others) {
    return sn_array_reduce(cx, SN_REDUCE_SUM, sn_array_binary(cx, SN_OP_TIMES, column, others), 0,
                           0);
}

/* Takes the first column out of the others, and gives its row of the triangle. */
static SnArray *eliminate_first(SnContext *cx, SnArray **columns) {
    SnArray *first = sn_array_span(cx, *columns, 1, (SnSpan){0, 1, 1});
    SnArray *rest =
        sn_array_span(cx, *columns, 1, (SnSpan){1, 1, sn_array_extent(*columns, 1) - 1});
    SnArray *length = sn_array_unary(cx, SN_OP_SQRT, column_products(cx, first, first));
    SnArray *unit = sn_array_binary(cx, SN_OP_RDIVIDE, first, length);
    SnArray *shares = column_products(cx, unit, rest);
    *columns =
        sn_array_binary(cx, SN_OP_MINUS, rest, sn_array_binary(cx, SN_OP_TIMES, unit, shares));
    return *columns ? sn_array_concatenate(cx, (SnArray *[]){length, shares}, 2, 1) : NULL;
}

SnArray *sn_skinny_triangle(SnContext *cx, SnArray *a, SnArray *b, bool *is_sound) {
    SnType class = sn_array_class(a) == SN_F32 ? SN_F32 : sn_array_class(b);
    int64_t unknowns = sn_array_extent(a, 1);
    SnArray *both[] = {sn_array_cast(cx, a, class), sn_array_cast(cx, b, class)};
    SnArray *columns = sn_array_concatenate(cx, both, 2, 1);
    SnArray *rows[MOST_COLUMNS] = {0};
    for (int64_t i = 0; columns && i < unknowns; i++) {
        rows[i] = sn_array_pad(cx, eliminate_first(cx, &columns), 1, i, 0);
    }
    SnArray *triangle = sn_array_concatenate(cx, rows, (size_t)unknowns, 0);
    const void *elements = sn_array_read(cx, triangle);
    double limit = class == SN_F32 ? 1e12 : 1e120;
    *is_sound = true;
    for (int64_t i = 0; elements && i < unknowns; i++) {
        double length = sn_part_at(class, elements, i * (unknowns + 1));
        *is_sound = *is_sound && length > 1 / limit && length < limit;
    }
    return elements ? triangle : NULL;
}
