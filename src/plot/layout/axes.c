/* One axes, from its backdrop to its title. */
#include "plot/layout/parts.h"

SnRect sn_position_box(const SnCanvas *canvas, const SnGraphic *graphic, const char *name) {
    const double *given = sn_graphic_setting(graphic, name)->numbers;
    double box[4];
    for (int i = 0; i < 4; i++) {
        box[i] = sn_clamp(given[i], i < 2 ? -20 : 1e-4, 20);
    }
    const SnRect page = {0, 0, canvas->size.x, canvas->size.y};
    return sn_rect_between(sn_rect_spot(page, box[0], 1 - box[1]),
                           sn_rect_spot(page, box[0] + box[2], 1 - box[1] - box[3]));
}

const char *sn_key_location(const SnGraphic *key) {
    static const char *const sides[] = {"northoutside", "southoutside", "eastoutside",
                                        "westoutside"};
    const SnGraphic *options = sn_graphic_part(key, "Layout");
    const char *tile = options ? sn_graphic_text(options, "Tile") : "";
    for (size_t i = 0; i < SN_COUNT_OF(sides) && *tile; i++) {
        if (*sides[i] == *tile) {
            return sides[i];
        }
    }
    return sn_graphic_text(key, "Location");
}

/* A title stands level with an exponent, if there is room between them. */
static double title_base(SnCanvas *canvas, const SnScene *scene, const SnGraphic *title,
                         SnRect reach) {
    const SnGraphic *axes = scene->axes;
    const SnGraphic *keys[] = {sn_graphic_part(axes, "Legend"), sn_graphic_part(axes, "Colorbar")};
    bool is_covered = scene->is_polar || sn_graphic_is(axes, "XAxisLocation", "top");
    for (int i = 0; i < 2; i++) {
        is_covered |= keys[i] && strcmp(sn_key_location(keys[i]), "northoutside") == 0;
    }
    SnFont font = sn_graphic_font(title, (SnColor){0}, "Interpreter");
    double spare = sn_rect_size(scene->frame).x -
                   sn_text_size(canvas, sn_graphic_text(title, "String"), &font).x;
    bool has_exponent =
        scene->scales[SN_ALONG_Y].exponent || scene->scales[SN_ALONG_RIGHT_Y].exponent;
    is_covered |= has_exponent && (spare < 6 * font.size ||
                                   !sn_graphic_is(axes, "TitleHorizontalAlignment", "center"));
    return is_covered ? reach.top : scene->frame.top;
}

static void draw_titles(SnCanvas *canvas, const SnScene *scene, SnRect *reach) {
    const char *alignment = sn_graphic_text(scene->axes, "TitleHorizontalAlignment");
    double across = *alignment == 'c' ? 0.5 : *alignment == 'r';
    double middle = sn_rect_spot(scene->frame, 0.5, 0).x;
    double room = fmin(scene->title_room, 2 * fmin(middle, canvas->size.x - middle)) - 10;
    double base = INFINITY;
    for (int i = 0; i < 2; i++) {
        const SnGraphic *title = sn_graphic_part(scene->axes, i == 0 ? "Subtitle" : "Title");
        if (!title) {
            continue;
        }
        base = fmin(base, title_base(canvas, scene, title, *reach) - 2);
        SnSpot spot = {sn_rect_spot(scene->frame, across, 0).x, base - 3};
        base = fmin(
            base,
            sn_draw_label(canvas, title, (SnAnchor){spot, across, .down = 1, .room = room}).top);
        reach->top = fmin(reach->top, base);
    }
}

/* Titles and labels that have been given a Position are drawn as any text is. */
static void draw_placed_labels(SnCanvas *canvas, const SnScene *scene, const SnGraphic *holder) {
    for (size_t i = 0; i < holder->parts.count; i++) {
        const SnGraphic *part = holder->parts.items[i];
        if (part->kind == SN_GRAPHIC_RULER) {
            draw_placed_labels(canvas, scene, part);
        } else if ((part->kind == SN_GRAPHIC_TITLE || part->kind == SN_GRAPHIC_LABEL) &&
                   sn_graphic_is_set(part, "Position")) {
            SnPainter painter = sn_painter_for(canvas, scene, part);
            sn_series_text(&painter, part);
        }
    }
}

static SnRect draw_rulers(SnCanvas *canvas, const SnScene *scene) {
    if (!sn_graphic_is_shown(scene->axes)) {
        return scene->frame;
    }
    return scene->is_polar ? sn_draw_polar_rulers(canvas, scene) : sn_draw_rulers(canvas, scene);
}

SnRect sn_draw_axes(SnCanvas *canvas, SnScene *scene, bool has_contents) {
    if (has_contents && sn_graphic_is_shown(scene->axes)) {
        (scene->is_polar ? sn_draw_polar_backdrop : sn_draw_backdrop)(canvas, scene);
    }
    bool are_rulers_on_top = scene->is_flat && sn_graphic_is(scene->axes, "Layer", "top");
    SnRect reach = are_rulers_on_top ? scene->frame : draw_rulers(canvas, scene);
    size_t first_mark = canvas->marks.count;
    if (has_contents) {
        sn_series_draw(canvas, scene);
    }
    SnStretch data = {(uint32_t)first_mark, (uint32_t)(canvas->marks.count - first_mark)};
    reach = are_rulers_on_top ? draw_rulers(canvas, scene) : reach;
    sn_draw_colorbar(canvas, scene, &reach);
    sn_draw_legend(canvas, scene, data, &reach);
    draw_titles(canvas, scene, &reach);
    draw_placed_labels(canvas, scene, scene->axes);
    return reach;
}
