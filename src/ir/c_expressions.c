#include "ir/c_expressions.h"

#include <inttypes.h>
#include <math.h>

/* An APPLY with its operands named. */
typedef struct Operation {
    SnPrinter *printer;
    SnRef ref;
    SnOp op;
    SnType result;
    SnType operand; /* the type of the first one */
    const char *x;
    const char *y;
    const char *z;
} Operation;

#define DEFINE(operation, ...) sn_print_define((operation)->printer, (operation)->ref, __VA_ARGS__)

SnSnippet sn_snippet(const char *format, ...) {
    SnSnippet snippet;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(snippet.text, sizeof snippet.text, format, arguments);
    va_end(arguments);
    return snippet;
}

static SnType concrete_type(const SnPrinter *printer, SnType type) {
    if (type == SN_INDEX) {
        return printer->kernel->header.narrow_index ? SN_I32 : SN_I64;
    }
    return type;
}

static int width_of(const SnPrinter *printer, SnType type) {
    return 8 * (int)sn_type_size(concrete_type(printer, type));
}

const char *sn_print_type(const SnPrinter *printer, SnType type) {
    static const char *const names[SN_TYPE_COUNT] = {
        [SN_F64] = "double", [SN_F32] = "float",    [SN_BOOL] = "bool",    [SN_CHAR] = "uint16_t",
        [SN_I8] = "int8_t",  [SN_I16] = "int16_t",  [SN_I32] = "int32_t",  [SN_I64] = "int64_t",
        [SN_U8] = "uint8_t", [SN_U16] = "uint16_t", [SN_U32] = "uint32_t", [SN_U64] = "uint64_t",
    };
    return names[concrete_type(printer, sn_type_real(type))];
}

const char *sn_print_element_type(const SnPrinter *printer, SnType type) {
    return sn_print_type(printer, type == SN_BOOL ? SN_U8 : type);
}

const char *sn_print_wrapping_type(const SnPrinter *printer, SnType type) {
    return width_of(printer, type) == 64 ? "uint64_t" : "uint32_t";
}

SnSnippet sn_print_from_bits(const SnPrinter *printer, SnType type, const char *word) {
    if (sn_type_is_float(type)) {
        return sn_snippet("%s_from_bits((%s)%s)", sn_types[type].name,
                          sn_print_wrapping_type(printer, type), word);
    }
    if (type == SN_BOOL) {
        return sn_snippet("((uint8_t)%s != 0)", word);
    }
    return sn_snippet("(%s)%s", sn_print_type(printer, type), word);
}

void sn_print_constant(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    SnType type = instr->type;
    double value = sn_scalar_to_f64((SnScalar){.type = type, .as.words = {instr->bits}});
    if (sn_type_is_float(type) && isfinite(value)) {
        /* Bits, and not "%a", whose decimal point follows the locale. */
        int exponent = 0;
        double whole = ldexp(frexp(fabs(value), &exponent), 53);
        sn_print_define(printer, ref, "%s0x%" PRIx64 "p%d%s", signbit(value) ? "-" : "",
                        (uint64_t)whole, exponent - 53, type == SN_F32 ? "f" : "");
    } else if (fabs(value) <= INT32_MAX) {
        sn_print_define(printer, ref, "%d", (int)value);
    } else {
        SnSnippet word = sn_snippet("0x%" PRIx64 "ull", instr->bits);
        sn_print_define(printer, ref, "%s", sn_print_from_bits(printer, type, word.text).text);
    }
}

const char *sn_print_symbol(SnOp op) {
    static const char *const symbols[SN_OP_COUNT] = {
        [SN_OP_ADD] = "+",     [SN_OP_SUB] = "-",     [SN_OP_MUL] = "*",    [SN_OP_DIV] = "/",
        [SN_OP_REM] = "%",     [SN_OP_BIT_AND] = "&", [SN_OP_BIT_OR] = "|", [SN_OP_BIT_XOR] = "^",
        [SN_OP_CMP_EQ] = "==", [SN_OP_CMP_NE] = "!=", [SN_OP_CMP_LT] = "<", [SN_OP_CMP_LE] = "<=",
        [SN_OP_LESSER] = "<",  [SN_OP_GREATER] = ">",
    };
    return symbols[op];
}

static const char *function_of(SnOp op) {
    static const char *const functions[SN_OP_COUNT] = {
        [SN_OP_FSQRT] = "sqrt",
        [SN_OP_FFLOOR] = "floor",
        [SN_OP_FCEIL] = "ceil",
        [SN_OP_FTRUNC] = "trunc",
    };
    return functions[op] ? functions[op] : sn_ops[op].name;
}

static void print_infix(const Operation *o) {
    DEFINE(o, "%s %s %s", o->x, sn_print_symbol(o->op), o->y);
}

static void print_call(const Operation *o) {
    int arity = sn_ops[o->op].arity;
    DEFINE(o, "%s%s(%s%s%s%s%s)", function_of(o->op), o->operand == SN_F32 ? "f" : "", o->x,
           arity > 1 ? ", " : "", o->y, arity > 2 ? ", " : "", o->z);
}

static void print_division(const Operation *o) {
    const char *symbol = sn_print_symbol(o->op);
    if (!sn_type_is_signed(o->operand)) {
        DEFINE(o, "%s == 0 ? 0 : %s %s %s", o->y, o->x, symbol, o->y);
        return;
    }
    SnSnippet negated = sn_snippet("(%s)-(%s)%s", sn_print_type(o->printer, o->operand),
                                   sn_print_wrapping_type(o->printer, o->operand), o->x);
    DEFINE(o, "%s == 0 ? 0 : %s == -1 ? %s : %s %s %s", o->y, o->y,
           o->op == SN_OP_DIV ? negated.text : "0", o->x, symbol, o->y);
}

static void print_integer_arithmetic(const Operation *o) {
    const char *type = sn_print_type(o->printer, o->operand);
    const char *wrapping = sn_print_wrapping_type(o->printer, o->operand);
    int last_bit = width_of(o->printer, o->operand) - 1;
    switch (o->op) {
    case SN_OP_DIV:
    case SN_OP_REM:
        print_division(o);
        break;
    case SN_OP_NEG:
        DEFINE(o, "(%s)-(%s)%s", type, wrapping, o->x);
        break;
    case SN_OP_BIT_NOT:
        DEFINE(o, "(%s)%s%s", type, o->operand == SN_BOOL ? "!" : "~", o->x);
        break;
    case SN_OP_SHIFT_LEFT:
        DEFINE(o, "(%s)((%s)%s << (%s & %d))", type, wrapping, o->x, o->y, last_bit);
        break;
    case SN_OP_SHIFT_RIGHT:
        DEFINE(o, "(%s)(%s >> (%s & %d))", type, o->x, o->y, last_bit);
        break;
    default:
        /* Indices never overflow, and saying so lets a GPU fold offsets into its addresses. */
        if (o->operand == SN_INDEX && o->printer->dialect == SN_DIALECT_CUDA) {
            print_infix(o);
        } else {
            DEFINE(o, "(%s)((%s)%s %s (%s)%s)", type, wrapping, o->x, sn_print_symbol(o->op),
                   wrapping, o->y);
        }
    }
}

/* C leaves the conversion of a float that is out of range undefined. */
static void print_float_to_integer(const Operation *o) {
    const char *type = sn_print_type(o->printer, o->result);
    int width = width_of(o->printer, o->result);
    bool is_signed = sn_type_is_signed(o->result);
    if (o->printer->dialect == SN_DIALECT_CUDA) {
        DEFINE(o, "(%s)__%s2%s%s_rz(%s)", type, sn_print_type(o->printer, o->operand),
               is_signed ? "" : "u", width == 64 ? "ll" : "int", o->x);
        return;
    }
    const char *suffix = o->operand == SN_F32 ? "f" : "";
    if (is_signed) {
        /* All that truncates to the least integer, or is out of range, becomes that integer. */
        DEFINE(o, "(%s)(fabs%s(%s) < 0x1p%d%s ? %s : -0x1p%d%s)", type, suffix, o->x, width - 1,
               suffix, o->x, width - 1, suffix);
    } else {
        DEFINE(o, "(%s)((%s > 0) & (%s < 0x1p%d%s) ? %s : 0)", type, o->x, o->x, width, suffix,
               o->x);
    }
}

static void print_conversion(const Operation *o) {
    if (o->result == SN_BOOL) {
        DEFINE(o, "%s != 0", o->x);
    } else if (sn_type_is_float(o->operand) && !sn_type_is_float(o->result)) {
        print_float_to_integer(o);
    } else if (o->operand == SN_BOOL && sn_type_is_float(o->result)) {
        /* GCC vectorises this only by way of an integer. */
        DEFINE(o, "(%s)(int)%s", sn_print_type(o->printer, o->result), o->x);
    } else {
        DEFINE(o, "(%s)%s", sn_print_type(o->printer, o->result), o->x);
    }
}

static void print_bitcast(const Operation *o) {
    SnSnippet word = sn_type_is_float(o->operand)
                         ? sn_snippet("%s_bits(%s)", sn_types[o->operand].name, o->x)
                         : sn_snippet("%s", o->x);
    DEFINE(o, "%s", sn_print_from_bits(o->printer, o->result, word.text).text);
}

static void print_arithmetic(const Operation *o) {
    if (!sn_type_is_float(o->operand)) {
        print_integer_arithmetic(o);
    } else if (o->op == SN_OP_NEG) {
        DEFINE(o, "-%s", o->x);
    } else if (sn_print_symbol(o->op)) {
        print_infix(o);
    } else {
        print_call(o);
    }
}

void sn_print_operation(SnPrinter *printer, SnRef ref) {
    const SnInstr *instrs = printer->kernel->instrs;
    const SnRef *args = instrs[ref].args;
    SnSnippet names[SN_MAX_ARITY] = {0};
    for (int i = 0; i < SN_MAX_ARITY && args[i]; i++) {
        names[i] = sn_print_name(printer, args[i]);
    }
    Operation o = {.printer = printer,
                   .ref = ref,
                   .op = instrs[ref].code,
                   .result = instrs[ref].type,
                   .operand = instrs[args[0]].type,
                   .x = names[0].text,
                   .y = names[1].text,
                   .z = names[2].text};
    switch (o.op) {
    case SN_OP_SELECT:
        DEFINE(&o, "%s ? %s : %s", o.x, o.y, o.z);
        break;
    case SN_OP_LESSER:
    case SN_OP_GREATER:
        DEFINE(&o, "%s %s %s ? %s : %s", o.x, sn_print_symbol(o.op), o.y, o.x, o.y);
        break;
    case SN_OP_BIT_AND:
    case SN_OP_BIT_OR:
    case SN_OP_BIT_XOR:
    case SN_OP_CMP_EQ:
    case SN_OP_CMP_NE:
    case SN_OP_CMP_LT:
    case SN_OP_CMP_LE:
        print_infix(&o);
        break;
    case SN_OP_CONVERT:
        print_conversion(&o);
        break;
    case SN_OP_BITCAST:
        print_bitcast(&o);
        break;
    default:
        print_arithmetic(&o);
    }
}
