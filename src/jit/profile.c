#include "jit/profile.h"

#include "jit/machine_code.h"

SnProfile *sn_profile_of(SnJit *jit, SnRoutine *routine) {
    if (routine->profile) {
        return routine->profile;
    }
    SnContext *cx = jit->vm->runtime.cx;
    SnProfile *profile = SN_NEW(cx, SnProfile);
    if (!profile) {
        return NULL;
    }
    size_t length = (size_t)routine->code->instruction_count;
    profile->routine = routine;
    profile->seen = sn_arena_alloc(cx, &profile->arena, length, sizeof(SnSeen));
    profile->regions = sn_arena_alloc(cx, &profile->arena, length, sizeof(SnRegion *));
    profile->is_shared =
        sn_arena_alloc(cx, &profile->arena, (size_t)routine->code->register_count, sizeof(bool));
    bool is_whole = profile->seen && profile->regions && profile->is_shared;
    SnStatus status = is_whole ? SN_LIST_PUSH(cx, &jit->profiles, profile) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        sn_arena_free(&profile->arena);
        free(profile);
        return NULL;
    }
    return routine->profile = profile;
}

SnRegion *sn_region_of(SnJit *jit, SnRoutine *routine, const SnInstruction *back_edge) {
    const SnBytecode *code = routine->code;
    const SnInstruction *last =
        back_edge ? back_edge : code->instructions + code->instruction_count - 1;
    SnProfile *profile = sn_profile_of(jit, routine);
    SnRegion **place = profile ? &profile->regions[sn_position_of(routine, last)] : NULL;
    if (!place || *place) {
        return place ? *place : NULL;
    }
    SnContext *cx = jit->vm->runtime.cx;
    SnRegion *region = sn_arena_alloc(cx, &profile->arena, 1, sizeof *region);
    if (!region) {
        return NULL;
    }
    *region = (SnRegion){profile, back_edge ? last + last->jump : code->instructions, last,
                         .back_edge = back_edge};
    return *place = region;
}

void sn_profile_free(SnJit *jit, SnProfile *profile) {
    for (int32_t i = 0; i < profile->routine->code->instruction_count; i++) {
        if (profile->regions[i]) {
            sn_machine_code_free(jit->vm->runtime.cx, profile->regions[i]->code);
        }
    }
    size_t place = jit->profiles.count - 1;
    while (jit->profiles.items[place] != profile) {
        place--;
    }
    jit->profiles.items[place] = jit->profiles.items[--jit->profiles.count];
    profile->routine->profile = NULL;
    sn_arena_free(&profile->arena);
    free(profile);
}
