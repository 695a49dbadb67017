/* Small blocks that come and go by the thousand, such as scratch memory, and the arrays of a long
 * loop or of a cell array of texts. Those of one size lie side by side in slabs, where malloc would
 * scatter them. */
#ifndef SN_BASE_SLABS_H
#define SN_BASE_SLABS_H

#include "base/context.h"

/* Uninitialised, and aligned for any type. */
void *sn_slab_take(SnContext *cx, size_t bytes);
void sn_slab_give(SnContext *cx, void *memory);

/* Once all blocks have been given back. */
void sn_slabs_free(SnContext *cx);

#endif
