/* How many workers `parfor` uses. */
#include "base/threads.h"
#include "builtins/parallel/caller.h"

enum {
    MOST_WORKERS = 1024
};

SnWorkerPool *sn_worker_pool(SnRuntime *runtime) {
    return sn_call_state(&(SnCall){.cx = runtime->cx, .runtime = runtime}, "workers",
                         sizeof(SnWorkerPool));
}

/* A job uses all its ranks, so that a script that names a laptop's cores runs there unchanged. */
static int size_for(SnContext *cx, const SnWorkerPool *pool, int wanted) {
    if (!pool->workers) {
        return 1;
    }
    return pool->workers->rank_count > 1 ? pool->workers->rank_count
           : wanted > 0                  ? wanted
                                         : sn_thread_count(cx);
}

int sn_worker_pool_open(SnContext *cx, SnWorkerPool *pool) {
    pool->size = size_for(cx, pool, pool->size);
    return pool->size;
}

static void close_pool(SnContext *cx, SnWorkerPool *pool) {
    for (int worker = 0; pool->workers && worker < pool->size; worker++) {
        pool->workers->stop(cx, pool->workers, worker);
    }
    pool->size = 0;
}

static SnStatus control(SnCall *call) {
    SnWorkerPool *pool = sn_worker_pool(call->runtime);
    SN_TRY(sn_status_of(call->cx, pool));
    if (call->nargin > 0) {
        int64_t wanted = 0;
        SN_TRY(sn_arg_integer(call, 0, &wanted));
        int size = wanted > 0 ? size_for(call->cx, pool, (int)SN_MIN(wanted, INT32_MAX)) : 0;
        if (size > MOST_WORKERS && size != size_for(call->cx, pool, 0)) {
            return sn_fail(call->cx, "Sinter:parpool:size",
                           "A pool on one machine has at most %d workers.", MOST_WORKERS);
        }
        close_pool(call->cx, pool);
        pool->size = size;
    }
    SN_TRY(sn_return_number(call, 0, pool->size));
    return sn_return_number(call, 1, size_for(call->cx, pool, 0));
}

static const SnBuiltin builtins[] = {
    {"sinter_pool",
     control,
     {0, 1},
     2,
     SN_EFFECT_STATE,
     .help = "[size, usual] = sinter_pool(wanted)\n"
             "The size of the pool, 0 while it is closed, and its default. Wanting 0 closes it."},
};
SN_BUILTIN_TABLE(pool, builtins);
