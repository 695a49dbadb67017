/* Lines and markers: measuring, clipping, and thinning of long lines. */
#include "plot/series/painter.h"

enum {
    LONGEST_RUN = 8192 /* vertices in one path */
};

void sn_painter_thin(SnPainter *painter, size_t first) {
    SnVertex *vertices = painter->vertices.items;
    size_t count = painter->vertices.count;
    float columns_per_unit = (float)fmax(painter->canvas->scale, 2);
    size_t kept = first;
    for (size_t start = first, end = first; start < count; start = end) {
        int column = (int)(vertices[start].x * columns_per_unit);
        size_t top = start;
        size_t bottom = start;
        for (end++; end < count && (int)(vertices[end].x * columns_per_unit) == column; end++) {
            top = vertices[end].y < vertices[top].y ? end : top;
            bottom = vertices[end].y > vertices[bottom].y ? end : bottom;
        }
        const size_t chosen[] = {start, SN_MIN(top, bottom), SN_MAX(top, bottom), end - 1};
        for (int i = 0; i < 4; i++) {
            if (i == 0 || chosen[i] != chosen[i - 1]) {
                vertices[kept++] = vertices[chosen[i]];
            }
        }
    }
    painter->vertices.count = kept;
}

/* A line in the making, in the painter's vertices. */
typedef struct Pen {
    SnPainter *painter;
    SnBrush brush;
    bool thins;
    double work; /* so far: about that of so many markers */
} Pen;

static void lift(Pen *pen) {
    SnPainter *painter = pen->painter;
    if (pen->thins) {
        sn_painter_thin(painter, 0);
    }
    const SnVertex *vertices = painter->vertices.items;
    for (size_t i = 1; i < painter->vertices.count && !painter->easel.raster; i++) {
        float length =
            fabsf(vertices[i].x - vertices[i - 1].x) + fabsf(vertices[i].y - vertices[i - 1].y);
        pen->work += (i == 1) + 0.1 + length / 100;
    }
    if (painter->vertices.count > 1) {
        sn_easel_expect(&painter->easel, (int64_t)pen->work);
        sn_easel_add(&painter->easel, &pen->brush, vertices, painter->vertices.count);
    }
    painter->vertices.count = 0;
}

static inline void draw_to(Pen *pen, const SnCorner *located) {
    SnPainter *painter = pen->painter;
    SnVertex vertex = sn_painter_vertex(painter, located);
    painter->vertices.items[painter->vertices.count++] = vertex;
    if (painter->vertices.count < LONGEST_RUN) {
        return;
    }
    sn_painter_thin(painter, 0);
    if (painter->vertices.count > LONGEST_RUN * 3 / 4) {
        lift(pen);
        painter->vertices.items[painter->vertices.count++] = vertex;
    }
}

/* Cuts a segment down to its part in the box. False if there is none. */
static bool clip(const SnPainter *painter, SnCorner *from, SnCorner *to) {
    for (int side = 0; side < 6; side++) {
        int dim = side / 2;
        double wall = side % 2 ? 1 + painter->slack : -painter->slack;
        double sign = side % 2 ? 1 : -1;
        bool is_from_out = sign * (from->at[dim] - wall) > 0;
        bool is_to_out = sign * (to->at[dim] - wall) > 0;
        if (is_from_out == is_to_out) {
            if (is_from_out) {
                return false;
            }
            continue;
        }
        SnCorner *outer = is_from_out ? from : to;
        const SnCorner *inner = is_from_out ? to : from;
        double part = (wall - inner->at[dim]) / (outer->at[dim] - inner->at[dim]);
        for (int i = 0; i < 3; i++) {
            outer->at[i] = i == dim ? wall : inner->at[i] + part * (outer->at[i] - inner->at[i]);
        }
    }
    return true;
}

/* With limits on x, those of y need only cover what shows. */
static void measure_line(SnPainter *painter, const SnTrack *track) {
    const SnSetting *limits = sn_graphic_setting(painter->scales[0]->ruler, "Limits");
    bool has_window = limits->count == 2 && !painter->scene->is_polar;
    SnSpread spreads[] = {*painter->spreads[0], *painter->spreads[1], *painter->spreads[2]};
    for (int64_t i = 0; i < track->count; i++) {
        SnCorner corner = sn_track_corner(painter, track, i);
        if (has_window) {
            double before = sn_track_corner(painter, track, SN_MAX(i - 1, 0)).at[0];
            double after = sn_track_corner(painter, track, SN_MIN(i + 1, track->count - 1)).at[0];
            double x = corner.at[0];
            const double *ends = limits->numbers;
            if ((x < ends[0] && !(before > ends[0] || after > ends[0])) ||
                (x > ends[1] && !(before < ends[1] || after < ends[1]))) {
                continue;
            }
        }
        sn_spread_add(&spreads[0], corner.at[0]);
        sn_spread_add(&spreads[1], corner.at[1]);
        if (track->z || i == 0) {
            sn_spread_add(&spreads[2], corner.at[2]);
        }
    }
    for (int dim = 0; dim < 3; dim++) {
        *painter->spreads[dim] = spreads[dim];
    }
}

void sn_paint_line(SnPainter *painter, const SnTrack *track, const SnInk *ink) {
    if (painter->is_measuring) {
        measure_line(painter, track);
        return;
    }
    SnCanvas *canvas = painter->canvas;
    if (!sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &painter->vertices, LONGEST_RUN))) {
        return;
    }
    Pen pen = {painter, {SN_BRUSH_LINE, .ink = *ink}, .thins = track->count > SN_SHORT_OUTLINE};
    SnCorner last = {0};
    bool has_last = false;
    bool was_inside = false;
    for (int64_t i = 0; i < track->count && ink->stroke.alpha; i++) {
        SnCorner next = sn_track_corner(painter, track, i);
        bool has_next = sn_painter_locate(painter, next.at);
        bool is_inside = has_next && sn_painter_contains(painter, next.at);
        if (is_inside && (was_inside || !has_last)) {
            draw_to(&pen, &next);
        } else {
            SnCorner end = next;
            if (has_last && has_next && clip(painter, &last, &end)) {
                if (!was_inside) {
                    draw_to(&pen, &last);
                }
                draw_to(&pen, &end);
            }
            if (!is_inside) {
                lift(&pen);
            }
        }
        last = next;
        has_last = has_next;
        was_inside = is_inside;
        if (i % (1 << 16) == 0 &&
            !sn_canvas_check(painter->canvas, sn_check_interrupt(painter->canvas->cx))) {
            break;
        }
    }
    lift(&pen);
}

bool sn_painter_locate_far(const SnPainter *painter, double at[3]) {
    for (int dim = 0; dim < 3; dim++) {
        const SnScale *scale = painter->scales[dim];
        if (scale->is_log && at[dim] * scale->high <= 0) {
            at[dim] = copysign(0x1p-1070, scale->high);
        }
    }
    return sn_painter_locate(painter, at);
}

void sn_paint_located_segment(SnPainter *painter, SnCorner from, SnCorner to, const SnInk *ink) {
    bool is_inside = sn_painter_contains(painter, from.at) && sn_painter_contains(painter, to.at);
    if (ink->stroke.alpha && (is_inside || clip(painter, &from, &to))) {
        SnVertex ends[] = {sn_painter_vertex(painter, &from), sn_painter_vertex(painter, &to)};
        sn_easel_add(&painter->easel, &(SnBrush){SN_BRUSH_LINE, .ink = *ink}, ends, 2);
    }
}

void sn_paint_segment(SnPainter *painter, SnCorner from, SnCorner to, const SnInk *ink) {
    if (painter->is_measuring) {
        sn_painter_measure(painter, from.at);
        sn_painter_measure(painter, to.at);
    } else if (sn_painter_locate_far(painter, from.at) && sn_painter_locate_far(painter, to.at)) {
        sn_paint_located_segment(painter, from, to, ink);
    }
}

void sn_paint_marker(SnPainter *painter, SnCorner centre, const SnInk *ink) {
    if (painter->is_measuring) {
        sn_painter_measure(painter, centre.at);
    } else if (sn_painter_locate(painter, centre.at) && sn_painter_contains(painter, centre.at) &&
               ink->size > 0 && (ink->fill.alpha || ink->stroke.alpha)) {
        SnVertex vertex = sn_painter_vertex(painter, &centre);
        sn_easel_add(&painter->easel, &(SnBrush){SN_BRUSH_MARKER, .ink = *ink}, &vertex, 1);
    }
}
