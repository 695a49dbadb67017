/* Runs a hot statement on modest arrays as one kernel. Such arrays are too small to be recorded,
 * and one operation at a time they cost more in ranges, copies and allocation than in arithmetic.
 */
#ifndef SN_JIT_STATEMENTS_STATEMENTS_H
#define SN_JIT_STATEMENTS_STATEMENTS_H

#include "jit/profile.h"
#include "jit/statements/expression.h"

/* The accelerator's `fuse`. */
bool sn_statement_run(SnFrame *frame, const SnInstruction *first);

/* Notes in the profile what that would save. */
void sn_statement_watch(SnFrame *frame, SnProfile *profile, const SnInstruction *first);

/* kernels.c */

/* The code for a pattern, or NULL until that pays. It would save `work` each time. */
SnCode *sn_pattern_code(SnFrame *frame, const SnInstruction *first, const SnPattern *pattern,
                        double work);

void sn_patterns_free(SnJit *jit);

#endif
