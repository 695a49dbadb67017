/* The properties of what axes hold. */
#ifndef SN_PLOT_MODEL_TABLES_SERIES_H
#define SN_PLOT_MODEL_TABLES_SERIES_H

#include "plot/model/tables/rows.h"

// clang-format off
static const SnProperty member[] = {
    ROW("DisplayName", TEXT, ""),
    PART("Annotation", LEGEND_ENTRY),
    ROW("SeriesIndex", SIZE, "[1]"),
    WORD("Side", "left", "right", INTERNAL),
    ROW("LineStyle", WORD, "-", LINE_STYLES),
    ROW("LineWidth", SIZE, "[0.5]"),
    ROW("Clipping", SWITCH, "on"),
    ROW("XLimInclude", SWITCH, "on"), ROW("YLimInclude", SWITCH, "on"),
    ROW("ZLimInclude", SWITCH, "on"),
    NOT_DRAWN("HeadStyle", "vback2"), NOT_DRAWN("HeadLength", "[10]"), NOT_DRAWN("HeadWidth", "[10]"),
    NOT_DRAWN("LineJoin", "round"), NOT_DRAWN("AlignVertexCenters", "off"),
    INERT("EraseMode", "normal"), INERT("LineSmoothing", "on"), INERT("DataTipTemplate", "[]"),
    INERT("XDataSource", ""), INERT("YDataSource", ""), INERT("ZDataSource", ""),
    {0},
};

static const SnProperty points[] = {
    AUTOMATIC("XData", DATA, counting), ROW("YData", DATA, "[]"), ROW("ZData", DATA, "[]"),
    {0},
};

static const SnProperty markers[] = {
    ROW("Marker", WORD, "none", MARKERS),
    ROW("MarkerSize", SIZE, "[6]"),
    ROW("MarkerEdgeColor", COLOR, "auto", "auto none flat"),
    ROW("MarkerFaceColor", COLOR, "none", "auto none flat"),
    {0},
};

#define SERIES_COLOR(name) ROW(name, COLOR, NULL, "none", .query = sn_query_series_color)

static const SnProperty line[] = {
    SERIES_COLOR("Color"),
    ROW("MarkerIndices", DATA, NULL, .query = sn_query_counting),
    ALIAS("ThetaData", "XData"), ALIAS("RData", "YData"),
    {0},
};

static const SnProperty animated_line[] = {
    ROW("Color", COLOR, "[0 0 0]", "none"),
    ROW("MaximumNumPoints", SIZE, "[1000000]"),
    {0},
};

static const SnProperty constant_line[] = {
    ROW("Value", NUMBER, "[0]"),
    WORD("InterceptAxis", "x", "y"),
    ROW("Color", COLOR, DARK_GREY, "none"), ROW("Alpha", FRACTION, "[0.7]"),
    ROW("Label", TEXT, ""), ROW("Interpreter", WORD, "tex", INTERPRETERS),
    WORD("LabelHorizontalAlignment", "right", "center left"),
    WORD("LabelVerticalAlignment", "top", "middle bottom"),
    WORD("LabelOrientation", "aligned", "horizontal"),
    NOT_DRAWN("Layer", "top"), NOT_DRAWN("LabelColor", DARK_GREY),
    {0},
};

static const SnProperty stem[] = {
    ROW("Marker", WORD, "o", MARKERS),
    ROW("BaseValue", NUMBER, "[0]"), ROW("ShowBaseLine", SWITCH, "on"),
    {0},
};

static const SnProperty error_bar[] = {
    ROW("XNegativeDelta", DATA, "[]"), ROW("XPositiveDelta", DATA, "[]"),
    ROW("YNegativeDelta", DATA, "[]"), ROW("YPositiveDelta", DATA, "[]"),
    ALIAS("LData", "YNegativeDelta"), ALIAS("UData", "YPositiveDelta"),
    ROW("CapSize", SIZE, "[6]"),
    {0},
};

static const SnProperty quiver[] = {
    ROW("UData", DATA, "[]"), ROW("VData", DATA, "[]"), ROW("WData", DATA, "[]"),
    ROW("AutoScale", SWITCH, "on"), ROW("AutoScaleFactor", SIZE, "[0.9]"),
    ROW("ShowArrowHead", SWITCH, "on"), ROW("MaxHeadSize", SIZE, "[0.2]"),
    {0},
};

static const SnProperty scatter[] = {
    ROW("Marker", WORD, "o", MARKERS),
    ROW("SizeData", DATA, "[36]"),
    AUTOMATIC("CData", DATA, series_color),
    ROW("MarkerEdgeColor", COLOR, "flat", "flat none auto=flat"),
    ROW("MarkerFaceColor", COLOR, "none", "flat none auto=flat"),
    ROW("MarkerEdgeAlpha", FRACTION, "[1]"), ROW("MarkerFaceAlpha", FRACTION, "[1]"),
    ALIAS("ThetaData", "XData"), ALIAS("RData", "YData"),
    {0},
};

static const SnProperty faces[] = {
    ROW("FaceColor", COLOR, "flat", "flat interp none"),
    ROW("EdgeColor", COLOR, "[0 0 0]", "flat interp none"),
    ROW("FaceAlpha", FRACTION, "[1]"), ROW("EdgeAlpha", FRACTION, "[1]"),
    WORD("CDataMapping", "scaled", "direct"),
    ROW("FaceLighting", WORD, "flat", LIGHTING),
    ROW("AmbientStrength", FRACTION, "[0.3]"), ROW("DiffuseStrength", FRACTION, "[0.6]"),
    ROW("SpecularStrength", FRACTION, "[0.9]"), ROW("SpecularExponent", SIZE, "[10]"),
    NOT_DRAWN("EdgeLighting", "none"), NOT_DRAWN("SpecularColorReflectance", "[1]"),
    NOT_DRAWN("BackFaceLighting", "reverselit"), NOT_DRAWN("VertexNormals", "[]"),
    NOT_DRAWN("FaceNormals", "[]"),
    {0},
};

/* Bars, histograms and areas are drawn from the four sides that the library derives. */
static const SnProperty bars[] = {
    ROW("FaceColor", COLOR, NULL, "flat none auto", .query = sn_query_series_color),
    ROW("CData", DATA, "[]"),
    ROW("Lefts", DATA, "[]", INTERNAL), ROW("Rights", DATA, "[]", INTERNAL),
    ROW("Bottoms", DATA, "[]", INTERNAL), ROW("Tops", DATA, "[]", INTERNAL),
    {0},
};

static const SnProperty stack[] = {
    ROW("XData", DATA, "[]", DERIVES), ROW("YData", DATA, "[]", DERIVES),
    ROW("BaseValue", NUMBER, "[0]", DERIVES), ROW("ShowBaseLine", SWITCH, "on"),
    ROW("Peers", HANDLES, "[]", INTERNAL), /* the series of one call, which share the room */
    {0},
};

static const SnProperty bar[] = {
    ROW("BarWidth", SIZE, "[0.8]", DERIVES),
    WORD("BarLayout", "grouped", "stacked", DERIVES),
    ROW("Horizontal", SWITCH, "off"), NOT_DRAWN("GroupWidth", "[0.8]"), NOT_DRAWN("BaseLine", "[]"),
    ROW("XEndPoints", DATA, "[]", DERIVED), ROW("YEndPoints", DATA, "[]", DERIVED),
    {0},
};

static const SnProperty histogram[] = {
    ROW("Data", DATA, "[]", DERIVES), ROW("Values", DATA, "[]", DERIVED),
    ROW("BinEdges", INCREASING, "[]", DERIVES), ROW("BinCounts", NUMBERS, "[]", DERIVES),
    ROW("NumBins", SIZE, "[1]", DERIVES), ROW("BinWidth", SIZE, "[1]", DERIVES),
    ROW("BinLimits", LIMITS, "[0 1]", DERIVES),
    WORD("BinMethod", "auto", "scott fd integers sturges sqrt", DERIVES),
    WORD("Normalization", "count", "probability percentage countdensity pdf cumcount cdf", DERIVES),
    WORD("DisplayStyle", "bar", "stairs"), WORD("Orientation", "vertical", "horizontal"),
    ROW("FaceAlpha", FRACTION, "[0.6]"), ROW("EdgeColor", COLOR, "[0 0 0]", "none auto"),
    {0},
};

/* It is drawn from its faces and vertices. The library keeps the other form in step. */
static const SnProperty patch[] = {
    ROW("Faces", DATA, "[]", DERIVES), ROW("Vertices", DATA, "[]", DERIVES),
    ROW("FaceVertexCData", DATA, "[]", DERIVES),
    ROW("XData", DATA, "[]", DERIVES), ROW("YData", DATA, "[]", DERIVES),
    ROW("ZData", DATA, "[]", DERIVES), ROW("CData", DATA, "[]", DERIVES),
    ROW("FaceColor", COLOR, "[0 0 0]", "flat interp none"),
    {0},
};

static const SnProperty grid[] = {
    AUTOMATIC("XData", DATA, columns), AUTOMATIC("YData", DATA, rows), ROW("ZData", DATA, "[]"),
    {0},
};

static const SnProperty surface[] = {
    AUTOMATIC("CData", DATA, heights),
    ROW("FaceColor", COLOR, "flat", "flat interp none texturemap"),
    WORD("MeshStyle", "both", "row column"),
    {0},
};

static const SnProperty contour[] = {
    AUTOMATIC("LevelList", NUMBERS, levels), ROW("LevelStep", SIZE, "[0]"),
    COMPUTED("ContourMatrix", DATA, contour_matrix),
    ROW("Fill", SWITCH, "off"),
    ROW("EdgeColor", COLOR, "flat", "flat none auto=flat"),
    ALIAS("LineColor", "EdgeColor"), ALIAS("Color", "EdgeColor"),
    ROW("ZLocation", NUMBER, "[0]", "zmin zmax level"),
    ROW("ShowText", SWITCH, "off"), AUTOMATIC("TextList", NUMBERS, levels),
    ROW("LabelSpacing", SIZE, "[144]"), ROW("LabelColor", COLOR, "[0 0 0]"),
    ROW("EdgeAlpha", FRACTION, "[1]"),
    NOT_DRAWN("FaceAlpha", "[1]"), NOT_DRAWN("LabelFormat", "%g"),
    {0},
};

static const SnProperty image[] = {
    ROW("CData", DATA, "[]"),
    AUTOMATIC("XData", DATA, columns), AUTOMATIC("YData", DATA, rows),
    WORD("CDataMapping", "direct", "scaled"),
    ROW("AlphaData", DATA, "[1]"), WORD("AlphaDataMapping", "none", ""),
    NOT_DRAWN("Interpolation", "nearest"), INERT("MaxRenderedResolution", "none"),
    {0},
};

static const SnProperty rectangle[] = {
    ROW("Position", BOX, "[0 0 1 1]"), ROW("Curvature", NUMBERS, "[0 0]"),
    ROW("FaceColor", COLOR, "none", "none"),
    {0},
};

static const SnProperty light[] = {
    ROW("Position", POINT, "[1 0 1]"), WORD("Style", "infinite", "local"),
    NOT_DRAWN("Color", "[1 1 1]"),
    {0},
};
// clang-format on

#endif
