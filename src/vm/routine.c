/* Makes a routine ready to run: its bytecode, its constants and its links. */
#include "vm/classes/class.h"
#include "vm/session.h"
#include "vm/workspace.h"

#include <string.h>

typedef struct Loading {
    SnVm *vm;
    SnRoutine *routine;
} Loading;

static SnNameRole role_of(void *data, const char *name) {
    const Loading *loading = data;
    return sn_vm_role_of(loading->vm, loading->routine, name);
}

static bool may_extend_path(void *data) {
    const Loading *loading = data;
    return sn_vm_may_extend_path(loading->vm, loading->routine->unit);
}

static SnStatus load_constant(SnVm *vm, const SnRoutine *routine, const SnNode *node,
                              SnValue *result) {
    SnContext *cx = vm->runtime.cx;
    if (node->kind == SN_NODE_NAME) {
        const SnFunction *function = sn_routine_find(vm, routine, node->text);
        *result = function ? function->constant : SN_NO_VALUE;
        return sn_status_of(cx, function);
    }
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, sn_literal_value(cx, node, result));
}

static SnStatus fill(SnVm *vm, SnRoutine *routine);

static SnStatus attach(SnVm *vm, SnRoutine *routine, const SnBytecode *code) {
    SnContext *cx = vm->runtime.cx;
    SnArena *arena = &routine->unit->arena;
    size_t frame_size = (size_t)code->constant_count + (size_t)code->register_count;
    routine->initial_frame = sn_arena_alloc(cx, arena, frame_size, sizeof(SnValue));
    routine->links = sn_arena_alloc(cx, arena, (size_t)code->name_count, sizeof *routine->links);
    routine->lambdas = sn_arena_alloc(cx, arena, (size_t)code->lambda_count, sizeof(SnRoutine));
    if (!routine->initial_frame || !routine->links || !routine->lambdas) {
        return SN_ERROR_MEMORY;
    }
    routine->code = code;
    routine->vm = vm;
    SnStatus status = fill(vm, routine);
    if (status != SN_OK) {
        sn_routine_unload(cx, routine);
        return status;
    }
    routine->next_loaded = routine->unit->loaded;
    routine->unit->loaded = routine;
    return SN_OK;
}

static SnStatus fill(SnVm *vm, SnRoutine *routine) {
    const SnBytecode *code = routine->code;
    for (int32_t i = 0; i < code->name_count; i++) {
        routine->links[i] = &vm->unlinked;
    }
    SnValue *registers = routine->initial_frame + code->constant_count;
    for (int32_t i = 0; i < code->constant_count; i++) {
        SN_TRY(load_constant(vm, routine, code->constants[i], &registers[-1 - i]));
    }
    for (int32_t i = 0; i < code->lambda_count; i++) {
        const SnNode *node = code->lambdas[i]->node;
        routine->lambdas[i] = (SnRoutine){.unit = routine->unit,
                                          .node = node,
                                          .name = *node->text ? node->text : NULL,
                                          .outer = routine};
        SN_TRY(attach(vm, &routine->lambdas[i], code->lambdas[i]));
    }
    return SN_OK;
}

static void forget_names(SnRoutine *routine) {
    free(routine->nested.items);
    free(routine->imports.items);
    memset(&routine->nested, 0, sizeof routine->nested);
    memset(&routine->imports, 0, sizeof routine->imports);
}

static const char *property_subject(SnContext *cx, const SnRoutine *routine) {
    SnText text = {0};
    sn_text_printf(&text, "Error setting property '%s' of class '%s'.", routine->name,
                   routine->unit->class->name);
    const char *subject = sn_unit_keep_text(cx, routine->unit, text.bytes, text.length);
    sn_text_free(&text);
    return subject;
}

static const SnBytecode *compile(SnVm *vm, SnRoutine *routine, bool shares_variables) {
    SnContext *cx = vm->runtime.cx;
    SnUnit *unit = routine->unit;
    routine->keeps_variables =
        shares_variables || unit->uses_evalin || (unit->file && sn_vm_stops_on_error(vm));
    SnCompileRequest request = {
        .node = routine->node,
        .file = unit->file,
        .shares_variables = routine->keeps_variables,
        .role_of = role_of,
        .may_extend_path = may_extend_path,
        .data = &(Loading){vm, routine},
        .outer = sn_routine_is_nested(routine) ? routine->outer->code : NULL,
        .is_constructor = routine->is_constructor,
        .subject = routine->validates_property ? property_subject(cx, routine) : NULL,
    };
    const SnBytecode *code = sn_compile(cx, &unit->arena, &request);
    if (!code && !unit->file) {
        cx->error.site = cx->site;
    }
    return code;
}

SnStatus sn_routine_load(SnVm *vm, SnRoutine *routine, bool shares_variables) {
    SnContext *cx = vm->runtime.cx;
    routine->shares_variables = shares_variables;
    bool is_listed = sn_routine_list_names(cx, routine) == SN_OK;
    const SnBytecode *code = is_listed ? compile(vm, routine, shares_variables) : NULL;
    SnStatus status = code ? attach(vm, routine, code) : sn_status_of(cx, code);
    if (status != SN_OK) {
        forget_names(routine);
    }
    return status;
}

void sn_routine_unload(SnContext *cx, SnRoutine *routine) {
    if (routine->profile) {
        routine->vm->accelerator->forget(routine->vm, routine);
    }
    for (int32_t i = 0; i < routine->code->constant_count; i++) {
        sn_value_release(cx, routine->initial_frame[i]);
    }
    sn_shared_free_all(cx, &routine->persistents);
    sn_map_free(&routine->registers);
    forget_names(routine);
    free(routine->script_registers.items);
    memset(&routine->script_registers, 0, sizeof routine->script_registers);
    routine->code = routine->last_script = NULL;
}

static SnStatus index_names(SnContext *cx, SnRoutine *routine) {
    for (int32_t i = 0; i < routine->code->name_count; i++) {
        const char *name = routine->code->names[i];
        SnMapEntry *entry = sn_map_entry(cx, &routine->registers, name, strlen(name));
        if (!entry) {
            sn_map_free(&routine->registers);
            return SN_ERROR_MEMORY;
        }
        entry->value = &routine->links[i];
    }
    return SN_OK;
}

SnStatus sn_routine_register(SnContext *cx, SnRoutine *routine, const char *name, int32_t *index) {
    if (routine->registers.count == 0) {
        SN_TRY(index_names(cx, routine));
    }
    SnFunction **link = sn_map_get(&routine->registers, name, strlen(name));
    *index = link ? (int32_t)(link - routine->links) : -1;
    return SN_OK;
}
