#include "device/loop_table.h"

SnLoop *sn_loop_find(SnOp op, const SnType *operands, SnType computed) {
    int number = sn_loop_numbers[sn_loop_key(op, operands, computed)];
#ifdef __x86_64__
    if (sn_host_has_avx2()) {
        SnLoop *widest = sn_host_has_avx512() ? sn_loops_avx512(number) : NULL;
        return widest ? widest : sn_loops_avx2(number);
    }
#endif
    return sn_loops_baseline(number);
}

/* Scalars stay in place below: copying one that a loop has just written stalls the processor. */

static void run(SnOp op, const SnType *types, SnType computed, const void *const *operands,
                SnScalar *result) {
    *result = (SnScalar){.type = computed};
    sn_loop_find(op, types, computed)(&result->as, operands[0], operands[1], operands[2], 1);
}

/* The bytes of `scalar` as a `type`. They are in `spare` if that takes a cast. */
static const void *bytes_as(const SnScalar *scalar, SnType type, SnScalar *spare) {
    if (scalar->type == type) {
        return &scalar->as;
    }
    run(SN_OP_CAST, (SnType[SN_MAX_ARITY]){scalar->type}, type,
        (const void *[SN_MAX_ARITY]){&scalar->as}, spare);
    return &spare->as;
}

static SnStatus apply(SnContext *cx, SnOp op, const SnScalar *operands, SnType *types,
                      SnType target, SnScalar *result) {
    SnSignature signature;
    SN_TRY(sn_op_signature(cx, op, types, target, &signature));
    SnScalar spares[SN_MAX_ARITY + 1];
    const void *ready[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        ready[i] = bytes_as(&operands[i], signature.operands[i], &spares[i]);
    }
    SnScalar *computed = &spares[SN_MAX_ARITY];
    if (signature.guard) {
        run(signature.guard, signature.operands, SN_BOOL, ready, computed);
    }
    if (signature.guard && *(const uint8_t *)&computed->as) {
        if (signature.complaint) {
            return sn_fail(cx, signature.complaint_identifier, "%s", signature.complaint);
        }
        types[0] = sn_type_complex(signature.operands[0]);
        return apply(cx, op, operands, types, target, result);
    }
    run(op, signature.operands, signature.computed, ready, computed);
    *result = sn_scalar_load(signature.result, bytes_as(computed, signature.result, spares), 0);
    return SN_OK;
}

SnStatus sn_scalar_apply(SnContext *cx, SnOp op, const SnScalar *operands, SnScalar *result) {
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        types[i] = operands[i].type;
    }
    SN_TRY(apply(cx, op, operands, types, types[0], result));
    bool narrows = (result->type == SN_C128 && result->as.c128[1] == 0) ||
                   (result->type == SN_C64 && result->as.c64[1] == 0);
    if (narrows && op != SN_OP_COMPLEX) {
        *result = sn_scalar_load(sn_type_real(result->type), &result->as, 0);
    }
    return SN_OK;
}

SnStatus sn_scalar_cast(SnContext *cx, SnScalar scalar, SnType type, SnScalar *result) {
    bool stays_complex = sn_type_is_complex(scalar.type) && sn_type_is_float(type);
    SnType target = stays_complex ? sn_type_complex(type) : type;
    return apply(cx, SN_OP_CAST, &scalar, (SnType[SN_MAX_ARITY]){scalar.type}, target, result);
}

static void run_batch(SnOp op, SnType from, SnType to, void *result, const void *const *operands,
                      int64_t count) {
    sn_loop_find(op, (SnType[]){from, from, from}, to)(result, operands[0], operands[1],
                                                       operands[2], count);
}

typedef struct Counters {
    uint64_t words[SN_MAX_ARITY][SN_RANDOM_BATCH];
    int64_t count;
} Counters;

/* `op` on word number `index` of each block: one of 32 bits for a single, or of 64 for a double. */
static void variates(SnOp op, SnType type, const Counters *counters, int64_t index, void *result) {
    int64_t half = type == SN_F32 ? index / 2 : index;
    uint64_t words[SN_RANDOM_BATCH];
    run_batch(half == 0 ? SN_OP_PHILOX_LOW : SN_OP_PHILOX_HIGH, SN_U64, SN_U64, words,
              (const void *[]){counters->words[0], counters->words[1], counters->words[2]},
              counters->count);
    uint32_t halves[SN_RANDOM_BATCH];
    for (int64_t i = 0; type == SN_F32 && i < counters->count; i++) {
        halves[i] = (uint32_t)(words[i] >> 32 * (index % 2));
    }
    const void *const operands[SN_MAX_ARITY] = {type == SN_F32 ? (void *)halves : words};
    run_batch(op, type == SN_F32 ? SN_U32 : SN_U64, type, result, operands, counters->count);
}

static void draw(SnDistribution distribution, SnType type, const Counters *counters, int64_t slot,
                 void *numbers) {
    if (distribution == SN_UNIFORM) {
        variates(SN_OP_UNIFORM, type, counters, slot, numbers);
        return;
    }
    union {
        double f64[SN_RANDOM_BATCH];
        float f32[SN_RANDOM_BATCH];
    } directions;
    variates(SN_OP_NORMAL_RADIUS, type, counters, slot & ~1, numbers);
    variates(slot % 2 == 0 ? SN_OP_NORMAL_COSINE : SN_OP_NORMAL_SINE, type, counters, slot | 1,
             &directions);
    run_batch(SN_OP_MUL, type, type, numbers, (const void *[]){numbers, &directions, NULL},
              counters->count);
}

void sn_random_row(SnDistribution distribution, SnType type, uint64_t key, uint64_t call,
                   int64_t row, int count, void *numbers) {
    int64_t slots = type == SN_F32 ? 4 : 2;
    Counters counters;
    counters.count = count;
    for (int i = 0; i < count; i++) {
        counters.words[0][i] = key;
        counters.words[1][i] = call;
        counters.words[2][i] = (uint64_t)(row / slots * SN_RANDOM_ROW + i);
    }
    draw(distribution, type, &counters, row % slots, numbers);
}

void sn_random_batch(SnDistribution distribution, uint64_t key, uint64_t first_call,
                     double *numbers) {
    Counters counters = {.count = SN_RANDOM_BATCH};
    for (uint64_t i = 0; i < SN_RANDOM_BATCH; i++) {
        counters.words[0][i] = key;
        counters.words[1][i] = first_call + i;
    }
    draw(distribution, SN_F64, &counters, 0, numbers);
}
