/* Finds the simplex around each query point. The queries are binned by their first two coordinates,
 * and each simplex tests those in the bins that it touches. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/subscripts.h"

#include <math.h>

enum {
    MOST_DIMENSIONS = 8,
    BINNED_DIMENSIONS = 2
};

/* How far outside a simplex a point still counts as on it, in barycentric coordinates. */
static const double slack = 1e-12;

/* A column-major matrix with a row for each item. */
typedef struct Rows {
    const double *numbers;
    int64_t count;
} Rows;

typedef struct Search {
    int dimensions;
    Rows points;
    Rows simplices;
    Rows queries;
    int64_t side; /* bins along each dimension */
    double low[BINNED_DIMENSIONS];
    double high[BINNED_DIMENSIONS];
    int64_t *first; /* query of each bin, or -1 */
    int64_t *next;  /* query in the same bin, or -1 */
    double *found;
    double *weights;
} Search;

/* The first corner, and beside the edges from it their inverse. */
typedef struct Frame {
    int64_t simplex;
    double origin[MOST_DIMENSIONS];
    double rows[MOST_DIMENSIONS][2 * MOST_DIMENSIONS];
} Frame;

static double at(Rows rows, int64_t row, int column) {
    return rows.numbers[row + column * rows.count];
}

static double corner_at(const Search *search, int64_t simplex, int corner, int dim) {
    return at(search->points, (int64_t)at(search->simplices, simplex, corner) - 1, dim);
}

static int64_t bin_of(const Search *search, int dim, double coordinate) {
    double share = (coordinate - search->low[dim]) / (search->high[dim] - search->low[dim]);
    return (int64_t)fmin(fmax(share * (double)search->side, 0), (double)search->side - 1);
}

static void fill_bins(Search *search) {
    for (int dim = 0; dim < BINNED_DIMENSIONS; dim++) {
        search->low[dim] = INFINITY;
        search->high[dim] = -INFINITY;
        for (int64_t i = 0; i < search->queries.count; i++) {
            double coordinate = at(search->queries, i, dim);
            coordinate = isfinite(coordinate) ? coordinate : NAN;
            search->low[dim] = fmin(search->low[dim], coordinate);
            search->high[dim] = fmax(search->high[dim], coordinate);
        }
    }
    for (int64_t bin = 0; bin < search->side * search->side; bin++) {
        search->first[bin] = -1;
    }
    for (int64_t i = 0; i < search->queries.count; i++) {
        int64_t bin = bin_of(search, 0, at(search->queries, i, 0)) +
                      bin_of(search, 1, at(search->queries, i, 1)) * search->side;
        search->next[i] = search->first[bin];
        search->first[bin] = i;
    }
}

/* One step of Gauss-Jordan elimination. A flat simplex gets NaN, and so holds no point. */
static void eliminate(Frame *frame, int n, int k) {
    int best = k;
    for (int i = k + 1; i < n; i++) {
        best = fabs(frame->rows[i][k]) > fabs(frame->rows[best][k]) ? i : best;
    }
    double pivot = frame->rows[best][k] != 0 ? frame->rows[best][k] : NAN;
    for (int j = 0; j < 2 * n; j++) {
        double scaled = frame->rows[best][j] / pivot;
        frame->rows[best][j] = frame->rows[k][j];
        frame->rows[k][j] = scaled;
    }
    for (int i = 0; i < n; i++) {
        double factor = i == k ? 0 : frame->rows[i][k];
        for (int j = 0; j < 2 * n; j++) {
            frame->rows[i][j] -= factor * frame->rows[k][j];
        }
    }
}

static void set_frame(const Search *search, int64_t simplex, Frame *frame) {
    int n = search->dimensions;
    frame->simplex = simplex;
    for (int dim = 0; dim < n; dim++) {
        frame->origin[dim] = corner_at(search, simplex, 0, dim);
        for (int j = 0; j < n; j++) {
            frame->rows[dim][j] = corner_at(search, simplex, j + 1, dim) - frame->origin[dim];
            frame->rows[dim][n + j] = j == dim;
        }
    }
    for (int k = 0; k < n; k++) {
        eliminate(frame, n, k);
    }
}

static void test_query(const Search *search, const Frame *frame, int64_t query) {
    int n = search->dimensions;
    double weights[MOST_DIMENSIONS + 1] = {1};
    for (int i = 0; i < n; i++) {
        for (int dim = 0; dim < n; dim++) {
            weights[i + 1] +=
                frame->rows[i][n + dim] * (at(search->queries, query, dim) - frame->origin[dim]);
        }
        weights[0] -= weights[i + 1];
        if (weights[i + 1] < -slack) {
            return;
        }
    }
    if (weights[0] >= -slack && isnan(search->found[query])) {
        search->found[query] = (double)frame->simplex + 1;
        for (int i = 0; i <= n; i++) {
            search->weights[query + i * search->queries.count] = weights[i];
        }
    }
}

/* The first and the last bin that a simplex touches along `dim`. False if there is none. */
static bool find_reach(const Search *search, int64_t simplex, int dim, int64_t bins[2]) {
    double low = INFINITY;
    double high = -INFINITY;
    for (int corner = 0; corner <= search->dimensions; corner++) {
        low = fmin(low, corner_at(search, simplex, corner, dim));
        high = fmax(high, corner_at(search, simplex, corner, dim));
    }
    double margin = search->dimensions * slack * (high - low);
    bins[0] = bin_of(search, dim, low - margin);
    bins[1] = bin_of(search, dim, high + margin);
    return low - margin <= search->high[dim] && high + margin >= search->low[dim];
}

static void visit_simplex(const Search *search, int64_t simplex) {
    int64_t across[2];
    int64_t up[2];
    if (!find_reach(search, simplex, 0, across) || !find_reach(search, simplex, 1, up)) {
        return;
    }
    Frame frame;
    set_frame(search, simplex, &frame);
    for (int64_t y = up[0]; y <= up[1]; y++) {
        for (int64_t x = across[0]; x <= across[1]; x++) {
            for (int64_t i = search->first[x + y * search->side]; i >= 0; i = search->next[i]) {
                test_query(search, &frame, i);
            }
        }
    }
}

static SnStatus read_rows(SnCall *call, int index, SnArray *matrix, int64_t columns, Rows *rows) {
    rows->numbers = sn_array_read_as(call->cx, matrix, SN_F64);
    SN_TRY(sn_status_of(call->cx, rows->numbers));
    rows->count = sn_array_extent(matrix, 0);
    return sn_array_shape(matrix)->rank == 2 && sn_array_extent(matrix, 1) == columns
               ? SN_OK
               : sn_fail_argument(call, index, "a matrix whose width suits the points");
}

static SnStatus parse(SnCall *call, Search *search) {
    SnArray *points = sn_arg_matrix(call, 0);
    SN_TRY(sn_status_of(call->cx, points));
    int64_t n = sn_array_extent(points, 1);
    if (n < BINNED_DIMENSIONS || n > MOST_DIMENSIONS) {
        return sn_fail_argument(call, 0, "a matrix of points with 2 to 8 columns");
    }
    search->dimensions = (int)n;
    SN_TRY(read_rows(call, 0, points, n, &search->points));
    SnArray *simplices = sn_arg_subscripts(call, 1, (double)search->points.count, NULL);
    SN_TRY(read_rows(call, 1, simplices, n + 1, &search->simplices));
    return read_rows(call, 2, sn_arg_matrix(call, 2), n, &search->queries);
}

static SnArray *new_unknowns(SnContext *cx, int64_t rows, int64_t columns, double **numbers) {
    SnShape shape = sn_shape_matrix(rows, columns);
    SnArray *array = sn_array_new(cx, SN_F64, &shape, (void **)numbers);
    for (int64_t i = 0; array && i < shape.count; i++) {
        (*numbers)[i] = NAN;
    }
    return array;
}

static SnStatus tsearchn(SnCall *call) {
    SnContext *cx = call->cx;
    Search search = {0};
    SN_TRY(parse(call, &search));
    int64_t count = search.queries.count;
    search.side = (int64_t)sqrt((double)count) + 1;
    search.first = sn_scratch(cx, (size_t)(search.side * search.side + count), sizeof(int64_t));
    SnArray *found = new_unknowns(cx, count, 1, &search.found);
    SnArray *weights = new_unknowns(cx, count, search.dimensions + 1, &search.weights);
    SN_TRY(sn_status_of(cx, found && weights ? search.first : NULL));
    search.next = search.first + search.side * search.side;
    fill_bins(&search);
    for (int64_t simplex = 0; simplex < search.simplices.count; simplex++) {
        visit_simplex(&search, simplex);
    }
    SN_TRY(sn_return_array(call, 0, found));
    return sn_return_array(call, 1, weights);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"tsearchn", tsearchn, {3, 3}, 2,
     .help = "[t, weights] = tsearchn(P, T, Q)\n"
             "The row of T whose simplex holds each row of Q, and the barycentric coordinates "
             "there, or NaN.\n"
             "Example:\n  [t, weights] = tsearchn([0 0; 1 0; 0 1], [1 2 3], [0.25 0.25])"},
};
// clang-format on
SN_BUILTIN_TABLE(locating, builtins);
