/* rng, and the older ways to seed. */
#include "builtins/random/generator.h"

#include "builtins/arguments.h"
#include "value/container.h"

#include <math.h>
#include <string.h>
#include <time.h>

enum {
    STATE_WORDS = sizeof(SnGenerator) / sizeof(uint32_t)
};

SnGenerator *sn_generator(SnCall *call) {
    return sn_call_state(call, "random", sizeof(SnGenerator));
}

double sn_congruential_next(SnGenerator *generator) {
    uint32_t *state = generator->twister.words;
    *state = (uint32_t)(*state * UINT64_C(16807) % INT32_MAX);
    return *state * (1.0 / INT32_MAX);
}

/* MATLAB swaps the halves of a seed, all but its 16th bit. */
static uint32_t congruential_state(uint32_t seed) {
    uint32_t state = ((seed & 0x7FFF) << 16) + (seed & 0x8000) + (seed >> 16);
    return state == 0 ? 1144108930 : SN_MIN(state, INT32_MAX - 1);
}

static void reseed(SnGenerator *generator, uint32_t seed, SnSequence sequence) {
    *generator = (SnGenerator){.seed = seed, .sequence = sequence};
    sn_twister_seed(&generator->twister, seed);
    if (sequence == SN_SEQUENCE_CONGRUENTIAL) {
        generator->twister.words[0] = congruential_state(seed);
    }
}

static SnStatus parse_seed(SnCall *call, int index, bool must_be_whole, uint32_t *seed) {
    double number = 0;
    SN_TRY(sn_arg_number(call, index, &number));
    if (!(number >= 0 && number < 0x1p32) || (must_be_whole && number != floor(number))) {
        return sn_fail_argument(call, index, "a seed: a whole number from 0 to 2^32 - 1");
    }
    *seed = (uint32_t)number;
    return SN_OK;
}

bool sn_is_legacy_seeding(SnCall *call) {
    return sn_arg_is_text(call, 0) &&
           (sn_arg_is_word(call, 0, "twister") || sn_arg_is_word(call, 0, "seed") ||
            sn_arg_is_word(call, 0, "state"));
}

SnStatus sn_legacy_seed(SnCall *call, SnDistribution distribution) {
    SnGenerator *generator = sn_generator(call);
    SN_TRY(sn_status_of(call->cx, generator));
    if (call->nargin != 2 || call->nargout > 0) {
        return sn_fail(call->cx, "Sinter:unsupported",
                       "'%s' cannot save its state this way. Use s = rng, and later rng(s).",
                       call->builtin->name);
    }
    uint32_t seed = 0;
    SN_TRY(parse_seed(call, 1, false, &seed));
    if (distribution == SN_UNIFORM) {
        reseed(generator, seed,
               sn_arg_is_word(call, 0, "twister") ? SN_SEQUENCE_TWISTER : SN_SEQUENCE_PHILOX);
    } else {
        generator->seed = seed;
        generator->calls = 0;
    }
    return SN_OK;
}

static SnStatus save_state(SnCall *call, const SnGenerator *generator) {
    SnContext *cx = call->cx;
    SnValue *fields = sn_value_slots(cx, 3);
    SnShape shape = sn_shape_matrix(STATE_WORDS, 1);
    void *words = NULL;
    SnArray *state = fields ? sn_array_new(cx, SN_U32, &shape, &words) : NULL;
    SN_TRY(sn_status_of(cx, state));
    memcpy(words, generator, sizeof *generator);
    static const char *const names[] = {"philox", "twister", "v4"};
    SN_TRY(sn_value_from_text(cx, names[generator->sequence], &fields[0]));
    fields[1] = (SnValue){SN_VALUE_SCALAR, SN_U32, .as.bits = (uint32_t)generator->seed};
    SN_TRY(sn_value_from_array(cx, state, &fields[2]));
    return sn_struct_from(cx, (const char *[]){"Type", "Seed", "State"}, fields, 3,
                          &call->results[0]);
}

static SnStatus restore_state(SnCall *call, SnGenerator *generator) {
    SnValue saved = call->args[0];
    int64_t field = sn_value_count(saved) == 1 ? sn_struct_find(saved, "State") : -1;
    SnValue state = field >= 0 ? sn_container_items(saved)[field] : sn_value_double(0);
    if (call->nargin == 1 && sn_value_has_class(state, SN_U32) &&
        sn_value_count(state) == STATE_WORDS) {
        const void *words = sn_array_read(call->cx, state.as.array);
        SN_TRY(sn_status_of(call->cx, words));
        SnGenerator restored;
        memcpy(&restored, words, sizeof restored);
        if (restored.twister.used % 2 == 0 && restored.sequence <= SN_SEQUENCE_CONGRUENTIAL) {
            *generator = restored;
            return SN_OK;
        }
    }
    return sn_fail_argument(call, 0, "a struct that 'rng' returned");
}

static SnStatus rng(SnCall *call) {
    SnGenerator *generator = sn_generator(call);
    SN_TRY(sn_status_of(call->cx, generator));
    if (call->nargin == 0 || call->nargout > 0) {
        SN_TRY(save_state(call, generator));
    }
    if (call->nargin == 0) {
        return SN_OK;
    }
    if (call->args[0].kind == SN_VALUE_STRUCT) {
        return restore_state(call, generator);
    }
    uint32_t seed = 0;
    int sequence = SN_SEQUENCE_TWISTER;
    int first_option = 1;
    if (sn_arg_is_word(call, 0, "shuffle")) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        seed = (uint32_t)sn_hash(&now, sizeof now);
        sequence = (int)generator->sequence;
    } else if (!sn_arg_is_text(call, 0)) {
        SN_TRY(parse_seed(call, 0, true, &seed));
    } else {
        first_option = 0;
    }
    SN_TRY(SN_ARG_OPTIONS(call, first_option, {"default", &sequence, SN_SEQUENCE_TWISTER},
                          {"twister", &sequence, SN_SEQUENCE_TWISTER},
                          {"philox", &sequence, SN_SEQUENCE_PHILOX},
                          {"v4", &sequence, SN_SEQUENCE_CONGRUENTIAL}));
    reseed(generator, seed, (SnSequence)sequence);
    return SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"rng", rng, {0, 2}, 1, SN_EFFECT_STATE,
     .help = "rng(seed)\nrng(seed, 'philox' | 'v4')\n"
             "rng('default')\nrng('shuffle')\ns = rng\nrng(s)\n"
             "Seeds, saves or restores the random numbers. After rng(seed), rand gives MATLAB's "
             "Mersenne Twister numbers. Philox, which is used until then, is faster and needs no "
             "memory.\n"
             "Example:\n  rng(42)\n  x = rand"},
};
// clang-format on
SN_BUILTIN_TABLE(seeding, builtins);
