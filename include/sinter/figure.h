/* Figures for a host. An observer hears of each figure that has changed, and asks for its display
 * list or for a file. Nothing is laid out until it asks. */
#ifndef SINTER_FIGURE_H
#define SINTER_FIGURE_H

#include <sinter/script.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The display list. Lengths are in units of 1/96 inch, as CSS pixels are, from the top left corner.
 * A colour is four bytes in the order red, green, blue, alpha, and is not premultiplied. */

typedef struct SnColor {
    uint8_t red, green, blue, alpha;
} SnColor;

typedef struct SnPoint {
    float x, y;
} SnPoint;

typedef enum SnMarkKind {
    /* Later marks keep within the rectangle whose corners are the two points. It replaces the last
     * clip, and without points just removes that. */
    SN_MARK_CLIP,
    /* Lines through the points, where a point of NaNs starts a new part. It is filled by the
     * even-odd rule and then stroked, with round joins and butt ends. */
    SN_MARK_PATH,
    /* At each point, a copy of the path in the points `data`, scaled by `size`. Without such points
     * it is a circle whose diameter is `size`. */
    SN_MARK_MARKERS,
    /* The bytes `data` of `text`, in UTF-8, whose baseline starts at the point. `size` is the em.
     * The layout has left room for `width`: squeeze the text if it comes out wider. */
    SN_MARK_TEXT,
    /* The items `data` of `pixels`, in rows of `columns` from the top, stretched without smoothing
     * between the two points, which are its top left and bottom right corners. */
    SN_MARK_IMAGE,
} SnMarkKind;

typedef enum SnMarkFlag {
    SN_MARK_CLOSED = 1, /* each part of the path returns to its start */
    SN_MARK_BOLD = 2,
    SN_MARK_ITALIC = 4,
    SN_MARK_SERIF = 8,      /* Times. The usual font is Helvetica, Arial or Liberation Sans. */
    SN_MARK_MONOSPACE = 16, /* Courier */
} SnMarkFlag;

typedef struct SnStretch {
    uint32_t first, count;
} SnStretch;

/* 64 bytes. */
typedef struct SnMark {
    uint32_t kind;  /* SnMarkKind */
    uint32_t flags; /* SnMarkFlag bits */
    SnStretch points;
    SnStretch data;
    SnColor fill;   /* also of text; an alpha of 0 means none */
    SnColor stroke; /* likewise */
    float width;    /* of the stroke, or of the text */
    float size;
    float angle; /* of text, in degrees anticlockwise about its point */
    uint32_t columns;
    float dashes[4]; /* on, off, on, off; all 0 for a solid line */
} SnMark;

/* The marks are painted in order. The first one is the background. */
typedef struct SnDrawing {
    float width, height;
    uint32_t mark_count, point_count, pixel_count, text_length;
    const SnMark *marks;
    const SnPoint *points;
    const SnColor *pixels;
    const char *text;
} SnDrawing;

/* Observing. */

typedef struct SnFigure SnFigure;

typedef enum SnFigureEvent {
    SN_FIGURE_FRAME,    /* it has changed, and the script has called `drawnow` or paused briefly */
    SN_FIGURE_FINISHED, /* it has changed, and the run has ended or is about to wait */
    SN_FIGURE_CLOSING,  /* changed or not, it can be drawn for the last time */
} SnFigureEvent;

typedef struct SnFigureNotice {
    SnFigure *figure; /* valid until the observer returns */
    SnFigureEvent event;
    int32_t number;  /* as the script knows it; numbers return after closing */
    int32_t serial;  /* counts the interpreter's figures from 1 */
    bool is_visible; /* false after figure('Visible', 'off') */
} SnFigureNotice;

/* A figure that the observer neither draws nor saves still counts as changed, so frames may be
 * skipped. A failure is that of the run. */
typedef SnStatus SnFigureObserver(const SnFigureNotice *notice, void *data);

/* Replaces the observer. NULL removes it. */
SnStatus sn_interpreter_observe_figures(SnInterpreter *interpreter, SnFigureObserver *observer,
                                        void *data);

/* Sends SN_FIGURE_FINISHED for each changed figure, as the end of a run does. */
SnStatus sn_interpreter_show_figures(SnInterpreter *interpreter);

/* Lays a figure out for a device with `scale` pixels to the unit. The interpreter owns the drawing,
 * until the next one is made. */
SnStatus sn_figure_draw(SnFigure *figure, double scale, SnDrawing *drawing);

/* Writes "png", "svg", "pdf", "eps" or "ppm". This loads cairo. */
SnStatus sn_figure_write(SnFigure *figure, const char *format, double scale, FILE *file);

#ifdef __cplusplus
}
#endif

#endif
