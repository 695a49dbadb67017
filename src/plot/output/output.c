#include "plot/output/output.h"

SnStatus sn_picture_format(SnContext *cx, const char *name, SnPictureFormat *format) {
    static const char *const names[] = {[SN_PICTURE_PNG] = "png", "pdf", "eps", "svg", "ppm"};
    for (*format = 0; *format < SN_COUNT_OF(names); ++*format) {
        if (strcmp(name, names[*format]) == 0) {
            return SN_OK;
        }
    }
    return sn_fail(cx, "Sinter:unsupported", "Figures cannot be written as '%s'.", name);
}

SnStatus sn_picture_make(SnPictureRequest request, SnPictureFormat format, SnText *bytes) {
    SnContext *cx = sn_graphic_context(request.subject);
    if (format == SN_PICTURE_PNG || format == SN_PICTURE_PPM) {
        request.medium = SN_MEDIUM_BITMAP;
    }
    SnCanvas canvas;
    SnStatus status = sn_lay_out(&request, &canvas);
    if (status == SN_OK) {
        SnDrawing drawing = sn_canvas_drawing(&canvas);
        status = format == SN_PICTURE_SVG
                     ? sn_svg_render(cx, &drawing, bytes)
                     : sn_cairo_render(cx, &drawing, format, request.scale, bytes);
    }
    sn_canvas_free(&canvas);
    return status == SN_OK ? sn_text_status(cx, bytes) : status;
}
