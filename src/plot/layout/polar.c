/* The disc, the grid and the labels of polar axes. */
#include "plot/layout/parts.h"

enum {
    CIRCLE_STEPS = 180,
    USUAL_SPOKES = 12,
};

static SnSpot spot_at(const SnScene *scene, double degrees, double radius) {
    double place[3] = {0};
    sn_scene_unwind(scene, degrees * M_PI / 180, radius, place);
    return sn_scene_spot(scene, place);
}

static void draw_circle(SnCanvas *canvas, const SnScene *scene, double radius, SnInk ink) {
    SnPoint points[CIRCLE_STEPS];
    for (int i = 0; i < CIRCLE_STEPS; i++) {
        points[i] = sn_point_at(spot_at(scene, i * 360.0 / CIRCLE_STEPS, radius));
    }
    ink.is_closed = true;
    sn_canvas_path(canvas, points, CIRCLE_STEPS, &ink);
}

void sn_draw_polar_backdrop(SnCanvas *canvas, const SnScene *scene) {
    draw_circle(canvas, scene, 1, (SnInk){.fill = sn_graphic_color(scene->axes, "Color")});
}

static SnRect draw_spokes(SnCanvas *canvas, const SnScene *scene) {
    const SnScale *scale = &scene->scales[SN_ALONG_X];
    bool has_own_ticks = sn_graphic_is_set(scale->ruler, "TickValues");
    SnInk ink = sn_grid_ink(scene, scale, false);
    SnSpot centre = spot_at(scene, 0, 0);
    SnRect reach = scene->frame;
    for (int i = 0; i < (has_own_ticks ? scale->tick_count : USUAL_SPOKES); i++) {
        double degrees = has_own_ticks ? scale->ticks[i] : i * 360.0 / USUAL_SPOKES;
        if (!(degrees >= 0 && degrees < 360)) {
            continue;
        }
        SnSpot rim = spot_at(scene, degrees, 1);
        double radius = sn_rect_size(scene->frame).x / 2;
        SnSpot outward = {(rim.x - centre.x) / radius, (rim.y - centre.y) / radius};
        sn_canvas_path(canvas, (SnPoint[]){sn_point_at(centre), sn_point_at(rim)}, 2, &ink);
        char own[32];
        snprintf(own, sizeof own, "%g°", degrees);
        const char *label = i < scale->tick_count ? scale->labels[i] : "";
        reach = sn_rect_union(
            reach,
            sn_draw_tick_label(canvas, scale->ruler,
                               sn_graphic_is_set(scale->ruler, "TickLabels") ? label : own,
                               sn_anchor_beyond(sn_spot_moved(rim, outward, 5), outward, 0)));
    }
    return reach;
}

SnRect sn_draw_polar_rulers(SnCanvas *canvas, const SnScene *scene) {
    const SnScale *angles = &scene->scales[SN_ALONG_X];
    const SnScale *radii = &scene->scales[SN_ALONG_Y];
    if (angles->high - angles->low != 360) {
        sn_canvas_check(canvas,
                        sn_fail(canvas->cx, "Sinter:unsupported",
                                "Polar axes show the whole circle: ThetaLim must span 360."));
    }
    SnRect reach = draw_spokes(canvas, scene);
    double label_angle = sn_clamp(sn_graphic_number(scene->axes, "RAxisLocation"), -720, 720);
    for (int i = 0; i < radii->tick_count; i++) {
        double radius = sn_scale_fraction(radii, radii->ticks[i]);
        if (fabs(radius - 0.5) <= 0.5 + 1e-6) {
            char label[128];
            snprintf(label, sizeof label, radii->exponent ? "%s{\\times}10^{%d}" : "%s",
                     radii->labels[i], radii->exponent);
            draw_circle(canvas, scene, radius, sn_grid_ink(scene, radii, false));
            SnAnchor anchor = {spot_at(scene, label_angle, radius), 0.5,
                               .down = radius > 0.99 ? -0.1 : 0.5};
            sn_draw_tick_label(canvas, radii->ruler, label, anchor);
        }
    }
    draw_circle(canvas, scene, 1,
                sn_ink_for_lines(sn_graphic_color(angles->ruler, "Color"),
                                 sn_graphic_number(scene->axes, "LineWidth"), "-"));
    return reach;
}
