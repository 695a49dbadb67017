/* Bars, histograms, areas and rectangles. */
#include "plot/series/series.h"

enum {
    ARC_STEPS = 24, /* in a quarter turn */
};

/* What the library has derived: each has one number for each bar, or for each point of an area. */
typedef struct Sides {
    const double *lefts, *rights, *bottoms, *tops;
    int64_t count;
    int along; /* the direction in which the bars are lined up */
} Sides;

static Sides read_sides(SnCanvas *canvas, const SnGraphic *graphic) {
    static const char *const names[] = {"Lefts", "Rights", "Bottoms", "Tops"};
    SnData data[4];
    bool agree = true;
    for (int i = 0; i < 4; i++) {
        data[i] = sn_graphic_data(canvas, graphic, names[i]);
        agree &= data[i].count == data[0].count;
    }
    bool is_horizontal = sn_graphic_is_on(graphic, "Horizontal") ||
                         sn_graphic_is(graphic, "Orientation", "horizontal");
    agree = sn_graphic_check_sizes(canvas, graphic, agree, "places and heights");
    return (Sides){data[0].numbers, data[1].numbers,           data[2].numbers,
                   data[3].numbers, agree ? data[0].count : 0, is_horizontal};
}

static SnCorner corner_at(const SnPainter *painter, const Sides *sides, double place,
                          double height) {
    SnCorner corner = {.at = {place, place, sn_painter_floor(painter)}};
    corner.at[1 - sides->along] = height;
    return corner;
}

/* Leaves a margin at both ends of the row. */
static void claim_ends(SnPainter *painter, const Sides *sides, double least_margin) {
    SnSpread spread = SN_NO_SPREAD;
    for (int64_t i = 0; i < sides->count; i++) {
        sn_spread_add(&spread, sides->lefts[i]);
        sn_spread_add(&spread, sides->rights[i]);
    }
    double margin = fmax(least_margin, 0.04 * (spread.high - spread.low));
    const SnScale *scale = painter->scales[sides->along];
    if (!scale->is_log && !sn_graphic_is(scale->ruler, "LimitMethod", "tight")) {
        sn_painter_claim(painter, sides->along, spread.low - margin, spread.high + margin);
    }
}

static void paint_skyline(SnPainter *painter, const SnGraphic *graphic, const Sides *sides) {
    SnInk ink = sn_graphic_ink(graphic, sn_graphic_color(graphic, "EdgeColor"));
    for (int64_t i = 0; i <= sides->count && sides->count > 0; i++) {
        bool is_past = i == sides->count;
        double place = is_past ? sides->rights[i - 1] : sides->lefts[i];
        SnCorner start = corner_at(painter, sides, place, is_past ? 0 : sides->tops[i]);
        sn_paint_segment(painter, corner_at(painter, sides, place, i ? sides->tops[i - 1] : 0),
                         start, &ink);
        if (!is_past) {
            sn_paint_segment(painter, start,
                             corner_at(painter, sides, sides->rights[i], sides->tops[i]), &ink);
        }
    }
}

/* Bars too thin to show their colour between their edges get edges of that colour. */
static void tint_thin_edges(const SnPainter *painter, const Sides *sides, SnInk *ink) {
    const SnScale *scale = painter->scales[sides->along];
    double width = scale->length * fabs(sn_scale_fraction(scale, sides->rights[0]) -
                                        sn_scale_fraction(scale, sides->lefts[0]));
    if (width < 2.5 && ink->fill.alpha && ink->stroke.alpha) {
        ink->stroke = ink->fill;
    }
}

static void paint_bar(SnPainter *painter, const SnFaceStyle *style, const Sides *sides, int64_t i) {
    int upwards = 1 - sides->along;
    if (painter->is_measuring && painter->scales[upwards]->is_log) {
        sn_spread_add(painter->spreads[upwards], sides->tops[i] / 2); /* so that it shows */
    }
    SnCorner corners[] = {corner_at(painter, sides, sides->lefts[i], sides->bottoms[i]),
                          corner_at(painter, sides, sides->lefts[i], sides->tops[i]),
                          corner_at(painter, sides, sides->rights[i], sides->tops[i]),
                          corner_at(painter, sides, sides->rights[i], sides->bottoms[i])};
    if (isfinite(sides->tops[i])) {
        sn_paint_face(painter, style, corners, SN_COUNT_OF(corners));
    }
}

static void paint_bars(SnPainter *painter, const SnGraphic *graphic, const Sides *sides) {
    SnFaceStyle style = sn_graphic_face_style(graphic);
    SnTones tones = {0};
    if (sn_graphic_is(graphic, "FaceColor", "flat")) {
        const SnShape *shape = sn_value_shape(sn_graphic_setting(graphic, "CData")->value);
        tones = sn_graphic_tones(painter, graphic, "CData", shape->extents[1] == 3);
        style.brush.ink.fill =
            sn_color_like(sn_graphic_color(graphic, "Color"), style.brush.ink.fill);
    }
    if (!sn_graphic_check_sizes(painter->canvas, graphic,
                                tones.count <= 1 || tones.count == sides->count,
                                "YData and CData")) {
        return;
    }
    style.has_toned_edges = style.brush.is_smooth = false;
    if (!painter->is_measuring) {
        tint_thin_edges(painter, sides, &style.brush.ink);
    }
    const SnColor usual = style.brush.ink.fill;
    sn_easel_expect(&painter->easel, sides->count);
    for (int64_t i = 0; i < sides->count; i++) {
        if (tones.count > 0) {
            style.brush.ink.fill =
                sn_color_like(sn_tones_color(&tones, tones.count > 1 ? i : 0), usual);
        }
        paint_bar(painter, &style, sides, i);
    }
    sn_series_baseline(painter, graphic, 1 - sides->along);
}

void sn_series_bars(SnPainter *painter, const SnGraphic *graphic) {
    Sides sides = read_sides(painter->canvas, graphic);
    if (sides.count == 0) {
        return;
    }
    if (painter->is_measuring) {
        claim_ends(painter, &sides, 0.5 * (sides.rights[0] - sides.lefts[0]));
    }
    if (sn_graphic_is(graphic, "DisplayStyle", "stairs")) {
        paint_skyline(painter, graphic, &sides);
    } else {
        paint_bars(painter, graphic, &sides);
    }
}

void sn_series_area(SnPainter *painter, const SnGraphic *graphic) {
    Sides sides = read_sides(painter->canvas, graphic);
    SnCorner *corners =
        sn_canvas_scratch(painter->canvas, 2 * (size_t)sides.count, sizeof *corners);
    SnFaceStyle style = sn_graphic_face_style(graphic);
    if (*sn_graphic_text(graphic, "FaceColor")) {
        style.brush.ink.fill =
            sn_color_like(sn_graphic_color(graphic, "Color"), style.brush.ink.fill);
    }
    style.has_toned_edges = style.brush.is_smooth = false;
    for (int64_t start = 0, end = 0; corners && start < sides.count; start = ++end) {
        while (end < sides.count && isfinite(sides.lefts[end] + sides.tops[end])) {
            end++;
        }
        int64_t count = end - start;
        for (int64_t i = 0; i < count; i++) {
            double x = sides.lefts[start + i];
            corners[i] = corner_at(painter, &sides, x, sides.tops[start + i]);
            corners[2 * count - 1 - i] = corner_at(painter, &sides, x, sides.bottoms[start + i]);
        }
        sn_paint_face(painter, &style, corners, 2 * (size_t)count);
    }
    if (painter->is_measuring && sides.count > 0) {
        double ends[] = {sides.lefts[0], sides.lefts[sides.count - 1]};
        sn_painter_claim(painter, SN_ALONG_X, fmin(ends[0], ends[1]), fmax(ends[0], ends[1]));
    }
    sn_series_baseline(painter, graphic, SN_ALONG_Y);
}

void sn_series_rectangle(SnPainter *painter, const SnGraphic *graphic) {
    const double *box = sn_graphic_setting(graphic, "Position")->numbers;
    const SnSetting *curvature = sn_graphic_setting(graphic, "Curvature");
    double radii[2] = {0};
    for (int dim = 0; dim < 2 && curvature->count > 0; dim++) {
        bool is_shared = curvature->count == 1;
        double side = is_shared ? fmin(box[2], box[3]) : box[2 + dim];
        radii[dim] = sn_clamp(curvature->numbers[is_shared ? 0 : dim], 0, 1) * side / 2;
    }
    int steps = radii[0] > 0 && radii[1] > 0 ? ARC_STEPS : 0;
    SnCorner corners[4 * (ARC_STEPS + 1)];
    size_t count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        bool is_far[] = {quarter == 0 || quarter == 3, quarter < 2};
        for (int step = 0; step <= steps; step++) {
            double angle = M_PI / 2 * (quarter + (double)step / ARC_STEPS);
            double arms[] = {cos(angle), sin(angle)};
            SnCorner *corner = &corners[count++];
            *corner = (SnCorner){.at = {0, 0, sn_painter_floor(painter)}};
            for (int dim = 0; dim < 2; dim++) {
                double radius = steps > 0 ? radii[dim] : 0;
                corner->at[dim] =
                    box[dim] + (is_far[dim] ? box[2 + dim] - radius : radius) + radius * arms[dim];
            }
        }
    }
    SnFaceStyle style = sn_graphic_face_style(graphic);
    style.has_toned_edges = false;
    sn_paint_face(painter, &style, corners, count);
}
