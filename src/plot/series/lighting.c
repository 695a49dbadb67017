#include "plot/series/lighting.h"

SnLighting sn_lighting_of(SnPainter *painter, const SnGraphic *graphic, int64_t vertex_count) {
    SnLighting lighting = {
        .is_on = painter->scene->light_count > 0 && !sn_graphic_is(graphic, "FaceLighting", "none"),
        .ambient = sn_graphic_number(graphic, "AmbientStrength"),
        .diffuse = sn_graphic_number(graphic, "DiffuseStrength"),
        .specular = sn_graphic_number(graphic, "SpecularStrength"),
        .sharpness = sn_graphic_number(graphic, "SpecularExponent"),
    };
    if (lighting.is_on && sn_graphic_is(graphic, "FaceLighting", "gouraud")) {
        lighting.normals =
            sn_canvas_scratch(painter->canvas, (size_t)vertex_count, sizeof *lighting.normals);
    }
    return lighting;
}

static double dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* It is as long as the face is large. */
static void find_normal(const SnPainter *painter, const SnFace *face, double normal[3]) {
    const double *box = painter->scene->box;
    SnCorner from = face->corners[face->count - 1];
    sn_painter_locate_far(painter, from.at);
    memset(normal, 0, 3 * sizeof *normal);
    for (size_t i = 0; i < face->count; i++) {
        SnCorner to = face->corners[i];
        sn_painter_locate_far(painter, to.at);
        for (int dim = 0; dim < 3; dim++) {
            int u = (dim + 1) % 3;
            int v = (dim + 2) % 3;
            normal[dim] += (from.at[u] - to.at[u]) * (from.at[v] + to.at[v]) * box[u] * box[v];
        }
        from = to;
    }
}

/* Neighbours need not go round the same way, so each normal is turned to agree with the sum. */
void sn_lighting_survey(const SnPainter *painter, SnLighting *lighting, const SnFace *face) {
    double normal[3];
    find_normal(painter, face, normal);
    for (size_t i = 0; i < face->count && isfinite(dot(normal, normal)); i++) {
        double *sum = lighting->normals[face->vertices[i]];
        double sign = dot(sum, normal) < 0 ? -1 : 1;
        for (int dim = 0; dim < 3; dim++) {
            sum[dim] += sign * normal[dim];
        }
    }
}

/* `outside` tells which way round the normal is meant. */
static void illuminate(const SnScene *scene, const SnLighting *lighting, const double normal[3],
                       const double outside[3], SnTone *tone) {
    const double *eye = scene->view[2];
    double length = copysign(sqrt(dot(normal, normal)), dot(normal, outside) * dot(outside, eye));
    double brightness = lighting->ambient;
    double shine = 0;
    for (int i = 0; i < scene->light_count; i++) {
        const double *source = scene->lights[i];
        double distance = sqrt(dot(source, source));
        double facing = dot(normal, source) / (length * distance);
        double glint = 2 * facing * dot(normal, eye) / length - dot(source, eye) / distance;
        if (facing > 0) {
            brightness += lighting->diffuse * facing;
            shine += lighting->specular * pow(fmax(glint, 0), lighting->sharpness);
        }
    }
    tone->parts[SN_TONE_SHADOW] = (float)(1 - brightness);
    tone->parts[SN_TONE_SHINE] = (float)shine;
}

void sn_lighting_apply(const SnPainter *painter, const SnLighting *lighting, const SnFace *face) {
    double own[3];
    find_normal(painter, face, own);
    for (size_t i = 0; i < face->count; i++) {
        const double *normal = lighting->normals ? lighting->normals[face->vertices[i]] : own;
        illuminate(painter->scene, lighting, normal, own, &face->corners[i].tone);
    }
}
