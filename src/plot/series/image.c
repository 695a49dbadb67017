/* Images. */
#include "plot/series/series.h"

typedef struct Picture {
    SnTones tones;
    SnData opacities;
    double opacity_gain;
    int64_t counts[2];        /* of columns and of rows */
    double first[2], step[2]; /* the outer edge of the first pixel, and the size of each */
} Picture;

static bool read_picture(SnPainter *painter, const SnGraphic *graphic, Picture *picture) {
    SnCanvas *canvas = painter->canvas;
    const SnShape *shape = sn_value_shape(sn_graphic_setting(graphic, "CData")->value);
    SnValue opacities = sn_graphic_setting(graphic, "AlphaData")->value;
    *picture = (Picture){sn_graphic_tones(painter, graphic, "CData", sn_extent(shape, 2) == 3),
                         sn_graphic_data(canvas, graphic, "AlphaData"),
                         sn_value_class(opacities) == SN_U8 ? 1 / 255.0 : 1,
                         .counts = {shape->extents[1], shape->extents[0]}};
    for (int dim = 0; dim < 2; dim++) {
        SnData centres = sn_graphic_data(canvas, graphic, dim == 0 ? "XData" : "YData");
        double span =
            centres.count > 1 ? centres.numbers[centres.count - 1] - centres.numbers[0] : 0;
        picture->step[dim] = span != 0 ? span / (double)SN_MAX(picture->counts[dim] - 1, 1) : 1;
        picture->first[dim] = (centres.count > 0 ? centres.numbers[0] : 1) - picture->step[dim] / 2;
    }
    int64_t count = picture->counts[0] * picture->counts[1];
    bool agree = picture->tones.count == count &&
                 (picture->opacities.count == 1 || picture->opacities.count == count);
    return count > 0 && sn_graphic_check_sizes(canvas, graphic, agree, "CData and AlphaData");
}

static double edge(const Picture *picture, int dim, int64_t index) {
    return picture->first[dim] + (double)index * picture->step[dim];
}

static inline SnColor pixel_at(const Picture *picture, int64_t index) {
    SnColor color = sn_tone_color(sn_tone_at(&picture->tones, index), picture->tones.palette);
    double opacity = picture->opacities.numbers[picture->opacities.count > 1 ? index : 0];
    color.alpha = (uint8_t)(255 * sn_clamp(opacity * picture->opacity_gain, 0, 1) + 0.5);
    return color;
}

/* For views and scales that do not keep it a rectangle of like pixels. */
static void paint_as_faces(SnPainter *painter, const Picture *picture) {
    SnFaceStyle style = {.brush = {SN_BRUSH_FACE, .is_tiled = true}};
    sn_easel_expect(&painter->easel, picture->tones.count);
    for (int64_t index = 0; index < picture->tones.count; index++) {
        int64_t column = index / picture->counts[1];
        int64_t row = index % picture->counts[1];
        SnCorner corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i] =
                (SnCorner){.at = {edge(picture, 0, column + (i == 1 || i == 2)),
                                  edge(picture, 1, row + (i >= 2)), sn_painter_floor(painter)}};
        }
        style.brush.ink.fill = pixel_at(picture, index);
        sn_paint_face(painter, &style, corners, 4);
    }
}

/* The pixels that show along one direction, and how many of the display list's they become. */
typedef struct Band {
    int64_t first, count;
    int64_t shown;
    double from, to; /* on the screen */
} Band;

static Band find_band(const SnPainter *painter, const Picture *picture, int dim) {
    const SnScale *scale = painter->scales[dim];
    double ends[] = {(scale->low - picture->first[dim]) / picture->step[dim],
                     (scale->high - picture->first[dim]) / picture->step[dim]};
    double count = (double)picture->counts[dim];
    Band band = {.first = (int64_t)sn_clamp(floor(fmin(ends[0], ends[1]) + 1e-9), 0, count)};
    band.count = (int64_t)sn_clamp(ceil(fmax(ends[0], ends[1]) - 1e-9), 0, count) - band.first;
    double *places[] = {&band.from, &band.to};
    for (int i = 0; i < 2; i++) {
        double place[3] = {0};
        place[dim] = sn_scale_fraction(scale, edge(picture, dim, band.first + i * band.count));
        *places[i] = sn_scene_project(painter->scene, dim, place);
    }
    if (band.count == 1) {
        band.from = sn_clamp(band.from, -1e4, 1e5);
        band.to = sn_clamp(band.to, -1e4, 1e5);
    }
    double device_pixels = ceil(fabs(band.to - band.from) * painter->canvas->scale);
    band.shown = (int64_t)sn_clamp(device_pixels, 0, (double)band.count);
    return band;
}

/* The mean of the pixels that one of the display list's stands for. */
static SnColor blend(const Picture *picture, const Band *bands, int64_t column, int64_t row) {
    int64_t starts[2];
    int64_t ends[2];
    for (int dim = 0; dim < 2; dim++) {
        const Band *band = &bands[dim];
        int64_t at = dim == 0 ? column : row;
        starts[dim] = band->first + at * band->count / band->shown;
        ends[dim] = band->first + (at + 1) * band->count / band->shown;
    }
    int64_t sums[4] = {0};
    for (int64_t x = starts[0]; x < ends[0]; x++) {
        for (int64_t y = starts[1]; y < ends[1]; y++) {
            SnColor color = pixel_at(picture, y + x * picture->counts[1]);
            sums[0] += (int64_t)color.red * color.alpha;
            sums[1] += (int64_t)color.green * color.alpha;
            sums[2] += (int64_t)color.blue * color.alpha;
            sums[3] += color.alpha;
        }
    }
    int64_t weight = SN_MAX(sums[3], 1);
    int64_t count = SN_MAX((ends[0] - starts[0]) * (ends[1] - starts[1]), 1);
    return (SnColor){(uint8_t)(sums[0] / weight), (uint8_t)(sums[1] / weight),
                     (uint8_t)(sums[2] / weight), (uint8_t)(sums[3] / count)};
}

static void paint_as_image(SnPainter *painter, const Picture *picture) {
    Band bands[] = {find_band(painter, picture, 0), find_band(painter, picture, 1)};
    int64_t columns = bands[0].shown;
    int64_t rows = bands[1].shown;
    if (columns <= 0 || rows <= 0) {
        return;
    }
    SnRect box =
        sn_rect_between((SnSpot){bands[0].from, bands[1].from}, (SnSpot){bands[0].to, bands[1].to});
    sn_canvas_clip(painter->canvas, &painter->scene->frame);
    SnColor *pixels = sn_canvas_image(painter->canvas, box, columns, rows);
    for (int64_t column = 0; pixels && column < columns; column++) {
        int64_t x = bands[0].from < bands[0].to ? column : columns - 1 - column;
        for (int64_t row = 0; row < rows; row++) {
            int64_t y = bands[1].from < bands[1].to ? row : rows - 1 - row;
            pixels[y * columns + x] = blend(picture, bands, column, row);
        }
    }
    sn_canvas_clip(painter->canvas, NULL);
}

void sn_series_image(SnPainter *painter, const SnGraphic *graphic) {
    Picture picture;
    const SnScene *scene = painter->scene;
    if (!read_picture(painter, graphic, &picture)) {
        return;
    }
    if (painter->is_measuring) {
        for (int dim = 0; dim < 2; dim++) {
            double ends[] = {edge(&picture, dim, 0), edge(&picture, dim, picture.counts[dim])};
            sn_painter_claim(painter, dim, fmin(ends[0], ends[1]), fmax(ends[0], ends[1]));
        }
        sn_spread_add(painter->spreads[SN_ALONG_Z], 0);
        painter->has_met_faces |= !scene->is_flat;
    } else if (!scene->is_deep && scene->across == SN_ALONG_X && !painter->scales[0]->is_log &&
               !painter->scales[1]->is_log) {
        paint_as_image(painter, &picture);
    } else {
        paint_as_faces(painter, &picture);
    }
}
