#include "value/display/summary.h"

#include "value/container.h"
#include "value/display/number_layout.h"
#include "value/table.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_LISTED = 10, /* elements of a row that a summary spells out */
    MOST_QUOTED = 200,
};

void sn_summarise_shape(const SnShape *shape, SnText *text) {
    for (int dim = 0; dim < shape->rank; dim++) {
        sn_text_printf(text, "%s%" PRId64, dim > 0 ? "×" : "", shape->extents[dim]);
    }
}

SnStatus sn_summarise_text(SnContext *cx, SnValue value, const char *quote, SnText *text) {
    if (sn_item_is_missing(sn_value_as_chars(value))) {
        sn_text_printf(text, "<missing>");
        return SN_OK;
    }
    SnChars chars;
    SN_TRY(sn_value_chars(cx, value, &chars));
    sn_text_printf(text, "%s", quote);
    sn_text_append_chars(text, chars);
    sn_text_printf(text, "%s", quote);
    return SN_OK;
}

static bool is_row(SnValue value, int64_t most) {
    const SnShape *shape = sn_value_shape(value);
    return shape->count > 0 && shape->count <= most && shape->count == shape->extents[1];
}

/* Whether the summary spells out the elements, between brackets. */
static bool is_listed(SnValue value) {
    return is_row(value, MOST_LISTED) && !sn_value_has_class(value, SN_CHAR) &&
           (sn_value_is_array(value) || value.kind == SN_VALUE_STRING);
}

static SnStatus list_elements(SnContext *cx, SnValue value, SnDisplayFormat format, SnText *text) {
    SnText *padded = sn_text_scratch(cx);
    SN_TRY(sn_status_of(cx, padded));
    for (int64_t i = 0; i < sn_value_count(value); i++) {
        const char *gap = value.kind == SN_VALUE_STRING ? "    " : " ";
        sn_text_printf(text, "%s", i > 0 ? gap : "");
        if (value.kind == SN_VALUE_STRING) {
            SN_TRY(sn_summarise_text(cx, sn_container_items(value)[i], "\"", text));
            continue;
        }
        SnScalar element;
        SN_TRY(sn_value_element(cx, value, i, &element));
        SnNumberLayout layout =
            sn_number_layout((SnElements){element.type, &element.as}, 1, format);
        padded->length = 0;
        sn_number_layout_print(&layout, element, padded);
        SN_TRY(sn_text_status(cx, padded));
        sn_text_printf(text, "%s", padded->bytes + strspn(padded->bytes, " "));
    }
    return SN_OK;
}

static bool is_described(SnValue value) {
    return value.kind == SN_VALUE_FUNCTION && value.as.object->class->describe;
}

static bool is_quoted(SnValue value) {
    return sn_value_has_class(value, SN_CHAR) && is_row(value, MOST_QUOTED);
}

SnStatus sn_summarise_cell(SnContext *cx, SnValue value, SnDisplayFormat format, SnText *text) {
    if (is_quoted(value)) {
        return sn_summarise_text(cx, value, "'", text);
    }
    if (is_listed(value)) {
        sn_text_printf(text, "[");
        SN_TRY(list_elements(cx, value, format, text));
        sn_text_printf(text, "]");
    } else if (is_described(value)) {
        value.as.object->class->describe(value.as.object, text);
    } else {
        SnShape shape = *sn_value_reported_shape(value);
        if (value.kind == SN_VALUE_OBJECT && value.as.object->class->measure) {
            SN_TRY(value.as.object->class->measure(value, &shape));
        }
        sn_summarise_shape(&shape, text);
        sn_text_printf(text, " %s", sn_value_class_name(value));
    }
    return SN_OK;
}

/* As a cell's summary, with brackets or braces around a mere size. */
static SnStatus summarise_enclosed(SnContext *cx, SnValue value, SnDisplayFormat format,
                                   SnText *text) {
    if (sn_shape_is_null(sn_value_shape(value)) && sn_value_is_array(value)) {
        sn_text_printf(text, sn_value_class(value) == SN_CHAR ? "''" : "[]");
        return SN_OK;
    }
    if (is_quoted(value) || is_listed(value) || is_described(value)) {
        return sn_summarise_cell(cx, value, format, text);
    }
    sn_text_printf(text, value.kind == SN_VALUE_CELL ? "{" : "[");
    SN_TRY(sn_summarise_cell(cx, value, format, text));
    sn_text_printf(text, value.kind == SN_VALUE_CELL ? "}" : "]");
    return SN_OK;
}

SnStatus sn_summarise_field(SnContext *cx, SnValue value, SnDisplayFormat format, SnText *text) {
    if (is_listed(value) && sn_value_count(value) == 1) {
        return list_elements(cx, value, format, text);
    }
    if (value.kind != SN_VALUE_CELL ||
        !(is_row(value, MOST_LISTED) || sn_shape_is_null(sn_value_shape(value)))) {
        return summarise_enclosed(cx, value, format, text);
    }
    sn_text_printf(text, "{");
    for (int64_t i = 0; i < sn_value_count(value); i++) {
        sn_text_printf(text, "%s", i > 0 ? "  " : "");
        SN_TRY(summarise_enclosed(cx, sn_container_items(value)[i], format, text));
    }
    sn_text_printf(text, "}");
    return SN_OK;
}
