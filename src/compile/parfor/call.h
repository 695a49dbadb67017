/* The call that a `parfor` loop compiles to. Its results are the sliced outputs, and then one for
 * each accumulator. */
#ifndef SN_COMPILE_PARFOR_CALL_H
#define SN_COMPILE_PARFOR_CALL_H

#define SN_PARFOR_FUNCTION "sinter_parfor"

/* The body runs a stretch of trips. It takes their first, step and last value, then a part and its
 * offset for each slice, then a value and whether it has begun for each accumulator. It gives the
 * parts of the sliced outputs, and the same two for each accumulator. */
typedef enum SnParforArgument {
    SN_PARFOR_VALUES, /* {first, step, last}, or {values} */
    SN_PARFOR_MOST_WORKERS,
    SN_PARFOR_BODY,
    SN_PARFOR_ISOLATES_TRIPS, /* a trip could otherwise read a temporary of the one before */
    SN_PARFOR_SLICES,         /* a cell array of cell arrays, as is the next; outputs first */
    SN_PARFOR_ACCUMULATORS,
    SN_PARFOR_ARGUMENT_COUNT,
} SnParforArgument;

typedef enum SnSliceItem {
    SN_SLICE_NAME,
    SN_SLICE_CAPTURE, /* `@() variable`, which also serves if there is no such variable yet */
    SN_SLICE_IS_OUTPUT,
    SN_SLICE_SUBSCRIPT_COUNT,
    SN_SLICE_POSITION, /* of the subscript that follows the loop, from 0 */
    SN_SLICE_SHIFT,    /* what that subscript adds to the loop's variable */
    SN_SLICE_ITEM_COUNT,
} SnSliceItem;

/* What an accumulator holds before its first term. */
typedef enum SnAccumulatorStart {
    SN_START_UNSET,
    SN_START_ZERO,
    SN_START_ONE,
    SN_START_EMPTY,
    /* A cell array that lists the terms. A user's function need not be associative, so the caller
     * applies it to each in turn. */
    SN_START_LIST,
} SnAccumulatorStart;

/* A reduction has an accumulator for each way in which terms join it, such as + and -. */
typedef enum SnAccumulatorItem {
    SN_ACCUMULATOR_VARIABLE,  /* its value before the loop */
    SN_ACCUMULATOR_CONTINUES, /* the accumulator before this one has the same variable */
    SN_ACCUMULATOR_START,
    SN_ACCUMULATOR_COMBINE, /* @(earlier, later) */
    SN_ACCUMULATOR_FINISH,  /* @(variable, total) */
    SN_ACCUMULATOR_ITEM_COUNT,
} SnAccumulatorItem;

#endif
