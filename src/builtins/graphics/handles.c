#include "builtins/graphics/handles.h"

#include "vm/classes/instance.h"

static const char state_name[] = "graphics";

static void close_plotting(SnContext *cx, void *state) {
    (void)cx;
    SnPlotting *plotting = state;
    sn_graphics_close(&plotting->graphics);
    sn_map_free(&plotting->warnings);
    sn_canvas_free(&plotting->canvas);
}

SnPlotting *sn_plotting_of(SnRuntime *runtime) {
    SnContext *cx = runtime->cx;
    SnPlotting *plotting =
        sn_call_state(&(SnCall){cx, .runtime = runtime}, state_name, sizeof *plotting);
    if (plotting && !plotting->graphics.cx) {
        SnStatus status =
            SN_LIST_PUSH(cx, &runtime->cleanups, (SnCleanup){close_plotting, plotting});
        if (status != SN_OK) {
            return NULL;
        }
        plotting->graphics.cx = cx;
        plotting->graphics.format = &runtime->format;
    }
    return plotting;
}

static SnStatus open_root(SnCall *call, SnPlotting *plotting) {
    SnGraphics *graphics = &plotting->graphics;
    SnValue *colors = sn_value_slots(call->cx, 1);
    SN_TRY(sn_status_of(call->cx, colors));
    SN_TRY(sn_vm_call_library(call->runtime->vm, "parula", (SnValue[]){sn_value_double(256)}, 1,
                              colors));
    const SnFunction *constructor = sn_vm_find_own(call->runtime->vm, "matlab.graphics.Graphics");
    SN_TRY(constructor ? sn_class_resolve(constructor->class) : sn_status_of(call->cx, NULL));
    plotting->handle_class = constructor ? constructor->class : NULL;
    graphics->root = sn_graphic_new(graphics, SN_GRAPHIC_ROOT, NULL);
    SN_TRY(sn_status_of(call->cx, graphics->root));
    return sn_graphic_set_default(graphics->root, "DefaultFigureColormap", *colors);
}

SnPlotting *sn_call_plotting(SnCall *call) {
    SnPlotting *plotting = sn_plotting_of(call->runtime);
    return plotting && (plotting->graphics.root || open_root(call, plotting) == SN_OK) ? plotting
                                                                                       : NULL;
}

SnStatus sn_runtime_show_figures(SnRuntime *runtime, SnFigureEvent event) {
    SnPlotting *plotting = sn_map_get(&runtime->states, state_name, strlen(state_name));
    return plotting ? sn_graphics_show(&plotting->graphics, event) : SN_OK;
}

const double *sn_handles_ids(SnCall *call, SnValue handles) {
    const SnPlotting *plotting = sn_call_plotting(call);
    if (!plotting ||
        (handles.kind == SN_VALUE_ARRAY && sn_array_settle(call->cx, handles.as.array) != SN_OK)) {
        return NULL;
    }
    if (sn_value_has_class(handles, SN_F64) &&
        (handles.kind == SN_VALUE_SCALAR || sn_array_type(handles.as.array) == SN_F64)) {
        return sn_value_doubles(call->cx, handles);
    }
    int64_t count = sn_value_count(handles);
    double *ids = sn_scratch(call->cx, (size_t)count + 1, sizeof *ids);
    bool are_objects = sn_class_of(handles) == plotting->handle_class;
    for (int64_t i = 0; ids && i < count; i++) {
        ids[i] = are_objects ? sn_objects_elements(&handles)[i].as.box->items->as.f64 : NAN;
    }
    return ids;
}

SnStatus sn_handles_new(SnCall *call, const double *ids, const SnShape *shape, SnValue *result) {
    const SnPlotting *plotting = sn_call_plotting(call);
    SnValue *objects = plotting ? sn_value_slots(call->cx, (size_t)shape->count + 1) : NULL;
    if (!objects) {
        return sn_status_of(call->cx, NULL);
    }
    for (int64_t i = 0; i < shape->count; i++) {
        SN_TRY(sn_instance_new(plotting->handle_class, &objects[i]));
        *objects[i].as.box->items = sn_value_double(ids[i]);
    }
    SnValue *cells = &objects[shape->count];
    SN_TRY(sn_container_from(call->cx, SN_VALUE_CELL, shape, objects, cells));
    return sn_objects_from_cells(plotting->handle_class, *cells, result);
}

SnGraphic *sn_handles_find(SnCall *call, double id) {
    const SnPlotting *plotting = sn_call_plotting(call);
    SnGraphic *graphic = plotting ? sn_graphics_find(&plotting->graphics, id) : NULL;
    if (plotting && !graphic) {
        sn_fail(call->cx, "MATLAB:class:InvalidHandle", "Invalid or deleted graphics object.");
    }
    return graphic;
}

SnGraphic *sn_arg_graphic(SnCall *call, int index) {
    if (sn_value_count(call->args[index]) != 1) {
        sn_fail(call->cx, "MATLAB:hg:InvalidHandle", "One graphics object is needed here.");
        return NULL;
    }
    const double *id = sn_handles_ids(call, call->args[index]);
    return id ? sn_handles_find(call, *id) : NULL;
}
