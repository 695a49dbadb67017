/* Bugs of the kind that optimisers have shipped. PLANTED_BUG names the one that is active. */
#include "jit/translate/translator.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
SnRef __real_sn_ir_apply(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef z);
SnRef __wrap_sn_ir_apply(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef z);
void __real_sn_jit_confine(SnTranslator *t, SnNumbers *value, double low, double high);
void __wrap_sn_jit_confine(SnTranslator *t, SnNumbers *value, double low, double high);

static bool is_planted(const char *name) {
    const char *planted = getenv("PLANTED_BUG");
    return planted && strcmp(planted, name) == 0;
}

/* x / y becomes x * (1 / y), which may differ in the last bit. */
SnRef __wrap_sn_ir_apply(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef z) {
    if (op == SN_OP_DIV && sn_ir_type(b, y) == SN_F64 && is_planted("reciprocal")) {
        SnRef reciprocal = __real_sn_ir_apply(b, op, sn_ir_float(b, SN_F64, 1), y, 0);
        return __real_sn_ir_apply(b, SN_OP_TIMES, x, reciprocal, 0);
    }
    return __real_sn_ir_apply(b, op, x, y, z);
}

/* The JIT believes that a whole number stays within bounds, and sets no guard. */
void __wrap_sn_jit_confine(SnTranslator *t, SnNumbers *value, double low, double high) {
    SnRef required = t->required;
    __real_sn_jit_confine(t, value, low, high);
    if (is_planted("unguarded")) {
        t->required = required;
    }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
