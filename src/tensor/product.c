/* Matrix products. Most go to the device's BLAS, with transposes folded into the call. One with a
 * skinny side is recorded as a sum over an expansion instead, and so fuses with its neighbours. */
#include "tensor/algorithms.h"

#include "tensor/views.h"

enum {
    SKINNY = 8,
    FEW_RESULTS = 1024,
    LIFTED_DEPTH = 3,
    DRAWN_DEPTH = 2,
    MOST_DRAWN_BYTES = 1 << 30
};

/* BLAS does about this many multiplications and additions in one unit of work. */
#define TERMS_PER_WORK 2.0

typedef struct Factor {
    SnArray *stored;
    SnTransposition form;
} Factor;

static bool conjugates(const SnArray *array) {
    return array->formula.kind == SN_NODE_APPLY && array->formula.code == SN_OP_CONJ &&
           array->head.type == array->operands[0]->head.type;
}

static Factor factor_of(SnArray *array) {
    SnArray *inner = conjugates(array) ? sn_node_untransposed(array->operands[0]) : NULL;
    if (inner && !array->doubtful && inner->head.type == array->head.type) {
        return (Factor){inner, SN_CONJUGATE_TRANSPOSED};
    }
    inner = sn_node_untransposed(array);
    if (!inner || array->doubtful || inner->head.type != array->head.type) {
        return (Factor){array, SN_AS_STORED};
    }
    return conjugates(inner) ? (Factor){inner->operands[0], SN_CONJUGATE_TRANSPOSED}
                             : (Factor){inner, SN_TRANSPOSED};
}

static bool fuses(const SnContext *cx, SnArray *a, SnArray *b) {
    int64_t rows = a->head.shape.extents[0];
    int64_t depth = a->head.shape.extents[1];
    int64_t columns = b->head.shape.extents[1];
    /* BLAS has no integers, and counts in 32 bits. */
    if (sn_type_is_integer(a->head.type) || depth > INT32_MAX) {
        return true;
    }
    if (sn_node_at_hand(a) && sn_node_at_hand(b) &&
        sn_runs_at_once(cx, SN_MAX(rows, columns) * depth) && sn_runs_at_once(cx, rows * columns)) {
        return false;
    }
    /* Fusing would save no pass over memory here, and BLAS keeps its sums in registers. */
    bool is_modest = sn_node_at_hand(factor_of(a).stored) && sn_node_at_hand(factor_of(b).stored) &&
                     rows * columns <= SN_CACHED_ELEMENTS && !cx->settings.compile_all &&
                     !sn_running_gpu(cx);
    if (is_modest && depth > 1 && SN_MIN(rows, columns) > 1) {
        return false;
    }
    if (depth <= SKINNY || rows * columns == 1) {
        return true;
    }
    bool larger_is_unmade = sn_node_is_pending(factor_of(rows >= columns ? a : b).stored);
    bool is_skinny = SN_MIN(rows, columns) == 1 ||
                     (SN_MIN(rows, columns) <= SKINNY && rows * columns <= FEW_RESULTS);
    /* WebGPU has no BLAS, and a skinny product would leave its tiles nearly empty. */
    return (larger_is_unmade || cx->settings.placement == SN_PLACE_WEBGPU) && is_skinny;
}

static SnArray *sum_of_products(SnContext *cx, SnArray *a, SnArray *b, const SnShape *shape) {
    const int64_t *extents = b->head.shape.extents;
    SnShape behind =
        sn_spans_shape((SnSpan[]){{0, 1, 1}, {0, 1, extents[0]}, {0, 1, extents[1]}}, 3);
    bool wraps = sn_type_is_integer(a->head.type);
    SnArray *terms =
        sn_array_binary(cx, wraps ? SN_OP_MUL : SN_OP_TIMES, a, sn_array_reshape(cx, b, &behind));
    /* BLAS starts from 0, which a lone term of -0 would otherwise show. */
    if (extents[0] == 1 && !wraps && terms) {
        SnType type = terms->head.type;
        terms =
            sn_array_binary(cx, SN_OP_PLUS, terms, sn_array_scalar(cx, (SnScalar){.type = type}));
    }
    return sn_array_reshape(
        cx, sn_array_reduce(cx, wraps ? SN_REDUCE_WRAPPING_SUM : SN_REDUCE_SUM, terms, 1, 1),
        shape);
}

static bool is_vector(const SnArray *matrix) {
    return SN_MIN(matrix->head.shape.extents[0], matrix->head.shape.extents[1]) == 1;
}

/* Whether it is real arithmetic on transposes, as in `step * A' * B`, and on vectors. */
static bool is_made_of_transposes(const SnArray *array, int depth) {
    if (array->doubtful || sn_type_is_complex(array->head.type)) {
        return false;
    }
    if (is_vector(array) || sn_node_untransposed(array)) {
        return true;
    }
    bool suits = depth > 0 && array->formula.kind == SN_NODE_APPLY;
    for (int i = 0; suits && i < array->formula.operand_count; i++) {
        suits = is_made_of_transposes(array->operands[i], depth - 1);
    }
    return suits;
}

/* The same arithmetic on the matrices as they are stored. Recording may flush, so each node is
 * read whole before its operands are visited. */
static SnArray *redone_untransposed(SnContext *cx, SnArray *array) {
    SnArray *inner = sn_node_untransposed(array);
    if (inner || is_vector(array) || array->formula.kind != SN_NODE_APPLY) {
        return inner ? sn_node_lend(cx, inner) : sn_array_transpose(cx, array);
    }
    SnFormula formula = array->formula;
    SnArray *operands[SN_MAX_ARITY] = {0};
    for (int i = 0; i < formula.operand_count; i++) {
        operands[i] = sn_node_lend(cx, array->operands[i]);
    }
    for (int i = 0; i < formula.operand_count; i++) {
        operands[i] = operands[i] ? redone_untransposed(cx, operands[i]) : NULL;
    }
    return formula.code == SN_OP_CAST ? sn_array_cast(cx, operands[0], array->head.type)
                                      : sn_array_apply(cx, (SnOp)formula.code, operands);
}

/* BLAS transposes for free. A factor that is met again is better stored as it is. */
static Factor lift_transposes(SnContext *cx, Factor factor) {
    SnArray *array = factor.stored;
    if (factor.form != SN_AS_STORED || array->was_lifted || !sn_node_lies_transposed(array) ||
        !is_made_of_transposes(array, LIFTED_DEPTH)) {
        return factor;
    }
    array->was_lifted = true;
    return (Factor){redone_untransposed(cx, array), SN_TRANSPOSED};
}

static SnStatus store(SnContext *cx, SnArray **array) {
    *array = sn_node_lend(cx, *array);
    SN_TRY(sn_status_of(cx, *array));
    SN_TRY(sn_flush_cone(cx, *array, "a matrix product needs it"));
    return sn_array_settle(cx, *array);
}

static SnStatus compute_factor(SnContext *cx, Factor *factor) {
    *factor = lift_transposes(cx, *factor);
    return store(cx, &factor->stored);
}

static SnArray *as_complex(SnContext *cx, SnArray *array) {
    SnArray *zero = sn_array_scalar(cx, (SnScalar){.type = sn_array_class(array)});
    return sn_type_is_complex(array->head.type) ? array
                                                : sn_array_binary(cx, SN_OP_COMPLEX, array, zero);
}

static SnStatus match_types(SnContext *cx, SnArray **a, SnArray **b) {
    if ((*a)->head.type != (*b)->head.type) {
        *a = as_complex(cx, *a);
        *b = as_complex(cx, *b);
    }
    return sn_status_of(cx, *a ? *b : NULL);
}

SnArray *sn_array_symmetrise(SnContext *cx, SnArray *matrix, bool conjugates) {
    SnArray *half = sn_array_binary(cx, SN_OP_TIMES, matrix, sn_array_number(cx, 0.5));
    SnArray *mirrored = sn_array_transpose(cx, half);
    mirrored = conjugates ? sn_array_unary(cx, SN_OP_CONJ, mirrored) : mirrored;
    return sn_array_binary(cx, SN_OP_PLUS, half, mirrored);
}

static SnArray *call_blas(SnContext *cx, Factor a, Factor b, SnProduct product) {
    if (compute_factor(cx, &a) != SN_OK || compute_factor(cx, &b) != SN_OK ||
        match_types(cx, &a.stored, &b.stored) != SN_OK) {
        return NULL;
    }
    product.type = a.stored->head.type;
    double results = (double)product.rows * (double)product.columns;
    SnAlgorithmUse use = {SN_ALGORITHM_PRODUCT, results * (double)product.depth / TERMS_PER_WORK,
                          .result_bytes = results * (double)sn_type_size(product.type)};
    SnAlgorithmCall call;
    if (sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){a.stored, b.stored}, use, &call) !=
        SN_OK) {
        return NULL;
    }
    bool is_real = !sn_type_is_complex(product.type);
    product.a_form = is_real && a.form != SN_AS_STORED ? SN_TRANSPOSED : a.form;
    product.b_form = is_real && b.form != SN_AS_STORED ? SN_TRANSPOSED : b.form;
    product.a = call.inputs[0];
    product.b = call.inputs[1];
    SnShape shape = sn_shape_matrix(product.rows, product.columns);
    SnArray *result = sn_algorithm_result(&call, a.stored->prefers_gpu ? a.stored : b.stored,
                                          product.type, &shape, &product.c);
    bool done = result &&
                sn_algorithm_end(&call, "product",
                                 call.device->algorithms->product(call.device, &product)) == SN_OK;
    /* A GPU's two triangles may round differently, where the CPU mirrors one. */
    if (done && call.device->target != SN_TARGET_CPU && sn_product_is_symmetric(&product)) {
        return sn_array_symmetrise(cx, result, sn_product_conjugates(&product));
    }
    return done ? result : NULL;
}

static bool is_drawn(const SnArray *array, int depth) {
    bool found = array->formula.kind == SN_NODE_RANDOM;
    for (int i = 0; depth > 0 && !found && i < array->formula.operand_count; i++) {
        found = array->formula.kind == SN_NODE_APPLY && is_drawn(array->operands[i], depth - 1);
    }
    return found;
}

static SnStatus store_if_drawn(SnContext *cx, SnArray *factor, int64_t uses) {
    bool is_dear = is_drawn(factor, DRAWN_DEPTH) && uses > 2 && factor->head.shape.extents[0] > 1 &&
                   factor->head.shape.extents[1] > 1 && sn_node_bytes(factor) <= MOST_DRAWN_BYTES;
    return is_dear ? sn_flush_cone(cx, factor, "a matrix product needs it") : SN_OK;
}

SnArray *sn_array_multiply(SnContext *cx, SnArray *a, SnArray *b) {
    if (!a || !b) {
        return NULL;
    }
    SnType type = sn_array_class(a) == SN_F32 || sn_array_class(b) == SN_F32 ? SN_F32 : SN_F64;
    type = sn_type_is_integer(sn_array_class(a)) ? sn_array_class(a) : type;
    SnProduct product = {.rows = a->head.shape.extents[0],
                         .columns = b->head.shape.extents[1],
                         .depth = a->head.shape.extents[1]};
    SnShape shape;
    if (sn_shape_make(cx, (int64_t[]){product.rows, product.columns}, 2, &shape) != SN_OK) {
        return NULL;
    }
    if (shape.count == 0 || product.depth == 0) {
        return sn_array_zeros(cx, type, &shape);
    }
    a = sn_array_cast(cx, a, type);
    b = sn_array_cast(cx, b, type);
    if (!a || !b) {
        return NULL;
    }
    if (fuses(cx, a, b)) {
        /* Each result would draw its own copies of them, as in `randn(n, 4) * R`. */
        if (store_if_drawn(cx, a, product.columns) != SN_OK ||
            store_if_drawn(cx, b, product.rows) != SN_OK) {
            return NULL;
        }
        return sum_of_products(cx, a, b, &shape);
    }
    Factor left = factor_of(a);
    Factor right = factor_of(b);
    /* As in `(X - m)' * (X - m)`, which is then symmetric. */
    if (!right.stored->doubtful && sn_arrays_are_alike(left.stored, right.stored)) {
        right.stored = left.stored;
    }
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, call_blas(cx, left, right, product));
    return result;
}

static SnArray *try_multiplying_pages(SnContext *cx, SnArray *a, SnArray *b, const SnShape *shape) {
    if (store(cx, &a) != SN_OK || store(cx, &b) != SN_OK || match_types(cx, &a, &b) != SN_OK) {
        return NULL;
    }
    SnPageProducts job = {.first = {.type = a->head.type,
                                    .rows = shape->extents[0],
                                    .columns = shape->extents[1],
                                    .depth = a->head.shape.extents[1]},
                          .pages = sn_extent(shape, 2),
                          .shares_a = a->head.shape.rank == 2,
                          .shares_b = b->head.shape.rank == 2};
    double results = (double)shape->count;
    SnAlgorithmUse use = {SN_ALGORITHM_PAGE_PRODUCTS,
                          results * (double)job.first.depth / TERMS_PER_WORK,
                          .result_bytes = results * (double)sn_type_size(job.first.type)};
    SnAlgorithmCall call;
    if (sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){a, b}, use, &call) != SN_OK) {
        return NULL;
    }
    job.first.a = call.inputs[0];
    job.first.b = call.inputs[1];
    SnArray *result =
        sn_algorithm_result(&call, a->prefers_gpu ? a : b, job.first.type, shape, &job.first.c);
    bool done = result && sn_algorithm_end(
                              &call, "product",
                              call.device->algorithms->page_products(call.device, &job)) == SN_OK;
    return done ? result : NULL;
}

SnArray *sn_array_multiply_pages(SnContext *cx, SnArray *a, SnArray *b) {
    const SnShape *left = &a->head.shape;
    const SnShape *right = &b->head.shape;
    const int64_t extents[] = {left->extents[0], right->extents[1],
                               SN_MAX(sn_extent(left, 2), sn_extent(right, 2))};
    SnShape shape;
    if (sn_shape_make(cx, extents, 3, &shape) != SN_OK) {
        return NULL;
    }
    SnType type = sn_array_class(a) == SN_F32 ? SN_F32 : sn_array_class(b);
    a = sn_array_cast(cx, a, type);
    b = sn_array_cast(cx, b, type);
    if (!a || !b) {
        return NULL;
    }
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, try_multiplying_pages(cx, a, b, &shape));
    return result;
}
