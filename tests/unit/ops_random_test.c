#include "ops_rig.h"

#include <math.h>

static uint64_t philox(SnOp half, uint64_t key, uint64_t call, uint64_t block) {
    uint64_t words = 0;
    sn_loop_find(half, (SnType[]){SN_U64, SN_U64, SN_U64}, SN_U64)(&words, &key, &call, &block, 1);
    return words;
}

/* The known-answer vectors of the Random123 library. */
static void philox_gives_the_known_answers(void **state) {
    (void)state;
    static const struct {
        uint64_t key, call, block, low, high;
    } answers[] = {
        {0, 0, 0, 0xe169c58d6627e8d5, 0x9b00dbd8bc57ac4c},
        {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0x41c83b0e408f276d, 0x6d5451fda20bc7c6},
        {0x299f31d0a4093822, 0x0370734413198a2e, 0x85a308d3243f6a88, 0x94fdccebd16cfe09,
         0x24126ea15001e420},
    };
    for (size_t i = 0; i < SN_COUNT_OF(answers); i++) {
        uint64_t key = answers[i].key;
        assert_int_equal(philox(SN_OP_PHILOX_LOW, key, answers[i].call, answers[i].block),
                         answers[i].low);
        assert_int_equal(philox(SN_OP_PHILOX_HIGH, key, answers[i].call, answers[i].block),
                         answers[i].high);
    }
}

static double variate(SnOp op, SnScalar word) {
    return sn_scalar_to_f64(applied(op, word, word));
}

static void transforms_stay_in_range_and_follow_their_formulas(void **state) {
    (void)state;
    uint64_t seed = 0;
    for (int i = 0; i < 20000; i++) {
        bool is_single = i % 2;
        double tolerance = is_single ? 2e-6 : 4e-15;
        SnScalar word = awkward_scalar(is_single ? SN_U32 : SN_U64, &seed);
        double u = variate(SN_OP_UNIFORM, word);
        assert_true(u > 0 && u < 1);
        double cosine = variate(SN_OP_NORMAL_COSINE, word);
        assert_true(fabs(hypot(cosine, variate(SN_OP_NORMAL_SINE, word)) - 1) < tolerance);
        assert_true(fabs(fabs(cosine) - sin(M_PI * u)) < tolerance);
        u = is_single ? ldexp((float)((word.as.words[0] & INT32_MAX) | 1), -31) : u;
        double radius = sqrt(-2 * log(u));
        assert_true(fabs(variate(SN_OP_NORMAL_RADIUS, word) - radius) <= tolerance * radius);
    }
}

/* Pearson's test on pairs 32 apart, which come from one block. */
static void pairs_fill_a_grid_evenly(void **state) {
    (void)state;
    enum {
        SIDE = 16,
        PER_CELL = 200
    };
    for (int kind = 0; kind < 4; kind++) {
        SnDistribution distribution = kind / 2 ? SN_NORMAL : SN_UNIFORM;
        int counts[SIDE][SIDE] = {0};
        for (int64_t i = 0; i < (int64_t)SIDE * SIDE * PER_CELL; i++) {
            int cell[2];
            for (int64_t k = 0; k < 2; k++) {
                SnType type = kind % 2 ? SN_F32 : SN_F64;
                double row[SN_RANDOM_ROW];
                sn_random_row(distribution, type, 7, 3, i / 32 * 2 + k, SN_RANDOM_ROW, row);
                double x = sn_scalar_to_f64(sn_scalar_load(type, row, i % 32));
                cell[k] = (int)(SIDE * (distribution == SN_NORMAL ? erfc(-x * M_SQRT1_2) / 2 : x));
            }
            counts[cell[0]][cell[1]]++;
        }
        double statistic = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int excess = counts[i / SIDE][i % SIDE] - PER_CELL;
            statistic += (double)(excess * excess) / PER_CELL;
        }
        assert_true(fabs(statistic - 255) < 4 * sqrt(2 * 255));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(philox_gives_the_known_answers),
        cmocka_unit_test(transforms_stay_in_range_and_follow_their_formulas),
        cmocka_unit_test(pairs_fill_a_grid_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
