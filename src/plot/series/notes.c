/* Text objects, and the labelled lines of xline and yline. */
#include "plot/series/series.h"

/* 0, 0.5 or 1, for the first of three words, another, or the last. */
static double alignment(const SnGraphic *graphic, const char *name, const char *start,
                        const char *end) {
    return 0.5 - 0.5 * sn_graphic_is(graphic, name, start) +
           0.5 * sn_graphic_is(graphic, name, end);
}

SnRect sn_graphic_draw_text(SnCanvas *canvas, const SnGraphic *text, SnAnchor anchor) {
    if (!sn_graphic_is_shown(text)) {
        return SN_NO_RECT;
    }
    bool follows_ruler =
        text->parent->kind == SN_GRAPHIC_RULER && !sn_graphic_is_set(text, "Color");
    SnFont font = sn_graphic_font(
        text, sn_graphic_color(follows_ruler ? text->parent : text, "Color"), "Interpreter");
    SnInk frame = sn_graphic_ink(text, sn_graphic_color(text, "EdgeColor"));
    frame.fill = sn_graphic_color(text, "BackgroundColor");
    anchor.frame = frame.fill.alpha || frame.stroke.alpha ? &frame : NULL;
    anchor.margin = sn_graphic_number(text, "Margin") * SN_UNITS_PER_POINT;
    return sn_text_draw(canvas, sn_graphic_text(text, "String"), &font, anchor);
}

static bool find_spot(const SnPainter *painter, const SnGraphic *text, SnSpot *spot) {
    const SnSetting *position = sn_graphic_setting(text, "Position");
    SnRect frame = painter->scene->frame;
    double at[] = {position->numbers[0], position->numbers[1],
                   position->count > 2 ? position->numbers[2] : 0};
    if (!sn_graphic_is(text, "Units", "data")) {
        SnSpot size = sn_rect_size(frame);
        *spot = (SnSpot){frame.left + at[0] * sn_graphic_unit(text, 0, size.x),
                         frame.bottom - at[1] * sn_graphic_unit(text, 1, size.y)};
        return fabs(spot->x) + fabs(spot->y) < 1e5;
    }
    at[2] = at[2] == 0 ? sn_painter_floor(painter) : at[2];
    if (!sn_painter_locate(painter, at)) {
        return false;
    }
    at[2] = painter->scene->is_deep ? at[2] : 0;
    *spot = sn_scene_spot(painter->scene, at);
    return sn_painter_contains(painter, at);
}

void sn_series_text(SnPainter *painter, const SnGraphic *graphic) {
    const char *vertical = "VerticalAlignment";
    SnAnchor anchor = {
        .across = alignment(graphic, "HorizontalAlignment", "left", "right"),
        .down = sn_graphic_is(graphic, vertical, "cap")
                    ? 0.1
                    : alignment(graphic, vertical, "top", "bottom"),
        .angle = sn_graphic_number(graphic, "Rotation"),
        .is_on_baseline = sn_graphic_is(graphic, vertical, "baseline"),
    };
    if (isfinite(anchor.angle) && find_spot(painter, graphic, &anchor.spot)) {
        sn_graphic_draw_text(painter->canvas, graphic, anchor);
    }
}

static void label_line(SnPainter *painter, const SnGraphic *graphic, SnRect line) {
    const double gap = 3;
    double right = alignment(graphic, "LabelHorizontalAlignment", "left", "right");
    double down = alignment(graphic, "LabelVerticalAlignment", "top", "bottom");
    bool is_upright = line.right - line.left < line.bottom - line.top;
    SnAnchor anchor = {sn_rect_spot(line, right, down), is_upright ? 1 - right : right,
                       .down = is_upright ? down : 1 - down};
    anchor.spot =
        sn_spot_moved(anchor.spot, (SnSpot){1 - 2 * anchor.across, 1 - 2 * anchor.down}, gap);
    if (is_upright && sn_graphic_is(graphic, "LabelOrientation", "aligned")) {
        anchor = (SnAnchor){anchor.spot, 1 - down, 1 - right, .angle = 90};
    }
    SnFont font = sn_graphic_font(graphic, sn_graphic_color(graphic, "Color"), "Interpreter");
    sn_text_draw(painter->canvas, sn_graphic_text(graphic, "Label"), &font, anchor);
}

void sn_series_constant_line(SnPainter *painter, const SnGraphic *graphic) {
    int dim = sn_graphic_is(graphic, "InterceptAxis", "y");
    double value = sn_graphic_number(graphic, "Value");
    if (painter->is_measuring) {
        sn_spread_add(painter->spreads[dim], value);
        return;
    }
    SnCorner ends[] = {{.at = {0, 0, painter->scene->is_flat}},
                       {.at = {1, 1, painter->scene->is_flat}}};
    ends[0].at[dim] = ends[1].at[dim] = sn_scale_fraction(painter->scales[dim], value);
    if (!sn_painter_contains(painter, ends[0].at)) {
        return;
    }
    SnColor color =
        sn_color_faded(sn_graphic_color(graphic, "Color"), sn_graphic_number(graphic, "Alpha"));
    SnInk ink = sn_graphic_ink(graphic, color);
    sn_paint_located_segment(painter, ends[0], ends[1], &ink);
    label_line(painter, graphic,
               sn_rect_between(sn_scene_spot(painter->scene, ends[0].at),
                               sn_scene_spot(painter->scene, ends[1].at)));
}
