#include "tensor/copies.h"

#include "device/devices.h"
#include "tensor/report.h"
#include "tensor/strided.h"

#include <stdlib.h>

/* Finds the elements of a stored array or a fill through views and reshapes, as `from` and
 * `from_strides`. False if they have no such form. */
static bool locate(const SnArray *node, int depth, SnCopyBox *box);

static void make_contiguous(const SnShape *shape, int64_t *strides) {
    for (int dim = 0; dim < SN_MAX_RANK; dim++) {
        strides[dim] = dim < shape->rank ? sn_shape_stride(shape, dim) : 0;
    }
}

static bool locate_view(const SnArray *view, int depth, SnCopyBox *box) {
    SnCopyBox source;
    if (!locate(view->operands[0], depth + 1, &source)) {
        return false;
    }
    int64_t offset = 0;
    *box = (SnCopyBox){0};
    for (int dim = 0; dim < view->map_count; dim++) {
        SnDimensionMap map = view->maps[dim];
        if (map.wraps) {
            return false;
        }
        offset += map.start * source.from_strides[dim];
        if (map.axis != SN_NO_AXIS) {
            box->from_strides[map.axis] = map.step * source.from_strides[dim];
        }
    }
    box->from = (const char *)source.from + offset * (int64_t)sn_type_size(view->head.type);
    return true;
}

static bool locate_reshaped(const SnArray *node, int depth, SnCopyBox *box) {
    const SnShape *source = &node->operands[0]->head.shape;
    bool is_contiguous = locate(node->operands[0], depth + 1, box);
    for (int dim = 0; is_contiguous && dim < source->rank; dim++) {
        is_contiguous =
            source->extents[dim] == 1 || box->from_strides[dim] == sn_shape_stride(source, dim);
    }
    make_contiguous(&node->head.shape, box->from_strides);
    return is_contiguous;
}

static bool locate(const SnArray *node, int depth, SnCopyBox *box) {
    if (depth > SN_COPIED_DEPTH ||
        (node->formula.operand_count > 0 && node->operands[0]->head.type != node->head.type)) {
        return false;
    }
    switch ((SnFormulaKind)node->formula.kind) {
    case SN_NODE_STORED:
        box->from = node->head.buffer->host;
        make_contiguous(&node->head.shape, box->from_strides);
        return node->head.buffer->on_host && !node->head.buffer->on_device;
    case SN_NODE_FILL:
        *box = (SnCopyBox){.from = &node->arguments};
        return true;
    case SN_NODE_VIEW:
        return locate_view(node, depth, box);
    case SN_NODE_RESHAPE:
        return locate_reshaped(node, depth, box);
    default:
        return false;
    }
}

/* Whether a chain of patches on a fill lays parts side by side, up to `end` along `dim`. */
static bool tiles(const SnArray *node, int dim, int64_t end) {
    for (; node->formula.kind == SN_NODE_PATCH; node = node->operands[0]) {
        const SnShape *part = &node->operands[1]->head.shape;
        end -= sn_extent(part, dim);
        bool is_whole_across = part->count / sn_extent(part, dim) ==
                               sn_array_count(node) / sn_extent(&node->head.shape, dim);
        if (!is_whole_across || node->maps[dim].start != end || node->maps[dim].step != 1) {
            return false;
        }
    }
    return end == 0 && node->formula.kind == SN_NODE_FILL;
}

static bool is_concatenation(const SnArray *node) {
    const SnShape *shape = &node->head.shape;
    int dim = 0;
    while (dim < shape->rank && node->maps[dim].start == 0) {
        dim++;
    }
    return dim < shape->rank && tiles(node, dim, shape->extents[dim]);
}

/* A kernel is quicker for a large transpose, unless its columns compete for sets of the cache. */
static bool is_better_in_tiles(const SnArray *node, const SnCopyBox *box) {
    return sn_box_transposes(box, &node->head.shape, sn_type_size(node->head.type)) &&
           (sn_array_count(node) <= SN_TILED_ELEMENTS ||
            box->from_strides[0] % SN_CLASHING_STRIDE == 0);
}

/* `small` parts cost little however they lie. */
static bool moves_runs(const SnArray *node, int depth, int64_t small) {
    if (node->formula.kind != SN_NODE_PATCH) {
        SnCopyBox box;
        int along = sn_shape_leading_dim(&node->head.shape);
        return locate(node, depth, &box) &&
               (sn_array_count(node) <= small || is_better_in_tiles(node, &box) ||
                (node->head.shape.extents[along] >= SN_COPIED_RUN &&
                 (llabs(box.from_strides[along]) <= SN_INTERLEAVED ||
                  node->head.shape.extents[along] == sn_array_count(node))));
    }
    bool are_runs = depth <= SN_COPIED_DEPTH && is_concatenation(node);
    for (SnType type = node->head.type; are_runs && node->formula.kind == SN_NODE_PATCH;
         node = node->operands[0]) {
        are_runs =
            node->operands[1]->head.type == type && moves_runs(node->operands[1], depth + 1, small);
    }
    return are_runs;
}

bool sn_node_is_copy(const SnContext *cx, const SnArray *node) {
    const SnSettings *settings = &cx->settings;
    bool may_use_cpu = settings->placement == SN_PLACE_CPU ||
                       (settings->placement == SN_PLACE_AUTO && !node->prefers_gpu);
    bool moves = node->formula.kind == SN_NODE_VIEW || node->formula.kind == SN_NODE_PATCH;
    return moves && may_use_cpu && !settings->compile_all &&
           moves_runs(node, 0, sn_array_count(node) / SN_COPIED_RUN);
}

/* `target` has `to` and `to_strides`. */
static void lay(SnContext *cx, const SnArray *node, const SnCopyBox *target) {
    size_t size = sn_type_size(node->head.type);
    if (node->formula.kind != SN_NODE_PATCH) {
        SnCopyBox box;
        locate(node, 0, &box);
        box.to = target->to;
        for (int dim = 0; dim < node->head.shape.rank; dim++) {
            box.to_strides[dim] = target->to_strides[dim];
        }
        sn_copy_box_in_parallel(cx, &box, &node->head.shape, size);
    }
    for (; node->formula.kind == SN_NODE_PATCH; node = node->operands[0]) {
        SnCopyBox part = *target;
        for (int dim = 0; dim < node->map_count; dim++) {
            part.to =
                (char *)part.to + node->maps[dim].start * part.to_strides[dim] * (int64_t)size;
        }
        lay(cx, node->operands[1], &part);
    }
}

SnBuffer *sn_node_copy(SnContext *cx, const SnArray *node) {
    double began = sn_event_start(cx, SN_EVENT_KERNEL);
    SnBuffer *buffer = sn_buffer_new(sn_cpu(cx), (size_t)sn_node_bytes(node));
    if (!buffer) {
        return NULL;
    }
    SnCopyBox target = {.to = buffer->host};
    make_contiguous(&node->head.shape, target.to_strides);
    lay(cx, node, &target);
    SnSite site = cx->site;
    cx->site = node->site;
    SnStatus status = sn_report_algorithm(sn_cpu(cx), "copy", began, 2 * (double)buffer->bytes);
    cx->site = site;
    if (status != SN_OK) {
        sn_buffer_release(cx, buffer);
    }
    return status == SN_OK ? buffer : NULL;
}
