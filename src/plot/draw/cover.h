/* Knows where a raster is solid in one colour already. Millions of strokes in that colour, which
 * would add nothing there, can then pass over those places. */
#ifndef SN_PLOT_DRAW_COVER_H
#define SN_PLOT_DRAW_COVER_H

#include "plot/draw/canvas.h"

enum {
    SN_COVER_BLOCK = 8 /* samples along a side */
};

/* Set the first three members, and leave the rest zero. Free `clearances`. */
typedef struct SnCover {
    const SnColor *samples;
    int columns, rows;
    SnColor color;
    int64_t strokes, due; /* in that colour, in a row; and after how many to look again */
    bool is_known;
    uint8_t *clearances; /* for each block, the steps to the nearest one that is not solid */
} SnCover;

/* Call it before each stroke. One that has several colours counts as having none. */
void sn_cover_note(SnCanvas *canvas, SnCover *cover, SnColor color);

/* For how many samples in every direction it is solid around one; or at most 0. */
static inline int sn_cover_reach(const SnCover *cover, int x, int y) {
    int columns = cover->columns / SN_COVER_BLOCK;
    int column = x / SN_COVER_BLOCK;
    int row = y / SN_COVER_BLOCK;
    if (!cover->is_known || x < 0 || y < 0 || column >= columns ||
        row >= cover->rows / SN_COVER_BLOCK) {
        return 0;
    }
    return (cover->clearances[row * columns + column] - 1) * SN_COVER_BLOCK;
}

#endif
