#include "ir/c_expressions.h"

#define NAME(ref) sn_print_name(printer, ref).text

static const char host_prelude[] =
    "#include <math.h>\n"
    "#include <stdbool.h>\n"
    "#include <stdint.h>\n"
    "#define BITCAST(name, From, To) \\\n"
    "    static inline To name(From x) { return (union { From x; To y; }){x}.y; }\n"
    "BITCAST(f32_bits, float, uint32_t)\n"
    "BITCAST(f64_bits, double, uint64_t)\n"
    "BITCAST(f32_from_bits, uint32_t, float)\n"
    "BITCAST(f64_from_bits, uint64_t, double)\n";

static const char cuda_prelude[] =
    "typedef signed char int8_t;\n"
    "typedef short int16_t;\n"
    "typedef int int32_t;\n"
    "typedef long long int64_t;\n"
    "typedef unsigned char uint8_t;\n"
    "typedef unsigned short uint16_t;\n"
    "typedef unsigned int uint32_t;\n"
    "typedef unsigned long long uint64_t;\n"
    "#define f32_bits(x) __float_as_uint(x)\n"
    "#define f64_bits(x) ((uint64_t)__double_as_longlong(x))\n"
    "#define f32_from_bits(x) __uint_as_float(x)\n"
    "#define f64_from_bits(x) __longlong_as_double((int64_t)(x))\n"
    "#define APPROXIMATE(name, code) static __device__ __forceinline__ float name(float x) { \\\n"
    "    asm(code \".approx.ftz.f32 %0, %0;\" : \"+f\"(x)); return x; }\n"
    "APPROXIMATE(gpu_log2f, \"lg2\")\n"
    "APPROXIMATE(gpu_sqrtf, \"sqrt\")\n"
    "APPROXIMATE(gpu_rcpf, \"rcp\")\n"
    "APPROXIMATE(gpu_sinf, \"sin\")\n"
    "APPROXIMATE(gpu_cosf, \"cos\")\n";

void sn_print_prelude(SnText *text, SnDialect dialect) {
    sn_text_printf(text, "%s", dialect == SN_DIALECT_CUDA ? cuda_prelude : host_prelude);
}

static bool is_shared(const SnPrinter *printer, SnRef ref) {
    return printer->shared && printer->shared[ref];
}

static int copies_of(const SnPrinter *printer, SnRef ref) {
    return is_shared(printer, ref) ? 1 : SN_MAX(printer->copy_count, 1);
}

SnSnippet sn_print_name(const SnPrinter *printer, SnRef ref) {
    const char *prefix = printer->prefix && !is_shared(printer, ref) ? printer->prefix : "";
    if (copies_of(printer, ref) == 1 || printer->kernel->instrs[ref].kind == SN_IR_LOOP) {
        return sn_snippet("%sv%d", prefix, ref);
    }
    return sn_snippet("%sv%d_%d", prefix, ref, printer->copy);
}

static void indent(SnPrinter *printer) {
    sn_text_printf(printer->text, "%*s", 4 * printer->depth, "");
}

void sn_print_line(SnPrinter *printer, const char *format, ...) {
    indent(printer);
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(printer->text, format, arguments);
    va_end(arguments);
    sn_text_printf(printer->text, "\n");
}

/* What comes before the name in a declaration. */
static SnSnippet declarer(const SnPrinter *printer, SnRef ref, bool changes) {
    if (printer->dialect == SN_DIALECT_WGSL) {
        return sn_snippet(changes ? "var" : "let");
    }
    return sn_snippet("%s%s", changes ? "" : "const ",
                      sn_print_type(printer, printer->kernel->instrs[ref].type));
}

void sn_print_define(SnPrinter *printer, SnRef ref, const char *format, ...) {
    indent(printer);
    sn_text_printf(printer->text, "%s %s = ", declarer(printer, ref, false).text, NAME(ref));
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(printer->text, format, arguments);
    va_end(arguments);
    sn_text_printf(printer->text, ";\n");
}

static SnSnippet element_of(const SnPrinter *printer, const SnInstr *access, SnType type) {
    return sn_snippet("((%s%s *)buffer%d)[%s]", access->kind == SN_IR_LOAD ? "const " : "",
                      sn_print_element_type(printer, type), access->code, NAME(access->args[0]));
}

static void print_load(SnPrinter *printer, SnRef ref) {
    const SnInstr *load = &printer->kernel->instrs[ref];
    SnSnippet element = element_of(printer, load, load->type);
    if (load->args[1]) {
        sn_print_define(printer, ref, "%s ? %s : 0", NAME(load->args[1]), element.text);
    } else {
        sn_print_define(printer, ref, "%s", element.text);
    }
}

static void print_store(SnPrinter *printer, const SnInstr *store) {
    SnRef value = store->args[2];
    SnSnippet element = element_of(printer, store, printer->kernel->instrs[value].type);
    if (store->args[1]) {
        sn_print_line(printer, "if (%s) %s = %s;", NAME(store->args[1]), element.text, NAME(value));
    } else {
        sn_print_line(printer, "%s = %s;", element.text, NAME(value));
    }
}

static void print_index_helper(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    SnSnippet index = sn_print_name(printer, instr->args[0]);
    SnSnippet extent = sn_print_name(printer, instr->args[1]);
    const char *i = index.text;
    const char *n = extent.text;
    if (instr->kind == SN_IR_WITHIN) {
        /* One comparison for each index: the extent is usually the same for all. */
        const char *wrapping = sn_print_wrapping_type(printer, SN_INDEX);
        sn_print_define(printer, ref, "(%s)%s < (%s)(%s > 0 ? %s : 0)", wrapping, i, wrapping, n,
                        n);
    } else {
        sn_print_define(printer, ref, "%s < 0 ? %s + %s : %s >= %s ? %s - %s : %s", i, i, n, i, n,
                        i, n, i);
    }
}

static void print_plain(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        sn_print_constant(printer, ref);
        break;
    case SN_IR_PARAMETER: {
        SnSnippet word = sn_snippet("parameters[%d]", instr->code);
        sn_print_define(printer, ref, "%s",
                        sn_print_from_bits(printer, instr->type, word.text).text);
        break;
    }
    case SN_IR_COORDINATE:
        sn_print_define(printer, ref, "coordinate%d", instr->code);
        break;
    case SN_IR_SWEEP:
        sn_print_define(printer, ref, "sweep");
        break;
    case SN_IR_APPLY:
        sn_print_operation(printer, ref);
        break;
    case SN_IR_WITHIN:
    case SN_IR_WRAP:
        print_index_helper(printer, ref);
        break;
    case SN_IR_SHUFFLE:
        sn_print_define(printer, ref, "__shfl_xor_sync(0xffffffffu, %s, %d)", NAME(instr->args[0]),
                        instr->code);
        break;
    case SN_IR_LOAD:
        print_load(printer, ref);
        break;
    case SN_IR_STORE:
        print_store(printer, instr);
        break;
    default:
        break;
    }
}

static void open_region(SnPrinter *printer, SnRef region) {
    const SnInstr *opening = &printer->kernel->instrs[region];
    if (opening->kind == SN_IR_LOOP) {
        SnSnippet counter = sn_print_name(printer, region);
        sn_print_line(printer, "for (%s %s = %s; %s < %s; %s++) {",
                      declarer(printer, opening->args[0], true).text, counter.text,
                      NAME(opening->args[0]), counter.text, NAME(opening->args[1]), counter.text);
    } else {
        indent(printer);
        for (printer->copy = 0; printer->copy < copies_of(printer, opening->args[0]);
             printer->copy++) {
            sn_text_printf(printer->text, "%s%s", printer->copy ? " | " : "if (",
                           NAME(opening->args[0]));
        }
        sn_text_printf(printer->text, ") {\n");
    }
    printer->depth++;
}

/* Carries change all at once, so each next value waits in the variable of its NEXT. */
static void print_next(SnPrinter *printer, SnRef ref) {
    const SnInstr *instrs = printer->kernel->instrs;
    SnRef carry = instrs[ref].args[0];
    const SnInstr *opening = &instrs[instrs[carry].args[0]];
    SnSnippet value = sn_print_name(printer, instrs[ref].args[1]);
    if (opening->kind == SN_IR_IF && copies_of(printer, opening->args[0]) > 1) {
        value = sn_snippet("%s ? %s : %s", NAME(opening->args[0]), value.text, NAME(carry));
    }
    sn_print_line(printer, "%s %s_next = %s;", declarer(printer, carry, false).text, NAME(carry),
                  value.text);
}

static void close_region(SnPrinter *printer, SnRef end) {
    const SnInstr *instrs = printer->kernel->instrs;
    for (SnRef next = end - 1; instrs[next].kind == SN_IR_NEXT; next--) {
        SnRef carry = instrs[next].args[0];
        for (printer->copy = 0; printer->copy < copies_of(printer, carry); printer->copy++) {
            sn_print_line(printer, "%s = %s_next;", NAME(carry), NAME(carry));
        }
    }
    printer->depth--;
    sn_print_line(printer, "}");
}

static void print_copy(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    switch (instr->kind) {
    case SN_IR_LOOP:
    case SN_IR_IF:
    case SN_IR_END:
        break;
    case SN_IR_CARRY:
        sn_print_line(printer, "%s %s = %s;", declarer(printer, ref, true).text, NAME(ref),
                      NAME(instr->args[1]));
        break;
    case SN_IR_NEXT:
        print_next(printer, ref);
        break;
    case SN_IR_RESULT:
        sn_print_define(printer, ref, "%s", NAME(instr->args[0]));
        break;
    default:
        if (!printer->hook || !printer->hook(printer, ref)) {
            print_plain(printer, ref);
        }
    }
}

/* The region whose body starts right after `ref`, or 0. C declares carries before the brace. */
static SnRef region_opened_after(const SnKernel *kernel, SnRef ref) {
    const SnInstr *instr = &kernel->instrs[ref];
    bool is_opening = instr->kind == SN_IR_LOOP || instr->kind == SN_IR_IF;
    if ((!is_opening && instr->kind != SN_IR_CARRY) || instr[1].kind == SN_IR_CARRY) {
        return 0;
    }
    return is_opening ? ref : instr->args[0];
}

void sn_print_range(SnPrinter *printer, SnRef begin, SnRef end) {
    for (SnRef ref = begin; ref < end; ref++) {
        const SnInstr *instr = &printer->kernel->instrs[ref];
        int copies = copies_of(printer, instr->kind == SN_IR_NEXT ? instr->args[0] : ref);
        for (printer->copy = 0; printer->copy < copies; printer->copy++) {
            print_copy(printer, ref);
        }
        printer->copy = 0;
        SnRef region = region_opened_after(printer->kernel, ref);
        if (region) {
            open_region(printer, region);
        } else if (instr->kind == SN_IR_END) {
            close_region(printer, ref);
        }
    }
    printer->copy = 0;
}
