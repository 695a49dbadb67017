/* L * D * L' of a real symmetric matrix, a column at a time, with Bunch and Kaufman's pivots.
 *
 * A pivot that is too small waits until a neighbour has had its turn, which often makes it large
 * enough. Taking a distant row early instead would undo the ordering. */
#include "base/memory.h"
#include "sparse/build.h"
#include "sparse/direct/direct.h"

#include <math.h>
#include <string.h>

enum {
    MOST_WAITS = 8
};

/* An entry of L * D, in the list of its row. */
typedef struct RowEntry {
    int64_t column;
    double value;
    int64_t next;
} RowEntry;

/* What is known of one row and column of the matrix, which is numbered by its turn. */
typedef struct Node {
    int64_t step; /* at which it was a pivot, or -1 */
    int64_t newest_entry;
    int64_t first_waiting; /* the nodes that wait for this one's turn */
    int64_t next_waiting;
    int waits;
} Node;

/* A column of what remains to be factorised. */
typedef struct Column {
    int64_t node;
    int64_t *rows;
    int64_t length;
    double *values; /* by row */
    bool *is_listed;
    double largest; /* off the diagonal */
    int64_t largest_row;
} Column;

typedef struct Factoring {
    SnContext *cx;
    const SnSparse *a;
    double threshold;
    Node *nodes;
    SnSparse *lower;  /* its rows are nodes, in any order, until the end */
    int64_t *cursors; /* for each column of it, the entries before are in rows that are done */
    SN_LIST(RowEntry) row_entries;
    SnTriplets pivots;
    Column columns[2];
    int64_t steps;
} Factoring;

static inline void accumulate(Column *column, int64_t row, double value) {
    if (!column->is_listed[row]) {
        column->is_listed[row] = true;
        column->rows[column->length++] = row;
    }
    column->values[row] += value;
}

static void subtract_multiple(Factoring *f, Column *column, int64_t step, double multiple) {
    int64_t *rows = f->lower->rows;
    double *values = f->lower->values;
    Column own = *column;
    int64_t cursor = f->cursors[step];
    for (int64_t entry = cursor, end = f->lower->starts[step + 1]; entry < end; entry++) {
        int64_t row = rows[entry];
        double value = values[entry];
        if (f->nodes[row].step < 0) {
            accumulate(&own, row, -multiple * value);
            continue;
        }
        rows[entry] = rows[cursor];
        values[entry] = values[cursor];
        rows[cursor] = row;
        values[cursor++] = value;
    }
    f->cursors[step] = cursor;
    column->length = own.length;
}

static void compute_column(Factoring *f, int64_t node, Column *column) {
    for (int64_t i = 0; i < column->length; i++) {
        column->is_listed[column->rows[i]] = false;
        column->values[column->rows[i]] = 0;
    }
    column->node = node;
    column->length = 0;
    for (int64_t entry = f->a->starts[node]; entry < f->a->starts[node + 1]; entry++) {
        if (f->nodes[f->a->rows[entry]].step < 0) {
            accumulate(column, f->a->rows[entry], f->a->values[entry]);
        }
    }
    const RowEntry *entries = f->row_entries.items;
    for (int64_t at = f->nodes[node].newest_entry; at >= 0; at = entries[at].next) {
        subtract_multiple(f, column, entries[at].column, entries[at].value);
    }
    column->largest = 0;
    for (int64_t i = 0; i < column->length; i++) {
        int64_t row = column->rows[i];
        if (row != node && fabs(column->values[row]) > column->largest) {
            column->largest = fabs(column->values[row]);
            column->largest_row = row;
        }
    }
}

/* Appends a column of L: `own` and `other`, which has the same rows, times their weights. */
static SnStatus store_column(Factoring *f, const Column *own, const Column *other,
                             const double weights[2]) {
    int64_t step = f->nodes[own->node].step;
    int64_t at = f->cursors[step] = f->lower->starts[step];
    SN_TRY(sn_sparse_reserve(f->cx, f->lower, at + own->length));
    for (int64_t i = 0; i < own->length; i++) {
        int64_t row = own->rows[i];
        Node *node = &f->nodes[row];
        if (node->step >= 0) {
            continue;
        }
        f->lower->rows[at] = row;
        f->lower->values[at] = weights[0] * own->values[row] + weights[1] * other->values[row];
        at += f->lower->values[at] != 0;
        if (own->values[row] != 0) {
            RowEntry entry = {step, own->values[row], node->newest_entry};
            node->newest_entry = (int64_t)f->row_entries.count;
            SN_TRY(SN_LIST_PUSH(f->cx, &f->row_entries, entry));
        }
    }
    f->lower->starts[step + 1] = at;
    return SN_OK;
}

static SnStatus pivot_on_one(Factoring *f, const Column *column) {
    double pivot = column->values[column->node];
    int64_t step = f->nodes[column->node].step = f->steps++;
    sn_triplets_add(&f->pivots, step, step, &pivot, 1);
    return store_column(f, column, column, (double[]){pivot == 0 ? 0 : 1 / pivot, 0});
}

static SnStatus pivot_on_two(Factoring *f) {
    Column *columns = f->columns;
    double coupling = columns[0].values[columns[1].node];
    double ratios[2];
    for (int k = 0; k < 2; k++) {
        f->nodes[columns[k].node].step = f->steps + k;
        ratios[k] = columns[k].values[columns[k].node] / coupling;
        sn_triplets_add(&f->pivots, f->steps + k, f->steps + k, &columns[k].values[columns[k].node],
                        1);
        sn_triplets_add(&f->pivots, f->steps + 1 - k, f->steps + k, &coupling, 1);
        for (int64_t i = 0; i < columns[1 - k].length; i++) {
            accumulate(&columns[k], columns[1 - k].rows[i], 0);
        }
    }
    f->steps += 2;
    double scale = 1 / (coupling * (ratios[0] * ratios[1] - 1));
    SN_TRY(store_column(f, &columns[0], &columns[1], (double[]){ratios[1] * scale, -scale}));
    return store_column(f, &columns[1], &columns[0], (double[]){ratios[0] * scale, -scale});
}

/* Whether its greatest neighbour among those that have had their turn makes a block with it that
 * bounds both columns of L. That neighbour's column is then the second. */
static bool pairs_with_waiting(Factoring *f, int64_t turn) {
    const Column *own = &f->columns[0];
    Column *other = &f->columns[1];
    int64_t partner = -1;
    double coupling = 0;
    for (int64_t i = 0; i < own->length; i++) {
        int64_t row = own->rows[i];
        if (row <= turn && row != own->node && fabs(own->values[row]) > coupling) {
            partner = row;
            coupling = fabs(own->values[row]);
        }
    }
    if (partner < 0) {
        return false;
    }
    compute_column(f, partner, other);
    double first = own->values[own->node];
    double second = other->values[partner];
    double reach = fmax(fabs(second) * own->largest + coupling * other->largest,
                        coupling * own->largest + fabs(first) * other->largest);
    return f->threshold * reach < fabs(first * second - coupling * coupling);
}

/* False if the node has waited too often, or no neighbour comes after `turn`. */
static bool wait_for_neighbour(Factoring *f, const Column *column, int64_t turn) {
    int64_t nearest = INT64_MAX;
    for (int64_t i = 0; i < column->length; i++) {
        nearest = column->rows[i] > turn ? SN_MIN(nearest, column->rows[i]) : nearest;
    }
    Node *node = &f->nodes[column->node];
    if (nearest == INT64_MAX || node->waits++ >= MOST_WAITS) {
        return false;
    }
    node->next_waiting = f->nodes[nearest].first_waiting;
    f->nodes[nearest].first_waiting = column->node;
    return true;
}

/* Ends when the node has been a pivot, or waits. */
static SnStatus offer(Factoring *f, int64_t node, int64_t turn) {
    Column *own = &f->columns[0];
    Column *rival = &f->columns[1];
    while (f->nodes[node].step < 0) {
        compute_column(f, node, own);
        double size = fabs(own->values[node]);
        if (own->largest == 0 || !(size <= f->threshold * own->largest)) {
            return pivot_on_one(f, own);
        }
        if (pairs_with_waiting(f, turn)) {
            return pivot_on_two(f);
        }
        if (own->largest_row > turn && wait_for_neighbour(f, own, turn)) {
            return SN_OK;
        }
        compute_column(f, own->largest_row, rival);
        if (size * (rival->largest / own->largest) > f->threshold * own->largest) {
            return pivot_on_one(f, own);
        }
        bool rival_suffices = fabs(rival->values[rival->node]) > f->threshold * rival->largest;
        SN_TRY(rival_suffices ? pivot_on_one(f, rival) : pivot_on_two(f));
    }
    return SN_OK;
}

static SnStatus take_turns(Factoring *f) {
    for (int64_t turn = 0; turn < sn_sparse_width(f->a); turn++) {
        SN_TRY(sn_check_interrupt(f->cx));
        SN_TRY(offer(f, turn, turn));
        for (int64_t node = f->nodes[turn].first_waiting; node >= 0;) {
            int64_t next = f->nodes[node].next_waiting;
            SN_TRY(offer(f, node, turn));
            node = next;
        }
    }
    return SN_OK;
}

static SnStatus allocate(Factoring *f, size_t order) {
    SnContext *cx = f->cx;
    for (int k = 0; k < 2; k++) {
        Column *column = &f->columns[k];
        column->rows = sn_scratch(cx, order, sizeof *column->rows);
        column->values = sn_scratch(cx, order, sizeof *column->values);
        column->is_listed = sn_scratch(cx, order, sizeof *column->is_listed);
        SN_TRY(column->rows && column->values && column->is_listed ? SN_OK : SN_ERROR_MEMORY);
        memset(column->values, 0, order * sizeof *column->values);
        memset(column->is_listed, 0, order * sizeof *column->is_listed);
    }
    f->nodes = sn_scratch(cx, order, sizeof *f->nodes);
    f->cursors = sn_scratch(cx, order, sizeof *f->cursors);
    f->lower = sn_sparse_new(cx, SN_F64, (int64_t)order, (int64_t)order, sn_sparse_count(f->a));
    SN_TRY(f->nodes && f->cursors && f->lower ? SN_OK : SN_ERROR_MEMORY);
    for (size_t node = 0; node < order; node++) {
        f->nodes[node] = (Node){.step = -1, .newest_entry = -1, .first_waiting = -1};
    }
    return sn_triplets_make(cx, SN_F64, 2 * (int64_t)order, &f->pivots);
}

SnStatus sn_sparse_ldl(SnContext *cx, const SnSparse *a, SnSparseLdl *result) {
    int64_t order = sn_sparse_width(a);
    Factoring f = {.cx = cx, .a = a, .threshold = result->threshold};
    SN_TRY(allocate(&f, (size_t)order));
    SnStatus status = take_turns(&f);
    free(f.row_entries.items);
    SN_TRY(status);
    for (int64_t entry = 0; entry < sn_sparse_count(f.lower); entry++) {
        f.lower->rows[entry] = f.nodes[f.lower->rows[entry]].step;
    }
    SN_TRY(sn_sparse_sort_columns(cx, f.lower));
    result->lower = sn_sparse_tidy(f.lower);
    result->order = f.cursors;
    for (int64_t node = 0; node < order; node++) {
        result->order[f.nodes[node].step] = node;
    }
    result->pivots = sn_sparse_from_triplets(cx, &f.pivots, order, order);
    return sn_status_of(cx, result->pivots);
}
