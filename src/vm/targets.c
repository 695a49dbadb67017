/* Looks along the path of an assignment, before or after it is made. */
#include "value/indexing/selection.h"
#include "vm/classes/instance.h"
#include "vm/walk.h"

bool sn_walk_is_at_gap(const SnWalk *walk) {
    return sn_value_lacks(walk->value, (SnPath){walk->steps, walk->depth});
}

static int64_t offset_of(SnValue value, const SnAccess *step) {
    return sn_single_offset(sn_value_shape(value), step->subscripts, step->count);
}

static SnValue peek_field(SnValue value, int64_t element, const char *name) {
    if (sn_class_of(value)) {
        SnValue object = sn_objects_elements(&value)[sn_objects_are_array(value) ? element : 0];
        const SnMember *member = sn_instance_member(object, name);
        return member && member->slot >= 0 ? object.as.box->items[member->slot] : SN_NO_VALUE;
    }
    int64_t field = value.kind == SN_VALUE_STRUCT ? sn_struct_find(value, name) : -1;
    return field < 0 ? SN_NO_VALUE
                     : sn_container_items(value)[element * value.as.container->width + field];
}

/* Takes one hop: `{i}`, `.a` or `(i).a`. */
static SnValue peek_hop(SnValue value, SnPath *path) {
    const SnAccess *step = path->steps;
    int length = step->kind == SN_ACCESS_PARENTHESES && path->depth > 1 ? 2 : 1;
    int64_t element = sn_value_count(value) == 1 ? 0 : -1;
    if (step->kind != SN_ACCESS_FIELD) {
        element = offset_of(value, step);
    }
    *path = (SnPath){step + length, path->depth - length};
    if (element >= 0 && step[length - 1].kind == SN_ACCESS_FIELD) {
        return peek_field(value, element, step[length - 1].field);
    }
    bool is_content = element >= 0 && step->kind == SN_ACCESS_BRACES && value.kind == SN_VALUE_CELL;
    return is_content ? sn_container_items(value)[element] : SN_NO_VALUE;
}

SnValue sn_peek_path(SnValue value, SnPath path) {
    while (path.depth > 0) {
        value = peek_hop(value, &path);
    }
    return value;
}

static SnStatus count_in_objects(SnWalk *walk, int64_t *count) {
    const SnClass *class = sn_class_of(walk->value);
    SnPath path = {walk->steps, walk->depth};
    if (sn_class_overloads(class, class->subsasgn)) {
        return sn_objects_count_values(walk->value, path, count);
    }
    if (walk->depth == 1) {
        *count = path.steps->kind == SN_ACCESS_FIELD ? sn_objects_count(walk->value) : 1;
        return SN_OK;
    }
    walk->skips_overload = true;
    SN_TRY(sn_walk_advance(walk));
    return sn_vm_count_targets(walk->vm, walk->value, (SnPath){walk->steps, walk->depth}, count);
}

SnStatus sn_vm_count_targets(SnVm *vm, SnValue target, SnPath path, int64_t *count) {
    SnValue value = target;
    SnPath rest = path;
    while (vm->classes && rest.depth > 0 && !sn_class_of(value)) {
        value = peek_hop(value, &rest);
    }
    if (rest.depth == 0 || !sn_class_of(value)) {
        return sn_value_count_targets(vm->runtime.cx, target, path, count);
    }
    SnWalk walk = {vm, sn_value_retain(value), .steps = rest.steps, .depth = rest.depth};
    SnStatus status = count_in_objects(&walk, count);
    sn_value_release(vm->runtime.cx, walk.value);
    return status;
}
