#include "plot/draw/raster.h"

#include "plot/draw/cover.h"
#include "plot/draw/stamp.h"

#include <string.h>

enum {
    MOST_SAMPLES = 12000000,
    STAMP_SLOTS = 512,
};

/* Here x and y count samples. */
struct SnRaster {
    SnCanvas *canvas;
    SnSpot origin; /* in units */
    float density; /* samples in a unit */
    int grain;     /* samples along a device pixel */
    int columns, rows;
    SnColor *samples; /* premultiplied */
    float *depths;    /* or NULL */
    SnCover cover;
    SN_LIST(SnVertex) outline;
    SN_LIST(SnVertex) crossings;
    SnStamp stamps[STAMP_SLOTS];
};

static void free_raster(SnRaster *raster) {
    for (int i = 0; i < STAMP_SLOTS; i++) {
        free(raster->stamps[i].spans.items);
    }
    free(raster->cover.clearances);
    free(raster->outline.items);
    free(raster->crossings.items);
    free(raster->samples);
    free(raster->depths);
    free(raster);
}

SnRaster *sn_raster_open(SnCanvas *canvas, SnRect area, bool has_depth) {
    SnRaster *raster = SN_NEW(canvas->cx, SnRaster);
    if (!sn_canvas_check(canvas, sn_status_of(canvas->cx, raster)) || !raster) {
        free(raster);
        return NULL;
    }
    double scale = canvas->scale;
    area = sn_rect_intersection(area, (SnRect){0, 0, canvas->size.x, canvas->size.y});
    SnSpot corner = {floor(area.left * scale), floor(area.top * scale)};
    double columns = fmax(ceil(area.right * scale) - corner.x, 1);
    double rows = fmax(ceil(area.bottom * scale) - corner.y, 1);
    raster->canvas = canvas;
    raster->origin = (SnSpot){corner.x / scale, corner.y / scale};
    raster->grain = (int)sn_clamp(sqrt(MOST_SAMPLES / (columns * rows)), 1, scale < 1.75 ? 3 : 2);
    raster->density = (float)(scale * raster->grain);
    raster->columns = (int)columns * raster->grain;
    raster->rows = (int)rows * raster->grain;
    size_t count = (size_t)raster->columns * (size_t)raster->rows;
    raster->samples = sn_alloc_zeroed(canvas->cx, count, sizeof(SnColor));
    raster->depths = has_depth ? sn_alloc(canvas->cx, count, sizeof(float)) : NULL;
    if (!raster->samples || (has_depth && !raster->depths)) {
        sn_canvas_check(canvas, SN_ERROR_MEMORY);
        free_raster(raster);
        return NULL;
    }
    raster->cover = (SnCover){raster->samples, raster->columns, .rows = raster->rows};
    for (size_t i = 0; has_depth && i < count; i++) {
        raster->depths[i] = -INFINITY;
    }
    return raster;
}

static inline uint8_t mixed(unsigned over, unsigned under, unsigned alpha) {
    return (uint8_t)((over * alpha + under * (255 - alpha) + 127) / 255);
}

static inline void plot(SnRaster *raster, int x, int y, float depth, SnColor color) {
    size_t at = (size_t)y * (size_t)raster->columns + (size_t)x;
    if (raster->depths && depth < raster->depths[at]) {
        return;
    }
    SnColor *sample = &raster->samples[at];
    if (color.alpha < 255) {
        *sample = (SnColor){mixed(color.red, sample->red, color.alpha),
                            mixed(color.green, sample->green, color.alpha),
                            mixed(color.blue, sample->blue, color.alpha),
                            mixed(255, sample->alpha, color.alpha)};
        return;
    }
    *sample = color;
    if (raster->depths) {
        raster->depths[at] = depth - 0.01f; /* so that of two in one plane, the later shows */
    }
}

/* The first of `count` samples whose centre is not before `place`, or `count`. */
static inline int sample_from(float place, int count) {
    float last = (float)count;
    float before = place - 0.5f > 0 ? place - 0.5f : 0;
    before = before < last ? before : last;
    int whole = (int)before;
    return whole + ((float)whole < before);
}

static inline SnVertex in_samples(const SnRaster *raster, SnVertex vertex) {
    vertex.x = (vertex.x - (float)raster->origin.x) * raster->density;
    vertex.y = (vertex.y - (float)raster->origin.y) * raster->density;
    return vertex;
}

static inline SnVertex between(const SnVertex *a, const SnVertex *b, float part) {
    return (SnVertex){a->x + part * (b->x - a->x), a->y + part * (b->y - a->y),
                      a->depth + part * (b->depth - a->depth),
                      sn_tone_between(a->tone, b->tone, part)};
}

/* Markers. */

static float stroke_samples(const SnRaster *raster, const SnInk *ink) {
    return SN_MAX(ink->width * raster->density, (float)raster->grain);
}

static void draw_marker(SnRaster *raster, const SnInk *ink, SnVertex centre) {
    float size = (float)(int)(sn_clamp(ink->size * raster->density, 1, 4000) + 0.5);
    float width = ink->stroke.alpha ? stroke_samples(raster, ink) : 0;
    if (sn_cover_reach(&raster->cover, (int)centre.x, (int)centre.y) >
        (int)(0.66f * size + width) + 1) {
        return;
    }
    SnStamp *stamp = &raster->stamps[(int)size % STAMP_SLOTS];
    if (stamp->shape != ink->shape || stamp->size != size || stamp->width != width) {
        stamp->shape = ink->shape;
        stamp->size = size;
        stamp->width = width;
        stamp->spans.count = 0;
        sn_stamp_cut(raster->canvas, stamp);
    }
    float depth = centre.depth + ink->size / 2;
    for (size_t i = 0; i < stamp->spans.count; i++) {
        SnStampSpan span = stamp->spans.items[i];
        SnColor color = span.is_stroke ? ink->stroke : ink->fill;
        int y = (int)centre.y + span.row;
        int right = SN_MIN((int)centre.x + span.right, raster->columns);
        bool shows = color.alpha && y >= 0 && y < raster->rows;
        for (int x = SN_MAX((int)centre.x + span.left, 0); shows && x < right; x++) {
            plot(raster, x, y, depth, color);
        }
    }
}

/* Lines. */

static bool is_in_dash(const SnInk *ink, float distance) {
    const float *dashes = ink->dashes;
    float at = fmodf(distance, dashes[0] + dashes[1] + dashes[2] + dashes[3]);
    return at < dashes[0] ||
           (at >= dashes[0] + dashes[1] && at < dashes[0] + dashes[1] + dashes[2]);
}

/* A segment whose longer direction has been made x. */
typedef struct Stroke {
    SnVertex from;
    float slope, depth_slope;
    float half;    /* of its thickness along y */
    bool is_steep; /* x and y have been swapped */
} Stroke;

/* Paints the samples across it at one x. */
static inline void paint_across(SnRaster *raster, const Stroke *stroke, int major, SnColor color) {
    float run = (float)major + 0.5f - stroke->from.x;
    float middle = stroke->from.y + run * stroke->slope;
    int count = stroke->is_steep ? raster->columns : raster->rows;
    int last = sample_from(middle + stroke->half, count);
    for (int minor = sample_from(middle - stroke->half, count); minor < last; minor++) {
        plot(raster, stroke->is_steep ? minor : major, stroke->is_steep ? major : minor,
             stroke->from.depth + run * stroke->depth_slope, color);
    }
}

/* How many steps from here would paint only what is solid already. */
static int needless_steps(const SnRaster *raster, const Stroke *stroke, int major) {
    int minor = (int)(stroke->from.y + ((float)major + 0.5f - stroke->from.x) * stroke->slope);
    int reach = sn_cover_reach(&raster->cover, stroke->is_steep ? minor : major,
                               stroke->is_steep ? major : minor);
    return reach - (int)stroke->half - 1;
}

/* `travelled` is in units, and the result adds to it. */
static float draw_segment(SnRaster *raster, const SnInk *ink, SnVertex a, SnVertex b,
                          float travelled) {
    bool is_steep = fabsf(b.y - a.y) > fabsf(b.x - a.x);
    Stroke stroke = {is_steep ? (SnVertex){a.y, a.x, .depth = a.depth} : a, .is_steep = is_steep};
    float run = is_steep ? b.y - a.y : b.x - a.x;
    if (run == 0) {
        return travelled;
    }
    stroke.slope = (is_steep ? b.x - a.x : b.y - a.y) / run;
    stroke.depth_slope = (b.depth - a.depth) / run;
    stroke.from.depth += ink->width / 2;
    float stretch = sqrtf(1 + stroke.slope * stroke.slope);
    stroke.half = stroke_samples(raster, ink) * stretch / 2;
    float start = stroke.from.x;
    int count = is_steep ? raster->rows : raster->columns;
    int end = sample_from(run > 0 ? start + run : start, count);
    for (int major = sample_from(run > 0 ? start : start + run, count); major < end;) {
        int skipped = needless_steps(raster, &stroke, major);
        int stop = SN_MIN(major + (skipped > 0 ? skipped : SN_COVER_BLOCK), end);
        for (; skipped <= 0 && major < stop; major++) {
            if (ink->dashes[0] == 0 ||
                is_in_dash(ink, travelled + fabsf((float)major + 0.5f - start) * stretch /
                                                raster->density)) {
                paint_across(raster, &stroke, major, ink->stroke);
            }
        }
        major = stop;
    }
    return travelled + fabsf(run) * stretch / raster->density;
}

static void draw_line(SnRaster *raster, const SnInk *ink, const SnVertex *vertices, size_t count) {
    bool has_joints = ink->width > 1 && ink->stroke.alpha == 255 && ink->dashes[0] == 0;
    SnInk joint = {.fill = ink->stroke, .size = ink->width};
    joint.shape = has_joints ? sn_marker_shape("o") : NULL;
    float travelled = 0;
    for (size_t i = 0; i + !ink->is_closed < count; i++) {
        SnVertex from = in_samples(raster, vertices[i]);
        SnVertex to = in_samples(raster, vertices[i + 1 < count ? i + 1 : 0]);
        sn_cover_note(raster->canvas, &raster->cover, raster->depths ? (SnColor){0} : ink->stroke);
        travelled = draw_segment(raster, ink, from, to, travelled);
        if (has_joints && (i > 0 || ink->is_closed)) {
            draw_marker(raster, &joint, from);
        }
    }
}

/* Faces. */

/* How far a face is pushed back, so that it does not hide half of a line that lies on it. */
static float setback(const SnVertex *vertices, size_t count) {
    float normal[3] = {0};
    for (size_t i = 0; i < count; i++) {
        const SnVertex *a = &vertices[i];
        const SnVertex *b = &vertices[i + 1 < count ? i + 1 : 0];
        normal[0] += (a->y - b->y) * (a->depth + b->depth - 2 * vertices->depth);
        normal[1] += (a->depth - b->depth) * (a->x + b->x - 2 * vertices->x);
        normal[2] += (a->x - b->x) * (a->y + b->y - 2 * vertices->y);
    }
    float slope = sqrtf(normal[0] * normal[0] + normal[1] * normal[1]) / fabsf(normal[2]);
    return (float)sn_clamp(0.8 * slope, 0, 8);
}

/* Where the outline crosses a row, from left to right. */
static size_t find_crossings(SnRaster *raster, float y) {
    const SnVertex *outline = raster->outline.items;
    SnVertex *crossings = raster->crossings.items;
    size_t found = 0;
    for (size_t i = 0, loop = 0; i < raster->outline.count; i++) {
        if (isnan(outline[i].x)) {
            loop = i + 1;
            continue;
        }
        bool is_last = i + 1 == raster->outline.count || isnan(outline[i + 1].x);
        const SnVertex *a = &outline[i];
        const SnVertex *b = &outline[is_last ? loop : i + 1];
        if ((a->y <= y) == (b->y <= y)) {
            continue;
        }
        /* Neighbours work out their shared edge alike, and so leave no gap. */
        const SnVertex *upper = a->y < b->y ? a : b;
        const SnVertex *lower = upper == a ? b : a;
        SnVertex crossing = between(upper, lower, (y - upper->y) / (lower->y - upper->y));
        size_t at = found++;
        for (; at > 0 && crossings[at - 1].x > crossing.x; at--) {
            crossings[at] = crossings[at - 1];
        }
        crossings[at] = crossing;
    }
    return found;
}

static void fill_span(SnRaster *raster, const SnBrush *brush, const SnVertex *ends, int y) {
    SnColor color = brush->ink.fill;
    int end = sample_from(ends[1].x, raster->columns);
    for (int x = sample_from(ends[0].x, raster->columns); x < end; x++) {
        float part = ((float)x + 0.5f - ends[0].x) / (ends[1].x - ends[0].x);
        if (brush->is_smooth || brush->is_lit) {
            color = sn_brush_color(brush, sn_tone_between(ends[0].tone, ends[1].tone, part));
        }
        plot(raster, x, y, ends[0].depth + part * (ends[1].depth - ends[0].depth), color);
    }
}

static void draw_face(SnRaster *raster, const SnBrush *brush, const SnVertex *vertices,
                      size_t count) {
    SnCanvas *canvas = raster->canvas;
    if (!sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &raster->outline, count)) ||
        !sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &raster->crossings, count))) {
        return;
    }
    float back = raster->depths ? setback(vertices, count) : 0;
    float top = INFINITY;
    float bottom = -INFINITY;
    raster->outline.count = count;
    for (size_t i = 0; i < count; i++) {
        SnVertex vertex = in_samples(raster, vertices[i]);
        vertex.depth -= back;
        raster->outline.items[i] = vertex;
        top = vertex.y < top ? vertex.y : top;
        bottom = vertex.y > bottom ? vertex.y : bottom;
    }
    int end = sample_from(bottom, raster->rows);
    for (int y = sample_from(top, raster->rows); y < end; y++) {
        size_t found = find_crossings(raster, (float)y + 0.5f);
        for (size_t i = 0; i + 1 < found; i += 2) {
            fill_span(raster, brush, &raster->crossings.items[i], y);
        }
    }
}

void sn_raster_draw(SnRaster *raster, const SnBrush *brush, const SnVertex *vertices,
                    size_t count) {
    const SnInk *ink = &brush->ink;
    if (brush->kind == SN_BRUSH_MARKER) {
        SnColor color = ink->fill.alpha ? ink->fill : ink->stroke;
        bool is_plain = !raster->depths &&
                        (!ink->stroke.alpha || memcmp(&color, &ink->stroke, sizeof color) == 0);
        sn_cover_note(raster->canvas, &raster->cover, is_plain ? color : (SnColor){0});
        draw_marker(raster, &brush->ink, in_samples(raster, *vertices));
        return;
    }
    if (brush->kind == SN_BRUSH_FACE && brush->ink.fill.alpha) {
        sn_cover_note(raster->canvas, &raster->cover, (SnColor){0});
        draw_face(raster, brush, vertices, count);
    }
    if (brush->ink.stroke.alpha) {
        draw_line(raster, &brush->ink, vertices, count);
    }
}

static SnColor average(const SnRaster *raster, int column, int row) {
    unsigned grain = (unsigned)raster->grain;
    const SnColor *block =
        raster->samples + ((size_t)row * (size_t)raster->columns + (size_t)column) * grain;
    unsigned sums[4] = {0};
    for (unsigned y = 0; y < grain; y++, block += raster->columns) {
        for (unsigned x = 0; x < grain; x++) {
            sums[0] += block[x].red;
            sums[1] += block[x].green;
            sums[2] += block[x].blue;
            sums[3] += block[x].alpha;
        }
    }
    if (sums[3] == 0) {
        return (SnColor){0};
    }
    return (SnColor){(uint8_t)(sums[0] * 255 / sums[3]), (uint8_t)(sums[1] * 255 / sums[3]),
                     (uint8_t)(sums[2] * 255 / sums[3]), (uint8_t)(sums[3] / (grain * grain))};
}

void sn_raster_close(SnRaster *raster) {
    int columns = raster->columns / raster->grain;
    int rows = raster->rows / raster->grain;
    SnSpot far = sn_spot_moved(raster->origin, (SnSpot){columns, rows}, 1 / raster->canvas->scale);
    SnColor *pixels =
        sn_canvas_image(raster->canvas, sn_rect_between(raster->origin, far), columns, rows);
    for (int row = 0; pixels && row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            *pixels++ = average(raster, column, row);
        }
    }
    free_raster(raster);
}
