/* The properties of axes, and of their rulers, keys and texts. */
#ifndef SN_PLOT_MODEL_TABLES_AXES_H
#define SN_PLOT_MODEL_TABLES_AXES_H

#include "plot/model/tables/rows.h"

// clang-format off
#define RULER_ALIASES(prefix, ruler) \
    ALIAS(prefix "Lim", ruler ".Limits"), ALIAS(prefix "LimitMethod", ruler ".LimitMethod"), \
    ALIAS(prefix "Tick", ruler ".TickValues"), ALIAS(prefix "TickLabel", ruler ".TickLabels"), \
    ALIAS(prefix "TickLabels", ruler ".TickLabels"), \
    ALIAS(prefix "TickLabelRotation", ruler ".TickLabelRotation"), \
    ALIAS(prefix "Scale", ruler ".Scale"), ALIAS(prefix "Color", ruler ".Color"), \
    ALIAS(prefix "Label", ruler ".Label"), ALIAS(prefix "Grid", ruler ".Grid"), \
    ALIAS(prefix "MinorGrid", ruler ".MinorGrid"), ALIAS(prefix "MinorTick", ruler ".MinorTick")

static const SnProperty axes[] = {
    PART("XAxis", RULER), PART("YAxis", RULER, .query = sn_query_y_rulers), PART("ZAxis", RULER),
    PART("RightAxis", RULER, INTERNAL),
    WORD("Side", "none", "left right", INTERNAL), /* that yyaxis has made active */
    RULER_ALIASES("X", "XAxis"), RULER_ALIASES("Y", "YAxis"), RULER_ALIASES("Z", "ZAxis"),
    ALIAS("XDir", "XAxis.Direction"), ALIAS("YDir", "YAxis.Direction"),
    ALIAS("ZDir", "ZAxis.Direction"),
    WORD("XAxisLocation", "bottom", "top origin"),
    WORD("YAxisLocation", "left", "right origin"),
    PART("Title", TITLE), PART("Subtitle", LABEL),
    ALIAS("TitleFontWeight", "Title.FontWeight"),
    ALIAS("TitleFontSizeMultiplier", "Title.FontScale"),
    WORD("TitleHorizontalAlignment", "center", "left right"),
    PART("Legend", LEGEND, .query = sn_query_legend),
    PART("Colorbar", COLORBAR, .query = sn_query_colorbar),
    PART("Layout", TILE_OPTIONS),
    /* Of a subplot: left, top, right and bottom from 0 to 1, then the longer side of its grid. */
    ROW("Cell", NUMBERS, "[]", INTERNAL),
    AUTOMATIC("Position", POSITION, position), ALIAS("InnerPosition", "Position"),
    AUTOMATIC("OuterPosition", POSITION, outer_position),
    COMPUTED("TightInset", BOX, tight_inset),
    ROW("Units", WORD, "normalized", UNITS),
    ROW("View", PAIR, "[0 90]"),
    AUTOMATIC("DataAspectRatio", RATIOS, data_aspect),
    AUTOMATIC("PlotBoxAspectRatio", RATIOS, box_aspect),
    AUTOMATIC("CLim", LIMITS, color_limits),
    WORD("ColorScale", "linear", "log"),
    ROW("Colormap", COLORS, NULL, INHERITED),
    ROW("ColorOrder", COLORS, "[0 0.447 0.741; 0.85 0.325 0.098; 0.929 0.694 0.125; "
        "0.494 0.184 0.556; 0.466 0.674 0.188; 0.301 0.745 0.933; 0.635 0.078 0.184]"),
    ROW("ColorOrderIndex", SIZE, "[1]"), ALIAS("NextSeriesIndex", "ColorOrderIndex"),
    ROW("LineStyleOrder", LABELS, "-"), NOT_DRAWN("LineStyleOrderIndex", "[1]"),
    WORD("NextPlot", "replace", "add replacechildren replaceall"),
    ROW("Color", COLOR, "[1 1 1]", "none"),
    ROW("Box", SWITCH, "off"),
    WORD("Layer", "bottom", "top"),
    ROW("LineWidth", SIZE, "[0.5]"),
    WORD("TickDir", "in", "out both none"),
    ROW("TickLength", PAIR, "[0.01 0.025]"),
    ROW("TickLabelInterpreter", WORD, "tex", INTERPRETERS),
    ROW("GridColor", COLOR, DARK_GREY, "none"), ROW("GridAlpha", FRACTION, "[0.15]"),
    ROW("GridLineStyle", WORD, "-", LINE_STYLES),
    ROW("MinorGridColor", COLOR, "[0.1 0.1 0.1]", "none"),
    ROW("MinorGridAlpha", FRACTION, "[0.25]"), ROW("MinorGridLineStyle", WORD, ":", LINE_STYLES),
    ROW("Clipping", SWITCH, "on"),
    NOT_DRAWN("ALim", "[0 1]"),
    NOT_DRAWN("GridLineWidth", "[0.5]"), NOT_DRAWN("BoxStyle", "back"),
    NOT_DRAWN("Projection", "orthographic"), NOT_DRAWN("CameraPosition", "[0 0 1]"),
    NOT_DRAWN("CameraTarget", "[0 0 0]"), NOT_DRAWN("CameraUpVector", "[0 1 0]"),
    NOT_DRAWN("CameraViewAngle", "[6.6]"), NOT_DRAWN("AmbientLightColor", "[1 1 1]"),
    NOT_DRAWN("LabelFontSizeMultiplier", "[1.1]"), NOT_DRAWN("SubtitleFontWeight", "normal"),
    NOT_DRAWN("ClippingStyle", "3dbox"), NOT_DRAWN("MinorGridLineWidth", "[0.5]"),
    NOT_DRAWN("LineStyleCyclingMethod", "aftercolor"), NOT_DRAWN("WarpToFill", "on"),
    NOT_DRAWN("Alphamap", "[]"), NOT_DRAWN("AlphaScale", "linear"),
    INERT("CurrentPoint", "[0 0 0; 0 0 0]"), INERT("InteractionOptions", "[]"),
    INERT("LooseInset", "[0.13 0.11 0.095 0.075]"), INERT("PositionConstraint", "outerposition"),
    INERT("ActivePositionProperty", "outerposition"), INERT("SortMethod", "childorder"),
    INERT("DrawMode", "normal"), INERT("Toolbar", "[]"), INERT("Interactions", "[]"),
    {0},
};

static const SnProperty polar_axes[] = {
    RULER_ALIASES("Theta", "XAxis"), RULER_ALIASES("R", "YAxis"),
    ALIAS("ThetaAxis", "XAxis"), ALIAS("RAxis", "YAxis"), ALIAS("RDir", "YAxis.Direction"),
    WORD("ThetaDir", "counterclockwise", "clockwise"),
    WORD("ThetaZeroLocation", "right", "top left bottom"),
    ROW("RAxisLocation", NUMBER, "[80]"),
    {0},
};

static const SnProperty ruler[] = {
    ROW("Limits", LIMITS, NULL, .query = sn_query_limits, DERIVES),
    ROW("Links", HANDLES, "[]", INTERNAL), /* the rulers that linkaxes has tied to it */
    WORD("LimitMethod", "tickaligned", "tight padded"),
    WORD("Scale", "linear", "log"),
    WORD("Direction", "normal", "reverse"),
    AUTOMATIC("TickValues", INCREASING, ticks),
    AUTOMATIC("TickLabels", LABELS, tick_labels),
    AUTOMATIC("Exponent", NUMBER, exponent),
    AUTOMATIC("TickLabelRotation", NUMBER, zero),
    ROW("TickLabelFormat", TEXT, "%g"),
    ROW("TickLabelInterpreter", WORD, NULL, INTERPRETERS, INHERITED),
    ROW("LineWidth", SIZE, NULL, INHERITED),
    ROW("Color", COLOR, DARK_GREY, "none"),
    ROW("Grid", SWITCH, "off"), ROW("MinorGrid", SWITCH, "off"), ROW("MinorTick", SWITCH, "off"),
    PART("Label", LABEL),
    NOT_DRAWN("MinorTickValues", "[]"), NOT_DRAWN("TickDirection", "in"),
    NOT_DRAWN("TickLength", "[0.01 0.025]"), NOT_DRAWN("TickLabelColor", DARK_GREY),
    {0},
};

static const SnProperty legend[] = {
    ROW("String", LABELS, NULL, .query = sn_query_legend_labels, DERIVES),
    ROW("PlotChildren", HANDLES, NULL, .query = sn_query_legend_entries),
    ROW("AutoUpdate", SWITCH, "on"),
    ROW("Newest", NUMBER, "[0]", INTERNAL), /* of the ids that PlotChildren was chosen from */
    WORD("Location", "northeast", "northwest southeast southwest " SIDES " northeastoutside "
         "northwestoutside southeastoutside southwestoutside best bestoutside none layout=best "
         "n=north s=south e=east w=west ne=northeast nw=northwest se=southeast sw=southwest "
         "no=northoutside so=southoutside eo=eastoutside wo=westoutside neo=northeastoutside "
         "nwo=northwestoutside seo=southeastoutside swo=southwestoutside b=best bo=bestoutside"),
    WORD("Orientation", "vertical", "horizontal"),
    ROW("NumColumns", SIZE, "[1]"),
    ROW("ItemTokenSize", NUMBERS, "[30 18]"),
    ROW("Interpreter", WORD, "tex", INTERPRETERS),
    ROW("TextColor", COLOR, "[0 0 0]"), ROW("EdgeColor", COLOR, DARK_GREY, "none"),
    ROW("Color", COLOR, "[1 1 1]", "none"),
    NOT_DRAWN("BackgroundAlpha", "[1]"), NOT_DRAWN("Direction", "normal"),
    ALIAS("IconColumnWidth", "ItemTokenSize"),
    PART("Title", TITLE),
    {0},
};

static const SnProperty colorbar[] = {
    ROW("Location", WORD, "eastoutside", SIDES " manual layout=eastoutside"),
    PART("Ruler", RULER), PART("Title", LABEL),
    ALIAS("Limits", "Ruler.Limits"), ALIAS("Ticks", "Ruler.TickValues"),
    ALIAS("TickLabels", "Ruler.TickLabels"), ALIAS("Direction", "Ruler.Direction"),
    ALIAS("Label", "Ruler.Label"), ALIAS("Color", "Ruler.Color"),
    ALIAS("XLim", "Limits"), ALIAS("XTick", "Ticks"), ALIAS("XTickLabel", "TickLabels"),
    ALIAS("YLim", "Limits"), ALIAS("YTick", "Ticks"), ALIAS("YTickLabel", "TickLabels"),
    ALIAS("XLabel", "Label"), ALIAS("YLabel", "Label"), ALIAS("YDir", "Direction"),
    ROW("TickLabelInterpreter", WORD, "tex", INTERPRETERS),
    NOT_DRAWN("TickDirection", "in"), NOT_DRAWN("TickLength", "[0.01]"),
    NOT_DRAWN("AxisLocation", "out"), NOT_DRAWN("XAxisLocation", "bottom"),
    NOT_DRAWN("YAxisLocation", "right"),
    {0},
};

static const SnProperty key[] = {
    AUTOMATIC("Position", POSITION, position),
    ROW("Units", WORD, "normalized", UNITS),
    ROW("Box", SWITCH, "on"),
    ROW("LineWidth", SIZE, "[0.5]"),
    ROW("FontScale", SIZE, "[0.9]", INTERNAL),
    PART("Layout", TILE_OPTIONS),
    {0},
};

static const SnProperty legend_entry[] = {
    COMPUTED("LegendInformation", HANDLES, self),
    WORD("IconDisplayStyle", "on", "off children=on"),
    {0},
};

static const SnProperty text[] = {
    ROW("String", TEXT, ""),
    ROW("Position", POINT, "[0 0 0]"),
    WORD("Units", "data", UNITS),
    ROW("Rotation", NUMBER, "[0]"),
    ROW("Color", COLOR, "[0 0 0]", "none"),
    ROW("Interpreter", WORD, "tex", INTERPRETERS),
    WORD("HorizontalAlignment", "left", "center right"),
    WORD("VerticalAlignment", "middle", "top cap bottom baseline"),
    ROW("BackgroundColor", COLOR, "none", "none"), ROW("EdgeColor", COLOR, "none", "none"),
    ROW("LineWidth", SIZE, "[0.5]"), ROW("LineStyle", WORD, "-", LINE_STYLES),
    ROW("Margin", SIZE, "[3]"),
    ROW("Clipping", SWITCH, "off"),
    NOT_DRAWN("FaceAlpha", "[1]"),
    COMPUTED("Extent", NUMBERS, extent), NOT_DRAWN("AffectAutoLimits", "off"),
    INERT("Editing", "off"), INERT("EraseMode", "normal"),
    {0},
};

static const SnProperty label[] = {
    AUTOMATIC("Position", POINT, label_position),
    AUTOMATIC("Rotation", NUMBER, zero),
    ROW("FontScale", SIZE, "[1.1]", INTERNAL),
    WORD("HorizontalAlignment", "center", "left right"),
    {0},
};

static const SnProperty title[] = {
    WORD("FontWeight", "bold", "normal light=normal demi=bold"),
    {0},
};
// clang-format on

#endif
