/* The elements that a list of subscripts picks. All memory belongs to the innermost scope. */
#ifndef SN_VALUE_INDEXING_SELECTION_H
#define SN_VALUE_INDEXING_SELECTION_H

#include "value/direct.h"

typedef enum SnSubscriptForm {
    SN_SUBSCRIPT_SPAN,      /* evenly spaced offsets */
    SN_SUBSCRIPT_LIST,      /* `offsets`, read from `array` */
    SN_SUBSCRIPT_POSITIONS, /* `array` has not been read or checked */
    SN_SUBSCRIPT_MASK,      /* the same for a logical array, whose count is not known either */
} SnSubscriptForm;

typedef struct SnSubscript {
    SnSubscriptForm form;
    SnValue value;  /* borrowed */
    SnArray *array; /* NULL for a colon or an unboxed scalar */
    SnSpan span;    /* its count holds for every form but a mask */
    const int64_t *offsets;
    int64_t limit;  /* the greatest position, or 0 while that is not known */
    int64_t extent; /* of the array in this place: the last subscript takes in later dimensions */
} SnSubscript;

typedef struct SnSelection {
    int rank;
    SnSubscript subscripts[SN_MAX_RANK];
    /* These spare small selections an allocation. */
    int64_t few_offsets[32];
    int64_t few_listed[256];
    int64_t listed; /* how many of those are in use */
} SnSelection;

static inline bool sn_subscript_is_colon(const SnSubscript *subscript) {
    return subscript->value.kind == SN_VALUE_COLON;
}

static inline bool sn_subscript_is_read(const SnSubscript *subscript) {
    return subscript->form <= SN_SUBSCRIPT_LIST;
}

/* An unread mask with one element for each along its dimension. */
static inline bool sn_subscript_is_whole_mask(const SnSubscript *subscript) {
    return subscript->form == SN_SUBSCRIPT_MASK &&
           sn_array_count(subscript->array) == subscript->extent;
}

static inline int64_t sn_subscript_offset(const SnSubscript *subscript, int64_t index) {
    return subscript->form == SN_SUBSCRIPT_LIST
               ? subscript->offsets[index]
               : subscript->span.start + index * subscript->span.step;
}

/* The quick answer where the subscripts are doubles that pick one existing element, or -1. */
int64_t sn_single_offset(const SnShape *shape, const SnValue *subscripts, int count);

/* How many elements the subscripts would pick. A text counts as one key. */
double sn_subscripted_count(SnValue value, const SnValue *subscripts, int count);

/* Reads only the subscripts that are small and at hand. */
SnStatus sn_selection_make(SnContext *cx, const SnShape *shape, const SnValue *subscripts,
                           int count, SnSelection *selection);

/* Reads the others. */
SnStatus sn_selection_read(SnContext *cx, SnSelection *selection);

/* Whether all the subscripts are read, and pick so few elements, or so irregularly, that a direct
 * path is best. */
bool sn_selection_is_direct(const SnContext *cx, const SnSelection *selection);

/* Whether this is one unread mask over the whole array. */
bool sn_selection_is_mask(const SnSelection *selection);

/* Turns unread masks into positions, so that every count is known. */
SnStatus sn_selection_count_masks(SnContext *cx, SnSelection *selection);

/* Checks unread positions and finds their limits, on whichever device they lie. */
SnStatus sn_selection_find_limits(SnContext *cx, SnSelection *selection);

/* Fails if a known limit is past its extent. */
SnStatus sn_selection_check_bounds(SnContext *cx, const SnSelection *selection);

/* The array as the subscripts see it, and the block that they pick from it. */
SnStatus sn_selection_view(SnContext *cx, const SnSelection *selection, SnShape *view);
SnStatus sn_selection_block(SnContext *cx, const SnSelection *selection, SnShape *block);

/* The `count` linear offsets of a selection that is read and within bounds. */
const int64_t *sn_selection_offsets(SnContext *cx, SnSelection *selection, int64_t count);

/* blocks.c. These copy between the `count` elements of a block, in order, and those that a
 * selection picks. It must be read and within bounds. With a `step` of 0, one element fills them
 * all. */
void sn_selection_gather(const SnSelection *selection, int64_t count, SnElements array,
                         void *block);
void sn_selection_scatter(const SnSelection *selection, int64_t count, SnElements block,
                          int64_t step, void *array);

/* The positions of one subscript, as an array. */
SnArray *sn_subscript_positions(SnContext *cx, const SnSubscript *subscript);

/* Whether it is one element by one subscript. If so, `spans` has its place in each dimension, where
 * the engine can see how near it is to others. */
bool sn_selection_as_element(const SnSelection *selection, const SnShape *shape, SnSpan *spans);

#endif
