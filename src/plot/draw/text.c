/* Stacks, aligns and turns lines of text. */
#include "plot/draw/text.h"

#include <string.h>

uint32_t sn_font_family(const char *name) {
    static const char *const serifs[] = {"times", "roman", "serif", "georgia", "palatino", "cmr"};
    static const char *const monospaced[] = {"courier", "mono", "consolas", "fixed"};
    for (size_t i = 0; i < SN_COUNT_OF(monospaced); i++) {
        if (strcasestr(name, monospaced[i])) {
            return SN_MARK_MONOSPACE;
        }
    }
    for (size_t i = 0; i < SN_COUNT_OF(serifs) && !strcasestr(name, "sans"); i++) {
        if (strcasestr(name, serifs[i])) {
            return SN_MARK_SERIF;
        }
    }
    return 0;
}

/* Draws the lines below y = 0, aligned about x = 0. The ascent is that of the last baseline. */
static SnTextExtent stack_lines(SnCanvas *canvas, const char *text, SnFont font, double across) {
    SnTextExtent whole = {0};
    for (const char *line = text; line; line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL) {
        size_t first = canvas->marks.count;
        SnTextExtent extent = sn_typeset(canvas, line, strcspn(line, "\n"), &font);
        whole.ascent += whole.descent + extent.ascent + (line == text ? 0 : 0.12 * font.size);
        whole.descent = extent.descent;
        whole.width = fmax(whole.width, extent.width);
        sn_canvas_move(canvas, first, canvas->marks.count, 0,
                       (SnSpot){-across * extent.width, whole.ascent});
    }
    return whole;
}

static SnTextExtent measure(SnCanvas *canvas, const char *text, const SnFont *font) {
    SnCanvasMoment before = sn_canvas_now(canvas);
    SnTextExtent extent = stack_lines(canvas, text, *font, 0);
    sn_canvas_rewind(canvas, before);
    return extent;
}

SnSpot sn_text_size(SnCanvas *canvas, const char *text, const SnFont *font) {
    SnTextExtent extent = *text ? measure(canvas, text, font) : (SnTextExtent){0};
    return (SnSpot){extent.width, extent.ascent + extent.descent};
}

SnRect sn_text_draw(SnCanvas *canvas, const char *text, const SnFont *font, SnAnchor anchor) {
    if (!*text) {
        return SN_NO_RECT;
    }
    SnTextExtent extent = measure(canvas, text, font);
    SnFont smaller = *font;
    if (anchor.room > 0 && extent.width > anchor.room) {
        smaller.size *= fmax(anchor.room / extent.width, 2 / 3.0);
        font = &smaller;
        extent = measure(canvas, text, font);
    }
    double height = extent.ascent + extent.descent;
    SnRect box = {-anchor.across * extent.width, 0, (1 - anchor.across) * extent.width, height};
    box = sn_rect_grown(box, anchor.frame ? anchor.margin : 0);
    SnPoint corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = sn_point_at(sn_rect_spot(box, i == 1 || i == 2, i >= 2));
    }
    size_t first = canvas->marks.count;
    if (anchor.frame) {
        SnInk frame = *anchor.frame;
        frame.is_closed = true;
        sn_canvas_path(canvas, corners, 4, &frame);
    }
    stack_lines(canvas, text, *font, anchor.across);

    /* A mark that follows the text to its place tells what that covers. */
    SnCanvasMoment finished = sn_canvas_now(canvas);
    sn_canvas_add(canvas, (SnMark){.kind = SN_MARK_PATH}, corners, 4);
    double rise = anchor.is_on_baseline ? extent.ascent : anchor.down * height;
    sn_canvas_move(canvas, first, canvas->marks.count, 0, (SnSpot){0, -rise});
    sn_canvas_move(canvas, first, canvas->marks.count, fmod(anchor.angle, 360), anchor.spot);
    SnRect bounds = SN_NO_RECT;
    for (size_t i = finished.points; i < canvas->points.count; i++) {
        SnPoint corner = canvas->points.items[i];
        bounds = sn_rect_union(bounds, (SnRect){corner.x, corner.y, corner.x, corner.y});
    }
    sn_canvas_rewind(canvas, finished);
    return bounds;
}
