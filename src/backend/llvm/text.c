/* The emitter's vocabulary: names, types and small vector idioms. */
#include "backend/llvm/emitter.h"

#include <inttypes.h>
#include <string.h>

const char *sn_ll_format(SnEmitter *e, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *copy = sn_arena_alloc(e->cx, &e->arena, (size_t)length + 1, 1);
    if (!copy || (size_t)length >= sizeof text) {
        e->failed = true;
        return "";
    }
    return memcpy(copy, text, (size_t)length);
}

void sn_ll_statement(SnEmitter *e, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(&e->body, format, arguments);
    va_end(arguments);
    sn_text_append(&e->body, "\n", 1);
}

const char *sn_ll_value(SnEmitter *e, const char *format, ...) {
    const char *name = sn_ll_format(e, "%%v%d", e->next_name++);
    sn_text_printf(&e->body, "%s = ", name);
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(&e->body, format, arguments);
    va_end(arguments);
    sn_text_append(&e->body, "\n", 1);
    return name;
}

void sn_ll_declare(SnEmitter *e, const char *result, const char *name, const char *parameters) {
    const char *line = sn_ll_format(e, "declare %s @%s(%s)", result, name, parameters);
    e->failed = e->failed || !sn_map_entry(e->cx, &e->declarations, line, strlen(line));
}

void sn_ll_list_declarations(const SnEmitter *e, SnText *module) {
    for (size_t i = 0; i < e->declarations.capacity; i++) {
        if (e->declarations.entries[i].key) {
            sn_text_printf(module, "%s\n", e->declarations.entries[i].key);
        }
    }
}

const char *sn_ll_variable(SnEmitter *e, const char *type) {
    const char *name = sn_ll_format(e, "%%v%d", e->next_name++);
    sn_text_printf(&e->entry, "%s = alloca %s\n", name, type);
    return name;
}

SnLanes sn_ll_constant(SnEmitter *e, const SnInstr *instr) {
    SnType type = (SnType)instr->type;
    int unused_bits = 64 - 8 * sn_types[type].size;
    int64_t value = (int64_t)(instr->bits << unused_bits) >> unused_bits;
    if (!sn_type_is_float(type)) {
        return (SnLanes){.name = sn_ll_format(e, "%" PRId64, value)};
    }
    return (SnLanes){.name = sn_ll_format(e, "bitcast (i%d %" PRId64 " to %s)", 64 - unused_bits,
                                          value, sn_ll_type(e, type, 0))};
}

static int bits_of(SnType type) {
    return type == SN_BOOL ? 1 : 8 * sn_types[type].size;
}

const char *sn_ll_type(SnEmitter *e, SnType type, int lanes) {
    const char *element = type == SN_F32 ? "float" : "double";
    if (!sn_type_is_float(type)) {
        element = sn_ll_format(e, "i%d", bits_of(type));
    }
    return lanes ? sn_ll_format(e, "<%d x %s>", lanes, element) : element;
}

const char *sn_ll_suffix(SnEmitter *e, SnType type, int lanes) {
    const char *element =
        sn_ll_format(e, "%c%d", sn_type_is_float(type) ? 'f' : 'i', bits_of(type));
    return lanes ? sn_ll_format(e, "v%d%s", lanes, element) : element;
}

const char *sn_ll_splat(SnEmitter *e, SnType type, int lanes, const char *scalar) {
    if (!lanes) {
        return scalar;
    }
    const char *vector = sn_ll_type(e, type, lanes);
    const char *first = sn_ll_value(e, "insertelement %s poison, %s %s, i32 0", vector,
                                    sn_ll_type(e, type, 0), scalar);
    return sn_ll_value(e, "shufflevector %s %s, %s poison, <%d x i32> zeroinitializer", vector,
                       first, vector, lanes);
}

void sn_ll_end_function(const SnEmitter *e, const char *last, SnText *module) {
    sn_text_append(module, e->entry.bytes, e->entry.length);
    sn_text_append(module, e->body.bytes, e->body.length);
    sn_text_printf(module, "%s\n}\n", last);
}

const char *sn_ll_shuffle(SnEmitter *e, SnVector first, const char *second, const int *picks,
                          int count) {
    SnText pattern = {0};
    for (int i = 0; i < count; i++) {
        sn_text_printf(&pattern, "%si32 %d", i ? ", " : "", picks[i]);
    }
    const char *type = sn_ll_type(e, first.type, first.lanes);
    const char *result =
        sn_ll_value(e, "shufflevector %s %s, %s %s, <%d x i32> <%s>", type, first.name, type,
                    second ? second : "zeroinitializer", count, sn_text_string(&pattern));
    e->failed = e->failed || pattern.failed;
    sn_text_free(&pattern);
    return result;
}

const char *sn_ll_vector(SnEmitter *e, SnRef ref) {
    SnLanes value = e->values[ref];
    SnType type = (SnType)e->kernel->instrs[ref].type;
    if (value.form == SN_LANES_VECTOR) {
        return value.name;
    }
    const char *vector = sn_ll_splat(e, type, e->width, value.name);
    if (value.form == SN_LANES_UNIFORM) {
        return vector;
    }
    const char *indices = sn_ll_type(e, type, e->width);
    const char *steps = sn_ll_splat(e, type, e->width, value.step);
    const char *offsets = sn_ll_value(e, "mul %s %%lanes, %s", indices, steps);
    vector = sn_ll_value(e, "add %s %s, %s", indices, vector, offsets);
    if (!value.seam) {
        return vector;
    }
    const char *jumps = sn_ll_splat(e, type, e->width, value.jump);
    const char *jumped = sn_ll_value(e, "add %s %s, %s", indices, vector, jumps);
    return sn_ll_value(e, "select <%d x i1> %s, %s %s, %s %s", e->width, value.seam, indices,
                       jumped, indices, vector);
}

const char *sn_ll_both(SnEmitter *e, const char *mask, const char *other) {
    if (!mask || !other) {
        return mask ? mask : other;
    }
    return sn_ll_value(e, "and <%d x i1> %s, %s", e->width, mask, other);
}

const char *sn_ll_any(SnEmitter *e, SnRef ref) {
    if (e->values[ref].form == SN_LANES_UNIFORM) {
        return e->values[ref].name;
    }
    const char *mask = sn_ll_both(e, e->values[ref].name, e->active);
    const char *bits = sn_ll_value(e, "bitcast <%d x i1> %s to i%d", e->width, mask, e->width);
    return sn_ll_value(e, "icmp ne i%d %s, 0", e->width, bits);
}
