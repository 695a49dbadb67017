/* The automatic values that take some layout to find. */
#include "plot/model/queries.h"

#include "plot/layout/parts.h"
#include "value/chars.h"
#include "value/container.h"

/* Frees the canvas, and gives its failure or else a row of numbers. */
static SnStatus give_row(SnCanvas *canvas, const double *numbers, int64_t count, SnValue *result) {
    SnContext *cx = canvas->cx;
    SnStatus status = canvas->status;
    sn_canvas_free(canvas);
    return status == SN_OK ? sn_value_row(cx, numbers, count, result) : status;
}

/* The same for a cell array. */
static SnStatus give_texts(SnCanvas *canvas, const char *const *texts, SnShape shape,
                           SnValue *result) {
    SnContext *cx = canvas->cx;
    SnStatus status = canvas->status;
    sn_canvas_free(canvas);
    SN_TRY(status);
    SnValue *items = sn_value_slots(cx, (size_t)shape.count + 1);
    SN_TRY(sn_status_of(cx, items));
    for (int64_t i = 0; i < shape.count; i++) {
        SN_TRY(sn_value_from_text(cx, texts[i], &items[i]));
    }
    return sn_container_from(cx, SN_VALUE_CELL, &shape, items, result);
}

static SnScene scene_of(SnCanvas *canvas, const SnGraphic *graphic) {
    SnPanel panel;
    *canvas = sn_canvas_for(graphic);
    sn_panel_resolve(canvas, sn_graphic_axes(graphic), &panel);
    return panel.scene;
}

static SnScale scale_of(SnCanvas *canvas, const SnGraphic *ruler) {
    SnScene scene = scene_of(canvas, ruler);
    for (int i = 0; i < SN_DIRECTION_COUNT; i++) {
        if (scene.scales[i].ruler == ruler) {
            return scene.scales[i];
        }
    }
    return sn_colorbar_scale(canvas, &scene);
}

SnStatus sn_query_limits(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScale scale = scale_of(&canvas, graphic);
    return give_row(&canvas, (double[]){scale.low, scale.high}, 2, result);
}

SnStatus sn_query_ticks(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScale scale = scale_of(&canvas, graphic);
    return give_row(&canvas, scale.ticks, scale.tick_count, result);
}

SnStatus sn_query_tick_labels(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScale scale = scale_of(&canvas, graphic);
    return give_texts(&canvas, scale.labels, sn_shape_matrix(scale.tick_count, 1), result);
}

SnStatus sn_query_exponent(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    double exponent = scale_of(&canvas, graphic).exponent;
    return give_row(&canvas, &exponent, 1, result);
}

SnStatus sn_query_color_limits(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScale scale = scene_of(&canvas, graphic).scales[SN_ALONG_COLOR];
    return give_row(&canvas, (double[]){scale.low, scale.high}, 2, result);
}

/* A box that fills its area has the shape of that area. */
static void find_box_aspect(const SnScene *scene, double ratios[3]) {
    memcpy(ratios, scene->box, sizeof scene->box);
    if (scene->is_flat && !scene->keeps_aspect) {
        ratios[scene->across] = sn_rect_size(scene->frame).x / sn_rect_size(scene->frame).y;
    }
}

SnStatus sn_query_box_aspect(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScene scene = scene_of(&canvas, graphic);
    double ratios[3];
    find_box_aspect(&scene, ratios);
    return give_row(&canvas, ratios, 3, result);
}

SnStatus sn_query_data_aspect(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnScene scene = scene_of(&canvas, graphic);
    double ratios[3];
    find_box_aspect(&scene, ratios);
    for (int dim = 0; dim < 3; dim++) {
        ratios[dim] = 1 / fabs(scene.scales[dim].factor * ratios[dim]);
    }
    double least = fmin(fmin(ratios[0], ratios[1]), ratios[2]);
    return give_row(&canvas, (double[]){ratios[0] / least, ratios[1] / least, ratios[2] / least}, 3,
                    result);
}

/* In its place among the figure's others. */
static SnPanel panel_of(SnCanvas *canvas, const SnGraphic *graphic) {
    *canvas = sn_canvas_for(graphic);
    SnPanels panels = sn_panels_arrange(canvas, sn_graphic_figure(graphic));
    for (size_t i = 0; i < panels.count; i++) {
        if (panels.items[i].scene.axes == sn_graphic_axes(graphic)) {
            sn_draw_axes(canvas, &panels.items[i].scene, false);
            return panels.items[i];
        }
    }
    return (SnPanel){0};
}

static SnStatus give_box(SnCanvas *canvas, SnRect box, SnValue *result) {
    SnSpot page = canvas->size;
    SnSpot size = sn_rect_size(box);
    double numbers[] = {box.left / page.x, 1 - box.bottom / page.y, size.x / page.x,
                        size.y / page.y};
    for (int i = 0; i < 4; i++) {
        numbers[i] = round(numbers[i] * 1e12) / 1e12;
    }
    return give_row(canvas, numbers, 4, result);
}

SnStatus sn_query_position(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnPanel panel = panel_of(&canvas, graphic);
    SnRect key =
        graphic->kind == SN_GRAPHIC_LEGEND ? panel.scene.legend_box : panel.scene.colorbar_box;
    return give_box(&canvas, sn_kind_is_axes(graphic->kind) ? panel.area : key, result);
}

SnStatus sn_query_outer_position(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnPanel panel = panel_of(&canvas, graphic);
    SnRect box = {panel.area.left - panel.insets.left, panel.area.top - panel.insets.top,
                  panel.area.right + panel.insets.right, panel.area.bottom + panel.insets.bottom};
    bool fills_page = !panel.is_tile && !sn_graphic_is_set(graphic, "Position");
    return give_box(&canvas, fills_page ? (SnRect){0, 0, canvas.size.x, canvas.size.y} : box,
                    result);
}

SnStatus sn_query_tight_inset(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas;
    SnRect insets = panel_of(&canvas, graphic).insets;
    double across = sn_graphic_unit(graphic, 0, canvas.size.x);
    double down = sn_graphic_unit(graphic, 1, canvas.size.y);
    return give_row(&canvas,
                    (double[]){insets.left / across, insets.bottom / down, insets.right / across,
                               insets.top / down},
                    4, result);
}

/* From a fraction of the frame's width (0) or height (1). */
static double in_units(const SnGraphic *text, const SnScene *scene, int dim, double fraction) {
    double length = dim == 0 ? sn_rect_size(scene->frame).x : sn_rect_size(scene->frame).y;
    return sn_graphic_is(text, "Units", "data")
               ? sn_scale_value(&scene->scales[dim], fraction)
               : fraction * length / sn_graphic_unit(text, dim, length);
}

/* About where layout puts the middle of a title or a label. */
SnStatus sn_query_label_position(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    double place[] = {0.5, 1.04, 0};
    if (graphic->parent->kind == SN_GRAPHIC_RULER) {
        int dim = *graphic->parent->role == 'X' ? 1 : 0;
        place[1] = 0.5;
        place[dim] = *graphic->parent->role == 'R' ? 1.1 : -0.1;
    }
    if (sn_graphic_axes(graphic)) {
        SnScene scene = scene_of(&canvas, graphic);
        place[0] = in_units(graphic, &scene, 0, place[0]);
        place[1] = in_units(graphic, &scene, 1, place[1]);
    }
    return give_row(&canvas, place, 3, result);
}

/* In the text's Units. Of a label that layout places, only the size is right. */
SnStatus sn_query_extent(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    double box[4] = {0};
    if (sn_graphic_axes(graphic)) {
        SnScene scene = scene_of(&canvas, graphic);
        SnPainter painter = sn_painter_for(&canvas, &scene, graphic);
        if (graphic->kind == SN_GRAPHIC_TEXT || sn_graphic_is_set(graphic, "Position")) {
            sn_series_text(&painter, graphic);
        }
        SnRect drawn = sn_canvas_bounds(&canvas, 0);
        SnFont font = sn_graphic_font(graphic, (SnColor){0}, "Interpreter");
        SnSpot own = sn_text_size(&canvas, sn_graphic_text(graphic, "String"), &font);
        drawn = drawn.left < drawn.right ? drawn : sn_rect_between((SnSpot){0}, own);
        SnSpot size = sn_rect_size(scene.frame);
        const double corners[] = {drawn.left / size.x, 1 - drawn.bottom / size.y,
                                  drawn.right / size.x, 1 - drawn.top / size.y};
        for (int i = 0; i < 4; i++) {
            box[i] = in_units(graphic, &scene, i % 2, corners[i]) - (i < 2 ? 0 : box[i - 2]);
        }
    }
    return give_row(&canvas, box, 4, result);
}

SnStatus sn_query_grid_size(SnGraphic *graphic, SnValue *result) {
    double grid[2];
    sn_tiles_grid(graphic, grid);
    return sn_value_row(sn_graphic_context(graphic), grid, 2, result);
}

SnStatus sn_query_legend_entries(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    SnGraphicList entries = sn_legend_entries(&canvas, graphic);
    double *ids = sn_canvas_scratch(&canvas, entries.count, sizeof *ids);
    for (size_t i = 0; ids && i < entries.count; i++) {
        ids[i] = entries.items[i]->id;
    }
    return give_row(&canvas, ids, (int64_t)entries.count, result);
}

SnStatus sn_query_legend_labels(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    SnGraphicList entries = sn_legend_entries(&canvas, graphic);
    const char **labels = sn_canvas_scratch(&canvas, entries.count, sizeof *labels);
    for (size_t i = 0; labels && i < entries.count; i++) {
        labels[i] = sn_legend_label(&canvas, &entries, i);
    }
    return give_texts(&canvas, labels, sn_shape_matrix(1, labels ? (int64_t)entries.count : 0),
                      result);
}

SnStatus sn_query_levels(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    SnGridData grid = sn_graphic_grid(&canvas, graphic);
    SnData levels = sn_contour_levels(&canvas, graphic, &grid);
    return give_row(&canvas, levels.numbers, levels.count, result);
}

/* Each line is a column with its level and its length, and then one for each point. */
static SnStatus give_contours(SnContext *cx, const SnCornerList *lines, SnValue *result) {
    SnShape shape = sn_shape_matrix(2, (int64_t)lines->count);
    double *matrix = NULL;
    SnArray *array = sn_array_new(cx, SN_F64, &shape, (void **)&matrix);
    for (size_t start = 0, i = 0; array && i < lines->count; i++) {
        const double *at = lines->items[i].at;
        bool is_end = isnan(at[2]);
        double *column = matrix + 2 * (is_end ? start : i + 1);
        column[0] = is_end ? lines->items[start].at[2] : at[0];
        column[1] = is_end ? (double)(i - start) : at[1];
        start = is_end ? i + 1 : start;
    }
    return sn_value_from_array(cx, array, result);
}

SnStatus sn_query_contour_matrix(SnGraphic *graphic, SnValue *result) {
    SnCanvas canvas = sn_canvas_for(graphic);
    SnGridData grid = sn_graphic_grid(&canvas, graphic);
    SnData levels = sn_contour_levels(&canvas, graphic, &grid);
    SnCornerList lines = {0};
    for (int64_t i = 0; i < levels.count; i++) {
        if (i == 0 || levels.numbers[i] > levels.numbers[i - 1]) {
            sn_contour_trace(&canvas, &grid, levels.numbers[i], false, &lines);
        }
    }
    SnStatus status =
        canvas.status == SN_OK ? give_contours(canvas.cx, &lines, result) : canvas.status;
    free(lines.items);
    return status;
}
