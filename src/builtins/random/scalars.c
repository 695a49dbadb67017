/* Random numbers one at a time. */
#include "builtins/random/generator.h"
#include "device/loops.h"

/* Philox numbers that were made ahead, side by side. They are no part of the generator's state. */
typedef struct Batch {
    bool is_made;
    uint64_t seed;
    uint64_t first_call;
    double numbers[SN_RANDOM_BATCH];
} Batch;

/* The twister's words are copied only if they are about to be replaced. */
typedef struct Mark {
    uint64_t calls;
    uint32_t used;
    uint32_t first_word;
    bool has_words;
    SnTwister twister;
} Mark;

typedef struct Draws {
    SnScalarDraws interface;
    SnGenerator *generator;
    Batch batches[SN_NORMAL + 1];
    Mark mark;
} Draws;

static double draw_twisted(SnTwister *twister, Mark *mark) {
    if (twister->used >= SN_TWISTER_WORDS && !mark->has_words) {
        mark->twister = *twister;
        mark->has_words = true;
    }
    return sn_twister_next(twister);
}

static double draw(SnScalarDraws *interface, SnDistribution distribution) {
    Draws *draws = (Draws *)interface;
    SnGenerator *generator = draws->generator;
    if (generator->sequence != SN_SEQUENCE_PHILOX && distribution == SN_UNIFORM) {
        return generator->sequence == SN_SEQUENCE_TWISTER
                   ? draw_twisted(&generator->twister, &draws->mark)
                   : sn_congruential_next(generator);
    }
    Batch *batch = &draws->batches[distribution];
    if (!batch->is_made || batch->seed != generator->seed ||
        generator->calls - batch->first_call >= SN_RANDOM_BATCH) {
        batch->is_made = true;
        batch->seed = generator->seed;
        batch->first_call = generator->calls;
        sn_random_batch(distribution, batch->seed, batch->first_call, batch->numbers);
    }
    return batch->numbers[generator->calls++ - batch->first_call];
}

static void set_mark(SnScalarDraws *interface) {
    Draws *draws = (Draws *)interface;
    draws->mark.calls = draws->generator->calls;
    draws->mark.used = draws->generator->twister.used;
    draws->mark.first_word = draws->generator->twister.words[0];
    draws->mark.has_words = false;
}

static void rewind_to_mark(SnScalarDraws *interface) {
    const Draws *draws = (Draws *)interface;
    SnGenerator *generator = draws->generator;
    if (draws->mark.has_words) {
        generator->twister = draws->mark.twister;
    }
    generator->twister.used = draws->mark.used;
    generator->twister.words[0] = draws->mark.first_word;
    generator->calls = draws->mark.calls;
}

SnScalarDraws *sn_scalar_draws(SnCall *call) {
    if (!call->runtime->draws) {
        SnGenerator *generator = sn_generator(call);
        Draws *draws = generator ? sn_call_state(call, "scalar draws", sizeof *draws) : NULL;
        if (draws) {
            draws->interface = (SnScalarDraws){draw, set_mark, rewind_to_mark};
            draws->generator = generator;
            call->runtime->draws = &draws->interface;
        }
    }
    return call->runtime->draws;
}
