/* Parsed source, and the routines that it defines. */
#include "vm/function.h"

#include <string.h>

static bool is_function(const SnNode *node) {
    return node->kind == SN_NODE_FUNCTION;
}

const char *sn_unit_keep_text(SnContext *cx, SnUnit *unit, const char *text, size_t length) {
    char *copy = sn_arena_alloc(cx, &unit->arena, length + 1, 1);
    return copy && length > 0 ? memcpy(copy, text, length) : copy;
}

/* A script goes by the name of its file. */
static const char *script_name(SnContext *cx, SnUnit *unit) {
    const char *slash = unit->file ? strrchr(unit->file, '/') : NULL;
    const char *base = slash ? slash + 1 : "eval";
    const char *dot = strrchr(base, '.');
    size_t length = dot ? (size_t)(dot - base) : strlen(base);
    return sn_unit_keep_text(cx, unit, base, length);
}

static SnStatus add_local(SnContext *cx, SnUnit *unit, SnFunction function) {
    SnMapEntry *entry =
        sn_map_entry(cx, &unit->locals_by_name, function.name, strlen(function.name));
    SN_TRY(sn_status_of(cx, entry));
    SnFunction *local = &unit->locals[unit->local_count++];
    *local = function;
    entry->value = local;
    return SN_OK;
}

static SnStatus list_routines(SnContext *cx, SnUnit *unit) {
    size_t count = 0;
    SN_EACH_CHILD(node, unit->tree) {
        count += is_function(node);
    }
    unit->script = (SnRoutine){.unit = unit, .node = unit->tree, .name = script_name(cx, unit)};
    unit->locals = sn_arena_alloc(cx, &unit->arena, count, sizeof *unit->locals);
    SnRoutine *routine = sn_arena_alloc(cx, &unit->arena, count, sizeof *routine);
    if (!unit->script.name || !unit->locals || !routine) {
        return SN_ERROR_MEMORY;
    }
    unit->local_count = 0;
    sn_map_free(&unit->locals_by_name);
    SnRoutine *entry = count > 0 && count == (size_t)unit->tree->count ? routine : &unit->script;
    SN_EACH_CHILD(node, unit->tree) {
        if (is_function(node)) {
            *routine = (SnRoutine){.unit = unit, .node = node, .name = node->text};
            SnCalleeKind kind = routine == entry ? SN_CALLEE_ORDINARY : SN_CALLEE_LOCAL;
            SN_TRY(add_local(cx, unit, (SnFunction){node->text, kind, .routine = routine++}));
        }
    }
    unit->main = entry;
    return SN_OK;
}

SnUnit *sn_unit_new(SnContext *cx, const char *file, SnText *text) {
    SnUnit *unit = sn_text_status(cx, text) == SN_OK ? SN_NEW(cx, SnUnit) : NULL;
    if (!unit) {
        sn_text_free(text);
        return NULL;
    }
    *unit = (SnUnit){.refs = 1, .file = file, .text = *text};
    *text = (SnText){0};
    unit->uses_evalin = strstr(sn_text_string(&unit->text), "evalin") != NULL;
    return unit;
}

SnStatus sn_unit_parse(SnContext *cx, SnUnit *unit) {
    if (unit->main) {
        return SN_OK;
    }
    unit->tree =
        sn_parse(cx, &unit->arena, &(SnSourceText){unit->file, sn_text_string(&unit->text)});
    if (!unit->tree && !unit->file) {
        cx->error.site = cx->site;
    }
    return unit->tree ? list_routines(cx, unit) : sn_status_of(cx, NULL);
}

void sn_unit_release(SnContext *cx, SnUnit *unit) {
    while (unit && --unit->refs == 0) {
        SnUnit *replaced = unit->replaced;
        for (SnRoutine *routine = unit->loaded; routine; routine = routine->next_loaded) {
            sn_routine_unload(cx, routine);
        }
        sn_unit_release(cx, unit->parent);
        sn_map_free(&unit->locals_by_name);
        sn_arena_free(&unit->arena);
        sn_text_free(&unit->text);
        free(unit);
        unit = replaced;
    }
}

SnFunction *sn_unit_local(const SnUnit *unit, const char *name) {
    for (; unit; unit = unit->parent) {
        /* In the file of a method, its name means whatever the arguments choose. */
        bool is_method = (unit->class || unit->overloads) && unit->main != &unit->script;
        SnFunction *local = sn_map_get(&unit->locals_by_name, name, strlen(name));
        if (local && !(is_method && local == unit->locals)) {
            return local;
        }
    }
    return NULL;
}

char *sn_unit_folder(SnContext *cx, const SnUnit *unit) {
    const char *slash = strrchr(unit->file, '/');
    size_t length = slash ? SN_MAX((size_t)(slash - unit->file), 1) : 1;
    char *folder = sn_alloc_zeroed(cx, length + 1, 1);
    return folder ? memcpy(folder, slash ? unit->file : ".", length) : NULL;
}
