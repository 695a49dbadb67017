/* Conditions and equality. */
#include "base/map.h"
#include "value/chars.h"
#include "value/container.h"
#include "value/direct.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"
#include "value/table.h"

#include <string.h>

/* Whether a logical array has no false element. */
static SnStatus all_true(SnContext *cx, SnArray *mask, bool *truth) {
    const void *stored = mask ? sn_array_peek(mask) : NULL;
    if (stored) {
        *truth = !memchr(stored, false, (size_t)sn_array_count(mask));
        return SN_OK;
    }
    if (mask && sn_array_count(mask) != 1) {
        mask = sn_array_reduce(cx, SN_REDUCE_ALL, mask, 0, sn_array_shape(mask)->rank - 1);
    }
    SN_TRY(sn_status_of(cx, mask));
    SnScalar answer;
    SN_TRY(sn_array_element(cx, mask, 0, &answer));
    *truth = answer.as.words[0] != 0;
    return SN_OK;
}

SnStatus sn_value_truth(SnContext *cx, SnValue value, bool *truth) {
    if (sn_value_is_sparse(value)) {
        return sn_sparse_value_truth(cx, value, truth);
    }
    if (!sn_value_is_array(value)) {
        return sn_fail_conversion(cx, "logical", value);
    }
    if (sn_value_count(value) == 0) {
        *truth = false;
        return SN_OK;
    }
    SnValue mask;
    SN_TRY(sn_value_cast(cx, value, SN_BOOL, &mask));
    if (mask.kind == SN_VALUE_SCALAR) {
        *truth = mask.as.bits != 0;
        return SN_OK;
    }
    SnScope scope = sn_scope_open(cx);
    SnStatus status = all_true(cx, mask.as.array, truth);
    sn_value_release(cx, mask);
    return sn_scope_leave(cx, scope, status);
}

SnStatus sn_value_scalar_truth(SnContext *cx, SnValue value, bool *truth) {
    if (!sn_value_is_numeric(value) || sn_value_count(value) != 1) {
        return sn_fail(cx, "MATLAB:nonLogicalConditional",
                       "Operands to the logical AND (&&) and OR (||) operators must be convertible "
                       "to logical scalar values. Use the ANY or ALL functions to reduce operands "
                       "to logical scalar values.");
    }
    return sn_value_truth(cx, value, truth);
}

/* The pairs still to compare, in place of recursion. Their values are borrowed. */
typedef struct Comparison {
    SN_LIST(SnValue) pending;
    SnMap met; /* pairs of shared objects, which may lead back to themselves */
    bool nan_is_equal;
    bool equal;
} Comparison;

static SnStatus postpone(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    SN_TRY(SN_LIST_PUSH(cx, &comparison->pending, a));
    return SN_LIST_PUSH(cx, &comparison->pending, b);
}

/* False where the answer takes arithmetic: equal bits may be NaN, and other bits may be -0. */
static bool compare_directly(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    int64_t count = sn_value_count(a);
    SnElements left = sn_value_at_hand(&a);
    SnElements right = sn_value_at_hand(&b);
    if (!left.data || !right.data || left.type != right.type || !sn_is_direct_count(cx, count)) {
        return count == 0;
    }
    if (!sn_type_is_float(sn_type_real(left.type))) {
        size_t bytes = (size_t)count * sn_type_size(left.type);
        comparison->equal = memcmp(left.data, right.data, bytes) == 0;
        return true;
    }
    if (left.type != SN_F64 || comparison->nan_is_equal) {
        return false;
    }
    for (int64_t i = 0; i < count && comparison->equal; i++) {
        comparison->equal = ((const double *)left.data)[i] == ((const double *)right.data)[i];
    }
    return true;
}

static SnStatus compare_arrays(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    if (compare_directly(cx, comparison, a, b)) {
        return SN_OK;
    }
    SnArray *left = sn_value_array(cx, a);
    SnArray *right = sn_value_array(cx, b);
    SnArray *same = sn_array_binary(cx, SN_OP_EQ, left, right);
    if (comparison->nan_is_equal) {
        SnArray *both_nan = sn_array_binary(cx, SN_OP_AND, sn_array_unary(cx, SN_OP_ISNAN, left),
                                            sn_array_unary(cx, SN_OP_ISNAN, right));
        same = sn_array_binary(cx, SN_OP_OR, same, both_nan);
    }
    return all_true(cx, same, &comparison->equal);
}

/* The order of fields does not matter. */
static SnStatus compare_containers(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    int64_t width = a.as.container->width;
    comparison->equal = width == b.as.container->width;
    for (int64_t field = 0; comparison->equal && field < width; field++) {
        int64_t other =
            a.kind == SN_VALUE_STRUCT ? sn_struct_find(b, sn_struct_field_name(a, field)) : 0;
        comparison->equal = other >= 0;
        for (int64_t i = 0; comparison->equal && i < sn_value_count(a); i++) {
            SN_TRY(postpone(cx, comparison, sn_container_items(a)[i * width + field],
                            sn_container_items(b)[i * width + other]));
        }
    }
    return SN_OK;
}

static SnStatus compare_objects(SnContext *cx, Comparison *comparison, const SnObject *a,
                                const SnObject *b) {
    if (a == b) {
        return SN_OK;
    }
    const SnObjectClass *class = a->class;
    comparison->equal = class == b->class && a->box.count == b->box.count &&
                        (class->equal ? class->equal(a, b) : class->property_count > 0);
    for (int64_t i = 0; comparison->equal && i < a->box.count - class->has_listeners; i++) {
        SN_TRY(postpone(cx, comparison, a->box.items[i], b->box.items[i]));
    }
    return SN_OK;
}

/* The order of entries does not matter. */
static SnStatus compare_tables(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    comparison->equal =
        a.as.object->class == b.as.object->class && sn_table_count(a) == sn_table_count(b);
    const SnEntry *entries = sn_table_entries(a);
    for (int64_t i = 0; comparison->equal && a.as.box != b.as.box && i < sn_table_count(a); i++) {
        SnEntry *other = NULL;
        SN_TRY(sn_table_find(cx, b, entries[i].key, &other));
        comparison->equal = other != NULL;
        SN_TRY(other ? postpone(cx, comparison, entries[i].value, other->value) : SN_OK);
    }
    return SN_OK;
}

static bool is_missing_string(SnValue text) {
    return text.kind == SN_VALUE_STRING && sn_item_is_missing(sn_container_items(text)[0]);
}

static SnStatus compare_texts(SnContext *cx, SnValue a, SnValue b, bool *equal) {
    if (is_missing_string(a) || is_missing_string(b)) {
        *equal = false;
        return SN_OK;
    }
    SnChars left;
    SnChars right;
    SN_TRY(sn_value_chars(cx, a, &left));
    SN_TRY(sn_value_chars(cx, b, &right));
    *equal = sn_chars_equal(left, right);
    return SN_OK;
}

static SnStatus meet(SnContext *cx, Comparison *comparison, SnValue a, SnValue b, bool *is_new) {
    const SnBox *pair[] = {a.as.box, b.as.box};
    size_t count = comparison->met.count;
    *is_new = a.kind != SN_VALUE_OBJECT || (a.as.box->refs == 1 && b.as.box->refs == 1);
    SN_TRY(*is_new ? SN_OK
                   : sn_status_of(cx, sn_map_entry(cx, &comparison->met, pair, sizeof pair)));
    *is_new |= comparison->met.count > count;
    return SN_OK;
}

static SnStatus compare_pair(SnContext *cx, Comparison *comparison, SnValue a, SnValue b) {
    if ((a.kind == SN_VALUE_STRING || b.kind == SN_VALUE_STRING) && sn_value_is_text(a) &&
        sn_value_is_text(b)) {
        comparison->equal =
            comparison->nan_is_equal && is_missing_string(a) && is_missing_string(b);
        return comparison->equal ? SN_OK : compare_texts(cx, a, b, &comparison->equal);
    }
    if ((a.kind == SN_VALUE_STRING && b.kind == SN_VALUE_CELL) ||
        (a.kind == SN_VALUE_CELL && b.kind == SN_VALUE_STRING)) {
        comparison->equal = sn_shape_equal(sn_value_shape(a), sn_value_shape(b));
        return comparison->equal ? compare_containers(cx, comparison, a, b) : SN_OK;
    }
    bool numeric = sn_value_is_numeric(a) && sn_value_is_numeric(b);
    comparison->equal =
        (numeric || a.kind == b.kind) && sn_shape_equal(sn_value_shape(a), sn_value_shape(b));
    if (!comparison->equal || a.kind < SN_VALUE_SCALAR) {
        return SN_OK;
    }
    if (sn_value_is_sparse(a) || sn_value_is_sparse(b)) {
        return sn_sparse_value_equal(cx, a, b, comparison->nan_is_equal, &comparison->equal);
    }
    if (numeric) {
        return compare_arrays(cx, comparison, a, b);
    }
    bool is_new = true;
    SN_TRY(meet(cx, comparison, a, b, &is_new));
    if (!is_new) {
        return SN_OK;
    }
    if (sn_value_keyed(a)) {
        return compare_tables(cx, comparison, a, b);
    }
    return sn_value_is_container(a) ? compare_containers(cx, comparison, a, b)
                                    : compare_objects(cx, comparison, a.as.object, b.as.object);
}

SnStatus sn_value_equal(SnContext *cx, SnValue a, SnValue b, bool nan_is_equal, bool *equal) {
    Comparison comparison = {.nan_is_equal = nan_is_equal};
    SnScope scope = sn_scope_open(cx);
    SnStatus status = sn_scope_leave(cx, scope, compare_pair(cx, &comparison, a, b));
    while (status == SN_OK && comparison.equal && comparison.pending.count > 0) {
        comparison.pending.count -= 2;
        const SnValue *pair = comparison.pending.items + comparison.pending.count;
        status = sn_scope_leave(cx, scope, compare_pair(cx, &comparison, pair[0], pair[1]));
    }
    free(comparison.pending.items);
    sn_map_free(&comparison.met);
    *equal = comparison.equal;
    return status;
}

/* Text matches only text, and a number only a number. */
static SnStatus matches_label(SnContext *cx, SnValue subject, SnValue label, bool *matches) {
    if (sn_value_is_char_row(subject) && sn_value_is_char_row(label) &&
        sn_value_count(subject) != sn_value_count(label)) {
        *matches = false;
        return SN_OK;
    }
    if (sn_value_is_text(subject) && sn_value_is_text(label)) {
        SnScope scope = sn_scope_open(cx);
        return sn_scope_leave(cx, scope, compare_texts(cx, subject, label, matches));
    }
    *matches = false;
    bool comparable = sn_value_is_text(subject) == sn_value_is_text(label);
    return comparable ? sn_value_equal(cx, subject, label, false, matches) : SN_OK;
}

SnStatus sn_value_matches_case(SnContext *cx, SnValue subject, SnValue label, bool *matches) {
    if (!sn_value_is_text(subject) &&
        (sn_value_is_container(subject) || sn_value_count(subject) != 1)) {
        return sn_fail(cx, "MATLAB:badSwitchExpression",
                       "SWITCH expression must be a scalar or a character vector.");
    }
    if (label.kind != SN_VALUE_CELL) {
        return matches_label(cx, subject, label, matches);
    }
    *matches = false;
    for (int64_t i = 0; !*matches && i < sn_value_count(label); i++) {
        SN_TRY(matches_label(cx, subject, sn_container_items(label)[i], matches));
    }
    return SN_OK;
}
