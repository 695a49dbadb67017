/* What axes hold: one function paints each kind of object. */
#ifndef SN_PLOT_SERIES_SERIES_H
#define SN_PLOT_SERIES_SERIES_H

#include "plot/series/style.h"

/* series.c */

/* Finds the spread of the data in each direction, and tells whether any face is filled. */
bool sn_series_measure(SnCanvas *canvas, const SnScene *scene, SnSpread *spreads);

void sn_series_draw(SnCanvas *canvas, const SnScene *scene);

/* A painter for one object, with no easel. */
SnPainter sn_painter_for(SnCanvas *canvas, const SnScene *scene, const SnGraphic *graphic);

/* While measuring: these ends need no room beyond them. */
void sn_painter_claim(SnPainter *painter, int dim, double low, double high);

typedef void SnSeriesPaint(SnPainter *painter, const SnGraphic *graphic);

/* lines.c */
SnSeriesPaint sn_series_line, sn_series_stem, sn_series_stair, sn_series_error_bar;
SnSeriesPaint sn_series_quiver, sn_series_scatter;

/* The colour of a scatter's first point, or of a line. */
SnColor sn_series_color(SnPainter *painter, const SnGraphic *graphic);

/* For objects that stand on a BaseValue in direction `dim`. */
void sn_series_baseline(SnPainter *painter, const SnGraphic *graphic, int dim);

/* bars.c */
SnSeriesPaint sn_series_bars, sn_series_area, sn_series_rectangle;

/* meshes.c */
SnSeriesPaint sn_series_patch, sn_series_surface;

/* ZData, over XData and YData that are matrices, vectors or automatic. */
typedef struct SnGridData {
    SnData x, y, z;
} SnGridData;

/* It has no rows after a failure. */
SnGridData sn_graphic_grid(SnCanvas *canvas, const SnGraphic *graphic);

static inline SnCorner sn_grid_corner(const SnGridData *grid, int64_t row, int64_t column) {
    int64_t at = row + column * grid->z.rows;
    SnCorner corner = {.at = {(double)column + 1, (double)row + 1, grid->z.numbers[at]}};
    if (grid->x.numbers) {
        corner.at[0] = grid->x.numbers[grid->x.count == grid->z.count ? at : column];
    }
    if (grid->y.numbers) {
        corner.at[1] = grid->y.numbers[grid->y.count == grid->z.count ? at : row];
    }
    return corner;
}

/* Measures it, with tight ends in x and y if `is_tight`. */
void sn_grid_measure(SnPainter *painter, const SnGridData *grid, bool is_tight);

/* image.c */
SnSeriesPaint sn_series_image;

/* contour.c */
SnSeriesPaint sn_series_contour;

/* In increasing order, and in the innermost scope. */
SnData sn_contour_levels(SnCanvas *canvas, const SnGraphic *contour, const SnGridData *grid);

/* trace.c: appends the lines at one level, each followed by a corner of NaNs. With `encloses` they
 * are loops around all that is at least that high. */
void sn_contour_trace(SnCanvas *canvas, const SnGridData *grid, double level, bool encloses,
                      SnCornerList *lines);

/* notes.c */
SnSeriesPaint sn_series_text, sn_series_constant_line;

/* Draws the String of a text object, in its font and with its box. */
SnRect sn_graphic_draw_text(SnCanvas *canvas, const SnGraphic *text, SnAnchor anchor);

#endif
