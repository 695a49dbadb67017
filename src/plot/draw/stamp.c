#include "plot/draw/stamp.h"

static double distance_to_segment(SnSpot spot, SnPoint a, SnPoint b) {
    SnSpot along = {b.x - a.x, b.y - a.y};
    SnSpot offset = {spot.x - a.x, spot.y - a.y};
    double part =
        (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    SnSpot rest = sn_spot_moved(offset, along, -sn_clamp(part, 0, 1));
    return sqrt(rest.x * rest.x + rest.y * rest.y);
}

/* To the outline of a shape of size 1, and negative inside it. */
static double signed_distance(const SnMarkerShape *shape, SnSpot spot) {
    if (shape->count == 0) {
        return sqrt(spot.x * spot.x + spot.y * spot.y) - 0.5;
    }
    double nearest = INFINITY;
    bool is_inside = false;
    for (uint32_t i = 0; i + !shape->is_closed < shape->count; i++) {
        SnPoint a = shape->points[i];
        SnPoint b = shape->points[(i + 1) % shape->count];
        nearest = fmin(nearest, distance_to_segment(spot, a, b));
        is_inside ^= (a.y > spot.y) != (b.y > spot.y) &&
                     spot.x < a.x + (spot.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return is_inside && shape->is_closed ? -nearest : nearest;
}

static void add_span(SnCanvas *canvas, SnStamp *stamp, SnStampSpan span) {
    SnStatus status = SN_LIST_RESERVE(canvas->cx, &stamp->spans, stamp->spans.count + 1);
    if (sn_canvas_check(canvas, status) && stamp->spans.items) {
        stamp->spans.items[stamp->spans.count++] = span;
    }
}

void sn_stamp_cut(SnCanvas *canvas, SnStamp *stamp) {
    int reach = (int)(0.66f * stamp->size + stamp->width / 2) + 1;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            SnSpot spot = {x / (double)stamp->size, y / (double)stamp->size};
            double distance = stamp->size * signed_distance(stamp->shape, spot);
            bool is_stroke = fabs(distance) < stamp->width / 2;
            SnStampSpan *last =
                stamp->spans.count ? &stamp->spans.items[stamp->spans.count - 1] : NULL;
            if (!is_stroke && distance > 0) {
                continue;
            }
            if (last && last->row == y && last->right == x && last->is_stroke == is_stroke) {
                last->right++;
            } else {
                add_span(canvas, stamp,
                         (SnStampSpan){(int16_t)y, (int16_t)x, (int16_t)(x + 1), is_stroke});
            }
        }
    }
}
