/* Objects of the classes in class.h. One object keeps its properties as its items. Any other number
 * of them is an array, whose one item is a cell array of such objects. */
#ifndef SN_VM_CLASSES_INSTANCE_H
#define SN_VM_CLASSES_INSTANCE_H

#include "value/container.h"
#include "vm/classes/class.h"
#include "vm/lifetime.h"

#include <string.h>

typedef struct SnHandleObject {
    SnTracked tracked;
    double identity;   /* counts the handles that the VM has made */
    bool is_destroyed; /* its destructors have started */
} SnHandleObject;

/* A cell array of the library's sinter_subscription, or no value. */
static inline SnValue *sn_handle_listeners(SnObject *handle) {
    return &handle->box.items[handle->box.count - 1];
}

/* The slots of the library's class sinter_enumeration, which come first in an enumerator. */
enum {
    SN_ENUMERATOR_NAME,
    SN_ENUMERATOR_NUMBER,
};

/* The class of an object or an array of them; otherwise NULL. */
static inline SnClass *sn_class_of(SnValue value) {
    return value.kind == SN_VALUE_OBJECT ? value.as.object->class->definition : NULL;
}

/* The class of one object that has not been deleted; otherwise NULL. */
static inline SnClass *sn_class_of_one(SnValue value) {
    SnClass *class = sn_class_of(value);
    return class && value.as.object->class == &class->scalar ? class : NULL;
}

static inline bool sn_objects_are_array(SnValue objects) {
    return objects.as.object->class == &sn_class_of(objects)->array;
}

/* One for an object of a numeric class, whatever its shape. */
static inline int64_t sn_objects_count(SnValue objects) {
    return sn_objects_are_array(objects) ? sn_value_count(objects) : 1;
}

/* Borrowed, and valid while `*objects` is. */
static inline const SnValue *sn_objects_elements(const SnValue *objects) {
    return sn_objects_are_array(*objects) ? sn_container_items(*objects->as.box->items) : objects;
}

/* As `isa`, for any value and the name of one class. */
static inline bool sn_value_is_a(SnValue value, const char *name) {
    return sn_class_of(value) ? sn_class_is_a(sn_class_of(value), name)
                              : strcmp(sn_value_class_name(value), name) == 0;
}

/* construction.c */

/* Its items hold no value yet. */
SnStatus sn_instance_new(SnClass *class, SnValue *result);

/* Another object with the same properties, even if it is a handle. */
SnStatus sn_instance_copy(SnValue object, SnValue *result);

/* `Name(...)`. */
SnStatus sn_class_construct(SnClass *class, const SnClass *context, const SnInvocation *invocation);

/* `object@Name(...)`, from the running constructor. */
SnStatus sn_class_construct_part(SnClass *class, const SnInvocation *invocation);

/* `Name(value)`, or `Name()` if there is no value, whoever asks. */
SnStatus sn_class_convert(SnClass *class, SnValue value, SnValue *result);

/* Sets `value` in a property or an enumerator, unless it is there. */
SnStatus sn_feature_evaluate(SnFeature *feature);

/* methods.c */

/* The class of the dominant object among the values, or NULL. */
SnClass *sn_dominant_class(const SnValue *values, int count);

/* Calls a function of which some argument is an object of `class`, the dominant one. */
SnStatus sn_class_dispatch(SnClass *class, const SnFunction *function,
                           const SnInvocation *invocation);

SnStatus sn_method_call(SnFeature *method, const SnClass *context, const SnInvocation *invocation);

/* As sn_vm_call, for a method that the VM itself has chosen. */
SnStatus sn_method_apply(const SnMember *method, const SnValue *args, int nargin, SnValue *results,
                         int nargout);

/* `Name.member(...)`: a static method, `empty`, or without arguments a constant or enumerator. */
SnStatus sn_class_call_static(SnClass *class, const char *name, const SnClass *context,
                              const SnInvocation *invocation);

/* What `method@Superclass` calls from code in `unit`. */
SnStatus sn_class_bind_superclass_call(SnVm *vm, const SnUnit *unit, SnFunction *function);

/* Calls a function of the kind SN_CALLEE_SUPERCLASS: a constructor, or the default of a method. */
SnStatus sn_class_call_superclass(const SnFunction *function, const SnInvocation *invocation);

/* properties.c */

/* The member that the running code means by `object.name`, or NULL. */
const SnMember *sn_instance_member(SnValue object, const char *name);

SnStatus sn_instance_get(SnValue object, const SnMember *property, SnValue *result);
SnStatus sn_instance_get_unchecked(SnValue object, const SnMember *member, SnValue *result);
SnStatus sn_property_get_constant(SnFeature *property, const SnClass *context, SnValue *result);

/* `object.name... = values`, on one object. */
SnStatus sn_instance_set(SnValue *object, SnPath path, const SnValue *values, int64_t count);

/* Runs the property's validator on `*value`, which it may convert. */
SnStatus sn_property_validate(const SnFeature *property, SnValue *value);

/* Notes in `step` the member that it names, with its slot if the running code may read it, or
 * write it, with no more ado; and otherwise with -1. */
void sn_step_learn(SnStep *step, const SnClass *class, bool writes);

/* In a method that an old-style class inherits, the object stands for its parent of that class.
 * This is the slot of the parent to look in next, or -1. */
int32_t sn_old_style_parent_slot(const SnClass *class);

/* Tells the listeners of one handle object of an event. `property` is empty unless it is theirs. */
SnStatus sn_instance_announce(SnValue object, const char *property, const char *event);

/* overloads_of_builtins.c. These use the innermost scope. */

/* Whether a folder such as `@double` has a method of that name. */
SnStatus sn_builtin_classes_overload(SnVm *vm, const char *name, bool *overloads);

/* Gives the function the routine of that class's method, if there is one. */
SnStatus sn_builtin_class_bind(SnVm *vm, const char *class_name, SnFunction *function);
const char *sn_dominant_builtin_class(SnValue *args, int count);

/* listing.c */

/* A struct, or an array of them, with every property or with those that display lists. */
SnStatus sn_objects_to_struct(SnValue objects, bool only_public, SnValue *result);

/* A cell column with the names of the public members of one kind that are not hidden. */
SnStatus sn_class_list_members(const SnClass *class, SnFeatureKind kind, SnValue *result);
bool sn_member_is_listed(const SnMember *member, SnFeatureKind kind);

/* arrays.c */

/* `cells` holds objects of `class`. */
SnStatus sn_objects_from_cells(SnClass *class, SnValue cells, SnValue *result);
SnStatus sn_objects_index(SnContext *cx, SnValue objects, const SnAccess *step, SnValue *result);

/* SnObjectClass.update, as if there were no `subsasgn`. */
SnStatus sn_objects_update(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                           int64_t count);

/* The cells for a value that joins an array of `class`, whose constructor may have to convert it.
 */
SnStatus sn_objects_convert_to_cells(SnClass *class, SnValue value, SnValue *cells);

/* defaults.c: calls a function as if the objects had no method of its name. */
SnStatus sn_objects_call_default(SnClass *class, const SnFunction *function,
                                 const SnInvocation *invocation);

/* numbers.c. All but sn_numbers_index use the innermost scope. */

/* The numbers of an object or enumerator of a numeric class. Any other value stays as it is. */
SnStatus sn_numbers_unwrap(SnValue value, SnValue *numbers);

/* A copy of `model` with other numbers. */
SnStatus sn_numbers_wrap(SnValue model, SnValue numbers, SnValue *result);

SnStatus sn_numbers_index(SnContext *cx, SnValue object, const SnAccess *step, SnValue *result);

/* Without a value, the elements are deleted. */
SnStatus sn_numbers_assign(SnContext *cx, SnValue *target, const SnAccess *step,
                           const SnValue *value);

/* Calls a function, with numbers in place of objects if it is a builtin that computes. */
SnStatus sn_numbers_call(SnVm *vm, const SnFunction *function, const SnInvocation *invocation);

/* The same for a function whose result keeps the class. */
SnStatus sn_numbers_rearrange(SnClass *class, const SnFunction *function,
                              const SnInvocation *invocation);

/* overloads.c */

/* A class's own code indexes its objects without `subsref` and `subsasgn`. */
static inline bool sn_class_overloads(const SnClass *class, const SnMember *indexer) {
    const SnClass *context = indexer ? sn_vm_context(class->vm) : NULL;
    return indexer && !(context && sn_class_derives(class, context));
}

/* Calls the object's `subsref` for a path. `count` is nargout. */
SnStatus sn_objects_subsref(SnValue objects, SnPath path, SnValue *results, int count);

/* SnObjectClass.measure, for a class that has its own `size` and `subsref`. */
SnStatus sn_object_measure(SnValue object, SnShape *shape);

/* How many values `subsref` gives for a path in a list, or `subsasgn` takes. */
SnStatus sn_objects_count_values(SnValue objects, SnPath path, int64_t *count);

/* SnObjectClass.update. */
SnStatus sn_objects_subsasgn(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                             int64_t count);

/* Calls `subsasgn` so that it may change the object in place. After an error no value is left. */
SnStatus sn_objects_hand_to_subsasgn(SnValue *target, SnPath path, SnValue value);

/* As sn_value_end and sn_value_matches_case. */
SnStatus sn_objects_end(SnValue objects, int position, int count, SnValue *result);
SnStatus sn_objects_match_case(SnVm *vm, SnValue subject, SnValue label, bool *matches);

/* display.c: as sn_runtime_display. With a name it uses the class's own `disp`. */
SnStatus sn_objects_display(const char *name, SnValue objects);

/* destruction.c */

/* SnObjectClass.rescue, for handles. */
bool sn_handle_object_rescue(SnObject *object);

/* Runs the destructors of each object, once, and leaves it invalid. */
SnStatus sn_objects_delete(SnValue objects);

#endif
