/* Prints expanded kernels as WGSL. The regions are the C printer's work, and the rest is spelled
 * here, mostly as calls of the helpers in the wgsl folder. */
#ifndef SN_BACKEND_WEBGPU_EMIT_H
#define SN_BACKEND_WEBGPU_EMIT_H

#include "backend/webgpu/adapter.h"
#include "device/stencil.h"
#include "ir/c_expressions.h"

/* sn_kernel_expand, after which each INDEX has 32 bits. */
SnKernel *sn_wgsl_expand(SnContext *cx, const SnKernel *kernel);

/* With a thread for each point. One that is midway makes neither the first sweep nor the last. */
void sn_wgsl_print_points(const SnKernel *kernel, bool is_midway, SnText *source);

/* Several sweeps to a tile of this shape, for kernels of one or two axes. */
typedef struct SnTile {
    int extents[2];
    int depth; /* the most sweeps to a dispatch, or 0 if no tile suits */
} SnTile;

SnTile sn_wgsl_choose_tile(const SnStencil *stencil, const int64_t *extents,
                           size_t workgroup_bytes);
void sn_wgsl_print_tiles(const SnStencil *stencil, SnTile tile, SnText *source);

/* The pieces that sources share. */

/* How a kernel uses a buffer. Elements of 8 bytes are pairs of words, and smaller ones share one.
 */
typedef struct SnBufferUse {
    bool is_written;
    bool has_words; /* some element is not a pair */
    bool is_atomic;
} SnBufferUse;

SnBufferUse sn_wgsl_buffer_use(const SnKernel *kernel, int buffer);
SnShaderLayout sn_wgsl_layout(const SnKernel *kernel);
void sn_wgsl_print_bindings(const SnKernel *kernel, bool is_midway, SnText *source);

/* Whether a buffer is a sweep's state of which only singles are used or made. Its loads then give
 * singles, and its stores take the single before it is widened. */
bool sn_wgsl_holds_singles(const SnKernel *kernel, int buffer);
SnRef sn_wgsl_stored_value(const SnKernel *kernel, const SnInstr *store);
void sn_wgsl_print_single_access(const SnKernel *kernel, int state, SnText *source);

/* Prints any instruction that is not part of a region. */
bool sn_wgsl_print_instr(SnPrinter *printer, SnRef ref);
void sn_wgsl_print_operation(SnPrinter *printer, SnRef ref);

static inline bool sn_wgsl_is_pair(SnType type) {
    return type != SN_INDEX && sn_type_size(type) == 8;
}

/* The value that lies in a u32, or in a vec2u if it has 8 bytes; and the reverse. */
SnSnippet sn_wgsl_from_bits(SnType type, const char *bits);
SnSnippet sn_wgsl_bits(SnType type, const char *value);

#endif
