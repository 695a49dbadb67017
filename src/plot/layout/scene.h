/* Axes with all that is automatic worked out: their scales, their colours and their view. */
#ifndef SN_PLOT_LAYOUT_SCENE_H
#define SN_PLOT_LAYOUT_SCENE_H

#include "plot/draw/raster.h"
#include "plot/layout/scale.h"

typedef enum SnDirection {
    SN_ALONG_X,
    SN_ALONG_Y,
    SN_ALONG_Z,
    SN_ALONG_RIGHT_Y, /* after yyaxis */
    SN_ALONG_COLOR,
    SN_DIRECTION_COUNT,
} SnDirection;

enum {
    SN_MOST_LIGHTS = 8
};

/* A place in the axes' box is three fractions, along x, y and z. */
typedef struct SnScene {
    SnGraphic *axes;
    SnScale scales[SN_DIRECTION_COUNT];
    SnPalette palette;
    bool is_polar;
    double zero_angle, turning; /* of polar axes: in radians, and 1 if anticlockwise or else -1 */
    bool is_flat;               /* it is seen squarely from one side, so that only these show: */
    int across, upward;
    bool is_deep; /* what it holds differs in depth */
    bool has_faces;
    bool keeps_aspect;
    double box[3];     /* the proportions of its sides */
    double view[3][3]; /* the directions to the right, up, and to the viewer */
    double lights[SN_MOST_LIGHTS][3];
    int light_count;
    double title_room; /* in units */
    /* Set by sn_scene_place. */
    SnRect frame;
    double projection[3][4];
    /* Set as they are drawn. */
    SnRect legend_box, colorbar_box;
} SnScene;

/* `room` is about the size that the axes will have. It uses the innermost scope, and after a
 * failure the scene has no ticks. */
void sn_scene_resolve(SnCanvas *canvas, SnScene *scene, SnGraphic *axes, SnSpot room);

/* Fills the area, or as much of it as the aspect allows. */
void sn_scene_place(SnScene *scene, SnRect area);

/* Row 0 gives x, row 1 y, and row 2 the depth. */
static inline double sn_scene_project(const SnScene *scene, int row, const double place[3]) {
    const double *weights = scene->projection[row];
    return weights[0] * place[0] + weights[1] * place[1] + weights[2] * place[2] + weights[3];
}

static inline SnSpot sn_scene_spot(const SnScene *scene, const double place[3]) {
    return (SnSpot){sn_scene_project(scene, 0, place), sn_scene_project(scene, 1, place)};
}

/* Turns an angle in radians and a fraction of the radius into the first two fractions. */
static inline void sn_scene_unwind(const SnScene *scene, double angle, double radius,
                                   double place[2]) {
    angle = scene->zero_angle + scene->turning * angle;
    place[0] = 0.5 + 0.5 * radius * cos(angle);
    place[1] = 0.5 + 0.5 * radius * sin(angle);
}

#endif
