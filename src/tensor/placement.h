/* Which device does a piece of work. */
#ifndef SN_TENSOR_PLACEMENT_H
#define SN_TENSOR_PLACEMENT_H

#include "tensor/node.h"

/* All zeros is no work. */
typedef struct SnDemand {
    double work;
    double bytes; /* read and written */
    double bytes_only_on_host;
    double bytes_only_on_gpu;
    int64_t largest_count;
    bool prefers_gpu;
    bool is_bound; /* to `target`, as it repeats work whose last bits differ between devices */
    SnTarget target;
} SnDemand;

/* Adds an array that the work reads or makes. */
void sn_demand_add(const SnContext *cx, SnDemand *demand, const SnArray *array);

SnDevice *sn_place(SnContext *cx, const SnDemand *demand);

/* Gives the CPU, and tells --plan why `gpu` does not do the work. */
SnDevice *sn_place_refused(SnDevice *gpu, const char *reason);

/* The same after an allocation there has failed, whose error this clears. */
SnDevice *sn_place_full(SnDevice *gpu);

/* The GPU, started now if need be, unless there is none or the settings rule it out. */
SnDevice *sn_usable_gpu(SnContext *cx);

#endif
