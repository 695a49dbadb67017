/* Builds a display list. Drawing never fails on the spot: check `status` once, at the end. */
#ifndef SN_PLOT_DRAW_CANVAS_H
#define SN_PLOT_DRAW_CANVAS_H

#include "base/memory.h"

#include <math.h>
#include <sinter/figure.h>

/* Units of the display list in a typographic point. */
#define SN_UNITS_PER_POINT (96 / 72.0)

typedef struct SnSpot {
    double x, y;
} SnSpot;

typedef struct SnRect {
    double left, top, right, bottom;
} SnRect;

#define SN_NO_RECT ((SnRect){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline SnRect sn_rect_union(SnRect a, SnRect b) {
    return (SnRect){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                    fmax(a.bottom, b.bottom)};
}

static inline SnRect sn_rect_intersection(SnRect a, SnRect b) {
    return (SnRect){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                    fmin(a.bottom, b.bottom)};
}

static inline SnRect sn_rect_grown(SnRect rect, double margin) {
    return (SnRect){rect.left - margin, rect.top - margin, rect.right + margin,
                    rect.bottom + margin};
}

static inline SnRect sn_rect_between(SnSpot a, SnSpot b) {
    return (SnRect){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

static inline SnSpot sn_rect_size(SnRect rect) {
    return (SnSpot){rect.right - rect.left, rect.bottom - rect.top};
}

/* At fractions of its width and height, from the top left. */
static inline SnSpot sn_rect_spot(SnRect rect, double across, double down) {
    return (SnSpot){rect.left + across * (rect.right - rect.left),
                    rect.top + down * (rect.bottom - rect.top)};
}

static inline SnSpot sn_spot_moved(SnSpot spot, SnSpot direction, double distance) {
    return (SnSpot){spot.x + distance * direction.x, spot.y + distance * direction.y};
}

static inline SnPoint sn_point_at(SnSpot spot) {
    return (SnPoint){(float)spot.x, (float)spot.y};
}

static inline double sn_clamp(double value, double low, double high) {
    double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

static inline uint8_t sn_color_part(double fraction) {
    return (uint8_t)((int)(510 * sn_clamp(fraction, 0, 1) + 1) / 2);
}

/* From fractions. */
static inline SnColor sn_color(double red, double green, double blue, double alpha) {
    return (SnColor){sn_color_part(red), sn_color_part(green), sn_color_part(blue),
                     sn_color_part(alpha)};
}

static inline SnColor sn_color_faded(SnColor color, double opacity) {
    color.alpha = (uint8_t)lrint(color.alpha * opacity);
    return color;
}

/* The outline of a marker whose size is 1. A circle has no points. */
typedef struct SnMarkerShape {
    const char *name;
    bool is_closed;
    uint32_t count;
    SnPoint points[12];
} SnMarkerShape;

/* NULL for "none". */
const SnMarkerShape *sn_marker_shape(const char *name);

typedef struct SnInk {
    SnColor fill, stroke;
    float width;
    float dashes[4];
    bool is_closed;
    const SnMarkerShape *shape; /* of markers */
    float size;
} SnInk;

/* `style` is a LineStyle, and the width is in points. */
SnInk sn_ink_for_lines(SnColor color, double width, const char *style);

typedef enum SnMediumKind {
    SN_MEDIUM_BITMAP,
    SN_MEDIUM_PAGE,    /* paths, but images for what is heavy or needs a depth buffer */
    SN_MEDIUM_VECTORS, /* paths for everything */
} SnMediumKind;

typedef struct SnCanvas {
    SnContext *cx;
    SnStatus status;
    SnMediumKind medium;
    double scale; /* device pixels in a unit */
    SnSpot size;
    SN_LIST(SnMark) marks;
    SN_LIST(SnPoint) points;
    SN_LIST(SnColor) pixels;
    SN_LIST(char) text;
} SnCanvas;

void sn_canvas_free(SnCanvas *canvas);

/* Valid until the canvas changes. */
SnDrawing sn_canvas_drawing(const SnCanvas *canvas);

/* Keeps the first failure. True if there has been none. */
static inline bool sn_canvas_check(SnCanvas *canvas, SnStatus status) {
    canvas->status = canvas->status == SN_OK ? status : canvas->status;
    return canvas->status == SN_OK;
}

/* Zeroed memory in the innermost scope, or NULL after any failure. */
void *sn_canvas_scratch(SnCanvas *canvas, size_t count, size_t size);

/* Adds a mark with a copy of the points. */
void sn_canvas_add(SnCanvas *canvas, SnMark mark, const SnPoint *points, size_t count);

void sn_canvas_path(SnCanvas *canvas, const SnPoint *points, size_t count, const SnInk *ink);
void sn_canvas_marker(SnCanvas *canvas, SnPoint centre, const SnInk *ink);

/* On a bitmap, these two move level and upright edges onto whole pixels, to keep them sharp. */
void sn_canvas_rule(SnCanvas *canvas, SnSpot from, SnSpot to, const SnInk *ink);
void sn_canvas_box(SnCanvas *canvas, SnRect box, const SnInk *ink);

/* NULL removes the clip. */
void sn_canvas_clip(SnCanvas *canvas, const SnRect *box);

/* The pixels for the caller to fill, or NULL. */
SnColor *sn_canvas_image(SnCanvas *canvas, SnRect box, int64_t columns, int64_t rows);

typedef struct SnCanvasMoment {
    size_t marks, points, pixels, text;
} SnCanvasMoment;

SnCanvasMoment sn_canvas_now(const SnCanvas *canvas);

/* Takes back all that was drawn since then. */
void sn_canvas_rewind(SnCanvas *canvas, SnCanvasMoment moment);

/* Turns the marks from `first` up to `end` about the origin, by degrees anticlockwise, and then
 * shifts them. */
void sn_canvas_move(SnCanvas *canvas, size_t first, size_t end, double angle, SnSpot shift);

/* What the marks from `first` on cover. */
SnRect sn_canvas_bounds(const SnCanvas *canvas, size_t first);

#endif
