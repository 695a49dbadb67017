/* Walks over what axes hold. */
#include "plot/series/series.h"

#include "base/scope.h"

/* Lets a line along the edge of the box show, in spite of rounding. */
static const double usual_slack = 1e-7;
static const double unclipped_slack = 10;

/* Room for markers beyond the edge, in units. */
static const double raster_margin = 14;

static SnSeriesPaint *const painters[SN_GRAPHIC_KIND_COUNT] = {
    [SN_GRAPHIC_TEXT] = sn_series_text,
    [SN_GRAPHIC_IMAGE] = sn_series_image,
    [SN_GRAPHIC_RECTANGLE] = sn_series_rectangle,
    [SN_GRAPHIC_LINE] = sn_series_line,
    [SN_GRAPHIC_ANIMATED_LINE] = sn_series_line,
    [SN_GRAPHIC_CONSTANT_LINE] = sn_series_constant_line,
    [SN_GRAPHIC_STEM] = sn_series_stem,
    [SN_GRAPHIC_STAIR] = sn_series_stair,
    [SN_GRAPHIC_ERROR_BAR] = sn_series_error_bar,
    [SN_GRAPHIC_QUIVER] = sn_series_quiver,
    [SN_GRAPHIC_SCATTER] = sn_series_scatter,
    [SN_GRAPHIC_BAR] = sn_series_bars,
    [SN_GRAPHIC_HISTOGRAM] = sn_series_bars,
    [SN_GRAPHIC_AREA] = sn_series_area,
    [SN_GRAPHIC_PATCH] = sn_series_patch,
    [SN_GRAPHIC_SURFACE] = sn_series_surface,
    [SN_GRAPHIC_CONTOUR] = sn_series_contour,
};

static SnDirection direction_of(const SnGraphic *graphic, int dim) {
    bool is_right = dim == SN_ALONG_Y && sn_graphic_is(graphic, "Side", "right") &&
                    !sn_graphic_is(sn_graphic_axes(graphic), "Side", "none");
    return is_right ? SN_ALONG_RIGHT_Y : (SnDirection)dim;
}

static void turn_to(SnPainter *painter, const SnGraphic *graphic) {
    for (int dim = 0; dim < 3; dim++) {
        painter->scales[dim] = &painter->scene->scales[direction_of(graphic, dim)];
    }
    bool clips =
        sn_graphic_is_on(graphic, "Clipping") && sn_graphic_is_on(painter->scene->axes, "Clipping");
    painter->slack = clips ? usual_slack : unclipped_slack;
}

SnPainter sn_painter_for(SnCanvas *canvas, const SnScene *scene, const SnGraphic *graphic) {
    SnPainter painter = {.canvas = canvas, .scene = scene};
    turn_to(&painter, graphic);
    return painter;
}

void sn_painter_claim(SnPainter *painter, int dim, double low, double high) {
    SnSpread *spread = painter->spreads[dim];
    sn_spread_add(spread, low);
    sn_spread_add(spread, high);
    spread->tight_low = fmin(spread->tight_low, low);
    spread->tight_high = fmax(spread->tight_high, high);
}

typedef struct Walk {
    SnPainter painter;
    SnSpread *spreads; /* while measuring */
    bool takes_text;   /* and nothing else: it goes on top */
    SnGraphicKind last_kind;
} Walk;

static void paint_one(Walk *walk, const SnGraphic *graphic, SnSeriesPaint *paint) {
    static const char *const inclusions[] = {"XLimInclude", "YLimInclude", "ZLimInclude"};
    SnPainter *painter = &walk->painter;
    SnContext *cx = painter->canvas->cx;
    SnSpread left_out = SN_NO_SPREAD;
    /* Objects of one kind in a row share a raster, if they need one. */
    if (!painter->easel.is_deep && graphic->kind != walk->last_kind) {
        sn_easel_flush(&painter->easel);
    }
    walk->last_kind = graphic->kind;
    turn_to(painter, graphic);
    for (int dim = 0; dim < 3 && painter->is_measuring; dim++) {
        bool counts = sn_graphic_is_on(graphic, inclusions[dim]);
        painter->spreads[dim] = counts ? &walk->spreads[direction_of(graphic, dim)] : &left_out;
    }
    SnScope scope = sn_scope_open(cx);
    paint(painter, graphic);
    sn_scope_close(cx, scope);
    memset(painter->spreads, 0, sizeof painter->spreads);
    sn_canvas_check(painter->canvas, sn_check_interrupt(cx));
}

static void paint_children(Walk *walk, const SnGraphic *parent) {
    for (size_t i = 0; i < parent->children.count && walk->painter.canvas->status == SN_OK; i++) {
        const SnGraphic *child = parent->children.items[i];
        if (!sn_graphic_is_shown(child)) {
            continue;
        }
        paint_children(walk, child);
        SnSeriesPaint *paint = painters[child->kind];
        if (paint && (child->kind == SN_GRAPHIC_TEXT) == walk->takes_text) {
            paint_one(walk, child, paint);
        }
    }
}

bool sn_series_measure(SnCanvas *canvas, const SnScene *scene, SnSpread *spreads) {
    for (int i = 0; i < SN_DIRECTION_COUNT; i++) {
        spreads[i] = SN_NO_SPREAD;
    }
    Walk walk = {{canvas, scene, .is_measuring = true, .color_spread = &spreads[SN_ALONG_COLOR]},
                 .spreads = spreads};
    paint_children(&walk, scene->axes);
    return walk.painter.has_met_faces;
}

void sn_series_draw(SnCanvas *canvas, const SnScene *scene) {
    Walk walk = {.painter = {.canvas = canvas, .scene = scene}};
    SnPainter *painter = &walk.painter;
    bool clips = sn_graphic_is_on(scene->axes, "Clipping");
    painter->easel = (SnEasel){canvas, sn_rect_grown(scene->frame, clips ? raster_margin : 1e4),
                               scene->is_deep, .has_faces = scene->has_faces};
    if (scene->is_deep && scene->has_faces) {
        sn_easel_rasterise(&painter->easel);
    }
    paint_children(&walk, scene->axes);
    sn_easel_flush(&painter->easel);
    walk.takes_text = true;
    paint_children(&walk, scene->axes);
    free(painter->vertices.items);
    free(painter->corners[0].items);
    free(painter->corners[1].items);
}
