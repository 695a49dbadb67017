/* The interpreter's loads and stores, for one block of lanes. */
#ifndef SN_BACKEND_PORTABLE_ACCESS_H
#define SN_BACKEND_PORTABLE_ACCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct SnLaneAccess {
    char *buffer;
    char *values;
    size_t size; /* of an element */
    size_t lanes;
    const int64_t *addresses; /* NULL if they rise by 1 from `first` */
    int64_t first;
    const char *wanted; /* NULL for all lanes */
} SnLaneAccess;

/* Both spoil `access`. A lane that is not wanted loads 0. */
void sn_lanes_load(SnLaneAccess *access);
void sn_lanes_store(SnLaneAccess *access);

#endif
