/* Completes a class with what its superclasses give it, and lays out its objects. */
#include "vm/classes/instance.h"

static SnStatus add_ancestor(SnClass *class, SnClass *ancestor) {
    SnClassList *ancestors = &class->ancestors;
    size_t kept = 0;
    for (size_t i = 0; i < ancestors->count; i++) {
        if (ancestors->items[i] != ancestor) {
            ancestors->items[kept++] = ancestors->items[i];
        }
    }
    ancestors->count = kept;
    return SN_LIST_PUSH(class->vm->runtime.cx, ancestors, ancestor);
}

static SnStatus list_ancestors(SnClass *class) {
    for (size_t i = 0; i < class->parents.count; i++) {
        SnClass *parent = class->parents.items[i];
        SN_TRY(add_ancestor(class, parent));
        for (size_t k = 0; k < parent->ancestors.count; k++) {
            SN_TRY(add_ancestor(class, parent->ancestors.items[k]));
        }
    }
    return SN_OK;
}

static SnStatus add_parent(SnClass *class, const SnNode *node, const char *name) {
    SnContext *cx = class->vm->runtime.cx;
    SnType type;
    if (sn_type_from_class_name(name, &type)) {
        class->number_class = name;
        return class->is_enumeration ? SN_OK : add_parent(class, node, "sinter_numeric");
    }
    SnClass *parent = sn_class_find(class->vm, class->unit, name);
    SN_TRY(sn_status_of(cx, parent));
    if (parent->attributes.flags & SN_ATTRIBUTE_SEALED || parent->is_enumeration) {
        return sn_class_fail(class, node, "'%s' is sealed, so it has no subclasses.", name);
    }
    class->number_class = parent->number_class ? parent->number_class : class->number_class;
    return SN_LIST_PUSH(cx, &class->parents, parent);
}

static SnStatus add_parents(SnClass *class) {
    const SnNode *parents = class->node->first->next;
    for (const SnNode *section = parents->next; section; section = section->next) {
        class->is_enumeration |=
            section->kind == SN_NODE_SECTION && strcmp(section->text, "enumeration") == 0;
    }
    if (class->is_enumeration) {
        SN_TRY(add_parent(class, class->node, "sinter_enumeration"));
    }
    SN_EACH_CHILD(name, parents) {
        SN_TRY(add_parent(class, name, name->text));
    }
    return list_ancestors(class);
}

static bool is_private(const SnFeature *feature) {
    return feature->attributes.read.visibility == SN_VISIBLE_TO_OWNER;
}

static bool has_feature(const SnMember *member, const SnFeature *feature) {
    while (member && member->feature != feature) {
        member = member->hidden;
    }
    return member;
}

/* Settles which of two features of one name the class has. Neither is private. */
static SnStatus settle_conflict(SnClass *class, SnMember *member, SnFeature *inherited) {
    const SnFeature *present = member->feature;
    bool overrides = sn_class_derives(present->owner, inherited->owner);
    if (sn_feature_has(inherited, SN_ATTRIBUTE_ABSTRACT) || !class->node) {
        return SN_OK;
    }
    if (!overrides && (sn_feature_has(present, SN_ATTRIBUTE_ABSTRACT) ||
                       sn_class_derives(inherited->owner, present->owner))) {
        member->feature = inherited;
        return SN_OK;
    }
    bool is_open =
        inherited->kind == SN_FEATURE_METHOD && !sn_feature_has(inherited, SN_ATTRIBUTE_SEALED);
    if (is_open &&
        (overrides || present->owner->unit->is_library || strcmp(present->name, "delete") == 0)) {
        return SN_OK;
    }
    return sn_class_fail(class, class->node, "'%s' is defined by both '%s' and '%s'.",
                         present->name, present->owner->name, inherited->owner->name);
}

static SnStatus inherit(SnClass *class, SnFeature *feature) {
    SnMember *member = sn_class_member_of_kind(class, feature->name, feature->kind);
    if (has_feature(member, feature) || (!class->node && feature->kind == SN_FEATURE_PROPERTY)) {
        return SN_OK;
    }
    if (member && !is_private(feature) &&
        !(is_private(member->feature) && member->feature->owner != class)) {
        return settle_conflict(class, member, feature);
    }
    SnMember *added = sn_class_add_member(class, feature);
    if (added && member && !is_private(feature)) {
        added->feature = member->feature;
        member->feature = feature;
    }
    return added ? SN_OK : SN_ERROR_MEMORY;
}

static void give_slots(SnClass *class, bool to_library) {
    const unsigned unstored =
        SN_ATTRIBUTE_ABSTRACT | SN_ATTRIBUTE_CONSTANT | SN_ATTRIBUTE_DEPENDENT;
    for (size_t i = 0; i < class->members.count; i++) {
        SnMember *member = class->members.items[i];
        const SnFeature *feature = member->feature;
        if (feature->kind == SN_FEATURE_PROPERTY && !sn_feature_has(feature, unstored) &&
            feature->owner->unit->is_library == to_library) {
            member->slot = class->slot_count++;
        }
    }
}

static SnStatus inherit_members(SnClass *class) {
    for (size_t i = 0; i < class->parents.count; i++) {
        const SnClass *parent = class->parents.items[i];
        for (size_t k = 0; k < parent->members.count; k++) {
            SN_TRY(inherit(class, parent->members.items[k]->feature));
        }
        class->has_destructor |= parent->has_destructor;
    }
    /* C code finds the properties of the library's base classes in the first slots. */
    give_slots(class, true);
    give_slots(class, false);
    class->subsref = sn_class_method(class, "subsref");
    class->subsasgn = sn_class_method(class, "subsasgn");
    if (class->subsref && sn_class_method(class, "size")) {
        class->scalar.measure = sn_object_measure;
    }
    return SN_OK;
}

static SnStatus make_handle_class(SnClass *class) {
    class->scalar.destroy = sn_tracked_destroy;
    class->scalar.rescue = sn_handle_object_rescue;
    class->scalar.has_listeners = true;
    class->deleted = class->scalar;
    const SnMember *member = sn_class_method(class, "delete");
    if (class->ancestors.count > 0 && member && member->feature->owner == class) {
        SN_TRY(sn_status_of(class->vm->runtime.cx, sn_method_routine(member->feature)));
        class->has_destructor |= sn_method_is_destructor(member->feature);
    }
    return SN_OK;
}

static SnStatus resolve(SnClass *class) {
    SN_TRY(sn_class_read_attributes(class, class->node->first, &class->attributes));
    SN_TRY(add_parents(class));
    class->is_handle = sn_class_is_a(class, "handle");
    class->is_exception = sn_class_is_a(class, "MException");
    class->is_heterogeneous = sn_class_is_a(class, "matlab.mixin.Heterogeneous");
    if (class->number_class && !class->is_enumeration) {
        class->scalar.is_shaped = true;
        class->scalar.index = sn_numbers_index;
    }
    if (class->number_class && class->is_handle) {
        return sn_class_fail(class, class->node, "A numeric class cannot be a handle class.");
    }
    SN_TRY(sn_class_declare_features(class));
    SN_TRY(inherit_members(class));
    return class->is_handle ? make_handle_class(class) : SN_OK;
}

/* A faulty definition is read again, and fails again, at its next use. */
static SnStatus conclude(SnClass *class, SnStatus status) {
    class->is_resolving = false;
    class->is_resolved = status == SN_OK;
    if (status != SN_OK) {
        sn_map_free(&class->member_map);
        class->parents.count = class->ancestors.count = class->members.count = 0;
        class->slot_count = 0;
    }
    return status;
}

SnStatus sn_class_resolve(SnClass *class) {
    if (class->is_resolved) {
        return SN_OK;
    }
    if (class->is_resolving) {
        return sn_class_fail(class, class->node, "'%s' derives from itself.", class->name);
    }
    class->is_resolving = true;
    return conclude(class, resolve(class));
}

SnStatus sn_class_resolve_old_style(SnClass *class) {
    SnStatus status = list_ancestors(class);
    status = status == SN_OK ? sn_class_declare_features(class) : status;
    return conclude(class, status == SN_OK ? inherit_members(class) : status);
}
