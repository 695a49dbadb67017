/* Legends. */
#include "plot/layout/parts.h"

enum {
    MOST_ENTRIES = 50 /* that come by themselves */
};

static const double margin = 8; /* between the legend and the frame */

static bool wants_entry(const SnGraphic *graphic) {
    const SnGraphic *options = sn_graphic_part(graphic, "Annotation");
    return sn_kind_is_series(graphic->kind) && sn_graphic_is_on(graphic, "HandleVisibility") &&
           (!options || sn_graphic_is_on(options, "IconDisplayStyle"));
}

SnGraphicList sn_legend_entries(SnCanvas *canvas, const SnGraphic *legend) {
    const SnGraphicList *children = &legend->parent->children;
    const SnSetting *chosen = sn_graphic_setting(legend, "PlotChildren");
    SnGraphicList entries = {0};
    entries.items =
        sn_canvas_scratch(canvas, children->count + (size_t)chosen->count, sizeof *entries.items);
    for (int64_t i = 0; entries.items && i < chosen->count; i++) {
        SnGraphic *graphic = sn_graphics_find(legend->graphics, chosen->numbers[i]);
        entries.items[entries.count] = graphic;
        entries.count += graphic && sn_graphic_slot(graphic, "DisplayName") >= 0;
    }
    bool grows =
        sn_graphic_is_on(legend, "AutoUpdate") || !sn_graphic_is_set(legend, "PlotChildren");
    double newest =
        sn_graphic_is_set(legend, "PlotChildren") ? sn_graphic_number(legend, "Newest") : 0;
    for (size_t i = 0;
         entries.items && grows && i < children->count && entries.count < MOST_ENTRIES; i++) {
        entries.items[entries.count] = children->items[i];
        entries.count += children->items[i]->id > newest && wants_entry(children->items[i]);
    }
    return entries;
}

const char *sn_legend_label(SnCanvas *canvas, const SnGraphicList *entries, size_t index) {
    int number = 0;
    for (size_t i = 0; i <= index; i++) {
        number += !*sn_graphic_text(entries->items[i], "DisplayName");
    }
    const char *name = sn_graphic_text(entries->items[index], "DisplayName");
    char *made = *name ? NULL : sn_canvas_scratch(canvas, 24, 1);
    if (made) {
        snprintf(made, 24, "data%d", number);
    }
    return made ? made : name;
}

static SnColor icon_color(SnPainter *painter, const SnGraphic *graphic) {
    const SnPalette *palette = &painter->scene->palette;
    if (graphic->kind == SN_GRAPHIC_PATCH) {
        const SnShape *shape =
            sn_value_shape(sn_graphic_setting(graphic, "FaceVertexCData")->value);
        SnTones tones =
            sn_graphic_tones(painter, graphic, "FaceVertexCData", shape->extents[1] == 3);
        return tones.count ? sn_tones_color(&tones, 0) : *palette->colors;
    }
    bool is_mapped = graphic->kind == SN_GRAPHIC_SURFACE || graphic->kind == SN_GRAPHIC_CONTOUR;
    return is_mapped ? sn_palette_color(palette, palette->count / 2.0)
                     : sn_series_color(painter, graphic);
}

static void draw_icon(SnCanvas *canvas, const SnScene *scene, const SnGraphic *graphic,
                      SnRect box) {
    const SnGraphic *axes = sn_graphic_axes(graphic);
    SnPainter painter = sn_painter_for(canvas, scene, graphic);
    SnColor color = axes ? icon_color(&painter, graphic) : (SnColor){0};
    SnSpot middle = sn_rect_spot(box, 0.5, 0.5);
    bool is_outline = sn_graphic_is(graphic, "DisplayStyle", "stairs");
    if (sn_graphic_slot(graphic, "FaceColor") >= 0) {
        SnFaceStyle style = sn_graphic_face_style(graphic);
        SnInk *ink = &style.brush.ink;
        ink->fill =
            *sn_graphic_text(graphic, "FaceColor") ? sn_color_like(color, ink->fill) : ink->fill;
        ink->fill.alpha = is_outline ? 0 : ink->fill.alpha;
        ink->stroke = style.has_toned_edges ? color : ink->stroke;
        sn_canvas_box(canvas, box, ink);
        return;
    }
    if (graphic->kind == SN_GRAPHIC_CONTOUR && !*sn_graphic_text(graphic, "EdgeColor")) {
        color = sn_graphic_color(graphic, "EdgeColor");
    }
    SnInk ink = sn_graphic_ink(graphic, color);
    if (graphic->kind != SN_GRAPHIC_SCATTER) {
        sn_canvas_path(
            canvas,
            (SnPoint[]){{(float)box.left, (float)middle.y}, {(float)box.right, (float)middle.y}}, 2,
            &ink);
    }
    if (graphic->kind == SN_GRAPHIC_ERROR_BAR) {
        ink = sn_ink_for_lines(color, sn_graphic_number(graphic, "LineWidth"), "-");
        sn_canvas_rule(canvas, (SnSpot){middle.x, box.top - 1}, (SnSpot){middle.x, box.bottom + 1},
                       &ink);
    }
    ink = sn_graphic_marker(graphic, color);
    ink.size = fminf(ink.size * (graphic->kind == SN_GRAPHIC_SCATTER ? 6.0f : 1.0f), 12);
    if (ink.shape) {
        sn_canvas_marker(canvas, sn_point_at(middle), &ink);
    }
}

/* The entries go down the columns, unless the legend is horizontal. */
typedef struct Table {
    const SnGraphic *legend;
    SnGraphicList entries;
    SnFont font;
    size_t rows, columns;
    bool is_by_rows;
    double *lefts, *tops; /* of each column and row, and of the end */
    double icon_width;
    double padding;
} Table;

static size_t column_of(const Table *table, size_t entry) {
    return table->is_by_rows ? entry % table->columns : entry / table->rows;
}

static size_t row_of(const Table *table, size_t entry) {
    return table->is_by_rows ? entry / table->columns : entry % table->rows;
}

static SnSpot title_size(SnCanvas *canvas, const SnGraphic *legend) {
    const SnGraphic *title = sn_graphic_part(legend, "Title");
    if (!sn_graphic_is_shown(title)) {
        return (SnSpot){0};
    }
    SnFont font = sn_graphic_font(title, (SnColor){0}, "Interpreter");
    return sn_text_size(canvas, sn_graphic_text(title, "String"), &font);
}

static SnSpot measure(SnCanvas *canvas, Table *table) {
    for (size_t i = 0; i < table->entries.count; i++) {
        SnSpot size =
            sn_text_size(canvas, sn_legend_label(canvas, &table->entries, i), &table->font);
        double *width = &table->lefts[column_of(table, i) + 1];
        double *height = &table->tops[row_of(table, i) + 1];
        *width = fmax(*width, table->icon_width + size.x + 2.4 * table->padding);
        *height = fmax(*height, fmax(size.y + 0.2 * table->font.size, 1.3 * table->font.size));
    }
    SnSpot title = title_size(canvas, table->legend);
    table->lefts[0] = table->padding;
    table->tops[0] = 0.6 * table->padding + (title.y > 0 ? title.y + 3 : 0);
    for (size_t i = 0; i < table->columns; i++) {
        table->lefts[i + 1] += table->lefts[i];
    }
    for (size_t i = 0; i < table->rows; i++) {
        table->tops[i + 1] += table->tops[i];
    }
    return (SnSpot){fmax(table->lefts[table->columns], title.x + 2 * table->padding),
                    table->tops[table->rows] + 0.6 * table->padding};
}

/* Inside the frame, or outside all else that the axes have. */
static SnRect box_at(const char *location, SnSpot size, SnRect frame, SnRect reach) {
    double across =
        0.5 + 0.5 * (strstr(location, "east") != NULL) - 0.5 * (strstr(location, "west") != NULL);
    double down =
        0.5 + 0.5 * (strstr(location, "south") != NULL) - 0.5 * (strstr(location, "north") != NULL);
    bool is_outside = strstr(location, "outside");
    SnRect room = is_outside ? frame : sn_rect_grown(frame, -margin);
    room.right -= size.x;
    room.bottom -= size.y;
    SnSpot corner = sn_rect_spot(room, across, down);
    if (is_outside && across != 0.5) {
        corner.x = across == 1 ? reach.right + margin : reach.left - margin - size.x;
    } else if (is_outside) {
        corner.y = down == 1 ? reach.bottom + margin : reach.top - margin / 2 - size.y;
    }
    return sn_rect_between(corner, sn_spot_moved(corner, size, 1));
}

static SnRect choose_box(SnCanvas *canvas, const SnScene *scene, SnStretch data, SnSpot size,
                         SnRect reach) {
    static const char *const places[] = {"northeast", "northwest", "southeast", "southwest",
                                         "north",     "south",     "east",      "west"};
    const SnGraphic *legend = sn_graphic_part(scene->axes, "Legend");
    const char *location = sn_key_location(legend);
    if (sn_graphic_is_set(legend, "Position")) {
        SnSpot centre = sn_rect_spot(sn_position_box(canvas, legend, "Position"), 0.5, 0.5);
        return sn_rect_between(sn_spot_moved(centre, size, -0.5), sn_spot_moved(centre, size, 0.5));
    }
    if (strcmp(location, "best") != 0 && strcmp(location, "none") != 0) {
        bool is_aside = strcmp(location, "bestoutside") == 0 ||
                        (scene->is_polar && !sn_graphic_is_set(legend, "Location"));
        return box_at(is_aside ? "northeastoutside" : location, size, scene->frame, reach);
    }
    SnRect boxes[SN_COUNT_OF(places)];
    for (size_t i = 0; i < SN_COUNT_OF(places); i++) {
        boxes[i] = box_at(places[i], size, scene->frame, reach);
    }
    return boxes[sn_clearest_box(canvas, data, boxes, SN_COUNT_OF(boxes))];
}

static void draw_table(SnCanvas *canvas, const SnScene *scene, const Table *table, SnRect box) {
    const SnGraphic *legend = table->legend;
    SnInk ink = sn_ink_for_lines(sn_graphic_color(legend, "EdgeColor"),
                                 sn_graphic_number(legend, "LineWidth"), "-");
    ink.fill = sn_graphic_color(legend, "Color");
    if (sn_graphic_is_on(legend, "Box")) {
        sn_canvas_box(canvas, box, &ink);
    }
    SnSpot top = {sn_rect_spot(box, 0.5, 0).x, box.top + 0.7 * table->padding};
    sn_graphic_draw_text(canvas, sn_graphic_part(legend, "Title"), (SnAnchor){top, .across = 0.5});
    for (size_t i = 0; i < table->entries.count; i++) {
        const double *tops = &table->tops[row_of(table, i)];
        SnSpot start = {box.left + table->lefts[column_of(table, i)],
                        box.top + (tops[0] + tops[1]) / 2};
        double half = 0.38 * table->font.size;
        draw_icon(canvas, scene, table->entries.items[i],
                  (SnRect){start.x, start.y - half, start.x + table->icon_width, start.y + half});
        start.x += table->icon_width + table->padding;
        sn_text_draw(canvas, sn_legend_label(canvas, &table->entries, i), &table->font,
                     (SnAnchor){start, .down = 0.5});
    }
}

void sn_draw_legend(SnCanvas *canvas, SnScene *scene, SnStretch data, SnRect *reach) {
    const SnGraphic *legend = sn_graphic_part(scene->axes, "Legend");
    scene->legend_box = scene->frame;
    Table table = {legend,
                   .entries = legend ? sn_legend_entries(canvas, legend) : (SnGraphicList){0}};
    size_t count = table.entries.count;
    if (count == 0 || !sn_graphic_is_shown(legend)) {
        return;
    }
    table.font = sn_graphic_font(legend, sn_graphic_color(legend, "TextColor"), "Interpreter");
    table.is_by_rows = sn_graphic_is(legend, "Orientation", "horizontal");
    bool is_one_row = table.is_by_rows && !sn_graphic_is_set(legend, "NumColumns");
    table.columns =
        is_one_row ? count
                   : (size_t)sn_clamp(sn_graphic_number(legend, "NumColumns"), 1, (double)count);
    table.rows = (count + table.columns - 1) / table.columns;
    table.padding = 0.42 * table.font.size;
    table.icon_width =
        sn_graphic_is_set(legend, "ItemTokenSize")
            ? sn_clamp(sn_graphic_number(legend, "ItemTokenSize"), 2, 500) * SN_UNITS_PER_POINT
            : 2.3 * table.font.size;
    table.lefts = sn_canvas_scratch(canvas, table.columns + 1, sizeof(double));
    table.tops = sn_canvas_scratch(canvas, table.rows + 1, sizeof(double));
    if (!table.lefts || !table.tops) {
        return;
    }
    scene->legend_box = choose_box(canvas, scene, data, measure(canvas, &table), *reach);
    draw_table(canvas, scene, &table, scene->legend_box);
    SnRect box = scene->legend_box;
    SnRect shared = sn_rect_intersection(box, scene->frame);
    if (!sn_graphic_is_set(legend, "Position") &&
        (shared.left > shared.right || shared.top > shared.bottom)) {
        /* Only its thickness takes room. */
        SnSpot centre = sn_rect_spot(scene->frame, 0.5, 0.5);
        *reach = sn_rect_union(*reach, shared.left > shared.right
                                           ? (SnRect){box.left, centre.y, box.right, centre.y}
                                           : (SnRect){centre.x, box.top, centre.x, box.bottom});
    }
}
