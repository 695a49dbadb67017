/* Pivots of order 1 and 2 pass Duff and Reid's test, which bounds L by 1 / threshold. A column is
 * brought up to date only to be tested; the rest of the front waits until a panel is full. */
#include "sparse/direct/front.h"

#include <math.h>
#include <string.h>

enum {
    UPDATED_COLUMNS = 96 /* by one product, which also computes a corner above the diagonal */
};

/* Below a half, the largest entry of a matrix always yields a pivot, in spite of rounding. */
static const double greatest_threshold = 0.499;

typedef struct Panel {
    const SnDirect *direct;
    SnFront *front;
    SnLdlFactors *factors;
    double threshold;
    int width;
    double *lower;  /* the newest columns of L */
    double *scaled; /* those of L * D, and after them the columns under test */
} Panel;

static double *column_of(const SnFront *front, double *matrix, int column) {
    return matrix + (size_t)column * (size_t)front->size;
}

static double *tested_column(const Panel *panel, int which) {
    return column_of(panel->front, panel->scaled, panel->width + which);
}

static const double *update_column(const Panel *panel, int index, int which) {
    const SnFront *front = panel->front;
    double *column = tested_column(panel, which);
    for (int row = front->done; row < index; row++) {
        column[row] = column_of(front, front->values, row)[index];
    }
    memcpy(column + index, column_of(front, front->values, index) + index,
           (size_t)(front->size - index) * sizeof *column);
    if (panel->width > 0) {
        int height = front->size - front->done;
        panel->direct->api->dgemv_("N", &height, &panel->width, &(double){-1},
                                   panel->lower + front->done, &front->size, panel->scaled + index,
                                   &front->size, &(double){1}, column + front->done, &(int){1}, 1);
    }
    return column;
}

static void update_front(Panel *panel) {
    const SnFront *front = panel->front;
    for (int first = front->done; panel->width > 0 && first < front->size;
         first += UPDATED_COLUMNS) {
        int height = front->size - first;
        int width = SN_MIN(height, UPDATED_COLUMNS);
        panel->direct->api->dgemm_(
            "N", "T", &height, &width, &panel->width, &(double){-1}, panel->lower + first,
            &front->size, panel->scaled + first, &front->size, &(double){1},
            column_of(front, front->values, first) + first, &front->size, 1, 1);
    }
    panel->width = 0;
}

static void swap(double *a, double *b) {
    double first = *a;
    *a = *b;
    *b = first;
}

/* Exchanges a row and column with later ones, in all that is yet to be read. */
static void exchange(const Panel *panel, int early, int late) {
    const SnFront *front = panel->front;
    if (early == late) {
        return;
    }
    int64_t node = front->nodes[early];
    front->nodes[early] = front->nodes[late];
    front->nodes[late] = node;
    for (int k = 0; k < panel->width; k++) {
        double *column = column_of(front, panel->lower, k);
        swap(column + early, column + late);
    }
    for (int k = 0; k < panel->width + 2; k++) {
        double *column = column_of(front, panel->scaled, k);
        swap(column + early, column + late);
    }
    /* The pivot's own column is under test, so only the one that it displaces has to move. */
    const double *from = column_of(front, front->values, early);
    double *to = column_of(front, front->values, late);
    for (int k = early + 1; k < late; k++) {
        column_of(front, front->values, k)[late] = from[k];
    }
    to[late] = from[early];
    memcpy(to + late + 1, from + late + 1, (size_t)(front->size - late - 1) * sizeof *to);
}

/* Among the rows from `first` up to `end` but two. It is -1 if they are all zero. */
static int largest_row(const double *column, int first, int end, int skipped, int also_skipped) {
    int found = -1;
    double largest = 0;
    for (int row = first; row < end; row++) {
        if (fabs(column[row]) > largest && row != skipped && row != also_skipped) {
            largest = fabs(column[row]);
            found = row;
        }
    }
    return found;
}

static double largest_beside(const SnFront *front, const double *column, int own, int partner) {
    int row = largest_row(column, front->done, front->size, own, partner);
    return row < 0 ? 0 : fabs(column[row]);
}

static bool suffices_alone(const Panel *panel, const double *column, int index) {
    double largest = largest_beside(panel->front, column, index, index);
    return largest == 0 || !(fabs(column[index]) <= panel->threshold * largest);
}

/* All is taken relative to the coupling, so that nothing overflows. */
static bool suffice_together(const Panel *panel, int index, int partner) {
    const double *own = tested_column(panel, 0);
    const double *other = tested_column(panel, 1);
    double first = own[index] / own[partner];
    double second = other[partner] / own[partner];
    double own_rest = largest_beside(panel->front, own, index, partner);
    double other_rest = largest_beside(panel->front, other, index, partner);
    double reach = fmax(fabs(second) * own_rest + other_rest, own_rest + fabs(first) * other_rest);
    double determinant = fabs(own[partner] * (first * second - 1));
    return panel->threshold * reach < determinant;
}

/* Appends the newest `count` columns of the panel to L. */
static SnStatus store_columns(Panel *panel, int count) {
    SnFront *front = panel->front;
    SnLdlFactors *factors = panel->factors;
    SnSparse *lower = factors->lower;
    for (int k = 0; k < count; k++) {
        const double *column = column_of(front, panel->lower, panel->width++);
        int64_t at = lower->starts[factors->steps];
        SN_TRY(sn_sparse_reserve(panel->direct->cx, lower, at + front->size - front->done));
        lower->rows[at] = factors->order[factors->steps] = front->nodes[front->done + k];
        lower->values[at++] = 1;
        for (int row = front->done + count; row < front->size; row++) {
            lower->rows[at] = front->nodes[row];
            lower->values[at] = column[row];
            at += column[row] != 0;
        }
        lower->starts[++factors->steps] = at;
    }
    front->done += count;
    return SN_OK;
}

static void store_pivot(const Panel *panel, int row, int column, double value) {
    SnLdlFactors *factors = panel->factors;
    sn_triplets_add(&factors->pivots, factors->steps + row, factors->steps + column, &value, 1);
}

static SnStatus pivot_on_one(Panel *panel, int index) {
    const SnFront *front = panel->front;
    exchange(panel, front->done, index);
    const double *own = tested_column(panel, 0);
    double *lower = column_of(front, panel->lower, panel->width);
    double pivot = own[front->done];
    for (int row = front->done + 1; row < front->size; row++) {
        lower[row] = own[row] / (pivot == 0 ? 1 : pivot);
    }
    store_pivot(panel, 0, 0, pivot);
    return store_columns(panel, 1);
}

static SnStatus pivot_on_two(Panel *panel, int index, int partner) {
    const SnFront *front = panel->front;
    int at = front->done;
    exchange(panel, at, index);
    exchange(panel, at + 1, partner == at ? index : partner);
    const double *own = tested_column(panel, 0);
    const double *other = tested_column(panel, 1);
    double coupling = own[at + 1];
    double first = own[at] / coupling;
    double second = other[at + 1] / coupling;
    double determinant = coupling * (first * second - 1);
    double *own_lower = column_of(front, panel->lower, panel->width);
    double *other_lower = column_of(front, panel->lower, panel->width + 1);
    for (int row = at + 2; row < front->size; row++) {
        own_lower[row] = (second * own[row] - other[row]) / determinant;
        other_lower[row] = (first * other[row] - own[row]) / determinant;
    }
    store_pivot(panel, 0, 0, own[at]);
    store_pivot(panel, 1, 0, coupling);
    store_pivot(panel, 0, 1, coupling);
    store_pivot(panel, 1, 1, other[at + 1]);
    return store_columns(panel, 2);
}

/* Takes the candidate, alone or with the one to which it is most strongly coupled, if it can. */
static SnStatus offer(Panel *panel, int index, bool must_take) {
    const SnFront *front = panel->front;
    const double *own = update_column(panel, index, 0);
    if (must_take || suffices_alone(panel, own, index)) {
        return pivot_on_one(panel, index);
    }
    int partner = largest_row(own, front->done, front->candidates, index, index);
    if (partner < 0) {
        return SN_OK;
    }
    update_column(panel, partner, 1);
    return suffice_together(panel, index, partner) ? pivot_on_two(panel, index, partner) : SN_OK;
}

SnStatus sn_front_eliminate(const SnDirect *direct, SnFront *front, SnLdlFactors *factors) {
    Panel panel = {.direct = direct,
                   .front = front,
                   .factors = factors,
                   .threshold = fmin(factors->threshold, greatest_threshold),
                   .lower = front->panels,
                   .scaled = column_of(front, front->panels, SN_PANEL_WIDTH)};
    int refusals = 0; /* in a row */
    for (int index = 0; front->done < front->candidates; index++) {
        /* Only entries that are not finite can make the last front refuse all its rows. */
        bool is_stuck = refusals >= front->candidates - front->done;
        if (is_stuck && front->candidates < front->size) {
            break;
        }
        if (panel.width + 2 > SN_PANEL_WIDTH) {
            SN_TRY(sn_check_interrupt(direct->cx));
            update_front(&panel);
        }
        index = index < front->done || index >= front->candidates ? front->done : index;
        int done = front->done;
        SN_TRY(offer(&panel, index, is_stuck));
        refusals = front->done > done && !is_stuck ? 0 : refusals + 1;
    }
    update_front(&panel);
    return SN_OK;
}
