/* The part of the C printer that spells constants and operations. */
#ifndef SN_IR_C_EXPRESSIONS_H
#define SN_IR_C_EXPRESSIONS_H

#include "ir/c_printer.h"

SnSnippet sn_snippet(const char *format, ...) SN_PRINTF(1);

/* The unsigned type in which integers of `type` wrap without being promoted. */
const char *sn_print_wrapping_type(const SnPrinter *printer, SnType type);

/* The infix operator of a primitive, or NULL. */
const char *sn_print_symbol(SnOp op);

void sn_print_constant(SnPrinter *printer, SnRef ref);
void sn_print_operation(SnPrinter *printer, SnRef ref);

#endif
