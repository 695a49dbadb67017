#include "backend/wasm/assembler.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    I32 = 0x7F,
    I64 = 0x7E,
    F32 = 0x7D,
    F64 = 0x7C,
    V128 = 0x7B,
    FUNCTION = 0x60,
    EMPTY_TYPE = 0x40,
    END = 0x0B
};

typedef enum Section {
    TYPES = 1,
    IMPORTS = 2,
    FUNCTIONS = 3,
    GLOBALS = 6,
    EXPORTS = 7,
    CODE = 10
} Section;

/* Each starts with the number of its items. */
// clang-format off
static const uint8_t types[] = {8,
    FUNCTION, 1, I32, 0,
    FUNCTION, 2, I32, I64, 1, I64,
    FUNCTION, 1, F64, 1, F64,
    FUNCTION, 1, F32, 1, F32,
    FUNCTION, 2, F64, F64, 1, F64,
    FUNCTION, 2, F32, F32, 1, F32,
    FUNCTION, 3, F64, F64, F64, 1, F64,
    FUNCTION, 3, F32, F32, F32, 1, F32};
static const char imports[] = "\2"
    "\4core" "\6memory" "\2\0\0"
    "\4core" "\5table" "\1\x70\0\0";
static const uint8_t globals[] = {1, I64, true, 0x42, 0, END};
static const char exports[] = "\1" "\5entry" "\0\0";
// clang-format on

/* A list whose length comes before it. */
typedef struct List {
    SnText bytes;
    uint32_t count;
} List;

typedef struct Assembler {
    SnContext *cx;
    const SnMap *opcodes;
    const char *next;
    List signatures;
    List bodies;
    SnText body;
} Assembler;

static void put_byte(SnText *code, int byte) {
    sn_text_append(code, &(uint8_t){(uint8_t)byte}, 1);
}

static void put_unsigned(SnText *code, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        put_byte(code, (int)(number & 0x7F) | 0x80);
    }
    put_byte(code, (int)number);
}

static void put_signed(SnText *code, int64_t number) {
    for (; number < -0x40 || number >= 0x40; number >>= 7) {
        put_byte(code, (int)(number & 0x7F) | 0x80);
    }
    put_byte(code, (int)(number & 0x7F));
}

static void put_sized(SnText *code, const void *bytes, size_t length) {
    put_unsigned(code, length);
    sn_text_append(code, bytes, length);
}

static void put_section(SnText *module, Section section, const void *bytes, size_t length) {
    put_byte(module, section);
    put_sized(module, bytes, length);
}

static void put_list(SnText *code, List *list) {
    put_unsigned(code, list->count);
    sn_text_append(code, list->bytes.bytes, list->bytes.length);
    code->failed |= list->bytes.failed;
    sn_text_free(&list->bytes);
}

static void put_list_section(SnText *module, Section section, List *list) {
    SnText content = {0};
    put_list(&content, list);
    put_section(module, section, content.bytes, content.length);
    module->failed |= content.failed;
    sn_text_free(&content);
}

static void skip_blanks(Assembler *a) {
    while (*a->next == ' ' || *a->next == '\n') {
        a->next++;
    }
}

static bool accept(Assembler *a, const char *word) {
    skip_blanks(a);
    bool is_there = *a->next == *word && strncmp(a->next, word, strlen(word)) == 0;
    a->next += is_there ? strlen(word) : 0;
    return is_there;
}

/* strtoll would take most of the assembler's time. */
static int64_t read_integer(Assembler *a) {
    bool is_negative = accept(a, "-");
    uint64_t size = 0;
    while (isdigit(*a->next)) {
        size = 10 * size + (uint64_t)(*a->next++ - '0');
    }
    return (int64_t)(is_negative ? -size : size);
}

static void put_type(Assembler *a, SnText *code) {
    accept(a, "(type");
    put_unsigned(code, read_integer(a));
    accept(a, ")");
}

static void put_numbers(Assembler *a, int count, size_t size) {
    for (int i = 0; i < count; i++) {
        sn_text_append(&a->body, &(int64_t){read_integer(a)}, size);
    }
}

static void put_immediate(Assembler *a, SnImmediate immediate) {
    SnText *code = &a->body;
    switch (immediate) {
    case SN_IMMEDIATE_NONE:
        break;
    case SN_IMMEDIATE_ZERO:
    case SN_IMMEDIATE_BLOCK:
        put_byte(code, immediate == SN_IMMEDIATE_BLOCK ? EMPTY_TYPE : 0);
        break;
    case SN_IMMEDIATE_INDEX:
        put_unsigned(code, read_integer(a));
        break;
    case SN_IMMEDIATE_TYPE:
        put_type(a, code);
        put_byte(code, 0);
        break;
    case SN_IMMEDIATE_MEMORY:
    case SN_IMMEDIATE_MEMORY_AND_LANE:
        put_byte(code, 0); /* no promise of alignment */
        put_unsigned(code, accept(a, "offset=") ? read_integer(a) : 0);
        put_numbers(a, immediate == SN_IMMEDIATE_MEMORY_AND_LANE, 1);
        break;
    case SN_IMMEDIATE_INTEGER:
        put_signed(code, read_integer(a));
        break;
    case SN_IMMEDIATE_F32:
        sn_text_append(code, &(float){strtof(a->next, (char **)&a->next)}, sizeof(float));
        break;
    case SN_IMMEDIATE_F64:
        sn_text_append(code, &(double){strtod(a->next, (char **)&a->next)}, sizeof(double));
        break;
    case SN_IMMEDIATE_WORDS:
        accept(a, "i32x4");
        put_numbers(a, 4, 4);
        break;
    case SN_IMMEDIATE_BYTES:
        put_numbers(a, 16, 1);
        break;
    }
}

static SnStatus put_instruction(Assembler *a) {
    const char *name = a->next;
    while (*a->next > ' ') {
        a->next++;
    }
    SnOpcode opcode;
    if (!sn_opcode_find(a->opcodes, name, (size_t)(a->next - name), &opcode)) {
        return sn_fail(a->cx, "Sinter:internal", "WebAssembly has no instruction '%.*s'.",
                       (int)(a->next - name), name);
    }
    if (opcode.prefix) {
        put_byte(&a->body, opcode.prefix);
        put_unsigned(&a->body, opcode.number);
    } else {
        put_byte(&a->body, opcode.number);
    }
    put_immediate(a, (SnImmediate)opcode.immediate);
    return SN_OK;
}

static bool put_local(Assembler *a, List *locals) {
    static const char *const names[] = {"i32", "i64", "f32", "f64", "v128"};
    for (size_t i = 0; i < SN_COUNT_OF(names); i++) {
        if (accept(a, names[i])) {
            sn_text_append(&locals->bytes, (uint8_t[]){1, (uint8_t)(I32 - i)}, 2);
            locals->count++;
            return true;
        }
    }
    return false;
}

static SnStatus put_function(Assembler *a) {
    put_type(a, &a->signatures.bytes);
    List locals = {0};
    accept(a, "(local");
    while (put_local(a, &locals)) {
    }
    accept(a, ")");
    a->body.length = 0;
    put_list(&a->body, &locals);
    while (!accept(a, ")")) {
        SN_TRY(put_instruction(a));
    }
    put_byte(&a->body, END);
    put_sized(&a->bodies.bytes, a->body.bytes, a->body.length);
    a->signatures.count++;
    a->bodies.count++;
    return sn_text_status(a->cx, &a->body);
}

SnStatus sn_wasm_assemble(SnContext *cx, const SnMap *opcodes, const char *text, SnText *module) {
    Assembler a = {.cx = cx, .opcodes = opcodes, .next = text};
    SnStatus status = SN_OK;
    while (status == SN_OK && accept(&a, "(func")) {
        status = put_function(&a);
    }
    sn_text_free(&a.body);
    sn_text_append(module, "\0asm\1\0\0\0", 8);
    put_section(module, TYPES, types, sizeof types);
    put_section(module, IMPORTS, imports, sizeof imports - 1);
    put_list_section(module, FUNCTIONS, &a.signatures);
    put_section(module, GLOBALS, globals, sizeof globals);
    put_section(module, EXPORTS, exports, sizeof exports - 1);
    put_list_section(module, CODE, &a.bodies);
    return status == SN_OK ? sn_text_status(cx, module) : status;
}
