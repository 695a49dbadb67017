/* Finds the loops among the nodes of a flush, and cuts the rest into segments.
 *
 * A loop shows as a stretch that repeats: the same operations from the same places on the same
 * shapes. That is so whatever functions, handles or fields the trips went through. */
#include "tensor/flush.h"

#include <string.h>

enum {
    LONGEST_PERIOD = 2048,
    PERIODS_TRIED = 32,
    FEWEST_NODES_TOGETHER = 24
};

typedef struct Entry {
    uint64_t signature;
    size_t next_alike; /* 0 if there is none */
    size_t last_use;
    double bytes;
    double crossing; /* the bytes that a cut before this node would have to store */
} Entry;

typedef struct Cutter {
    SnRun *run;
    SnNodes nodes;
    Entry *entries;
} Cutter;

typedef struct Repetition {
    size_t begin;
    size_t period;
    size_t trips;
} Repetition;

static uint64_t signature_of(const SnArray *node) {
    uint64_t hash = 0;
    memcpy(&hash, &node->formula, sizeof hash);
    hash = sn_hash_mix(hash, (uint64_t)node->site.line << 32 | (uint32_t)node->site.column);
    hash = sn_hash_mix(hash, node->head.type);
    for (int dim = 0; dim < node->head.shape.rank; dim++) {
        hash = sn_hash_mix(hash, (uint64_t)node->head.shape.extents[dim]);
    }
    for (int dim = 0; dim < node->map_count; dim++) {
        hash = sn_hash_mix(hash, (uint64_t)node->maps[dim].start);
    }
    return hash;
}

/* A loop's kernel cannot carry one element of an array, so that weighs as much as the array. */
static double crossing_bytes(const Cutter *cutter, const SnArray *node) {
    double bytes = (double)sn_node_bytes(node);
    for (int i = 0; sn_array_count(node) == 1 && i < node->formula.operand_count; i++) {
        const SnArray *operand = node->operands[i];
        if (sn_node_is_pending(operand) && node->formula.kind != SN_NODE_REDUCE) {
            bytes = SN_MAX(bytes, cutter->entries[operand->scratch.position].bytes);
        }
    }
    return bytes;
}

static void measure_crossings(const Cutter *cutter) {
    Entry *entries = cutter->entries;
    for (size_t i = 0; i < cutter->nodes.count; i++) {
        SnArray *node = cutter->nodes.items[i];
        node->scratch.position = (int32_t)i;
        entries[i] = (Entry){
            .signature = signature_of(node), .last_use = i, .bytes = crossing_bytes(cutter, node)};
        for (int k = 0; k < node->formula.operand_count; k++) {
            if (sn_node_is_pending(node->operands[k])) {
                entries[node->operands[k]->scratch.position].last_use = i;
            }
        }
    }
    entries[cutter->nodes.count] = (Entry){0};
    for (size_t i = 0; i < cutter->nodes.count; i++) {
        entries[i + 1].crossing += entries[i].crossing + entries[i].bytes;
        entries[entries[i].last_use + 1].crossing -= entries[i].bytes;
    }
}

static SnStatus link_alike(const Cutter *cutter) {
    size_t capacity = (size_t)2 << (64 - __builtin_clzll(cutter->nodes.count));
    size_t *earliest = sn_alloc_zeroed(cutter->run->cx, capacity, sizeof *earliest);
    if (!earliest) {
        return SN_ERROR_MEMORY;
    }
    for (size_t i = cutter->nodes.count; i-- > 0;) {
        Entry *entry = &cutter->entries[i];
        size_t at = entry->signature & (capacity - 1);
        while (earliest[at] && cutter->entries[earliest[at]].signature != entry->signature) {
            at = (at + 1) & (capacity - 1);
        }
        entry->next_alike = earliest[at];
        earliest[at] = i;
    }
    free(earliest);
    return SN_OK;
}

/* Between cuts that cost about the same, a loop's own back edge is the natural one. */
static double cost_of_cut(const Cutter *cutter, size_t at) {
    const double discount = 0.8;
    SnSite before = cutter->nodes.items[at - 1]->site;
    SnSite after = cutter->nodes.items[at]->site;
    bool goes_back = before.file == after.file && after.line < before.line;
    return cutter->entries[at].crossing * (goes_back ? discount : 1);
}

static size_t cheapest_cut(const Cutter *cutter, size_t begin, size_t end) {
    const double noticeable = 0.9;
    size_t best = begin;
    for (size_t at = begin; at < end; at++) {
        best = cost_of_cut(cutter, at) < noticeable * cost_of_cut(cutter, best) ? at : best;
    }
    return best;
}

/* A trip may be taken to start anywhere in the period, so it starts where least is carried over. */
static bool find_repetition(const Cutter *cutter, size_t begin, Repetition *found) {
    const Entry *entries = cutter->entries;
    size_t alike = entries[begin].next_alike;
    for (int tries = 0; alike && alike - begin <= LONGEST_PERIOD && tries < PERIODS_TRIED;
         tries++) {
        size_t period = alike - begin;
        size_t end = alike;
        while (end < cutter->nodes.count &&
               entries[end].signature == entries[end - period].signature) {
            end++;
        }
        if (end - begin >= SN_MAX(SN_LOOP_TRIPS * period, SN_LOOP_NODES)) {
            size_t start = cheapest_cut(cutter, alike, alike + period) - period;
            *found = (Repetition){start, period, (end - start) / period};
            return true;
        }
        alike = entries[alike].next_alike;
    }
    return false;
}

static SnStatus run_stretch(const Cutter *cutter, size_t begin, size_t end) {
    while (begin < end && !cutter->run->guard_held) {
        size_t cut = end;
        if (end - begin > SN_SEGMENT_NODES) {
            cut = cheapest_cut(cutter, begin + SN_SEGMENT_NODES / 2, begin + SN_SEGMENT_NODES);
        }
        SN_TRY(sn_run_straight(cutter->run, (SnNodes){cutter->nodes.items + begin, cut - begin}));
        begin = cut;
    }
    return SN_OK;
}

/* Trips that no loop kernel takes run a few at a time, and then all share one plan. The last of
 * them are left to the caller, to fuse with what follows; this gives where they begin. */
static SnStatus run_repetition(const Cutter *cutter, Repetition loop, size_t *rest) {
    size_t together = SN_MAX(FEWEST_NODES_TOGETHER / loop.period, 1);
    size_t patience = 1;
    size_t waited = 1;
    while (loop.trips > together && !cutter->run->guard_held) {
        SnNodes nodes = {cutter->nodes.items + loop.begin, loop.trips * loop.period};
        size_t trips = 0;
        if (waited++ >= patience) {
            SN_TRY(sn_run_loop(cutter->run, nodes, loop.period, &trips));
            patience = trips > 0 ? 1 : 2 * patience;
            waited = 1;
        }
        if (trips == 0) {
            trips = together;
            SN_TRY(run_stretch(cutter, loop.begin, loop.begin + trips * loop.period));
        }
        loop.begin += trips * loop.period;
        loop.trips -= trips;
    }
    *rest = loop.begin;
    return SN_OK;
}

/* Each batch of a loop reads and writes its states, so neither this one nor the last may be short.
 */
static size_t trips_to_run(const Cutter *cutter, Repetition loop) {
    bool is_still_going = cutter->nodes.count - loop.begin < (loop.trips + 1) * loop.period;
    size_t shortest = SN_MIN(SN_BATCH_TRIPS, SN_PENDING_NODES / 8 / loop.period);
    if (!cutter->run->only_loops) {
        return loop.trips;
    }
    if (loop.trips < 2 * shortest) {
        return 0;
    }
    return is_still_going ? loop.trips - shortest : loop.trips;
}

static SnStatus run_all(const Cutter *cutter) {
    size_t done = 0;
    for (size_t at = 0; at < cutter->nodes.count && !cutter->run->guard_held; at++) {
        Repetition loop;
        if (!find_repetition(cutter, at, &loop)) {
            continue;
        }
        at = loop.begin + loop.trips * loop.period - 1;
        loop.trips = trips_to_run(cutter, loop);
        if (loop.trips > 0) {
            SN_TRY(run_stretch(cutter, done, loop.begin));
            SN_TRY(run_repetition(cutter, loop, &done));
        }
    }
    return cutter->run->only_loops ? SN_OK : run_stretch(cutter, done, cutter->nodes.count);
}

static bool is_met_first(const Cutter *cutter) {
    uint64_t hash = 0;
    for (size_t i = 0; i < cutter->nodes.count; i++) {
        hash = sn_hash_mix(hash, cutter->entries[i].signature);
    }
    uint64_t *known = &cutter->run->cx->engine->flushes_met[hash % SN_FLUSHES_REMEMBERED];
    bool is_first = *known != hash;
    *known = hash;
    return is_first;
}

static SnStatus rehearse(const Cutter *cutter) {
    SnEngine *engine = cutter->run->cx->engine;
    SnSavings savings = engine->savings;
    cutter->run->is_rehearsal = true;
    SnStatus status = run_all(cutter);
    cutter->run->is_rehearsal = false;
    engine->savings = savings;
    return status;
}

static SnStatus cut_and_run(const Cutter *cutter) {
    SnRun *run = cutter->run;
    measure_crossings(cutter);
    SN_TRY(link_alike(cutter));
    if (sn_running_gpu(run->cx) && is_met_first(cutter)) {
        SN_TRY(rehearse(cutter));
    }
    /* An early batch would only wait for the compiler, so recording had better go on. */
    bool is_early = run->only_loops && run->cx->engine->pending_count < SN_PENDING_NODES * 3 / 4;
    return is_early && run->must_compile ? SN_OK : run_all(cutter);
}

SnStatus sn_run_nodes(SnRun *run, SnNodes nodes) {
    if (nodes.count < SN_LOOP_NODES) {
        return run->only_loops ? SN_OK : sn_run_straight(run, nodes);
    }
    Cutter cutter = {run, nodes, sn_alloc(run->cx, nodes.count + 1, sizeof(Entry))};
    SnStatus status = cutter.entries ? cut_and_run(&cutter) : SN_ERROR_MEMORY;
    free(cutter.entries);
    return status;
}
