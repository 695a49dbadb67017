/* Reading along a path. */
#include "value/indexing/hop.h"

static SnStatus read_property(SnContext *cx, SnValue value, const SnHop *hop, SnValueList *list) {
    const SnObjectClass *class = value.as.object->class;
    if (hop->index) {
        SnValue same;
        SN_TRY(sn_value_index(cx, value, hop->index->subscripts, hop->index->count, &same));
        sn_value_release(cx, same);
    }
    for (int i = 0; i < class->property_count; i++) {
        if (strcmp(class->properties[i], hop->field) == 0) {
            return sn_value_list_take(cx, list, sn_value_retain(value.as.box->items[i]));
        }
    }
    return sn_fail(cx, "MATLAB:noSuchMethodOrField",
                   "Unrecognized method, property, or field '%s' for class '%s'.", hop->field,
                   class->name);
}

static SnStatus read_hop(SnContext *cx, SnValue value, const SnHop *hop, SnValueList *list) {
    if (value.kind == SN_VALUE_OBJECT && hop->field) {
        return read_property(cx, value, hop, list);
    }
    if (!sn_hop_suits(value, hop)) {
        return sn_fail_hop(cx, value, hop, false);
    }
    SnSelection selection;
    int64_t count = 0;
    SN_TRY(sn_hop_select(cx, value, hop, &selection, &count));
    SN_TRY(sn_selection_check_bounds(cx, &selection));
    int64_t field = hop->field ? sn_struct_find(value, hop->field) : 0;
    if (field < 0) {
        return sn_fail(cx, "MATLAB:nonExistentField", "Unrecognized field name \"%s\".",
                       hop->field);
    }
    const int64_t *offsets = sn_selection_offsets(cx, &selection, count);
    SN_TRY(sn_status_of(cx, offsets));
    for (int64_t i = 0; i < count; i++) {
        SnValue item = sn_container_items(value)[offsets[i] * value.as.container->width + field];
        if (value.kind == SN_VALUE_STRING && sn_item_is_missing(item)) {
            return sn_fail_missing(cx);
        }
        SN_TRY(sn_value_list_take(cx, list, sn_value_retain(item)));
    }
    return SN_OK;
}

/* Takes the hops that need no allocation. The result is borrowed. */
static SnValue follow_plainly(SnValue value, SnPath *path) {
    SnHop hop;
    while (path->depth > 0 && sn_path_first_hop(*path, &hop)) {
        int64_t item = sn_hop_single_item(value, &hop);
        if (item < 0 || (value.kind == SN_VALUE_STRING &&
                         sn_item_is_missing(sn_container_items(value)[item]))) {
            break;
        }
        value = sn_container_items(value)[item];
        *path = hop.rest;
    }
    return value;
}

/* Appends what the first step or hop gives, and moves the path past it. */
static SnStatus read_step(SnContext *cx, SnValue value, SnPath *path, SnValueList *list) {
    SnHop hop;
    SnValue part;
    if (sn_path_starts_with_key(value, *path)) {
        SN_TRY(sn_value_keyed(value)->read(cx, value, path->steps, &part));
    } else if (sn_path_first_hop(*path, &hop)) {
        *path = hop.rest;
        return read_hop(cx, value, &hop, list);
    } else {
        SN_TRY(sn_value_index(cx, value, path->steps->subscripts, path->steps->count, &part));
    }
    *path = sn_path_skip(*path, 1);
    return sn_value_list_take(cx, list, part);
}

static SnStatus read_path(SnContext *cx, SnValue value, SnPath path, SnValueList *list) {
    for (value = follow_plainly(value, &path); path.depth > 0;) {
        size_t start = list->count;
        SN_TRY(read_step(cx, value, &path, list));
        if (path.depth == 0) {
            return SN_OK;
        }
        if (list->count != start + 1) {
            return sn_fail_intermediate(cx, (int64_t)(list->count - start));
        }
        SnValue *between = sn_value_slots(cx, 1);
        SN_TRY(sn_status_of(cx, between));
        *between = list->items[--list->count];
        value = follow_plainly(*between, &path);
    }
    return sn_value_list_take(cx, list, sn_value_retain(value));
}

SnStatus sn_value_read(SnContext *cx, SnValue value, SnPath path, SnValueList *list) {
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, read_path(cx, value, path, list));
}

SnStatus sn_value_read_one(SnContext *cx, SnValue value, SnPath path, SnValue *result) {
    value = follow_plainly(value, &path);
    if (path.depth == 0) {
        *result = sn_value_retain(value);
        return SN_OK;
    }
    if (path.depth == 1 && sn_path_starts_with_key(value, path)) {
        SnScope scope = sn_scope_open(cx);
        return sn_scope_leave(cx, scope,
                              sn_value_keyed(value)->read(cx, value, path.steps, result));
    }
    if (path.depth == 1 && path.steps->kind == SN_ACCESS_PARENTHESES) {
        return sn_value_index(cx, value, path.steps->subscripts, path.steps->count, result);
    }
    SnValueList list = {0};
    SnStatus status = sn_value_read(cx, value, path, &list);
    if (status == SN_OK && list.count != 1) {
        status = sn_fail(cx, "MATLAB:index:expected_one_output_from_expression",
                         "Expected one output from a curly brace or dot indexing expression, but "
                         "there were %zu results.",
                         list.count);
    } else if (status == SN_OK) {
        *result = list.items[--list.count];
    }
    sn_value_list_free(cx, &list);
    return status;
}
