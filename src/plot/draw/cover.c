#include "plot/draw/cover.h"

#include <string.h>

enum {
    FIRST_LOOK = 20000
};

static bool is_solid(const SnCover *cover, int column, int row) {
    for (int y = row * SN_COVER_BLOCK; y < (row + 1) * SN_COVER_BLOCK; y++) {
        const SnColor *samples = cover->samples + (size_t)y * (size_t)cover->columns;
        for (int x = column * SN_COVER_BLOCK; x < (column + 1) * SN_COVER_BLOCK; x++) {
            if (memcmp(&samples[x], &cover->color, sizeof(SnColor)) != 0) {
                return false;
            }
        }
    }
    return true;
}

/* A distance transform: one sweep from the top left, and one back. */
static void survey(SnCover *cover) {
    int columns = cover->columns / SN_COVER_BLOCK;
    int rows = cover->rows / SN_COVER_BLOCK;
    uint8_t *steps = cover->clearances;
    for (int at = 0; at < columns * rows; at++) {
        int column = at % columns;
        int row = at / columns;
        bool is_inner = column > 0 && row > 0 && column + 1 < columns && row + 1 < rows;
        steps[at] = is_inner && is_solid(cover, column, row) ? UINT8_MAX : 0;
    }
    const int earlier[] = {1, columns - 1, columns, columns + 1};
    for (int way = 1; way >= -1; way -= 2) {
        for (int i = 0; i < columns * rows; i++) {
            int at = way > 0 ? i : columns * rows - 1 - i;
            for (int k = 0; k < 4 && steps[at] > 0; k++) {
                steps[at] = (uint8_t)SN_MIN(steps[at], steps[at - way * earlier[k]] + 1);
            }
        }
    }
}

void sn_cover_note(SnCanvas *canvas, SnCover *cover, SnColor color) {
    if (color.alpha < 255 || memcmp(&color, &cover->color, sizeof color) != 0) {
        *cover = (SnCover){cover->samples, cover->columns,    cover->rows,
                           color,          .due = FIRST_LOOK, .clearances = cover->clearances};
        return;
    }
    if (++cover->strokes < cover->due) {
        return;
    }
    cover->due += cover->due / 4;
    if (!cover->clearances) {
        size_t count =
            (size_t)(cover->columns / SN_COVER_BLOCK) * (size_t)(cover->rows / SN_COVER_BLOCK);
        cover->clearances = sn_alloc(canvas->cx, count + 1, 1);
    }
    cover->is_known = sn_canvas_check(canvas, sn_status_of(canvas->cx, cover->clearances));
    if (cover->is_known && cover->clearances) {
        survey(cover);
    }
}
