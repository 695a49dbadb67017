/* A sparse matrix shows as a list of its entries. */
#include "value/display/number_layout.h"
#include "value/display/summary.h"
#include "value/sparse/sparse.h"

#include <inttypes.h>

static int format_place(char *place, size_t size, int64_t row, int64_t column) {
    return snprintf(place, size, "(%" PRId64 ",%" PRId64 ")", row + 1, column + 1);
}

static void print_entries(const SnSparse *matrix, SnDisplayFormat format, SnText *text) {
    SnType type = matrix->type == SN_C128 ? SN_C128 : SN_F64;
    SnNumberLayout layout =
        sn_number_layout((SnElements){type, matrix->values}, sn_sparse_count(matrix), format);
    if (layout.scale != 0) {
        sn_text_printf(text, "   1.0e%+03d *\n%s", layout.scale, format.is_compact ? "" : "\n");
    }
    char place[48];
    int width = format_place(NULL, 0, sn_sparse_height(matrix) - 1, sn_sparse_width(matrix) - 1);
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            format_place(place, sizeof place, matrix->rows[entry], column);
            sn_text_printf(text, "   %*s  ", width, place);
            sn_number_layout_print(&layout, sn_scalar_load(type, matrix->values, entry), text);
            sn_text_printf(text, "\n");
        }
    }
}

void sn_sparse_value_print(SnValue value, bool has_heading, SnDisplayFormat format, SnText *text) {
    const SnSparse *matrix = sn_sparse_of(value);
    int64_t count = sn_sparse_count(matrix);
    if (count == 0) {
        sn_text_printf(text, "   All zero sparse: ");
        sn_summarise_shape(&matrix->shape, text);
        sn_text_printf(text, "\n");
        return;
    }
    if (has_heading) {
        sn_text_printf(text, "  ");
        sn_summarise_shape(&matrix->shape, text);
        sn_text_printf(text, " sparse %s matrix (%" PRId64 " nonzero%s)\n%s",
                       sn_value_class_name(value), count, count == 1 ? "" : "s",
                       format.is_compact ? "" : "\n");
    }
    print_entries(matrix, format, text);
}
