#include "plot/model/properties.h"

#include "plot/model/tables/axes.h"
#include "plot/model/tables/figures.h"
#include "plot/model/tables/series.h"

// clang-format off
#define CHART "matlab.graphics.chart.primitive."
#define PRIMITIVE "matlab.graphics.primitive."
#define KIND(name, type, class_name, ...) [SN_GRAPHIC_##name] = {type, class_name, {__VA_ARGS__}}

const SnKindInfo sn_graphic_kinds[] = {
    KIND(PLACEHOLDER, "", "matlab.graphics.GraphicsPlaceholder", NULL),
    KIND(ROOT, "root", "matlab.ui.Root", root, common),
    KIND(FIGURE, "figure", "matlab.ui.Figure", figure, common),
    KIND(TILES, "tiledlayout", "matlab.graphics.layout.TiledChartLayout", tiles, common),
    KIND(AXES, "axes", "matlab.graphics.axis.Axes", axes, font, common),
    KIND(POLAR_AXES, "polaraxes", "matlab.graphics.axis.PolarAxes", polar_axes, axes, font, common),
    KIND(GROUP, "hggroup", PRIMITIVE "Group", member, common),
    KIND(LIGHT, "light", PRIMITIVE "Light", light, member, common),
    KIND(TEXT, "text", PRIMITIVE "Text", text, font, member, common),
    KIND(IMAGE, "image", PRIMITIVE "Image", image, member, common),
    KIND(RECTANGLE, "rectangle", PRIMITIVE "Rectangle", rectangle, faces, member, common),
    KIND(LINE, "line", CHART "Line", line, points, markers, member, common),
    KIND(ANIMATED_LINE, "animatedline", "matlab.graphics.animation.AnimatedLine", animated_line,
         line, points, markers, member, common),
    KIND(CONSTANT_LINE, "constantline", "matlab.graphics.chart.decoration.ConstantLine",
         constant_line, font, member, common),
    KIND(STEM, "stem", CHART "Stem", stem, line, points, markers, member, common),
    KIND(STAIR, "stair", CHART "Stair", line, points, markers, member, common),
    KIND(ERROR_BAR, "errorbar", CHART "ErrorBar", error_bar, line, points, markers, member, common),
    KIND(QUIVER, "quiver", CHART "Quiver", quiver, line, points, markers, member, common),
    KIND(SCATTER, "scatter", CHART "Scatter", scatter, points, member, common),
    KIND(BAR, "bar", CHART "Bar", bar, stack, bars, faces, member, common),
    KIND(HISTOGRAM, "histogram", CHART "Histogram", histogram, bars, faces, member, common),
    KIND(AREA, "area", CHART "Area", stack, bars, faces, member, common),
    KIND(PATCH, "patch", PRIMITIVE "Patch", patch, faces, markers, member, common),
    KIND(SURFACE, "surface", CHART "Surface", surface, grid, faces, markers, member, common),
    KIND(CONTOUR, "contour", CHART "Contour", contour, grid, font, member, common),
    KIND(RULER, "numericruler", "matlab.graphics.axis.decorator.NumericRuler", ruler, font, common),
    KIND(TITLE, "text", PRIMITIVE "Text", title, label, text, font, common),
    KIND(LABEL, "text", PRIMITIVE "Text", label, text, font, common),
    KIND(LEGEND, "legend", "matlab.graphics.illustration.Legend", legend, key, font, common),
    KIND(COLORBAR, "colorbar", "matlab.graphics.illustration.ColorBar", colorbar, key, font, common),
    KIND(TILE_OPTIONS, "layout", "matlab.graphics.layout.TiledChartLayoutOptions", tile_options),
    KIND(LEGEND_ENTRY, "legendentry", "matlab.graphics.eventdata.LegendEntry", legend_entry),
};
// clang-format on
