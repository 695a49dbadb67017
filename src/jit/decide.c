/* Decides when a region that has been watched is translated, and when it is compiled. */
#include "base/events.h"
#include "jit/machine_code.h"
#include "tensor/engine.h"

/* Estimates. */

static double watched_trips(const SnRegion *region) {
    const SnInstruction *counted = region->back_edge ? region->back_edge : region->first;
    return (double)SN_MAX(sn_seen_at(region->profile, counted)->count, 1);
}

static double watched_work(const SnRegion *region) {
    int64_t work = 1;
    for (const SnInstruction *at = region->first; at <= region->last; at++) {
        work += sn_seen_at(region->profile, at)->work;
    }
    return (double)work;
}

static bool may_break(const SnInstruction *back_edge) {
    for (const SnInstruction *at = back_edge + back_edge->jump; at < back_edge; at++) {
        if (sn_flow_of(at) == SN_FLOW_STOP || (sn_has_target(at) && at + at->jump > back_edge)) {
            return true;
        }
    }
    return false;
}

double sn_coming_trips(const SnFrame *frame, const SnInstruction *back_edge) {
    const SnProfile *profile = frame->routine->profile;
    double trips = 1;
    for (const SnInstruction *loop = back_edge; loop && !may_break(loop);
         loop = sn_outer_loop(frame->routine->code, loop)) {
        const SnRegion *outer =
            profile ? profile->regions[sn_position_of(frame->routine, loop)] : NULL;
        if (outer && outer->stage == SN_STAGE_COMPILED) {
            break;
        }
        if (loop->opcode == SN_OPCODE_FOR_NEXT) {
            trips *= (double)frame->registers[loop->b + SN_LOOP_TRIPS_LEFT].as.bits + 1;
        }
    }
    return trips;
}

/* Waits unless compiled code would save `work`, and looks again when the trips have doubled. */
static bool reaches(const SnFrame *frame, SnRegion *region, double work) {
    double missing =
        work / region->trip_work - region->trips - sn_coming_trips(frame, region->back_edge);
    if (frame->cx->settings.compile_all || missing <= 0) {
        return true;
    }
    sn_region_wait(region, SN_MIN(missing, region->trips));
    return false;
}

/* A short loop gives the loop around it the first chance. */
static SnStatus defer(SnFrame *frame, SnRegion *region) {
    const SnInstruction *back_edge = sn_outer_loop(frame->routine->code, region->back_edge);
    double outer_trips = back_edge ? (double)sn_seen_at(region->profile, back_edge)->count : 0;
    if (outer_trips < 2 || watched_trips(region) >= SN_JIT_SHORT_LOOP * outer_trips) {
        return SN_OK;
    }
    SnRegion *outer = sn_region_of(sn_jit_of(frame->vm), frame->routine, back_edge);
    SN_TRY(sn_status_of(frame->cx, outer));
    if (outer->stage < SN_STAGE_WATCHED) {
        outer->stage = SN_STAGE_WATCHED;
        outer->trips = region->trips * outer_trips / watched_trips(region);
        *sn_region_patience(outer) = 0;
    }
    if (outer->stage != SN_STAGE_REFUSED) {
        sn_region_wait(region, SN_JIT_FIRST_COMPILE_WORK / region->trip_work);
    }
    return SN_OK;
}

/* Compiling. */

double sn_jit_compile_work(const SnJit *jit) {
    return jit->has_compiled ? SN_JIT_COMPILE_WORK : SN_JIT_FIRST_COMPILE_WORK;
}

void sn_jit_note_code(SnJit *jit, SnSite site, double start, bool cached) {
    SnContext *cx = jit->vm->runtime.cx;
    const SnDevice *cpu = sn_cpu(cx);
    jit->has_compiled |= !cached;
    sn_tell_ended(cx, site,
                  &(SnEvent){.kind = SN_EVENT_COMPILE,
                             .start = start,
                             .name = cpu->compiler->name,
                             .device = cpu->name,
                             .origin = cached ? "cached" : "compiled"});
}

void sn_jit_note_failure(SnJit *jit) {
    SnContext *cx = jit->vm->runtime.cx;
    sn_explain(cx, "no scalar code is compiled: %s", sn_error_message(cx));
    jit->lacks_compiler = true;
}

static void explain_code(SnContext *cx, const SnRegion *region, bool cached) {
    const SnMachineCode *code = region->code;
    sn_region_explain(cx, region, cached ? "is compiled, from the cache" : "is compiled");
    if (code->dearest_vm_instruction) {
        sn_explain_at(cx,
                      sn_instruction_site(region->profile->routine, code->dearest_vm_instruction),
                      "compiled code calls the interpreter for %d instructions, above all here",
                      code->vm_instructions);
    }
}

/* Loops inside now run in the VM only until the first back edge of this one. */
static void recount_inner_loops(const SnRegion *region) {
    for (const SnInstruction *at = region->first; at < region->last; at++) {
        SnRegion *inner = region->profile->regions[sn_position_of(region->profile->routine, at)];
        if (inner && (inner->stage == SN_STAGE_WATCHED || inner->stage == SN_STAGE_WAITING)) {
            inner->trips = 0;
            sn_region_wait(inner, SN_JIT_FIRST_TRIPS);
        }
    }
}

/* Whatever keeps the code from being compiled, the VM carries on. */
static SnStatus install(SnFrame *frame, SnRegion *region, bool may_compile) {
    SnContext *cx = frame->cx;
    SnJit *jit = sn_jit_of(frame->vm);
    SnMachineCode *code = region->code;
    SnDevice *cpu = sn_cpu(cx);
    SnProcedures procedures = {code->kernels.items, code->kernels.count,
                               .may_compile = may_compile};
    double start = sn_event_start(cx, SN_EVENT_COMPILE);
    code->code = cpu ? cpu->compiler->compile_procedures(cpu, &procedures) : NULL;
    if (!code->code) {
        if (may_compile) {
            sn_jit_note_failure(jit);
        }
        sn_error_clear(cx);
        return SN_OK;
    }
    sn_jit_note_code(jit, sn_instruction_site(frame->routine, region->back_edge), start,
                     procedures.cached);
    sn_machine_code_free_kernels(code);
    code->entry = procedures.entry;
    region->stage = SN_STAGE_COMPILED;
    region->versions++;
    recount_inner_loops(region);
    explain_code(cx, region, procedures.cached);
    return sn_region_enter(frame, region);
}

static bool is_worth_compiling(const SnFrame *frame, SnRegion *region) {
    return reaches(frame, region, sn_jit_compile_work(sn_jit_of(frame->vm)));
}

/* An element that is read from a pending array stays pending, for the sake of a loop on arrays. In
 * a loop on scalars the first few trips would do that each time, and spoil what is known of it. */
static void read_elements_at_once(const SnRegion *region) {
    for (const SnInstruction *at = region->first; at <= region->last; at++) {
        if (sn_kind_is_scalar(sn_seen_at(region->profile, at)->result)) {
            *sn_flags_of(at) &= (uint8_t)~SN_MAY_FEED_ARRAY;
        }
    }
}

/* This IR is kept until it is worth compiling, so that the next run finds it on disk this early. */
static SnStatus translate(SnFrame *frame, SnRegion *region) {
    SnContext *cx = frame->cx;
    SN_TRY(cx->settings.compile_all ? sn_compute_small_arrays(frame) : SN_OK);
    SN_TRY(
        sn_engine_settle(cx)); /* translating calls builtins, which must not meet a pending error */
    SnMachineCode *code = sn_translate(frame, region);
    if (!code) {
        sn_error_clear(cx);
        return sn_region_refuse(cx, region, "is too large to compile");
    }
    double entry_work = region->back_edge ? 0 : SN_JIT_ENTRY_WORK * watched_trips(region);
    double saved = code->saved_work - entry_work;
    if (saved * SN_JIT_LEAST_SHARE <= code->vm_work && !cx->settings.compile_all) {
        sn_machine_code_free(cx, code);
        return sn_region_refuse(cx, region,
                                "is not compiled, as little of its time goes on scalars");
    }
    read_elements_at_once(region);
    code->epoch = sn_jit_of(frame->vm)->epoch;
    code->older = region->code;
    region->code = code;
    region->trip_work = SN_MAX(saved / watched_trips(region), 1);
    region->stage = SN_STAGE_WAITING;
    return install(frame, region, is_worth_compiling(frame, region));
}

SnStatus sn_region_consider(SnFrame *frame, SnRegion *region) {
    if (region->stage == SN_STAGE_WAITING) {
        return is_worth_compiling(frame, region) ? install(frame, region, true) : SN_OK;
    }
    region->trip_work = watched_work(region) / watched_trips(region);
    if (region->back_edge && !region->has_deferred && !frame->cx->settings.compile_all) {
        region->has_deferred = true;
        SN_TRY(defer(frame, region));
    }
    bool is_due = *sn_region_patience(region) == 0 && reaches(frame, region, SN_JIT_RECALL_WORK);
    return is_due ? translate(frame, region) : SN_OK;
}
