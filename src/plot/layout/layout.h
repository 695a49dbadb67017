/* From a figure to its display list. */
#ifndef SN_PLOT_LAYOUT_LAYOUT_H
#define SN_PLOT_LAYOUT_LAYOUT_H

#include "plot/draw/canvas.h"
#include "plot/model/graphic.h"

typedef struct SnPictureRequest {
    const SnGraphic *subject; /* a figure, or axes in one */
    SnMediumKind medium;
    double scale;
    SnSpot size; /* of the figure; zeros for its own */
    bool is_cropped;
    const SnColor *background; /* NULL for the figure's */
} SnPictureRequest;

/* The caller frees the canvas, even after a failure. */
SnStatus sn_lay_out(const SnPictureRequest *request, SnCanvas *canvas);

#endif
