#include "builtins/interpolation/lookup.h"

#include "base/chunks.h"
#include "builtins/arguments.h"
#include "builtins/interpolation/recorded.h"

/* Whether the ranks that even spacing would give are all right. */
SN_WIDE_VECTORS static bool guess(SnRisingTable table, const double *values, int64_t count,
                                  int64_t *restrict ranks) {
    const double *entries = table.entries;
    double last = (double)(table.size - 2);
    double density = (last + 1) / (entries[table.size - 1] - entries[0]);
    int64_t misses = 0;
    for (int64_t i = 0; i < count; i++) {
        double place = (values[i] - entries[0]) * density;
        place = place > 0 ? place : 0;
        int32_t below = (int32_t)(place < last ? place : last);
        int64_t passes_start = entries[below] <= values[i];
        int64_t passes_end = entries[below + 1] <= values[i];
        ranks[i] = below + passes_start + passes_end;
        misses += ((below > 0) & (passes_start ^ 1)) | ((below < table.size - 2) & passes_end);
    }
    return misses == 0;
}

static void bisect(SnRisingTable table, const double *values, int64_t count,
                   int64_t *restrict ranks) {
    for (int64_t i = 0; i < count; i++) {
        ranks[i] = 0;
    }
    for (int64_t size = table.size; size > 1; size -= size / 2) {
        int64_t half = size / 2;
        for (int64_t i = 0; i < count; i++) {
            ranks[i] += half * (table.entries[ranks[i] + half] <= values[i]);
        }
    }
    for (int64_t i = 0; i < count; i++) {
        ranks[i] += table.entries[ranks[i]] <= values[i];
    }
}

void sn_table_ranks(SnRisingTable table, const double *values, int64_t count, int64_t *ranks) {
    if (table.size < 2 || table.size > INT32_MAX || !guess(table, values, count, ranks)) {
        bisect(table, values, count, ranks);
    }
}

typedef struct Lookup {
    SnRisingTable table;
    const double *values;
    void *ranks; /* doubles */
    SnChunks chunks;
} Lookup;

static void look_up_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Lookup *lookup = data;
    SnChunk chunk = sn_chunk(lookup->chunks, index);
    for (int64_t at = chunk.begin; at < chunk.end; at += SN_SEARCHES_AT_ONCE) {
        int64_t ranks[SN_SEARCHES_AT_ONCE];
        int64_t count = SN_MIN(SN_SEARCHES_AT_ONCE, chunk.end - at);
        sn_table_ranks(lookup->table, lookup->values + at, count, ranks);
        for (int64_t i = 0; i < count; i++) {
            ((double *)lookup->ranks)[at + i] = (double)ranks[i];
        }
    }
}

static SnStatus look_up(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *values = sn_arg_array(call, 1);
    SN_TRY(sn_status_of(cx, values));
    if (sn_table_suits_gpu(cx, sn_value_count(call->args[0]), values)) {
        return sn_return_array(call, 0, sn_record_ranks(cx, sn_arg_array(call, 0), values));
    }
    Lookup lookup = {.table = {sn_array_read_as(cx, sn_arg_array(call, 0), SN_F64),
                               sn_value_count(call->args[0])},
                     .values = sn_array_read_as(cx, values, SN_F64)};
    SN_TRY(sn_status_of(cx, lookup.table.entries));
    SN_TRY(sn_status_of(cx, lookup.values));
    if (lookup.table.size == 0) {
        return sn_return_array(call, 0, sn_array_zeros(cx, SN_F64, sn_array_shape(values)));
    }
    SnArray *ranks = sn_array_new(cx, SN_F64, sn_array_shape(values), &lookup.ranks);
    SN_TRY(sn_status_of(cx, ranks));
    lookup.chunks = sn_chunks_of(sn_array_count(values), SN_TASK_ELEMENTS / 4);
    sn_parallel(cx, lookup.chunks.count, look_up_chunk, &lookup);
    return sn_return_array(call, 0, sn_array_placed_like(cx, ranks, values));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_lookup", look_up, {2, 2}, 1,
     .help = "n = sinter_lookup(table, X)\n"
             "How many entries of an ascending table are at most each X. For library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(lookup, builtins);
