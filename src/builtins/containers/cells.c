#include "builtins/arguments.h"
#include "value/container.h"
#include "value/direct.h"
#include "value/index.h"
#include "value/operators.h"

#include <string.h>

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

static bool have_one_class(SnValue a, SnValue b) {
    if (sn_value_is_array(a) && sn_value_is_array(b)) {
        return sn_value_class(a) == sn_value_class(b);
    }
    return strcmp(sn_value_class_name(a), sn_value_class_name(b)) == 0;
}

/* Real scalars of one class are the elements as they stand. Otherwise `*result` gets no value. */
static SnStatus join_scalars(SnContext *cx, SnValue cells, SnValue *result) {
    const SnValue *items = sn_container_items(cells);
    const SnShape *shape = sn_value_shape(cells);
    SnValue first = items[0];
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, first.type, shape, &elements);
    SN_TRY(sn_status_of(cx, array));
    size_t size = sn_type_size(first.type);
    for (int64_t i = 0, count = shape->count; i < count; i++) {
        if (items[i].kind != SN_VALUE_SCALAR || items[i].type != first.type) {
            return SN_OK;
        }
        sn_element_copy(elements, i, &items[i].as, 0, size);
    }
    return sn_value_from_array(cx, array, result);
}

static SnStatus join_line(SnCall *call, SnValue *line, int64_t count, int dim, SnValue *joined) {
    if (line[1].kind != SN_VALUE_OBJECT) {
        return sn_value_concatenate(call->cx, line + 1, (size_t)count, dim, joined);
    }
    line[0] = sn_value_double(dim + 1); /* a class may have its own cat */
    return sn_call_named(call, "cat", line, (int)count + 1, joined, 1);
}

/* Joins along the last dimension first. */
static SnStatus join_blocks(SnCall *call, SnValue cells) {
    const SnShape *shape = sn_value_shape(cells);
    const SnValue *blocks = sn_container_items(cells);
    SnValue *line = sn_scratch(call->cx, (size_t)sn_shape_length(shape) + 1, sizeof *line);
    SN_TRY(sn_status_of(call->cx, line));
    for (int dim = shape->rank - 1; dim >= 0; dim--) {
        if (shape->extents[dim] == 1) {
            continue;
        }
        int64_t lines = sn_shape_stride(shape, dim);
        SnValue *joined = sn_value_slots(call->cx, (size_t)lines);
        SN_TRY(sn_status_of(call->cx, joined));
        for (int64_t i = 0; i < lines; i++) {
            for (int64_t k = 0; k < shape->extents[dim]; k++) {
                line[k + 1] = blocks[i + k * lines];
            }
            SN_TRY(join_line(call, line, shape->extents[dim], dim, &joined[i]));
        }
        blocks = joined;
    }
    return sn_return_value(call, 0, blocks[0]);
}

static SnStatus cell2mat(SnCall *call) {
    SnContext *cx = call->cx;
    SnValue cells = call->args[0];
    if (cells.kind != SN_VALUE_CELL) {
        return sn_fail(cx, "MATLAB:cell2mat:NotACell",
                       "The input to cell2mat must be a cell array.");
    }
    int64_t count = sn_value_count(cells);
    if (count == 0) {
        return sn_value_empty(cx, call->results);
    }
    const SnValue *items = sn_container_items(cells);
    if (items[0].kind == SN_VALUE_CELL) {
        return sn_fail(cx, "MATLAB:cell2mat:UnsupportedCellContent",
                       "cell2mat does not support nested cells.");
    }
    SN_TRY(items[0].kind == SN_VALUE_SCALAR ? join_scalars(cx, cells, call->results) : SN_OK);
    if (call->results[0].kind != SN_VALUE_NONE) {
        return SN_OK;
    }
    for (int64_t i = 1; i < count; i++) {
        if (!have_one_class(items[0], items[i])) {
            return sn_fail(cx, "MATLAB:cell2mat:MixedDataTypes",
                           "All contents of the input cell array must be of the same data type.");
        }
    }
    return join_blocks(call, cells);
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
    {"cell2mat",
     cell2mat,
     {1, 1},
     1,
     .help = "A = cell2mat(C)\n"
             "Joins the contents of the cells, which have one class, into one array.\n"
             "Example:\n  A = cell2mat({1, [2 3]; 4, [5 6]})"},
    {"deal",
     deal,
     {1, SN_MANY},
     SN_MANY,
     .help = "[a, b, ...] = deal(x)\n[a, b, ...] = deal(x, y, ...)\nCopies inputs to outputs.\n"
             "Example:\n  [a, b] = deal(1, 'two')"},
};
SN_BUILTIN_TABLE(cells, builtins);
