/* Tells the compiler whether calling a name could look at the caller's variables. */
#include "vm/session.h"
#include "vm/workspace.h"

#include <string.h>

/* A search for one habit in a unit, and in the user's files that it leads to. */
typedef struct Survey {
    SnVm *vm;
    SnHabit habit;
    SN_LIST(SnUnit *) units;
    SnMap seen; /* names */
    bool is_found;
} Survey;

/* A faulty file is reported when it is called, and not when it is mentioned. */
static const SnFunction *find_quietly(SnVm *vm, const SnRoutine *routine, const char *name) {
    const SnFunction *function =
        routine ? sn_routine_find(vm, routine, name) : sn_vm_find(vm, NULL, name);
    if (!function) {
        sn_error_clear(vm->runtime.cx);
    }
    return function ? function : &vm->unlinked;
}

static SnStatus add_unit(Survey *survey, SnUnit *unit) {
    SnFinding *finding = &unit->findings[survey->habit];
    if (finding->epoch == survey->vm->path_epoch) {
        survey->is_found |= finding->has_habit;
        return SN_OK;
    }
    SN_TRY(SN_LIST_PUSH(survey->vm->runtime.cx, &survey->units, unit));
    *finding = (SnFinding){survey->vm->path_epoch, false};
    survey->is_found |= survey->habit == SN_HABIT_EVALIN && unit->uses_evalin;
    return SN_OK;
}

static SnStatus add_name(Survey *survey, const char *name) {
    SnContext *cx = survey->vm->runtime.cx;
    size_t count = survey->seen.count;
    SN_TRY(sn_status_of(cx, sn_map_entry(cx, &survey->seen, name, strlen(name))));
    if (survey->seen.count == count) {
        return SN_OK;
    }
    const SnFunction *callee = find_quietly(survey->vm, NULL, name);
    survey->is_found |= survey->habit == SN_HABIT_EXTENDING_PATH && callee->builtin &&
                        callee->builtin->effects & SN_EFFECT_SEARCH;
    SnUnit *unit = sn_function_unit(callee);
    return unit && !unit->is_library ? add_unit(survey, unit) : SN_OK;
}

static SnStatus add_mentions(Survey *survey, const SnNode *node) {
    if (node->kind == SN_NODE_NAME || node->kind == SN_NODE_HANDLE) {
        SN_TRY(add_name(survey, node->text));
    }
    for (const SnNode *child = node->first; child && !survey->is_found; child = child->next) {
        SN_TRY(add_mentions(survey, child));
    }
    return SN_OK;
}

/* A search in vain clears every unit on its way; any other tells only of the first. Without memory
 * the answer is the worst. */
static bool has_habit(SnVm *vm, SnUnit *unit, SnHabit habit) {
    Survey survey = {vm, habit, .is_found = false};
    SnStatus status = add_unit(&survey, unit);
    for (size_t i = 0; i < survey.units.count && status == SN_OK && !survey.is_found; i++) {
        status = add_mentions(&survey, survey.units.items[i]->tree);
    }
    survey.is_found |= status != SN_OK;
    for (size_t i = 0; i < survey.units.count && survey.is_found; i++) {
        survey.units.items[i]->findings[habit] = (SnFinding){i == 0 ? vm->path_epoch : 0, true};
    }
    sn_map_free(&survey.seen);
    free(survey.units.items);
    return survey.is_found;
}

bool sn_vm_may_extend_path(SnVm *vm, SnUnit *unit) {
    return !unit->is_library && has_habit(vm, unit, SN_HABIT_EXTENDING_PATH);
}

SnNameRole sn_vm_role_of(SnVm *vm, const SnRoutine *routine, const char *name) {
    bool is_script = sn_routine_is_script(routine);
    SnValue *variable = NULL;
    if (is_script && sn_workspace_find(vm->frame, name, &variable) == SN_OK && variable) {
        return SN_ROLE_UNKNOWN;
    }
    const SnFunction *function = find_quietly(vm, routine, name);
    if (function->builtin) {
        /* After `dbstop if error`, any line may be where someone looks at the variables. */
        if (sn_console_of(vm)->stop && strcmp(name, "dbstop") == 0) {
            return SN_ROLE_INTRUDER;
        }
        if (function->builtin->effects & SN_EFFECT_WORKSPACE) {
            return SN_ROLE_WORKSPACE;
        }
        return function->constant.kind == SN_VALUE_SCALAR ? SN_ROLE_CONSTANT : SN_ROLE_FUNCTION;
    }
    if (!function->routine) {
        return sn_function_is_found(function) ? SN_ROLE_FUNCTION : SN_ROLE_UNKNOWN;
    }
    if (sn_routine_is_script(function->routine)) {
        return SN_ROLE_WORKSPACE;
    }
    SnUnit *unit = function->routine->unit;
    /* `evalin('base', ...)` reaches the main script from any depth of calls. */
    bool is_main = is_script && vm->depth == 0;
    bool intrudes =
        is_main && !unit->is_library ? has_habit(vm, unit, SN_HABIT_EVALIN) : unit->uses_evalin;
    return intrudes ? SN_ROLE_INTRUDER : SN_ROLE_FUNCTION;
}
