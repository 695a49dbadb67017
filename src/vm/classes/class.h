/* Classes that are written in the language: with `classdef`, or in the old style of a folder
 * `@name` whose constructor calls `class`. The VM owns them until it closes. */
#ifndef SN_VM_CLASSES_CLASS_H
#define SN_VM_CLASSES_CLASS_H

#include "value/object.h"
#include "vm/vm.h"

typedef enum SnVisibility {
    SN_VISIBLE_TO_ALL,
    SN_VISIBLE_TO_SUBCLASSES,
    SN_VISIBLE_TO_OWNER,
    SN_VISIBLE_TO_FRIENDS,
    SN_VISIBLE_TO_CONSTRUCTOR,
} SnVisibility;

typedef struct SnAccessRule {
    SnVisibility visibility;
    const SnNode *friends; /* a METACLASS, or a CELL of them */
} SnAccessRule;

typedef enum SnAttribute {
    SN_ATTRIBUTE_ABSTRACT = 1,
    SN_ATTRIBUTE_CONSTANT = 2,
    SN_ATTRIBUTE_DEPENDENT = 4,
    SN_ATTRIBUTE_HIDDEN = 8,
    SN_ATTRIBUTE_SEALED = 16,
    SN_ATTRIBUTE_STATIC = 32,
    SN_ATTRIBUTE_TRANSIENT = 64,
    SN_ATTRIBUTE_OBSERVABLE = 128,
    SN_ATTRIBUTE_ABORT_SET = 256,
    SN_ATTRIBUTE_TEST = 512,
    SN_ATTRIBUTE_BEFORE_TEST = 1024,
    SN_ATTRIBUTE_AFTER_TEST = 2048,
    SN_ATTRIBUTE_BEFORE_TESTS = 4096,
    SN_ATTRIBUTE_AFTER_TESTS = 8192,
    SN_ATTRIBUTES_OF_SETTING = SN_ATTRIBUTE_OBSERVABLE | SN_ATTRIBUTE_ABORT_SET,
} SnAttribute;

typedef struct SnSwitch {
    const char *name;
    unsigned flag;
} SnSwitch;

extern const SnSwitch sn_class_switches[]; /* up to one without a name */
extern const char *const sn_visibility_names[];

typedef struct SnAttributes {
    unsigned flags;    /* SnAttribute bits */
    SnAccessRule read; /* to get a property, call a method or listen to an event */
    SnAccessRule write;
    const SnNode *inferiors; /* as `friends` */
} SnAttributes;

typedef enum SnFeatureKind {
    SN_FEATURE_PROPERTY,
    SN_FEATURE_METHOD,
    SN_FEATURE_ENUMERATOR,
    SN_FEATURE_EVENT,
} SnFeatureKind;

/* What one class declares under a name. */
typedef struct SnFeature {
    SnFeatureKind kind;
    const char *name;
    SnClass *owner;
    SnAttributes attributes;
    const SnNode *declaration; /* NULL if there is only a file, or a field of an old-style class */
    SnRoutine *routine;        /* a method's, once it is loaded; or what gives `value` */
    SnRoutine *getter;
    SnRoutine *setter;
    SnRoutine *validator; /* of a property that declares a class, a size or validators */
    bool takes_numbers;   /* the validator would pass any real double scalar as it is */
    SnValue value;        /* a property's default or an enumerator's object, once it is needed */
} SnFeature;

/* A feature as one class has it, by declaration or by inheritance. */
struct SnMember {
    SnFeature *feature;
    int32_t slot;     /* among the items of an object, or -1 if it is not stored */
    SnMember *hidden; /* of the same name: a superclass's private one, or a property's method */
};

typedef SN_LIST(SnClass *) SnClassList;

struct SnClass {
    SnObjectClass scalar;
    SnObjectClass array;
    SnObjectClass deleted;
    SnVm *vm;
    SnUnit *unit;
    const SnNode *node; /* NULL for an old-style class */
    const char *name;
    const char *folder; /* `@name`, or NULL */
    SnClass *next;
    SnMap inferiors; /* the names of the classes that it outranks */
    SnMap superiors;

    /* The rest is set by sn_class_resolve. */
    bool is_resolving;
    bool is_resolved;
    bool is_handle;
    bool is_exception;
    bool is_enumeration;
    bool is_heterogeneous;
    bool has_destructor;
    const char *number_class; /* such as "double", if it derives from that */
    SnAttributes attributes;
    SnClassList parents;
    SnClassList ancestors;       /* each before its own parents */
    SN_LIST(SnMember *) members; /* its own, then those that it inherits */
    SnMap member_map;
    int32_t slot_count;
    SnFeature *constructor;
    const SnMember *subsref;
    const SnMember *subsasgn;
    SnValue defaults; /* a cell array for the slots, once an object has been made */
};

/* class.c */

/* The class that a unit defines or constructs. Nothing is read from it yet. */
SnClass *sn_class_of_unit(SnVm *vm, SnUnit *unit, const char *name);

/* The resolved class of that name, as code in `unit` means it. */
SnClass *sn_class_find(SnVm *vm, const SnUnit *unit, const char *name);

bool sn_class_derives(const SnClass *class, const SnClass *ancestor); /* true of itself */
bool sn_class_is_a(const SnClass *class, const char *name);

/* The first of the members of that name, or NULL. */
const SnMember *sn_class_member(const SnClass *class, const char *name);

/* Which of those the code of `context` means. Both may be NULL. */
static inline const SnMember *sn_member_for(const SnMember *member, const SnClass *context) {
    for (const SnMember *other = member ? member->hidden : NULL; other; other = other->hidden) {
        if (other->feature->owner == context && other->feature->kind == member->feature->kind) {
            return other;
        }
    }
    return member;
}

static inline bool sn_member_is(const SnMember *member, SnFeatureKind kind) {
    return member && member->feature->kind == kind;
}

static inline bool sn_feature_has(const SnFeature *feature, unsigned flags) {
    return feature->attributes.flags & flags;
}

/* The first of a kind among those of that name, or NULL. */
SnMember *sn_class_member_of_kind(const SnClass *class, const char *name, SnFeatureKind kind);

/* A method that is not static, or NULL. */
const SnMember *sn_class_method(const SnClass *class, const char *name);

bool sn_feature_allows(const SnFeature *feature, SnAccessRule rule, const SnClass *context);

/* The class whose code is running, or NULL. */
static inline const SnClass *sn_vm_context(const SnVm *vm) {
    return vm->frame->routine ? vm->frame->routine->unit->class : NULL;
}

/* Lets go of the values that classes hold, and then of the classes. */
void sn_classes_release_values(SnVm *vm);
void sn_classes_free(SnVm *vm);

/* attributes.c: reads the LIST that follows `classdef`, `properties` or `methods`. */
SnStatus sn_class_read_attributes(const SnClass *class, const SnNode *list,
                                  SnAttributes *attributes);

/* Whether a METACLASS, or a CELL of them, names a class for which `test` holds. */
typedef bool SnClassTest(const SnClass *class, const char *name);
bool sn_class_is_listed(const SnClass *class, const SnNode *list, SnClassTest *test);

/* An error in the definition, at `node`. */
SnStatus sn_class_fail(const SnClass *class, const SnNode *node, const char *format, ...)
    SN_PRINTF(3);

/* features.c */

/* Adds what the class's own file and folder declare. */
SnStatus sn_class_declare_features(SnClass *class);
SnFeature *sn_class_add_feature(SnClass *class, SnFeatureKind kind, const char *name);
SnMember *sn_class_add_member(SnClass *class, SnFeature *feature);

/* The routine of a method, which may be in a file of its own. */
SnRoutine *sn_method_routine(SnFeature *method);

/* A method `delete` of a handle class, with one input and no output, whose routine is loaded. */
bool sn_method_is_destructor(const SnFeature *method);

/* inheritance.c */

/* Reads the definition and those of the superclasses, once. It runs no code. */
SnStatus sn_class_resolve(SnClass *class);

/* The same for an old-style class, whose own properties and parents have been added. */
SnStatus sn_class_resolve_old_style(SnClass *class);

#endif
