/* Writes the C source of the precompiled loops, from the IR's expansions.
 *
 *     generate_loops numbers|baseline|avx2|avx512 > FILE.c */
#include "stages.h"

#include "base/map.h"
#include "base/memory.h"
#include "device/loop_table.h"

#include <string.h>

enum {
    COSTLY = 20 /* from this cost on, an operation gains from the widest vectors */
};

typedef struct Loop {
    const char *body;
    const char *name; /* of its first operation */
    bool is_wide;
} Loop;

typedef struct Generator {
    SnContext *cx;
    SN_LIST(Loop) loops; /* loop number i is at i - 1 */
    SnMap first_keys;    /* from a body to the entry of `numbers` that first had it */
    uint16_t numbers[SN_LOOP_KEYS];
} Generator;

static bool has_complex_operand(const SnSignature *signature) {
    return sn_type_is_complex(signature->operands[0]) || sn_type_is_complex(signature->operands[1]);
}

static bool is_long_integer(SnType type) {
    return type == SN_I64 || type == SN_U64 || type == SN_INDEX;
}

/* Gathers need these for their positions, and AVX2 has no instructions for them. */
static bool needs_avx512(SnOp op, SnType from, SnType to) {
    if (op == SN_OP_CONVERT) {
        return (from == SN_F64 && is_long_integer(to)) || (is_long_integer(from) && to == SN_F64);
    }
    return (op == SN_OP_MUL || op == SN_OP_CMP_LT) && is_long_integer(from);
}

static SnKernel *build_kernel(SnContext *cx, SnOp op, const SnSignature *signature, bool expands) {
    SnBuilder *b = sn_builder_new(cx);
    if (!b) {
        return NULL;
    }
    if (expands) {
        sn_builder_expand_for(b, SN_TARGET_CPU);
    }
    SnRef re = sn_ir_integer(b, SN_INDEX, 0);
    SnRef im = sn_ir_integer(b, SN_INDEX, 1);
    SnNumber operands[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        SnType type = signature->operands[i];
        operands[i].re = sn_ir_load(b, sn_type_real(type), 1 + i, re, 0);
        operands[i].im =
            sn_type_is_complex(type) ? sn_ir_load(b, sn_type_real(type), 1 + i, im, 0) : 0;
    }
    SnNumber result = sn_number_apply(b, op, signature, operands, NULL);
    sn_ir_store(b, 0, re, 0, result.re);
    if (result.im) {
        sn_ir_store(b, 0, im, 0, result.im);
    }
    SnKernel *kernel = sn_builder_finish(b, (SnKernelHeader){.buffer_count = 1 + SN_MAX_ARITY});
    sn_builder_free(b);
    return kernel;
}

static bool is_left_to_library(SnOp op, const SnKernel *kernel) {
    const SnInstr *result = &kernel->instrs[kernel->instrs[kernel->count - 1].args[2]];
    return sn_ops[op].form == SN_FORM_LIBRARY && result->kind == SN_IR_APPLY && result->code == op;
}

static SnStatus print_body(SnContext *cx, SnOp op, const SnSignature *signature, SnText *text) {
    const SnType *types = signature->operands;
    /* Complex functions call the loops of real ones, which keeps the build short. */
    bool expands = !has_complex_operand(signature) || sn_ops[op].cost < COSTLY;
    SnKernel *kernel = build_kernel(cx, op, signature, expands);
    SN_TRY(sn_status_of(cx, kernel));
    SnStatus status = sn_kernel_verify(cx, kernel);
    if (expands && is_left_to_library(op, kernel)) {
        sn_text_printf(text, "    sn_library_loop(%d, %d, result, x, y, count);\n", op, types[0]);
    } else if (status == SN_OK) {
        Body body = {kernel, {signature->computed, types[0], types[1], types[2]}, expands};
        status = print_stages(cx, &body, text);
    }
    free(kernel);
    return status == SN_OK ? sn_text_status(cx, text) : status;
}

static SnStatus add_loop(Generator *generator, SnOp op, SnSignature signature, SnType computed) {
    SnContext *cx = generator->cx;
    uint16_t *number = &generator->numbers[sn_loop_key(op, signature.operands, computed)];
    if (*number) {
        return SN_OK;
    }
    signature.computed = signature.result = computed;
    SnText text = {0};
    SnStatus status = print_body(cx, op, &signature, &text);
    SnMapEntry *entry =
        status == SN_OK ? sn_map_entry(cx, &generator->first_keys, text.bytes, text.length) : NULL;
    sn_text_free(&text);
    SN_TRY(sn_status_of(cx, entry));
    if (entry->value) {
        *number = *(uint16_t *)entry->value;
        return SN_OK;
    }
    entry->value = number;
    *number = (uint16_t)(generator->loops.count + 1);
    bool is_real_float = sn_type_is_float(computed) && !has_complex_operand(&signature);
    bool is_wide =
        sn_ops[op].cost >= COSTLY && (is_real_float || sn_ops[op].rule == SN_RULE_COUNTER);
    is_wide = is_wide || needs_avx512(op, signature.operands[0], computed);
    return SN_LIST_PUSH(cx, &generator->loops, (Loop){entry->key, sn_ops[op].name, is_wide});
}

/* Tries all types for the first two operands, or for the only one and the target. */
static SnStatus add_operation(Generator *generator, SnOp op) {
    for (int pair = 0; pair < SN_TYPE_COUNT * SN_TYPE_COUNT; pair++) {
        SnType second = (SnType)(pair % SN_TYPE_COUNT);
        SnType operands[SN_MAX_ARITY] = {(SnType)(pair / SN_TYPE_COUNT), second, second};
        SnSignature signature;
        if (sn_op_signature(generator->cx, op, operands, second, &signature) != SN_OK) {
            sn_error_clear(generator->cx);
            continue;
        }
        SN_TRY(add_loop(generator, op, signature, signature.computed));
        if (signature.guard) {
            SN_TRY(add_loop(generator, signature.guard, signature, SN_BOOL));
        }
    }
    return SN_OK;
}

static void print_numbers(const Generator *generator, SnText *text) {
    sn_text_printf(text, "const uint16_t sn_loop_numbers[SN_LOOP_KEYS] = {\n");
    for (int key = 0; key < SN_LOOP_KEYS; key++) {
        if (generator->numbers[key]) {
            sn_text_printf(text, "    [%d] = %d,\n", key, generator->numbers[key]);
        }
    }
    sn_text_printf(text, "};\n");
}

static void print_loops(const Generator *generator, const char *instruction_set, SnText *text) {
    SnText cases = {0};
    print_stage_prelude(text);
    for (size_t number = 1; number <= generator->loops.count; number++) {
        Loop loop = generator->loops.items[number - 1];
        if (loop.is_wide || strcmp(instruction_set, "avx512") != 0) {
            sn_text_printf(text,
                           "\nstatic void %s_%zu(void *result, const void *x, const void *y, "
                           "const void *z, int64_t count) {\n%s}\n",
                           loop.name, number, loop.body);
            sn_text_printf(&cases, "    case %zu: return %s_%zu;\n", number, loop.name, number);
        }
    }
    sn_text_printf(text,
                   "\nSnLoop *sn_loops_%s(int number) {\n    switch (number) {\n%s"
                   "    default: return NULL;\n    }\n}\n",
                   instruction_set, sn_text_string(&cases));
    text->failed |= cases.failed;
    sn_text_free(&cases);
}

static SnStatus generate(Generator *generator, const char *part, SnText *text) {
    for (SnOp op = SN_OP_NONE + 1; op < SN_OP_COUNT; op++) {
        SN_TRY(add_operation(generator, op));
    }
    sn_text_printf(text, "/* Written by tools/loops. */\n#include \"device/loop_table.h\"\n");
    if (strcmp(part, "numbers") == 0) {
        print_numbers(generator, text);
    } else {
        print_loops(generator, part, text);
    }
    SN_TRY(sn_text_status(generator->cx, text));
    if (fputs(text->bytes, stdout) == EOF || fflush(stdout) == EOF) {
        return sn_fail(generator->cx, "", "Cannot write the output.");
    }
    return SN_OK;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: generate_loops numbers|baseline|avx2|avx512\n", stderr);
        return 2;
    }
    SnContext cx = {0};
    Generator generator = {.cx = &cx};
    SnText text = {0};
    SnStatus status = generate(&generator, arguments[1], &text);
    if (status != SN_OK) {
        fprintf(stderr, "generate_loops: %s\n", sn_error_message(&cx));
    }
    sn_text_free(&text);
    sn_map_free(&generator.first_keys);
    free(generator.loops.items);
    sn_context_close_base(&cx);
    return status != SN_OK;
}
