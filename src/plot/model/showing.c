/* Telling the host's observer about figures. */
#include "plot/model/graphic.h"

static SnStatus notify(SnGraphic *figure, SnFigureEvent event) {
    const SnGraphics *graphics = figure->graphics;
    SnFigureNotice notice = {
        .figure = &(SnFigure){figure},
        .event = event,
        .number = (int32_t)sn_graphic_number(figure, "Number"),
        .serial = figure->serial,
        .is_visible = sn_graphic_is_shown(figure),
    };
    return graphics->observer ? graphics->observer(&notice, graphics->observer_data) : SN_OK;
}

SnStatus sn_graphics_show(SnGraphics *graphics, SnFigureEvent event) {
    SnStatus status = SN_OK;
    for (size_t i = 0; graphics->root && i < graphics->root->children.count; i++) {
        SnGraphic *figure = graphics->root->children.items[i];
        SnStatus own = figure->is_changed ? notify(figure, event) : SN_OK;
        if (own == SN_INTERRUPTED) {
            return own;
        }
        status = own != SN_OK ? own : status; /* one faulty figure does not cost the others */
    }
    return status;
}

SnStatus sn_graphic_close(SnGraphic *graphic) {
    if (graphic->kind == SN_GRAPHIC_ROOT || graphic->kind == SN_GRAPHIC_RULER) {
        return sn_fail(sn_graphic_context(graphic), "MATLAB:hg:CannotDelete",
                       "An object of type '%s' cannot be deleted.",
                       sn_graphic_kinds[graphic->kind].type);
    }
    bool is_figure = graphic->kind == SN_GRAPHIC_FIGURE;
    SnStatus status = is_figure ? notify(graphic, SN_FIGURE_CLOSING) : SN_OK;
    sn_graphic_delete(graphic);
    return status;
}
