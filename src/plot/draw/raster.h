/* Draws into pixels what a display list is bad at: shading, hidden surfaces, and a great many
 * pieces. It smooths edges by drawing at a finer grain. */
#ifndef SN_PLOT_DRAW_RASTER_H
#define SN_PLOT_DRAW_RASTER_H

#include "plot/draw/canvas.h"

typedef struct SnPalette {
    const SnColor *colors;
    int count;
} SnPalette;

/* Place k up to k + 1 has colour k. NaN has the first. */
static inline SnColor sn_palette_color(const SnPalette *palette, double place) {
    return palette->colors[(int)sn_clamp(place, 0, palette->count - 1)];
}

/* A place in a palette, or fractions of red, green and blue. */
typedef struct SnTone {
    float parts[3];
} SnTone;

/* Without a palette, the tone is the colour itself. */
static inline SnColor sn_tone_color(SnTone tone, const SnPalette *palette) {
    return palette ? sn_palette_color(palette, tone.parts[0])
                   : sn_color(tone.parts[0], tone.parts[1], tone.parts[2], 1);
}

/* One whose x is NaN ends a loop of a face. */
typedef struct SnVertex {
    float x, y;
    float depth; /* in units, greater towards the viewer */
    SnTone tone;
} SnVertex;

typedef enum SnBrushKind {
    SN_BRUSH_LINE,
    SN_BRUSH_FACE,
    SN_BRUSH_MARKER,
} SnBrushKind;

typedef struct SnBrush {
    SnBrushKind kind;
    SnInk ink;
    bool is_smooth; /* a face takes its colours from its vertices, and its alpha from the ink */
    bool is_tiled;  /* it has neighbours, so its edges must show no seam */
    const SnPalette *palette;
    float shadow, shine; /* fractions that lighting takes from its colour, and adds in white */
} SnBrush;

static inline SnColor sn_brush_lit(const SnBrush *brush, SnColor color) {
    if (brush->shadow == 0 && brush->shine == 0) {
        return color;
    }
    double gain = (1 - brush->shadow) / 255;
    return sn_color(color.red * gain + brush->shine, color.green * gain + brush->shine,
                    color.blue * gain + brush->shine, color.alpha / 255.0);
}

typedef struct SnRaster SnRaster;

/* NULL after a failure, which the canvas has. */
SnRaster *sn_raster_open(SnCanvas *canvas, SnRect area, bool has_depth);

/* Only what is opaque hides later pieces. */
void sn_raster_draw(SnRaster *raster, const SnBrush *brush, const SnVertex *vertices, size_t count);

/* Adds the picture to the canvas, and frees the raster. */
void sn_raster_close(SnRaster *raster);

#endif
