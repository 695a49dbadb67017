/* Making, finding and deleting graphics objects. The library's functions are built on these. */
#include "builtins/graphics/handles.h"
#include "plot/model/queries.h"
#include "value/container.h"

#include <strings.h>

static SnStatus return_handle(SnCall *call, double id) {
    return sn_handles_new(call, &id, &sn_scalar_shape, call->results);
}

static SnStatus create(SnCall *call) {
    const char *type = sn_arg_text(call, 0);
    SnGraphic *parent = type ? sn_arg_graphic(call, 1) : NULL;
    if (!parent) {
        return sn_status_of(call->cx, NULL);
    }
    SnGraphicKind kind = SN_GRAPHIC_FIGURE;
    while (kind + 1 < SN_GRAPHIC_KIND_COUNT && strcmp(sn_graphic_kinds[kind].type, type) != 0) {
        kind++;
    }
    SnGraphics *graphics = parent->graphics;
    SnGraphic *graphic = sn_graphic_new(graphics, kind, parent);
    SN_TRY(sn_status_of(call->cx, graphic));
    double id = graphic->id;
    SnStatus status = sn_graphic_configure(call, id, 2);
    if (status != SN_OK && sn_graphics_find(graphics, id)) {
        sn_graphic_delete(graphic);
    }
    return status == SN_OK ? return_handle(call, id) : status;
}

static SnStatus make_part(SnCall *call) {
    SnGraphic *graphic = sn_arg_graphic(call, 0);
    const char *role = graphic ? sn_arg_text(call, 1) : NULL;
    SnPropertyPlace place;
    SN_TRY(role ? sn_graphic_locate(graphic, role, &place) : sn_status_of(call->cx, NULL));
    if (!role || place.property->type != SN_PROPERTY_PART) {
        return sn_fail_argument(call, 1, "the name of a part");
    }
    const SnGraphic *part = sn_graphic_make_part(place.graphic, place.property);
    return part ? return_handle(call, part->id) : sn_status_of(call->cx, NULL);
}

/* The elements of the first argument, which need not all be objects. */
typedef struct Found {
    SnGraphics *graphics;
    const double *ids;
    const SnShape *shape;
} Found;

static SnStatus find_all(SnCall *call, Found *found) {
    SnPlotting *plotting = sn_call_plotting(call);
    const double *ids = plotting ? sn_handles_ids(call, call->args[0]) : NULL;
    if (!ids) {
        return call->cx->error.status != SN_OK ? call->cx->error.status : SN_ERROR;
    }
    *found = (Found){&plotting->graphics, ids, sn_value_shape(call->args[0])};
    return SN_OK;
}

static SnGraphic *graphic_at(const Found *found, int64_t index) {
    return sn_graphics_find(found->graphics, found->ids[index]);
}

static SnStatus delete_all(SnCall *call) {
    Found found;
    SN_TRY(find_all(call, &found));
    for (int64_t i = 0; i < found.shape->count; i++) {
        SnGraphic *graphic = graphic_at(&found, i);
        SN_TRY(graphic ? sn_graphic_close(graphic) : SN_OK);
    }
    return SN_OK;
}

static SnStatus clear(SnCall *call) {
    SnGraphic *graphic = sn_arg_graphic(call, 0);
    SN_TRY(sn_status_of(call->cx, graphic));
    if (graphic->kind == SN_GRAPHIC_ROOT) {
        return sn_fail_argument(call, 0, "an object other than the root");
    }
    while (graphic->children.count > 0) {
        sn_graphic_delete(graphic->children.items[graphic->children.count - 1]);
    }
    return sn_graphic_reset(graphic);
}

static SnStatus reset(SnCall *call) {
    Found found;
    SN_TRY(find_all(call, &found));
    for (int64_t i = 0; i < found.shape->count; i++) {
        SnGraphic *graphic = sn_handles_find(call, found.ids[i]);
        SN_TRY(sn_status_of(call->cx, graphic));
        SN_TRY(sn_graphic_reset(graphic));
    }
    return SN_OK;
}

typedef enum Question {
    HAS_TYPE,
    HAS_PROPERTY,
} Question;

static SnStatus ask(SnCall *call) {
    Found found;
    SN_TRY(find_all(call, &found));
    const char *word = call->nargin > 1 ? sn_arg_text(call, 1) : "";
    bool *answers =
        word ? sn_scratch(call->cx, (size_t)found.shape->count + 1, sizeof *answers) : NULL;
    if (!answers) {
        return sn_status_of(call->cx, NULL);
    }
    for (int64_t i = 0; i < found.shape->count; i++) {
        const SnGraphic *graphic = graphic_at(&found, i);
        answers[i] = graphic &&
                     (call->builtin->variant == HAS_PROPERTY
                          ? sn_graphic_has(graphic, word)
                          : !*word || strcasecmp(word, sn_graphic_kinds[graphic->kind].type) == 0);
    }
    return sn_value_new(call->cx, SN_BOOL, found.shape, answers, call->results);
}

static SnStatus name_class(SnCall *call) {
    Found found;
    SN_TRY(find_all(call, &found));
    const char *common = sn_graphic_kinds[SN_GRAPHIC_PLACEHOLDER].class_name;
    for (int64_t i = 0; i < found.shape->count; i++) {
        const SnGraphic *graphic = graphic_at(&found, i);
        const char *own =
            sn_graphic_kinds[graphic ? graphic->kind : SN_GRAPHIC_PLACEHOLDER].class_name;
        common = i == 0 || strcmp(own, common) == 0 ? own : "matlab.graphics.Graphics";
    }
    return sn_return_text(call, 0, common);
}

/* To handle objects, or to the numbers by which older code knows them. */
static SnStatus convert(SnCall *call) {
    Found found;
    SN_TRY(find_all(call, &found));
    bool to_numbers = call->builtin->variant;
    double *ids = sn_scratch(call->cx, (size_t)found.shape->count + 1, sizeof *ids);
    SN_TRY(sn_status_of(call->cx, ids));
    for (int64_t i = 0; i < found.shape->count; i++) {
        const SnGraphic *graphic = graphic_at(&found, i);
        ids[i] = graphic ? graphic->id : found.ids[i];
        if (to_numbers && graphic && graphic->kind <= SN_GRAPHIC_FIGURE) {
            ids[i] = sn_graphic_number(graphic, "Number");
        }
        ids[i] = !to_numbers && ids[i] == floor(ids[i]) ? NAN : ids[i];
    }
    return to_numbers ? sn_value_new(call->cx, SN_F64, found.shape, ids, call->results)
                      : sn_handles_new(call, ids, found.shape, call->results);
}

typedef SN_LIST(double) Ids;

static bool is_key(const SnGraphic *graphic) {
    return graphic->kind == SN_GRAPHIC_LEGEND || graphic->kind == SN_GRAPHIC_COLORBAR;
}

/* Newest first. With `takes_hidden` it also has titles, labels, and what hides its handle. */
static SnStatus list_below(const SnGraphic *graphic, double depth, bool takes_hidden, Ids *ids) {
    const SnGraphicList *lists[] = {&graphic->children, &graphic->parts};
    for (int k = 0; k < 2 && depth >= 1; k++) {
        for (size_t i = lists[k]->count; i-- > 0;) {
            const SnGraphic *below = lists[k]->items[i];
            bool is_text = below->kind == SN_GRAPHIC_TITLE || below->kind == SN_GRAPHIC_LABEL;
            bool is_listed = !below->role || is_key(below)
                                 ? takes_hidden || sn_graphic_is_on(below, "HandleVisibility")
                                 : takes_hidden && is_text;
            is_listed &= !is_key(below) || depth > 1;
            SN_TRY(is_listed ? SN_LIST_PUSH(sn_graphic_context(graphic), ids, below->id) : SN_OK);
            if (is_listed || below->kind == SN_GRAPHIC_RULER) {
                SN_TRY(list_below(below, depth - is_listed, takes_hidden, ids));
            }
        }
    }
    return SN_OK;
}

static SnStatus list_descendants(SnCall *call) {
    const SnGraphic *graphic = sn_arg_graphic(call, 0);
    double depth = 0;
    bool takes_hidden = false;
    SN_TRY(sn_status_of(call->cx, graphic));
    SN_TRY(sn_arg_number(call, 1, &depth));
    SN_TRY(sn_arg_switch(call, 2, &takes_hidden));
    Ids ids = {0};
    SnStatus status = list_below(graphic, depth, takes_hidden, &ids);
    SnShape column = sn_shape_matrix((int64_t)ids.count, ids.count > 0);
    status = status == SN_OK ? sn_handles_new(call, ids.items, &column, call->results) : status;
    free(ids.items);
    return status;
}

static SnStatus trace_sample(SnCall *call, SnGraphic *contour) {
    SN_TRY(sn_status_of(call->cx, contour));
    for (int i = 0; i + 1 < call->nargin; i += 2) {
        const char *name = sn_arg_text(call, i);
        SN_TRY(name ? sn_graphic_set(contour, name, call->args[i + 1]) : SN_ERROR);
    }
    return sn_query_contour_matrix(contour, call->results);
}

/* In a tree of its own, so that the script sees no figure. */
static SnStatus trace_contours(SnCall *call) {
    SnGraphics samples = {.cx = call->cx};
    SnStatus status = trace_sample(call, sn_graphics_sample(&samples, SN_GRAPHIC_CONTOUR));
    sn_graphics_close(&samples);
    return status;
}

static SnStatus decode_color(SnCall *call) {
    const char *name = sn_arg_text(call, 0);
    double rgb[3];
    SN_TRY(sn_status_of(call->cx, name));
    return sn_value_row(call->cx, rgb, sn_color_from_name(name, rgb) ? 3 : 0, call->results);
}

// clang-format off
#define IS_HANDLE(name) \
    {name, ask, {1, 2}, 1, SN_EFFECT_STATE, \
     .help = "tf = " name "(A, type)\n" \
             "Whether each element is a graphics object that exists, of that Type if one is given." \
             "\nExample:\n  tf = " name "(gca, 'axes')"}

static const SnBuiltin builtins[] = {
    IS_HANDLE("isgraphics"), IS_HANDLE("ishandle"), IS_HANDLE("ishghandle"),
    {"reset", reset, {1, 1}, 0, SN_EFFECT_STATE,
     .help = "reset(handles)\nBrings back the default properties of graphics objects, except their "
             "places.\nExample:\n  reset(gca)"},
    {"sinter_graphic", create, {2, SN_MANY}, 1, SN_EFFECT_STATE,
     .help = "handle = sinter_graphic(type, parent, Name, value, ...)\nMakes a graphics object."},
    {"sinter_part", make_part, {2, 2}, 1, SN_EFFECT_STATE,
     .help = "part = sinter_part(handle, name)\nA part such as 'Legend', made if it is missing."},
    {"sinter_delete", delete_all, {1, 1}, 0, SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
     .help = "sinter_delete(handles)\nDeletes those that exist."},
    {"sinter_clear", clear, {1, 1}, 0, SN_EFFECT_STATE,
     .help = "sinter_clear(handle)\nDeletes all its children, and resets it."},
    {"sinter_has_property", ask, {2, 2}, 1, SN_EFFECT_STATE, .variant = HAS_PROPERTY,
     .help = "tf = sinter_has_property(handles, name)\nFor `isprop`."},
    {"sinter_graphic_class", name_class, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "name = sinter_graphic_class(handles)\nFor `class`."},
    {"sinter_handles", convert, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "handles = sinter_handles(numbers)\nHandle objects. NaN gives a placeholder."},
    {"sinter_handle_numbers", convert, {1, 1}, 1, SN_EFFECT_STATE, .variant = true,
     .help = "numbers = sinter_handle_numbers(handles)\nFor `double`."},
    {"sinter_descendants", list_descendants, {3, 3}, 1, SN_EFFECT_STATE,
     .help = "handles = sinter_descendants(handle, depth, takes_hidden)\nFor `findobj`."},
    {"sinter_contour_matrix", trace_contours, {0, SN_MANY}, 1,
     .help = "M = sinter_contour_matrix(Name, value, ...)\nFor `contourc`."},
    {"sinter_color", decode_color, {1, 1}, 1,
     .help = "rgb = sinter_color(name)\nThe colour of that name or code, or []."},
};
// clang-format on
SN_BUILTIN_TABLE(graphic_objects, builtins);
