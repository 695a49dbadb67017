/* A marker as samples, worked out once for all of its size. */
#ifndef SN_PLOT_DRAW_STAMP_H
#define SN_PLOT_DRAW_STAMP_H

#include "plot/draw/canvas.h"

/* Samples of one row of a marker, from its centre. */
typedef struct SnStampSpan {
    int16_t row, left, right;
    bool is_stroke;
} SnStampSpan;

typedef struct SnStamp {
    const SnMarkerShape *shape;
    float size, width;
    SN_LIST(SnStampSpan) spans;
} SnStamp;

/* Appends the spans for its shape, and for its size and width in samples. */
void sn_stamp_cut(SnCanvas *canvas, SnStamp *stamp);

#endif
