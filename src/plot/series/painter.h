/* Paints in the coordinates of the data. Each kind of object describes itself once, to a painter
 * that either draws it or only measures it, for the limits of its axes. */
#ifndef SN_PLOT_SERIES_PAINTER_H
#define SN_PLOT_SERIES_PAINTER_H

#include "plot/draw/easel.h"
#include "plot/layout/scene.h"

typedef struct SnCorner {
    double at[3];
    SnTone tone;
} SnCorner;

typedef SN_LIST(SnCorner) SnCornerList;

typedef struct SnPainter {
    SnCanvas *canvas;
    const SnScene *scene;
    const SnScale *scales[3]; /* of the object at hand */
    double slack;             /* how far outside the box it may draw */
    bool is_measuring;
    SnSpread *spreads[3];
    SnSpread *color_spread;
    bool has_met_faces;
    SnEasel easel;
    SN_LIST(SnVertex) vertices;
    SnCornerList corners[2];
} SnPainter;

/* Points in a row. Without `x` they count from 1, and without `z` they lie on the floor. */
typedef struct SnTrack {
    const double *x, *y, *z;
    int64_t count;
} SnTrack;

/* Stands for z = 0, or for the bottom of a logarithmic scale. */
static inline double sn_painter_floor(const SnPainter *painter) {
    return painter->scales[2]->is_log && !painter->is_measuring ? painter->scales[2]->low : 0;
}

static inline SnCorner sn_track_corner(const SnPainter *painter, const SnTrack *track, int64_t i) {
    return (SnCorner){.at = {track->x ? track->x[i] : (double)(i + 1), track->y[i],
                             track->z ? track->z[i] : sn_painter_floor(painter)}};
}

/* Turns data into fractions of the box. False if the point has no place. */
static inline bool sn_painter_locate(const SnPainter *painter, double at[3]) {
    double angle = at[0];
    for (int dim = 0; dim < 3; dim++) {
        at[dim] = sn_scale_fraction(painter->scales[dim], at[dim]);
    }
    if (painter->scene->is_polar) {
        bool shows =
            fabs(at[1]) <= 1 + painter->slack && (at[1] >= 0 || painter->scales[1]->low == 0);
        sn_scene_unwind(painter->scene, angle, shows ? at[1] : NAN, at);
    }
    return isfinite(at[0] + at[1] + at[2]);
}

static inline bool sn_painter_contains(const SnPainter *painter, const double place[3]) {
    double reach = 0.5 + painter->slack;
    return fabs(place[0] - 0.5) <= reach && fabs(place[1] - 0.5) <= reach &&
           fabs(place[2] - 0.5) <= reach;
}

static inline SnVertex sn_painter_vertex(const SnPainter *painter, const SnCorner *located) {
    const SnScene *scene = painter->scene;
    return (SnVertex){(float)sn_scene_project(scene, 0, located->at),
                      (float)sn_scene_project(scene, 1, located->at),
                      (float)sn_scene_project(scene, 2, located->at), located->tone};
}

static inline void sn_painter_measure(SnPainter *painter, const double at[3]) {
    for (int dim = 0; dim < 3; dim++) {
        sn_spread_add(painter->spreads[dim], at[dim]);
    }
}

/* paint_lines.c */

enum {
    SN_SHORT_OUTLINE = 2000 /* points, up to which all are kept */
};

/* Of the painter's vertices from `first` on, where several in a row share a column of pixels, keeps
 * the first, the highest, the lowest and the last. */
void sn_painter_thin(SnPainter *painter, size_t first);

/* A point that has no place breaks the line. However many there are, the cost of drawing is about
 * that of the pixels, and no peak is lost. */
void sn_paint_line(SnPainter *painter, const SnTrack *track, const SnInk *ink);

/* As sn_painter_locate, but what lies beyond the end of a logarithmic scale is put far out. */
bool sn_painter_locate_far(const SnPainter *painter, double at[3]);

/* Between two points of the data, located in that way. */
void sn_paint_segment(SnPainter *painter, SnCorner from, SnCorner to, const SnInk *ink);

/* The same between places in the box. */
void sn_paint_located_segment(SnPainter *painter, SnCorner from, SnCorner to, const SnInk *ink);

/* The whole marker, if its centre is in the box. */
void sn_paint_marker(SnPainter *painter, SnCorner centre, const SnInk *ink);

/* paint_faces.c */

typedef struct SnFaceStyle {
    SnBrush brush;
    bool has_toned_edges;   /* each takes the tone of its first corner, and the ink's alpha */
    bool is_region;         /* NaN separates loops; otherwise it leaves the face unfilled */
    unsigned skipped_edges; /* bit k stands for the edge from corner k */
} SnFaceStyle;

void sn_paint_face(SnPainter *painter, const SnFaceStyle *style, const SnCorner *corners,
                   size_t count);

#endif
