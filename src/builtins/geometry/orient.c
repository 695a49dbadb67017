/* The volumes of simplices, and which way each is turned. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/subscripts.h"

#include <math.h>
#include <string.h>

typedef struct Mesh {
    const double *points; /* a row for each */
    int64_t point_count;
    int64_t dimensions;
    double *corners; /* a row of positions for each simplex */
    int64_t count;
    double *edges; /* working space for one simplex */
} Mesh;

static void exchange(double *a, double *b) {
    double first = *a;
    *a = *b;
    *b = first;
}

/* Bareiss's elimination, which is exact for small whole numbers such as a grid's. */
static double determinant(double *matrix, int64_t order) {
    double sign = 1;
    double previous = 1;
    for (int64_t k = 0; k < order && previous != 0; k++) {
        double *row = matrix + k * order;
        for (double *other = row + order; other < matrix + order * order; other += order) {
            if (fabs(other[k]) > fabs(row[k])) {
                sign = -sign;
                for (int64_t j = k; j < order; j++) {
                    exchange(&row[j], &other[j]);
                }
            }
        }
        for (double *other = row + order; other < matrix + order * order; other += order) {
            for (int64_t j = k + 1; j < order; j++) {
                other[j] = (other[j] * row[k] - other[k] * row[j]) / previous;
            }
        }
        previous = row[k];
    }
    return sign * previous;
}

/* Scales the edges from the first corner along each axis by a power of two, so that no product of
 * them overflows. Gives the product of those powers, and sets the volume of the bounding box. */
static double load_edges(const Mesh *mesh, int64_t simplex, double *box) {
    int64_t order = mesh->dimensions;
    const double *corners = mesh->corners + simplex;
    double scale = 1;
    *box = 1;
    for (int64_t axis = 0; axis < order; axis++) {
        const double *coordinates = mesh->points + axis * mesh->point_count;
        double *edges = mesh->edges + axis * order;
        double least = 0;
        double greatest = 0;
        for (int64_t k = 0; k < order; k++) {
            edges[k] = coordinates[(int64_t)corners[(k + 1) * mesh->count] - 1] -
                       coordinates[(int64_t)corners[0] - 1];
            least = SN_MIN(least, edges[k]);
            greatest = SN_MAX(greatest, edges[k]);
        }
        *box *= greatest - least;
        int exponent = 0;
        frexp(greatest - least, &exponent);
        double power = ldexp(1, exponent);
        for (int64_t k = 0; k < order; k++) {
            edges[k] /= power;
        }
        scale *= power;
    }
    return scale;
}

static void orient_all(const Mesh *mesh, double *volumes, double *boxes) {
    int64_t order = mesh->dimensions;
    double factorial = 1;
    for (int64_t k = 2; k <= order; k++) {
        factorial *= (double)k;
    }
    for (int64_t i = 0; i < mesh->count; i++) {
        double scale = load_edges(mesh, i, &boxes[i]);
        double turn = determinant(mesh->edges, order);
        volumes[i] = fabs(turn) * scale / factorial;
        if (turn < 0) {
            double *last = mesh->corners + i + order * mesh->count;
            exchange(last, last - mesh->count);
        }
    }
}

static SnStatus orient(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *points = sn_arg_matrix(call, 0);
    Mesh mesh = {.points = sn_array_read_as(cx, points, SN_F64)};
    SN_TRY(sn_status_of(cx, mesh.points));
    mesh.point_count = sn_array_extent(points, 0);
    mesh.dimensions = sn_array_extent(points, 1);
    const SnShape *shape = sn_value_shape(call->args[1]);
    if (shape->rank > 2 || mesh.dimensions == 0 || shape->extents[1] != mesh.dimensions + 1) {
        return sn_fail_argument(call, 1, "a row of corners for each simplex");
    }
    SnArray *subscripts = sn_arg_subscripts(call, 1, (double)mesh.point_count, NULL);
    const double *given = sn_array_read_as(cx, subscripts, SN_F64);
    SN_TRY(sn_status_of(cx, given));
    mesh.count = shape->extents[0];
    mesh.edges = sn_scratch(cx, (size_t)mesh.dimensions, (size_t)mesh.dimensions * sizeof(double));
    SN_TRY(sn_status_of(cx, mesh.edges));
    SnShape column = sn_shape_matrix(mesh.count, 1);
    void *elements[3] = {0};
    SnArray *results[3];
    for (int i = 0; i < 3; i++) {
        results[i] = sn_array_new(cx, SN_F64, i == 0 ? shape : &column, &elements[i]);
        SN_TRY(sn_status_of(cx, results[i]));
    }
    mesh.corners = memcpy(elements[0], given, (size_t)shape->count * sizeof *given);
    orient_all(&mesh, elements[1], elements[2]);
    for (int i = 0; i < 3; i++) {
        SN_TRY(sn_return_array(call, i, results[i]));
    }
    return SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_orient", orient, {2, 2}, 3,
     .help = "[T, volumes, boxes] = sinter_orient(P, T)\n"
             "Exchanges the last two corners of each simplex that is turned the wrong way, and "
             "gives its volume and that of its bounding box."},
};
// clang-format on
SN_BUILTIN_TABLE(orienting, builtins);
