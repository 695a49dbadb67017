/* Sets of numbers that a double holds exactly: what `ismember` and `unique` stand on. */
#include "base/chunks.h"
#include "builtins/arguments.h"
#include "builtins/arrays/whole_range.h"
#include "builtins/ordering.h"

#include <math.h>
#include <string.h>

enum {
    SLOTS_PER_MEMBER = 4 /* the most that is spent on giving each whole number its own slot */
};

/* Each slot holds the first place of a member, counted from 1, or 0. */
typedef struct Set {
    const double *members;
    int64_t count;
    bool is_direct; /* the slots stand for `least`, `least + 1` and so on; otherwise they hash */
    double least;
    int64_t size;
    int64_t *slots;
} Set;

/* Chooses direct slots if the members are whole and span fewer than `most` numbers. */
static void survey(Set *set, int64_t most) {
    SnWholeRange range = sn_whole_range(set->members, set->count);
    set->least = range.least;
    set->size = range.size;
    set->is_direct = range.size > 0 && range.size <= most;
}

/* The slot that holds `number`, or the free one where it belongs. */
static int64_t *hashed_slot(const Set *set, double number) {
    uint64_t bits = 0;
    number += 0.0; /* the two zeros are one member */
    memcpy(&bits, &number, sizeof bits);
    bits = (bits ^ bits >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    int64_t at = (int64_t)(bits >> (64 - __builtin_ctzll((uint64_t)set->size)));
    while (set->slots[at] != 0 && set->members[set->slots[at] - 1] != number) {
        at = (at + 1) & (set->size - 1);
    }
    return &set->slots[at];
}

static SnStatus fill_slots(SnContext *cx, Set *set) {
    if (!set->is_direct) {
        set->size = INT64_C(4) << (63 - __builtin_clzll((uint64_t)set->count | 1));
    }
    set->slots = sn_scratch(cx, (size_t)set->size, sizeof *set->slots);
    SN_TRY(sn_status_of(cx, set->slots));
    memset(set->slots, 0, (size_t)set->size * sizeof *set->slots);
    const Set own = *set;
    for (int64_t i = own.count - 1; i >= 0; i--) { /* backwards, so that the first place stays */
        double member = own.members[i];
        if (own.is_direct) {
            own.slots[(int64_t)(member - own.least)] = i + 1;
        } else if (!isnan(member)) {
            *hashed_slot(&own, member) = i + 1;
        }
    }
    return SN_OK;
}

static inline int64_t place_in(const Set *set, double number) {
    if (!set->is_direct) {
        return *hashed_slot(set, number);
    }
    double offset = number - set->least;
    bool is_inside = (offset >= 0) & (offset < (double)set->size);
    int64_t at = (int64_t)(is_inside ? offset : 0);
    return set->least + (double)at == number ? set->slots[at] : 0;
}

typedef struct Search {
    Set set;
    const double *sought;
    void *places;
    SnChunks chunks;
} Search;

static void search_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Search search = *(const Search *)data;
    SnChunk chunk = sn_chunk(search.chunks, index);
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        ((double *)search.places)[i] = (double)place_in(&search.set, search.sought[i]);
    }
}

static SnStatus read_set(SnCall *call, int index, int64_t searches, Set *set) {
    *set = (Set){.members = sn_array_read_as(call->cx, sn_arg_array(call, index), SN_F64),
                 .count = sn_value_count(call->args[index])};
    SN_TRY(sn_status_of(call->cx, set->members));
    survey(set, SLOTS_PER_MEMBER * set->count + searches);
    return SN_OK;
}

static SnStatus number_places(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *sought = sn_arg_array(call, 0);
    Search search = {.sought = sn_array_read_as(cx, sought, SN_F64)};
    SN_TRY(sn_status_of(cx, search.sought));
    SN_TRY(read_set(call, 1, sn_array_count(sought), &search.set));
    SN_TRY(fill_slots(cx, &search.set));
    SnArray *places = sn_array_new(cx, SN_F64, sn_array_shape(sought), &search.places);
    SN_TRY(sn_status_of(cx, places));
    search.chunks = sn_chunks_of(sn_array_count(sought), SN_TASK_ELEMENTS);
    sn_parallel(cx, search.chunks.count, search_chunk, &search);
    return sn_return_array(call, 0, sn_array_placed_like(cx, places, sought));
}

static SnArray *distinct_by_slots(SnContext *cx, Set *set) {
    if (fill_slots(cx, set) != SN_OK) {
        return NULL;
    }
    int64_t count = 0;
    for (int64_t i = 0; i < set->size; i++) {
        int64_t place = set->slots[i];
        set->slots[count] = place;
        count += place != 0;
    }
    SnShape shape = sn_shape_matrix(count, 1);
    void *numbers = NULL;
    SnArray *column = sn_array_new(cx, SN_F64, &shape, &numbers);
    for (int64_t i = 0; column && i < count; i++) {
        ((double *)numbers)[i] = set->members[set->slots[i] - 1];
    }
    return column;
}

static SnArray *distinct_by_sorting(SnContext *cx, SnArray *array) {
    int64_t count = sn_array_count(array);
    SnArray *sorted = sn_array_sort(cx, sn_array_along(cx, array, 0), 0, false, NULL);
    SnArray *earlier = sn_array_span(cx, sorted, 0, (SnSpan){0, 1, count - 1});
    SnArray *later = sn_array_span(cx, sorted, 0, (SnSpan){1, 1, count - 1});
    SnArray *repeats = sn_array_pad(cx, sn_array_binary(cx, SN_OP_EQ, later, earlier), 0, 1, 0);
    return sn_array_pack(cx, sorted, sn_array_unary(cx, SN_OP_NOT, repeats));
}

static SnStatus distinct(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *array = sn_arg_array(call, 0);
    SN_TRY(sn_status_of(cx, array));
    if (sn_array_count(array) <= 1) {
        return sn_return_array(call, 0, sn_array_along(cx, array, 0));
    }
    Set set = {0};
    SN_TRY(sn_array_sorts_on_gpu(cx, array) ? SN_OK : read_set(call, 0, 0, &set));
    SnArray *column = set.is_direct ? distinct_by_slots(cx, &set) : distinct_by_sorting(cx, array);
    return sn_return_array(call, 0, sn_array_cast(cx, column, sn_array_class(array)));
}

static SnStatus fits_double(SnCall *call) {
    SnValue value = call->args[0];
    bool fits = sn_value_is_array(value) && !sn_value_has_class(value, SN_I64) &&
                !sn_value_has_class(value, SN_U64);
    bool is_complex = false;
    SN_TRY(fits ? sn_array_is_complex(call->cx, sn_arg_array(call, 0), &is_complex) : SN_OK);
    return sn_return_logical(call, 0, fits && !is_complex);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_fits_double", fits_double, {1, 1}, 1,
     .help = "tf = sinter_fits_double(A)\n"
             "Whether A is a full, real array whose class a double holds exactly."},
    {"sinter_number_places", number_places, {2, 2}, 1,
     .help = "where = sinter_number_places(A, B)\n"
             "The first place in B of each element of A, or 0. Both must fit a double."},
    {"sinter_distinct", distinct, {1, 1}, 1,
     .help = "C = sinter_distinct(A)\n"
             "A sorted column of the distinct elements of A, which must fit a double."},
};
// clang-format on
SN_BUILTIN_TABLE(membership, builtins);
