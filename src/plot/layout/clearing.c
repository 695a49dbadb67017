/* Finds the place for a legend that hides the least. */
#include "plot/layout/parts.h"

static bool contains(SnRect box, SnSpot spot) {
    return spot.x >= box.left && spot.x <= box.right && spot.y >= box.top && spot.y <= box.bottom;
}

/* The length of a segment within the box. */
static double hidden_length(SnRect box, SnPoint a, SnPoint b) {
    const double starts[] = {a.x, a.y};
    const double runs[] = {b.x - a.x, b.y - a.y};
    const double walls[][2] = {{box.left, box.right}, {box.top, box.bottom}};
    double enters = 0;
    double leaves = isnan(runs[0]) ? 0 : 1;
    for (int dim = 0; dim < 2; dim++) {
        double near = (walls[dim][0] - starts[dim]) / runs[dim];
        double far = (walls[dim][1] - starts[dim]) / runs[dim];
        enters = fmax(enters, fmin(near, far));
        leaves = fmin(leaves, fmax(near, far));
    }
    return leaves > enters ? (leaves - enters) * hypot(runs[0], runs[1]) : 0;
}

static bool is_inked(const SnCanvas *canvas, const SnMark *mark, SnSpot spot) {
    const SnPoint *points = canvas->points.items + mark->points.first;
    if (mark->kind == SN_MARK_IMAGE) {
        double column = floor((spot.x - points[0].x) / (points[1].x - points[0].x) * mark->columns);
        uint32_t rows = mark->data.count / mark->columns;
        double row = floor((spot.y - points[0].y) / (points[1].y - points[0].y) * rows);
        return column >= 0 && column < mark->columns && row >= 0 && row < rows &&
               canvas->pixels.items[mark->data.first + (size_t)(row * mark->columns + column)]
                   .alpha;
    }
    bool is_inside = false;
    for (uint32_t i = 0; i < mark->points.count; i++) {
        SnPoint a = points[i];
        SnPoint b = points[(i + 1) % mark->points.count];
        is_inside ^= (a.y > spot.y) != (b.y > spot.y) &&
                     spot.x < a.x + (spot.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return is_inside;
}

static double hidden_area(const SnCanvas *canvas, const SnMark *mark, SnRect box) {
    int samples = mark->kind == SN_MARK_IMAGE ? 48 : 4;
    double share = sn_rect_size(box).x * sn_rect_size(box).y / (samples * samples);
    double area = 0;
    for (int row = 0; row < samples; row++) {
        for (int column = 0; column < samples; column++) {
            area += share *
                    is_inked(canvas, mark,
                             sn_rect_spot(box, (column + 0.5) / samples, (row + 0.5) / samples));
        }
    }
    return area;
}

/* In about the length of line that matters as much. */
static double hidden_ink(const SnCanvas *canvas, const SnMark *mark, SnRect box) {
    const SnPoint *points = canvas->points.items + mark->points.first;
    bool is_solid = mark->kind == SN_MARK_IMAGE || (mark->kind == SN_MARK_PATH && mark->fill.alpha);
    double amount = is_solid ? hidden_area(canvas, mark, box) / 20 : 0;
    for (uint32_t i = 0; i < mark->points.count; i++) {
        if (mark->kind == SN_MARK_MARKERS) {
            amount += 20 * contains(box, (SnSpot){points[i].x, points[i].y});
        } else if (mark->kind == SN_MARK_TEXT) {
            amount += 3 * hidden_length(box, points[i],
                                        (SnPoint){points[i].x + mark->width, points[i].y});
        } else if (mark->kind == SN_MARK_PATH && i > 0) {
            amount += hidden_length(box, points[i - 1], points[i]);
        }
    }
    return amount;
}

int sn_clearest_box(const SnCanvas *canvas, SnStretch data, const SnRect *boxes, int count) {
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i < count && least > 0; i++) {
        double amount = 0;
        for (uint32_t k = 0; k < data.count; k++) {
            amount += hidden_ink(canvas, &canvas->marks.items[data.first + k],
                                 sn_rect_grown(boxes[i], 3));
        }
        best = amount < least ? i : best;
        least = fmin(least, amount);
    }
    return best;
}
