#include "builtins/compose.h"

#include "base/chunks.h"

SnStatus sn_array_is_complex(SnContext *cx, SnArray *array, bool *is_complex) {
    SN_TRY(sn_status_of(cx, array));
    SN_TRY(sn_array_settle(cx, array));
    *is_complex = sn_type_is_complex(sn_array_type(array));
    return SN_OK;
}

SnArray *sn_array_row(SnContext *cx, const double *numbers, int64_t count) {
    SnShape shape = sn_shape_matrix(1, count);
    void *elements = NULL;
    SnArray *row = sn_array_new(cx, SN_F64, &shape, &elements);
    for (int64_t i = 0; row && i < count; i++) {
        ((double *)elements)[i] = numbers[i];
    }
    return row;
}

SnArray *sn_array_with(SnContext *cx, SnOp op, SnArray *array, double number) {
    return sn_array_binary(cx, op, array, sn_array_number(cx, number));
}

SnArray *sn_array_number_like(SnContext *cx, double number, const SnArray *model) {
    return model ? sn_array_cast(cx, sn_array_number(cx, number), sn_array_class(model)) : NULL;
}

SnArray *sn_array_replace(SnContext *cx, SnArray *array, SnArray *mask, double number) {
    return sn_array_where(cx, mask, sn_array_number_like(cx, number, array), array);
}

SnArray *sn_array_as_float(SnContext *cx, SnArray *array) {
    if (!array || sn_type_is_float(sn_array_class(array))) {
        return array;
    }
    return sn_array_cast(cx, array, SN_F64);
}

SnArray *sn_array_nonzero(SnContext *cx, SnArray *array) {
    if (!array || sn_array_class(array) == SN_BOOL) {
        return array;
    }
    return sn_array_with(cx, SN_OP_NE, array, 0);
}

SnArray *sn_array_from_parts(SnContext *cx, SnArray *re, SnArray *im) {
    return sn_array_with(cx, SN_OP_MINUS, sn_array_binary(cx, SN_OP_COMPLEX, re, im), 0);
}

SnArray *sn_array_as_matrix(SnContext *cx, SnArray *array, int64_t rows, int64_t columns) {
    SnShape shape = sn_shape_matrix(rows, columns);
    return sn_array_reshape(cx, array, &shape);
}

SnArray *sn_array_counting(SnContext *cx, int64_t first, int64_t count, int dim) {
    return sn_array_along(cx, sn_array_range(cx, first, 1, count), dim);
}

SnArray *sn_array_span(SnContext *cx, SnArray *array, int dim, SnSpan span) {
    if (!array) {
        return NULL;
    }
    SnShape shape = *sn_array_shape(array);
    if (span.count == 0) {
        return sn_shape_set(cx, &shape, dim, 0) == SN_OK
                   ? sn_array_zeros(cx, sn_array_class(array), &shape)
                   : NULL;
    }
    if (span.start == 0 && span.step == 1 && span.count == sn_extent(&shape, dim)) {
        return array;
    }
    SnSpan spans[SN_MAX_RANK];
    for (int i = 0; i < shape.rank; i++) {
        spans[i] = i == dim ? span : (SnSpan){0, 1, shape.extents[i]};
    }
    return sn_array_slice(cx, array, spans);
}

SnArray *sn_array_flip(SnContext *cx, SnArray *array, int dim) {
    int64_t extent = array ? sn_array_extent(array, dim) : 0;
    return extent > 1 ? sn_array_span(cx, array, dim, (SnSpan){extent - 1, -1, extent}) : array;
}

SnArray *sn_array_corner(SnContext *cx, SnArray *matrix, int64_t rows, int64_t columns) {
    return sn_array_slice(cx, matrix, (SnSpan[]){{0, 1, rows}, {0, 1, columns}});
}

SnArray *sn_array_pad(SnContext *cx, SnArray *array, int dim, int64_t before, int64_t after) {
    if (!array || before + after == 0) {
        return array;
    }
    SnArray *parts[3];
    size_t count = 0;
    SnShape shape = *sn_array_shape(array);
    const int64_t extents[] = {before, 0, after};
    for (int part = 0; part < 3; part++) {
        if (part == 1) {
            parts[count++] = array;
        } else if (extents[part] > 0) {
            bool fits = sn_shape_set(cx, &shape, dim, extents[part]) == SN_OK;
            parts[count++] = fits ? sn_array_zeros(cx, sn_array_class(array), &shape) : NULL;
        }
    }
    return sn_array_concatenate(cx, parts, count, dim);
}

SnArray *sn_array_gather(SnContext *cx, SnArray *array, SnArray *positions) {
    SnArray *taken = sn_array_take(cx, sn_array_along(cx, array, 0), SN_LINEAR,
                                   sn_array_along(cx, positions, 0));
    return taken ? sn_array_reshape(cx, taken, sn_array_shape(positions)) : NULL;
}

SnArray *sn_array_linear_positions(SnContext *cx, SnArray *positions, SnLines lines) {
    if (!positions || lines.inner * lines.outer == 1 || sn_array_count(positions) == 0) {
        return positions;
    }
    int64_t each = sn_array_count(positions) / (lines.inner * lines.outer);
    SnShape folded;
    if (sn_shape_make(cx, (int64_t[]){lines.inner, each, lines.outer}, 3, &folded) != SN_OK) {
        return NULL;
    }
    SnArray *within = sn_array_reshape(cx, positions, &folded);
    SnArray *pages = sn_array_range(cx, 0, lines.inner * lines.length, lines.outer);
    SnArray *starts = sn_array_binary(cx, SN_OP_PLUS, sn_array_along(cx, pages, 2),
                                      sn_array_counting(cx, 1 - lines.inner, lines.inner, 0));
    SnArray *linear = sn_array_binary(cx, SN_OP_PLUS, starts,
                                      sn_array_with(cx, SN_OP_TIMES, within, (double)lines.inner));
    return sn_array_reshape(cx, linear, sn_array_shape(positions));
}

SnArray *sn_array_split_positions(SnContext *cx, SnArray *positions, int64_t rows, SnArray **row) {
    SnArray *ratio = sn_array_with(cx, SN_OP_RDIVIDE, positions, (double)rows);
    SnArray *column = sn_array_unary(cx, SN_OP_CEIL, ratio);
    SnArray *passed = sn_array_with(cx, SN_OP_MINUS, column, 1);
    *row = sn_array_binary(cx, SN_OP_MINUS, positions,
                           sn_array_with(cx, SN_OP_TIMES, passed, (double)rows));
    return column;
}

SnArray *sn_array_placed_like(SnContext *cx, SnArray *result, const SnArray *source) {
    return result && sn_array_prefers_gpu(source) ? sn_array_prefer_gpu(cx, result, true) : result;
}

SnStatus sn_array_need_real(SnContext *cx, SnArray *array) {
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(cx, array, &is_complex));
    return is_complex ? sn_fail(cx, "MATLAB:realInput", "The input must be real.") : SN_OK;
}

const void *sn_array_read_as(SnContext *cx, SnArray *array, SnType type) {
    bool is_complex = false;
    array = sn_array_cast(cx, array, sn_type_real(type));
    SnStatus status = sn_type_is_complex(type) ? sn_array_is_complex(cx, array, &is_complex)
                                               : sn_array_need_real(cx, array);
    if (status != SN_OK) {
        return NULL;
    }
    if (sn_type_is_complex(type) && !is_complex) {
        array = sn_array_with(cx, SN_OP_COMPLEX, array, 0);
    }
    return array ? sn_array_read(cx, array) : NULL;
}

SnStatus sn_array_any(SnContext *cx, SnArray *mask, bool *any) {
    SN_TRY(sn_status_of(cx, mask));
    if (sn_array_count(mask) != 1) {
        mask = sn_array_reduce(cx, SN_REDUCE_ANY, mask, 0, sn_array_shape(mask)->rank - 1);
    }
    const uint8_t *found = mask ? sn_array_read(cx, mask) : NULL;
    *any = found && *found;
    return sn_status_of(cx, found);
}

typedef struct Mapping {
    double (*function)(double); /* or else: */
    SnBlockFunction *block_function;
    const double *source;
    void *result;
    SnChunks chunks;
} Mapping;

static void map_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Mapping *mapping = data;
    SnChunk chunk = sn_chunk(mapping->chunks, index);
    for (int64_t at = chunk.begin; at < chunk.end; at += SN_BLOCK_ELEMENTS) {
        const double *source = mapping->source + at;
        double *result = (double *)mapping->result + at;
        int64_t count = SN_MIN(chunk.end - at, SN_BLOCK_ELEMENTS);
        if (mapping->block_function) {
            mapping->block_function(source, result, count);
            continue;
        }
        for (int64_t i = 0; i < count; i++) {
            result[i] = mapping->function(source[i]);
        }
    }
}

static SnArray *map(SnContext *cx, SnArray *array, Mapping mapping) {
    mapping.source = sn_array_read_as(cx, array, SN_F64);
    SnArray *result =
        mapping.source ? sn_array_new(cx, SN_F64, sn_array_shape(array), &mapping.result) : NULL;
    if (!result) {
        return NULL;
    }
    mapping.chunks = sn_chunks_of(sn_array_count(array), SN_TASK_ELEMENTS / 16);
    sn_parallel(cx, mapping.chunks.count, map_chunk, &mapping);
    return sn_array_placed_like(cx, sn_array_cast(cx, result, sn_array_class(array)), array);
}

SnArray *sn_array_map(SnContext *cx, SnArray *array, double (*function)(double)) {
    return map(cx, array, (Mapping){.function = function});
}

SnArray *sn_array_map_blocks(SnContext *cx, SnArray *array, SnBlockFunction *function) {
    return map(cx, array, (Mapping){.block_function = function});
}
