/* Searches and interpolation as gathers and arithmetic, so that they fuse on a GPU. They give the
 * same bits as the host's loops. */
#ifndef SN_BUILTINS_INTERPOLATION_RECORDED_H
#define SN_BUILTINS_INTERPOLATION_RECORDED_H

#include "builtins/interpolation/grid.h"

/* Whether a GPU has the values, and can compute positions in a table of so many entries. */
bool sn_table_suits_gpu(const SnContext *cx, int64_t entries, const SnArray *values);

/* How many entries of a rising table, which is not empty, are at most each value. */
SnArray *sn_record_ranks(SnContext *cx, SnArray *table, SnArray *values);

bool sn_grid_is_worth_recording(const SnContext *cx, const SnSampledGrid *grid,
                                const SnGridQueries *queries);

/* As sn_grid_values, in doubles. */
SnArray *sn_record_grid_values(SnContext *cx, const SnSampledGrid *grid,
                               const SnGridQueries *queries, SnArray **outside);

#endif
