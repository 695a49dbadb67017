/* Reads properties as what drawing needs: data, colours, inks and fonts. */
#ifndef SN_PLOT_SERIES_STYLE_H
#define SN_PLOT_SERIES_STYLE_H

#include "plot/draw/text.h"
#include "plot/series/painter.h"

typedef struct SnData {
    const double *numbers;
    int64_t rows, columns, count;
} SnData;

/* Computes the data, into the innermost scope. They are empty if automatic, or after a failure. */
SnData sn_graphic_data(SnCanvas *canvas, const SnGraphic *graphic, const char *name);

/* Fails the canvas unless the sizes agree, and gives `agree`. */
bool sn_graphic_check_sizes(SnCanvas *canvas, const SnGraphic *graphic, bool agree,
                            const char *names);

/* XData, YData and ZData. */
SnTrack sn_graphic_track(SnCanvas *canvas, const SnGraphic *graphic);

/* An automatic one is that of the series, and any other word gives no colour. */
SnColor sn_graphic_color(const SnGraphic *graphic, const char *name);

/* In its LineWidth and LineStyle. */
SnInk sn_graphic_ink(const SnGraphic *graphic, SnColor color);

/* `usual` stands for 'auto' and 'flat'. Without a marker there is no shape. */
SnInk sn_graphic_marker(const SnGraphic *graphic, SnColor usual);

/* Reads such a property as Interpreter for the markup. */
SnFont sn_graphic_font(const SnGraphic *graphic, SnColor color, const char *interpreter);

/* The colour data of an object. */
typedef struct SnTones {
    const double *numbers;
    const uint8_t *bytes;     /* in place of the numbers, for uint8 */
    int64_t count;            /* of colours */
    const SnPalette *palette; /* NULL for red, green and blue */
    const SnScale *scale;     /* NULL unless they are scaled */
    double gain, offset;
} SnTones;

/* `is_rgb` tells that the data have three planes. While measuring, they count for CLim. */
SnTones sn_graphic_tones(SnPainter *painter, const SnGraphic *graphic, const char *name,
                         bool is_rgb);

static inline SnTone sn_tone_at(const SnTones *tones, int64_t index) {
    SnTone tone = {{0}};
    for (int i = 0; i < (tones->palette ? 1 : 3); i++, index += tones->count) {
        double value = tones->bytes ? tones->bytes[index] : tones->numbers[index];
        value = tones->scale ? sn_scale_fraction(tones->scale, value) : value;
        value = value * tones->gain + tones->offset;
        tone.parts[i] = isnan(value) ? NAN : (float)sn_clamp(value, -1e6, 1e6);
    }
    return tone;
}

/* No colour for NaN. */
static inline SnColor sn_tones_color(const SnTones *tones, int64_t index) {
    SnTone tone = sn_tone_at(tones, index);
    return isnan(tone.parts[0]) ? (SnColor){0} : sn_tone_color(tone, tones->palette);
}

/* The same colour with the alpha of another. */
static inline SnColor sn_color_like(SnColor color, SnColor model) {
    color.alpha = color.alpha ? model.alpha : 0;
    return color;
}

/* A colour that comes from the data is black for now, with the right alpha. */
SnFaceStyle sn_graphic_face_style(const SnGraphic *graphic);

#endif
