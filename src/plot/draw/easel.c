#include "plot/draw/easel.h"

#include <string.h>

enum {
    MOST_PIECES_ON_BITMAP = 3000,
    MOST_PIECES_ON_PAGE = 30000,
};

void sn_easel_rasterise(SnEasel *easel) {
    if (easel->canvas && !easel->raster && easel->canvas->medium != SN_MEDIUM_VECTORS) {
        easel->raster = sn_raster_open(easel->canvas, easel->area, easel->is_deep);
    }
}

void sn_easel_expect(SnEasel *easel, int64_t piece_count) {
    bool is_bitmap = easel->canvas && easel->canvas->medium == SN_MEDIUM_BITMAP;
    if (piece_count > (is_bitmap ? MOST_PIECES_ON_BITMAP : MOST_PIECES_ON_PAGE)) {
        sn_easel_rasterise(easel);
    }
}

/* A path has one colour, and neighbours overlap by a hair so that no seam shows between them. */
static SnInk ink_for_path(const SnBrush *brush, const SnVertex *vertices, size_t count) {
    SnInk ink = brush->ink;
    SnTone mean = vertices->tone;
    for (size_t i = 1; i < count; i++) {
        mean = sn_tone_between(mean, vertices[i].tone, 1 / (float)(i + 1));
    }
    ink.fill = sn_brush_color(brush, mean);
    if (brush->is_tiled && !ink.stroke.alpha && ink.fill.alpha == 255) {
        return (SnInk){.fill = ink.fill, .stroke = ink.fill, .width = 0.4f, .is_closed = true};
    }
    return ink;
}

static bool is_upright_box(const SnPoint *p, size_t count) {
    return count == 4 &&
           ((p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y) ||
            (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x));
}

static void put_on_canvas(SnEasel *easel, const SnBrush *brush, const SnVertex *vertices,
                          size_t count) {
    SnCanvas *canvas = easel->canvas;
    if (!sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &easel->points, count))) {
        return;
    }
    SnPoint *points = easel->points.items;
    for (size_t i = 0; i < count; i++) {
        points[i] = (SnPoint){vertices[i].x, vertices[i].y};
    }
    if (brush->kind == SN_BRUSH_MARKER) {
        sn_canvas_marker(canvas, (SnPoint){vertices->x, vertices->y}, &brush->ink);
        return;
    }
    SnInk ink = ink_for_path(brush, vertices, count);
    if (ink.is_closed && ink.stroke.alpha && is_upright_box(points, count)) {
        SnSpot corners[] = {{points[0].x, points[0].y}, {points[2].x, points[2].y}};
        sn_canvas_box(canvas, sn_rect_between(corners[0], corners[1]), &ink);
    } else {
        sn_canvas_path(canvas, points, count, &ink);
    }
}

static void put(SnEasel *easel, const SnBrush *brush, const SnVertex *vertices, size_t count) {
    if (easel->raster) {
        sn_raster_draw(easel->raster, brush, vertices, count);
    } else {
        put_on_canvas(easel, brush, vertices, count);
    }
}

static void defer(SnEasel *easel, const SnBrush *brush, const SnVertex *vertices, size_t count) {
    SnCanvas *canvas = easel->canvas;
    SnEaselPiece piece = {*brush, easel->vertices.count, count, 0};
    for (size_t i = 0; i < count; i++) {
        piece.depth += vertices[i].depth / (float)count;
    }
    if (brush->kind == SN_BRUSH_FACE) {
        easel->face_depth = piece.depth;
    } else if (easel->is_outlining && !easel->raster) {
        piece.depth = easel->face_depth;
    }
    if (sn_canvas_check(canvas,
                        SN_LIST_RESERVE(canvas->cx, &easel->vertices, piece.first + count)) &&
        sn_canvas_check(canvas,
                        SN_LIST_RESERVE(canvas->cx, &easel->pieces, easel->pieces.count + 1))) {
        easel->pieces.items[easel->pieces.count++] = piece;
        memcpy(easel->vertices.items + piece.first, vertices, count * sizeof *vertices);
        easel->vertices.count += count;
    }
}

static bool is_translucent(SnColor color) {
    return color.alpha > 0 && color.alpha < 255;
}

void sn_easel_add(SnEasel *easel, const SnBrush *brush, const SnVertex *vertices, size_t count) {
    bool is_line = brush->kind == SN_BRUSH_LINE;
    bool waits = easel->raster
                     ? is_translucent(brush->ink.fill) || is_translucent(brush->ink.stroke)
                     : !is_line || easel->has_faces;
    if (!easel->is_deep || !waits) {
        put(easel, brush, vertices, count);
    } else if (is_line && !easel->raster && brush->ink.dashes[0] == 0) {
        for (size_t i = 0; i + 1 < count; i++) {
            defer(easel, brush, vertices + i, 2);
        }
    } else {
        defer(easel, brush, vertices, count);
    }
}

static int compare_depths(const void *a, const void *b) {
    const SnEaselPiece *first = a;
    const SnEaselPiece *second = b;
    if (first->depth != second->depth) {
        return first->depth < second->depth ? -1 : 1;
    }
    return first->first < second->first ? -1 : 1;
}

void sn_easel_flush(SnEasel *easel) {
    if (easel->pieces.count > 0) {
        qsort(easel->pieces.items, easel->pieces.count, sizeof(SnEaselPiece), compare_depths);
    }
    for (size_t i = 0; i < easel->pieces.count; i++) {
        const SnEaselPiece *piece = &easel->pieces.items[i];
        put(easel, &piece->brush, easel->vertices.items + piece->first, piece->count);
    }
    if (easel->raster) {
        sn_raster_close(easel->raster);
    }
    free(easel->pieces.items);
    free(easel->vertices.items);
    free(easel->points.items);
    *easel = (SnEasel){easel->canvas, easel->area, easel->is_deep, .has_faces = easel->has_faces};
}
