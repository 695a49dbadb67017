/* Finds the nearest point to each query, in a tree that halves the longest side of each box. */
#include "base/chunks.h"
#include "builtins/arguments.h"
#include "builtins/compose.h"

#include <math.h>

enum {
    SMALL_LEAF = 16,
    QUERIES_PER_LEAF = 16, /* fewer would not repay the splitting */
    MOST_DEPTH = 128,
    QUERIES_PER_TASK = 256
};

typedef struct Node {
    SnChunk members; /* in the tree's order */
    struct Node *halves[2];
    double box[]; /* the least coordinates, then the greatest */
} Node;

typedef struct Tree {
    SnContext *cx;
    SnArena nodes;
    int64_t dimensions;
    const double *points; /* each one's coordinates lie together, as do each query's */
    int64_t *order;
    int64_t leaf_size;
    const Node *root;
    const double *queries;
    SnChunks query_chunks;
    double *found;
    double *distances;
} Tree;

/* Gives the dimension of the box's longest side. */
static int64_t measure(const Tree *tree, Node *node) {
    double *low = node->box;
    double *high = low + tree->dimensions;
    int64_t longest = 0;
    for (int64_t dim = 0; dim < tree->dimensions; dim++) {
        double least = INFINITY;
        double greatest = -INFINITY;
        for (int64_t i = node->members.begin; i < node->members.end; i++) {
            double coordinate = tree->points[tree->order[i] * tree->dimensions + dim];
            least = SN_MIN(coordinate, least);
            greatest = SN_MAX(coordinate, greatest);
        }
        low[dim] = least;
        high[dim] = greatest;
        longest = greatest - least > high[longest] - low[longest] ? dim : longest;
    }
    return longest;
}

static int64_t partition(const Tree *tree, const Node *node, int64_t dim) {
    double middle = node->box[dim] / 2 + node->box[tree->dimensions + dim] / 2;
    int64_t split = node->members.begin;
    for (int64_t i = split; i < node->members.end; i++) {
        int64_t point = tree->order[i];
        tree->order[i] = tree->order[split];
        tree->order[split] = point;
        split += tree->points[point * tree->dimensions + dim] < middle;
    }
    return split;
}

static Node *build(Tree *tree, SnChunk members, int depth) {
    Node *node = sn_arena_alloc(tree->cx, &tree->nodes, 1,
                                sizeof *node + 2 * (size_t)tree->dimensions * sizeof(double));
    if (!node) {
        return NULL;
    }
    node->members = members;
    if (depth == 0 && members.end <= tree->leaf_size) {
        return node;
    }
    int64_t dim = measure(tree, node);
    bool is_leaf = members.end - members.begin <= tree->leaf_size || depth == MOST_DEPTH;
    int64_t split = is_leaf ? members.begin : partition(tree, node, dim);
    if (split == members.begin || split == members.end) {
        return node;
    }
    node->halves[0] = build(tree, (SnChunk){members.begin, split}, depth + 1);
    node->halves[1] =
        node->halves[0] ? build(tree, (SnChunk){split, members.end}, depth + 1) : NULL;
    return node->halves[1] ? node : NULL;
}

typedef struct Search {
    const Tree *tree;
    const double *query;
    int64_t nearest; /* the first of equals */
    double square;
} Search;

static double square_to_box(const Search *search, const Node *node) {
    int64_t dimensions = search->tree->dimensions;
    double square = 0;
    for (int64_t dim = 0; dim < dimensions; dim++) {
        double inside = SN_MIN(node->box[dimensions + dim], search->query[dim]);
        double gap = SN_MAX(node->box[dim], inside) - search->query[dim];
        square += gap * gap;
    }
    return square;
}

static void search_leaf(Search *search, SnChunk members) {
    const Tree *tree = search->tree;
    for (int64_t i = members.begin; i < members.end; i++) {
        int64_t point = tree->order[i];
        double square = 0;
        for (int64_t dim = 0; dim < tree->dimensions; dim++) {
            double gap = tree->points[point * tree->dimensions + dim] - search->query[dim];
            square += gap * gap;
        }
        if (square < search->square || (square == search->square && point < search->nearest)) {
            search->square = square;
            search->nearest = point;
        }
    }
}

/* A query with a NaN enters no box. */
static void search_node(Search *search, const Node *node) {
    if (!node->halves[0]) {
        search_leaf(search, node->members);
        return;
    }
    double squares[] = {square_to_box(search, node->halves[0]),
                        square_to_box(search, node->halves[1])};
    for (int turn = 0, half = squares[1] < squares[0]; turn < 2; turn++, half = !half) {
        if (squares[half] <= search->square) {
            search_node(search, node->halves[half]);
        }
    }
}

static void search_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Tree *tree = data;
    SnChunk chunk = sn_chunk(tree->query_chunks, index);
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        Search search = {tree, tree->queries + i * tree->dimensions, INT64_MAX, INFINITY};
        search_node(&search, tree->root);
        bool is_found = search.nearest != INT64_MAX;
        tree->found[i] = is_found ? (double)search.nearest + 1 : 1;
        tree->distances[i] = is_found ? sqrt(search.square) : NAN;
    }
}

static const double *arg_points(SnCall *call, int index) {
    SnArray *columns = sn_array_transpose(call->cx, sn_arg_matrix(call, index));
    bool is_complex = false;
    if (sn_array_is_complex(call->cx, columns, &is_complex) != SN_OK ||
        (is_complex && sn_fail_argument(call, index, "real") != SN_OK)) {
        return NULL;
    }
    return sn_array_read_as(call->cx, columns, SN_F64);
}

static SnStatus nearest(SnCall *call) {
    SnContext *cx = call->cx;
    Tree tree = {cx, .points = arg_points(call, 0)};
    tree.queries = tree.points ? arg_points(call, 1) : NULL;
    SN_TRY(sn_status_of(cx, tree.queries));
    const SnShape *points = sn_value_shape(call->args[0]);
    const SnShape *queries = sn_value_shape(call->args[1]);
    if (points->count == 0 || points->extents[1] != queries->extents[1]) {
        return sn_fail(cx, "MATLAB:dsearchn:InvalidDimensions",
                       "There must be points, and the queries must be equally wide.");
    }
    int64_t count = points->extents[0];
    SnShape shape = sn_shape_matrix(queries->extents[0], 1);
    SnArray *found = sn_array_new(cx, SN_F64, &shape, (void **)&tree.found);
    SnArray *distances = found ? sn_array_new(cx, SN_F64, &shape, (void **)&tree.distances) : NULL;
    tree.order = distances ? sn_scratch(cx, (size_t)count, sizeof *tree.order) : NULL;
    SN_TRY(sn_status_of(cx, tree.order));
    for (int64_t i = 0; i < count; i++) {
        tree.order[i] = i;
    }
    tree.dimensions = points->extents[1];
    tree.leaf_size = SN_MAX(count * QUERIES_PER_LEAF / (shape.count + 1), SMALL_LEAF);
    tree.query_chunks = sn_chunks_of(shape.count, QUERIES_PER_TASK);
    tree.root = build(&tree, (SnChunk){0, count}, 0);
    sn_parallel(cx, tree.root ? tree.query_chunks.count : 0, search_chunk, &tree);
    SnStatus status = sn_status_of(cx, tree.root);
    sn_arena_free(&tree.nodes);
    SN_TRY(status);
    SN_TRY(sn_return_array(call, 1, distances));
    return sn_return_array(call, 0, found);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_nearest", nearest, {2, 2}, 2,
     .help = "[k, distances] = sinter_nearest(P, Q)\n"
             "The first of the rows of P that are nearest to each row of Q. For library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(nearest, builtins);
