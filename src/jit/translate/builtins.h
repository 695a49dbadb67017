/* Builtins that compiled code carries out itself, with the bits that they would give. */
#ifndef SN_JIT_BUILTINS_H
#define SN_JIT_BUILTINS_H

#include "jit/translate/translator.h"

typedef struct SnJitCall {
    SnTranslator *t;
    const SnCallSite *site;
    SnNumbers *results;
} SnJitCall;

/* A table of these ends with a row that has no names. */
typedef struct SnTranslation {
    const char *names; /* separated by spaces */
    int least_arguments;
    int most_arguments;
    bool (*translate)(const SnJitCall *call);
    int further_results;
} SnTranslation;

extern const SnTranslation sn_jit_shapes[];
extern const SnTranslation sn_jit_reductions[];
extern const SnTranslation sn_jit_specimens[];

static inline bool sn_jit_argument(const SnJitCall *call, int position, SnNumbers *value) {
    return sn_jit_operand(call->t, call->site->arguments[position].index, value);
}

static inline bool sn_jit_give(const SnJitCall *call, SnType type, SnRef scalar) {
    *call->results = (SnNumbers){sn_kind_scalar(type), {scalar}};
    return true;
}

/* An argument that is always the same whole number, from 1 to `most`. */
bool sn_jit_constant_argument(const SnJitCall *call, int position, int64_t most, int64_t *value);

/* specimens.c: the class that an argument names, if that is always the same. */
bool sn_jit_class_argument(const SnJitCall *call, int position, SnType *type);

#endif
