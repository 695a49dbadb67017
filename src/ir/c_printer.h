/* Prints an expanded kernel as statements in a language of the C family.
 *
 * Each value becomes a variable. Unless a hook says otherwise, the code around the statements
 * declares `buffer<i>` (a pointer), `parameters[i]` (uint64_t), `coordinate<axis>` and `sweep`.
 * Compile the result without contraction: -ffp-contract=off, or --fmad=false. */
#ifndef SN_IR_C_PRINTER_H
#define SN_IR_C_PRINTER_H

#include "ir/ir.h"

typedef enum SnDialect {
    SN_DIALECT_HOST,
    SN_DIALECT_CUDA,
    SN_DIALECT_WGSL, /* for regions only: a hook must print all that computes or touches memory */
} SnDialect;

typedef struct SnPrinter SnPrinter;

/* Prints the current copy of an instruction and returns true, or leaves it to the printer. It sees
 * every instruction except those that make up regions (LOOP to RESULT). */
typedef bool SnPrintHook(SnPrinter *printer, SnRef ref);

/* Only the first three members are required. Any of them may change between calls. */
struct SnPrinter {
    const SnKernel *kernel;
    SnText *text;
    SnDialect dialect;
    int depth;          /* of indentation */
    const char *prefix; /* of variable names, so that one scope can hold the body many times */
    /* Above 1, each instruction is printed for that many points, interleaved. The points share
     * each LOOP and its bounds, and enter an IF together. */
    int copy_count;
    int copy; /* the point being printed, for hooks */
    /* For each instruction, whether all prefixes and copies use one variable for its value. */
    const bool *shared;
    SnPrintHook *hook;
    void *owner; /* for the hook */
};

/* A short piece of source. `sn_print_name(...).text` lasts to the end of the statement. */
typedef struct SnSnippet {
    char text[120];
} SnSnippet;

/* The types (int8_t and its kin) and helpers that printed statements use. Once for each file. */
void sn_print_prelude(SnText *text, SnDialect dialect);

/* Instructions `begin` to `end` - 1. A region may span calls, but its opening with its CARRYs, and
 * its NEXTs with its END, may not. */
void sn_print_range(SnPrinter *printer, SnRef begin, SnRef end);

static inline void sn_print_body(SnPrinter *printer) {
    sn_print_range(printer, 1, printer->kernel->count);
}

/* For hooks, and for the code around the body. */

/* The type of a variable, and that of an element in memory. They differ for logicals. */
const char *sn_print_type(const SnPrinter *printer, SnType type);
const char *sn_print_element_type(const SnPrinter *printer, SnType type);

/* The variable that holds `ref` under the current prefix and copy. */
SnSnippet sn_print_name(const SnPrinter *printer, SnRef ref);

/* An expression for the value of `type` that lies in the low bytes of the unsigned `word`. */
SnSnippet sn_print_from_bits(const SnPrinter *printer, SnType type, const char *word);

/* An indented line. */
void sn_print_line(SnPrinter *printer, const char *format, ...) SN_PRINTF(2);

/* The line that defines the variable of `ref` as the given expression. */
void sn_print_define(SnPrinter *printer, SnRef ref, const char *format, ...) SN_PRINTF(3);

#endif
