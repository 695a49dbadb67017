/* One ruler, along any line. */
#include "plot/layout/parts.h"

static double em_of(const SnGraphic *graphic) {
    return sn_graphic_font_size(graphic) * SN_UNITS_PER_POINT;
}

static double side_of(double component) {
    return 0.5 - 0.5 * (component > 0.35) + 0.5 * (component < -0.35);
}

SnAnchor sn_anchor_beyond(SnSpot spot, SnSpot outward, double angle) {
    double sine = sin(angle * M_PI / 180);
    double cosine = cos(angle * M_PI / 180);
    SnSpot turned = {cosine * outward.x - sine * outward.y, sine * outward.x + cosine * outward.y};
    bool is_slanted = fabs(sine) > 0.1 && fabs(turned.x) > 0.1;
    return (SnAnchor){spot, is_slanted ? turned.x < 0 : side_of(turned.x),
                      is_slanted && fabs(sine) > 0.45 ? 0.5 : side_of(turned.y), .angle = angle};
}

SnRect sn_draw_label(SnCanvas *canvas, const SnGraphic *label, SnAnchor anchor) {
    return label && !sn_graphic_is_set(label, "Position")
               ? sn_graphic_draw_text(canvas, label, anchor)
               : SN_NO_RECT;
}

static SnFont tick_font(const SnGraphic *ruler) {
    return sn_graphic_font(ruler, sn_graphic_color(ruler, "Color"), "TickLabelInterpreter");
}

/* A label that the ruler wrote gets a true minus sign, and dollars if it is to be LaTeX. */
SnRect sn_draw_tick_label(SnCanvas *canvas, const SnGraphic *ruler, const char *label,
                          SnAnchor anchor) {
    SnFont font = tick_font(ruler);
    char own[128];
    if (!sn_graphic_is_set(ruler, "TickLabels")) {
        bool is_formatted = sn_graphic_is_set(ruler, "TickLabelFormat");
        const char *dollar = font.markup == SN_MARKUP_LATEX && !is_formatted && *label ? "$" : "";
        bool is_negative = *label == '-';
        snprintf(own, sizeof own, "%s%s%s%s", dollar, is_negative ? "−" : "", label + is_negative,
                 dollar);
        label = own;
    }
    return sn_text_draw(canvas, label, &font, anchor);
}

static SnSpot spot_at(const SnRulerPlace *place, double fraction) {
    return sn_spot_moved(
        place->from, (SnSpot){place->to.x - place->from.x, place->to.y - place->from.y}, fraction);
}

static bool is_on_ruler(double fraction) {
    return fabs(fraction - 0.5) <= 0.5 + 1e-6;
}

static void draw_ticks(SnCanvas *canvas, const SnScale *scale, const SnRulerPlace *place) {
    const SnGraphic *ruler = scale->ruler;
    SnInk ink = sn_ink_for_lines(sn_graphic_color(ruler, "Color"),
                                 sn_graphic_number(ruler, "LineWidth"), "-");
    sn_canvas_rule(canvas, place->from, place->to, &ink);
    bool has_minor = sn_graphic_is_set(ruler, "MinorTick") ? sn_graphic_is_on(ruler, "MinorTick")
                                                           : scale->is_log;
    int count = scale->tick_count + (has_minor ? scale->minor_count : 0);
    for (int i = 0; i < count && place->inside + place->outside > 0; i++) {
        bool is_minor = i >= scale->tick_count;
        double fraction = sn_scale_fraction(
            scale, is_minor ? scale->minor_ticks[i - scale->tick_count] : scale->ticks[i]);
        SnSpot root = spot_at(place, fraction);
        double part = is_minor ? 0.55 : 1;
        if (is_on_ruler(fraction)) {
            sn_canvas_rule(canvas, sn_spot_moved(root, place->outward, -part * place->inside),
                           sn_spot_moved(root, place->outward, part * place->outside), &ink);
        }
    }
}

/* Labels that would run into each other are turned. */
static double label_angle(SnCanvas *canvas, const SnScale *scale, const SnRulerPlace *place) {
    if (sn_graphic_is_set(scale->ruler, "TickLabelRotation") ||
        fabs(place->to.y - place->from.y) > 1) {
        double given = sn_graphic_number(scale->ruler, "TickLabelRotation");
        return isfinite(given) ? given : 0;
    }
    SnFont font = tick_font(scale->ruler);
    double angle = 0;
    double last_width = 0;
    for (int i = 0; i < scale->tick_count; i++) {
        double width = sn_text_size(canvas, scale->labels[i], &font).x;
        if (width > 0 && last_width > 0) {
            double room = fabs(spot_at(place, sn_scale_fraction(scale, scale->ticks[i])).x -
                               spot_at(place, sn_scale_fraction(scale, scale->ticks[i - 1])).x);
            bool collides = (width + last_width) / 2 + 0.2 * font.size > room;
            angle = fmax(angle, collides * (room < 1.5 * font.size ? 90 : 45));
        }
        last_width = width;
    }
    return angle;
}

/* At right angles to the ruler, on the side of its labels. */
static SnSpot normal_of(const SnRulerPlace *place) {
    SnSpot normal = {place->to.y - place->from.y, place->from.x - place->to.x};
    double length = hypot(normal.x, normal.y);
    length *= normal.x * place->outward.x + normal.y * place->outward.y < 0 ? -1 : 1;
    return length == 0 ? place->outward : (SnSpot){normal.x / length, normal.y / length};
}

/* How far a box stands out from the ruler. */
static double distance_of(SnRect box, const SnRulerPlace *place) {
    SnSpot normal = normal_of(place);
    return box.left > box.right
               ? 0
               : normal.x * ((normal.x > 0 ? box.right : box.left) - place->from.x) +
                     normal.y * ((normal.y > 0 ? box.bottom : box.top) - place->from.y);
}

static SnRect draw_exponent(SnCanvas *canvas, const SnScale *scale, const SnRulerPlace *place,
                            double distance) {
    char text[32];
    snprintf(text, sizeof text, "\\times10^{%d}", scale->exponent);
    SnFont font = tick_font(scale->ruler);
    font.flags |= font.markup == SN_MARKUP_LATEX ? SN_MARK_SERIF : 0;
    font.markup = SN_MARKUP_TEX;
    SnSpot normal = normal_of(place);
    if (fabs(normal.x) > 0.95) {
        SnSpot top = place->from.y < place->to.y ? place->from : place->to;
        top.y -= place->outside > 0 ? 0.5 * font.size : 2;
        return sn_text_draw(canvas, text, &font,
                            (SnAnchor){top, normal.x > 0 ? 0.75 : 0, .down = 1});
    }
    SnSpot end = place->from.x > place->to.x ? place->from : place->to;
    SnAnchor anchor = sn_anchor_beyond(sn_spot_moved(end, normal, distance + 1), normal, 0);
    anchor.across = fabs(normal.x) < 0.01 ? 1 : anchor.across;
    return sn_text_draw(canvas, text, &font, anchor);
}

/* It runs along the ruler, unless that is slanted and the label short. */
static SnRect draw_name(SnCanvas *canvas, const SnGraphic *label, const SnRulerPlace *place,
                        double distance) {
    SnSpot normal = normal_of(place);
    bool is_upright = fabs(normal.y) < 0.01;
    double angle = is_upright ? 90 : atan(normal.x / normal.y) * 180 / M_PI;
    SnFont font = sn_graphic_font(label, (SnColor){0}, "Interpreter");
    SnSpot size = sn_text_size(canvas, sn_graphic_text(label, "String"), &font);
    angle = is_upright || size.x > 2.5 * font.size ? angle : 0;
    double given = sn_graphic_number(label, "Rotation");
    angle = sn_graphic_is_set(label, "Rotation") && isfinite(given) ? given : angle;
    double sine = sin(angle * M_PI / 180);
    double cosine = cos(angle * M_PI / 180);
    double thickness = size.x * fabs(cosine * normal.x - sine * normal.y) +
                       size.y * fabs(sine * normal.x + cosine * normal.y);
    SnSpot near = sn_spot_moved(spot_at(place, 0.5), normal, distance + 0.35 * font.size);
    SnAnchor anchor = {sn_spot_moved(near, normal, thickness / 2), 0.5, 0.5, .angle = angle};
    if (sn_draw_label(canvas, label, anchor).left == INFINITY) {
        return SN_NO_RECT;
    }
    /* Its length takes no room: more margin would only make the ruler shorter still. */
    return sn_rect_between(near, sn_spot_moved(near, normal, thickness));
}

static SnAnchor tick_anchor(const SnScale *scale, const SnRulerPlace *place, double fraction,
                            double angle) {
    double em = em_of(scale->ruler);
    SnSpot spot =
        sn_spot_moved(spot_at(place, fraction), place->outward, place->outside + 0.38 * em);
    SnAnchor anchor = sn_anchor_beyond(spot, place->outward, angle);
    if (angle == 0 && place->outward.y > 0 && place->outward.y < 1) {
        /* Below a slanted ruler, clear of the labels of an upright one at its end. */
        anchor.spot.y = fmax(spot.y, spot_at(place, fraction).y + 0.42 * em);
        anchor.down = 0;
    } else if (angle == 0 && anchor.down == 0.5 && scale->is_log) {
        /* The digits are level with the tick, whatever their exponent. */
        anchor.spot.y += 0.35 * em;
        anchor.is_on_baseline = true;
    }
    return anchor;
}

SnRect sn_draw_ruler(SnCanvas *canvas, const SnScale *scale, const SnRulerPlace *place) {
    const SnGraphic *ruler = scale->ruler;
    SnRect reach = SN_NO_RECT;
    if (!sn_graphic_is_shown(ruler)) {
        return reach;
    }
    draw_ticks(canvas, scale, place);
    if (place->is_bare) {
        return reach;
    }
    double angle = label_angle(canvas, scale, place);
    double distance = place->outside;
    for (int i = 0; i < scale->tick_count; i++) {
        double fraction = sn_scale_fraction(scale, scale->ticks[i]);
        if (is_on_ruler(fraction) && !(place->is_crossed && scale->ticks[i] == 0 && fraction > 0)) {
            SnRect box = sn_draw_tick_label(canvas, ruler, scale->labels[i],
                                            tick_anchor(scale, place, fraction, angle));
            distance = fmax(distance, distance_of(box, place));
            reach = sn_rect_union(reach, box);
        }
    }
    if (scale->exponent != 0) {
        reach = sn_rect_union(reach, draw_exponent(canvas, scale, place, distance));
    }
    const SnGraphic *label = sn_graphic_part(ruler, "Label");
    if (place->is_crossed) {
        bool is_level = place->outward.x == 0;
        SnSpot end = sn_rect_spot(sn_rect_between(place->from, place->to), 1, 0);
        end = sn_spot_moved(end, is_level ? (SnSpot){0, -1} : (SnSpot){1, 0}, place->inside + 2);
        return sn_rect_union(
            reach, sn_draw_label(canvas, label, (SnAnchor){end, is_level, .down = is_level}));
    }
    return label ? sn_rect_union(reach, draw_name(canvas, label, place, distance)) : reach;
}
