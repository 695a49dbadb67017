/* Faces: clipping and edges. */
#include "plot/series/painter.h"

static bool reserve(SnPainter *painter, SnCornerList *list, size_t count) {
    return sn_canvas_check(painter->canvas, SN_LIST_RESERVE(painter->canvas->cx, list, count));
}

static SnCorner crossing(const SnCorner *inner, const SnCorner *outer, int dim, double wall) {
    double part = (wall - inner->at[dim]) / (outer->at[dim] - inner->at[dim]);
    SnCorner mix = {.tone = sn_tone_between(inner->tone, outer->tone, (float)part)};
    for (int i = 0; i < 3; i++) {
        mix.at[i] = i == dim ? wall : inner->at[i] + part * (outer->at[i] - inner->at[i]);
    }
    return mix;
}

/* Cuts the loop in the first list of corners down to the box, one wall at a time. */
static void clip_loop(SnPainter *painter) {
    for (int side = 0; side < 6; side++) {
        const SnCornerList *from = &painter->corners[side % 2];
        SnCornerList *to = &painter->corners[1 - side % 2];
        int dim = side / 2;
        double wall = side % 2 ? 1 + painter->slack : -painter->slack;
        double sign = side % 2 ? 1 : -1;
        to->count = 0;
        for (size_t i = 0; i < from->count && reserve(painter, to, to->count + 2); i++) {
            const SnCorner *a = &from->items[i];
            const SnCorner *b = &from->items[(i + 1) % from->count];
            bool is_a_in = sign * (a->at[dim] - wall) <= 0;
            if (is_a_in) {
                to->items[to->count++] = *a;
            }
            if (is_a_in != (sign * (b->at[dim] - wall) <= 0)) {
                to->items[to->count++] = crossing(is_a_in ? a : b, is_a_in ? b : a, dim, wall);
            }
        }
    }
}

typedef enum Showing {
    WHOLE,
    CLIPPED,
    BROKEN,
} Showing;

/* Appends what shows of one loop to the painter's vertices. */
static Showing add_loop(SnPainter *painter, const SnCorner *corners, size_t count) {
    SnCornerList *loop = &painter->corners[0];
    if (!reserve(painter, loop, count)) {
        return BROKEN;
    }
    bool is_whole = true;
    for (size_t i = 0; i < count; i++) {
        loop->items[i] = corners[i];
        if (!sn_painter_locate_far(painter, loop->items[i].at)) {
            return BROKEN;
        }
        is_whole &= sn_painter_contains(painter, loop->items[i].at);
    }
    loop->count = count;
    if (!is_whole) {
        clip_loop(painter);
    }
    size_t total = painter->vertices.count + loop->count + 1;
    if (!sn_canvas_check(painter->canvas,
                         SN_LIST_RESERVE(painter->canvas->cx, &painter->vertices, total))) {
        return BROKEN;
    }
    if (painter->vertices.count > 0 && loop->count > 0) {
        painter->vertices.items[painter->vertices.count++] = (SnVertex){NAN, NAN, .depth = 0};
    }
    for (size_t i = 0; i < loop->count; i++) {
        painter->vertices.items[painter->vertices.count++] =
            sn_painter_vertex(painter, &loop->items[i]);
    }
    if (loop->count > SN_SHORT_OUTLINE) {
        sn_painter_thin(painter, painter->vertices.count - loop->count);
    }
    return is_whole ? WHOLE : CLIPPED;
}

static void paint_edges(SnPainter *painter, const SnFaceStyle *style, const SnCorner *corners,
                        size_t count) {
    SnInk ink = style->brush.ink;
    ink.fill.alpha = 0;
    ink.is_closed = false;
    sn_easel_expect(&painter->easel, (int64_t)count);
    for (size_t i = 0; i < count - (count == 2); i++) {
        if (i < 4 && (style->skipped_edges >> i & 1)) {
            continue;
        }
        if (style->has_toned_edges) {
            ink.stroke = sn_tone_color(corners[i].tone, style->brush.palette);
            ink.stroke.alpha = isnan(corners[i].tone.parts[0]) ? 0 : style->brush.ink.stroke.alpha;
        }
        sn_paint_segment(painter, corners[i], corners[i + 1 < count ? i + 1 : 0], &ink);
    }
}

static void add_region(SnPainter *painter, const SnCorner *corners, size_t count) {
    for (size_t start = 0, end = 0; start < count; start = ++end) {
        while (end < count && !isnan(corners[end].at[0])) {
            end++;
        }
        add_loop(painter, corners + start, end - start);
    }
}

void sn_paint_face(SnPainter *painter, const SnFaceStyle *style, const SnCorner *corners,
                   size_t count) {
    if (painter->is_measuring) {
        painter->has_met_faces |= style->brush.ink.fill.alpha > 0;
        for (size_t i = 0; i < count; i++) {
            sn_painter_measure(painter, corners[i].at);
        }
        return;
    }
    Showing showing = CLIPPED;
    if (style->is_region) {
        add_region(painter, corners, count);
    } else {
        showing = add_loop(painter, corners, count);
    }
    SnBrush brush = style->brush;
    bool has_edges = brush.ink.stroke.alpha;
    bool edges_are_apart = showing != WHOLE || style->has_toned_edges || style->skipped_edges;
    brush.ink.is_closed = true;
    brush.ink.stroke.alpha = edges_are_apart ? 0 : brush.ink.stroke.alpha;
    if (painter->vertices.count > 1) {
        sn_easel_add(&painter->easel, &brush, painter->vertices.items, painter->vertices.count);
    }
    painter->easel.is_outlining = painter->vertices.count > 1;
    painter->vertices.count = 0;
    if (has_edges && edges_are_apart) {
        paint_edges(painter, style, corners, count);
    }
    painter->easel.is_outlining = false;
}
