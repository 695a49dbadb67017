/* Small whole numbers can be counted or packed, where others must be compared. */
#ifndef SN_BUILTINS_ARRAYS_WHOLE_RANGE_H
#define SN_BUILTINS_ARRAYS_WHOLE_RANGE_H

#include "base/context.h"

#include <math.h>

typedef struct SnWholeRange {
    int32_t least;
    int64_t size; /* 0 unless there are numbers, and all of them are whole and fit 32 bits */
} SnWholeRange;

static inline SnWholeRange sn_whole_range(const double *numbers, int64_t count) {
    int32_t least = INT32_MAX;
    int32_t greatest = INT32_MIN;
    for (int64_t i = 0; i < count; i++) {
        if (!(fabs(numbers[i]) <= INT32_MAX) || (int32_t)numbers[i] != numbers[i]) {
            return (SnWholeRange){0};
        }
        least = SN_MIN(least, (int32_t)numbers[i]);
        greatest = SN_MAX(greatest, (int32_t)numbers[i]);
    }
    return (SnWholeRange){least, count > 0 ? (int64_t)greatest - least + 1 : 0};
}

#endif
