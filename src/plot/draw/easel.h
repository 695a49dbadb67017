/* Takes the pieces of one axes, and sends each to the canvas or to a raster, in an order that is
 * right for their depths. */
#ifndef SN_PLOT_DRAW_EASEL_H
#define SN_PLOT_DRAW_EASEL_H

#include "plot/draw/raster.h"

typedef struct SnEaselPiece {
    SnBrush brush;
    size_t first, count; /* among the waiting vertices */
    float depth;
} SnEaselPiece;

/* Set the first four members, and leave the rest zero. One that is all zeros takes no pieces, and
 * never opens a raster. */
typedef struct SnEasel {
    SnCanvas *canvas;
    SnRect area;
    bool is_deep;   /* nearer pieces hide farther ones, and not just earlier ones */
    bool has_faces; /* so lines too must be put in order */
    SnRaster *raster;
    bool is_outlining; /* the next lines are edges of the last face, and share its depth */
    float face_depth;
    SN_LIST(SnEaselPiece) pieces; /* that wait to be sorted */
    SN_LIST(SnVertex) vertices;
    SN_LIST(SnPoint) points;
} SnEasel;

/* Sends what follows to a raster, if the medium allows that. */
void sn_easel_rasterise(SnEasel *easel);

/* The same if so many pieces would be slow to draw as paths. */
void sn_easel_expect(SnEasel *easel, int64_t piece_count);

void sn_easel_add(SnEasel *easel, const SnBrush *brush, const SnVertex *vertices, size_t count);

/* Puts all that it has on the canvas, and frees its memory. It may then be used again. */
void sn_easel_flush(SnEasel *easel);

#endif
