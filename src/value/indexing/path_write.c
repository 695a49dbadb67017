/* Assignment and deletion at the end of a path. */
#include "value/indexing/growth.h"
#include "value/indexing/hop.h"

#include <inttypes.h>

enum {
    MOST_STEPS = 500
};

/* What happens at the end of a path. With a count of 0, elements are deleted, and `values` has
 * the literal `''` or no value. */
typedef struct Change {
    const SnValue *values;
    int64_t count;
} Change;

/* Braces or a field make a container of it. */
static bool is_vacant(SnValue target) {
    return target.kind == SN_VALUE_NONE ||
           (sn_value_is_array(target) && sn_value_count(target) == 0);
}

/* A field also makes a struct of `{}`. */
static bool is_vacant_for(SnValue target, const SnHop *hop) {
    bool is_empty_cell = target.kind == SN_VALUE_CELL && sn_value_count(target) == 0;
    return is_vacant(target) || (is_empty_cell && hop->field && !hop->index);
}

bool sn_value_lacks(SnValue target, SnPath path) {
    SnHop hop;
    if (is_vacant(target) || !sn_path_first_hop(path, &hop) || !sn_hop_suits(target, &hop)) {
        return is_vacant(target);
    }
    for (int i = 0; hop.index && i < hop.index->count; i++) {
        if (!sn_value_is_double(hop.index->subscripts[i])) {
            return false;
        }
    }
    return sn_hop_single_item(target, &hop) < 0;
}

static SnStatus check_target(SnContext *cx, SnValue target, const SnHop *hop) {
    bool open = sn_hop_suits(target, hop) || is_vacant_for(target, hop);
    return open ? SN_OK : sn_fail_hop(cx, target, hop, true);
}

/* As sn_hop_select, where `s.a` on an empty target makes its first element. */
static SnStatus select_targets(SnContext *cx, SnValue target, const SnHop *hop,
                               SnSelection *selection, int64_t *count) {
    SN_TRY(check_target(cx, target, hop));
    if (hop->index || !is_vacant_for(target, hop)) {
        return sn_hop_select(cx, target, hop, selection, count);
    }
    SnValue first = sn_value_double(1);
    *count = 1;
    return sn_selection_make(cx, sn_value_shape(target), &first, 1, selection);
}

static SnStatus fail_target_count(SnContext *cx, const SnHop *hop, int64_t count) {
    if (hop->rest.depth > 0) {
        return sn_fail_intermediate(cx, count);
    }
    return sn_fail(cx, "MATLAB:index:expected_one_output_for_assignment",
                   "Assigning to %" PRId64 " elements using a simple assignment statement is not "
                   "supported. Consider using comma-separated list assignment.",
                   count);
}

/* Grows the container to `shape` and adds the hop's field, first making one of a blank target. */
static SnStatus make_room(SnContext *cx, SnValue *target, const SnHop *hop, const SnShape *shape,
                          int64_t *field) {
    if (hop->field) {
        SN_TRY(sn_check_field_name(cx, hop->field));
    }
    if (is_vacant_for(*target, hop)) {
        SnValue made;
        SN_TRY(sn_container_new(cx, hop->field ? SN_VALUE_STRUCT : SN_VALUE_CELL, shape, &made));
        sn_value_store(cx, target, made);
    }
    SN_TRY(sn_container_grow(cx, target, shape));
    return hop->field ? sn_struct_add_field(cx, target, hop->field, field) : SN_OK;
}

/* Puts a value in each item that the hop leads to. */
static SnStatus put(SnContext *cx, SnValue *target, const SnHop *hop, SnSelection *selection,
                    Change change) {
    SnShape grown;
    SN_TRY(sn_growth_plan(cx, selection, sn_value_shape(*target), &grown));
    const int64_t *offsets = sn_selection_offsets(cx, selection, change.count);
    SN_TRY(sn_status_of(cx, offsets));
    int64_t field = 0;
    SN_TRY(make_room(cx, target, hop, &grown, &field));
    for (int64_t i = 0; i < change.count; i++) {
        int64_t item = offsets[i] * target->as.container->width + field;
        sn_value_store(cx, &sn_container_items(*target)[item], sn_value_retain(change.values[i]));
    }
    return SN_OK;
}

static SnStatus update(SnContext *cx, SnValue *target, SnPath path, Change change);

/* As sn_hop_single_item, for a selection of one element. */
static int64_t existing_item(SnValue target, const SnHop *hop, const SnSelection *selection) {
    int64_t field = sn_hop_suits(target, hop) ? 0 : -1;
    if (field == 0 && hop->field) {
        field = sn_struct_find(target, hop->field);
    }
    int64_t element = 0;
    for (int place = selection->rank - 1; place >= 0; place--) {
        const SnSubscript *subscript = &selection->subscripts[place];
        if (field < 0 || subscript->limit > subscript->extent) {
            return -1;
        }
        element = element * subscript->extent + subscript->span.start;
    }
    return element * target.as.container->width + field;
}

static SnStatus update_item(SnContext *cx, SnValue *target, int64_t item, SnPath rest,
                            Change change) {
    SN_TRY(sn_container_own(cx, target));
    SnValue *slot = &sn_container_items(*target)[item];
    if (rest.depth > 0) {
        /* An object further on may run code that changes this container. */
        SnValue pinned = sn_value_retain(*target);
        SnStatus status = update(cx, slot, rest, change);
        sn_value_release(cx, pinned);
        return status;
    }
    sn_value_store(cx, slot, sn_value_retain(change.values[0]));
    return SN_OK;
}

/* An item that is missing is made whole before the container changes. */
static SnStatus update_hop(SnContext *cx, SnValue *target, const SnHop *hop, Change change) {
    SnSelection selection;
    int64_t count = 0;
    SN_TRY(select_targets(cx, *target, hop, &selection, &count));
    if (count != (hop->rest.depth > 0 ? 1 : change.count)) {
        return fail_target_count(cx, hop, count);
    }
    for (int64_t i = 0; target->kind == SN_VALUE_STRING && i < change.count; i++) {
        if (hop->rest.depth == 0 && !sn_value_is_char_row(change.values[i])) {
            return sn_fail(cx, "MATLAB:string:MustAssignCharacterVector",
                           "Curly brace assignment into a string expects a character vector.");
        }
    }
    if (hop->rest.depth == 0) {
        return put(cx, target, hop, &selection, change);
    }
    int64_t item = existing_item(*target, hop, &selection);
    if (item >= 0 && target->kind != SN_VALUE_STRING) {
        return update_item(cx, target, item, hop->rest, change);
    }
    SnValue *made = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, made));
    *made = item >= 0 ? sn_value_retain(sn_container_items(*target)[item]) : SN_NO_VALUE;
    SN_TRY(update(cx, made, hop->rest, change));
    return update_hop(cx, target, &(SnHop){hop->index, hop->field, {0}}, (Change){made, 1});
}

/* Deeper paths change a copy of the value, and store that. */
static SnStatus update_keyed(SnContext *cx, SnValue *table, SnPath path, Change change) {
    const SnKeyed *keyed = sn_value_keyed(*table);
    if (path.depth == 1 && change.values->kind != SN_VALUE_NONE) {
        return keyed->write(cx, table, path.steps, *change.values);
    }
    if (path.depth == 1 && keyed->erase) {
        return keyed->erase(cx, table, path.steps);
    }
    SnValue *part = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, part));
    if (path.depth == 1) {
        SN_TRY(sn_value_empty(cx, part));
    } else {
        SN_TRY(keyed->read(cx, *table, path.steps, part));
        SN_TRY(update(cx, part, sn_path_skip(path, 1), change));
    }
    return keyed->write(cx, table, path.steps, *part);
}

/* `s.name = value` on one struct, where the hop led to no item. */
static bool adds_field(SnValue target, const SnHop *hop, Change change) {
    return target.kind == SN_VALUE_STRUCT && sn_value_count(target) == 1 && !hop->index &&
           hop->rest.depth == 0 && change.count == 1;
}

/* `c{end + 1} = value` on a vector of cells. */
static bool appends_cell(SnValue target, const SnHop *hop, Change change) {
    return target.kind == SN_VALUE_CELL && !hop->field && hop->rest.depth == 0 &&
           change.count == 1 &&
           sn_growth_dim(sn_value_shape(target), hop->index->subscripts, hop->index->count) >= 0;
}

/* The object whose class may take over an assignment. */
static SnValue ruler_of(SnValue target, SnPath path, Change change) {
    bool stores_object = path.depth == 1 && path.steps->kind == SN_ACCESS_PARENTHESES &&
                         change.values->kind == SN_VALUE_OBJECT;
    bool may_convert = stores_object && change.values->as.object->class->definition &&
                       sn_value_has_class(target, SN_F64);
    return may_convert || (stores_object && sn_value_is_blank(target)) ? *change.values : target;
}

/* It recurses once for each hop. */
static SnStatus update(SnContext *cx, SnValue *target, SnPath path, Change change) {
    if (path.depth > MOST_STEPS) {
        return sn_fail(cx, "Sinter:limit",
                       "The target of an assignment has at most %d subscripts and fields in a row.",
                       MOST_STEPS);
    }
    SnValue ruler = ruler_of(*target, path, change);
    if (ruler.kind == SN_VALUE_OBJECT && ruler.as.object->class->update) {
        return ruler.as.object->class->update(cx, target, path, change.values, change.count);
    }
    if (sn_path_starts_with_key(*target, path)) {
        SnScope scope = sn_scope_open(cx);
        return sn_scope_leave(cx, scope, update_keyed(cx, target, path, change));
    }
    SnHop hop;
    if (sn_path_first_hop(path, &hop)) {
        if (appends_cell(*target, &hop, change)) {
            return sn_container_append(cx, target, change.values, 1);
        }
        bool plain = target->kind != SN_VALUE_STRING && (hop.rest.depth > 0 || change.count == 1);
        int64_t item = plain ? sn_hop_single_item(*target, &hop) : -1;
        if (item >= 0) {
            return update_item(cx, target, item, hop.rest, change);
        }
        if (adds_field(*target, &hop, change)) {
            return sn_struct_append_field(cx, target, hop.field, change.values[0]);
        }
        SnScope scope = sn_scope_open(cx);
        return sn_scope_leave(cx, scope, update_hop(cx, target, &hop, change));
    }
    const SnAccess *step = path.steps;
    if (path.depth > 1) {
        return sn_fail(cx, "MATLAB:m_improper_grouping",
                       "Indexing with parentheses must come last, or be followed by a field.");
    }
    bool assigns_text = target->kind == SN_VALUE_STRING && change.values->kind != SN_VALUE_NONE;
    return change.count > 0 || assigns_text
               ? sn_value_assign_index(cx, target, step->subscripts, step->count, change.values[0])
               : sn_value_delete_index(cx, target, step->subscripts, step->count);
}

SnStatus sn_value_assign(SnContext *cx, SnValue *target, SnPath path, SnValue value) {
    return update(cx, target, path, (Change){&value, 1});
}

SnStatus sn_value_assign_list(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                              int64_t count) {
    return count > 0 ? update(cx, target, path, (Change){values, count}) : SN_OK;
}

SnStatus sn_value_delete(SnContext *cx, SnValue *target, SnPath path) {
    static const SnValue unused = {.kind = SN_VALUE_NONE};
    return update(cx, target, path, (Change){&unused, 0});
}

SnStatus sn_value_assign_empty_text(SnContext *cx, SnValue *target, SnPath path) {
    SnValue text;
    SN_TRY(sn_value_from_text(cx, "", &text));
    SnStatus status = update(cx, target, path, (Change){&text, 0});
    sn_value_release(cx, text);
    return status;
}

static SnStatus count_targets(SnContext *cx, SnValue target, SnPath path, int64_t *count) {
    SnHop hop;
    for (; !sn_path_starts_with_key(target, path) && sn_path_first_hop(path, &hop);
         path = hop.rest) {
        SnSelection selection;
        SN_TRY(select_targets(cx, target, &hop, &selection, count));
        if (hop.rest.depth == 0) {
            return SN_OK;
        }
        if (*count != 1) {
            return sn_fail_intermediate(cx, *count);
        }
        int64_t item = existing_item(target, &hop, &selection);
        target = item >= 0 ? sn_container_items(target)[item] : SN_NO_VALUE;
    }
    *count = 1;
    return SN_OK;
}

SnStatus sn_value_count_targets(SnContext *cx, SnValue target, SnPath path, int64_t *count) {
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, count_targets(cx, target, path, count));
}
