#include "value/indexing/selection.h"

#include "base/chunks.h"
#include "value/chars.h"
#include "value/index.h"
#include "value/sparse/sparse.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Beyond any extent, yet safe to convert and to add to. */
static const double greatest_position = 0x1p53;

static inline int64_t extent_at(const SnShape *shape, int position, int count) {
    int64_t extent = sn_extent(shape, position);
    for (int dim = count; position == count - 1 && dim < shape->rank; dim++) {
        extent *= shape->extents[dim];
    }
    return extent;
}

int64_t sn_value_end(SnValue value, int position, int count) {
    return extent_at(sn_value_shape(value), position, count);
}

/* The position that an unboxed double stands for, or 0. */
static inline int64_t whole_position(SnValue value) {
    double position = sn_value_is_double(value) ? value.as.f64 : 0;
    bool valid =
        position >= 1 && position <= greatest_position && (double)(int64_t)position == position;
    return valid ? (int64_t)position : 0;
}

int64_t sn_single_offset(const SnShape *shape, const SnValue *subscripts, int count) {
    int64_t offset = count > 0 ? 0 : -1;
    for (int place = count - 1; place >= 0; place--) {
        int64_t extent = extent_at(shape, place, count);
        int64_t position = whole_position(subscripts[place]);
        if (position < 1 || position > extent) {
            return -1;
        }
        offset = offset * extent + position - 1;
    }
    return offset;
}

static SnStatus fail_position(SnContext *cx, const SnSelection *selection, int place) {
    static const char rule[] = "Array indices must be positive integers or logical values.";
    if (selection->rank == 1) {
        return sn_fail(cx, "MATLAB:badsubscript", "%s", rule);
    }
    return sn_fail(cx, "MATLAB:badsubscript", "Index in position %d is invalid. %s", place + 1,
                   rule);
}

/* False if it starts below the first element. */
static bool set_span(SnSubscript *subscript, SnSpan span) {
    int64_t last = span.start + (span.count - 1) * span.step;
    subscript->form = SN_SUBSCRIPT_SPAN;
    subscript->span = span.count > 0 ? span : (SnSpan){0, 1, 0};
    subscript->limit = span.count > 0 ? SN_MAX(span.start, last) + 1 : 0;
    return span.count == 0 || SN_MIN(span.start, last) >= 0;
}

/* Evenly spaced offsets become a span, which the engine can slice by. */
static void set_list(SnSubscript *subscript, const int64_t *offsets, int64_t count) {
    int64_t step = count > 1 ? offsets[1] - offsets[0] : 1;
    bool even = step != 0;
    for (int64_t i = 2; even && i < count; i++) {
        even = offsets[i] - offsets[i - 1] == step;
    }
    subscript->form = even ? SN_SUBSCRIPT_SPAN : SN_SUBSCRIPT_LIST;
    subscript->span = (SnSpan){count > 0 ? offsets[0] : 0, step, count};
    subscript->offsets = even ? NULL : offsets;
}

/* The greatest position, or -1 unless all are whole and from 1 to 2^52. Adding 2^52 leaves such a
 * number in the low bits, which vectors can do where they cannot convert. */
SN_WIDE_VECTORS static int64_t doubles_to_offsets(const double *positions, int64_t count,
                                                  int64_t *offsets) {
    const double shift = 0x1p52;
    const int64_t fraction_bits = (INT64_C(1) << 52) - 1;
    int64_t faults = 0;
    int64_t greatest = -1;
    for (int64_t i = 0; i < count; i++) {
        double shifted = positions[i] + shift;
        int64_t bits = 0;
        memcpy(&bits, &shifted, sizeof bits);
        faults |= (shifted - shift != positions[i]) | (shifted <= shift) | (shifted >= 2 * shift);
        offsets[i] = (bits & fraction_bits) - 1;
        greatest = SN_MAX(greatest, offsets[i]);
    }
    return faults ? -1 : greatest + 1;
}

/* Many masks are nearly all false, so a stretch is first tested as a whole. */
static int64_t mask_to_offsets(const uint8_t *mask, int64_t count, int64_t *offsets) {
    static const uint8_t all_false[32] = {0};
    const int64_t stretch = sizeof all_false;
    int64_t found = 0;
    for (int64_t begin = 0; begin < count; begin += stretch) {
        if (begin + stretch <= count && memcmp(mask + begin, all_false, sizeof all_false) == 0) {
            continue;
        }
        for (int64_t i = begin; i < SN_MIN(begin + stretch, count); i++) {
            offsets[found] = i;
            found += mask[i];
        }
    }
    return found;
}

/* The number of offsets written, or -1 if a position is not valid. */
static int64_t to_offsets(SnElements elements, int64_t count, int64_t *offsets, int64_t *limit) {
    if (elements.type == SN_BOOL) {
        int64_t found = mask_to_offsets(elements.data, count, offsets);
        *limit = found > 0 ? offsets[found - 1] + 1 : 0;
        return found;
    }
    *limit = elements.type == SN_F64 ? doubles_to_offsets(elements.data, count, offsets) : -1;
    if (*limit >= 0) {
        return count;
    }
    *limit = 0;
    for (int64_t i = 0; i < count; i++) {
        double position = sn_scalar_to_f64(sn_scalar_load(elements.type, elements.data, i));
        if (!(position >= 1) || isinf(position) || floor(position) != position) {
            return -1;
        }
        offsets[i] = (int64_t)SN_MIN(position, greatest_position) - 1;
        *limit = SN_MAX(*limit, offsets[i] + 1);
    }
    return sn_type_is_complex(elements.type) ? -1 : count;
}

/* Small lists share the selection's own room. */
static int64_t *room_for_list(SnContext *cx, SnSelection *selection, int64_t count) {
    if (count > (int64_t)SN_COUNT_OF(selection->few_listed) - selection->listed) {
        return sn_scratch(cx, (size_t)count, sizeof(int64_t));
    }
    selection->listed += count;
    return selection->few_listed + selection->listed - count;
}

static SnStatus read_subscript(SnContext *cx, SnSelection *selection, int place) {
    SnSubscript *subscript = &selection->subscripts[place];
    SnElements elements;
    SN_TRY(sn_value_elements(cx, &subscript->value, &elements));
    int64_t count = sn_value_count(subscript->value);
    int64_t *offsets = room_for_list(cx, selection, count);
    if (!offsets) {
        return SN_ERROR_MEMORY;
    }
    count = to_offsets(elements, count, offsets, &subscript->limit);
    if (count < 0) {
        return fail_position(cx, selection, place);
    }
    set_list(subscript, offsets, count);
    return SN_OK;
}

static bool is_colon_text(SnValue value) {
    return value.kind == SN_VALUE_SCALAR && value.type == SN_CHAR && value.as.bits == ':';
}

double sn_subscripted_count(SnValue value, const SnValue *subscripts, int count) {
    double product = 1;
    for (int i = 0; i < count; i++) {
        if (subscripts[i].kind == SN_VALUE_COLON || is_colon_text(subscripts[i])) {
            product *= (double)sn_value_end(value, i, count);
        } else if (!sn_value_is_text(subscripts[i])) {
            product *= (double)sn_value_count(subscripts[i]);
        }
    }
    return product;
}

static SnStatus parse_subscript(SnContext *cx, SnSelection *selection, int place) {
    SnSubscript *subscript = &selection->subscripts[place];
    if (sn_value_is_sparse(subscript->value)) {
        SN_TRY(sn_sparse_make_subscript(cx, &subscript->value));
    }
    SnValue value = subscript->value;
    if (value.kind == SN_VALUE_COLON || is_colon_text(value)) {
        subscript->value = SN_COLON;
        set_span(subscript, (SnSpan){0, 1, subscript->extent});
        return SN_OK;
    }
    if (!sn_value_is_array(value)) {
        return sn_fail(cx, "MATLAB:badsubscript", "Unable to use a value of type %s as an index.",
                       sn_value_class_name(value));
    }
    int64_t offset = whole_position(value) - 1;
    if (offset >= 0) {
        set_span(subscript, (SnSpan){offset, 1, 1});
        return SN_OK;
    }
    if (value.kind == SN_VALUE_SCALAR) {
        return read_subscript(cx, selection, place);
    }
    subscript->array = value.as.array;
    bool is_mask = sn_value_class(value) == SN_BOOL;
    SnSpan span;
    if (!is_mask && sn_array_as_span(subscript->array, &span) && span.step != 0) {
        sn_array_mark_consumed(cx, subscript->array);
        return set_span(subscript, span) ? SN_OK : fail_position(cx, selection, place);
    }
    int64_t count = sn_array_count(subscript->array);
    if (count == 0 || (sn_is_direct_count(cx, count) && sn_value_at_hand(&value).data)) {
        return read_subscript(cx, selection, place);
    }
    subscript->form = is_mask ? SN_SUBSCRIPT_MASK : SN_SUBSCRIPT_POSITIONS;
    subscript->span.count = count;
    return SN_OK;
}

SnStatus sn_selection_make(SnContext *cx, const SnShape *shape, const SnValue *subscripts,
                           int count, SnSelection *selection) {
    if (count < 1 || count > SN_MAX_RANK) {
        sn_fail(cx, "Sinter:subscriptCount", "Indexing needs 1 to %d subscripts.", SN_MAX_RANK);
        return SN_ERROR;
    }
    selection->rank = count;
    selection->listed = 0;
    for (int place = 0; place < count; place++) {
        selection->subscripts[place] =
            (SnSubscript){.value = subscripts[place], .extent = extent_at(shape, place, count)};
        SN_TRY(parse_subscript(cx, selection, place));
    }
    return SN_OK;
}

SnStatus sn_selection_read(SnContext *cx, SnSelection *selection) {
    for (int place = 0; place < selection->rank; place++) {
        if (!sn_subscript_is_read(&selection->subscripts[place])) {
            SN_TRY(read_subscript(cx, selection, place));
        }
    }
    return SN_OK;
}

/* A list of a few runs is a few slices to the engine, as in a periodic stencil. */
static bool is_irregular(const SnSubscript *subscript) {
    int runs = 1;
    for (int64_t i = 1; subscript->form == SN_SUBSCRIPT_LIST && i < subscript->span.count; i++) {
        int64_t step = subscript->offsets[i] - subscript->offsets[i - 1];
        if ((step < -1 || step > 1) && ++runs > SN_INDEX_RUNS) {
            return true;
        }
    }
    return false;
}

bool sn_selection_is_direct(const SnContext *cx, const SnSelection *selection) {
    int64_t count = 1;
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        if (!sn_subscript_is_read(subscript) ||
            __builtin_mul_overflow(count, subscript->span.count, &count)) {
            return false;
        }
    }
    if (sn_is_direct_count(cx, count) || cx->settings.compile_all || count > SN_LISTED_ELEMENTS) {
        return sn_is_direct_count(cx, count);
    }
    for (int place = 0; place < selection->rank; place++) {
        if (is_irregular(&selection->subscripts[place])) {
            return true;
        }
    }
    return false;
}

bool sn_selection_is_mask(const SnSelection *selection) {
    return selection->rank == 1 && sn_subscript_is_whole_mask(&selection->subscripts[0]);
}

/* One pass: a position that is not valid counts as infinite. */
static SnStatus find_limit(SnContext *cx, SnSelection *selection, int place) {
    SnSubscript *subscript = &selection->subscripts[place];
    SN_TRY(sn_array_settle(cx, subscript->array));
    if (sn_type_is_complex(sn_array_type(subscript->array))) {
        return fail_position(cx, selection, place);
    }
    SnArray *positions = sn_array_cast(cx, subscript->array, SN_F64);
    SnArray *nearest = sn_array_binary(cx, SN_OP_MAX, sn_array_unary(cx, SN_OP_FLOOR, positions),
                                       sn_array_number(cx, 1));
    SnArray *marked = sn_array_where(cx, sn_array_binary(cx, SN_OP_EQ, positions, nearest),
                                     positions, sn_array_number(cx, INFINITY));
    int last_dim = sn_array_shape(subscript->array)->rank - 1;
    SnArray *greatest = sn_array_reduce(cx, SN_REDUCE_MAX, marked, 0, last_dim);
    SN_TRY(sn_status_of(cx, greatest));
    SnScalar limit;
    SN_TRY(sn_array_element(cx, greatest, 0, &limit));
    if (isinf(limit.as.f64)) {
        return fail_position(cx, selection, place);
    }
    subscript->limit = (int64_t)SN_MIN(limit.as.f64, greatest_position);
    return SN_OK;
}

SnStatus sn_selection_count_masks(SnContext *cx, SnSelection *selection) {
    for (int place = 0; place < selection->rank; place++) {
        SnSubscript *subscript = &selection->subscripts[place];
        if (subscript->form == SN_SUBSCRIPT_MASK) {
            bool is_too_long = sn_array_count(subscript->array) > subscript->extent;
            subscript->array = sn_array_find(cx, subscript->array);
            SN_TRY(sn_status_of(cx, subscript->array));
            subscript->form = SN_SUBSCRIPT_POSITIONS;
            subscript->span.count = sn_array_count(subscript->array);
            SN_TRY(is_too_long && subscript->span.count > 0 ? find_limit(cx, selection, place)
                                                            : SN_OK);
        }
    }
    return SN_OK;
}

SnStatus sn_selection_find_limits(SnContext *cx, SnSelection *selection) {
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        if (subscript->form == SN_SUBSCRIPT_POSITIONS && subscript->span.count > 0) {
            SN_TRY(find_limit(cx, selection, place));
        }
    }
    return SN_OK;
}

static SnStatus fail_bounds(SnContext *cx, const SnSelection *selection, int place) {
    const SnSubscript *subscript = &selection->subscripts[place];
    if (sn_value_has_class(subscript->value, SN_BOOL)) {
        return sn_fail(cx, "MATLAB:badsubscript",
                       "The logical indices contain a true value outside of the array bounds.");
    }
    if (selection->rank == 1) {
        return sn_fail(cx, "MATLAB:badsubscript",
                       "Index exceeds the number of array elements. Index must not exceed %" PRId64
                       ".",
                       subscript->extent);
    }
    return sn_fail(cx, "MATLAB:badsubscript",
                   "Index in position %d exceeds array bounds. Index must not exceed %" PRId64 ".",
                   place + 1, subscript->extent);
}

SnStatus sn_selection_check_bounds(SnContext *cx, const SnSelection *selection) {
    for (int place = 0; place < selection->rank; place++) {
        if (selection->subscripts[place].limit > selection->subscripts[place].extent) {
            return fail_bounds(cx, selection, place);
        }
    }
    return SN_OK;
}

SnStatus sn_selection_view(SnContext *cx, const SnSelection *selection, SnShape *view) {
    int64_t extents[SN_MAX_RANK];
    for (int place = 0; place < selection->rank; place++) {
        extents[place] = selection->subscripts[place].extent;
    }
    return sn_shape_make(cx, extents, selection->rank, view);
}

SnStatus sn_selection_block(SnContext *cx, const SnSelection *selection, SnShape *block) {
    int64_t extents[SN_MAX_RANK];
    for (int place = 0; place < selection->rank; place++) {
        extents[place] = selection->subscripts[place].span.count;
    }
    return sn_shape_make(cx, extents, selection->rank, block);
}

const int64_t *sn_selection_offsets(SnContext *cx, SnSelection *selection, int64_t count) {
    if (sn_check_count(cx, count) != SN_OK) {
        return NULL;
    }
    int64_t *offsets = count <= (int64_t)SN_COUNT_OF(selection->few_offsets)
                           ? selection->few_offsets
                           : sn_scratch(cx, (size_t)count, sizeof *offsets);
    if (!offsets || count == 0) {
        return offsets;
    }
    /* Each subscript repeats the offsets so far, last copy first so that the original lasts. */
    offsets[0] = 0;
    int64_t made = 1;
    int64_t stride = 1;
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        for (int64_t copy = subscript->span.count - 1; copy >= 0; copy--) {
            int64_t shift = stride * sn_subscript_offset(subscript, copy);
            for (int64_t i = 0; i < made; i++) {
                offsets[copy * made + i] = offsets[i] + shift;
            }
        }
        made *= subscript->span.count;
        stride *= subscript->extent;
    }
    return offsets;
}

SnArray *sn_subscript_positions(SnContext *cx, const SnSubscript *subscript) {
    SnSpan span = subscript->span;
    if (subscript->form == SN_SUBSCRIPT_SPAN) {
        return sn_array_range(cx, span.start + 1, span.step, span.count);
    }
    bool is_mask = sn_array_class(subscript->array) == SN_BOOL;
    return is_mask ? sn_array_find(cx, subscript->array) : subscript->array;
}

bool sn_selection_as_element(const SnSelection *selection, const SnShape *shape, SnSpan *spans) {
    const SnSubscript *only = &selection->subscripts[0];
    if (selection->rank != 1 || only->form != SN_SUBSCRIPT_SPAN || only->span.count != 1 ||
        only->span.start >= shape->count) {
        return false;
    }
    for (int dim = 0; dim < shape->rank; dim++) {
        spans[dim] =
            (SnSpan){only->span.start / sn_shape_stride(shape, dim) % shape->extents[dim], 1, 1};
    }
    return true;
}
