#include "vm/workspace.h"

#include <string.h>

const SnObjectClass sn_shared_class = {
    .name = "shared variable", .kind = SN_VALUE_OBJECT, .plain_bytes = sizeof(bool)};

typedef struct Shared {
    SnObject object;
    bool is_for_nested;
} Shared;

SnStatus sn_shared_new(SnContext *cx, bool is_for_nested, SnValue *result) {
    SN_TRY(sn_object_new(cx, &sn_shared_class, sizeof(Shared), 1, result));
    ((Shared *)result->as.object)->is_for_nested = is_for_nested;
    return SN_OK;
}

void sn_variable_clear(SnContext *cx, SnValue *variable) {
    const Shared *shared = (const Shared *)sn_object_of(*variable, &sn_shared_class);
    sn_value_store(cx, shared && shared->is_for_nested ? shared->object.box.items : variable,
                   SN_NO_VALUE);
}

static SnValue shared_of(const SnMapEntry *entry) {
    return (SnValue){.kind = SN_VALUE_OBJECT, .as.object = entry->value};
}

SnValue *sn_shared_value(const SnMapEntry *entry) {
    return entry->value ? shared_of(entry).as.box->items : NULL;
}

SnStatus sn_shared_link(SnContext *cx, SnMap *shared, const char *name, SnValue *variable) {
    SnMapEntry *entry = sn_map_entry(cx, shared, name, strlen(name));
    if (!entry) {
        return SN_ERROR_MEMORY;
    }
    if (!entry->value) {
        SnValue box;
        SN_TRY(sn_shared_new(cx, false, &box));
        entry->value = box.as.object;
    }
    SnValue *value = sn_shared_value(entry);
    if (value->kind == SN_VALUE_NONE) {
        *value = sn_value_retain(*sn_variable_value(variable));
    }
    if (value->kind == SN_VALUE_NONE) {
        SN_TRY(sn_value_empty(cx, value));
    }
    sn_value_store(cx, variable, sn_value_retain(shared_of(entry)));
    return SN_OK;
}

void sn_shared_clear_all(SnContext *cx, const SnMap *shared) {
    for (size_t i = 0; i < shared->capacity; i++) {
        if (shared->entries[i].value) {
            sn_value_store(cx, sn_shared_value(&shared->entries[i]), SN_NO_VALUE);
        }
    }
}

void sn_shared_free_all(SnContext *cx, SnMap *shared) {
    for (size_t i = 0; i < shared->capacity; i++) {
        if (shared->entries[i].value) {
            sn_value_release(cx, shared_of(&shared->entries[i]));
        }
    }
    sn_map_free(shared);
}

SnFrame *sn_workspace_owner(SnFrame *frame) {
    while (frame->host) {
        frame = frame->host;
    }
    return frame;
}

SnFrame *sn_workspace_innermost(SnFrame *frame) {
    while (frame->guest) {
        frame = frame->guest;
    }
    return frame;
}

/* The registers of a script that has ended, without the variables that its caller names. */
typedef struct SnLeftovers {
    const SnBytecode *code;
    SnValue registers[];
} SnLeftovers;

static void move(SnValue *to, SnValue *from) {
    *to = *from;
    *from = SN_NO_VALUE;
}

static SnValue *add_extra(SnFrame *owner, const char *name) {
    SnContext *cx = owner->cx;
    if (!owner->extras) {
        owner->extras = SN_NEW(cx, SnMap);
    }
    SnMapEntry *entry = owner->extras ? sn_map_entry(cx, owner->extras, name, strlen(name)) : NULL;
    return entry ? (entry->value = SN_NEW(cx, SnValue)) : NULL;
}

static SnStatus file_leftovers(SnFrame *owner) {
    SnLeftovers *leftovers = owner->leftovers;
    for (int32_t i = 0; leftovers && i < leftovers->code->name_count; i++) {
        if (sn_variable_exists(leftovers->registers[i])) {
            SnValue *extra = add_extra(owner, leftovers->code->names[i]);
            SN_TRY(sn_status_of(owner->cx, extra));
            move(extra, &leftovers->registers[i]);
        }
    }
    free(leftovers);
    owner->leftovers = NULL;
    return SN_OK;
}

static SnFrame *exposed_owner(SnFrame *frame) {
    SnFrame *owner = sn_workspace_owner(frame);
    if (frame->vm->accelerator) {
        frame->vm->accelerator->expose(frame->vm, owner);
    }
    return owner;
}

/* The innermost frame that names a variable has it. */
static SnStatus find_place(SnFrame *frame, const char *name, SnValue **place) {
    SnFrame *owner = exposed_owner(frame);
    for (frame = sn_workspace_innermost(frame); frame && frame->routine; frame = frame->host) {
        int32_t index = 0;
        SN_TRY(sn_routine_register(frame->cx, frame->routine, name, &index));
        if (index >= 0) {
            *place = &frame->registers[index];
            return SN_OK;
        }
    }
    SN_TRY(file_leftovers(owner));
    *place = owner->extras ? sn_map_get(owner->extras, name, strlen(name)) : NULL;
    return SN_OK;
}

SnStatus sn_workspace_find(SnFrame *frame, const char *name, SnValue **variable) {
    SN_TRY(find_place(frame, name, variable));
    if (*variable && !sn_variable_exists(*sn_variable_value(*variable))) {
        *variable = NULL;
    }
    return SN_OK;
}

SnValue *sn_workspace_place(SnFrame *frame, const char *name) {
    SnValue *place = NULL;
    if (find_place(frame, name, &place) != SN_OK || place) {
        return place;
    }
    return add_extra(sn_workspace_owner(frame), name);
}

static SnStatus list_one(SnContext *cx, SnNameList *names, const char *name, SnValue *variable) {
    bool exists =
        variable && sn_is_identifier(name) && sn_variable_exists(*sn_variable_value(variable));
    return exists ? SN_LIST_PUSH(cx, names, name) : SN_OK;
}

SnStatus sn_workspace_list(SnFrame *frame, SnNameList *names) {
    SnContext *cx = frame->cx;
    frame = exposed_owner(frame);
    SN_TRY(file_leftovers(frame));
    for (size_t i = 0; frame->extras && i < frame->extras->capacity; i++) {
        const SnMapEntry *entry = &frame->extras->entries[i];
        SN_TRY(list_one(cx, names, entry->key, entry->value));
    }
    for (; frame; frame = frame->guest) {
        for (int32_t i = 0; frame->routine && i < frame->routine->code->name_count; i++) {
            SN_TRY(list_one(cx, names, frame->routine->code->names[i], &frame->registers[i]));
        }
    }
    return SN_OK;
}

/* A function that calls a script, as of constants or globals, usually has all its variables in its
 * registers. The code of a file lasts as long as the VM, so the match of their names can be kept.
 */
static bool is_plain_visit(const SnFrame *guest) {
    const SnFrame *host = guest->host;
    return host->routine && !host->host && !host->extras && !host->leftovers &&
           host->routine->unit->file && guest->routine->unit->file;
}

static SnStatus match_registers(SnContext *cx, SnRoutine *host, const SnBytecode *script) {
    if (host->last_script == script) {
        return SN_OK;
    }
    host->last_script = NULL;
    SN_TRY(SN_LIST_RESERVE(cx, &host->script_registers, (size_t)script->name_count));
    for (int32_t i = 0; i < script->name_count; i++) {
        SN_TRY(sn_routine_register(cx, host, script->names[i], &host->script_registers.items[i]));
    }
    host->last_script = script;
    return SN_OK;
}

static SnStatus move_plainly(SnFrame *guest, bool leaves) {
    SnRoutine *host = exposed_owner(guest->host)->routine;
    SN_TRY(match_registers(guest->cx, host, guest->routine->code));
    for (int32_t i = 0; i < guest->routine->code->name_count; i++) {
        int32_t index = host->script_registers.items[i];
        if (index >= 0 && !leaves) {
            move(&guest->registers[i], &guest->host->registers[index]);
        } else if (index >= 0 && sn_variable_exists(guest->registers[i])) {
            move(&guest->host->registers[index], &guest->registers[i]);
        }
    }
    return SN_OK;
}

static SnStatus leave_plainly(SnFrame *guest) {
    const SnBytecode *code = guest->routine->code;
    SN_TRY(move_plainly(guest, true));
    SnLeftovers *leftovers =
        sn_alloc(guest->cx, 1, sizeof *leftovers + (size_t)code->name_count * sizeof(SnValue));
    SN_TRY(sn_status_of(guest->cx, leftovers));
    leftovers->code = code;
    for (int32_t i = 0; i < code->name_count; i++) {
        move(&leftovers->registers[i], &guest->registers[i]);
    }
    guest->host->leftovers = leftovers;
    return SN_OK;
}

SnStatus sn_workspace_enter(SnFrame *guest, SnFrame *host) {
    const SnBytecode *code = guest->routine->code;
    guest->host = sn_workspace_innermost(host);
    bool is_plain = is_plain_visit(guest);
    SN_TRY(is_plain ? move_plainly(guest, false) : SN_OK);
    for (int32_t i = 0; !is_plain && i < code->name_count; i++) {
        SnValue *variable = NULL;
        SN_TRY(find_place(host, code->names[i], &variable));
        if (variable) {
            move(&guest->registers[i], variable);
        }
    }
    guest->host->guest = guest;
    return SN_OK;
}

SnStatus sn_workspace_leave(SnFrame *guest) {
    const SnBytecode *code = guest->routine->code;
    guest->host->guest = NULL;
    if (is_plain_visit(guest)) {
        return leave_plainly(guest);
    }
    /* Only a new variable needs memory, so without any the old ones still go back. */
    SnStatus status = SN_OK;
    for (int32_t i = 0; i < code->name_count; i++) {
        if (!sn_variable_exists(guest->registers[i])) {
            continue;
        }
        SnValue *variable = sn_workspace_place(guest->host, code->names[i]);
        if (variable) {
            move(variable, &guest->registers[i]);
        } else {
            status = SN_ERROR_MEMORY;
        }
    }
    return status;
}

void sn_workspace_free_extras(SnFrame *owner) {
    for (int32_t i = 0; owner->leftovers && i < owner->leftovers->code->name_count; i++) {
        sn_value_release(owner->cx, owner->leftovers->registers[i]);
    }
    free(owner->leftovers);
    owner->leftovers = NULL;
    if (!owner->extras) {
        return;
    }
    for (size_t i = 0; i < owner->extras->capacity; i++) {
        SnValue *variable = owner->extras->entries[i].value;
        if (variable) {
            sn_value_release(owner->cx, *variable);
            free(variable);
        }
    }
    sn_map_free(owner->extras);
    free(owner->extras);
    owner->extras = NULL;
}
