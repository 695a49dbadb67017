/* Colour bars. */
#include "plot/layout/parts.h"

static const double margin = 11; /* between the bar and what it stands beside */

static bool is_level(const SnCanvas *canvas, const SnGraphic *bar) {
    if (sn_graphic_is_set(bar, "Position")) {
        SnSpot size = sn_rect_size(sn_position_box(canvas, bar, "Position"));
        return size.x > size.y;
    }
    return strchr("ns", *sn_key_location(bar));
}

SnScale sn_colorbar_scale(SnCanvas *canvas, const SnScene *scene) {
    const SnGraphic *bar = sn_graphic_part(scene->axes, "Colorbar");
    const SnScale *colors = &scene->scales[SN_ALONG_COLOR];
    bool lies_level = is_level(canvas, bar);
    SnSpot size =
        sn_rect_size(sn_graphic_is_set(bar, "Position") ? sn_position_box(canvas, bar, "Position")
                                                        : scene->frame);
    SnScale scale =
        sn_scale_of(sn_graphic_part(bar, "Ruler"), lies_level ? size.x : size.y, lies_level);
    scale.is_log = colors->is_log;
    SnSpread spread = SN_NO_SPREAD;
    sn_spread_add(&spread, colors->low);
    sn_spread_add(&spread, colors->high);
    sn_scale_fit(&scale, &spread, sn_graphic_setting(scale.ruler, "Limits"), SN_FIT_TIGHT);
    sn_scale_choose_ticks(canvas, &scale);
    return scale;
}

static SnRect choose_box(const SnCanvas *canvas, const SnScene *scene, const SnGraphic *bar,
                         SnRect reach) {
    if (sn_graphic_is_set(bar, "Position")) {
        return sn_position_box(canvas, bar, "Position");
    }
    const char *location = sn_key_location(bar);
    SnSpot size = sn_rect_size(scene->frame);
    double thickness = sn_clamp(0.05 * fmax(size.x, size.y), 8, 17);
    bool is_inside = !strstr(location, "outside") && *location != 'm';
    SnRect box = is_inside ? sn_rect_grown(scene->frame, -margin) : scene->frame;
    SnRect edge = is_inside
                      ? sn_rect_grown(box, -thickness)
                      : sn_rect_grown(sn_rect_union(reach, sn_rect_grown(box, 4)), margin - 4);
    switch (*location) {
    case 'n':
        return (SnRect){box.left, edge.top - thickness, box.right, edge.top};
    case 's':
        return (SnRect){box.left, edge.bottom, box.right, edge.bottom + thickness};
    case 'w':
        return (SnRect){edge.left - thickness, box.top, edge.left, box.bottom};
    default:
        return (SnRect){edge.right, box.top, edge.right + thickness, box.bottom};
    }
}

static void draw_colors(SnCanvas *canvas, const SnScene *scene, const SnScale *scale, SnRect box) {
    SnSpot size = sn_rect_size(box);
    int count = (int)sn_clamp((scale->is_level ? size.x : size.y) * canvas->scale, 1, 2048);
    SnColor *pixels =
        sn_canvas_image(canvas, box, scale->is_level ? count : 1, scale->is_level ? 1 : count);
    for (int i = 0; pixels && i < count; i++) {
        double along = (i + 0.5) / count;
        double value = sn_scale_value(scale, scale->is_level ? along : 1 - along);
        double place =
            sn_scale_fraction(&scene->scales[SN_ALONG_COLOR], value) * scene->palette.count;
        pixels[i] = sn_palette_color(&scene->palette, place);
    }
}

void sn_draw_colorbar(SnCanvas *canvas, SnScene *scene, SnRect *reach) {
    const SnGraphic *bar = sn_graphic_part(scene->axes, "Colorbar");
    scene->colorbar_box = scene->frame;
    if (!sn_graphic_is_shown(bar)) {
        return;
    }
    SnScale scale = sn_colorbar_scale(canvas, scene);
    SnRect box = scene->colorbar_box = choose_box(canvas, scene, bar, *reach);
    draw_colors(canvas, scene, &scale, box);
    if (sn_graphic_is_on(bar, "Box")) {
        SnInk ink = sn_ink_for_lines(sn_graphic_color(scale.ruler, "Color"),
                                     sn_graphic_number(bar, "LineWidth"), "-");
        sn_canvas_box(canvas, box, &ink);
    }
    /* The labels face away from the axes, unless the bar is inside them. */
    const char *location = sn_key_location(bar);
    bool is_inside = !strstr(location, "outside") && *location != 'm';
    double side = (strchr("nw", *location) == NULL) != is_inside;
    SnRulerPlace place = {
        sn_rect_spot(box, side, 1), sn_rect_spot(box, side, 0), {2 * side - 1, 0}, .inside = 3};
    if (scale.is_level) {
        place = (SnRulerPlace){
            sn_rect_spot(box, 0, side), sn_rect_spot(box, 1, side), {0, 2 * side - 1}, .inside = 3};
    }
    SnRect covered = sn_rect_union(box, sn_draw_ruler(canvas, &scale, &place));
    SnAnchor above = {{sn_rect_spot(box, 0.5, 0).x,
                       (scale.exponent || scale.is_level ? covered.top : box.top) - 6},
                      0.5,
                      .down = 1};
    covered =
        sn_rect_union(covered, sn_graphic_draw_text(canvas, sn_graphic_part(bar, "Title"), above));
    if (!is_inside && !sn_graphic_is_set(bar, "Position")) {
        *reach = sn_rect_union(*reach, covered);
    }
}
