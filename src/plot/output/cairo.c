/* Paints a display list with cairo, which loads on first use. */
#include "base/library.h"
#include "plot/output/output.h"

#include <cairo/cairo-pdf.h>
#include <cairo/cairo-ps.h>

// clang-format off
#define FUNCTIONS(X) \
    X(create) X(destroy) X(status) X(status_to_string) X(save) X(restore) X(scale) X(translate) \
    X(rotate) X(move_to) X(line_to) X(arc) X(rectangle) X(close_path) X(new_path) X(clip) \
    X(reset_clip) X(fill) X(fill_preserve) X(stroke) X(set_source_rgba) X(set_dash) \
    X(set_line_width) X(set_line_join) X(set_fill_rule) X(set_source_surface) X(get_source) \
    X(pattern_set_filter) X(select_font_face) X(set_font_size) \
    X(get_scaled_font) X(scaled_font_text_to_glyphs) X(glyph_free) X(text_extents) X(show_text) \
    X(font_options_create) X(font_options_destroy) X(font_options_set_antialias) \
    X(font_options_set_hint_style) X(font_options_set_hint_metrics) X(set_font_options) \
    X(image_surface_create) X(image_surface_get_data) X(surface_mark_dirty) X(surface_flush) \
    X(surface_finish) X(surface_status) X(surface_destroy) X(surface_write_to_png_stream) \
    X(pdf_surface_create_for_stream) X(ps_surface_create_for_stream) X(ps_surface_set_eps)
// clang-format on

typedef struct Cairo {
#define MEMBER(name) __typeof__(cairo_##name) *name; // NOLINT(bugprone-macro-parentheses)
    FUNCTIONS(MEMBER)
} Cairo;

#define SYMBOL(name) {"cairo_" #name, offsetof(Cairo, name)},
static const SnSymbol symbols[] = {FUNCTIONS(SYMBOL)};

static const SnLibrary library = {
    "cairo, which draws figures,", "Install the packages libcairo2 and fonts-liberation.",
    (const char *const[]){"libcairo.so.2", NULL}, symbols, SN_COUNT_OF(symbols)};

typedef struct Renderer {
    Cairo cairo;
    cairo_t *pen;
    const SnDrawing *drawing;
} Renderer;

static void set_color(const Renderer *renderer, SnColor color) {
    renderer->cairo.set_source_rgba(renderer->pen, color.red / 255.0, color.green / 255.0,
                                    color.blue / 255.0, color.alpha / 255.0);
}

static void trace(const Renderer *renderer, const SnMark *mark, SnStretch stretch, SnPoint origin,
                  double size) {
    const Cairo *cairo = &renderer->cairo;
    const SnPoint *points = renderer->drawing->points + stretch.first;
    for (uint32_t i = 0; i < stretch.count; i++) {
        if (isnan(points[i].x)) {
            continue;
        }
        bool starts = i == 0 || isnan(points[i - 1].x);
        (starts ? cairo->move_to : cairo->line_to)(renderer->pen, origin.x + size * points[i].x,
                                                   origin.y + size * points[i].y);
        if ((mark->flags & SN_MARK_CLOSED) && (i + 1 == stretch.count || isnan(points[i + 1].x))) {
            cairo->close_path(renderer->pen);
        }
    }
}

static void fill_and_stroke(const Renderer *renderer, const SnMark *mark) {
    const Cairo *cairo = &renderer->cairo;
    if (mark->fill.alpha) {
        set_color(renderer, mark->fill);
        cairo->fill_preserve(renderer->pen);
    }
    if (mark->stroke.alpha) {
        const double dashes[] = {mark->dashes[0], mark->dashes[1], mark->dashes[2],
                                 mark->dashes[3]};
        set_color(renderer, mark->stroke);
        cairo->set_line_width(renderer->pen, mark->width);
        cairo->set_dash(renderer->pen, dashes, dashes[0] > 0 ? 4 : 0, 0);
        cairo->stroke(renderer->pen);
    }
    cairo->new_path(renderer->pen);
}

static void paint_markers(const Renderer *renderer, const SnMark *mark) {
    for (uint32_t i = 0; i < mark->points.count; i++) {
        SnPoint centre = renderer->drawing->points[mark->points.first + i];
        if (mark->data.count == 0) {
            renderer->cairo.arc(renderer->pen, centre.x, centre.y, mark->size / 2, 0, 2 * M_PI);
            renderer->cairo.close_path(renderer->pen);
        }
        trace(renderer, mark, mark->data, centre, mark->size);
        fill_and_stroke(renderer, mark);
    }
}

/* Selects a font, and tells whether it has every character. */
static bool select_font(const Renderer *renderer, const char *family, const SnMark *mark,
                        const char *text) {
    const Cairo *cairo = &renderer->cairo;
    cairo->select_font_face(
        renderer->pen, family,
        mark->flags & SN_MARK_ITALIC ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
        mark->flags & SN_MARK_BOLD ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo->set_font_size(renderer->pen, mark->size);
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    cairo->scaled_font_text_to_glyphs(cairo->get_scaled_font(renderer->pen), 0, 0, text, -1,
                                      &glyphs, &count, NULL, NULL, NULL);
    bool has_all = true;
    for (int i = 0; i < count; i++) {
        has_all &= glyphs[i].index != 0;
    }
    cairo->glyph_free(glyphs);
    return has_all;
}

static void paint_text(const Renderer *renderer, const SnMark *mark, const char *text) {
    const Cairo *cairo = &renderer->cairo;
    const char *family = mark->flags & SN_MARK_SERIF ? "Liberation Serif" : "Liberation Sans";
    const char *families[] = {mark->flags & SN_MARK_MONOSPACE ? "Liberation Mono" : family,
                              "DejaVu Sans", "Noto Sans CJK SC"};
    for (size_t i = 0; i < SN_COUNT_OF(families) && !select_font(renderer, families[i], mark, text);
         i++) {
    }
    cairo_text_extents_t extents;
    cairo->text_extents(renderer->pen, text, &extents);
    SnPoint start = renderer->drawing->points[mark->points.first];
    cairo->save(renderer->pen);
    cairo->translate(renderer->pen, start.x, start.y);
    cairo->rotate(renderer->pen, -mark->angle * M_PI / 180);
    if (extents.x_advance > 1.01 * mark->width && mark->width > 0) {
        cairo->scale(renderer->pen, mark->width / extents.x_advance, 1);
    }
    set_color(renderer, mark->fill);
    cairo->move_to(renderer->pen, 0, 0);
    cairo->show_text(renderer->pen, text);
    cairo->new_path(renderer->pen);
    cairo->restore(renderer->pen);
}

static cairo_surface_t *surface_of(const Cairo *cairo, const SnDrawing *drawing,
                                   const SnMark *image) {
    cairo_surface_t *surface = cairo->image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)image->columns, (int)(image->data.count / image->columns));
    uint32_t *words = (uint32_t *)cairo->image_surface_get_data(surface);
    for (uint32_t i = 0; words && i < image->data.count; i++) {
        SnColor color = drawing->pixels[image->data.first + i];
        uint32_t alpha = color.alpha;
        words[i] = alpha << 24 | color.red * alpha / 255 << 16 | color.green * alpha / 255 << 8 |
                   color.blue * alpha / 255;
    }
    cairo->surface_mark_dirty(surface);
    return surface;
}

static void trace_box(const Renderer *renderer, const SnMark *mark) {
    const SnPoint *corners = renderer->drawing->points + mark->points.first;
    renderer->cairo.rectangle(renderer->pen, corners[0].x, corners[0].y,
                              corners[1].x - corners[0].x, corners[1].y - corners[0].y);
}

static void paint_image(const Renderer *renderer, const SnMark *mark) {
    const Cairo *cairo = &renderer->cairo;
    const SnPoint *corners = renderer->drawing->points + mark->points.first;
    uint32_t rows = mark->data.count / mark->columns;
    if (!(corners[1].x > corners[0].x + 0.01 && corners[1].y > corners[0].y + 0.01)) {
        return;
    }
    cairo_surface_t *surface = surface_of(cairo, renderer->drawing, mark);
    trace_box(renderer, mark);
    cairo->save(renderer->pen);
    cairo->translate(renderer->pen, corners[0].x, corners[0].y);
    cairo->scale(renderer->pen, (corners[1].x - corners[0].x) / (double)mark->columns,
                 (corners[1].y - corners[0].y) / (double)rows);
    cairo->set_source_surface(renderer->pen, surface, 0, 0);
    cairo->pattern_set_filter(cairo->get_source(renderer->pen), CAIRO_FILTER_NEAREST);
    cairo->fill(renderer->pen);
    cairo->restore(renderer->pen);
    cairo->surface_destroy(surface);
}

static void paint_mark(const Renderer *renderer, const SnMark *mark, SnText *text) {
    switch (mark->kind) {
    case SN_MARK_CLIP:
        renderer->cairo.reset_clip(renderer->pen);
        if (mark->points.count > 0) {
            trace_box(renderer, mark);
            renderer->cairo.clip(renderer->pen);
        }
        break;
    case SN_MARK_PATH:
        trace(renderer, mark, mark->points, (SnPoint){0}, 1);
        fill_and_stroke(renderer, mark);
        break;
    case SN_MARK_MARKERS:
        paint_markers(renderer, mark);
        break;
    case SN_MARK_TEXT:
        text->length = 0;
        sn_text_append(text, renderer->drawing->text + mark->data.first, mark->data.count);
        paint_text(renderer, mark, sn_text_string(text));
        break;
    default:
        paint_image(renderer, mark);
    }
}

/* Letters keep the widths that the layout gave them, at any size. */
static void prepare(const Renderer *renderer, double scale) {
    const Cairo *cairo = &renderer->cairo;
    cairo_font_options_t *options = cairo->font_options_create();
    cairo->font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo->font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo->font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo->set_font_options(renderer->pen, options);
    cairo->font_options_destroy(options);
    cairo->scale(renderer->pen, scale, scale);
    cairo->set_line_join(renderer->pen, CAIRO_LINE_JOIN_ROUND);
    cairo->set_fill_rule(renderer->pen, CAIRO_FILL_RULE_EVEN_ODD);
}

static SnStatus check(SnContext *cx, const Cairo *cairo, cairo_status_t status) {
    return status == CAIRO_STATUS_SUCCESS
               ? SN_OK
               : sn_fail(cx, "Sinter:plot:render", "The figure cannot be drawn: %s.",
                         cairo->status_to_string(status));
}

static SnStatus paint(SnContext *cx, Renderer *renderer, cairo_surface_t *surface, double scale) {
    renderer->pen = renderer->cairo.create(surface);
    prepare(renderer, scale);
    SnText text = {0};
    SnStatus status = SN_OK;
    for (uint32_t i = 0; i < renderer->drawing->mark_count && status == SN_OK; i++) {
        paint_mark(renderer, &renderer->drawing->marks[i], &text);
        status = text.failed ? sn_fail_memory(cx) : sn_check_interrupt(cx);
    }
    status = status == SN_OK ? check(cx, &renderer->cairo, renderer->cairo.status(renderer->pen))
                             : status;
    sn_text_free(&text);
    renderer->cairo.destroy(renderer->pen);
    return status;
}

static cairo_status_t append(void *bytes, const unsigned char *more, unsigned length) {
    sn_text_append(bytes, more, length);
    return CAIRO_STATUS_SUCCESS;
}

static void append_pixels(const Cairo *cairo, cairo_surface_t *surface, size_t count,
                          SnText *bytes) {
    cairo->surface_flush(surface);
    const uint32_t *words = (const uint32_t *)cairo->image_surface_get_data(surface);
    uint8_t *samples = sn_text_extend(bytes, 3 * count);
    for (size_t i = 0; samples && i < count; i++) {
        for (int shift = 16; shift >= 0; shift -= 8) {
            *samples++ = (uint8_t)((words[i] >> shift & 255) + 255 - (words[i] >> 24));
        }
    }
}

static SnStatus render_bitmap(SnContext *cx, Renderer *renderer, bool is_png, double scale,
                              SnText *bytes) {
    const Cairo *cairo = &renderer->cairo;
    const SnDrawing *drawing = renderer->drawing;
    int columns = (int)fmax(round(drawing->width * scale), 1);
    int rows = (int)fmax(round(drawing->height * scale), 1);
    bool is_opaque = is_png && drawing->marks->fill.alpha == 255;
    cairo_surface_t *surface = cairo->image_surface_create(
        is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, columns, rows);
    SnStatus status = paint(cx, renderer, surface, scale);
    if (status == SN_OK && is_png) {
        status = check(cx, cairo, cairo->surface_write_to_png_stream(surface, append, bytes));
    } else if (status == SN_OK) {
        sn_text_printf(bytes, "P6\n%d %d\n255\n", columns, rows);
        append_pixels(cairo, surface, (size_t)columns * (size_t)rows, bytes);
    }
    cairo->surface_destroy(surface);
    return status;
}

static SnStatus render_page(SnContext *cx, Renderer *renderer, bool is_pdf, SnText *bytes) {
    const Cairo *cairo = &renderer->cairo;
    cairo_surface_t *surface =
        (is_pdf ? cairo->pdf_surface_create_for_stream : cairo->ps_surface_create_for_stream)(
            append, bytes, renderer->drawing->width / SN_UNITS_PER_POINT,
            renderer->drawing->height / SN_UNITS_PER_POINT);
    if (!is_pdf) {
        cairo->ps_surface_set_eps(surface, true);
    }
    SnStatus status = paint(cx, renderer, surface, 1 / SN_UNITS_PER_POINT);
    cairo->surface_finish(surface);
    status = status == SN_OK ? check(cx, cairo, cairo->surface_status(surface)) : status;
    cairo->surface_destroy(surface);
    return status;
}

SnStatus sn_cairo_render(SnContext *cx, const SnDrawing *drawing, SnPictureFormat format,
                         double scale, SnText *bytes) {
    Renderer renderer = {.drawing = drawing};
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, &renderer.cairo)));
    return format == SN_PICTURE_PDF || format == SN_PICTURE_EPS
               ? render_page(cx, &renderer, format == SN_PICTURE_PDF, bytes)
               : render_bitmap(cx, &renderer, format == SN_PICTURE_PNG, scale, bytes);
}

SnStatus sn_cairo_encode(SnContext *cx, const SnDrawing *drawing, const SnMark *image,
                         SnText *bytes) {
    Cairo cairo;
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, &cairo)));
    cairo_surface_t *surface = surface_of(&cairo, drawing, image);
    SnStatus status = check(cx, &cairo, cairo.surface_write_to_png_stream(surface, append, bytes));
    cairo.surface_destroy(surface);
    return status == SN_OK ? sn_text_status(cx, bytes) : status;
}
