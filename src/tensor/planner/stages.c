/* Splits a long reduction into stages. Its order of summation follows from its extents and the
 * target alone, so it is the same for any number of threads. */
#include "tensor/planner/planner.h"

static bool is_extremum(SnReduction reduction) {
    return reduction == SN_REDUCE_MIN || reduction == SN_REDUCE_MAX ||
           sn_reduction_gives_position(reduction);
}

SnType sn_reduction_total_type(SnReduction reduction, SnType source) {
    bool is_narrow_integer = sn_type_is_integer(source) && sn_type_size(source) < sizeof(int64_t);
    bool counts_as_double = source == SN_BOOL || source == SN_CHAR;
    if (reduction == SN_REDUCE_PRODUCT) {
        return is_narrow_integer || counts_as_double ? SN_F64 : source;
    }
    if (reduction != SN_REDUCE_SUM) {
        return is_extremum(reduction) && counts_as_double ? SN_I32 : source;
    }
    if (sn_type_is_integer(source)) {
        return is_narrow_integer ? SN_I64 : source;
    }
    return sn_type_is_complex(source) ? SN_C128 : SN_F64;
}

SnType sn_reduction_block_type(SnReduction reduction, SnType source) {
    if (reduction == SN_REDUCE_SUM && sn_type_real(source) == SN_F32) {
        return source;
    }
    if (reduction == SN_REDUCE_SUM && sn_type_size(source) <= sizeof(int16_t)) {
        return SN_I32;
    }
    return sn_reduction_total_type(reduction, source);
}

/* How many elements of a line go into one part, where the lanes lie along it. */
static int64_t part_across_lanes(SnTarget target, int64_t count, int64_t length) {
    if (target == SN_TARGET_CPU) {
        return SN_CPU_PART;
    }
    /* A few short lines are a matter of latency, so they get all the warps that one stage allows.
     */
    int64_t shortest = SN_GPU_SHORTEST_PART;
    if (count <= SN_GPU_LINES) {
        shortest = SN_MIN(SN_MAX(sn_divide_up(length, SN_SUM_BLOCK), shortest / 8), shortest);
    }
    return SN_MIN(SN_MAX(count / SN_GPU_WARPS, shortest), SN_GPU_LONGEST_PART);
}

/* The same where each lane has a line of its own, and so walks far through memory. */
static int64_t part_along_lanes(SnTarget target, SnLines lines, bool expands) {
    int64_t line_count = lines.inner * lines.outer;
    int64_t wanted_lines = target == SN_TARGET_CPU ? SN_CPU_LINES : SN_GPU_LINES;
    /* Several lines of an expansion may share a point. */
    wanted_lines *= expands && lines.outer > 1 ? 4 : 1;
    int64_t part = sn_divide_up(lines.length, sn_divide_up(wanted_lines, line_count));
    if (target == SN_TARGET_CPU && !expands) {
        return SN_MAX(SN_MIN(part, SN_CPU_PART / lines.inner), SN_CPU_STREAMS);
    }
    return SN_MIN(SN_MAX(part, SN_SUM_BLOCK), SN_LONGEST_LOOP);
}

static SnStage choose_stage(const SnPlanner *planner, const SnItem *reduction) {
    SnLines lines = reduction->lines;
    const SnItem *source = reduction->operands[0];
    if (lines.length <= SN_SUM_BLOCK) {
        return (SnStage){0};
    }
    /* A GPU in software takes long to compile exchanges between lanes, and gains nothing by them.
     */
    bool is_software = planner->plan->device->limits.is_software;
    if (lines.inner < SN_FEWEST_LANES && !is_software) {
        int64_t part = part_across_lanes(planner->target, source->shape->count, lines.length);
        return (SnStage){sn_divide_up(lines.length, part), true};
    }
    int64_t parts =
        sn_divide_up(lines.length, part_along_lanes(is_software ? SN_TARGET_CPU : planner->target,
                                                    lines, source->key.expands));
    return (SnStage){parts > 1 ? parts : 0, false};
}

static SnItem *add_stage(SnPlanner *planner, SnItem item, SnReduction reduction, SnStage stage) {
    SnShape *shape = sn_arena_alloc(planner->cx, &planner->arena, 1, sizeof *shape);
    int64_t extents[] = {item.lines.inner, stage.parts, item.lines.outer};
    if (!shape || sn_shape_make(planner->cx, extents, SN_COUNT_OF(extents), shape) != SN_OK) {
        return NULL;
    }
    bool gives_position = sn_reduction_gives_position(reduction);
    SnType total_type = sn_reduction_total_type(reduction, (SnType)item.operands[0]->key.type);
    item.key.type = (uint8_t)(gives_position ? SN_I64 : total_type);
    item.key.formula.code = (uint8_t)reduction;
    item.key.formula.operand_count = gives_position ? item.key.formula.operand_count : 1;
    item.key.is_output = false;
    item.key.expands = false;
    item.shape = shape;
    item.stage = stage;
    item.slot = planner->plan->slot_count++;
    return sn_planner_add(planner, &item);
}

/* Makes `item` the reduction of its own partial results. */
static SnStatus take_partials(SnPlanner *planner, SnItem *item, SnStage stage) {
    SnReduction reduction = (SnReduction)item->key.formula.code;
    SnItem *positions = NULL;
    if (sn_reduction_gives_position(reduction)) {
        positions = add_stage(planner, *item, reduction, stage);
        SN_TRY(sn_status_of(planner->cx, positions));
        reduction = reduction == SN_REDUCE_ARGMIN ? SN_REDUCE_MIN : SN_REDUCE_MAX;
    }
    item->operands[0] = add_stage(planner, *item, reduction, stage);
    item->operands[1] = positions;
    item->key.formula.operand_count = positions ? 2 : 1;
    item->key.formula.first = 1;
    item->key.formula.last = 1;
    item->lines.length = stage.parts;
    return sn_status_of(planner->cx, item->operands[0]);
}

SnItem *sn_planner_add_reduction(SnPlanner *planner, SnItem reduction) {
    reduction.lines = sn_lines_of(reduction.operands[0]->shape, reduction.key.formula.first,
                                  reduction.key.formula.last);
    reduction.stage = choose_stage(planner, &reduction);
    while (reduction.stage.parts > 1) {
        if (take_partials(planner, &reduction, reduction.stage) != SN_OK) {
            return NULL;
        }
        reduction.stage = choose_stage(planner, &reduction);
    }
    return sn_planner_add(planner, &reduction);
}
