#include "value/display.h"

#include "value/container.h"
#include "value/display/number_layout.h"
#include "value/display/summary.h"
#include "value/sparse/sparse.h"
#include "value/table.h"

#include <inttypes.h>
#include <string.h>

enum {
    LINE_WIDTH = 80
};

typedef struct Display {
    SnContext *cx;
    const char *name; /* NULL for `disp` */
    SnValue value;
    const SnShape *shape;
    SnDisplayFormat format;
    SnText *text;
} Display;

static void blank_line(const Display *display) {
    sn_text_printf(display->text, "%s", display->format.is_compact ? "" : "\n");
}

/* The lines that name the columns from `first` up to `end`, if they are not all of them. */
static void print_column_heading(const Display *display, int64_t first, int64_t end) {
    if (end - first == display->shape->extents[1]) {
        return;
    }
    if (first > 0) {
        blank_line(display);
    }
    if (end - first == 1) {
        sn_text_printf(display->text, "  Column %" PRId64 "\n", end);
    } else {
        sn_text_printf(display->text, "  Columns %" PRId64 " through %" PRId64 "\n", first + 1,
                       end);
    }
    blank_line(display);
}

/* Pages: the matrices of an array, each from its `start` offset. */

static SnStatus print_numbers(const Display *display, int64_t start) {
    int64_t rows = display->shape->extents[0];
    int64_t columns = display->shape->extents[1];
    SnElements page;
    SN_TRY(sn_value_elements(display->cx, &display->value, &page));
    page.data = (const char *)page.data + (size_t)start * sn_type_size(page.type);
    SnNumberLayout layout = sn_number_layout(page, rows * columns, display->format);
    if (layout.scale != 0) {
        sn_text_printf(display->text, "   1.0e%+03d *\n", layout.scale);
        blank_line(display);
    }
    int width = sn_type_is_complex(page.type) ? 2 * layout.width + 1 : layout.width;
    for (int64_t first = 0; first < columns; first += LINE_WIDTH / width) {
        int64_t end = SN_MIN(first + LINE_WIDTH / width, columns);
        print_column_heading(display, first, end);
        for (int64_t row = 0; row < rows; row++) {
            SN_TRY(sn_check_interrupt(display->cx));
            for (int64_t column = first; column < end; column++) {
                SnScalar element = sn_scalar_load(page.type, page.data, row + column * rows);
                sn_number_layout_print(&layout, element, display->text);
            }
            sn_text_printf(display->text, "\n");
        }
    }
    return SN_OK;
}

static SnStatus print_chars(const Display *display, int64_t start) {
    int64_t rows = display->shape->extents[0];
    SnChars line = {.length = display->shape->extents[1]};
    SnChars all;
    SN_TRY(sn_value_chars(display->cx, display->value, &all));
    uint16_t *units = sn_scratch(display->cx, (size_t)line.length, sizeof *units);
    SN_TRY(sn_status_of(display->cx, units));
    line.units = units;
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t column = 0; column < line.length; column++) {
            units[column] = all.units[start + row + column * rows];
        }
        sn_text_printf(display->text, "%s", display->name ? "    '" : "");
        sn_text_append_chars(display->text, line);
        sn_text_printf(display->text, display->name ? "'\n" : "\n");
    }
    return SN_OK;
}

/* Numbers are set to the right, inside their brackets, and the rest to the left. */
static void print_entry(const Display *display, const char *entry, int width) {
    int padding = width - sn_visible_width(entry);
    if (display->value.kind == SN_VALUE_STRING) {
        sn_text_printf(display->text, "    %s%*s", entry, padding, "");
    } else if (entry[0] == '[') {
        sn_text_printf(display->text, "    {[%*s%s}", padding, "", entry + 1);
    } else {
        sn_text_printf(display->text, "    {%s%*s}", entry, padding, "");
    }
}

static SnStatus summarise_items(const Display *display, int64_t start, const char **entries,
                                int *widths) {
    SnContext *cx = display->cx;
    int64_t rows = display->shape->extents[0];
    for (int64_t i = 0; i < rows * display->shape->extents[1]; i++) {
        SnValue item = sn_container_items(display->value)[start + i];
        SnText *entry = sn_text_scratch(cx);
        SN_TRY(sn_status_of(cx, entry));
        SN_TRY(display->value.kind == SN_VALUE_STRING
                   ? sn_summarise_text(cx, item, "\"", entry)
                   : sn_summarise_cell(cx, item, display->format, entry));
        SN_TRY(sn_text_status(cx, entry));
        entries[i] = sn_text_string(entry);
        int width = sn_visible_width(entries[i]);
        widths[i / rows] = i % rows == 0 ? width : SN_MAX(widths[i / rows], width);
    }
    return SN_OK;
}

static SnStatus print_items(const Display *display, int64_t start) {
    int64_t rows = display->shape->extents[0];
    int64_t columns = display->shape->extents[1];
    const char **entries = sn_scratch(display->cx, (size_t)(rows * columns), sizeof *entries);
    int *widths = sn_scratch(display->cx, (size_t)columns, sizeof *widths);
    if (!entries || !widths) {
        return SN_ERROR_MEMORY;
    }
    SN_TRY(summarise_items(display, start, entries, widths));
    int margin = display->value.kind == SN_VALUE_STRING ? 4 : 6;
    for (int64_t first = 0, end = 0; first < columns; first = end) {
        int used = widths[end++] + margin;
        while (end < columns && used + widths[end] + margin <= LINE_WIDTH) {
            used += widths[end++] + margin;
        }
        print_column_heading(display, first, end);
        for (int64_t row = 0; row < rows; row++) {
            for (int64_t column = first; column < end; column++) {
                print_entry(display, entries[row + column * rows], widths[column]);
            }
            sn_text_printf(display->text, "\n");
        }
    }
    return SN_OK;
}

static SnStatus print_page(const Display *display, int64_t start) {
    if (sn_value_is_container(display->value)) {
        return print_items(display, start);
    }
    return sn_value_class(display->value) == SN_CHAR ? print_chars(display, start)
                                                     : print_numbers(display, start);
}

static SnStatus print_pages(const Display *display) {
    const SnShape *shape = display->shape;
    int64_t page_size = shape->extents[0] * shape->extents[1];
    for (int64_t start = 0; start < shape->count; start += page_size) {
        blank_line(display);
        sn_text_printf(display->text, "%s(:,:", display->name ? display->name : "");
        for (int dim = 2; dim < shape->rank; dim++) {
            sn_text_printf(display->text, ",%" PRId64,
                           start / sn_shape_stride(shape, dim) % shape->extents[dim] + 1);
        }
        sn_text_printf(display->text, ") =\n");
        blank_line(display);
        SN_TRY(print_page(display, start));
        blank_line(display);
    }
    return SN_OK;
}

/* Arrays. */

static const char *noun_for(const Display *display) {
    const SnShape *shape = display->shape;
    SnValue value = display->value;
    if (shape->rank > 2 || !sn_value_is_array(value) || sn_value_class(value) == SN_BOOL ||
        sn_value_class(value) == SN_CHAR) {
        return "array";
    }
    if (shape->extents[0] == 1) {
        return "row vector";
    }
    return shape->extents[1] == 1 ? "column vector" : "matrix";
}

/* Such as "  2×3 int8 matrix", without an end of line. */
static void print_kind(const Display *display) {
    const char *class_name = sn_value_class_name(display->value);
    if (display->shape->count == 1 && display->value.kind != SN_VALUE_CELL) {
        sn_text_printf(display->text, "  %s", class_name);
        return;
    }
    sn_text_printf(display->text, "  ");
    sn_summarise_shape(display->shape, display->text);
    sn_text_printf(display->text, " %s%s %s", display->shape->count == 0 ? "empty " : "",
                   class_name, noun_for(display));
}

static SnStatus print_array(const Display *display) {
    SnValue value = display->value;
    if (!display->name && value.kind == SN_VALUE_STRING && display->shape->count == 1) {
        SN_TRY(sn_summarise_text(display->cx, value, "", display->text));
        sn_text_printf(display->text, "\n");
        return SN_OK;
    }
    if (display->name && sn_value_is_blank(value)) {
        sn_text_printf(display->text, "     []\n");
        return SN_OK;
    }
    bool is_empty = display->shape->count == 0;
    bool is_plain = sn_value_has_class(value, SN_F64) || sn_value_is_text(value);
    if (display->name && (is_empty || !is_plain)) {
        print_kind(display);
        sn_text_printf(display->text, "\n");
        if (!is_empty && display->shape->rank == 2) {
            blank_line(display);
        }
    }
    if (is_empty) {
        return SN_OK;
    }
    return display->shape->rank > 2 ? print_pages(display) : print_page(display, 0);
}

/* Structs and objects. */

static SnStatus print_members(const Display *display, int64_t count) {
    SnValue value = display->value;
    int longest = 0;
    for (int64_t i = 0; i < count; i++) {
        longest = SN_MAX(longest, (int)strlen(sn_member_name(value, i)));
    }
    for (int64_t i = 0; i < count; i++) {
        if (display->shape->count == 1) {
            sn_text_printf(display->text, "    %*s: ", longest, sn_member_name(value, i));
            SN_TRY(sn_summarise_field(display->cx, value.as.box->items[i], display->format,
                                      display->text));
        } else {
            sn_text_printf(display->text, "    %s", sn_member_name(value, i));
        }
        sn_text_printf(display->text, "\n");
    }
    return SN_OK;
}

static SnStatus print_record(const Display *display) {
    SnValue value = display->value;
    bool is_struct = value.kind == SN_VALUE_STRUCT;
    int64_t count = sn_member_count(value);
    if (display->name || !is_struct || display->shape->count != 1) {
        print_kind(display);
        sn_text_printf(display->text, count > 0 ? " with %s:\n" : " with no %s.\n",
                       is_struct ? "fields" : "properties");
        if (count > 0) {
            blank_line(display);
        }
    }
    return print_members(display, count);
}

static void print_described(const Display *display) {
    if (display->name) {
        print_kind(display);
        sn_text_printf(display->text,
                       display->value.kind == SN_VALUE_FUNCTION ? " with value:\n" : "\n");
        blank_line(display);
    }
    sn_text_printf(display->text, "    ");
    display->value.as.object->class->describe(display->value.as.object, display->text);
    sn_text_printf(display->text, "\n");
}

static SnStatus print_value(const Display *display) {
    SnValue value = display->value;
    bool is_object = value.kind >= SN_VALUE_FUNCTION;
    bool is_described = is_object && value.as.object->class->describe &&
                        value.as.object->class->property_count == 0;
    bool is_record = value.kind == SN_VALUE_STRUCT || (is_object && !is_described);
    /* Each page of an array carries the name itself. */
    bool has_pages = !is_record && display->shape->rank > 2 && display->shape->count > 0;
    if (display->name && !has_pages) {
        blank_line(display);
        sn_text_printf(display->text, "%s =\n", display->name);
        blank_line(display);
    }
    if (sn_value_keyed(value)) {
        SN_TRY(sn_value_keyed(value)->print(display->cx, value, display->format, display->text));
    } else if (sn_value_is_sparse(value)) {
        sn_sparse_value_print(value, display->name != NULL, display->format, display->text);
    } else if (is_described) {
        print_described(display);
    } else {
        SN_TRY(is_record ? print_record(display) : print_array(display));
    }
    if (display->name && !has_pages) {
        blank_line(display);
    }
    return sn_text_status(display->cx, display->text);
}

SnStatus sn_value_display(SnContext *cx, const char *name, SnValue value, SnDisplayFormat format,
                          SnText *text) {
    Display display = {cx, name, value, sn_value_shape(value), format, text};
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, print_value(&display));
}
