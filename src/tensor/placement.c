#include "tensor/placement.h"

#include <math.h>

#include "base/threads.h"
#include "device/program.h"

static bool depends_on_device(const SnContext *cx, SnFormula formula) {
    const SnDevice *gpu = sn_running_gpu(cx);
    /* WebGPU may flush tiny numbers to zero. */
    if (cx->settings.single_precision || (gpu && gpu->target == SN_TARGET_WEBGPU)) {
        return formula.kind == SN_NODE_APPLY || formula.kind == SN_NODE_REDUCE ||
               formula.kind == SN_NODE_RANDOM;
    }
    if (formula.kind == SN_NODE_RANDOM) {
        return formula.code == SN_NORMAL;
    }
    bool is_function =
        formula.kind == SN_NODE_APPLY &&
        (sn_ops[formula.code].form == SN_FORM_LIBRARY || formula.code == SN_OP_POWER);
    return is_function || formula.complex_operands;
}

void sn_demand_add(const SnContext *cx, SnDemand *demand, const SnArray *array) {
    const SnBuffer *buffer = array->head.buffer;
    double bytes = (double)sn_node_bytes(array);
    demand->largest_count = SN_MAX(demand->largest_count, array->head.shape.count);
    demand->prefers_gpu = demand->prefers_gpu || array->prefers_gpu;
    if (buffer && !sn_node_is_scalar(array)) {
        demand->bytes += bytes;
        demand->bytes_only_on_host += buffer->on_device ? 0 : bytes;
        demand->bytes_only_on_gpu += buffer->on_host ? 0 : bytes;
    } else if (array->evaluations > 0 && depends_on_device(cx, array->formula)) {
        demand->is_bound = true;
        demand->target = (SnTarget)array->evaluated_for;
    }
}

static SnDevice *try_once(SnContext *cx, SnDeviceOpener *start, bool *is_missing) {
    if (cx->settings.placement == SN_PLACE_CPU || *is_missing) {
        return NULL;
    }
    SnError standing = sn_error_take(cx);
    SnDevice *gpu = start(cx);
    sn_error_restore(cx, standing);
    *is_missing = !gpu;
    return gpu;
}

static SnDevice *usual_gpu(SnContext *cx) {
    return try_once(cx, sn_gpu, &cx->engine->gpu_missing);
}

SnDevice *sn_usable_gpu(SnContext *cx) {
    SnDevice *gpu = usual_gpu(cx);
    return gpu ? gpu : try_once(cx, sn_unnamed_webgpu, &cx->engine->webgpu_missing);
}

/* The seconds that a GPU would save on this work if its inputs were there already. */
static double gpu_advantage(SnContext *cx, const SnDemand *demand) {
    double speedup = pow(sn_thread_count(cx), SN_CPU_SCALING);
    double on_cpu =
        SN_MAX(demand->work * SN_CPU_WORK_SECONDS / speedup, demand->bytes * SN_CPU_BYTE_SECONDS);
    double on_gpu = SN_MAX(demand->work * SN_GPU_WORK_SECONDS, demand->bytes * SN_GPU_BYTE_SECONDS);
    return on_cpu - on_gpu - SN_GPU_LAUNCH_SECONDS;
}

/* Starting a GPU, compiling for it and filling it pay only over many kernels, and nobody knows how
 * many will come. So each is done once the time that it would have saved so far covers it. */
static bool gpu_pays(SnContext *cx, const SnDemand *demand) {
    SnEngine *engine = cx->engine;
    double advantage = gpu_advantage(cx, demand);
    engine->savings.in_all += SN_MAX(advantage, 0);
    if (demand->bytes_only_on_gpu > 0 && demand->bytes_only_on_gpu >= demand->bytes_only_on_host) {
        return true;
    }
    double compiling = SN_GPU_COMPILE_SECONDS * (double)(sn_gpu_program_count(cx) + 1);
    engine->savings.since_upload += SN_MAX(advantage, 0);
    if (advantage <= SN_GPU_LAUNCH_SECONDS ||
        engine->savings.in_all < SN_GPU_START_SECONDS + compiling ||
        engine->savings.since_upload < demand->bytes_only_on_host * SN_TRANSFER_BYTE_SECONDS) {
        return false;
    }
    engine->savings.since_upload = 0;
    return true;
}

static bool wants_gpu(SnContext *cx, const SnDemand *demand) {
    if (demand->is_bound) {
        return demand->target != SN_TARGET_CPU;
    }
    if (demand->prefers_gpu) {
        return true;
    }
    if (demand->bytes_only_on_gpu == 0 && sn_runs_at_once(cx, demand->largest_count) &&
        demand->work < SN_COMPILE_WORK) {
        return false;
    }
    SnAutoRule rule = cx->settings.auto_rule;
    return sn_settings_name_gpu(&cx->settings) || rule == SN_GPU_IF_PRESENT ||
           (rule == SN_GPU_IF_IT_PAYS && gpu_pays(cx, demand));
}

SnDevice *sn_place(SnContext *cx, const SnDemand *demand) {
    /* WebGPU promises less accuracy, so the size of the work is not reason enough to use it. */
    bool takes_webgpu = demand->prefers_gpu || demand->is_bound || cx->settings.single_precision;
    bool is_missing = takes_webgpu ? cx->engine->webgpu_missing : cx->engine->gpu_missing;
    if (cx->settings.placement == SN_PLACE_CPU || is_missing || !wants_gpu(cx, demand)) {
        return sn_cpu(cx);
    }
    SnDevice *gpu = takes_webgpu ? sn_usable_gpu(cx) : usual_gpu(cx);
    return gpu ? gpu : sn_cpu(cx);
}

bool sn_array_is_gpu_work(const SnContext *cx, const SnArray *array) {
    const SnBuffer *buffer = array->head.buffer;
    if (array->prefers_gpu) {
        return sn_running_gpu(cx) != NULL;
    }
    if (sn_array_count(array) <= SN_MODEST_ELEMENTS && !cx->settings.compile_all) {
        return false;
    }
    return sn_settings_name_gpu(&cx->settings) ||
           (sn_running_gpu(cx) && (!buffer || buffer->on_device));
}

SnDevice *sn_place_refused(SnDevice *gpu, const char *reason) {
    sn_explain(gpu->cx, "placement: the CPU, not %s, since %s (line %d)", gpu->name, reason,
               gpu->cx->site.line);
    return sn_cpu(gpu->cx);
}

SnDevice *sn_place_full(SnDevice *gpu) {
    sn_error_clear(gpu->cx);
    return sn_place_refused(gpu, "its memory is full");
}
