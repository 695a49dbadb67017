/* Index vectors that are made of a few ranges, such as `[2:n, 1]` and `mod(i, n) + 1`. */
#ifndef SN_TENSOR_RUNS_H
#define SN_TENSOR_RUNS_H

#include "tensor/node.h"

#include <stdlib.h>

/* The offsets that the positions stand for, in order. They may be out of bounds. */
typedef struct SnRuns {
    SnSpan items[SN_INDEX_RUNS];
    int count;
} SnRuns;

/* Finds them from how the array is made, without its elements. */
bool sn_runs_derive(const SnArray *positions, SnRuns *runs);

/* Finds them in the elements, if those are doubles or 32-bit integers on the host. */
bool sn_runs_read(const SnArray *positions, SnRuns *runs);

/* Lets a long array remember its runs once it is stored, if memory allows. */
void sn_runs_note(SnArray *positions, const SnRuns *runs);

static inline void sn_node_forget_runs(SnArray *node) {
    if (node->runs) {
        free(node->runs);
        node->runs = NULL;
    }
}

#endif
