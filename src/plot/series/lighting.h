/* How the lights of axes fall on the faces of a mesh. Both sides of a face catch them. */
#ifndef SN_PLOT_SERIES_LIGHTING_H
#define SN_PLOT_SERIES_LIGHTING_H

#include "plot/series/painter.h"

typedef struct SnLighting {
    bool is_on;
    double ambient, diffuse, specular, sharpness;
    double (*normals)[3]; /* of each vertex, if the light is to vary smoothly; otherwise NULL */
} SnLighting;

/* It uses the innermost scope. */
SnLighting sn_lighting_of(SnPainter *painter, const SnGraphic *graphic, int64_t vertex_count);

/* A face, with the number of the vertex at each corner. */
typedef struct SnFace {
    SnCorner *corners;
    int64_t *vertices;
    size_t count;
} SnFace;

/* With `normals`, every face is surveyed before any is lit. */
void sn_lighting_survey(const SnPainter *painter, SnLighting *lighting, const SnFace *face);

/* Sets the shadow and the shine of the corners. */
void sn_lighting_apply(const SnPainter *painter, const SnLighting *lighting, const SnFace *face);

#endif
