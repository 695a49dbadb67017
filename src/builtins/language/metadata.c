/* A class as plain structs, from which the library makes its meta.class. */
#include "vm/classes/instance.h"

static const char *const kinds[] = {
    [SN_FEATURE_PROPERTY] = "property",
    [SN_FEATURE_METHOD] = "method",
    [SN_FEATURE_ENUMERATOR] = "enumerator",
    [SN_FEATURE_EVENT] = "event",
};

static SnStatus set_field(SnContext *cx, SnValue *structure, const char *name, SnValue value) {
    return sn_value_assign(cx, structure, (SnPath){&(SnAccess){SN_ACCESS_FIELD, .field = name}, 1},
                           value);
}

static SnStatus set_text(SnContext *cx, SnValue *structure, const char *name, const char *text) {
    SnValue *value = sn_value_slots(cx, 1);
    SN_TRY(value ? sn_value_from_text(cx, text, value) : SN_ERROR_MEMORY);
    return set_field(cx, structure, name, *value);
}

static SnStatus set_column(SnContext *cx, SnValue *structure, const char *name,
                           const SnValue *values, size_t count) {
    SnShape shape = sn_shape_matrix((int64_t)count, 1);
    SnValue *cells = sn_value_slots(cx, 1);
    SN_TRY(cells ? sn_container_from(cx, SN_VALUE_CELL, &shape, values, cells) : SN_ERROR_MEMORY);
    return set_field(cx, structure, name, *cells);
}

static SnStatus set_names(SnContext *cx, SnValue *structure, const char *name, const SnNode *list) {
    SnValue *names = sn_value_slots(cx, (size_t)list->count);
    SN_TRY(sn_status_of(cx, names));
    size_t count = 0;
    SN_EACH_CHILD(child, list) {
        SN_TRY(sn_value_from_text(cx, child->text, &names[count++]));
    }
    return set_column(cx, structure, name, names, count);
}

static SnStatus set_attributes(SnContext *cx, SnValue *structure, const SnAttributes *attributes) {
    for (const SnSwitch *each = sn_class_switches; each->name; each++) {
        SnValue truth = sn_value_logical(attributes->flags & each->flag);
        SN_TRY(each->flag ? set_field(cx, structure, each->name, truth) : SN_OK);
    }
    SN_TRY(set_text(cx, structure, "GetAccess", sn_visibility_names[attributes->read.visibility]));
    return set_text(cx, structure, "SetAccess", sn_visibility_names[attributes->write.visibility]);
}

static SnStatus describe_feature(SnContext *cx, SnFeature *feature, SnValue *result) {
    SN_TRY(set_text(cx, result, "Name", feature->name));
    SN_TRY(set_text(cx, result, "Kind", kinds[feature->kind]));
    SN_TRY(set_text(cx, result, "Owner", feature->owner->name));
    SN_TRY(set_attributes(cx, result, &feature->attributes));
    if (feature->kind == SN_FEATURE_PROPERTY && feature->routine) {
        SN_TRY(sn_feature_evaluate(feature));
        return set_field(cx, result, "DefaultValue", feature->value);
    }
    const SnNode *signature = feature->routine ? feature->routine->node : feature->declaration;
    if (feature->kind != SN_FEATURE_METHOD || !signature) {
        return SN_OK;
    }
    SN_TRY(set_names(cx, result, "InputNames", sn_node_child(signature, SN_FUNCTION_INPUTS)));
    return set_names(cx, result, "OutputNames", sn_node_child(signature, SN_FUNCTION_OUTPUTS));
}

static SnStatus set_members(SnContext *cx, SnValue *structure, const SnClass *class) {
    SnValue *members = sn_value_slots(cx, class->members.count + 1);
    SN_TRY(sn_status_of(cx, members));
    size_t count = 0;
    SN_TRY(class->constructor ? describe_feature(cx, class->constructor, &members[count++])
                              : SN_OK);
    for (size_t i = 0; i < class->members.count; i++) {
        SN_TRY(describe_feature(cx, class->members.items[i]->feature, &members[count++]));
    }
    return set_column(cx, structure, "Members", members, count);
}

static SnStatus set_parents(SnContext *cx, SnValue *structure, const SnClass *class) {
    return class->node ? set_names(cx, structure, "Parents", class->node->first->next)
                       : set_column(cx, structure, "Parents", NULL, 0);
}

static SnStatus describe_class(SnCall *call) {
    const char *name = sn_arg_text(call, 0);
    const SnFunction *function = name ? sn_vm_find_for_caller(call->runtime->vm, name) : NULL;
    SN_TRY(sn_status_of(call->cx, function));
    if (function->kind != SN_CALLEE_CLASS) {
        return sn_value_empty(call->cx, call->results);
    }
    SN_TRY(sn_class_resolve(function->class));
    SN_TRY(set_attributes(call->cx, call->results, &function->class->attributes));
    SN_TRY(set_parents(call->cx, call->results, function->class));
    return set_members(call->cx, call->results, function->class);
}

static const SnBuiltin builtins[] = {
    {"sinter_describe_class",
     describe_class,
     {1, 1},
     1,
     SN_EFFECT_STATE,
     .help = "s = sinter_describe_class(name)\nIts attributes, parents and members, or []."},
};
SN_BUILTIN_TABLE(metadata, builtins);
