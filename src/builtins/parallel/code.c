/* Functions and their source as bytes. The other process compiles the same text in the same way, so
 * an anonymous function is known by its number in the code around it. */
#include "builtins/parallel/packing.h"
#include "vm/classes/instance.h"

typedef enum Parentage {
    OUTERMOST,
    ANONYMOUS,
    NESTED,
} Parentage;

/* What unpacking has made, and must not make again for each message. */
typedef struct Made {
    bool is_registered;
    SnMap units;    /* that have no file, by their description */
    SnMap routines; /* by their node */
} Made;

static void free_made(SnContext *cx, void *resource) {
    Made *made = resource;
    for (size_t i = 0; i < made->units.capacity; i++) {
        sn_unit_release(cx, made->units.entries[i].value);
    }
    sn_map_free(&made->units);
    sn_map_free(&made->routines);
}

static Made *made_by(SnVm *vm) {
    SnRuntime *runtime = &vm->runtime;
    Made *made = sn_call_state(&(SnCall){.cx = runtime->cx, .runtime = runtime}, "unpacked code",
                               sizeof *made);
    if (made && !made->is_registered) {
        made->is_registered =
            SN_LIST_PUSH(runtime->cx, &runtime->cleanups, (SnCleanup){free_made, made}) == SN_OK;
    }
    return made && made->is_registered ? made : NULL;
}

/* Gives the code that has been unpacked under the next number, or else calls `unpack` for it. */
static void *unpack_once(SnUnpacker *unpacker, void *(*unpack)(SnUnpacker *)) {
    size_t number = 0;
    if (sn_unpack_identity(unpacker, &number) != SN_OK) {
        return NULL;
    }
    if (unpacker->numbered.items[number].kind == SN_VALUE_NONE) {
        void *code = unpack(unpacker);
        unpacker->numbered.items[number] = (SnValue){SN_VALUE_SCALAR, .as.box = code};
    }
    return unpacker->numbered.items[number].as.box;
}

/* Classes. */

static SnClass *class_named(SnVm *vm, const char *name) {
    const SnFunction *function = sn_vm_find(vm, NULL, name);
    SnClass *old_style = function && function->routine ? function->routine->unit->class : NULL;
    return old_style || !function ? old_style : sn_class_find(vm, NULL, name);
}

/* An old-style class has no fields until its constructor has run. */
SnClass *sn_unpack_class(SnUnpacker *unpacker) {
    SnVm *vm = unpacker->vm;
    const char *name = sn_unpack_text(unpacker);
    if (!name) {
        sn_fail_damaged_message(vm->runtime.cx);
        return NULL;
    }
    SnClass *class = class_named(vm, name);
    if (!class || class->is_resolved) {
        return class;
    }
    SnValue *object = sn_value_slots(vm->runtime.cx, 1);
    SnFunction constructor = {name, .routine = class->unit->main};
    return object && sn_function_apply(vm, &constructor, NULL, 0, object, 1) == SN_OK ? class
                                                                                      : NULL;
}

/* Units. */

static SnStatus pack_unit(SnPacker *packer, const SnUnit *unit) {
    bool is_new = false;
    SN_TRY(sn_pack_identity(packer, unit, &is_new));
    if (!is_new) {
        return SN_OK;
    }
    sn_pack_text(packer, unit->class ? unit->class->name : NULL);
    sn_pack_text(packer, unit->file);
    sn_pack_text(packer, sn_text_string(&unit->text));
    sn_pack_number(packer, unit->is_library);
    sn_pack_number(packer, unit->parent != NULL);
    return unit->parent ? pack_unit(packer, unit->parent) : SN_OK;
}

/* Takes `text`. */
static SnUnit *unit_without_file(SnVm *vm, SnText *text, SnUnit *parent, bool is_library) {
    SnContext *cx = vm->runtime.cx;
    Made *made = made_by(vm);
    const char *key =
        made ? sn_scratch_printf(cx, "%p %d %s", (void *)parent, is_library, sn_text_string(text))
             : NULL;
    SnMapEntry *entry = key ? sn_map_entry(cx, &made->units, key, strlen(key)) : NULL;
    if (entry && !entry->value) {
        SnUnit *unit = entry->value = sn_unit_new(cx, NULL, text);
        if (unit) {
            unit->parent = sn_unit_retain(parent);
            unit->is_library = is_library;
        }
    }
    sn_text_free(text);
    return entry && entry->value && sn_unit_parse(cx, entry->value) == SN_OK ? entry->value : NULL;
}

static void *unpack_unit(SnUnpacker *unpacker) {
    SnVm *vm = unpacker->vm;
    const char *class_name = sn_unpack_text(unpacker);
    const char *file = sn_unpack_text(unpacker);
    const char *source = sn_unpack_text(unpacker);
    bool is_library = sn_unpack_number(unpacker);
    bool has_parent = sn_unpack_number(unpacker);
    SnUnit *parent = has_parent ? unpack_once(unpacker, unpack_unit) : NULL;
    SnClass *class = class_name ? class_named(vm, class_name) : NULL;
    if (!source || (has_parent && !parent) || (class_name && !class)) {
        return NULL;
    }
    SnText text = {0};
    sn_text_append(&text, source, strlen(source));
    SnUnit *unit =
        file ? sn_vm_load_text(vm, file, &text) : unit_without_file(vm, &text, parent, is_library);
    if (unit && class) {
        unit->class = class;
    }
    return unit;
}

/* Routines. */

/* Visits nodes in order until it meets `wanted`, or has counted `*number` down to 0. */
static const SnNode *count_down_to(const SnNode *node, const SnNode *wanted, int64_t *number) {
    if (node == wanted || *number == 0) {
        return node;
    }
    --*number;
    const SnNode *found = NULL;
    for (const SnNode *child = node->first; child && !found; child = child->next) {
        found = count_down_to(child, wanted, number);
    }
    return found;
}

static int64_t position_among_nested(const SnRoutine *routine) {
    int64_t position = 0;
    while (routine->outer->nested.items[position].routine != routine) {
        position++;
    }
    return position;
}

SnStatus sn_pack_routine(SnPacker *packer, const SnRoutine *routine) {
    bool is_new = false;
    SN_TRY(sn_pack_identity(packer, routine, &is_new));
    if (!is_new) {
        return SN_OK;
    }
    if (routine->outer && routine != &routine->unit->script) {
        bool is_nested = sn_routine_is_nested(routine);
        sn_pack_number(packer, is_nested ? NESTED : ANONYMOUS);
        sn_pack_number(packer, is_nested ? position_among_nested(routine)
                                         : routine - routine->outer->lambdas);
        return sn_pack_routine(packer, routine->outer);
    }
    int64_t left = INT64_MAX;
    count_down_to(routine->unit->tree, routine->node, &left);
    sn_pack_number(packer, OUTERMOST);
    sn_pack_number(packer, INT64_MAX - left);
    sn_pack_number(packer, routine->is_constructor);
    sn_pack_number(packer, routine->shares_variables);
    return pack_unit(packer, routine->unit);
}

/* A class keeps the routines of its methods to itself, and a twin serves as well. */
static SnRoutine *routine_at(SnVm *vm, SnUnit *unit, const SnNode *node) {
    SnContext *cx = vm->runtime.cx;
    for (size_t i = 0; i < unit->local_count; i++) {
        if (unit->locals[i].routine->node == node) {
            return unit->locals[i].routine;
        }
    }
    if (node == unit->script.node) {
        return &unit->script;
    }
    Made *made = made_by(vm);
    SnMapEntry *entry =
        made ? sn_map_entry(cx, &made->routines, (const void *)&node, sizeof(void *)) : NULL;
    if (entry && !entry->value) {
        SnRoutine *twin = entry->value = sn_arena_alloc(cx, &unit->arena, 1, sizeof *twin);
        if (twin) {
            const char *name = node->kind == SN_NODE_FUNCTION ? node->text : unit->script.name;
            *twin = (SnRoutine){.unit = unit, .node = node, .name = name};
        }
    }
    return entry ? entry->value : NULL;
}

static SnRoutine *loaded(SnVm *vm, SnRoutine *routine, bool shares_variables) {
    return routine && (routine->code || sn_routine_load(vm, routine, shares_variables) == SN_OK)
               ? routine
               : NULL;
}

static SnRoutine *unpack_outermost(SnUnpacker *unpacker, int64_t position) {
    bool is_constructor = sn_unpack_number(unpacker);
    bool shares_variables = sn_unpack_number(unpacker);
    SnUnit *unit = unpack_once(unpacker, unpack_unit);
    const SnNode *node = unit ? count_down_to(unit->tree, NULL, &position) : NULL;
    SnRoutine *routine = node ? routine_at(unpacker->vm, unit, node) : NULL;
    if (routine) {
        routine->is_constructor |= is_constructor;
    }
    return loaded(unpacker->vm, routine, shares_variables);
}

static void *unpack_routine(SnUnpacker *unpacker) {
    Parentage parentage = (Parentage)sn_unpack_number(unpacker);
    int64_t position = sn_unpack_number(unpacker);
    if (parentage == OUTERMOST) {
        return unpack_outermost(unpacker, position);
    }
    SnRoutine *outer = sn_unpack_routine(unpacker);
    if (outer && parentage == NESTED && (size_t)position < outer->nested.count) {
        return loaded(unpacker->vm, outer->nested.items[position].routine, false);
    }
    bool is_anonymous = outer && parentage == ANONYMOUS && position < outer->code->lambda_count;
    return is_anonymous ? &outer->lambdas[position] : NULL;
}

SnRoutine *sn_unpack_routine(SnUnpacker *unpacker) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnRoutine *routine = unpack_once(unpacker, unpack_routine);
    if (!routine && cx->error.status == SN_OK) {
        sn_fail_damaged_message(cx);
    }
    return routine;
}

/* Functions. */

static bool travels_by_name(const SnFunction *function) {
    return !function->routine || (function->name && function->kind != SN_CALLEE_LOCAL &&
                                  function->routine->unit->is_library);
}

SnStatus sn_pack_function(SnPacker *packer, const SnFunction *function) {
    sn_pack_text(packer, function->name);
    sn_pack_text(packer, function->context ? function->context->name : NULL);
    sn_pack_number(packer, function->kind);
    sn_pack_number(packer, function->builtin || function->routine);
    sn_pack_number(packer, travels_by_name(function));
    return travels_by_name(function) ? SN_OK : sn_pack_routine(packer, function->routine);
}

SnStatus sn_unpack_function(SnUnpacker *unpacker, SnFunction *function) {
    SnVm *vm = unpacker->vm;
    SnContext *cx = vm->runtime.cx;
    const char *name = sn_unpack_text(unpacker);
    const char *context = sn_unpack_text(unpacker);
    SnCalleeKind kind = (SnCalleeKind)sn_unpack_number(unpacker);
    bool is_bound = sn_unpack_number(unpacker);
    bool is_by_name = sn_unpack_number(unpacker);
    *function = (SnFunction){0};
    if (name) {
        const SnFunction *found = is_bound ? sn_vm_find_own(vm, name) : sn_vm_find(vm, NULL, name);
        SN_TRY(sn_status_of(cx, found));
        *function = is_by_name ? *found : (SnFunction){.name = found->name, .kind = kind};
    }
    if (!is_by_name) {
        function->routine = sn_unpack_routine(unpacker);
        SN_TRY(sn_status_of(cx, function->routine));
    }
    function->context = context ? class_named(vm, context) : NULL;
    return context ? sn_status_of(cx, function->context) : SN_OK;
}
