#include "tensor/placement.h"

#include <math.h>

#include "base/threads.h"
#include "device/program.h"

static bool depends_on_device(SnFormula formula) {
    if (formula.kind == SN_NODE_RANDOM) {
        return formula.code == SN_NORMAL;
    }
    bool is_function =
        formula.kind == SN_NODE_APPLY &&
        (sn_ops[formula.code].form == SN_FORM_LIBRARY || formula.code == SN_OP_POWER);
    return is_function || formula.complex_operands;
}

void sn_demand_add(SnDemand *demand, const SnArray *array) {
    const SnBuffer *buffer = array->head.buffer;
    double bytes = (double)sn_node_bytes(array);
    demand->largest_count = SN_MAX(demand->largest_count, array->head.shape.count);
    demand->prefers_gpu = demand->prefers_gpu || array->prefers_gpu;
    if (buffer && !sn_node_is_scalar(array)) {
        demand->bytes += bytes;
        demand->bytes_only_on_host += buffer->on_device ? 0 : bytes;
        demand->bytes_only_on_gpu += buffer->on_host ? 0 : bytes;
    } else if (array->evaluations > 0 && depends_on_device(array->formula)) {
        demand->is_bound = true;
        demand->target = (SnTarget)array->evaluated_for;
    }
}

SnDevice *sn_usable_gpu(SnContext *cx) {
    if (cx->settings.placement == SN_PLACE_CPU || cx->engine->gpu_missing) {
        return NULL;
    }
    SnDevice *gpu = sn_gpu(cx);
    if (!gpu) {
        cx->engine->gpu_missing = true;
        sn_error_clear(cx);
    }
    return gpu;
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
    return cx->settings.placement == SN_PLACE_CUDA || rule == SN_GPU_IF_PRESENT ||
           (rule == SN_GPU_IF_IT_PAYS && gpu_pays(cx, demand));
}

SnDevice *sn_place(SnContext *cx, const SnDemand *demand) {
    bool possible = cx->settings.placement != SN_PLACE_CPU && !cx->engine->gpu_missing;
    SnDevice *gpu = possible && wants_gpu(cx, demand) ? sn_usable_gpu(cx) : NULL;
    return gpu ? gpu : sn_cpu(cx);
}
