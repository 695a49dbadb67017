#include "value/indexing/hop.h"

#include <inttypes.h>

SnStatus sn_hop_select(SnContext *cx, SnValue value, const SnHop *hop, SnSelection *selection,
                       int64_t *count) {
    static const SnValue colon = {.kind = SN_VALUE_COLON};
    SN_TRY(sn_selection_make(cx, sn_value_shape(value),
                             hop->index ? hop->index->subscripts : &colon,
                             hop->index ? hop->index->count : 1, selection));
    SN_TRY(sn_selection_read(cx, selection));
    SnShape block;
    SN_TRY(sn_selection_block(cx, selection, &block));
    *count = block.count;
    return SN_OK;
}

SnStatus sn_fail_hop(SnContext *cx, SnValue value, const SnHop *hop, bool assigning) {
    static const char *const identifiers[2][2] = {
        {"MATLAB:cellRefFromNonCell", "MATLAB:cellAssToNonCell"},
        {"MATLAB:structRefFromNonStruct", "MATLAB:scalarStrucRequired"}};
    static const char *const openings[2][2] = {
        {"Brace", "Unable to perform assignment because brace"},
        {"Dot", "Unable to perform assignment because dot"}};
    bool dot = hop->field != NULL;
    return sn_fail(cx, identifiers[dot][assigning],
                   "%s indexing is not supported for variables of type %s.",
                   openings[dot][assigning], sn_value_class_name(value));
}

SnStatus sn_fail_intermediate(SnContext *cx, int64_t count) {
    return sn_fail(cx, "MATLAB:index:expected_one_output_from_intermediate_indexing",
                   "Intermediate indexing produced a comma-separated list with %" PRId64
                   " values, but it must produce a single value when followed by subsequent "
                   "indexing operations.",
                   count);
}
