#include "plot/layout/layout.h"

#include "base/scope.h"
#include "plot/layout/parts.h"

static const double most_pixels = 2.5e8;
static const double longest_side = 32000;

static void draw_background(SnCanvas *canvas, SnColor color) {
    SnPoint far = sn_point_at((SnSpot){canvas->size.x + 1, canvas->size.y + 1});
    SnMark mark = {SN_MARK_PATH, SN_MARK_CLOSED, .fill = color};
    sn_canvas_add(canvas, mark, (SnPoint[]){{-1, -1}, {far.x, -1}, far, {-1, far.y}}, 4);
}

/* By whole pixels, so that sharp lines stay so. The background stays where it is. */
static void crop(SnCanvas *canvas) {
    SnRect bounds = sn_rect_grown(sn_canvas_bounds(canvas, 1), 2);
    bounds = sn_rect_intersection(bounds, (SnRect){0, 0, canvas->size.x, canvas->size.y});
    if (bounds.left < bounds.right && bounds.top < bounds.bottom) {
        SnSpot shift = {-floor(bounds.left * canvas->scale) / canvas->scale,
                        -floor(bounds.top * canvas->scale) / canvas->scale};
        sn_canvas_move(canvas, 1, canvas->marks.count, 0, shift);
        canvas->size = (SnSpot){bounds.right + shift.x, bounds.bottom + shift.y};
    }
}

static void draw_figure(SnCanvas *canvas, const SnPictureRequest *request) {
    const SnGraphic *figure = sn_graphic_figure(request->subject);
    const SnGraphic *only = sn_graphic_axes(request->subject);
    draw_background(canvas,
                    request->background ? *request->background : sn_graphic_color(figure, "Color"));
    SnCanvasMoment blank = sn_canvas_now(canvas);
    SnPanels panels = sn_panels_arrange(canvas, figure);
    if (only) {
        sn_canvas_rewind(canvas, blank);
    }
    for (size_t i = 0; i < panels.count; i++) {
        if (!only || panels.items[i].scene.axes == only) {
            sn_draw_axes(canvas, &panels.items[i].scene, true);
        }
    }
    if (request->is_cropped && canvas->status == SN_OK) {
        crop(canvas);
    }
}

SnStatus sn_lay_out(const SnPictureRequest *request, SnCanvas *canvas) {
    *canvas = sn_canvas_for(request->subject);
    canvas->medium = request->medium;
    canvas->scale = request->scale;
    canvas->size = request->size.x > 0 ? request->size : canvas->size;
    SnSpot pixels = {canvas->size.x * canvas->scale, canvas->size.y * canvas->scale};
    if (!(fmin(pixels.x, pixels.y) >= 1 && fmax(pixels.x, pixels.y) <= longest_side &&
          pixels.x * pixels.y <= most_pixels && canvas->scale > 0)) {
        return sn_fail(
            canvas->cx, "Sinter:plot:size",
            "A picture of %.0f by %.0f pixels cannot be made. Change the figure's size or "
            "the resolution.",
            pixels.x, pixels.y);
    }
    SnScope scope = sn_scope_open(canvas->cx);
    draw_figure(canvas, request);
    return sn_scope_leave(canvas->cx, scope, canvas->status);
}
