/* What the fuzzers share. Each other C file here is one, and defines `fuzz`. */
#ifndef SN_TESTS_FUZZ_RIG_H
#define SN_TESTS_FUZZ_RIG_H

#include "vm/vm.h"

/* The VM lasts from one input to the next, and the scope does not. `input` is terminated. */
void fuzz(SnVm *vm, const SnText *input);

/* Calls an anonymous function, given as code, on texts. It may fail. */
void call_on_texts(SnVm *vm, const char *function, const char *first, const char *second);

void write_file(const char *path, const SnText *contents);

#endif
