/* Display lists as files. */
#ifndef SN_PLOT_OUTPUT_OUTPUT_H
#define SN_PLOT_OUTPUT_OUTPUT_H

#include "base/text.h"
#include "plot/layout/layout.h"

typedef enum SnPictureFormat {
    SN_PICTURE_PNG,
    SN_PICTURE_PDF,
    SN_PICTURE_EPS,
    SN_PICTURE_SVG,
    SN_PICTURE_PPM, /* on white */
} SnPictureFormat;

/* output.c */

/* From "png", "pdf", "eps", "svg" or "ppm". */
SnStatus sn_picture_format(SnContext *cx, const char *name, SnPictureFormat *format);

/* Lays the figure out and appends the file's bytes. A bitmap overrides the request's medium. */
SnStatus sn_picture_make(SnPictureRequest request, SnPictureFormat format, SnText *bytes);

/* cairo.c, which loads cairo. */

SnStatus sn_cairo_render(SnContext *cx, const SnDrawing *drawing, SnPictureFormat format,
                         double scale, SnText *bytes);

/* The PNG file of one image in a display list. */
SnStatus sn_cairo_encode(SnContext *cx, const SnDrawing *drawing, const SnMark *image,
                         SnText *bytes);

/* svg.c. It is not left to cairo, which would turn text into outlines. */
SnStatus sn_svg_render(SnContext *cx, const SnDrawing *drawing, SnText *bytes);

#endif
