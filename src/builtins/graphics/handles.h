/* Graphics objects as the language sees them. A handle is an object of the library's class
 * matlab.graphics.Graphics, whose one property is the id; or a number, as in older code. */
#ifndef SN_BUILTINS_GRAPHICS_HANDLES_H
#define SN_BUILTINS_GRAPHICS_HANDLES_H

#include "builtins/arguments.h"
#include "plot/draw/canvas.h"
#include "plot/model/graphic.h"

/* What a VM keeps about figures. */
typedef struct SnPlotting {
    SnGraphics graphics; /* first, so that an object leads back here */
    struct SnClass *handle_class;
    SnMap warnings;  /* the properties that have been warned of */
    SnCanvas canvas; /* the last drawing for the host */
} SnPlotting;

/* It has no root until a script needs one. */
SnPlotting *sn_plotting_of(SnRuntime *runtime);

/* With its root. */
SnPlotting *sn_call_plotting(SnCall *call);

/* Offers the host each figure that has changed. */
SnStatus sn_runtime_show_figures(SnRuntime *runtime, SnFigureEvent event);

/* The ids of handles, in the call's scope. NaN stands for any element that cannot be a handle. */
const double *sn_handles_ids(SnCall *call, SnValue handles);

SnStatus sn_handles_new(SnCall *call, const double *ids, const SnShape *shape, SnValue *result);

/* Fails if there is no such object. */
SnGraphic *sn_handles_find(SnCall *call, double id);

/* One handle to an object that exists. */
SnGraphic *sn_arg_graphic(SnCall *call, int index);

/* properties.c: sets the names and values from argument `first` on, as `set` does. */
SnStatus sn_graphic_configure(SnCall *call, double id, int first);

#endif
