/* The properties that all objects have, and those of the root, figures and layouts. */
#ifndef SN_PLOT_MODEL_TABLES_FIGURES_H
#define SN_PLOT_MODEL_TABLES_FIGURES_H

#include "plot/model/tables/rows.h"

// clang-format off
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
    COMPUTED("FormatSpacing", TEXT, format_spacing),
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
// clang-format on

#endif
