/* The primitives. An integer of up to 32 bits is an i32 or a u32, and one of 64 bits is a vec2u. */
#include "backend/webgpu/emit.h"

#define NAME(ref) sn_print_name(printer, ref).text

/* The type that a value has in WGSL, as helpers' names spell it. */
static const char *type_name(SnType type) {
    if (type == SN_BOOL || sn_type_is_float(type) || sn_wgsl_is_pair(type)) {
        return sn_types[type].name;
    }
    return sn_type_is_signed(type) ? "i32" : "u32";
}

static bool is_short(SnType type) {
    return type != SN_BOOL && sn_type_size(type) < 4;
}

static SnSnippet wrapped(SnType type, SnSnippet value) {
    return is_short(type)
               ? sn_snippet("extractBits(%s, 0u, %zuu)", value.text, 8 * sn_type_size(type))
               : value;
}

SnSnippet sn_wgsl_from_bits(SnType type, const char *bits) {
    if (sn_type_is_float(type)) {
        return sn_snippet("%s_from_bits(%s)", type_name(type), bits);
    }
    if (type == SN_BOOL) {
        return sn_snippet("(%s & 1u) != 0u", bits);
    }
    bool needs_cast = sn_type_is_signed(type) && !sn_wgsl_is_pair(type);
    return wrapped(type, sn_snippet(needs_cast ? "i32(%s)" : "%s", bits));
}

SnSnippet sn_wgsl_bits(SnType type, const char *value) {
    if (sn_type_is_float(type)) {
        return sn_snippet("%s_bits(%s)", type_name(type), value);
    }
    return sn_snippet(sn_wgsl_is_pair(type) ? "%s" : "u32(%s)", value);
}

static SnSnippet conversion(SnType from, SnType to, const char *x) {
    if (to == SN_BOOL && sn_type_is_float(from)) {
        const char *zero = sn_wgsl_is_pair(from) ? "vec2u()" : "0u";
        return sn_snippet("cmp_ne_%s(%s, %s)", type_name(from), x,
                          sn_wgsl_from_bits(from, zero).text);
    }
    if (to == SN_BOOL) {
        return sn_snippet(sn_wgsl_is_pair(from) ? "any(%s != vec2u())" : "bool(%s)", x);
    }
    if (sn_type_is_float(from) || sn_type_is_float(to)) {
        return wrapped(to, sn_snippet("%s_to_%s(%s)", type_name(from), type_name(to), x));
    }
    if (!sn_wgsl_is_pair(to)) {
        return wrapped(to,
                       sn_snippet(sn_wgsl_is_pair(from) ? "%s(%s.x)" : "%s(%s)", type_name(to), x));
    }
    if (sn_wgsl_is_pair(from)) {
        return sn_snippet("%s", x);
    }
    return sn_type_is_signed(from) ? sn_snippet("vec2u(vec2i(%s, %s >> 31u))", x, x)
                                   : sn_snippet("vec2u(u32(%s), 0u)", x);
}

static bool minds_sign(SnOp op) {
    return op == SN_OP_DIV || op == SN_OP_REM || op == SN_OP_CMP_LT || op == SN_OP_CMP_LE ||
           op == SN_OP_SHIFT_RIGHT;
}

static SnSnippet call(SnOp op, SnType type, const char *arguments) {
    type = type == SN_I64 && !minds_sign(op) ? SN_U64 : type;
    return sn_snippet("%s_%s(%s)", sn_ops[op].name, type_name(type), arguments);
}

static SnSnippet logical(SnOp op, const char *x, const char *y) {
    if (op == SN_OP_CMP_LT || op == SN_OP_CMP_LE) {
        return sn_snippet("!%s %s %s", x, op == SN_OP_CMP_LT ? "&" : "|", y);
    }
    return sn_snippet("%s %s %s", x, op == SN_OP_BIT_XOR ? "!=" : sn_print_symbol(op), y);
}

static SnSnippet shift(SnOp op, SnType type, const char *x, const char *y) {
    if (sn_wgsl_is_pair(type)) {
        return call(op, type, sn_snippet("%s, %s.x", x, y).text);
    }
    int last_bit = is_short(type) ? 8 * (int)sn_type_size(type) - 1 : 31;
    return sn_snippet("%s %s (u32(%s) & %du)", x, op == SN_OP_SHIFT_LEFT ? "<<" : ">>", y,
                      last_bit);
}

static SnSnippet binary(SnOp op, SnType type, const char *x, const char *y) {
    if (type == SN_BOOL) {
        return logical(op, x, y);
    }
    if (op == SN_OP_SHIFT_LEFT || op == SN_OP_SHIFT_RIGHT) {
        return shift(op, type, x, y);
    }
    bool is_plain =
        !sn_type_is_float(type) && !sn_wgsl_is_pair(type) && op != SN_OP_DIV && op != SN_OP_REM;
    return is_plain || sn_ops[op].rule == SN_RULE_SAME_BITS
               ? sn_snippet("%s %s %s", x, sn_print_symbol(op), y)
               : call(op, type, sn_snippet("%s, %s", x, y).text);
}

static SnSnippet unary(SnOp op, SnType type, const char *x) {
    if (op == SN_OP_BIT_NOT) {
        return sn_snippet(type == SN_BOOL ? "!%s" : "~%s", x);
    }
    if (sn_type_is_float(type) || sn_wgsl_is_pair(type)) {
        return call(op, type, x);
    }
    return sn_snippet("%s(0) - %s", type_name(type), x);
}

static SnSnippet expression(const SnPrinter *printer, const SnInstr *instr) {
    SnOp op = (SnOp)instr->code;
    const SnInstr *first = &printer->kernel->instrs[instr->args[0]];
    SnType operand = (SnType)first->type;
    SnSnippet x = sn_print_name(printer, instr->args[0]);
    SnSnippet y = sn_print_name(printer, instr->args[1]);
    switch (op) {
    case SN_OP_SELECT:
        return sn_snippet("select(%s, %s, %s)", NAME(instr->args[2]), y.text, x.text);
    case SN_OP_LESSER:
        return sn_snippet("select(%s, %s, (%s))", y.text, x.text,
                          binary(SN_OP_CMP_LT, operand, x.text, y.text).text);
    case SN_OP_GREATER:
        return sn_snippet("select(%s, %s, (%s))", y.text, x.text,
                          binary(SN_OP_CMP_LT, operand, y.text, x.text).text);
    case SN_OP_CONVERT:
        if (first->kind == SN_IR_LOAD && sn_wgsl_holds_singles(printer->kernel, first->code)) {
            return x;
        }
        return conversion(operand, (SnType)instr->type, x.text);
    case SN_OP_BITCAST:
        return sn_wgsl_from_bits((SnType)instr->type, sn_wgsl_bits(operand, x.text).text);
    case SN_OP_FMA:
        return call(op, operand,
                    sn_snippet("%s, %s, %s", x.text, y.text, NAME(instr->args[2])).text);
    default:
        return wrapped((SnType)instr->type, instr->args[1] ? binary(op, operand, x.text, y.text)
                                                           : unary(op, operand, x.text));
    }
}

void sn_wgsl_print_operation(SnPrinter *printer, SnRef ref) {
    sn_print_define(printer, ref, "%s", expression(printer, &printer->kernel->instrs[ref]).text);
}
