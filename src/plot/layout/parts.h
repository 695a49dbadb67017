/* The steps of layout. Those that draw give back what they cover, or widen a `reach` by it. */
#ifndef SN_PLOT_LAYOUT_PARTS_H
#define SN_PLOT_LAYOUT_PARTS_H

#include "plot/series/series.h"

/* ruler.c */

typedef struct SnRulerPlace {
    SnSpot from, to;        /* of the fractions 0 and 1 */
    SnSpot outward;         /* towards the labels, of length 1 */
    double inside, outside; /* how far the ticks stand out on each side */
    bool is_bare;           /* it has ticks, but no labels */
    bool is_crossed; /* by another at the value 0, which then has no label; its name goes at its end
                      */
} SnRulerPlace;

/* The line, the ticks and their labels, the exponent, and the ruler's own label. */
SnRect sn_draw_ruler(SnCanvas *canvas, const SnScale *scale, const SnRulerPlace *place);

/* A tick's label, or a piece of one, in the ruler's font. */
SnRect sn_draw_tick_label(SnCanvas *canvas, const SnGraphic *ruler, const char *label,
                          SnAnchor anchor);

/* Puts text on the side of `spot` that `outward` points to. */
SnAnchor sn_anchor_beyond(SnSpot spot, SnSpot outward, double angle);

/* A title or a label, unless it is NULL or has a Position of its own. */
SnRect sn_draw_label(SnCanvas *canvas, const SnGraphic *label, SnAnchor anchor);

/* frame.c and polar.c: what lies behind the data, and then the rulers. */

void sn_draw_backdrop(SnCanvas *canvas, const SnScene *scene);
SnRect sn_draw_rulers(SnCanvas *canvas, const SnScene *scene);
void sn_draw_polar_backdrop(SnCanvas *canvas, const SnScene *scene);
SnRect sn_draw_polar_rulers(SnCanvas *canvas, const SnScene *scene);

/* The ink for the major or minor grid, which is invisible if the ruler has none. */
SnInk sn_grid_ink(const SnScene *scene, const SnScale *scale, bool is_minor);

/* axes.c */

/* Without `has_contents` it draws only what takes room around the frame. */
SnRect sn_draw_axes(SnCanvas *canvas, SnScene *scene, bool has_contents);

/* The box of an object's Position on the canvas. */
SnRect sn_position_box(const SnCanvas *canvas, const SnGraphic *graphic, const char *name);

/* The Location of a legend or a colour bar, which a tile's name may stand for. */
const char *sn_key_location(const SnGraphic *key);

/* legend.c */

/* In the innermost scope. */
SnGraphicList sn_legend_entries(SnCanvas *canvas, const SnGraphic *legend);
const char *sn_legend_label(SnCanvas *canvas, const SnGraphicList *entries, size_t index);

/* `data` are the marks that 'best' keeps clear of. */
void sn_draw_legend(SnCanvas *canvas, SnScene *scene, SnStretch data, SnRect *reach);

/* clearing.c: of some boxes in the frame, the first that hides the least of the marks. */
int sn_clearest_box(const SnCanvas *canvas, SnStretch data, const SnRect *boxes, int count);

/* colorbar.c */

/* With its ticks. */
SnScale sn_colorbar_scale(SnCanvas *canvas, const SnScene *scene);

void sn_draw_colorbar(SnCanvas *canvas, SnScene *scene, SnRect *reach);

/* panels.c */

typedef struct SnPanel {
    SnScene scene;
    SnRect cell;   /* its share of the page, in fractions */
    bool is_tile;  /* of a subplot or a tiled layout */
    SnRect insets; /* the room that it needs on each side of its frame */
    SnRect area;   /* for its frame */
} SnPanel;

typedef struct SnPanels {
    SnPanel *items;
    size_t count;
} SnPanels;

/* Resolves one axes, without placing it. */
void sn_panel_resolve(SnCanvas *canvas, SnGraphic *axes, SnPanel *panel);

/* Resolves and places all axes, in the innermost scope, and draws the figure's own titles. */
SnPanels sn_panels_arrange(SnCanvas *canvas, const SnGraphic *figure);

/* Its rows and columns. */
void sn_tiles_grid(const SnGraphic *tiles, double grid[2]);

/* A canvas of the figure's size, for working out its layout. */
SnCanvas sn_canvas_for(const SnGraphic *graphic);

#endif
