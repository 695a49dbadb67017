/* Contour lines, by marching squares. The grid gets a border of missing points, around which the
 * loops of filled contours close. */
#include "plot/series/series.h"

#include "base/scope.h"

typedef enum Standing {
    MISSING,
    BELOW,
    ABOVE,
} Standing;

/* Corner k of a cell and corner k + 1 are joined by its side k. */
static const int corner_rows[] = {0, 0, 1, 1};
static const int corner_columns[] = {0, 1, 1, 0};
static const int side_rows[] = {-1, 0, 1, 0};
static const int side_columns[] = {0, 1, 0, -1};

typedef struct Tracer {
    SnCanvas *canvas;
    const SnGridData *grid;
    double level;
    bool encloses;
    int64_t rows;       /* with the border */
    uint8_t *standings; /* of each point */
    uint8_t *entered;   /* for each cell, a bit for each side */
    SnCornerList *lines;
} Tracer;

typedef struct Cell {
    int64_t row, column;
} Cell;

static Standing standing_of(const Tracer *tracer, Cell cell, int corner) {
    corner %= 4;
    return tracer->standings[cell.row + corner_rows[corner] +
                             (cell.column + corner_columns[corner]) * tracer->rows];
}

static SnCorner point_of(const Tracer *tracer, Cell cell, int corner) {
    corner %= 4;
    return sn_grid_corner(tracer->grid, cell.row + corner_rows[corner] - 1,
                          cell.column + corner_columns[corner] - 1);
}

static bool is_complete(const Tracer *tracer, Cell cell) {
    return standing_of(tracer, cell, 0) && standing_of(tracer, cell, 1) &&
           standing_of(tracer, cell, 2) && standing_of(tracer, cell, 3);
}

static Cell beyond(Cell cell, int side) {
    return (Cell){cell.row + side_rows[side], cell.column + side_columns[side]};
}

/* Whether the side goes from a high corner to a low one, or with `is_exit` the other way. */
static bool is_crossed(const Tracer *tracer, Cell cell, int side, bool is_exit) {
    return standing_of(tracer, cell, side + is_exit) == ABOVE &&
           standing_of(tracer, cell, side + !is_exit) != ABOVE;
}

static void add(Tracer *tracer, SnCorner corner) {
    sn_canvas_check(tracer->canvas, SN_LIST_PUSH(tracer->canvas->cx, tracer->lines, corner));
}

static void add_crossing(Tracer *tracer, Cell cell, int high_corner, int low_corner) {
    SnCorner point = point_of(tracer, cell, high_corner);
    if (standing_of(tracer, cell, low_corner) != MISSING) {
        SnCorner low = point_of(tracer, cell, low_corner);
        double part = (point.at[2] - tracer->level) / (point.at[2] - low.at[2]);
        point.at[0] += part * (low.at[0] - point.at[0]);
        point.at[1] += part * (low.at[1] - point.at[1]);
    }
    point.at[2] = tracer->level;
    add(tracer, point);
}

/* At a saddle, the height of the middle says which way to turn. */
static int find_exit(const Tracer *tracer, Cell cell, int entry) {
    double sum = 0;
    bool has_middle = is_complete(tracer, cell);
    for (int corner = 0; corner < 4 && has_middle; corner++) {
        sum += point_of(tracer, cell, corner).at[2];
    }
    int turn = has_middle && sum / 4 >= tracer->level ? 1 : 3;
    int side = (entry + turn) % 4;
    while (!is_crossed(tracer, cell, side, true)) {
        side = (side + turn) % 4;
    }
    return side;
}

static uint8_t *entered(const Tracer *tracer, Cell cell) {
    return &tracer->entered[cell.row + cell.column * tracer->rows];
}

static void follow(Tracer *tracer, Cell cell, int side) {
    add_crossing(tracer, cell, side, side + 1);
    while (!(*entered(tracer, cell) >> side & 1) &&
           (tracer->encloses || is_complete(tracer, cell))) {
        *entered(tracer, cell) |= 1U << side;
        int exit = find_exit(tracer, cell, side);
        add_crossing(tracer, cell, exit + 1, exit);
        cell = beyond(cell, exit);
        side = (exit + 2) % 4;
    }
    add(tracer, (SnCorner){.at = {NAN, NAN, NAN}});
}

static void start_in(Tracer *tracer, Cell cell, bool only_open) {
    for (int side = 0; side < 4 && (tracer->encloses || is_complete(tracer, cell)); side++) {
        if (is_crossed(tracer, cell, side, false) && !(*entered(tracer, cell) >> side & 1) &&
            !(only_open && is_complete(tracer, beyond(cell, side)))) {
            follow(tracer, cell, side);
        }
    }
}

/* Lines that end at the edge come first, so that each is followed from its start. */
static void scan(Tracer *tracer, int64_t columns, bool only_open) {
    for (int64_t column = 0; column + 1 < columns; column++) {
        const uint8_t *left = tracer->standings + column * tracer->rows;
        const uint8_t *right = left + tracer->rows;
        for (int64_t row = 0; row + 1 < tracer->rows; row++) {
            if (left[row] != left[row + 1] || left[row] != right[row] ||
                left[row] != right[row + 1]) {
                start_in(tracer, (Cell){row, column}, only_open);
            }
        }
    }
}

void sn_contour_trace(SnCanvas *canvas, const SnGridData *grid, double level, bool encloses,
                      SnCornerList *lines) {
    const SnData *z = &grid->z;
    SnScope scope = sn_scope_open(canvas->cx);
    size_t count = (size_t)((z->rows + 2) * (z->columns + 2));
    uint8_t *bytes = sn_canvas_scratch(canvas, count, 2);
    if (bytes) {
        Tracer tracer = {canvas, grid, level, encloses, z->rows + 2, bytes, bytes + count, lines};
        for (int64_t column = 0; column < z->columns; column++) {
            uint8_t *standings = bytes + 1 + (column + 1) * tracer.rows;
            const double *heights = z->numbers + column * z->rows;
            for (int64_t row = 0; row < z->rows; row++) {
                standings[row] = isfinite(heights[row]) ? BELOW + (heights[row] >= level) : MISSING;
            }
        }
        if (!encloses) {
            scan(&tracer, z->columns + 2, true);
        }
        scan(&tracer, z->columns + 2, false);
    }
    sn_scope_close(canvas->cx, scope);
}
