/* rand, randn, randi and randperm. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/random/generator.h"
#include "device/loops.h"

#include <math.h>

enum {
    COSTLY_TWISTER_DRAW = 1 << 16,
    SPARSE_SAMPLE = 16 /* a sample of one in so many is drawn without the whole permutation */
};

static SnArray *draw_in_turn(SnContext *cx, SnGenerator *generator, SnType type,
                             const SnShape *shape) {
    void *elements = NULL;
    SnArray *numbers = sn_array_new(cx, SN_F64, shape, &elements);
    if (!numbers) {
        return NULL;
    }
    if (shape->count >= COSTLY_TWISTER_DRAW) {
        sn_explain_at(cx, cx->site,
                      "%s Mersenne Twister numbers are drawn in turn and stored; after "
                      "rng(seed, 'philox') they would be made inside the kernels that use them",
                      sn_shape_text(shape).text);
    }
    if (generator->sequence == SN_SEQUENCE_TWISTER) {
        sn_twister_fill(&generator->twister, elements, shape->count);
    } else {
        for (int64_t i = 0; i < shape->count; i++) {
            ((double *)elements)[i] = sn_congruential_next(generator);
        }
    }
    if (type == SN_F64) {
        return numbers;
    }
    /* Rounding must not reach 1. */
    return sn_array_with(cx, SN_OP_MIN, sn_array_cast(cx, numbers, type), 1 - 0x1p-24);
}

static SnArray *draw(SnCall *call, SnDistribution distribution, SnType type, const SnShape *shape) {
    SnGenerator *generator = sn_generator(call);
    if (!generator) {
        return NULL;
    }
    if (generator->sequence != SN_SEQUENCE_PHILOX && distribution == SN_UNIFORM) {
        return draw_in_turn(call->cx, generator, type, shape);
    }
    return sn_array_random(call->cx, distribution, type, shape, generator->seed,
                           generator->calls++);
}

static bool is_plain_scalar(const SnCreation *creation) {
    return creation->shape.count == 1 && creation->type == SN_F64 && !creation->on_gpu;
}

static SnStatus return_number(SnCall *call, SnDistribution distribution) {
    SnScalarDraws *draws = sn_scalar_draws(call);
    SN_TRY(sn_status_of(call->cx, draws));
    return sn_return_number(call, 0, draws->draw(draws, distribution));
}

/* Each part of a complex normal number has half of its variance. */
static SnStatus return_complex(SnCall *call, SnDistribution distribution, SnCreation creation) {
    creation.type = sn_type_real(creation.type);
    SnArray *re = draw(call, distribution, creation.type, &creation.shape);
    SnArray *im = draw(call, distribution, creation.type, &creation.shape);
    SnArray *numbers = sn_array_binary(call->cx, SN_OP_COMPLEX, re, im);
    return sn_return_creation(call, &creation,
                              distribution == SN_NORMAL
                                  ? sn_array_with(call->cx, SN_OP_TIMES, numbers, M_SQRT1_2)
                                  : numbers);
}

static SnStatus random_floats(SnCall *call) {
    SnDistribution distribution = (SnDistribution)call->builtin->variant;
    if (call->nargin == 0) {
        return return_number(call, distribution);
    }
    if (sn_is_legacy_seeding(call)) {
        return sn_legacy_seed(call, distribution);
    }
    SnCreation creation;
    SN_TRY(sn_arg_creation(call, 0, SN_F64, &creation));
    if (!sn_type_is_float(sn_type_real(creation.type))) {
        return sn_fail(call->cx, "MATLAB:invalidClassName", "'%s' makes only double or single.",
                       call->builtin->name);
    }
    if (sn_type_is_complex(creation.type)) {
        return return_complex(call, distribution, creation);
    }
    if (is_plain_scalar(&creation)) {
        return return_number(call, distribution);
    }
    return sn_return_creation(call, &creation,
                              draw(call, distribution, creation.type, &creation.shape));
}

static SnStatus parse_bounds(SnCall *call, int64_t *low, int64_t *high) {
    *low = 1;
    if (sn_value_count(call->args[0]) == 2) {
        SnIntegers bounds;
        SN_TRY(sn_arg_integers(call, 0, &bounds));
        *low = bounds.items[0];
        *high = bounds.items[1];
    } else {
        SN_TRY(sn_arg_integer(call, 0, high));
    }
    const int64_t exact = INT64_C(1) << 53;
    if (*low > *high || *low < -exact || *high > exact || *high - *low >= exact) {
        return sn_fail_argument(call, 0,
                                "a positive number, or a range [low high] of at most 2^53 numbers");
    }
    return SN_OK;
}

static SnStatus check_class_holds(SnCall *call, SnType type, int64_t bound) {
    SnScalar cast;
    SN_TRY(sn_scalar_cast(call->cx, sn_scalar_f64((double)bound), sn_type_real(type), &cast));
    return sn_scalar_to_f64(cast) == (double)bound
               ? SN_OK
               : sn_fail_argument(call, 0, "within the range of the class");
}

static SnStatus randi(SnCall *call) {
    SnContext *cx = call->cx;
    int64_t low = 0;
    int64_t high = 0;
    SnCreation creation;
    SN_TRY(parse_bounds(call, &low, &high));
    SN_TRY(sn_arg_creation(call, 1, SN_F64, &creation));
    double width = (double)(high - low + 1);
    if (is_plain_scalar(&creation)) {
        SN_TRY(return_number(call, SN_UNIFORM));
        call->results[0].as.f64 = (double)low + floor(width * call->results[0].as.f64);
        return SN_OK;
    }
    SN_TRY(check_class_holds(call, creation.type, low));
    SN_TRY(check_class_holds(call, creation.type, high));
    SnArray *scaled =
        sn_array_with(cx, SN_OP_TIMES, draw(call, SN_UNIFORM, SN_F64, &creation.shape), width);
    SnArray *whole =
        sn_array_with(cx, SN_OP_PLUS, sn_array_unary(cx, SN_OP_FLOOR, scaled), (double)low);
    return sn_return_creation(call, &creation,
                              sn_array_cast(cx, whole, sn_type_real(creation.type)));
}

/* The first steps of a Fisher-Yates shuffle of 1 to n. Step i takes the number at a place from i
 * on, and leaves the number of place i there. */
typedef struct Shuffle {
    int64_t n;
    int64_t steps;
    const double *uniform;
    void *numbers; /* doubles: all n for a dense shuffle, and one for each step otherwise */
} Shuffle;

static int64_t chosen_place(const Shuffle *shuffle, int64_t step) {
    return step + (int64_t)(shuffle->uniform[step] * (double)(shuffle->n - step));
}

static void shuffle_densely(const Shuffle *shuffle) {
    double *numbers = shuffle->numbers;
    for (int64_t i = 0; i < shuffle->n; i++) {
        numbers[i] = (double)(i + 1);
    }
    for (int64_t i = 0; i < shuffle->steps; i++) {
        int64_t place = chosen_place(shuffle, i);
        double taken = numbers[place];
        numbers[place] = numbers[i];
        numbers[i] = taken;
    }
}

/* `moved` maps each place that has changed to its number, which is kept in `left`. */
static SnStatus shuffle_sparsely(SnContext *cx, const Shuffle *shuffle, SnMap *moved) {
    int64_t *left = sn_scratch(cx, (size_t)shuffle->steps + 1, sizeof *left);
    SN_TRY(sn_status_of(cx, left));
    for (int64_t i = 0; i < shuffle->steps; i++) {
        int64_t place = chosen_place(shuffle, i);
        const int64_t *here = sn_map_get(moved, &i, sizeof i);
        left[i] = here ? *here : i + 1;
        SnMapEntry *there = sn_map_entry(cx, moved, &place, sizeof place);
        SN_TRY(sn_status_of(cx, there));
        ((double *)shuffle->numbers)[i] =
            (double)(there->value ? *(const int64_t *)there->value : place + 1);
        there->value = &left[i];
    }
    return SN_OK;
}

/* A row of all `n` numbers or of just `k`. Either way the first `k` are the sample. */
static SnArray *shuffled(SnCall *call, int64_t n, int64_t k, const SnShape *shape) {
    SnContext *cx = call->cx;
    SnShape steps = sn_shape_matrix(1, k);
    Shuffle shuffle = {
        n, k, .uniform = sn_array_read_as(cx, draw(call, SN_UNIFORM, SN_F64, &steps), SN_F64)};
    SnArray *row = shuffle.uniform ? sn_array_new(cx, SN_F64, shape, &shuffle.numbers) : NULL;
    if (row && shape->count == n) {
        shuffle_densely(&shuffle);
    } else if (row) {
        SnMap moved = {0};
        row = shuffle_sparsely(cx, &shuffle, &moved) == SN_OK ? row : NULL;
        sn_map_free(&moved);
    }
    return row;
}

static SnStatus randperm(SnCall *call) {
    SnContext *cx = call->cx;
    int64_t n = 0;
    SN_TRY(sn_arg_count(call, 0, &n));
    int64_t k = n;
    if (call->nargin > 1) {
        SN_TRY(sn_arg_count(call, 1, &k));
    }
    if (k > n) {
        return sn_fail_argument(call, 1, "at most the first argument");
    }
    const SnGenerator *generator = sn_generator(call);
    SN_TRY(sn_status_of(cx, generator));
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){1, k <= n / SPARSE_SAMPLE ? k : n}, 2, &shape));
    SnArray *order = NULL;
    /* MATLAB's permutation is the order of its numbers. */
    if (generator->sequence != SN_SEQUENCE_PHILOX && k == n) {
        SN_TRY(sn_status_of(
            cx, sn_array_sort(cx, draw(call, SN_UNIFORM, SN_F64, &shape), 1, false, &order)));
    } else {
        order = shuffled(call, n, k, &shape);
    }
    return sn_return_array(call, 0, sn_array_span(cx, order, 1, (SnSpan){0, 1, k}));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"rand", random_floats, {0, SN_MANY}, 1, SN_EFFECT_STATE, .variant = SN_UNIFORM,
     .help = "X = rand(m, n, ...)\nX = rand(size, 'single')\n"
             "Uniform random numbers between 0 and 1.\n"
             "Example:\n  A = rand(2, 3)"},
    {"randn", random_floats, {0, SN_MANY}, 1, SN_EFFECT_STATE, .variant = SN_NORMAL,
     .help = "X = randn(m, n, ...)\nX = randn(size, 'single')\n"
             "Random numbers from the standard normal distribution.\n"
             "Example:\n  A = randn(2, 3)"},
    {"randi", randi, {1, SN_MANY}, 1, SN_EFFECT_STATE,
     .help = "X = randi(high, m, n, ...)\nX = randi([low high], size, class)\n"
             "Uniform random whole numbers.\n"
             "Example:\n  dice = randi(6, 1, 5)"},
    {"randperm", randperm, {1, 2}, 1, SN_EFFECT_STATE,
     .help = "p = randperm(n)\np = randperm(n, k)\n"
             "The numbers 1 to n in random order, or k of them.\n"
             "Example:\n  p = randperm(5)"},
};
// clang-format on
SN_BUILTIN_TABLE(draws, builtins);
