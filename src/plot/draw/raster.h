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

enum {
    SN_TONE_SHADOW = 3, /* the fraction that lighting takes from the colour */
    SN_TONE_SHINE,      /* and that it adds in white */
    SN_TONE_PARTS,
};

/* It starts with a place in a palette, or with fractions of red, green and blue. */
typedef struct SnTone {
    float parts[SN_TONE_PARTS];
} SnTone;

static inline SnTone sn_tone_between(SnTone a, SnTone b, float part) {
    for (int i = 0; i < SN_TONE_PARTS; i++) {
        a.parts[i] += part * (b.parts[i] - a.parts[i]);
    }
    return a;
}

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
    bool is_lit;
} SnBrush;

/* The colour of a face where it has that tone. */
static inline SnColor sn_brush_color(const SnBrush *brush, SnTone tone) {
    SnColor color = brush->is_smooth ? sn_tone_color(tone, brush->palette) : brush->ink.fill;
    if (brush->is_lit) {
        double gain = (1 - tone.parts[SN_TONE_SHADOW]) / 255;
        double shine = tone.parts[SN_TONE_SHINE];
        color = sn_color(color.red * gain + shine, color.green * gain + shine,
                         color.blue * gain + shine, 1);
    }
    color.alpha = brush->ink.fill.alpha;
    return color;
}

typedef struct SnRaster SnRaster;

/* NULL after a failure, which the canvas has. */
SnRaster *sn_raster_open(SnCanvas *canvas, SnRect area, bool has_depth);

/* Only what is opaque hides later pieces. */
void sn_raster_draw(SnRaster *raster, const SnBrush *brush, const SnVertex *vertices, size_t count);

/* Adds the picture to the canvas, and frees the raster. */
void sn_raster_close(SnRaster *raster);

#endif
