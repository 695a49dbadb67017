/* How a GPU hands an algorithm back to the CPU, when its vendor's library will not do it. */
#ifndef SN_DEVICE_DECLINING_H
#define SN_DEVICE_DECLINING_H

#include "base/context.h"

#include <string.h>

/* The identifier of such an error. Its message is a reason for --plan, without a full stop. */
#define SN_DECLINED "Sinter:device:declined"

static inline bool sn_has_declined(const SnContext *cx) {
    return strcmp(sn_error_identifier(cx), SN_DECLINED) == 0;
}

#endif
