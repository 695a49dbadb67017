/* Shares a figure among its axes. Subplots and tiles get equal frames, with gaps that are wide
 * enough for the labels of all. */
#include "plot/layout/parts.h"

static const SnRect whole = {0, 0, 1, 1};

/* MATLAB's margins for single axes, as fractions. */
static const SnRect loose = {0.13, 0.075, 0.095, 0.11};

static const double least_margin = 8;

SnCanvas sn_canvas_for(const SnGraphic *graphic) {
    const double *position = sn_graphic_setting(sn_graphic_figure(graphic), "Position")->numbers;
    return (SnCanvas){sn_graphic_context(graphic), .medium = SN_MEDIUM_PAGE, .scale = 1,
                      .size = {sn_clamp(position[2], 16, 1e5), sn_clamp(position[3], 16, 1e5)}};
}

/* The number of a tile, or with `span` how many rows (0) or columns (1) it takes. */
static double tile_option(const SnGraphic *axes, int span) {
    const SnGraphic *options = sn_graphic_part(axes, "Layout");
    if (!options) {
        return 1;
    }
    return fmax(1, span < 0 ? sn_graphic_number(options, "Tile")
                            : sn_graphic_setting(options, "TileSpan")->numbers[span]);
}

void sn_tiles_grid(const SnGraphic *tiles, double grid[2]) {
    const SnSetting *given = sn_graphic_setting(tiles, "GridSize");
    double count = 1;
    for (size_t i = 0; i < tiles->children.count; i++) {
        count = fmax(count, tile_option(tiles->children.items[i], -1));
    }
    SnSpot size = sn_canvas_for(tiles).size;
    double columns = sn_clamp(round(sqrt(count * size.x / size.y * 0.75)), 1, count);
    columns = sn_graphic_is(tiles, "TileArrangement", "vertical") ? 1 : columns;
    columns = sn_graphic_is(tiles, "TileArrangement", "horizontal") ? count : columns;
    grid[0] = given->count ? fmax(given->numbers[0], 1) : ceil(count / columns);
    grid[1] = given->count ? fmax(given->numbers[1], 1) : columns;
}

static SnRect tile_cell(const SnGraphic *axes) {
    double grid[2];
    sn_tiles_grid(axes->parent, grid);
    bool is_by_rows = sn_graphic_is(axes->parent, "TileIndexing", "rowmajor");
    double index = fmin(tile_option(axes, -1), grid[0] * grid[1]) - 1;
    double major = floor(index / grid[is_by_rows]);
    double minor = index - major * grid[is_by_rows];
    SnSpot first = is_by_rows ? (SnSpot){minor, major} : (SnSpot){major, minor};
    SnRect cell = {first.x / grid[1], first.y / grid[0], (first.x + tile_option(axes, 1)) / grid[1],
                   (first.y + tile_option(axes, 0)) / grid[0]};
    return sn_rect_intersection(cell, whole);
}

static SnRect part_of(SnRect box, SnRect fractions) {
    return sn_rect_between(sn_rect_spot(box, fractions.left, fractions.top),
                           sn_rect_spot(box, fractions.right, fractions.bottom));
}

/* It keeps a tenth of each side, however wide the insets. */
static SnRect inset(SnRect box, SnRect insets) {
    SnSpot size = sn_rect_size(box);
    double across = fmin(1, 0.9 * size.x / (insets.left + insets.right));
    double down = fmin(1, 0.9 * size.y / (insets.top + insets.bottom));
    return (SnRect){box.left + across * insets.left, box.top + down * insets.top,
                    box.right - across * insets.right, box.bottom - down * insets.bottom};
}

static SnRect widest(SnRect a, SnRect b) {
    return (SnRect){fmax(a.left, b.left), fmax(a.top, b.top), fmax(a.right, b.right),
                    fmax(a.bottom, b.bottom)};
}

static SnRect padded(SnRect insets, double margin) {
    return (SnRect){insets.left + margin, insets.top + margin, insets.right + margin,
                    insets.bottom + margin};
}

static SnRect loose_insets(SnSpot size) {
    return (SnRect){loose.left * size.x, loose.top * size.y, loose.right * size.x,
                    loose.bottom * size.y};
}

/* The area of axes that share no grid. */
static SnRect own_area(const SnCanvas *canvas, const SnPanel *panel, SnRect page) {
    const SnGraphic *axes = panel->scene.axes;
    if (sn_graphic_is_set(axes, "Position")) {
        return sn_position_box(canvas, axes, "Position");
    }
    SnRect outer = sn_graphic_is_set(axes, "OuterPosition")
                       ? sn_position_box(canvas, axes, "OuterPosition")
                       : part_of(page, panel->cell);
    return inset(outer,
                 widest(loose_insets(sn_rect_size(outer)), padded(panel->insets, least_margin)));
}

void sn_panel_resolve(SnCanvas *canvas, SnGraphic *axes, SnPanel *panel) {
    const SnSetting *cell = sn_graphic_setting(axes, "Cell");
    *panel = (SnPanel){.scene.axes = axes, .cell = whole};
    if (axes->parent->kind == SN_GRAPHIC_TILES) {
        panel->cell = tile_cell(axes);
    } else if (cell->count >= 4) {
        panel->cell =
            (SnRect){cell->numbers[0], cell->numbers[1], cell->numbers[2], cell->numbers[3]};
    }
    SnSpot share = sn_rect_size(panel->cell);
    panel->is_tile = axes->parent->kind == SN_GRAPHIC_TILES || share.x * share.y < 1;
    panel->area = own_area(canvas, panel, (SnRect){0, 0, canvas->size.x, canvas->size.y});
    SnSpot room = sn_rect_size(panel->area);
    if (panel->is_tile && !sn_graphic_is_set(axes, "Position")) {
        room = (SnSpot){fmax(room.x - 15, room.x / 2), fmax(room.y - 20, room.y / 2)};
    }
    sn_scene_resolve(canvas, &panel->scene, axes, room);
    panel->scene.title_room = share.x * canvas->size.x * (panel->is_tile ? 0.96 : 1);
}

static void measure_insets(SnCanvas *canvas, SnPanel *panel) {
    SnCanvasMoment before = sn_canvas_now(canvas);
    sn_scene_place(&panel->scene, panel->area);
    SnRect reach = sn_draw_axes(canvas, &panel->scene, false);
    SnRect frame = panel->scene.frame;
    panel->insets = (SnRect){frame.left - reach.left, frame.top - reach.top,
                             reach.right - frame.right, reach.bottom - frame.bottom};
    sn_canvas_rewind(canvas, before);
}

/* `usual` is for "loose". */
static double spacing_of(const SnGraphic *holder, const char *name, double usual) {
    if (sn_graphic_is(holder, name, "compact")) {
        return usual / 2;
    }
    return sn_graphic_is(holder, name, "tight") || sn_graphic_is(holder, name, "none") ? usual / 6
                                                                                       : usual;
}

static bool is_tile_of(const SnPanel *panel, const SnGraphic *holder) {
    return panel->is_tile && panel->scene.axes->parent == holder;
}

/* The start (0) or the end (1) of a box, along x (0) or y (1). */
static double *side_of(SnRect *box, int dim, int end) {
    double *sides[2][2] = {{&box->left, &box->right}, {&box->top, &box->bottom}};
    return sides[dim][end];
}

/* A line of the grid, with the room that the tiles which start (0) and end (1) there need. */
typedef struct Border {
    double fraction;
    double room[2];
    double gap;
} Border;

typedef struct Borders {
    Border *items; /* the first two are the edges of the page */
    size_t count;
} Borders;

static Border *border_at(Borders *borders, double fraction) {
    for (size_t i = 0; i < borders->count; i++) {
        if (fabs(borders->items[i].fraction - fraction) < 1e-9) {
            return &borders->items[i];
        }
    }
    borders->items[borders->count].fraction = fraction;
    return &borders->items[borders->count++];
}

static Borders find_borders(SnCanvas *canvas, SnPanels panels, const SnGraphic *holder, int dim) {
    Borders borders = {sn_canvas_scratch(canvas, 2 * panels.count + 2, sizeof(Border)), 0};
    for (int end = 0; end < 2 && borders.items; end++) {
        border_at(&borders, end);
    }
    for (size_t i = 0; i < 2 * panels.count && borders.items; i++) {
        SnPanel *panel = &panels.items[i / 2];
        int end = (int)(i % 2);
        if (is_tile_of(panel, holder)) {
            /* Scripts read and fix the places of subplots before they label them. */
            double share = holder->kind == SN_GRAPHIC_FIGURE ? 0.7 : 0;
            SnSpot cell = sn_rect_size(panel->cell);
            SnRect insets = widest(
                panel->insets, loose_insets((SnSpot){share * fmin(cell.x, 0.5) * canvas->size.x,
                                                     share * fmin(cell.y, 0.5) * canvas->size.y}));
            Border *border = border_at(&borders, *side_of(&panel->cell, dim, end));
            border->room[end] = fmax(border->room[end], *side_of(&insets, dim, end));
            border->gap = border->room[0] + border->room[1] + spacing_of(holder, "TileSpacing", 14);
            border->gap *= !sn_graphic_is(holder, "TileSpacing", "none");
        }
    }
    return borders;
}

/* Every tile gives up the narrowest gap, which keeps those of unlike grids in proportion. What
 * other borders need beyond that is taken from the page first. */
static void place_tiles(SnCanvas *canvas, SnPanels panels, const SnGraphic *holder, SnRect page,
                        int dim) {
    Borders borders = find_borders(canvas, panels, holder, dim);
    if (!borders.items) {
        return;
    }
    double least = borders.count > 2 ? INFINITY : 0;
    double total = 0;
    for (size_t i = 2; i < borders.count; i++) {
        least = fmin(least, borders.items[i].gap);
        total += borders.items[i].gap;
    }
    double padding = spacing_of(holder, "Padding", 14);
    double first = borders.items[0].room[0] + padding;
    double spare = total - least * (double)(borders.count - 2);
    double length = *side_of(&page, dim, 1) - *side_of(&page, dim, 0);
    double margins = first + borders.items[1].room[1] + padding;
    double squeeze = fmin(1, 0.8 * length / (margins + total));
    length += squeeze * (least - spare - margins);
    for (size_t i = 0; i < 2 * panels.count; i++) {
        SnPanel *panel = &panels.items[i / 2];
        int end = (int)(i % 2);
        const SnGraphic *axes = panel->scene.axes;
        double fraction = *side_of(&panel->cell, dim, end);
        double offset = first - end * least;
        for (size_t k = 2; k < borders.count; k++) {
            bool is_passed = borders.items[k].fraction < fraction + (end ? -1e-9 : 1e-9);
            offset += is_passed * (borders.items[k].gap - least);
        }
        if (is_tile_of(panel, holder) && !sn_graphic_is_set(axes, "Position") &&
            !sn_graphic_is_set(axes, "OuterPosition")) {
            double place = *side_of(&page, dim, 0) + fraction * length + squeeze * offset;
            *side_of(&panel->area, dim, end) =
                end ? fmax(place, *side_of(&panel->area, dim, 0) + 1) : place;
        }
    }
}

/* Draws the titles and labels of a figure or a tiled layout, and gives the rest of the page. */
static SnRect draw_headings(SnCanvas *canvas, const SnGraphic *holder, SnRect page) {
    static const char *const titles[] = {"Heading", "Title", "Subtitle"};
    double gap = least_margin;
    for (size_t i = 0; i < SN_COUNT_OF(titles); i++) {
        SnAnchor top = {{sn_rect_spot(page, 0.5, 0).x, page.top + gap},
                        0.5,
                        .room = sn_rect_size(page).x - 2 * least_margin};
        SnRect box = sn_graphic_draw_text(canvas, sn_graphic_part(holder, titles[i]), top);
        gap = box.bottom > page.top ? 2 : gap;
        page.top = fmax(page.top, box.bottom);
    }
    SnAnchor bottom = {{sn_rect_spot(page, 0.5, 0).x, page.bottom - least_margin}, 0.5, .down = 1};
    SnAnchor left = {{page.left + least_margin, sn_rect_spot(page, 0, 0.5).y}, 0.5, .angle = 90};
    page.bottom = fmin(page.bottom,
                       sn_graphic_draw_text(canvas, sn_graphic_part(holder, "XLabel"), bottom).top);
    page.left = fmax(page.left,
                     sn_graphic_draw_text(canvas, sn_graphic_part(holder, "YLabel"), left).right);
    page.right = fmax(page.right, page.left + 1);
    page.bottom = fmax(page.bottom, page.top + 1);
    return page;
}

static void gather(SnCanvas *canvas, const SnGraphic *holder, SnRect page, SnPanels *panels) {
    page = draw_headings(canvas, holder, page);
    for (size_t i = 0; i < holder->children.count && canvas->status == SN_OK; i++) {
        SnGraphic *child = holder->children.items[i];
        if (child->kind == SN_GRAPHIC_TILES) {
            gather(canvas, child, page, panels);
            continue;
        }
        SnPanel *panel = &panels->items[panels->count++];
        sn_panel_resolve(canvas, child, panel);
        measure_insets(canvas, panel);
        panel->area = own_area(canvas, panel, page);
    }
    place_tiles(canvas, *panels, holder, page, 0);
    place_tiles(canvas, *panels, holder, page, 1);
}

SnPanels sn_panels_arrange(SnCanvas *canvas, const SnGraphic *figure) {
    size_t most = figure->children.count;
    for (size_t i = 0; i < figure->children.count; i++) {
        const SnGraphic *child = figure->children.items[i];
        most += child->kind == SN_GRAPHIC_TILES ? child->children.count : 0;
    }
    SnPanels panels = {sn_canvas_scratch(canvas, most, sizeof(SnPanel)), 0};
    if (panels.items) {
        gather(canvas, figure, (SnRect){0, 0, canvas->size.x, canvas->size.y}, &panels);
    }
    for (size_t i = 0; i < panels.count; i++) {
        sn_scene_place(&panels.items[i].scene, panels.items[i].area);
    }
    panels.count = canvas->status == SN_OK ? panels.count : 0;
    return panels;
}
