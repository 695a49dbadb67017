/* Reductions of stored arrays that fit the cache, done at once by the element-wise loops. A kernel
 * could save no memory traffic there, and would first have to be planned and compiled. */
#include "tensor/direct.h"

#include "device/loops.h"
#include "tensor/strided.h"

#include <stdalign.h>
#include <string.h>

enum {
    WIDTH = 256,
    ROW_BYTES = WIDTH * sizeof(double),
    MANY_LINES = 16,
    WIDE_ENOUGH = 8,
    LONG_ENOUGH = 128
};

typedef struct Row {
    alignas(64) char bytes[ROW_BYTES];
} Row;

typedef struct Reducer {
    SnLoop *combine;
    SnLoop *cast; /* to the result's type, or NULL */
    size_t source_size;
    size_t size;
} Reducer;

/* `count` rows of `width` elements, which lie `stride` apart. */
typedef struct Rows {
    const char *first;
    int64_t count;
    int64_t width;
    int64_t stride;
} Rows;

static const void *converted(const Reducer *r, const char *elements, int64_t count, Row *room) {
    if (!r->cast) {
        return elements;
    }
    r->cast(room, elements, NULL, NULL, count);
    return room;
}

/* Pairwise, down to short blocks that are added in order. */
static void combine_rows(const Reducer *r, Rows rows, void *result) {
    Row other;
    int64_t row_bytes = rows.stride * (int64_t)r->source_size;
    if (rows.count > SN_SUM_BLOCK) {
        int64_t half = rows.count / 2;
        combine_rows(r, (Rows){rows.first, half, rows.width, rows.stride}, result);
        combine_rows(
            r, (Rows){rows.first + half * row_bytes, rows.count - half, rows.width, rows.stride},
            &other);
        r->combine(result, result, &other, NULL, rows.width);
        return;
    }
    memcpy(result, converted(r, rows.first, rows.width, &other), (size_t)rows.width * r->size);
    for (int64_t i = 1; i < rows.count; i++) {
        r->combine(result, result, converted(r, rows.first + i * row_bytes, rows.width, &other),
                   NULL, rows.width);
    }
}

static void reduce_line(const Reducer *r, const char *line, int64_t length, void *result) {
    int64_t width = length <= SN_SUM_BLOCK ? 1 : SN_MIN(length, WIDTH);
    int64_t left_over = length % width;
    Row totals;
    Row room;
    combine_rows(r, (Rows){line, length / width, width, width}, &totals);
    const char *rest = line + (size_t)(length - left_over) * r->source_size;
    r->combine(&totals, &totals, converted(r, rest, left_over, &room), NULL, left_over);
    while (width > 1) {
        int64_t half = width / 2;
        width -= half;
        r->combine(&totals, &totals, totals.bytes + (size_t)width * r->size, NULL, half);
    }
    memcpy(result, &totals, r->size);
}

static void reduce_lines(const Reducer *r, const char *source, SnLines lines, char *result) {
    for (int64_t outer = 0; outer < lines.outer; outer++) {
        const char *plane = source + (size_t)(outer * lines.length * lines.inner) * r->source_size;
        char *totals = result + (size_t)(outer * lines.inner) * r->size;
        if (lines.inner == 1) {
            reduce_line(r, plane, lines.length, totals);
            continue;
        }
        for (int64_t at = 0; at < lines.inner; at += WIDTH) {
            Rows rows = {plane + (size_t)at * r->source_size, lines.length,
                         SN_MIN(lines.inner - at, WIDTH), lines.inner};
            combine_rows(r, rows, totals + (size_t)at * r->size);
        }
    }
}

/* A sum starts from 0, so that it is never -0. */
static void add_zeros(const Reducer *r, char *totals, int64_t count) {
    static const Row zeros;
    for (int64_t at = 0; at < count; at += WIDTH) {
        char *row = totals + (size_t)at * r->size;
        r->combine(row, row, &zeros, NULL, SN_MIN(count - at, WIDTH));
    }
}

/* The first place of `wanted`, or of anything if that is NaN. */
static double position_in(const char *line, int64_t length, SnType type, const void *wanted) {
    SnLoop *equal = sn_loop_find(SN_OP_CMP_EQ, (SnType[SN_MAX_ARITY]){type, type}, SN_BOOL);
    Row copies;
    Row found;
    sn_copy_run((SnCopyRun){&copies, 1, wanted, 0}, SN_MIN(length, WIDTH), sn_type_size(type));
    for (int64_t at = 0; at < length; at += WIDTH) {
        int64_t count = SN_MIN(length - at, WIDTH);
        equal(&found, line + (size_t)at * sn_type_size(type), &copies, NULL, count);
        const char *hit = memchr(&found, 1, (size_t)count);
        if (hit) {
            return (double)(at + (hit - found.bytes) + 1);
        }
    }
    return 1;
}

static SnOp operation_for(SnReduction reduction, SnType source) {
    bool is_float = sn_type_is_float(source);
    switch (reduction) {
    case SN_REDUCE_SUM:
        return is_float || source == SN_BOOL ? SN_OP_PLUS : SN_OP_NONE;
    case SN_REDUCE_PRODUCT:
        return is_float ? SN_OP_TIMES : SN_OP_NONE;
    case SN_REDUCE_WRAPPING_SUM:
        return SN_OP_ADD;
    case SN_REDUCE_WRAPPING_PRODUCT:
        return SN_OP_MUL;
    case SN_REDUCE_MIN:
    case SN_REDUCE_ARGMIN:
        return is_float || sn_type_is_integer(source) ? SN_OP_MIN : SN_OP_NONE;
    case SN_REDUCE_MAX:
    case SN_REDUCE_ARGMAX:
        return is_float || sn_type_is_integer(source) ? SN_OP_MAX : SN_OP_NONE;
    case SN_REDUCE_ANY:
        return SN_OP_BIT_OR;
    case SN_REDUCE_ALL:
        return SN_OP_BIT_AND;
    default:
        return SN_OP_NONE;
    }
}

bool sn_direct_can_reduce(const SnContext *cx, SnReduction reduction, const SnArray *array,
                          SnLines lines) {
    int64_t count = array->head.shape.count;
    bool is_small =
        sn_runs_at_once(cx, count) || (count <= SN_CACHED_ELEMENTS && !cx->settings.compile_all &&
                                       !sn_settings_name_gpu(&cx->settings));
    bool has_long_runs = lines.inner == 1 ? lines.length >= LONG_ENOUGH || lines.outer <= MANY_LINES
                                          : lines.inner >= WIDE_ENOUGH || count <= LONG_ENOUGH;
    return is_small && has_long_runs && sn_node_at_hand(array) &&
           operation_for(reduction, array->head.type) &&
           (lines.inner == 1 || !sn_reduction_gives_position(reduction));
}

/* One true element decides `any`, and one false element `all`. */
static SnArray *search_lines(SnContext *cx, bool decider, const SnArray *mask, SnLines lines,
                             const SnShape *shape) {
    const char *line = mask->head.buffer->host;
    void *answers = NULL;
    SnArray *result = sn_array_new(cx, SN_BOOL, shape, &answers);
    for (int64_t i = 0; result && i < lines.outer; i++, line += lines.length) {
        ((uint8_t *)answers)[i] = (memchr(line, decider, (size_t)lines.length) != NULL) == decider;
    }
    return result;
}

SnArray *sn_direct_reduce(SnContext *cx, SnReduction reduction, const SnArray *array, SnLines lines,
                          const SnShape *shape) {
    if ((reduction == SN_REDUCE_ANY || reduction == SN_REDUCE_ALL) && lines.inner == 1) {
        return search_lines(cx, reduction == SN_REDUCE_ANY, array, lines, shape);
    }
    SnType source = array->head.type;
    SnType type = reduction == SN_REDUCE_SUM && source == SN_BOOL ? SN_F64 : source;
    Reducer r = {.combine = sn_loop_find(operation_for(reduction, source),
                                         (SnType[SN_MAX_ARITY]){type, type}, type),
                 .cast = type == source
                             ? NULL
                             : sn_loop_find(SN_OP_CAST, (SnType[SN_MAX_ARITY]){source}, type),
                 .source_size = sn_type_size(source),
                 .size = sn_type_size(type)};
    const char *elements = array->head.buffer->host;
    bool gives_position = sn_reduction_gives_position(reduction);
    void *results = NULL;
    SnArray *result = sn_array_new(cx, gives_position ? SN_F64 : type, shape, &results);
    if (result && !gives_position) {
        reduce_lines(&r, elements, lines, results);
        add_zeros(&r, results, reduction == SN_REDUCE_SUM ? shape->count : 0);
    }
    for (int64_t outer = 0; result && gives_position && outer < lines.outer; outer++) {
        const char *line = elements + (size_t)(outer * lines.length) * r.size;
        uint64_t best = 0;
        reduce_line(&r, line, lines.length, &best);
        ((double *)results)[outer] = position_in(line, lines.length, type, &best);
    }
    return result;
}
