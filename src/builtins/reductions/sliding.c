/* The least, the middle or the greatest number of a window that slides along each column. Two heaps
 * hold the window's numbers below and above the wanted rank, so a step takes logarithmic time. */
#include "builtins/arguments.h"
#include "builtins/compose.h"

#include <math.h>

typedef enum Rank {
    LEAST,
    MIDDLE,
    GREATEST
} Rank;

typedef struct Entry {
    double key; /* the number, negated in the lower heap */
    int64_t row;
} Entry;

/* The least key is the first. */
typedef struct Heap {
    Entry *entries;
    int64_t count;
    int64_t *places; /* of each row, in whichever heap holds it */
} Heap;

typedef struct Window {
    Heap lower;
    Heap upper;
    Rank rank;
} Window;

static void put(const Heap *heap, int64_t place, Entry entry) {
    heap->entries[place] = entry;
    heap->places[entry.row] = place;
}

/* Fills a gap with the entry, which rises or sinks to where it belongs. */
static void fill_gap(const Heap *heap, int64_t gap, Entry entry) {
    const Entry *entries = heap->entries;
    for (; gap > 0 && entry.key < entries[(gap - 1) / 2].key; gap = (gap - 1) / 2) {
        put(heap, gap, entries[(gap - 1) / 2]);
    }
    for (int64_t child = 2 * gap + 1; child < heap->count; child = 2 * gap + 1) {
        child += child + 1 < heap->count && entries[child + 1].key < entries[child].key;
        if (entries[child].key >= entry.key) {
            break;
        }
        put(heap, gap, entries[child]);
        gap = child;
    }
    put(heap, gap, entry);
}

static void push(Heap *heap, Entry entry) {
    heap->count++;
    fill_gap(heap, heap->count - 1, entry);
}

static void remove_at(Heap *heap, int64_t place) {
    if (place < --heap->count) {
        fill_gap(heap, place, heap->entries[heap->count]);
    }
}

static void move_first(Heap *from, Heap *to) {
    Entry first = from->entries[0];
    remove_at(from, 0);
    push(to, (Entry){-first.key, first.row});
}

static void enter(Window *window, double number, int64_t row) {
    bool is_low = window->rank == GREATEST ||
                  (window->lower.count > 0 && number < -window->lower.entries[0].key);
    push(is_low ? &window->lower : &window->upper, (Entry){is_low ? -number : number, row});
}

static void leave(Window *window, int64_t row) {
    Heap *lower = &window->lower;
    int64_t place = lower->places[row];
    bool is_low = place < lower->count && lower->entries[place].row == row;
    remove_at(is_low ? lower : &window->upper, place);
}

static double middle_of(Window *window) {
    while (window->lower.count > window->upper.count + 1) {
        move_first(&window->lower, &window->upper);
    }
    while (window->lower.count < window->upper.count) {
        move_first(&window->upper, &window->lower);
    }
    double low = -window->lower.entries[0].key;
    double high = window->lower.count > window->upper.count ? low : window->upper.entries[0].key;
    return low == high ? low : low / 2 + high / 2;
}

static double wanted_number(Window *window) {
    if (window->lower.count + window->upper.count == 0) {
        return NAN;
    }
    if (window->rank == MIDDLE) {
        return middle_of(window);
    }
    return window->rank == LEAST ? window->upper.entries[0].key : -window->lower.entries[0].key;
}

static void slide(Window window, const double *column, const SnIntegers *ends, double *results) {
    int64_t begin = 0;
    int64_t end = 0;
    for (int64_t i = 0; i < ends[0].count; i++) {
        for (; end < ends[1].items[i]; end++) {
            if (!isnan(column[end])) {
                enter(&window, column[end], end);
            }
        }
        for (; begin + 1 < ends[0].items[i]; begin++) {
            if (!isnan(column[begin])) {
                leave(&window, begin);
            }
        }
        results[i] = wanted_number(&window);
    }
}

static SnStatus arg_ends(SnCall *call, int64_t height, SnIntegers *ends) {
    SN_TRY(sn_arg_integers(call, 1, &ends[0]));
    SN_TRY(sn_arg_integers(call, 2, &ends[1]));
    bool fit = ends[0].count == ends[1].count;
    for (int64_t i = 0; fit && i < ends[0].count; i++) {
        fit = ends[0].items[i] <= ends[1].items[i] && ends[1].items[i] <= height;
    }
    return fit ? SN_OK : sn_fail_argument(call, 2, "the last row of each window");
}

static SnStatus sliding_rank(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *matrix = sn_arg_matrix(call, 0);
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(cx, matrix, &is_complex));
    SN_TRY(is_complex ? sn_fail_argument(call, 0, "real") : SN_OK);
    const double *numbers = sn_array_read_as(cx, matrix, SN_F64);
    SN_TRY(sn_status_of(cx, numbers));
    int64_t height = sn_array_extent(matrix, 0);
    SnIntegers ends[2] = {0};
    SN_TRY(arg_ends(call, height, ends));
    int rank = MIDDLE;
    SN_TRY(SN_ARG_OPTIONS(call, 3, {"movmin", &rank, LEAST}, {"movmedian", &rank, MIDDLE},
                          {"movmax", &rank, GREATEST}));
    Entry *entries = sn_scratch(cx, 2 * (size_t)height, sizeof *entries);
    int64_t *places = entries ? sn_scratch(cx, (size_t)height, sizeof *places) : NULL;
    SN_TRY(sn_status_of(cx, places));
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){ends[0].count, sn_array_extent(matrix, 1)}, 2, &shape));
    double *results = NULL;
    SnArray *result = sn_array_new(cx, SN_F64, &shape, (void **)&results);
    Window empty = {{entries, 0, places}, {entries + height, 0, places}, (Rank)rank};
    for (int64_t k = 0; result && k < shape.extents[1]; k++) {
        slide(empty, numbers + k * height, ends, results + k * shape.extents[0]);
    }
    result = sn_array_cast(cx, result, sn_array_class(matrix));
    return sn_return_array(call, 0, sn_array_placed_like(cx, result, matrix));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_sliding_rank", sliding_rank, {4, 4}, 1,
     .help = "M = sinter_sliding_rank(A, first, last, 'movmin' | 'movmedian' | 'movmax')\n"
             "That statistic of rows first(i) to last(i) of each column, without NaN. Neither end "
             "ever falls. For library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(sliding, builtins);
