/* Contour plots: their levels, bands, lines and labels. */
#include "plot/series/series.h"

enum {
    MOST_LEVELS = 2000 /* that a LevelStep may give */
};

static int compare_numbers(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static SnData round_levels(SnCanvas *canvas, const SnGraphic *contour, const SnData *heights) {
    SnSpread spread = SN_NO_SPREAD;
    for (int64_t i = 0; i < heights->count; i++) {
        sn_spread_add(&spread, heights->numbers[i]);
    }
    double *levels = sn_canvas_scratch(canvas, MOST_LEVELS + 1, sizeof *levels);
    if (!levels || !(spread.low <= spread.high)) {
        return (SnData){0};
    }
    int64_t count = 0;
    if (sn_graphic_is_on(contour, "Fill")) {
        levels[count++] = spread.low;
    }
    double span = spread.high - spread.low;
    double given = sn_graphic_number(contour, "LevelStep");
    double step = given > 0 ? given : sn_round_step(span / 12);
    for (int i = 1; i <= MOST_LEVELS && span > 0; i++) {
        double number = floor(spread.low / step) + i;
        double level = given > 0 ? number * step : sn_step_multiple(step, number);
        levels[count] = level;
        count += level > spread.low && level < spread.high;
    }
    return (SnData){levels, 1, count, count};
}

SnData sn_contour_levels(SnCanvas *canvas, const SnGraphic *contour, const SnGridData *grid) {
    if (!sn_graphic_is_set(contour, "LevelList")) {
        return round_levels(canvas, contour, &grid->z);
    }
    const SnSetting *given = sn_graphic_setting(contour, "LevelList");
    double *levels = sn_canvas_scratch(canvas, (size_t)given->count, sizeof *levels);
    int64_t count = 0;
    for (int64_t i = 0; levels && i < given->count; i++) {
        levels[count] = given->numbers[i];
        count += !isnan(levels[count]);
    }
    if (count > 0) {
        qsort(levels, (size_t)count, sizeof *levels, compare_numbers);
    }
    return (SnData){levels, 1, count, count};
}

typedef struct Plot {
    SnPainter *painter;
    const SnGraphic *graphic;
    SnGridData grid;
    SnCornerList lines;
    SN_LIST(double) coordinates;
    SN_LIST(SnSpot) label_spots;
    SnInk ink;
    SnFont font;
    char label[32]; /* of the level at hand, or empty */
} Plot;

static double height_of(const Plot *plot, double level) {
    const SnScale *scale = plot->painter->scales[SN_ALONG_Z];
    const char *word = sn_graphic_text(plot->graphic, "ZLocation");
    if (!*word) {
        double height = sn_graphic_number(plot->graphic, "ZLocation");
        return height == 0 ? sn_painter_floor(plot->painter) : height;
    }
    if (strcmp(word, "level") == 0) {
        return level;
    }
    return strcmp(word, "zmin") == 0 ? scale->low : scale->high;
}

static SnColor color_of(const Plot *plot, double level) {
    const SnScene *scene = plot->painter->scene;
    double fraction = sn_scale_fraction(&scene->scales[SN_ALONG_COLOR], level);
    return sn_palette_color(&scene->palette, fraction * scene->palette.count);
}

static void trace(Plot *plot, double level, bool encloses) {
    plot->lines.count = 0;
    sn_contour_trace(plot->painter->canvas, &plot->grid, level, encloses, &plot->lines);
    double height = height_of(plot, level);
    for (size_t i = 0; i < plot->lines.count; i++) {
        plot->lines.items[i].at[2] = height;
    }
}

static void paint_stretch(Plot *plot, const SnCorner *corners, size_t count) {
    SnCanvas *canvas = plot->painter->canvas;
    if (count < 2 ||
        !sn_canvas_check(canvas, SN_LIST_RESERVE(canvas->cx, &plot->coordinates, 3 * count))) {
        return;
    }
    double *at = plot->coordinates.items;
    for (size_t i = 0; i < 3 * count; i++) {
        at[i] = corners[i % count].at[i / count];
    }
    sn_paint_line(plot->painter, &(SnTrack){at, at + count, at + 2 * count, (int64_t)count},
                  &plot->ink);
}

/* NaN outside the box. */
static SnSpot spot_of(const SnPainter *painter, SnCorner corner) {
    bool shows = sn_painter_locate(painter, corner.at) && sn_painter_contains(painter, corner.at);
    return shows ? sn_scene_spot(painter->scene, corner.at) : (SnSpot){NAN, NAN};
}

static double distance_between(const SnPainter *painter, SnCorner a, SnCorner b) {
    SnSpot from = spot_of(painter, a);
    SnSpot to = spot_of(painter, b);
    return hypot(to.x - from.x, to.y - from.y);
}

/* Whether a label there lies inside the frame, and clear of the others. */
static bool has_room(const Plot *plot, SnSpot spot, double width) {
    SnRect inner = sn_rect_grown(plot->painter->scene->frame, -width / 2);
    bool is_clear = spot.x >= inner.left && spot.x <= inner.right && spot.y >= inner.top &&
                    spot.y <= inner.bottom;
    for (size_t i = 0; i < plot->label_spots.count && is_clear; i++) {
        SnSpot other = plot->label_spots.items[i];
        is_clear = hypot(other.x - spot.x, other.y - spot.y) > 0.6 * width + plot->font.size / 2;
    }
    return is_clear;
}

/* Labels the line where it runs from `start` for the label's width, if it is fairly straight there.
 * Gives the corner at which the line goes on, or `start`. */
static size_t try_label(Plot *plot, SnCorner *line, size_t start, size_t count) {
    SnPainter *painter = plot->painter;
    double width = sn_text_size(painter->canvas, plot->label, &plot->font).x + 6;
    double travelled = 0;
    size_t end = start;
    double last_step = 0;
    for (; end + 1 < count && travelled < width; end++) {
        last_step = distance_between(painter, line[end], line[end + 1]);
        travelled += last_step;
    }
    if (!(travelled >= width) ||
        !(distance_between(painter, line[start], line[end]) > 0.93 * travelled)) {
        return start;
    }
    SnCorner resume = line[end];
    for (int dim = 0; dim < 2; dim++) {
        resume.at[dim] +=
            (travelled - width) / last_step * (line[end - 1].at[dim] - line[end].at[dim]);
    }
    SnSpot from = spot_of(painter, line[start]);
    SnSpot to = spot_of(painter, resume);
    SnAnchor anchor = {sn_rect_spot(sn_rect_between(from, to), 0.5, 0.5), 0.5, 0.5,
                       .angle = atan((from.y - to.y) / (to.x - from.x)) * 180 / M_PI};
    if (!has_room(plot, anchor.spot, width)) {
        return start;
    }
    SnStatus status = SN_LIST_PUSH(painter->canvas->cx, &plot->label_spots, anchor.spot);
    sn_canvas_check(painter->canvas, status);
    sn_text_draw(painter->canvas, plot->label, &plot->font, anchor);
    line[end - 1] = resume;
    return end;
}

/* Leaves gaps for the labels. */
static void paint_line(Plot *plot, SnCorner *line, size_t count) {
    double length = 0;
    for (size_t i = 0; *plot->label && i + 1 < count; i++) {
        length += fmax(distance_between(plot->painter, line[i], line[i + 1]), 0);
    }
    double spacing = 2 * sn_graphic_number(plot->graphic, "LabelSpacing") * SN_UNITS_PER_POINT;
    double due = length > 5 * plot->font.size ? fmin(length, spacing) * 0.4 : INFINITY;
    size_t start = 0;
    for (size_t i = 0; *plot->label && i + 1 < count; i++) {
        SnCorner here = line[i];
        size_t end = due <= 0 ? try_label(plot, line, i, count) : i;
        if (end > i) {
            SnCorner resume = line[end - 1];
            line[i] = here;
            paint_stretch(plot, line + start, i + 1 - start);
            start = i = end - 1;
            line[start] = resume;
            due = spacing;
        }
        due -= fmax(distance_between(plot->painter, line[i], line[i + 1]), 0);
    }
    paint_stretch(plot, line + start, count - start);
}

static bool is_labelled(const SnGraphic *graphic, double level) {
    const SnSetting *chosen = sn_graphic_setting(graphic, "TextList");
    bool is_chosen = !sn_graphic_is_set(graphic, "TextList");
    for (int64_t i = 0; i < chosen->count; i++) {
        is_chosen |= fabs(chosen->numbers[i] - level) <= 1e-12 * fabs(level);
    }
    return is_chosen && sn_graphic_is_on(graphic, "ShowText");
}

static void paint_level(Plot *plot, double level) {
    const SnGraphic *graphic = plot->graphic;
    SnColor color = sn_graphic_is(graphic, "EdgeColor", "flat")
                        ? color_of(plot, level)
                        : sn_graphic_color(graphic, "EdgeColor");
    plot->ink =
        sn_graphic_ink(graphic, sn_color_faded(color, sn_graphic_number(graphic, "EdgeAlpha")));
    snprintf(plot->label, sizeof plot->label, "%s%.4g", level < 0 ? "−" : "", fabs(level));
    if (!is_labelled(graphic, level)) {
        *plot->label = '\0';
    }
    if (!plot->ink.stroke.alpha && !*plot->label) {
        return;
    }
    trace(plot, level, false);
    for (size_t start = 0, end = 0; end < plot->lines.count; end++) {
        if (isnan(plot->lines.items[end].at[0])) {
            paint_line(plot, plot->lines.items + start, end - start);
            start = end + 1;
        }
    }
}

void sn_series_contour(SnPainter *painter, const SnGraphic *graphic) {
    Plot plot = {painter, graphic, .grid = sn_graphic_grid(painter->canvas, graphic)};
    SnData levels = sn_contour_levels(painter->canvas, graphic, &plot.grid);
    bool is_filled = sn_graphic_is_on(graphic, "Fill");
    if (painter->is_measuring) {
        sn_grid_measure(painter, &plot.grid, true);
        bool is_on_wall = *sn_graphic_text(graphic, "ZLocation") == 'z';
        for (int64_t i = 0; i < levels.count; i++) {
            sn_spread_add(painter->color_spread, levels.numbers[i]);
            sn_spread_add(painter->spreads[2],
                          is_on_wall ? NAN : height_of(&plot, levels.numbers[i]));
        }
        painter->has_met_faces |= is_filled;
        return;
    }
    SnFaceStyle band = {.brush = {.kind = SN_BRUSH_FACE}, .is_region = true};
    for (int64_t i = 0; i < levels.count && is_filled; i++) {
        trace(&plot, levels.numbers[i], true);
        band.brush.ink.fill = color_of(&plot, levels.numbers[i]);
        sn_paint_face(painter, &band, plot.lines.items, plot.lines.count);
    }
    plot.font = sn_graphic_font(graphic, sn_graphic_color(graphic, "LabelColor"), "");
    plot.font.size *= sn_graphic_is_set(graphic, "FontSize") ? 1 : 0.85;
    for (int64_t i = 0; i < levels.count && painter->canvas->status == SN_OK; i++) {
        if (i == 0 || levels.numbers[i] > levels.numbers[i - 1]) {
            paint_level(&plot, levels.numbers[i]);
        }
    }
    free(plot.lines.items);
    free(plot.coordinates.items);
    free(plot.label_spots.items);
}
