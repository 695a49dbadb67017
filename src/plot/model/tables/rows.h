/* How a row of the tables of properties is written. Only properties.c includes this folder. */
#ifndef SN_PLOT_MODEL_TABLES_ROWS_H
#define SN_PLOT_MODEL_TABLES_ROWS_H

#include "plot/model/properties.h"
#include "plot/model/queries.h"

// clang-format off
#define ROW(label, form, ...) {.name = label, .type = SN_PROPERTY_##form, .initial = __VA_ARGS__}
#define WORD(label, first, others, ...) ROW(label, WORD, first, first " " others, __VA_ARGS__)
#define ALIAS(label, path) ROW(label, ALIAS, path)
#define PART(label, kind, ...) ROW(label, PART, NULL, .part = SN_GRAPHIC_##kind, __VA_ARGS__)
#define AUTOMATIC(label, form, function) ROW(label, form, NULL, .query = sn_query_##function)
#define COMPUTED(label, form, function) \
    ROW(label, form, NULL, .flags = SN_PROPERTY_READ_ONLY, .query = sn_query_##function)
#define INHERITED .flags = SN_PROPERTY_INHERITED
#define DERIVES .flags = SN_PROPERTY_DERIVES
#define DERIVED .flags = SN_PROPERTY_READ_ONLY
#define INTERNAL .flags = SN_PROPERTY_INTERNAL
/* It changes no picture in MATLAB either, being about windows or the mouse. */
#define INERT(label, value) ROW(label, ANY, value)
#define NOT_DRAWN(label, value) ROW(label, ANY, value, .flags = SN_PROPERTY_NOT_DRAWN)

#define UNITS "normalized pixels points inches centimeters characters"
#define LINE_STYLES "- -- : -. none"
#define MARKERS "none o + * . x _ | square diamond ^ v > < pentagram hexagram"
#define INTERPRETERS "tex latex none"
#define LIGHTING "flat gouraud phong=gouraud none"
#define DARK_GREY "[0.15 0.15 0.15]"
#define SIDES "north south east west northoutside southoutside eastoutside westoutside"
// clang-format on

#endif
