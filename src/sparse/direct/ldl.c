/* L * D * L' of a real symmetric matrix, by the multifrontal method on the supernodes that CHOLMOD
 * finds. A row that makes no safe pivot in its own front is passed on to the parent's. */
#include "base/memory.h"
#include "sparse/direct/front.h"

#include <limits.h>
#include <string.h>

static const double threaded_work = 1e9; /* operations that repay waking the threads of BLAS */

/* What a front leaves for its parent. */
typedef struct Remainder {
    struct Remainder *sibling;
    int size;
    int delayed;     /* its leading rows, which are still candidates */
    double *values;  /* the lower triangle, packed by columns */
    int64_t nodes[]; /* the others rise */
} Remainder;

typedef struct Factoring {
    const SnDirect *direct;
    const SnSparse *a;
    const cholmod_factor *tree;
    int64_t *node_of;      /* each column of `a`; nodes are numbered in the order of the tree */
    int64_t *supernode_of; /* each node */
    int *place_of;         /* each node of the current front */
    Remainder **children;  /* of each supernode */
    SnLdlFactors factors;
} Factoring;

static int64_t item(const void *list, int64_t index) {
    return ((const int64_t *)list)[index];
}

/* Delayed rows come last among the candidates, as the others' pivots may make them safe. */
static SnStatus make_front(const Factoring *f, int64_t supernode, SnFront *front) {
    SnContext *cx = f->direct->cx;
    const int64_t *rows = (const int64_t *)f->tree->s + item(f->tree->pi, supernode);
    int64_t height = item(f->tree->pi, supernode + 1) - item(f->tree->pi, supernode);
    int64_t width = item(f->tree->super, supernode + 1) - item(f->tree->super, supernode);
    int64_t delayed = 0;
    for (const Remainder *child = f->children[supernode]; child; child = child->sibling) {
        delayed += child->delayed;
    }
    size_t size = (size_t)(height + delayed);
    SN_TRY(size < INT_MAX ? SN_OK : sn_fail_memory(cx));
    *front = (SnFront){.size = (int)size,
                       .candidates = (int)(width + delayed),
                       .nodes = sn_scratch(cx, size, sizeof(int64_t)),
                       .values = sn_scratch(cx, size, size * sizeof(double)),
                       .panels = sn_scratch(cx, size, sizeof(double) * 2 * SN_PANEL_WIDTH)};
    SN_TRY(front->nodes && front->values && front->panels ? SN_OK : SN_ERROR_MEMORY);
    memset(front->values, 0, size * size * sizeof(double));
    memcpy(front->nodes, rows, (size_t)width * sizeof *rows);
    int64_t *next = front->nodes + width;
    for (const Remainder *child = f->children[supernode]; child; child = child->sibling) {
        memcpy(next, child->nodes, (size_t)child->delayed * sizeof *next);
        next += child->delayed;
    }
    memcpy(next, rows + width, (size_t)(height - width) * sizeof *rows);
    for (int place = 0; place < front->size; place++) {
        f->place_of[front->nodes[place]] = place;
    }
    return SN_OK;
}

static void add_entries(const Factoring *f, int64_t supernode, const SnFront *front) {
    const SnSparse *a = f->a;
    int64_t end = item(f->tree->super, supernode + 1);
    for (int64_t node = item(f->tree->super, supernode); node < end; node++) {
        int64_t column = item(f->tree->Perm, node);
        double *to = front->values + (int64_t)f->place_of[node] * front->size;
        for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
            int64_t row = f->node_of[a->rows[entry]];
            if (row >= node) {
                to[f->place_of[row]] = a->values[entry];
            }
        }
    }
}

/* This spoils the child's nodes. */
static void add_remainder(const Factoring *f, Remainder *child, const SnFront *front) {
    int64_t *places = child->nodes;
    for (int i = 0; i < child->size; i++) {
        places[i] = f->place_of[child->nodes[i]];
    }
    const double *from = child->values;
    for (int column = 0; column < child->size; column++) {
        int64_t place = places[column];
        int row = column;
        for (; column < child->delayed && row < child->size; row++) {
            int64_t at = SN_MIN(place, places[row]) * front->size + SN_MAX(place, places[row]);
            front->values[at] += *from++;
        }
        for (double *to = front->values + place * front->size; row < child->size; row++) {
            to[places[row]] += *from++;
        }
    }
}

static SnStatus leave_remainder(Factoring *f, const SnFront *front) {
    size_t size = (size_t)(front->size - front->done);
    size_t bytes = size * sizeof(int64_t) + size * (size + 1) / 2 * sizeof(double);
    Remainder *remainder = sn_alloc(f->direct->cx, 1, sizeof *remainder + bytes);
    SN_TRY(sn_status_of(f->direct->cx, remainder));
    Remainder **siblings = &f->children[f->supernode_of[front->nodes[front->candidates]]];
    *remainder = (Remainder){*siblings, (int)size, front->candidates - front->done,
                             (double *)(remainder->nodes + size)};
    *siblings = remainder;
    memcpy(remainder->nodes, front->nodes + front->done, size * sizeof(int64_t));
    double *to = remainder->values;
    for (int64_t column = front->done; column < front->size; column++) {
        size_t count = (size_t)(front->size - column);
        memcpy(to, front->values + column * front->size + column, count * sizeof *to);
        to += count;
    }
    return SN_OK;
}

static void drop_child(Factoring *f, int64_t supernode) {
    Remainder *child = f->children[supernode];
    f->children[supernode] = child->sibling;
    free(child);
}

static SnStatus factorize_supernode(Factoring *f, int64_t supernode) {
    SN_TRY(sn_check_interrupt(f->direct->cx));
    SnFront front = {0};
    SN_TRY(make_front(f, supernode, &front));
    add_entries(f, supernode, &front);
    while (f->children[supernode]) {
        add_remainder(f, f->children[supernode], &front);
        drop_child(f, supernode);
    }
    SN_TRY(sn_front_eliminate(f->direct, &front, &f->factors));
    return front.done < front.size ? leave_remainder(f, &front) : SN_OK;
}

static SnStatus factorize(Factoring *f) {
    SnContext *cx = f->direct->cx;
    SnStatus status = SN_OK;
    for (int64_t supernode = 0; supernode < (int64_t)f->tree->nsuper; supernode++) {
        if (status == SN_OK) {
            SnScope scope = sn_scope_open(cx);
            status = sn_scope_leave(cx, scope, factorize_supernode(f, supernode));
        }
        while (f->children[supernode]) {
            drop_child(f, supernode);
        }
    }
    return status;
}

static SnStatus analyse(Factoring *f) {
    const SnDirect *direct = f->direct;
    SN_TRY(sn_suite_load(direct, SN_SUITE_LAPACK));
    SnCholmod *cholmod = sn_cholmod_start(direct);
    SN_TRY(sn_status_of(direct->cx, cholmod));
    cholmod->common.supernodal = CHOLMOD_SUPERNODAL;
    cholmod->common.nmethods = 1;
    cholmod->common.method[0].ordering = CHOLMOD_NATURAL;
    cholmod_sparse upper = sn_cholmod_view(f->a);
    upper.stype = 1;
    f->tree = cholmod->factor = direct->api->cholmod_l_analyze(&upper, &cholmod->common);
    SN_TRY(f->tree ? SN_OK : sn_cholmod_fail(direct->cx, cholmod));
    return direct->borrow_blas(direct->cx, cholmod->common.fl > threaded_work);
}

static SnStatus allocate(Factoring *f, int64_t order) {
    SnContext *cx = f->direct->cx;
    f->node_of = sn_order_new(cx, order, NULL);
    f->supernode_of = sn_order_new(cx, order, NULL);
    f->place_of = sn_scratch(cx, (size_t)order, sizeof *f->place_of);
    f->children = (Remainder **)sn_scratch(cx, f->tree->nsuper, sizeof *f->children);
    f->factors.order = sn_order_new(cx, order, NULL);
    f->factors.lower = sn_sparse_new(cx, SN_F64, order, order, sn_sparse_count(f->a));
    if (!f->node_of || !f->supernode_of || !f->place_of || !f->children || !f->factors.order ||
        !f->factors.lower) {
        return SN_ERROR_MEMORY;
    }
    for (int64_t node = 0, supernode = 0; node < order; node++) {
        supernode += node == item(f->tree->super, supernode + 1);
        f->supernode_of[node] = supernode;
        f->children[supernode] = NULL;
        f->node_of[item(f->tree->Perm, node)] = node;
    }
    return sn_triplets_make(cx, SN_F64, 2 * order, &f->factors.pivots);
}

SnStatus sn_sparse_ldl(const SnDirect *direct, const SnSparse *a, SnSparseLdl *result) {
    SnContext *cx = direct->cx;
    int64_t order = sn_sparse_width(a);
    Factoring f = {.direct = direct, .a = a, .factors.threshold = result->threshold};
    SN_TRY(analyse(&f));
    SN_TRY(allocate(&f, order));
    SN_TRY(factorize(&f));
    int64_t *step_of = f.node_of;
    result->order = f.factors.order;
    for (int64_t step = 0; step < order; step++) {
        step_of[result->order[step]] = step;
        result->order[step] = item(f.tree->Perm, result->order[step]);
    }
    SnSparse *lower = f.factors.lower;
    for (int64_t entry = 0, count = sn_sparse_count(lower); entry < count; entry++) {
        lower->rows[entry] = step_of[lower->rows[entry]];
    }
    SN_TRY(sn_sparse_sort_columns(cx, lower));
    result->lower = sn_sparse_trim(lower);
    result->pivots = sn_sparse_from_triplets(cx, &f.factors.pivots, order, order);
    return sn_status_of(cx, result->pivots);
}
