/* Compiles kernels in the background and leaves them in the cache on disk. The interpreter runs
 * them meanwhile, so work that is too short to wait for a compiler still gets compiled code: later
 * in this run, or in the next. */
#ifndef SN_BACKEND_LLVM_WARMER_H
#define SN_BACKEND_LLVM_WARMER_H

#include "base/text.h"

typedef struct SnWarmer SnWarmer;

/* NULL if no thread can be started. */
SnWarmer *sn_warmer_start(void);

/* Takes the module's text, unless too many are waiting. */
bool sn_warmer_add(SnWarmer *warmer, SnText *module);

/* Drops a module that is needed now, or waits for it if its compiling has begun. */
void sn_warmer_withdraw(SnWarmer *warmer, const SnText *module);

/* Finishes the modules that are waiting. */
void sn_warmer_stop(SnWarmer *warmer);

#endif
