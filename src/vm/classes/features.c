/* The members that a class declares in its file and its folder. */
#include "vm/classes/class.h"
#include "vm/validation.h"

#include <dirent.h>
#include <string.h>

static void *allocate(const SnClass *class, size_t size) {
    return sn_arena_alloc(class->vm->runtime.cx, &class->unit->arena, 1, size);
}

SnMember *sn_class_add_member(SnClass *class, SnFeature *feature) {
    SnContext *cx = class->vm->runtime.cx;
    SnMember *member = allocate(class, sizeof *member);
    SnMapEntry *entry = sn_map_entry(cx, &class->member_map, feature->name, strlen(feature->name));
    SnStatus status = member && entry ? SN_LIST_PUSH(cx, &class->members, member) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        return NULL;
    }
    *member = (SnMember){feature, .slot = -1};
    /* After a dot, a property comes before a method. */
    SnMember **link = (SnMember **)&entry->value;
    while (*link && (*link)->feature->kind <= feature->kind) {
        link = &(*link)->hidden;
    }
    member->hidden = *link;
    *link = member;
    return member;
}

static SnFeature *new_feature(SnClass *class, SnFeatureKind kind, const char *name) {
    SnFeature *feature = allocate(class, sizeof *feature);
    name = sn_unit_keep_text(class->vm->runtime.cx, class->unit, name, strlen(name));
    if (!feature || !name) {
        return NULL;
    }
    *feature = (SnFeature){kind, name, .owner = class};
    return feature;
}

SnFeature *sn_class_add_feature(SnClass *class, SnFeatureKind kind, const char *name) {
    SnFeature *feature = new_feature(class, kind, name);
    return feature && sn_class_add_member(class, feature) ? feature : NULL;
}

static SnStatus make_routine(const SnClass *class, const SnNode *node, const char *name,
                             SnRoutine **routine) {
    *routine = allocate(class, sizeof **routine);
    if (!*routine) {
        return SN_ERROR_MEMORY;
    }
    **routine = (SnRoutine){.unit = class->unit, .node = node, .name = name};
    return SN_OK;
}

static SnNode *append(SnNode *parent, SnNode *child, SnNodeKind kind) {
    *child = (SnNode){kind, .line = parent->line, .column = parent->column, .text = parent->text};
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    return child;
}

/* A property is declared as an argument is, so this is `function p = p(p), arguments ... end`. */
static SnStatus make_validator(SnFeature *property) {
    enum {
        NODE_COUNT = 10
    };
    const SnNode *declaration = property->declaration;
    SnNode *function = allocate(property->owner, NODE_COUNT * sizeof *function);
    if (!function) {
        return SN_ERROR_MEMORY;
    }
    SnNode *spare = function + 1;
    *function = (SnNode){SN_NODE_FUNCTION, .line = declaration->line, .column = declaration->column,
                         .text = property->name};
    for (int part = SN_FUNCTION_OUTPUTS; part <= SN_FUNCTION_INPUTS; part++, spare += 2) {
        append(append(function, spare, SN_NODE_LIST), spare + 1, SN_NODE_NAME);
    }
    SnNode *section = append(append(function, spare, SN_NODE_LIST), spare + 1, SN_NODE_SECTION);
    append(section, spare + 2, SN_NODE_LIST);
    SnNode *argument = append(section, spare + 3, SN_NODE_DECLARATION);
    *argument = *declaration;
    argument->next = NULL;
    append(function, spare + 4, SN_NODE_BLOCK);
    SN_TRY(make_routine(property->owner, function, property->name, &property->validator));
    property->validator->validates_property = true;
    return SN_OK;
}

static SnStatus complete_property(SnFeature *property) {
    const SnNode *declaration = property->declaration;
    const SnNode *initial = sn_node_find(declaration, SN_NODE_NAMED_ARGUMENT);
    if (initial) {
        SN_TRY(make_routine(property->owner, initial->first, property->name, &property->routine));
    }
    property->takes_numbers = sn_declaration_takes_numbers(declaration);
    return declaration->first != initial ? make_validator(property) : SN_OK;
}

/* Its routine is `@() {arguments}`, without the handle. */
static SnStatus complete_enumerator(SnFeature *enumerator) {
    const SnNode *arguments = sn_node_find(enumerator->declaration, SN_NODE_PARENS);
    SnNode *cell = allocate(enumerator->owner, 2 * sizeof *cell);
    if (!cell) {
        return SN_ERROR_MEMORY;
    }
    *cell = (SnNode){SN_NODE_CELL, .line = enumerator->declaration->line, .text = ""};
    if (arguments) {
        *append(cell, cell + 1, SN_NODE_LIST) = *arguments;
        cell[1].next = NULL;
    }
    return make_routine(enumerator->owner, cell, enumerator->name, &enumerator->routine);
}

static bool has_body(const SnNode *function) {
    return sn_node_child(function, SN_FUNCTION_BODY) != NULL;
}

static SnStatus complete_method(SnFeature *method) {
    return has_body(method->declaration)
               ? make_routine(method->owner, method->declaration, method->name, &method->routine)
               : SN_OK;
}

static SnStatus declare_accessor(SnClass *class, const SnNode *node) {
    bool gets = strncmp(node->text, "get.", strlen("get.")) == 0;
    bool sets = strncmp(node->text, "set.", strlen("set.")) == 0;
    const SnMember *member = sn_class_member(class, strchr(node->text, '.') + 1);
    if ((!gets && !sets) || !has_body(node) || !sn_member_is(member, SN_FEATURE_PROPERTY)) {
        return sn_class_fail(class, node, "'%s' must get or set a property that '%s' declares.",
                             node->text, class->name);
    }
    return make_routine(class, node, node->text,
                        gets ? &member->feature->getter : &member->feature->setter);
}

static bool names_constructor(const SnClass *class, const char *name) {
    const char *dot = strrchr(class->name, '.');
    return strcmp(name, dot ? dot + 1 : class->name) == 0;
}

static SnStatus declare(SnClass *class, SnFeatureKind kind, const SnNode *node,
                        SnAttributes attributes) {
    if (kind == SN_FEATURE_METHOD && strchr(node->text, '.')) {
        return declare_accessor(class, node);
    }
    if (sn_class_member_of_kind(class, node->text, kind)) {
        return sn_class_fail(class, node, "'%s' is defined twice in '%s'.", node->text,
                             class->name);
    }
    bool constructs = kind == SN_FEATURE_METHOD && names_constructor(class, node->text);
    if (constructs && (!has_body(node) || node->first->count == 0)) {
        return sn_class_fail(class, node, "A constructor needs a body, and the object as output.");
    }
    SnFeature *feature = constructs ? (class->constructor = new_feature(class, kind, node->text))
                                    : sn_class_add_feature(class, kind, node->text);
    if (!feature) {
        return SN_ERROR_MEMORY;
    }
    feature->attributes = attributes;
    feature->declaration = node;
    switch (kind) {
    case SN_FEATURE_PROPERTY:
        return complete_property(feature);
    case SN_FEATURE_METHOD:
        return complete_method(feature);
    case SN_FEATURE_ENUMERATOR:
        return complete_enumerator(feature);
    default:
        return SN_OK;
    }
}

static SnStatus declare_sections(SnClass *class, const char *keyword, SnFeatureKind kind) {
    SN_EACH_CHILD(section, class->node) {
        if (section->kind != SN_NODE_SECTION || strcmp(section->text, keyword) != 0) {
            continue;
        }
        SnAttributes attributes;
        SN_TRY(sn_class_read_attributes(class, section->first, &attributes));
        for (const SnNode *node = section->first->next; node; node = node->next) {
            SN_TRY(declare(class, kind, node, attributes));
        }
    }
    return SN_OK;
}

static SnStatus declare_file(SnClass *class, char *file) {
    char *extension = strrchr(file, '.');
    if (!extension || strcmp(extension, ".m") != 0) {
        return SN_OK;
    }
    *extension = '\0';
    bool is_new =
        !sn_class_member_of_kind(class, file, SN_FEATURE_METHOD) && !names_constructor(class, file);
    return is_new && !sn_class_add_feature(class, SN_FEATURE_METHOD, file) ? SN_ERROR_MEMORY
                                                                           : SN_OK;
}

static SnStatus declare_files(SnClass *class) {
    struct dirent **entries = NULL;
    int count = scandir(class->folder, &entries, NULL, alphasort);
    SnStatus status = SN_OK;
    for (int i = 0; i < count; i++) {
        status = status == SN_OK ? declare_file(class, entries[i]->d_name) : status;
        free(entries[i]);
    }
    free(entries);
    return status;
}

SnStatus sn_class_declare_features(SnClass *class) {
    if (class->node) {
        SN_TRY(declare_sections(class, "properties", SN_FEATURE_PROPERTY));
        SN_TRY(declare_sections(class, "enumeration", SN_FEATURE_ENUMERATOR));
        SN_TRY(declare_sections(class, "events", SN_FEATURE_EVENT));
        SN_TRY(declare_sections(class, "methods", SN_FEATURE_METHOD));
    }
    if (class->constructor) {
        class->constructor->routine->is_constructor = true;
    }
    return class->folder ? declare_files(class) : SN_OK;
}

static SnRoutine *load_method(SnFeature *method) {
    SnClass *class = method->owner;
    SnContext *cx = class->vm->runtime.cx;
    if (!class->folder || sn_feature_has(method, SN_ATTRIBUTE_ABSTRACT)) {
        sn_fail(cx, "MATLAB:UndefinedFunction", "The method '%s' of '%s' is declared, not defined.",
                method->name, class->name);
        return NULL;
    }
    const char *path = sn_scratch_printf(cx, "%s/%s.m", class->folder, method->name);
    if (path && !sn_is_file(path) &&
        sn_vm_refuse_mex(class->vm, class->folder, method->name) != SN_OK) {
        return NULL;
    }
    SnUnit *unit = path ? sn_vm_load_file(class->vm, path) : NULL;
    if (unit && sn_routine_is_script(unit->main)) {
        sn_fail(cx, "MATLAB:scriptNotAFunction", "The method in %s must be a function.", path);
        return NULL;
    }
    if (unit) {
        unit->class = class;
        method->routine = unit->main;
    }
    return method->routine;
}

SnRoutine *sn_method_routine(SnFeature *method) {
    return method->routine ? method->routine : load_method(method);
}

bool sn_method_is_destructor(const SnFeature *method) {
    const SnNode *node = method->routine ? method->routine->node : NULL;
    return node && method->owner->is_handle && strcmp(method->name, "delete") == 0 &&
           sn_node_child(node, SN_FUNCTION_OUTPUTS)->count == 0 &&
           sn_node_child(node, SN_FUNCTION_INPUTS)->count == 1;
}
