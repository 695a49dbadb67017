/* A display list as SVG, with text that can be searched and edited. */
#include "base/base64.h"
#include "plot/output/output.h"

static void write_color(SnText *svg, const char *role, SnColor color) {
    if (!color.alpha) {
        sn_text_printf(svg, " %s=\"none\"", role);
        return;
    }
    sn_text_printf(svg, " %s=\"#%02x%02x%02x\"", role, color.red, color.green, color.blue);
    if (color.alpha < 255) {
        sn_text_printf(svg, " %s-opacity=\"%.3f\"", role, color.alpha / 255.0);
    }
}

static void write_ink(SnText *svg, const SnMark *mark) {
    write_color(svg, "fill", mark->fill);
    if (mark->stroke.alpha) {
        write_color(svg, "stroke", mark->stroke);
        sn_text_printf(svg, " stroke-width=\"%.3g\"", mark->width);
    }
    if (mark->dashes[0] > 0) {
        sn_text_printf(svg, " stroke-dasharray=\"%.3g %.3g %.3g %.3g\"", mark->dashes[0],
                       mark->dashes[1], mark->dashes[2], mark->dashes[3]);
    }
}

/* It leaves the element open. */
static void write_path(SnText *svg, const SnMark *mark, const SnPoint *points, uint32_t count,
                       SnPoint origin) {
    float size = mark->kind == SN_MARK_MARKERS ? mark->size : 1;
    sn_text_printf(svg, "<path d=\"");
    for (uint32_t i = 0; i < count; i++) {
        bool closes = (mark->flags & SN_MARK_CLOSED) && (i + 1 == count || isnan(points[i + 1].x));
        if (!isnan(points[i].x)) {
            sn_text_printf(svg, "%c%.2f %.2f%s", i == 0 || isnan(points[i - 1].x) ? 'M' : 'L',
                           origin.x + size * points[i].x, origin.y + size * points[i].y,
                           closes ? "Z" : "");
        }
    }
    sn_text_printf(svg, "\"");
}

static void write_markers(SnText *svg, const SnDrawing *drawing, const SnMark *mark) {
    sn_text_printf(svg, "<g");
    write_ink(svg, mark);
    sn_text_printf(svg, ">");
    for (uint32_t i = 0; i < mark->points.count; i++) {
        SnPoint centre = drawing->points[mark->points.first + i];
        if (mark->data.count == 0) {
            sn_text_printf(svg, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.3g\"", centre.x, centre.y,
                           mark->size / 2);
        } else {
            write_path(svg, mark, drawing->points + mark->data.first, mark->data.count, centre);
        }
        sn_text_printf(svg, "/>");
    }
    sn_text_printf(svg, "</g>\n");
}

static void write_text(SnText *svg, const SnDrawing *drawing, const SnMark *mark) {
    SnPoint start = drawing->points[mark->points.first];
    sn_text_printf(svg, "<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.4g\"", start.x, start.y,
                   mark->size);
    if (mark->angle != 0) {
        sn_text_printf(svg, " transform=\"rotate(%.5g %.2f %.2f)\"", -mark->angle, start.x,
                       start.y);
    }
    if (mark->flags & (SN_MARK_SERIF | SN_MARK_MONOSPACE)) {
        sn_text_printf(svg, " font-family=\"%s\"",
                       mark->flags & SN_MARK_MONOSPACE
                           ? "'Courier New', 'Liberation Mono', monospace"
                           : "'Times New Roman', 'Liberation Serif', serif");
    }
    write_color(svg, "fill", mark->fill);
    sn_text_printf(svg, "%s%s>", mark->flags & SN_MARK_BOLD ? " font-weight=\"bold\"" : "",
                   mark->flags & SN_MARK_ITALIC ? " font-style=\"italic\"" : "");
    for (uint32_t i = 0; i < mark->data.count; i++) {
        const char *byte = &drawing->text[mark->data.first + i];
        if (*byte == '<' || *byte == '>' || *byte == '&') {
            sn_text_printf(svg, "&%s;",
                           *byte == '&' ? "amp" : (const char *[]){"gt", "lt"}[*byte == '<']);
        } else {
            sn_text_append(svg, byte, 1);
        }
    }
    sn_text_printf(svg, "</text>\n");
}

static void write_box(SnText *svg, const SnPoint *corners) {
    sn_text_printf(svg, " x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\"", corners[0].x,
                   corners[0].y, corners[1].x - corners[0].x, corners[1].y - corners[0].y);
}

static SnStatus write_image(SnContext *cx, SnText *svg, const SnDrawing *drawing,
                            const SnMark *mark) {
    SnText png = {0};
    SnStatus status = sn_cairo_encode(cx, drawing, mark, &png);
    const SnPoint *corners = drawing->points + mark->points.first;
    sn_text_printf(svg, "<image");
    write_box(svg, corners);
    /* Large pixels stay sharp. Fine ones must be blended, or a viewer would drop thin lines. */
    uint32_t rows = mark->data.count / mark->columns;
    if (corners[1].x - corners[0].x > (float)mark->columns &&
        corners[1].y - corners[0].y > (float)rows) {
        sn_text_printf(svg,
                       " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"");
    }
    sn_text_printf(svg, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,");
    sn_text_append_base64(svg, png.bytes, png.length);
    sn_text_printf(svg, "\"/>\n");
    sn_text_free(&png);
    return status;
}

/* The marks are always inside one group, which has their clip. */
static void write_clip(SnText *svg, const SnDrawing *drawing, uint32_t index) {
    const SnMark *mark = &drawing->marks[index];
    if (mark->points.count == 0) {
        sn_text_printf(svg, "</g><g>\n");
        return;
    }
    sn_text_printf(svg, "</g><clipPath id=\"clip%u\"><rect", index);
    write_box(svg, drawing->points + mark->points.first);
    sn_text_printf(svg, "/></clipPath><g clip-path=\"url(#clip%u)\">\n", index);
}

SnStatus sn_svg_render(SnContext *cx, const SnDrawing *drawing, SnText *bytes) {
    sn_text_printf(bytes,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                   "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%.2f\" height=\"%.2f\" "
                   "viewBox=\"0 0 %.2f %.2f\" xml:space=\"preserve\" fill-rule=\"evenodd\" "
                   "stroke-linejoin=\"round\" "
                   "font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\"><g>\n",
                   drawing->width, drawing->height, drawing->width, drawing->height);
    for (uint32_t i = 0; i < drawing->mark_count; i++) {
        const SnMark *mark = &drawing->marks[i];
        switch (mark->kind) {
        case SN_MARK_CLIP:
            write_clip(bytes, drawing, i);
            break;
        case SN_MARK_PATH:
            write_path(bytes, mark, drawing->points + mark->points.first, mark->points.count,
                       (SnPoint){0});
            write_ink(bytes, mark);
            sn_text_printf(bytes, "/>\n");
            break;
        case SN_MARK_MARKERS:
            write_markers(bytes, drawing, mark);
            break;
        case SN_MARK_TEXT:
            write_text(bytes, drawing, mark);
            break;
        default:
            SN_TRY(write_image(cx, bytes, drawing, mark));
        }
    }
    sn_text_printf(bytes, "</g></svg>\n");
    return SN_OK;
}
