#include "plot/model/properties.h"

#include "plot/model/queries.h"

// clang-format off
#define ROW(label, form, ...) {.name = label, .type = SN_PROPERTY_##form, .initial = __VA_ARGS__}
#define WORD(label, first, others, ...) ROW(label, WORD, first, first " " others, __VA_ARGS__)
#define ALIAS(label, path) ROW(label, ALIAS, path)
#define PART(label, kind, ...) ROW(label, PART, NULL, .part = SN_GRAPHIC_##kind, __VA_ARGS__)
#define AUTOMATIC(label, form, function) ROW(label, form, NULL, .query = sn_query_##function)
#define COMPUTED(label, form, function) \
    ROW(label, form, NULL, .flags = SN_PROPERTY_READ_ONLY, .query = sn_query_##function)
#define INHERITED .flags = SN_PROPERTY_INHERITED
#define DERIVES .flags = SN_PROPERTY_DERIVES
#define DERIVED .flags = SN_PROPERTY_READ_ONLY
#define INTERNAL .flags = SN_PROPERTY_INTERNAL
/* It changes no picture in MATLAB either, being about windows or the mouse. */
#define INERT(label, value) ROW(label, ANY, value)
#define NOT_DRAWN(label, value) ROW(label, ANY, value, .flags = SN_PROPERTY_NOT_DRAWN)

#define UNITS "normalized pixels points inches centimeters characters"
#define LINE_STYLES "- -- : -. none"
#define MARKERS "none o + * . x _ | square diamond ^ v > < pentagram hexagram"
#define INTERPRETERS "tex latex none"
#define LIGHTING "flat gouraud phong=gouraud none"
#define DARK_GREY "[0.15 0.15 0.15]"
#define SIDES "north south east west northoutside southoutside eastoutside westoutside"

static const SnProperty common[] = {
    COMPUTED("Type", TEXT, type),
    ROW("Parent", HANDLES, NULL, .query = sn_query_parent, .action = sn_graphic_reparent),
    ROW("Children", HANDLES, NULL, .query = sn_query_children, .action = sn_graphic_reorder),
    ROW("Visible", SWITCH, "on"),
    WORD("HandleVisibility", "on", "callback off"),
    ROW("Tag", TEXT, ""),
    ROW("UserData", ANY, "[]"),
    ROW("ApplicationData", ANY, "[]", INTERNAL),
    INERT("HitTest", "on"), INERT("PickableParts", "visible"), INERT("ButtonDownFcn", ""),
    INERT("ContextMenu", "[]"), INERT("UIContextMenu", "[]"), INERT("Interruptible", "on"),
    INERT("BusyAction", "queue"), INERT("Selected", "off"), INERT("SelectionHighlight", "on"),
    INERT("BeingDeleted", "off"), NOT_DRAWN("CreateFcn", ""), NOT_DRAWN("DeleteFcn", ""),
    {0},
};

static const SnProperty font[] = {
    AUTOMATIC("FontSize", SIZE, font_size),
    ROW("FontScale", SIZE, "[1]", INTERNAL), /* of the parent's size, while that is automatic */
    ROW("FontName", TEXT, "Helvetica", INHERITED),
    WORD("FontWeight", "normal", "bold light=normal demi=bold", INHERITED),
    WORD("FontAngle", "normal", "italic oblique=italic", INHERITED),
    NOT_DRAWN("FontUnits", "points"), NOT_DRAWN("FontSmoothing", "on"),
    {0},
};

static const SnProperty root[] = {
    ROW("CurrentFigure", HANDLES, NULL, .query = sn_query_current, .action = sn_graphic_focus),
    ROW("ScreenSize", BOX, "[1 1 1920 1080]", DERIVED),
    ROW("MonitorPositions", BOX, "[1 1 1920 1080]", DERIVED),
    ROW("ScreenPixelsPerInch", NUMBER, "[96]", DERIVED),
    INERT("Units", "pixels"), INERT("ShowHiddenHandles", "off"),
    {0},
};

static const SnProperty figure[] = {
    ROW("Number", NUMBER, "[0]", DERIVED),
    ROW("Name", TEXT, ""),
    ROW("Color", COLOR, "[1 1 1]", "none"),
    ROW("Position", POSITION, "[680 458 560 420]"),
    ALIAS("InnerPosition", "Position"), ALIAS("OuterPosition", "Position"),
    ROW("Units", WORD, "pixels", UNITS),
    ROW("Colormap", COLORS, "[0 0 0; 1 1 1]"),
    ROW("CurrentAxes", HANDLES, NULL, .query = sn_query_current, .action = sn_graphic_focus),
    WORD("NextPlot", "add", "new replace replacechildren"),
    PART("Heading", TITLE, INTERNAL),
    AUTOMATIC("PaperPosition", BOX, paper_position),
    WORD("PaperUnits", "inches", "centimeters points normalized"),
    ROW("PaperSize", PAIR, "[8.5 11]"),
    INERT("PaperType", "usletter"), NOT_DRAWN("PaperOrientation", "portrait"),
    INERT("InvertHardcopy", "on"), INERT("NumberTitle", "on"), INERT("MenuBar", "figure"),
    INERT("ToolBar", "auto"), INERT("Renderer", "opengl"), INERT("DoubleBuffer", "on"),
    NOT_DRAWN("GraphicsSmoothing", "on"), INERT("Resize", "on"), INERT("WindowStyle", "normal"),
    INERT("WindowState", "normal"), INERT("DockControls", "on"), INERT("IntegerHandle", "on"),
    INERT("Pointer", "arrow"), INERT("CurrentCharacter", ""), INERT("KeyPressFcn", ""),
    INERT("KeyReleaseFcn", ""), INERT("WindowKeyPressFcn", ""), INERT("WindowButtonDownFcn", ""),
    INERT("WindowButtonUpFcn", ""), INERT("WindowButtonMotionFcn", ""), INERT("ResizeFcn", ""),
    INERT("WindowScrollWheelFcn", ""), INERT("SizeChangedFcn", ""), INERT("BackingStore", "on"),
    INERT("Icon", ""), INERT("Scrollable", "off"), INERT("AutoResizeChildren", "off"),
    INERT("Clipping", "on"), INERT("FileName", ""), NOT_DRAWN("Alphamap", "[]"),
    NOT_DRAWN("CloseRequestFcn", "closereq"), NOT_DRAWN("Theme", "light"),
    {0},
};

static const SnProperty tiles[] = {
    AUTOMATIC("GridSize", PAIR, grid_size),
    WORD("TileArrangement", "fixed", "flow vertical horizontal"),
    WORD("TileIndexing", "rowmajor", "columnmajor"),
    WORD("TileSpacing", "loose", "compact tight none normal=loose"),
    WORD("Padding", "loose", "compact tight none=tight normal=loose"),
    PART("Title", TITLE), PART("Subtitle", LABEL), PART("XLabel", LABEL), PART("YLabel", LABEL),
    NOT_DRAWN("Position", "[0.13 0.11 0.775 0.815]"), NOT_DRAWN("OuterPosition", "[0 0 1 1]"),
    NOT_DRAWN("InnerPosition", "[0.13 0.11 0.775 0.815]"), INERT("Units", "normalized"),
    {0},
};

static const SnProperty tile_options[] = {
    ROW("Tile", SIZE, "[1]", "north south east west"),
    ROW("TileSpan", PAIR, "[1 1]"),
    {0},
};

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
