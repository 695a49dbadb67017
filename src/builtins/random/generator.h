/* The state behind rand and its kin. */
#ifndef SN_BUILTINS_RANDOM_GENERATOR_H
#define SN_BUILTINS_RANDOM_GENERATOR_H

#include "builtins/random/twister.h"
#include "vm/builtin.h"

/* Where uniform numbers come from. All but Philox's are drawn in turn. */
typedef enum SnSequence {
    SN_SEQUENCE_PHILOX,
    SN_SEQUENCE_TWISTER,
    SN_SEQUENCE_CONGRUENTIAL, /* of MATLAB 4. Its state is the twister's first word. */
} SnSequence;

/* All zeros is the state at start-up: Philox with seed 0. */
typedef struct SnGenerator {
    uint64_t seed;
    uint64_t calls;    /* the Philox counter */
    uint32_t sequence; /* an SnSequence */
    SnTwister twister;
} SnGenerator;

SnGenerator *sn_generator(SnCall *call);

double sn_congruential_next(SnGenerator *generator);

SnScalarDraws *sn_scalar_draws(SnCall *call);

/* Whether the call is of an old form such as rand('twister', seed). */
bool sn_is_legacy_seeding(SnCall *call);
SnStatus sn_legacy_seed(SnCall *call, SnDistribution distribution);

#endif
