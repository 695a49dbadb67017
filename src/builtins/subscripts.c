#include "builtins/subscripts.h"

#include "base/chunks.h"
#include "builtins/compose.h"

#include <math.h>
#include <string.h>

/* Positive doubles have the order of their bits, in which a maximum can be vectorised. */
SN_WIDE_VECTORS static double survey_stored(const double *numbers, int64_t count) {
    int64_t most = 0;
    int64_t faults = 0;
    for (int64_t i = 0; i < count; i++) {
        int64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        most = SN_MAX(most, bits);
        bool is_whole = (numbers[i] + 0x1p52 - 0x1p52 == numbers[i]) | (numbers[i] >= 0x1p52);
        faults += !(is_whole & (numbers[i] >= 1));
    }
    double greatest = 0;
    memcpy(&greatest, &most, sizeof greatest);
    return faults > 0 ? INFINITY : greatest;
}

double sn_greatest_subscript(const double *numbers, int64_t count) {
    return survey_stored(numbers, count);
}

static SnStatus survey(SnContext *cx, SnArray *given, double *greatest) {
    SN_TRY(sn_status_of(cx, given));
    const double *stored = sn_array_is_known_real(given) ? sn_array_peek(given) : NULL;
    if (sn_array_count(given) == 0 || (stored && sn_array_is_modest(given))) {
        *greatest = survey_stored(stored, sn_array_count(given));
        return SN_OK;
    }
    *greatest = sn_array_noted_greatest_position(given);
    if (*greatest > 0) {
        return SN_OK;
    }
    SnArray *whole = sn_array_unary(cx, SN_OP_FLOOR, sn_array_unary(cx, SN_OP_REAL, given));
    SnArray *is_bad = sn_array_binary(cx, SN_OP_NE, given, sn_array_with(cx, SN_OP_MAX, whole, 1));
    SnArray *most =
        sn_array_reduce(cx, SN_REDUCE_MAX, sn_array_replace(cx, whole, is_bad, INFINITY), 0,
                        sn_array_shape(given)->rank - 1);
    const double *found = sn_array_read_as(cx, most, SN_F64);
    SN_TRY(sn_status_of(cx, found));
    *greatest = *found;
    sn_array_note_greatest_position(given, *greatest);
    return SN_OK;
}

SnArray *sn_arg_subscripts(SnCall *call, int index, double limit, double *greatest) {
    SnContext *cx = call->cx;
    SnArray *given = sn_array_cast(cx, sn_arg_array(call, index), SN_F64);
    double most = 0;
    if (survey(cx, given, &most) != SN_OK) {
        return NULL;
    }
    if (most > fmin(limit, 0x1p62)) {
        sn_fail(cx, "MATLAB:sub2ind:IndexOutOfRange",
                "Out of range subscript in argument %d of '%s'.", index + 1, call->builtin->name);
        return NULL;
    }
    if (greatest) {
        *greatest = most;
    }
    return given;
}
