#include "builtins/arguments.h"
#include "value/container.h"
#include "value/index.h"

static SnStatus cell(SnCall *call) {
    SnShape shape = sn_shape_matrix(0, 0);
    if (call->nargin > 0) {
        SN_TRY(sn_arg_sizes(call, 0, call->nargin, &shape));
    }
    return sn_container_new(call->cx, SN_VALUE_CELL, &shape, call->results);
}

/* The part of `source` for one cell: all of each dimension in `whole`, and one of each other. */
static SnStatus part_for_cell(SnContext *cx, SnValue source, SnDims whole, int64_t offset,
                              SnValue *part) {
    const SnShape *shape = sn_value_shape(source);
    SnValue subscripts[SN_MAX_RANK];
    for (int dim = 0; dim < shape->rank; dim++) {
        subscripts[dim] = SN_COLON;
        if (!(whole >> dim & 1)) {
            subscripts[dim] = sn_value_double((double)(offset % shape->extents[dim] + 1));
            offset /= shape->extents[dim];
        }
    }
    return sn_value_index(cx, source, subscripts, shape->rank, part);
}

/* Real elements are unboxed values as they stand. */
static SnStatus return_elements(SnCall *call, SnArray *array, const void *elements) {
    SnValue *empty = sn_value_slots(call->cx, 1);
    SN_TRY(empty ? sn_cell_row(call->cx, NULL, 0, empty) : SN_ERROR_MEMORY);
    SN_TRY(sn_container_like(call->cx, *empty, sn_array_shape(array), call->results));
    SnValue *items = sn_container_items(call->results[0]);
    SnType type = sn_array_type(array);
    for (int64_t i = 0; i < sn_array_count(array); i++) {
        items[i] = type == SN_F64
                       ? sn_value_double(((const double *)elements)[i])
                       : (SnValue){SN_VALUE_SCALAR, type,
                                   .as.bits = sn_scalar_load(type, elements, i).as.words[0]};
    }
    return SN_OK;
}

static SnStatus num2cell(SnCall *call) {
    SnValue source = call->args[0];
    if (call->nargin == 1 && source.kind == SN_VALUE_ARRAY &&
        !sn_array_prefers_gpu(source.as.array)) {
        const void *elements = sn_array_read(call->cx, source.as.array);
        SN_TRY(sn_status_of(call->cx, elements));
        if (!sn_type_is_complex(sn_array_type(source.as.array))) {
            return return_elements(call, source.as.array, elements);
        }
    }
    SnShape shape = *sn_value_shape(source);
    SnDims whole = 0;
    if (call->nargin > 1) {
        int index = 1;
        SN_TRY(sn_arg_optional_dims(call, &index, &shape, &whole));
        SN_TRY(sn_arg_end(call, index));
    }
    for (int dim = 0; dim < SN_MAX_RANK; dim++) {
        if (whole >> dim & 1) {
            SN_TRY(sn_shape_set(call->cx, &shape, dim, 1));
        }
    }
    SnValue *parts = sn_value_slots(call->cx, (size_t)shape.count);
    SN_TRY(sn_status_of(call->cx, parts));
    for (int64_t i = 0; i < shape.count; i++) {
        SN_TRY(part_for_cell(call->cx, source, whole, i, &parts[i]));
    }
    return sn_container_from(call->cx, SN_VALUE_CELL, &shape, parts, call->results);
}

static SnStatus deal(SnCall *call) {
    int count = SN_MAX(call->nargout, 1);
    if (call->nargin != 1 && call->nargin != count) {
        return sn_fail(call->cx, "MATLAB:deal:narginNargoutMismatch",
                       "The number of outputs should match the number of inputs.");
    }
    for (int i = 0; i < count; i++) {
        SN_TRY(sn_return_value(call, i, call->args[call->nargin == 1 ? 0 : i]));
    }
    return SN_OK;
}

static const SnBuiltin builtins[] = {
    {"cell",
     cell,
     {0, SN_MANY},
     1,
     .help = "C = cell(n)\nC = cell(m, n, ...)\nA cell array of empty matrices.\n"
             "Example:\n  C = cell(1, 3)"},
    {"num2cell",
     num2cell,
     {1, 2},
     1,
     .help = "C = num2cell(A)\nC = num2cell(A, dims)\n"
             "Puts each element in a cell, or each slice that spans the given dimensions.\n"
             "Example:\n  C = num2cell([1 2; 3 4])"},
    {"deal",
     deal,
     {1, SN_MANY},
     SN_MANY,
     .help = "[a, b, ...] = deal(x)\n[a, b, ...] = deal(x, y, ...)\nCopies inputs to outputs.\n"
             "Example:\n  [a, b] = deal(1, 'two')"},
};
SN_BUILTIN_TABLE(cells, builtins);
