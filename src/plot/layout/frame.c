/* The box of Cartesian axes: its back walls, their grid, and where its rulers stand. */
#include "plot/layout/parts.h"

/* The side of the box that is farther from the viewer. */
static double back_side(const SnScene *scene, int dim) {
    return scene->view[2][dim] < 0;
}

static bool wall_shows(const SnScene *scene, int dim) {
    return scene->view[2][dim] != 0;
}

/* A point of the back wall that faces along `wall`. */
static SnSpot wall_spot(const SnScene *scene, int wall, int dim, double along, double across) {
    double place[3];
    place[wall] = back_side(scene, wall);
    place[dim] = along;
    place[3 - wall - dim] = across;
    return sn_scene_spot(scene, place);
}

static void draw_walls(SnCanvas *canvas, const SnScene *scene, SnInk ink) {
    ink.is_closed = true;
    for (int wall = 0; wall < 3; wall++) {
        SnPoint corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i] =
                sn_point_at(wall_spot(scene, wall, (wall + 1) % 3, i == 1 || i == 2, i >= 2));
        }
        if (wall_shows(scene, wall)) {
            sn_canvas_path(canvas, corners, 4, &ink);
        }
    }
}

SnInk sn_grid_ink(const SnScene *scene, const SnScale *scale, bool is_minor) {
    const SnGraphic *axes = scene->axes;
    const SnGraphic *ruler = scale->ruler;
    bool follows_major = !is_minor || (scale->is_log && !sn_graphic_is_set(ruler, "MinorGrid"));
    SnColor color = sn_graphic_color(axes, is_minor ? "MinorGridColor" : "GridColor");
    double opacity = sn_graphic_number(axes, is_minor ? "MinorGridAlpha" : "GridAlpha");
    opacity *= sn_graphic_is_on(ruler, follows_major ? "Grid" : "MinorGrid");
    return sn_ink_for_lines(
        sn_color_faded(color, opacity), sn_graphic_number(axes, "LineWidth"),
        sn_graphic_text(axes, is_minor ? "MinorGridLineStyle" : "GridLineStyle"));
}

static bool is_major(const SnScale *scale, double value) {
    bool found = false;
    for (int i = 0; i < scale->tick_count; i++) {
        found |= fabs(sn_scale_fraction(scale, value) - sn_scale_fraction(scale, scale->ticks[i])) <
                 1e-6;
    }
    return found;
}

static void draw_grid_lines(SnCanvas *canvas, const SnScene *scene, int dim, bool is_minor) {
    const SnScale *scale = &scene->scales[dim];
    SnInk ink = sn_grid_ink(scene, scale, is_minor);
    if (dim == SN_ALONG_Y && !ink.stroke.alpha && !sn_graphic_is(scene->axes, "Side", "none")) {
        scale = &scene->scales[SN_ALONG_RIGHT_Y];
        ink = sn_grid_ink(scene, scale, is_minor);
    }
    for (int i = 0; ink.stroke.alpha && i < (is_minor ? scale->minor_count : scale->tick_count);
         i++) {
        double value = is_minor ? scale->minor_ticks[i] : scale->ticks[i];
        double fraction = sn_scale_fraction(scale, value);
        bool shows = fabs(fraction - 0.5) <= 0.5 + 1e-6 && !(is_minor && is_major(scale, value));
        for (int wall = 0; wall < 3 && shows; wall++) {
            if (wall != dim && wall_shows(scene, wall)) {
                sn_canvas_rule(canvas, wall_spot(scene, wall, dim, fraction, 0),
                               wall_spot(scene, wall, dim, fraction, 1), &ink);
            }
        }
    }
}

void sn_draw_backdrop(SnCanvas *canvas, const SnScene *scene) {
    draw_walls(canvas, scene, (SnInk){.fill = sn_graphic_color(scene->axes, "Color")});
}

static void set_tick_lengths(const SnScene *scene, SnRulerPlace *place) {
    const SnGraphic *axes = scene->axes;
    SnSpot size = sn_rect_size(scene->frame);
    double fraction = sn_graphic_setting(axes, "TickLength")->numbers[!scene->is_flat];
    double length = sn_clamp(fraction, 0, 1) * fmax(size.x, size.y) * (scene->is_flat ? 1 : 0.55);
    length = sn_graphic_is_set(axes, "TickLength") ? length : sn_clamp(length, 3, 6);
    bool is_usual = !scene->is_flat && !sn_graphic_is_set(axes, "TickDir");
    const char *direction = is_usual ? "out" : sn_graphic_text(axes, "TickDir");
    bool is_both = strcmp(direction, "both") == 0;
    place->inside = is_both || strcmp(direction, "in") == 0 ? length : 0;
    place->outside = is_both || strcmp(direction, "out") == 0 ? length : 0;
}

/* Seen squarely. */

/* `side` runs from 0 at the bottom or the left of the frame, to 1 at the top or the right. */
static SnRulerPlace place_on_side(const SnScene *scene, int dim, double side) {
    bool is_level = dim == scene->across;
    bool runs_back = scene->view[is_level ? 0 : 1][dim] < 0;
    SnRulerPlace place = {.outward = {side == 1 ? 1 : -1, 0}};
    place.outward = is_level ? (SnSpot){0, -place.outward.x} : place.outward;
    SnSpot *ends[] = {&place.from, &place.to};
    for (int end = 0; end < 2; end++) {
        double along = end != runs_back;
        *ends[end] =
            sn_rect_spot(scene->frame, is_level ? along : side, 1 - (is_level ? side : along));
    }
    set_tick_lengths(scene, &place);
    return place;
}

static double side_of_ruler(const SnScene *scene, int dim) {
    const char *location = dim == SN_ALONG_X ? "XAxisLocation" : "YAxisLocation";
    int other = scene->across + scene->upward - dim;
    if (dim == SN_ALONG_Z || (dim == SN_ALONG_Y && !sn_graphic_is(scene->axes, "Side", "none"))) {
        return 0;
    }
    if (!sn_graphic_is(scene->axes, location, "origin")) {
        return sn_graphic_is(scene->axes, location, dim == SN_ALONG_X ? "top" : "right");
    }
    double fraction = sn_clamp(sn_scale_fraction(&scene->scales[other], 0), 0, 1);
    return scene->view[other == scene->across ? 0 : 1][other] < 0 ? 1 - fraction : fraction;
}

static SnRect draw_flat_ruler(SnCanvas *canvas, const SnScene *scene, int dim) {
    const SnScale *scale = &scene->scales[dim];
    double side = side_of_ruler(scene, dim);
    SnRulerPlace place = place_on_side(scene, dim, side);
    place.is_crossed = side > 0 && side < 1;
    SnRect reach = sn_draw_ruler(canvas, scale, &place);
    if (dim == SN_ALONG_Y && !sn_graphic_is(scene->axes, "Side", "none")) {
        place = place_on_side(scene, dim, 1);
        return sn_rect_union(reach,
                             sn_draw_ruler(canvas, &scene->scales[SN_ALONG_RIGHT_Y], &place));
    }
    for (int edge = 0; edge < 2 && sn_graphic_is_on(scene->axes, "Box"); edge++) {
        place = place_on_side(scene, dim, edge);
        place.is_bare = true;
        if (edge != side) {
            sn_draw_ruler(canvas, scale, &place);
        }
    }
    return reach;
}

/* Seen at an angle. */

/* Of the four edges along `dim`, z takes the leftmost, and x and y the lowest. */
static SnRulerPlace place_on_edge(const SnScene *scene, int dim) {
    int others[] = {dim == SN_ALONG_X ? SN_ALONG_Y : SN_ALONG_X,
                    dim == SN_ALONG_Z ? SN_ALONG_Y : SN_ALONG_Z};
    double place[3];
    for (int i = 0; i < 2; i++) {
        const double toward[] = {-scene->projection[0][others[i]], scene->projection[1][others[i]]};
        int preferred = dim != SN_ALONG_Z;
        place[others[i]] = toward[fabs(toward[preferred]) > 1e-9 ? preferred : !preferred] > 0;
    }
    SnRulerPlace edge = {0};
    place[dim] = 0;
    edge.from = sn_scene_spot(scene, place);
    place[dim] = 1;
    edge.to = sn_scene_spot(scene, place);
    double sign = place[others[0]] == 1 ? 1 : -1;
    SnSpot away = {sign * scene->projection[0][others[0]], sign * scene->projection[1][others[0]]};
    double length = hypot(away.x, away.y);
    edge.outward = length > 1e-6 && scene->view[2][2] != 0
                       ? (SnSpot){away.x / length, away.y / length}
                       : (SnSpot){0, 1};
    edge.outward = dim == SN_ALONG_Z ? (SnSpot){-1, 0} : edge.outward;
    set_tick_lengths(scene, &edge);
    return edge;
}

SnRect sn_draw_rulers(SnCanvas *canvas, const SnScene *scene) {
    const SnGraphic *axes = scene->axes;
    SnRect reach = scene->frame;
    for (int dim = 0; dim < 3; dim++) {
        draw_grid_lines(canvas, scene, dim, true);
        draw_grid_lines(canvas, scene, dim, false);
    }
    if (scene->is_flat) {
        reach = sn_rect_union(reach, draw_flat_ruler(canvas, scene, scene->across));
        return sn_rect_union(reach, draw_flat_ruler(canvas, scene, scene->upward));
    }
    if (sn_graphic_is_on(axes, "Box")) {
        draw_walls(canvas, scene,
                   sn_ink_for_lines(sn_graphic_color(scene->scales[0].ruler, "Color"),
                                    sn_graphic_number(axes, "LineWidth"), "-"));
    }
    for (int dim = 0; dim < 3; dim++) {
        SnRulerPlace edge = place_on_edge(scene, dim);
        if (hypot(edge.to.x - edge.from.x, edge.to.y - edge.from.y) > 1) {
            reach = sn_rect_union(reach, sn_draw_ruler(canvas, &scene->scales[dim], &edge));
        }
    }
    return reach;
}
