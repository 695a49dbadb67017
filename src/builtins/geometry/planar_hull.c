/* Convex hulls in the plane, by Andrew's monotone chain with exact tests. */
#include "builtins/arguments.h"
#include "builtins/compose.h"

#include <float.h>
#include <math.h>

enum {
    PRODUCTS = 6 /* in a determinant of order 3 with a column of ones */
};

typedef struct Point {
    double x;
    double y;
    int64_t number;
} Point;

/* The given points, scaled by a power of two so that no product overflows. */
typedef struct Cloud {
    const double *x;
    const double *y;
    int64_t count;
    double scale;
} Cloud;

static inline Point point_at(const Cloud *cloud, int64_t i) {
    return (Point){cloud->x[i] * cloud->scale, cloud->y[i] * cloud->scale, i};
}

/* Twice the area of a triangle, which is positive if it turns left, and a bound on its error. */
static inline double rough_turn(Point a, Point b, Point c, double *error) {
    double first = (b.x - a.x) * (c.y - a.y);
    double second = (b.y - a.y) * (c.x - a.x);
    *error = 2 * DBL_EPSILON * (fabs(first) + fabs(second));
    return first - second;
}

/* `parts` add up to a sum without any rounding, and each lies below the last bit of the next. */
static void add_exactly(double *parts, int count, double term) {
    for (int i = 0; i < count; i++) {
        double sum = term + parts[i];
        double taken = sum - term;
        parts[i] = (term - (sum - taken)) + (parts[i] - taken);
        term = sum;
    }
    parts[count] = term;
}

static bool turns_right(Point a, Point b, Point c) {
    double error = 0;
    double turn = rough_turn(a, b, c, &error);
    if (fabs(turn) >= error) {
        return turn < 0;
    }
    const double factors[PRODUCTS][2] = {{a.x, b.y},  {b.x, c.y},  {c.x, a.y},
                                         {-a.y, b.x}, {-b.y, c.x}, {-c.y, a.x}};
    double parts[2 * PRODUCTS];
    for (int i = 0; i < PRODUCTS; i++) {
        double product = factors[i][0] * factors[i][1];
        add_exactly(parts, 2 * i, product);
        add_exactly(parts, 2 * i + 1, fma(factors[i][0], factors[i][1], -product));
    }
    int top = 2 * PRODUCTS - 1;
    while (top > 0 && parts[top] == 0) {
        top--;
    }
    return parts[top] < 0;
}

/* The points that reach furthest along the diagonals, anticlockwise. */
static void find_outposts(const Cloud *cloud, Point *outposts) {
    double reach[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (int64_t i = 0; i < cloud->count; i++) {
        Point point = point_at(cloud, i);
        const double along[] = {point.x + point.y, point.y - point.x, -point.x - point.y,
                                point.x - point.y};
        for (int k = 0; k < 4; k++) {
            if (along[k] > reach[k]) {
                reach[k] = along[k];
                outposts[k] = point;
            }
        }
    }
}

static bool is_surely_within(const Point *outposts, Point point) {
    bool is_within = true;
    for (int k = 0; k < 4; k++) {
        double error = 0;
        is_within &= rough_turn(outposts[k], outposts[(k + 1) % 4], point, &error) > error;
    }
    return is_within;
}

static int compare_points(const void *first, const void *second) {
    const Point *a = first;
    const Point *b = second;
    if (a->x != b->x || a->y != b->y) {
        return a->x < b->x || (a->x == b->x && a->y < b->y) ? -1 : 1;
    }
    return a->number < b->number ? -1 : 1;
}

/* Lists the points that may be on the hull from left to right, with the first of any equals. */
static int64_t list_candidates(const Cloud *cloud, Point *points) {
    Point outposts[4] = {0};
    find_outposts(cloud, outposts);
    int64_t count = 0;
    for (int64_t i = 0; i < cloud->count; i++) {
        points[count] = point_at(cloud, i);
        count += !is_surely_within(outposts, points[count]);
    }
    qsort(points, (size_t)count, sizeof *points, compare_points);
    int64_t distinct = 1;
    for (int64_t i = 1; i < count; i++) {
        if (points[i].x != points[distinct - 1].x || points[i].y != points[distinct - 1].y) {
            points[distinct++] = points[i];
        }
    }
    return distinct;
}

/* Half of the hull, from the first point in steps of `step`. Its last point is not counted. */
static int64_t trace_chain(const Point *points, int64_t count, int step, Point *chain) {
    int64_t length = 0;
    for (int64_t i = 0; i < count; i++) {
        Point next = points[i * step];
        while (length >= 2 && turns_right(chain[length - 2], chain[length - 1], next)) {
            length--;
        }
        chain[length++] = next;
    }
    return length - 1;
}

/* Whether `b` lies between its neighbours, and within `slack` of the line through them. */
static bool is_on_edge(Point a, Point b, Point c, double slack) {
    double error = 0;
    return rough_turn(a, b, c, &error) <= slack * hypot(c.x - a.x, c.y - a.y) &&
           (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/* The path is closed: `hull[count]` repeats the first point. */
static int64_t keep_corners(Point *hull, int64_t count, double slack) {
    int64_t kept = 0;
    Point previous = hull[count - 1];
    for (int64_t i = 0; i < count; i++) {
        Point next = i + 1 == count && kept > 0 ? hull[0] : hull[i + 1];
        if (!is_on_edge(previous, hull[i], next, slack)) {
            previous = hull[kept++] = hull[i];
        }
    }
    return kept;
}

static double area_of(const Point *hull, int64_t count) {
    double twice = 0;
    for (int64_t i = 2; i < count; i++) {
        double error = 0;
        twice += rough_turn(hull[0], hull[i - 1], hull[i], &error);
    }
    return twice / 2;
}

static double width_of(const Point *hull, int64_t count) {
    double width = 0;
    for (int64_t i = 1; i < count; i++) {
        width = fmax(width, fabs(hull[i].x - hull[0].x) + fabs(hull[i].y - hull[0].y));
    }
    return width;
}

/* It starts and ends at the lowest number. */
static SnStatus return_path(SnCall *call, const Point *hull, int64_t count) {
    int64_t first = 0;
    for (int64_t i = 1; i < count; i++) {
        first = hull[i].number < hull[first].number ? i : first;
    }
    SnShape shape = sn_shape_matrix(count + 1, 1);
    void *numbers = NULL;
    SnArray *path = sn_array_new(call->cx, SN_F64, &shape, &numbers);
    for (int64_t i = 0; path && count > 0 && i <= count; i++) {
        ((double *)numbers)[i] = (double)hull[(first + i) % count].number + 1;
    }
    return sn_return_array(call, 0, path);
}

static SnStatus fail_flat(SnContext *cx) {
    return sn_fail(cx, "MATLAB:convhull:EmptyConvhull",
                   "The points are too few, collinear or coplanar.");
}

static SnStatus read_cloud(SnCall *call, Cloud *cloud) {
    SnArray *matrix = sn_arg_matrix(call, 0);
    cloud->x = sn_array_read_as(call->cx, matrix, SN_F64);
    SN_TRY(sn_status_of(call->cx, cloud->x));
    cloud->count = sn_array_extent(matrix, 0);
    cloud->y = cloud->x + cloud->count;
    double largest = DBL_MIN;
    bool is_valid = sn_array_extent(matrix, 1) == 2;
    for (int64_t i = 0; is_valid && i < 2 * cloud->count; i++) {
        is_valid = isfinite(cloud->x[i]);
        largest = SN_MAX(largest, fabs(cloud->x[i]));
    }
    cloud->scale = ldexp(1, -ilogb(largest));
    if (!is_valid) {
        return sn_fail_argument(call, 0, "two columns of finite numbers");
    }
    return cloud->count < 3 ? fail_flat(call->cx) : SN_OK;
}

static SnStatus planar_hull(SnCall *call) {
    SnContext *cx = call->cx;
    Cloud cloud = {0};
    bool simplifies = false;
    SN_TRY(read_cloud(call, &cloud));
    SN_TRY(sn_arg_switch(call, 1, &simplifies));
    Point *points = sn_scratch(cx, (size_t)cloud.count, sizeof *points);
    SN_TRY(sn_status_of(cx, points));
    int64_t candidates = list_candidates(&cloud, points);
    Point *hull = sn_scratch(cx, 2 * (size_t)candidates, sizeof *hull);
    SN_TRY(sn_status_of(cx, hull));
    int64_t count = trace_chain(points, candidates, 1, hull);
    count += trace_chain(points + candidates - 1, candidates, -1, hull + count);
    double area = area_of(hull, count);
    double width = width_of(hull, count);
    double slack = 4 * DBL_EPSILON * width; /* what rounding may have moved a point by */
    if (area <= slack * width) {
        return fail_flat(cx);
    }
    SN_TRY(return_path(call, hull, simplifies ? keep_corners(hull, count, slack) : count));
    return sn_return_number(call, 1, area / cloud.scale / cloud.scale);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_planar_hull", planar_hull, {2, 2}, 2,
     .help = "[k, area] = sinter_planar_hull(P, simplify)\n"
             "What convhull gives for the rows of P, which has two columns."},
};
// clang-format on
SN_BUILTIN_TABLE(planar_hull, builtins);
