/* Turns functions in WebAssembly's text format into a module.
 *
 * Each function is "(func (type N)", "(local ...)", instructions in the flat form with numbers for
 * all names, and ")". The module imports the core's memory and table, has one global i64, and
 * exports its first function. */
#ifndef SN_BACKEND_WASM_ASSEMBLER_H
#define SN_BACKEND_WASM_ASSEMBLER_H

#include "backend/wasm/instructions.h"
#include "base/text.h"
#include "ops/types.h"

/* The types of functions. */
enum {
    SN_WASM_KERNEL_TYPE,    /* void (const SnBox *) */
    SN_WASM_PROCEDURE_TYPE, /* SnProcedure */
    SN_WASM_MATHS_TYPES
};

static inline int sn_wasm_maths_type(SnType type, int arity) {
    return SN_WASM_MATHS_TYPES + 2 * (arity - 1) + (type == SN_F32);
}

SnStatus sn_wasm_assemble(SnContext *cx, const SnMap *opcodes, const char *text, SnText *module);

#endif
