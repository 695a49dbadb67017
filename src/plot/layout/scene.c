#include "plot/layout/scene.h"

#include "plot/series/series.h"

static const char *const ruler_roles[] = {"XAxis", "YAxis", "ZAxis", "RightAxis"};

static double snapped_to_zero(double number) {
    return fabs(number) < 1e-12 ? 0 : number;
}

/* The one direction in which the vector points, or -1. */
static int only_direction(const double vector[3]) {
    int found = -1;
    for (int dim = 0; dim < 3; dim++) {
        found = fabs(vector[dim]) > 1 - 1e-12 ? dim : found;
    }
    return found;
}

static void resolve_view(SnScene *scene) {
    const double *angles = scene->is_polar ? (const double[]){0, 90}
                                           : sn_graphic_setting(scene->axes, "View")->numbers;
    double sin_azimuth = snapped_to_zero(sin(angles[0] * M_PI / 180));
    double cos_azimuth = snapped_to_zero(cos(angles[0] * M_PI / 180));
    double sin_elevation = snapped_to_zero(sin(angles[1] * M_PI / 180));
    double cos_elevation = snapped_to_zero(cos(angles[1] * M_PI / 180));
    const double view[3][3] = {
        {cos_azimuth, sin_azimuth, 0},
        {-sin_elevation * sin_azimuth, sin_elevation * cos_azimuth, cos_elevation},
        {cos_elevation * sin_azimuth, -cos_elevation * cos_azimuth, sin_elevation},
    };
    memcpy(scene->view, view, sizeof view);
    scene->across = only_direction(view[0]);
    scene->upward = only_direction(view[1]);
    scene->is_flat = scene->across >= 0 && scene->upward >= 0;
}

static void resolve_palette(SnCanvas *canvas, SnScene *scene) {
    static const SnColor black = {0, 0, 0, 255};
    const SnSetting *map = sn_graphic_setting(scene->axes, "Colormap");
    SnColor *colors = sn_canvas_scratch(canvas, (size_t)map->rows, sizeof *colors);
    for (int64_t i = 0; colors && i < map->rows; i++) {
        const double *row = map->numbers + i;
        colors[i] = sn_color(row[0], row[map->rows], row[2 * map->rows], 1);
    }
    scene->palette = colors ? (SnPalette){colors, (int)map->rows} : (SnPalette){&black, 1};
}

/* The width or the height of the box as it is seen. */
static double apparent_size(const SnScene *scene, int row) {
    double size = 0;
    for (int dim = 0; dim < 3; dim++) {
        size += fabs(scene->view[row][dim]) * scene->box[dim];
    }
    return size;
}

void sn_scene_place(SnScene *scene, SnRect area) {
    for (int dim = 0; dim < 3; dim++) {
        scene->box[dim] = sn_clamp(scene->box[dim], 1e-100, 1e100); /* so that nothing overflows */
    }
    SnSpot room = sn_rect_size(area);
    SnSpot seen = {apparent_size(scene, 0), apparent_size(scene, 1)};
    SnSpot zoom = {room.x / seen.x, room.y / seen.y};
    if (scene->keeps_aspect) {
        zoom.x = zoom.y = fmin(zoom.x, zoom.y);
    }
    SnSpot centre = sn_rect_spot(area, 0.5, 0.5);
    SnSpot half = {zoom.x * seen.x / 2, zoom.y * seen.y / 2};
    scene->frame = sn_rect_between(sn_spot_moved(centre, half, -1), sn_spot_moved(centre, half, 1));
    const double zooms[] = {zoom.x, -zoom.y, fmin(zoom.x, zoom.y)};
    const double centres[] = {centre.x, centre.y, 0};
    for (int row = 0; row < 3; row++) {
        double *weights = scene->projection[row];
        weights[3] = centres[row];
        for (int dim = 0; dim < 3; dim++) {
            weights[dim] = zooms[row] * scene->view[row][dim] * scene->box[dim];
            weights[3] -= weights[dim] / 2;
        }
    }
}

static int dim_of(SnDirection direction) {
    return direction == SN_ALONG_RIGHT_Y ? 1 : (int)direction;
}

static void measure_lengths(SnScene *scene, SnSpot room) {
    sn_scene_place(scene, (SnRect){0, 0, room.x, room.y});
    for (SnDirection direction = 0; direction < SN_ALONG_COLOR; direction++) {
        SnScale *scale = &scene->scales[direction];
        SnSpot along = {scene->projection[0][dim_of(direction)],
                        scene->projection[1][dim_of(direction)]};
        scale->length = hypot(along.x, along.y) * (scene->is_polar ? 0.5 : 1);
        scale->length *= scene->is_flat ? 1 : 0.85;
        scale->is_level = fabs(along.x) > fabs(along.y) && !scene->is_polar;
    }
}

static SnFitting fitting_of(const SnGraphic *ruler) {
    if (sn_graphic_is(ruler, "LimitMethod", "padded")) {
        return SN_FIT_PADDED;
    }
    return sn_graphic_is(ruler, "LimitMethod", "tight") ? SN_FIT_TIGHT : SN_FIT_TICKS;
}

static double span_of(const SnScale *scale) {
    return 1 / fabs(scale->factor);
}

/* With both ratios fixed, limits that are automatic widen until the data have the box's shape. */
static void widen_to_box(SnScene *scene, const double *data_ratios) {
    double most = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int dim = 0; dim < 3; dim++) {
            SnScale *scale = &scene->scales[dim];
            if (dim != scene->across && dim != scene->upward) {
                continue;
            }
            double own = span_of(scale) / (data_ratios[dim] * scene->box[dim]);
            most = fmax(most, own);
            if (pass > 0 && !scale->is_manual && own < most) {
                double ends[] = {sn_scale_value(scale, 0.5 - 0.5 * most / own),
                                 sn_scale_value(scale, 0.5 + 0.5 * most / own)};
                sn_scale_set_limits(scale, fmin(ends[0], ends[1]), fmax(ends[0], ends[1]));
            }
        }
    }
}

static void resolve_limits(SnScene *scene, const SnSpread *spreads) {
    const SnSetting *data_ratios = sn_graphic_setting(scene->axes, "DataAspectRatio");
    bool fills_box = data_ratios->count && sn_graphic_is_set(scene->axes, "PlotBoxAspectRatio");
    for (SnDirection direction = 0; direction < SN_ALONG_COLOR; direction++) {
        SnScale *scale = &scene->scales[direction];
        SnFitting fitting = fitting_of(scale->ruler);
        sn_scale_fit(scale, &spreads[direction], sn_graphic_setting(scale->ruler, "Limits"),
                     fills_box && fitting == SN_FIT_TICKS ? SN_FIT_TIGHT : fitting);
    }
    if (fills_box && scene->is_flat) {
        widen_to_box(scene, data_ratios->numbers);
    }
    for (int dim = 0; dim < 3 && data_ratios->count && !scene->is_polar; dim++) {
        scene->box[dim] = span_of(&scene->scales[dim]) / data_ratios->numbers[dim];
    }
    SnScale *colors = &scene->scales[SN_ALONG_COLOR];
    colors->is_log = sn_graphic_is(scene->axes, "ColorScale", "log");
    sn_scale_fit(colors, &spreads[SN_ALONG_COLOR], sn_graphic_setting(scene->axes, "CLim"),
                 SN_FIT_TIGHT);
}

/* A negative radius points the other way, unless the limits make room for it. */
static void resolve_polar(SnScene *scene, SnSpread *spreads) {
    static const char *const sides[] = {"right", "top", "left", "bottom"};
    for (int i = 0; i < 4; i++) {
        if (sn_graphic_is(scene->axes, "ThetaZeroLocation", sides[i])) {
            scene->zero_angle = i * M_PI / 2;
        }
    }
    scene->turning = sn_graphic_is(scene->axes, "ThetaDir", "clockwise") ? -1 : 1;
    SnSpread *radii = &spreads[SN_ALONG_Y];
    radii->high = fmax(radii->high, -radii->low);
    radii->low = 0;
    spreads[SN_ALONG_X] = (SnSpread){0, 360, 1, -1, 0, 360};
}

static void find_lights(SnScene *scene) {
    const SnGraphicList *children = &scene->axes->children;
    for (size_t i = 0; i < children->count && scene->light_count < SN_MOST_LIGHTS; i++) {
        const SnGraphic *light = children->items[i];
        if (light->kind != SN_GRAPHIC_LIGHT || !sn_graphic_is_shown(light)) {
            continue;
        }
        const SnSetting *position = sn_graphic_setting(light, "Position");
        bool is_local = sn_graphic_is(light, "Style", "local");
        double *direction = scene->lights[scene->light_count++];
        for (int dim = 0; dim < position->count; dim++) {
            const SnScale *scale = &scene->scales[dim];
            double at = position->numbers[dim];
            direction[dim] = scene->box[dim] *
                             (is_local ? sn_scale_fraction(scale, at) - 0.5 : at * scale->factor);
        }
    }
}

void sn_scene_resolve(SnCanvas *canvas, SnScene *scene, SnGraphic *axes, SnSpot room) {
    *scene = (SnScene){axes, .is_polar = axes->kind == SN_GRAPHIC_POLAR_AXES, .box = {1, 1, 1}};
    for (SnDirection direction = 0; direction < SN_ALONG_COLOR; direction++) {
        scene->scales[direction] =
            sn_scale_of(sn_graphic_part(axes, ruler_roles[direction]), 0, false);
    }
    resolve_view(scene);
    resolve_palette(canvas, scene);
    const SnSetting *box_ratios = sn_graphic_setting(axes, "PlotBoxAspectRatio");
    if (box_ratios->count && !scene->is_polar) {
        memcpy(scene->box, box_ratios->numbers, sizeof scene->box);
    }
    scene->keeps_aspect = box_ratios->count || scene->is_polar;
    measure_lengths(scene, room);

    SnSpread spreads[SN_DIRECTION_COUNT];
    scene->has_faces = sn_series_measure(canvas, scene, spreads);
    const SnSpread *heights = &spreads[SN_ALONG_Z];
    bool is_from_above = scene->is_flat && scene->upward != SN_ALONG_Z;
    scene->is_deep = !is_from_above || (scene->has_faces && heights->low < heights->high);
    if (scene->is_polar) {
        resolve_polar(scene, spreads);
    }
    resolve_limits(scene, spreads);
    find_lights(scene);

    scene->keeps_aspect |= sn_graphic_is_set(axes, "DataAspectRatio");
    measure_lengths(scene, room);
    for (SnDirection direction = 0; direction < SN_ALONG_COLOR; direction++) {
        sn_scale_choose_ticks(canvas, &scene->scales[direction]);
    }
}
