#include "plot/draw/canvas.h"

#include "base/scope.h"

#include <string.h>

// clang-format off
#define GAP {NAN, NAN}
static const SnMarkerShape shapes[] = {
    {"o", true, 0, {{0, 0}}},
    {".", true, 0, {{0, 0}}},
    {"+", false, 5, {{-0.5f, 0}, {0.5f, 0}, GAP, {0, -0.5f}, {0, 0.5f}}},
    {"x", false, 5, {{-0.4f, -0.4f}, {0.4f, 0.4f}, GAP, {-0.4f, 0.4f}, {0.4f, -0.4f}}},
    {"*", false, 11, {{-0.5f, 0}, {0.5f, 0}, GAP, {0, -0.5f}, {0, 0.5f}, GAP,
                      {-0.35f, -0.35f}, {0.35f, 0.35f}, GAP, {-0.35f, 0.35f}, {0.35f, -0.35f}}},
    {"_", false, 2, {{-0.5f, 0}, {0.5f, 0}}},
    {"|", false, 2, {{0, -0.5f}, {0, 0.5f}}},
    {"square", true, 4, {{-0.4f, -0.4f}, {0.4f, -0.4f}, {0.4f, 0.4f}, {-0.4f, 0.4f}}},
    {"diamond", true, 4, {{-0.47f, 0}, {0, -0.62f}, {0.47f, 0}, {0, 0.62f}}},
    {"^", true, 3, {{0, -0.62f}, {0.54f, 0.31f}, {-0.54f, 0.31f}}},
    {"v", true, 3, {{0, 0.62f}, {0.54f, -0.31f}, {-0.54f, -0.31f}}},
    {">", true, 3, {{0.62f, 0}, {-0.31f, 0.54f}, {-0.31f, -0.54f}}},
    {"<", true, 3, {{-0.62f, 0}, {0.31f, 0.54f}, {0.31f, -0.54f}}},
    {"pentagram", true, 10, {{0, -0.65f}, {0.146f, -0.201f}, {0.618f, -0.201f}, {0.236f, 0.077f},
                             {0.382f, 0.526f}, {0, 0.248f}, {-0.382f, 0.526f}, {-0.236f, 0.077f},
                             {-0.618f, -0.201f}, {-0.146f, -0.201f}}},
    {"hexagram", true, 12, {{0, -0.6f}, {0.173f, -0.3f}, {0.52f, -0.3f}, {0.346f, 0}, {0.52f, 0.3f},
                            {0.173f, 0.3f}, {0, 0.6f}, {-0.173f, 0.3f}, {-0.52f, 0.3f},
                            {-0.346f, 0}, {-0.52f, -0.3f}, {-0.173f, -0.3f}}},
};
// clang-format on

const SnMarkerShape *sn_marker_shape(const char *name) {
    for (size_t i = 0; i < SN_COUNT_OF(shapes); i++) {
        if (strcmp(shapes[i].name, name) == 0) {
            return &shapes[i];
        }
    }
    return NULL;
}

SnInk sn_ink_for_lines(SnColor color, double width, const char *style) {
    static const struct {
        const char *style;
        float lengths[4];
    } patterns[] = {
        {"--", {6, 3.5f, 6, 3.5f}}, {":", {1.3f, 2, 1.3f, 2}}, {"-.", {7, 2.5f, 1.5f, 2.5f}}};
    SnInk ink = {.width = (float)fmin(width * SN_UNITS_PER_POINT, 200)};
    ink.stroke = strcmp(style, "none") == 0 ? (SnColor){0} : color;
    for (size_t i = 0; i < SN_COUNT_OF(patterns); i++) {
        for (int k = 0; k < 4 && strcmp(style, patterns[i].style) == 0; k++) {
            ink.dashes[k] = patterns[i].lengths[k] * fmaxf(1, 0.7f * ink.width);
        }
    }
    return ink;
}

void sn_canvas_free(SnCanvas *canvas) {
    free(canvas->marks.items);
    free(canvas->points.items);
    free(canvas->pixels.items);
    free(canvas->text.items);
    *canvas = (SnCanvas){0};
}

SnDrawing sn_canvas_drawing(const SnCanvas *canvas) {
    return (SnDrawing){
        .width = (float)canvas->size.x,
        .height = (float)canvas->size.y,
        .mark_count = (uint32_t)canvas->marks.count,
        .point_count = (uint32_t)canvas->points.count,
        .pixel_count = (uint32_t)canvas->pixels.count,
        .text_length = (uint32_t)canvas->text.count,
        .marks = canvas->marks.items,
        .points = canvas->points.items,
        .pixels = canvas->pixels.items,
        .text = canvas->text.items,
    };
}

void *sn_canvas_scratch(SnCanvas *canvas, size_t count, size_t size) {
    void *memory = canvas->status == SN_OK ? sn_scratch(canvas->cx, count + 1, size) : NULL;
    sn_canvas_check(canvas, sn_status_of(canvas->cx, memory));
    return memory ? memset(memory, 0, count * size) : NULL;
}

static SnStretch add_points(SnCanvas *canvas, const SnPoint *points, size_t count) {
    size_t first = canvas->points.count;
    if (count == 0 ||
        !sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &canvas->points, first + count))) {
        return (SnStretch){(uint32_t)first, 0};
    }
    memcpy(canvas->points.items + first, points, count * sizeof *points);
    canvas->points.count += count;
    return (SnStretch){(uint32_t)first, (uint32_t)count};
}

void sn_canvas_add(SnCanvas *canvas, SnMark mark, const SnPoint *points, size_t count) {
    mark.points = add_points(canvas, points, count);
    SnStatus status = SN_LIST_RESERVE(canvas->cx, &canvas->marks, canvas->marks.count + 1);
    if (sn_canvas_check(canvas, status) && canvas->marks.items) {
        canvas->marks.items[canvas->marks.count++] = mark;
    }
}

static SnMark mark_of(const SnCanvas *canvas, SnMarkKind kind, const SnInk *ink) {
    SnMark mark = {kind, ink->is_closed ? SN_MARK_CLOSED : 0, .fill = ink->fill,
                   .stroke = ink->stroke, .width = ink->width};
    if (canvas->medium == SN_MEDIUM_BITMAP) {
        mark.width = fmaxf(mark.width, (float)(1 / canvas->scale));
    }
    memcpy(mark.dashes, ink->dashes, sizeof mark.dashes);
    return mark;
}

void sn_canvas_path(SnCanvas *canvas, const SnPoint *points, size_t count, const SnInk *ink) {
    if (count > 1 && (ink->fill.alpha || ink->stroke.alpha)) {
        sn_canvas_add(canvas, mark_of(canvas, SN_MARK_PATH, ink), points, count);
    }
}

static bool same_color(SnColor a, SnColor b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool has_shape(const SnCanvas *canvas, const SnMark *mark, const SnMarkerShape *shape) {
    const SnPoint *points = canvas->points.items + mark->data.first;
    return mark->kind == SN_MARK_MARKERS && mark->data.count == shape->count &&
           memcmp((const char *)points, shape->points, shape->count * sizeof *points) == 0;
}

/* A marker like the last one joins its mark. */
void sn_canvas_marker(SnCanvas *canvas, SnPoint centre, const SnInk *ink) {
    SnMark mark = mark_of(canvas, SN_MARK_MARKERS, ink);
    mark.flags = ink->shape->is_closed ? SN_MARK_CLOSED : 0;
    mark.size = ink->size;
    SnMark *last = canvas->marks.count ? &canvas->marks.items[canvas->marks.count - 1] : NULL;
    if (!last || !has_shape(canvas, last, ink->shape)) {
        mark.data = add_points(canvas, ink->shape->points, ink->shape->count);
    } else if (same_color(last->fill, mark.fill) && same_color(last->stroke, mark.stroke) &&
               last->size == mark.size && last->width == mark.width) {
        last->points.count += add_points(canvas, &centre, 1).count;
        return;
    } else {
        mark.data = last->data;
    }
    sn_canvas_add(canvas, mark, &centre, 1);
}

static SnInk sharpened(const SnCanvas *canvas, const SnInk *ink) {
    SnInk sharp = *ink;
    if (canvas->medium == SN_MEDIUM_BITMAP) {
        sharp.width = (float)(fmax(round(ink->width * canvas->scale), 1) / canvas->scale);
    }
    return sharp;
}

/* Where a stroke of that width covers whole pixels. */
static double snapped(const SnCanvas *canvas, double place, double width) {
    double edge = place - width / 2;
    return canvas->medium == SN_MEDIUM_BITMAP
               ? floor(edge * canvas->scale + 0.501) / canvas->scale + width / 2
               : place;
}

void sn_canvas_rule(SnCanvas *canvas, SnSpot from, SnSpot to, const SnInk *ink) {
    bool is_square = fabs(from.x - to.x) < 1e-6 || fabs(from.y - to.y) < 1e-6;
    SnInk used = is_square ? sharpened(canvas, ink) : *ink;
    SnPoint ends[2];
    for (int i = 0; i < 2; i++) {
        SnSpot end = i == 0 ? from : to;
        SnSpot sharp = {snapped(canvas, end.x, used.width), snapped(canvas, end.y, used.width)};
        ends[i] = sn_point_at(is_square ? sharp : end);
    }
    sn_canvas_path(canvas, ends, 2, &used);
}

void sn_canvas_box(SnCanvas *canvas, SnRect box, const SnInk *ink) {
    SnInk used = sharpened(canvas, ink);
    used.is_closed = true;
    double width = ink->stroke.alpha ? used.width : 0;
    SnPoint from = {(float)snapped(canvas, box.left, width),
                    (float)snapped(canvas, box.top, width)};
    SnPoint to = {(float)snapped(canvas, box.right, width),
                  (float)snapped(canvas, box.bottom, width)};
    sn_canvas_path(canvas, (SnPoint[]){from, {to.x, from.y}, to, {from.x, to.y}}, 4, &used);
}

static void add_between_corners(SnCanvas *canvas, SnMark mark, SnRect box) {
    SnPoint corners[] = {{(float)box.left, (float)box.top}, {(float)box.right, (float)box.bottom}};
    sn_canvas_add(canvas, mark, corners, 2);
}

void sn_canvas_clip(SnCanvas *canvas, const SnRect *box) {
    if (box) {
        add_between_corners(canvas, (SnMark){.kind = SN_MARK_CLIP}, *box);
    } else {
        sn_canvas_add(canvas, (SnMark){.kind = SN_MARK_CLIP}, NULL, 0);
    }
}

SnColor *sn_canvas_image(SnCanvas *canvas, SnRect box, int64_t columns, int64_t rows) {
    size_t first = canvas->pixels.count;
    size_t count = (size_t)(columns * rows);
    if (!sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &canvas->pixels, first + count))) {
        return NULL;
    }
    canvas->pixels.count += count;
    SnMark mark = {SN_MARK_IMAGE, .data = {(uint32_t)first, (uint32_t)count},
                   .columns = (uint32_t)columns};
    add_between_corners(canvas, mark, box);
    return canvas->pixels.items + first;
}

SnCanvasMoment sn_canvas_now(const SnCanvas *canvas) {
    return (SnCanvasMoment){canvas->marks.count, canvas->points.count, canvas->pixels.count,
                            canvas->text.count};
}

void sn_canvas_rewind(SnCanvas *canvas, SnCanvasMoment moment) {
    canvas->marks.count = moment.marks;
    canvas->points.count = moment.points;
    canvas->pixels.count = moment.pixels;
    canvas->text.count = moment.text;
}

void sn_canvas_move(SnCanvas *canvas, size_t first, size_t end, double angle, SnSpot shift) {
    double sine = sin(angle * M_PI / 180);
    double cosine = cos(angle * M_PI / 180);
    for (size_t i = first; i < end; i++) {
        SnMark *mark = &canvas->marks.items[i];
        mark->angle += (float)angle;
        for (uint32_t k = 0; k < mark->points.count; k++) {
            SnPoint *point = &canvas->points.items[mark->points.first + k];
            *point = sn_point_at((SnSpot){shift.x + cosine * point->x + sine * point->y,
                                          shift.y + cosine * point->y - sine * point->x});
        }
    }
}

static SnRect text_bounds(const SnMark *mark, SnPoint start) {
    SnSpot along = {cos(mark->angle * M_PI / 180), -sin(mark->angle * M_PI / 180)};
    SnSpot up = {along.y, -along.x};
    SnRect bounds = SN_NO_RECT;
    for (int end = 0; end < 2; end++) {
        SnSpot base = sn_spot_moved((SnSpot){start.x, start.y}, along, end * (double)mark->width);
        bounds =
            sn_rect_union(bounds, sn_rect_between(sn_spot_moved(base, up, 0.8 * mark->size),
                                                  sn_spot_moved(base, up, -0.25 * mark->size)));
    }
    return bounds;
}

static SnRect mark_bounds(const SnCanvas *canvas, const SnMark *mark) {
    SnRect bounds = SN_NO_RECT;
    for (uint32_t k = 0; k < mark->points.count; k++) {
        SnPoint point = canvas->points.items[mark->points.first + k];
        if (mark->kind == SN_MARK_TEXT) {
            return text_bounds(mark, point);
        }
        bounds = sn_rect_union(bounds, (SnRect){point.x, point.y, point.x, point.y});
    }
    return sn_rect_grown(bounds, 0.5 * mark->width + 0.65 * mark->size);
}

SnRect sn_canvas_bounds(const SnCanvas *canvas, size_t first) {
    const SnRect page = {0, 0, canvas->size.x, canvas->size.y};
    SnRect clip = page;
    SnRect bounds = SN_NO_RECT;
    for (size_t i = first; i < canvas->marks.count; i++) {
        const SnMark *mark = &canvas->marks.items[i];
        SnRect own = mark_bounds(canvas, mark);
        if (mark->kind == SN_MARK_CLIP) {
            clip = mark->points.count ? own : page;
            continue;
        }
        own = sn_rect_intersection(own, clip);
        bounds =
            own.left <= own.right && own.top <= own.bottom ? sn_rect_union(bounds, own) : bounds;
    }
    return bounds;
}
