#include "backend/webgpu/emit.h"

#include "backend/webgpu/gpu.h"

#include <inttypes.h>
#include <math.h>

#define NAME(ref) sn_print_name(printer, ref).text

SnBufferUse sn_wgsl_buffer_use(const SnKernel *kernel, int buffer) {
    SnBufferUse use = {.has_words = sn_wgsl_holds_singles(kernel, buffer)};
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        bool stores = instr->kind == SN_IR_STORE;
        if ((stores || instr->kind == SN_IR_LOAD) && instr->code == buffer) {
            use.is_written |= stores;
            use.has_words |= !sn_wgsl_is_pair((SnType)instr->type);
            use.is_atomic |= stores && sn_type_size((SnType)instr->type) < 4;
        }
    }
    return use;
}

SnShaderLayout sn_wgsl_layout(const SnKernel *kernel) {
    SnShaderLayout layout = {.buffer_count = kernel->header.buffer_count};
    for (int i = 0; i < kernel->header.buffer_count; i++) {
        layout.written |= (uint32_t)sn_wgsl_buffer_use(kernel, i).is_written << i;
    }
    return layout;
}

void sn_wgsl_print_bindings(const SnKernel *kernel, bool is_midway, SnText *source) {
    for (int i = 0; i < kernel->header.buffer_count; i++) {
        SnBufferUse use = sn_wgsl_buffer_use(kernel, i);
        const char *word = use.has_words ? "u32" : "vec2u";
        sn_text_printf(source, "@group(0) @binding(%d) var<storage, %s> buffer%d: array<%s>;\n",
                       i + 1, use.is_written ? "read_write" : "read", i,
                       use.is_atomic ? "atomic<u32>" : word);
    }
    if (kernel->header.state_count > 0) {
        sn_text_printf(source, "const MIDWAY = %s;\n", is_midway ? "true" : "false");
    }
    for (int i = 0; i < kernel->header.state_count; i++) {
        if (sn_wgsl_holds_singles(kernel, i)) {
            sn_wgsl_print_single_access(kernel, i, source);
        }
    }
}

/* Compilers take liberties with zero, and assume that there is no infinity or NaN. */
static void print_constant(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    SnType type = (SnType)instr->type;
    double value = sn_scalar_to_f64((SnScalar){.type = type, .as.words = {instr->bits}});
    uint32_t low = (uint32_t)instr->bits;
    SnSnippet bits = sn_wgsl_is_pair(type) ? sn_snippet("vec2u(0x%" PRIx32 "u, 0x%" PRIx32 "u)",
                                                        low, (uint32_t)(instr->bits >> 32))
                                           : sn_snippet("0x%" PRIx32 "u", low);
    if (sn_type_is_float(type)) {
        SnSnippet number = sn_wgsl_from_bits(type, bits.text);
        if (!isnormal(value)) {
            number = sn_snippet("keep_%s(%s)", sn_types[type].name, number.text);
        }
        sn_print_define(printer, ref, "%s /* %g */", number.text, value);
    } else if (type == SN_BOOL) {
        sn_print_define(printer, ref, low ? "true" : "false");
    } else if (sn_type_is_signed(type) && !sn_wgsl_is_pair(type)) {
        sn_print_define(printer, ref, "i32(%" PRId32 ")", (int32_t)(int64_t)value);
    } else {
        sn_print_define(printer, ref, "%s", bits.text);
    }
}

static void print_parameter(SnPrinter *printer, SnRef ref) {
    static const char *const components[2][2] = {{"x", "xy"}, {"z", "zw"}};
    const SnInstr *instr = &printer->kernel->instrs[ref];
    SnType type = (SnType)instr->type;
    SnSnippet bits = sn_snippet("job.parameters[%d].%s", instr->code / 2,
                                components[instr->code % 2][sn_wgsl_is_pair(type)]);
    sn_print_define(printer, ref, "%s", sn_wgsl_from_bits(type, bits.text).text);
}

/* WGSL keeps every access inside its buffer, so a load needs no predicate. */
static void print_load(SnPrinter *printer, SnRef ref) {
    const SnInstr *load = &printer->kernel->instrs[ref];
    SnType type = (SnType)load->type;
    size_t size = sn_type_size(type);
    SnSnippet at = sn_print_name(printer, load->args[0]);
    SnSnippet bits = sn_snippet("buffer%d[%s]", load->code, at.text);
    if (sn_wgsl_holds_singles(printer->kernel, load->code)) {
        type = SN_F32;
        bits = sn_snippet("load_single%d(%s)", load->code, at.text);
    } else if (size < 4) {
        bits = sn_snippet("part_of(buffer%d[u32(%s) / %zuu], %s, %zuu)", load->code, at.text,
                          4 / size, at.text, 8 * size);
    } else if (size == 8 && sn_wgsl_buffer_use(printer->kernel, load->code).has_words) {
        bits = sn_snippet("vec2u(buffer%d[2 * %s], buffer%d[2 * %s + 1])", load->code, at.text,
                          load->code, at.text);
    }
    sn_print_define(printer, ref, "%s", sn_wgsl_from_bits(type, bits.text).text);
}

static void print_store(SnPrinter *printer, const SnInstr *store) {
    size_t size = sn_type_size((SnType)store->type);
    SnSnippet at = sn_print_name(printer, store->args[0]);
    SnRef value = sn_wgsl_stored_value(printer->kernel, store);
    SnSnippet bits = sn_wgsl_bits((SnType)printer->kernel->instrs[value].type, NAME(value));
    if (store->args[1]) {
        sn_print_line(printer, "if (%s) {", NAME(store->args[1]));
        printer->depth++;
    }
    if (value != store->args[2]) {
        sn_print_line(printer, "store_single%d(%s, %s);", store->code, at.text, bits.text);
    } else if (size >= 4) {
        sn_print_line(printer, "buffer%d[%s] = %s;", store->code, at.text, bits.text);
    } else {
        SnSnippet word = sn_snippet("&buffer%d[u32(%s) / %zuu]", store->code, at.text, 4 / size);
        SnSnippet part = sn_snippet("%s, %zuu, %s", at.text, 8 * size, bits.text);
        sn_print_line(printer, "atomicAnd(%s, with_part(~0u, %s));", word.text, part.text);
        sn_print_line(printer, "atomicOr(%s, with_part(0u, %s));", word.text, part.text);
    }
    if (store->args[1]) {
        printer->depth--;
        sn_print_line(printer, "}");
    }
}

static int shuffles_before(const SnKernel *kernel, SnRef end) {
    int count = 0;
    for (SnRef ref = 1; ref < end; ref++) {
        count += kernel->instrs[ref].kind == SN_IR_SHUFFLE;
    }
    return count;
}

/* Not every adapter has subgroups. Taking turns with two boards saves a barrier. */
static void print_shuffle(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    SnType type = (SnType)instr->type;
    int board = shuffles_before(printer->kernel, ref) % 2;
    const char *part = sn_wgsl_is_pair(type) ? "" : ".x";
    sn_print_line(printer, "boards[%d][local]%s = %s;", board, part,
                  sn_wgsl_bits(type, NAME(instr->args[0])).text);
    sn_print_line(printer, "workgroupBarrier();");
    SnSnippet bits = sn_snippet("boards[%d][local ^ %du]%s", board, instr->code, part);
    sn_print_define(printer, ref, "%s", sn_wgsl_from_bits(type, bits.text).text);
}

bool sn_wgsl_print_instr(SnPrinter *printer, SnRef ref) {
    const SnInstr *instr = &printer->kernel->instrs[ref];
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        print_constant(printer, ref);
        break;
    case SN_IR_PARAMETER:
        print_parameter(printer, ref);
        break;
    case SN_IR_COORDINATE:
        sn_print_define(printer, ref, "point.%c", "xyz"[instr->code]);
        break;
    case SN_IR_APPLY:
        sn_wgsl_print_operation(printer, ref);
        break;
    case SN_IR_WITHIN:
        sn_print_define(printer, ref, "u32(%s) < u32(max(%s, 0))", NAME(instr->args[0]),
                        NAME(instr->args[1]));
        break;
    case SN_IR_WRAP:
        sn_print_define(printer, ref, "wrap_index(%s, %s)", NAME(instr->args[0]),
                        NAME(instr->args[1]));
        break;
    case SN_IR_SHUFFLE:
        print_shuffle(printer, ref);
        break;
    case SN_IR_LOAD:
        print_load(printer, ref);
        break;
    case SN_IR_STORE:
        print_store(printer, instr);
        break;
    default:
        return false;
    }
    return true;
}

void sn_wgsl_print_points(const SnKernel *kernel, bool is_midway, SnText *source) {
    SnPrinter printer = {.kernel = kernel,
                         .text = source,
                         .dialect = SN_DIALECT_WGSL,
                         .depth = 1,
                         .hook = sn_wgsl_print_instr};
    bool shuffles = shuffles_before(kernel, kernel->count) > 0;
    sn_wgsl_print_bindings(kernel, is_midway, source);
    if (shuffles) {
        sn_text_printf(source, "var<workgroup> boards: array<array<vec2u, %d>, 2>;\n",
                       SN_WORKGROUP);
    }
    sn_text_printf(source,
                   "\n@compute @workgroup_size(%d)\n"
                   "fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) "
                   "local: u32) {\n",
                   SN_WORKGROUP);
    if (shuffles) {
        /* All threads must reach the barriers, so those outside the box repeat its last row. */
        sn_print_line(&printer, "let point = min(point_of(group, local), job.extents - 1);");
    } else {
        sn_print_line(&printer, "let point = point_of(group, local);");
        sn_print_line(&printer, "if (any(point >= job.extents)) { return; }");
    }
    if (kernel->header.state_count > 0) {
        sn_print_line(&printer, "let sweep = job.sweep;");
    }
    sn_print_body(&printer);
    sn_text_printf(source, "}\n");
}
