#include "vm/walk.h"

#include "vm/classes/instance.h"
#include "vm/frame.h"
#include "vm/handle.h"

typedef struct Move Move;
typedef SnStatus Action(SnWalk *walk, const Move *move, SnResults results);

/* What the next steps do. */
struct Move {
    Action *action;
    int step_count;
    const SnMember *member;
};

static bool is_at(const SnWalk *walk, int step, SnAccessKind kind) {
    return step < walk->depth && walk->steps[step].kind == kind;
}

/* A name, and the arguments that may follow it. */
static Move named_call(const SnWalk *walk, Action *action, const SnMember *member) {
    return (Move){action, 1 + is_at(walk, 1, SN_ACCESS_PARENTHESES), member};
}

static SnInvocation invocation_of(const SnWalk *walk, const Move *move, SnResults results) {
    SnInvocation invocation = {.nargout = results.count, .results = results.values};
    if (move->step_count > 0 && is_at(walk, move->step_count - 1, SN_ACCESS_PARENTHESES)) {
        invocation.args = (SnValue *)walk->steps[move->step_count - 1].subscripts;
        invocation.nargin = walk->steps[move->step_count - 1].count;
    }
    return invocation;
}

static SnStatus call_function(SnWalk *walk, const Move *move, SnResults results) {
    SnInvocation invocation = invocation_of(walk, move, results);
    return walk->function ? sn_function_call(walk->vm, walk->function, &invocation)
                          : sn_handle_call(walk->vm, walk->value, &invocation);
}

static SnStatus call_static(SnWalk *walk, const Move *move, SnResults results) {
    SnInvocation invocation = invocation_of(walk, move, results);
    SnClass *class = walk->function ? walk->function->class : sn_class_of(walk->value);
    return sn_class_call_static(class, walk->steps->field, sn_vm_context(walk->vm), &invocation);
}

static SnStatus call_function_as_method(const SnWalk *walk, const SnInvocation *invocation) {
    SnContext *cx = walk->vm->runtime.cx;
    const SnFunction *function = sn_vm_find(walk->vm, NULL, walk->steps->field);
    SN_TRY(sn_status_of(cx, function));
    if (!sn_function_is_found(function)) {
        return sn_fail_no_member(cx, invocation->args[0], walk->steps->field);
    }
    return sn_function_call(walk->vm, function, invocation);
}

/* `object.name(a, b)` is `name(object, a, b)`. The object moves, so that it may change in place. */
static SnStatus call_method(SnWalk *walk, const Move *move, SnResults results) {
    SnInvocation invocation = invocation_of(walk, move, results);
    SnValue *args = sn_value_slots(walk->vm->runtime.cx, (size_t)invocation.nargin + 1);
    if (!args) {
        return SN_ERROR_MEMORY;
    }
    args[0] = walk->value;
    walk->value = SN_NO_VALUE;
    for (int i = 0; i < invocation.nargin; i++) {
        args[i + 1] = invocation.args[i];
        invocation.args[i] = SN_NO_VALUE;
    }
    invocation.args = args;
    invocation.nargin++;
    return move->member
               ? sn_method_call(move->member->feature, sn_vm_context(walk->vm), &invocation)
               : call_function_as_method(walk, &invocation);
}

static SnStatus deliver(SnContext *cx, const SnValue *list, size_t length, SnResults results) {
    SnValue *values = results.values;
    size_t count = SN_MIN(length, (size_t)SN_MAX(results.count, 1));
    if (results.takes_list && length != 1) {
        SN_TRY(sn_comma_list_new(cx, (int64_t)length, results.values));
        values = results.values->as.box->items;
        count = length;
    } else if (length < (size_t)results.count) {
        return sn_fail(cx, "MATLAB:needMoreRhsOutputs",
                       "Insufficient number of outputs from right hand side of equal sign to "
                       "satisfy assignment: %d wanted, but indexing gave %zu.",
                       results.count, length);
    }
    sn_values_copy(values, list, (int64_t)count);
    return SN_OK;
}

static SnStatus index_value(SnWalk *walk, const Move *move, SnResults results) {
    SnContext *cx = walk->vm->runtime.cx;
    SnPath path = {walk->steps, move->step_count};
    if (move->step_count < walk->depth ||
        (path.depth == 1 && is_at(walk, 0, SN_ACCESS_PARENTHESES) && results.count <= 1)) {
        return sn_value_read_one(cx, walk->value, path, results.values);
    }
    SnValueList list = {0};
    SnStatus status = sn_value_read(cx, walk->value, path, &list);
    if (status == SN_OK) {
        status = deliver(cx, list.items, list.count, results);
    }
    sn_value_list_free(cx, &list);
    return status;
}

static SnStatus get_properties(SnWalk *walk, const Move *move, SnResults results) {
    SnContext *cx = walk->vm->runtime.cx;
    int64_t count = sn_objects_count(walk->value);
    if (count == 1 && results.count <= 1) {
        return sn_instance_get(walk->value, move->member, results.values);
    }
    if (move->step_count < walk->depth) {
        return sn_fail(cx, "MATLAB:index:expected_one_output_from_intermediate_indexing",
                       "The property '%s' of an array of objects cannot be indexed further.",
                       walk->steps->field);
    }
    SnValue *values = sn_value_slots(cx, (size_t)count);
    SN_TRY(sn_status_of(cx, values));
    for (int64_t i = 0; i < count; i++) {
        SnValue object = sn_objects_elements(&walk->value)[i];
        const SnMember *member = sn_instance_member(object, walk->steps->field);
        SN_TRY(sn_instance_get(object, member, &values[i]));
    }
    return deliver(cx, values, (size_t)count, results);
}

static SnStatus call_subsref(SnWalk *walk, const Move *move, SnResults results) {
    SnContext *cx = walk->vm->runtime.cx;
    SnPath path = {walk->steps, move->step_count};
    int64_t count = 1;
    if (results.takes_list && !is_at(walk, path.depth - 1, SN_ACCESS_PARENTHESES)) {
        SN_TRY(sn_objects_count_values(walk->value, path, &count));
    }
    if (count == 1) {
        return sn_objects_subsref(walk->value, path, results.values, results.count);
    }
    SnValue *values = sn_value_slots(cx, (size_t)count + 1);
    SN_TRY(sn_status_of(cx, values));
    SN_TRY(sn_objects_subsref(walk->value, path, values, (int)count));
    return deliver(cx, values, (size_t)count, results);
}

static SnStatus enter_parent(SnWalk *walk, const Move *move, SnResults results) {
    (void)move;
    int32_t slot = sn_old_style_parent_slot(sn_class_of(walk->value));
    *results.values = sn_value_retain(walk->value.as.box->items[slot]);
    return SN_OK;
}

static SnStatus fail_member(SnWalk *walk, const Move *move, SnResults results) {
    (void)move;
    (void)results;
    return sn_fail_no_member(walk->vm->runtime.cx, walk->value, walk->steps->field);
}

static Move plan_for_objects(const SnWalk *walk, const SnClass *class) {
    if (!walk->skips_overload && sn_class_overloads(class, class->subsref)) {
        return (Move){call_subsref, .step_count = walk->depth};
    }
    if (!is_at(walk, 0, SN_ACCESS_FIELD)) {
        return (Move){index_value, .step_count = 1};
    }
    if (sn_class_of_one(walk->value) && sn_old_style_parent_slot(class) >= 0) {
        return (Move){enter_parent, .step_count = 0};
    }
    const SnMember *member = sn_instance_member(walk->value, walk->steps->field);
    if (!member || member->feature->kind == SN_FEATURE_EVENT) {
        return named_call(walk, class->is_exception ? call_method : fail_member, NULL);
    }
    if (member->feature->kind != SN_FEATURE_METHOD) {
        return (Move){get_properties, 1, member};
    }
    bool is_static = sn_feature_has(member->feature, SN_ATTRIBUTE_STATIC);
    return named_call(walk, is_static ? call_static : call_method, member);
}

static Move plan_for_name(const SnWalk *walk) {
    if (walk->function->kind != SN_CALLEE_CLASS || !is_at(walk, 0, SN_ACCESS_FIELD)) {
        return (Move){call_function, .step_count = is_at(walk, 0, SN_ACCESS_PARENTHESES)};
    }
    /* Parentheses after a constant index it. */
    const SnMember *member = sn_class_member(walk->function->class, walk->steps->field);
    return member && member->feature->kind != SN_FEATURE_METHOD
               ? (Move){call_static, .step_count = 1}
               : named_call(walk, call_static, NULL);
}

static bool has_property(SnValue object, const char *name) {
    const SnObjectClass *class = object.as.object->class;
    for (int i = 0; i < class->property_count; i++) {
        if (strcmp(class->properties[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static Move plan(const SnWalk *walk) {
    SnValue value = walk->value;
    if (walk->function) {
        return plan_for_name(walk);
    }
    if (sn_class_of(value)) {
        return plan_for_objects(walk, sn_class_of(value));
    }
    if (value.kind == SN_VALUE_FUNCTION && is_at(walk, 0, SN_ACCESS_PARENTHESES)) {
        return (Move){call_function, .step_count = 1};
    }
    if (is_at(walk, 0, SN_ACCESS_FIELD) &&
        (value.kind == SN_VALUE_STRING ||
         (value.kind == SN_VALUE_OBJECT && !has_property(value, walk->steps->field)))) {
        return named_call(walk, call_method, NULL);
    }
    /* `s(i).a` builds no `s(i)` on the way. */
    bool is_hop = value.kind == SN_VALUE_STRUCT && is_at(walk, 0, SN_ACCESS_PARENTHESES) &&
                  is_at(walk, 1, SN_ACCESS_FIELD);
    return (Move){index_value, .step_count = 1 + is_hop};
}

static void skip(SnWalk *walk, int step_count) {
    walk->steps += step_count;
    walk->depth -= step_count;
    walk->skips_overload &= step_count == 0;
}

/* Takes the steps that only lengthen a name, as in `package.name` and `double.empty`. */
static SnStatus complete_name(SnWalk *walk) {
    SnContext *cx = walk->vm->runtime.cx;
    if (walk->function && !sn_function_is_found(walk->function) &&
        is_at(walk, 0, SN_ACCESS_FIELD)) {
        walk->function = sn_vm_find_again(walk->vm, walk->function);
        SN_TRY(sn_status_of(cx, walk->function));
    }
    while (walk->function && is_at(walk, 0, SN_ACCESS_FIELD) &&
           (walk->function->kind == SN_CALLEE_PACKAGE ||
            (walk->function->builtin && strcmp(walk->steps->field, "empty") == 0))) {
        walk->function = sn_vm_find_in_package(walk->vm, walk->function, walk->steps->field);
        SN_TRY(sn_status_of(cx, walk->function));
        skip(walk, 1);
    }
    bool is_class = walk->function && walk->function->kind == SN_CALLEE_CLASS;
    return is_class ? sn_class_resolve(walk->function->class) : SN_OK;
}

static SnStatus advance(SnWalk *walk, const Move *move) {
    SnValue next = SN_NO_VALUE;
    SN_TRY(move->action(walk, move, (SnResults){.values = &next, .count = 1}));
    sn_value_store(walk->vm->runtime.cx, &walk->value, next);
    walk->function = NULL;
    skip(walk, move->step_count);
    return SN_OK;
}

SnStatus sn_walk_advance(SnWalk *walk) {
    SN_TRY(complete_name(walk));
    Move move = plan(walk);
    return advance(walk, &move);
}

SnStatus sn_walk_finish(SnWalk *walk, SnResults results) {
    SN_TRY(complete_name(walk));
    if (walk->depth == 0 && !walk->function) {
        return deliver(walk->vm->runtime.cx, &walk->value, 1, results);
    }
    Move move = plan(walk);
    for (; move.step_count < walk->depth; move = plan(walk)) {
        SN_TRY(advance(walk, &move));
    }
    return move.action(walk, &move, results);
}
