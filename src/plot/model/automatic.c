/* The automatic values that need no layout. */
#include "plot/model/graphic.h"
#include "plot/model/queries.h"

SnStatus sn_query_zero(SnGraphic *graphic, SnValue *result) {
    (void)graphic;
    *result = sn_value_double(0);
    return SN_OK;
}

SnStatus sn_query_font_size(SnGraphic *graphic, SnValue *result) {
    *result = sn_value_double(sn_graphic_font_size(graphic));
    return SN_OK;
}

SnStatus sn_query_series_color(SnGraphic *graphic, SnValue *result) {
    double rgb[3];
    sn_graphic_series_color(graphic, rgb);
    return sn_value_row(sn_graphic_context(graphic), rgb, 3, result);
}

SnStatus sn_query_paper_position(SnGraphic *graphic, SnValue *result) {
    const double *pixels = sn_graphic_setting(graphic, "Position")->numbers;
    double per_inch = sn_graphic_is(graphic, "PaperUnits", "points") ? 72 : 1;
    per_inch = sn_graphic_is(graphic, "PaperUnits", "centimeters") ? 2.54 : per_inch;
    double box[] = {0, 0, pixels[2] / 96 * per_inch, pixels[3] / 96 * per_inch};
    return sn_value_row(sn_graphic_context(graphic), box, 4, result);
}

static SnStatus count_to(const SnGraphic *graphic, int64_t count, SnValue *result) {
    SnContext *cx = sn_graphic_context(graphic);
    return sn_value_from_array(cx, sn_array_range(cx, 1, 1, count), result);
}

SnStatus sn_query_counting(SnGraphic *graphic, SnValue *result) {
    return count_to(graphic, sn_value_count(sn_graphic_setting(graphic, "YData")->value), result);
}

/* An image gives only its two ends. */
static SnStatus count_along(const SnGraphic *graphic, int dim, SnValue *result) {
    bool is_image = graphic->kind == SN_GRAPHIC_IMAGE;
    const SnValue *grid = &sn_graphic_setting(graphic, is_image ? "CData" : "ZData")->value;
    int64_t count = sn_value_shape(*grid)->extents[dim];
    return is_image
               ? sn_value_row(sn_graphic_context(graphic), (double[]){1, (double)count}, 2, result)
               : count_to(graphic, count, result);
}

SnStatus sn_query_rows(SnGraphic *graphic, SnValue *result) {
    return count_along(graphic, 0, result);
}

SnStatus sn_query_columns(SnGraphic *graphic, SnValue *result) {
    return count_along(graphic, 1, result);
}

SnStatus sn_query_heights(SnGraphic *graphic, SnValue *result) {
    *result = sn_value_retain(sn_graphic_setting(graphic, "ZData")->value);
    return SN_OK;
}
