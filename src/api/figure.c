#include "api/interpreter.h"
#include "builtins/graphics/handles.h"
#include "plot/output/output.h"

#include <errno.h>

SnStatus sn_interpreter_observe_figures(SnInterpreter *interpreter, SnFigureObserver *observer,
                                        void *data) {
    SnPlotting *plotting = sn_plotting_of(&interpreter->vm->runtime);
    if (plotting) {
        plotting->graphics.observer = observer;
        plotting->graphics.observer_data = data;
    }
    return sn_status_of(interpreter->cx, plotting);
}

SnStatus sn_interpreter_show_figures(SnInterpreter *interpreter) {
    return sn_runtime_show_figures(&interpreter->vm->runtime, SN_FIGURE_FINISHED);
}

SnStatus sn_figure_draw(SnFigure *figure, double scale, SnDrawing *drawing) {
    SnCanvas *canvas = &((SnPlotting *)figure->graphic->graphics)->canvas;
    sn_canvas_free(canvas);
    figure->graphic->is_changed = false;
    SnStatus status = sn_lay_out(&(SnPictureRequest){figure->graphic, .scale = scale}, canvas);
    *drawing = status == SN_OK ? sn_canvas_drawing(canvas) : (SnDrawing){0};
    return status;
}

SnStatus sn_figure_write(SnFigure *figure, const char *format, double scale, FILE *file) {
    SnContext *cx = sn_graphic_context(figure->graphic);
    SnPictureFormat kind = SN_PICTURE_PNG;
    SN_TRY(sn_picture_format(cx, format, &kind));
    figure->graphic->is_changed = false;
    SnText bytes = {0};
    SnStatus status = sn_picture_make(
        (SnPictureRequest){figure->graphic, SN_MEDIUM_PAGE, .scale = scale}, kind, &bytes);
    if (status == SN_OK && fwrite(bytes.bytes, 1, bytes.length, file) != bytes.length) {
        status = sn_fail(cx, "Sinter:output", "Cannot write the figure: %s.", strerror(errno));
    }
    sn_text_free(&bytes);
    return status;
}
