/* The objects that are made of lines and markers. */
#include "plot/series/series.h"

static void paint_markers(SnPainter *painter, const SnGraphic *graphic, const SnTrack *track) {
    SnInk ink = sn_graphic_marker(graphic, sn_graphic_color(graphic, "Color"));
    if (!ink.shape || painter->is_measuring) {
        return;
    }
    SnData chosen = sn_graphic_data(painter->canvas, graphic, "MarkerIndices");
    bool is_chosen = sn_graphic_is_set(graphic, "MarkerIndices");
    int64_t count = is_chosen ? chosen.count : track->count;
    sn_easel_expect(&painter->easel, count);
    for (int64_t i = 0; i < count; i++) {
        double number = is_chosen ? chosen.numbers[i] : (double)(i + 1);
        if (number >= 1 && number <= (double)track->count) {
            sn_paint_marker(painter, sn_track_corner(painter, track, (int64_t)number - 1), &ink);
        }
    }
}

static SnInk line_ink(const SnGraphic *graphic) {
    return sn_graphic_ink(graphic, sn_graphic_color(graphic, "Color"));
}

void sn_series_line(SnPainter *painter, const SnGraphic *graphic) {
    SnTrack track = sn_graphic_track(painter->canvas, graphic);
    SnInk ink = line_ink(graphic);
    sn_paint_line(painter, &track, &ink);
    paint_markers(painter, graphic, &track);
}

void sn_series_baseline(SnPainter *painter, const SnGraphic *graphic, int dim) {
    double base = sn_graphic_number(graphic, "BaseValue");
    if (painter->is_measuring || !sn_graphic_is_on(graphic, "ShowBaseLine")) {
        return;
    }
    SnCorner ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = (SnCorner){
            .at = {i, i, sn_scale_fraction(painter->scales[2], sn_painter_floor(painter))}};
        ends[i].at[dim] = sn_scale_fraction(painter->scales[dim], base);
    }
    SnInk ink =
        sn_ink_for_lines(sn_graphic_color(painter->scales[1 - dim]->ruler, "Color"), 0.5, "-");
    if (fabs(ends[0].at[dim] - 0.5) < 0.499) {
        sn_paint_located_segment(painter, ends[0], ends[1], &ink);
    }
}

void sn_series_stem(SnPainter *painter, const SnGraphic *graphic) {
    SnTrack track = sn_graphic_track(painter->canvas, graphic);
    SnInk ink = line_ink(graphic);
    double base = sn_graphic_number(graphic, "BaseValue");
    if (!track.z) {
        sn_series_baseline(painter, graphic, SN_ALONG_Y);
    }
    sn_easel_expect(&painter->easel, track.count);
    for (int64_t i = 0; i < track.count; i++) {
        SnCorner head = sn_track_corner(painter, &track, i);
        SnCorner foot = head;
        foot.at[track.z ? SN_ALONG_Z : SN_ALONG_Y] = base;
        sn_paint_segment(painter, foot, head, &ink);
    }
    paint_markers(painter, graphic, &track);
}

void sn_series_stair(SnPainter *painter, const SnGraphic *graphic) {
    SnTrack track = sn_graphic_track(painter->canvas, graphic);
    SnInk ink = line_ink(graphic);
    int64_t count = 2 * track.count - 1;
    double *steps =
        count > 0 ? sn_canvas_scratch(painter->canvas, 2 * (size_t)count, sizeof *steps) : NULL;
    if (!steps) {
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        steps[i] = sn_track_corner(painter, &track, (i + 1) / 2).at[0];
        steps[count + i] = track.y[i / 2];
    }
    sn_paint_line(painter, &(SnTrack){steps, steps + count, NULL, count}, &ink);
    paint_markers(painter, graphic, &track);
}

/* Each whisker ends in a cap, which is a marker. */
static void paint_whiskers(SnPainter *painter, const SnGraphic *graphic, const SnTrack *track,
                           int side) {
    static const char *const names[] = {"XNegativeDelta", "XPositiveDelta", "YNegativeDelta",
                                        "YPositiveDelta"};
    SnData lengths = sn_graphic_data(painter->canvas, graphic, names[side]);
    if (!sn_graphic_check_sizes(painter->canvas, graphic,
                                lengths.count == 0 || lengths.count == track->count,
                                "data and errors")) {
        return;
    }
    int dim = side / 2;
    SnInk ink = sn_ink_for_lines(sn_graphic_color(graphic, "Color"),
                                 sn_graphic_number(graphic, "LineWidth"), "-");
    SnInk cap = ink;
    cap.shape = sn_marker_shape(dim == painter->scene->across ? "|" : "_");
    cap.size = (float)(fmin(sn_graphic_number(graphic, "CapSize"), 1000) * SN_UNITS_PER_POINT);
    for (int64_t i = 0; i < lengths.count; i++) {
        SnCorner centre = sn_track_corner(painter, track, i);
        SnCorner end = centre;
        end.at[dim] += copysign(lengths.numbers[i], side % 2 ? 1 : -1);
        sn_paint_segment(painter, centre, end, &ink);
        sn_paint_marker(painter, end, &cap);
    }
}

void sn_series_error_bar(SnPainter *painter, const SnGraphic *graphic) {
    SnTrack track = sn_graphic_track(painter->canvas, graphic);
    sn_easel_expect(&painter->easel, 2 * track.count);
    for (int side = 0; side < 4; side++) {
        paint_whiskers(painter, graphic, &track, side);
    }
    sn_series_line(painter, graphic);
}

/* The factor that makes the longest arrow about as long as a cell's diagonal. */
static double arrow_scale(const SnPainter *painter, const SnTrack *tails, const SnData *parts) {
    bool is_grid = parts[0].rows > 1 && parts[0].columns > 1;
    double side = sqrt((double)tails->count);
    double cells[] = {is_grid ? (double)parts[0].columns : side,
                      is_grid ? (double)parts[0].rows : side};
    SnSpread spreads[] = {SN_NO_SPREAD, SN_NO_SPREAD, SN_NO_SPREAD};
    double longest = 0;
    for (int64_t i = 0; i < tails->count; i++) {
        SnCorner tail = sn_track_corner(painter, tails, i);
        double squares = 0;
        for (int dim = 0; dim < 3; dim++) {
            sn_spread_add(&spreads[dim], tail.at[dim]);
            squares += parts[dim].count ? parts[dim].numbers[i] * parts[dim].numbers[i] : 0;
        }
        longest = isfinite(squares) ? fmax(longest, sqrt(squares)) : longest;
    }
    double diagonal = 0;
    for (int dim = 0; dim < 3; dim++) {
        double span = spreads[dim].high - spreads[dim].low;
        diagonal = hypot(diagonal, span / (dim < 2 ? cells[dim] : fmax(cells[0], cells[1])));
    }
    return diagonal > 0 && longest > 0 ? diagonal / longest : 1;
}

/* The head is shaped on the screen, so that it keeps its form whatever the scales. */
static void paint_arrowhead(SnPainter *painter, SnCorner tail, SnCorner tip, const SnInk *ink,
                            double longest) {
    if (!sn_painter_locate(painter, tail.at) || !sn_painter_locate(painter, tip.at) ||
        !sn_painter_contains(painter, tip.at)) {
        return;
    }
    SnVertex point = sn_painter_vertex(painter, &tip);
    SnSpot from = sn_scene_spot(painter->scene, tail.at);
    SnSpot back = {from.x - point.x, from.y - point.y};
    double part = fmin(0.33, longest / hypot(back.x, back.y));
    SnVertex head[] = {point, point, point};
    for (int i = 0; i < 3; i += 2) {
        double spread = 0.36 * (i - 1);
        head[i].x += (float)(part * (back.x + spread * back.y));
        head[i].y += (float)(part * (back.y - spread * back.x));
    }
    sn_easel_add(&painter->easel, &(SnBrush){SN_BRUSH_LINE, .ink = *ink}, head, 3);
}

void sn_series_quiver(SnPainter *painter, const SnGraphic *graphic) {
    SnCanvas *canvas = painter->canvas;
    SnTrack tails = sn_graphic_track(canvas, graphic);
    SnData parts[] = {sn_graphic_data(canvas, graphic, "UData"),
                      sn_graphic_data(canvas, graphic, "VData"),
                      sn_graphic_data(canvas, graphic, "WData")};
    bool agree = parts[0].count == tails.count && parts[1].count == tails.count &&
                 (parts[2].count == tails.count || parts[2].count == 0);
    if (!sn_graphic_check_sizes(canvas, graphic, agree, "places and vectors")) {
        return;
    }
    double scale =
        sn_graphic_is_on(graphic, "AutoScale")
            ? sn_graphic_number(graphic, "AutoScaleFactor") * arrow_scale(painter, &tails, parts)
            : 1;
    SnInk ink = line_ink(graphic);
    SnInk head_ink = {.stroke = ink.stroke, .width = ink.width};
    bool has_heads = sn_graphic_is_on(graphic, "ShowArrowHead") && !painter->is_measuring;
    double longest_head = sn_graphic_number(graphic, "MaxHeadSize") * 80;
    sn_easel_expect(&painter->easel, 2 * tails.count);
    for (int64_t i = 0; i < tails.count; i++) {
        SnCorner tail = sn_track_corner(painter, &tails, i);
        SnCorner tip = tail;
        for (int dim = 0; dim < 3; dim++) {
            tip.at[dim] += parts[dim].count ? scale * parts[dim].numbers[i] : 0;
        }
        sn_paint_segment(painter, tail, tip, &ink);
        if (has_heads) {
            paint_arrowhead(painter, tail, tip, &head_ink, longest_head);
        }
    }
    paint_markers(painter, graphic, &tails);
}

static SnTones scatter_tones(SnPainter *painter, const SnGraphic *graphic) {
    SnValue colors = sn_graphic_setting(graphic, "CData")->value;
    bool is_rgb = colors.kind != SN_VALUE_NONE && sn_value_shape(colors)->extents[1] == 3;
    return sn_graphic_tones(painter, graphic, "CData", is_rgb);
}

SnColor sn_series_color(SnPainter *painter, const SnGraphic *graphic) {
    SnTones tones =
        graphic->kind == SN_GRAPHIC_SCATTER ? scatter_tones(painter, graphic) : (SnTones){0};
    return tones.count > 0 ? sn_tones_color(&tones, 0) : sn_graphic_color(graphic, "Color");
}

void sn_series_scatter(SnPainter *painter, const SnGraphic *graphic) {
    SnTrack track = sn_graphic_track(painter->canvas, graphic);
    SnData areas = sn_graphic_data(painter->canvas, graphic, "SizeData");
    SnTones tones = scatter_tones(painter, graphic);
    bool agree = (areas.count == 1 || areas.count == track.count) &&
                 (tones.count <= 1 || tones.count == track.count);
    if (!sn_graphic_check_sizes(painter->canvas, graphic, agree, "points, SizeData and CData")) {
        return;
    }
    if (painter->is_measuring) {
        sn_paint_line(painter, &track, NULL);
        return;
    }
    const SnInk usual = sn_graphic_marker(graphic, sn_graphic_color(graphic, "Color"));
    bool is_edge_toned = tones.count && sn_graphic_is(graphic, "MarkerEdgeColor", "flat");
    bool is_face_toned = tones.count && sn_graphic_is(graphic, "MarkerFaceColor", "flat");
    is_face_toned |= is_edge_toned && sn_graphic_is(graphic, "Marker", ".");
    sn_easel_expect(&painter->easel, track.count);
    for (int64_t i = 0; i < track.count && usual.shape; i++) {
        SnInk ink = usual;
        SnColor color = tones.count ? sn_tones_color(&tones, tones.count > 1 ? i : 0) : ink.fill;
        ink.size *= (float)sqrt(sn_clamp(areas.numbers[areas.count > 1 ? i : 0], 0, 1e6));
        ink.fill = is_face_toned ? sn_color_like(color, ink.fill) : ink.fill;
        ink.stroke = is_edge_toned ? sn_color_like(color, ink.stroke) : ink.stroke;
        sn_paint_marker(painter, sn_track_corner(painter, &track, i), &ink);
    }
}
