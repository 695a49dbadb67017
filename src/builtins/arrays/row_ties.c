#include "builtins/arrays/row_ties.h"

#include "builtins/compose.h"

#include <math.h>

typedef struct Table {
    const double *numbers;
    int64_t height;
    SnIntegers columns;
} Table;

typedef struct Row {
    const Table *table;
    int64_t offset;
} Row;

/* NaN is the greatest number. */
static int compare_key(Row a, Row b, int64_t key) {
    int64_t column = a.table->columns.items[key];
    const double *numbers = a.table->numbers + (llabs(column) - 1) * a.table->height;
    double x = numbers[a.offset];
    double y = numbers[b.offset];
    int sign = isunordered(x, y) ? (isnan(x) != 0) - (isnan(y) != 0) : (x > y) - (x < y);
    return column < 0 ? -sign : sign;
}

static int compare_later_keys(const void *left, const void *right) {
    Row a = *(const Row *)left;
    Row b = *(const Row *)right;
    int sign = 0;
    for (int64_t key = 1; sign == 0 && key < a.table->columns.count; key++) {
        sign = compare_key(a, b, key);
    }
    return sign ? sign : (a.offset > b.offset) - (a.offset < b.offset);
}

static int64_t count_ties(const Row *rows, int64_t count) {
    int64_t ties = 1;
    while (ties < count && compare_key(rows[0], rows[ties], 0) == 0) {
        ties++;
    }
    return ties;
}

static double comparisons_needed(const Row *rows, int64_t count) {
    double comparisons = 0;
    for (int64_t at = 0, ties = 0; at < count; at += ties) {
        ties = count_ties(rows + at, count - at);
        comparisons += ties > 1 ? (double)ties * log2((double)ties) : 0;
    }
    return comparisons;
}

SnStatus sn_order_by_first_key(SnContext *cx, SnArray *matrix, SnIntegers columns,
                               SnArray **order) {
    int64_t count = sn_array_extent(matrix, 0);
    Table table = {sn_array_read_as(cx, matrix, SN_F64), count, columns};
    SN_TRY(sn_status_of(cx, table.numbers));
    SnArray *keys = sn_array_span(cx, matrix, 1, (SnSpan){llabs(columns.items[0]) - 1, 1, 1});
    SnArray *by_first = NULL;
    SN_TRY(sn_status_of(cx, sn_array_sort(cx, keys, 0, columns.items[0] < 0, &by_first)));
    const double *positions = sn_array_read_as(cx, by_first, SN_F64);
    Row *rows = positions ? sn_scratch(cx, (size_t)count, sizeof *rows) : NULL;
    SN_TRY(sn_status_of(cx, rows));
    for (int64_t i = 0; i < count; i++) {
        rows[i] = (Row){&table, (int64_t)positions[i] - 1};
    }
    if (comparisons_needed(rows, count) > (double)count * (double)columns.count / 2) {
        return SN_OK;
    }
    for (int64_t at = 0, ties = 0; at < count; at += ties) {
        ties = count_ties(rows + at, count - at);
        qsort(rows + at, (size_t)ties, sizeof *rows, compare_later_keys);
    }
    double *ordered = NULL;
    *order = sn_array_new(cx, SN_F64, sn_array_shape(by_first), (void **)&ordered);
    for (int64_t i = 0; *order && i < count; i++) {
        ordered[i] = (double)rows[i].offset + 1;
    }
    return sn_status_of(cx, *order);
}
