/* Runs the code of a region, and retires it once its guards have failed too often. */
#include "jit/machine_code.h"

int32_t *sn_region_patience(const SnRegion *region) {
    return region->back_edge ? sn_patience_of(region->back_edge)
                             : &region->profile->routine->patience;
}

void sn_region_wait(SnRegion *region, double trips) {
    *sn_region_patience(region) = (int32_t)SN_MIN(trips, INT32_MAX);
    region->trips += *sn_region_patience(region) + 1.0;
}

void sn_region_explain(SnContext *cx, const SnRegion *region, const char *what) {
    const char *name = region->profile->routine->name;
    sn_explain_at(cx, sn_instruction_site(region->profile->routine, region->back_edge),
                  "the %s%s%s %s", region->back_edge ? "loop" : "function",
                  name && region->back_edge ? " in " : " ", name ? name : "here", what);
}

SnStatus sn_region_refuse(SnContext *cx, SnRegion *region, const char *why) {
    sn_region_explain(cx, region, why);
    region->stage = SN_STAGE_REFUSED;
    sn_region_wait(region, INT32_MAX);
    return SN_OK;
}

/* Guards that failed often, and for no reason that watching could find, are given a way round. */
static void retire(SnContext *cx, SnRegion *region) {
    const SnInstruction *worst = region->first;
    for (const SnInstruction *at = region->first; at <= region->last; at++) {
        bool is_worse = sn_seen_at(region->profile, at)->failures >
                        sn_seen_at(region->profile, worst)->failures;
        worst = is_worse ? at : worst;
    }
    int32_t most = sn_seen_at(region->profile, worst)->failures;
    for (const SnInstruction *at = region->first; at <= region->last; at++) {
        SnSeen *seen = sn_seen_at(region->profile, at);
        seen->is_doubtful |= seen->failures > most / 16 && !seen->has_learnt;
        seen->failures = 0;
        seen->has_learnt = false;
    }
    sn_region_explain(cx, region, "has met values that it was not compiled for");
    if (most > 0) {
        sn_explain_at(cx, sn_instruction_site(region->profile->routine, worst),
                      "compiled code meets new values here");
    }
    region->stage = SN_STAGE_COUNTING;
    region->lost_work = 0;
}

/* What follows the instruction is watched too, as it will meet the same new values. */
static SnStatus study_failure(SnFrame *frame, SnRegion *region) {
    SnJit *jit = sn_jit_of(frame->vm);
    SnSeen *seen = sn_seen_at(region->profile, frame->next);
    seen->failures += seen->failures < INT32_MAX;
    if (seen->failures & (seen->failures - 1)) {
        return SN_OK;
    }
    int64_t lessons = jit->lessons;
    jit->watch_budget = SN_JIT_WATCHED_INSTRUCTIONS;
    SN_TRY(sn_watch_next(frame, region->profile));
    seen->has_learnt |= jit->lessons != lessons;
    while (frame->next && frame->next >= region->first && frame->next <= region->last &&
           !sn_is_back_edge(frame->next)) {
        SN_TRY(sn_watch_next(frame, region->profile));
    }
    return SN_OK;
}

SnStatus sn_region_enter(SnFrame *frame, SnRegion *region) {
    SnContext *cx = frame->cx;
    *sn_region_patience(region) = 0;
    if (region->code->epoch != sn_jit_of(frame->vm)->epoch) {
        region->stage = SN_STAGE_COUNTING;
        region->trips = 0;
        return SN_OK;
    }
    SnOutcome outcome = SN_OUTCOME_FINISHED;
    SN_TRY(cx->settings.compile_all ? sn_compute_small_arrays(frame) : SN_OK);
    SN_TRY(sn_region_run(frame, region, &outcome));
    if (outcome == SN_OUTCOME_FINISHED || region->versions >= SN_JIT_VERSIONS) {
        return SN_OK;
    }
    SN_TRY(outcome == SN_OUTCOME_GUARD_FAILED ? study_failure(frame, region) : SN_OK);
    region->lost_work += SN_JIT_FAILURE_WORK + region->trip_work;
    bool is_due = region->lost_work >= SN_JIT_RETIRING_WORK || cx->settings.compile_all;
    if (is_due && region->stage == SN_STAGE_COMPILED) {
        retire(cx, region);
    }
    return SN_OK;
}
