/* A page can share memory between threads only if its host sends special headers. */
#include "base/threads.h"

int sn_thread_count(SnContext *cx) {
    (void)cx;
    return 1;
}

void sn_parallel(SnContext *cx, int64_t count, SnTask *task, void *data) {
    (void)cx;
    for (int64_t index = 0; index < count; index++) {
        task(data, index, 0);
    }
}

void sn_threads_stop(SnContext *cx) {
    (void)cx;
}
