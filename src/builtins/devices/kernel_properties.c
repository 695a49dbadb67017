/* The properties of a parallel.gpu.CUDAKernel. Assigning a bad value changes nothing. */
#include "builtins/devices/cuda_kernel.h"
#include "tensor/placement.h"
#include "value/container.h"

#include <math.h>
#include <string.h>

/* What the value of a property must be: some whole numbers in a range. */
typedef struct Bounds {
    int64_t least_count;
    int64_t most_count;
    double least;
    double most;
    const char *meaning;
} Bounds;

static Bounds bounds_of(const SnKernelObject *kernel, SnKernelProperty property) {
    switch (property) {
    case SN_PROPERTY_BLOCK_SIZE:
    case SN_PROPERTY_GRID_SIZE:
        return (Bounds){1, SN_GRID_AXES, 1, INT32_MAX, "one to three positive whole numbers"};
    case SN_PROPERTY_SHARED_BYTES:
        return (Bounds){1, 1, 0, INT32_MAX, "a whole number of bytes"};
    case SN_PROPERTY_CONSTANT_ARGUMENTS:
        return (Bounds){0, INT64_MAX, 1, (double)kernel->prototype.count,
                        "positions from 1 to NumRHSArguments"};
    default:
        return (Bounds){0};
    }
}

typedef struct Numbers {
    const double *items;
    int64_t count;
} Numbers;

/* The items are NULL if the value is out of bounds. */
static SnStatus read_numbers(SnContext *cx, SnValue value, Bounds bounds, Numbers *numbers) {
    *numbers = (Numbers){NULL, sn_value_count(value)};
    if (!sn_value_is_array(value) || sn_value_has_class(value, SN_CHAR) ||
        sn_value_has_class(value, SN_BOOL) || numbers->count < bounds.least_count ||
        numbers->count > bounds.most_count) {
        return SN_OK;
    }
    SnArray *array = sn_array_cast(cx, sn_value_array(cx, value), SN_F64);
    const double *items = sn_array_read(cx, array);
    if (!items) {
        return sn_status_of(cx, items);
    }
    bool fits = sn_array_type(array) == SN_F64;
    for (int64_t i = 0; fits && i < numbers->count; i++) {
        fits = items[i] == floor(items[i]) && items[i] >= bounds.least && items[i] <= bounds.most;
    }
    numbers->items = fits ? items : NULL;
    return SN_OK;
}

static SnStatus store(SnKernelObject *kernel, SnKernelProperty property, Numbers numbers) {
    SnContext *cx = kernel->user.cx;
    SnShape shape = sn_shape_matrix(numbers.count > 0, numbers.count);
    SnValue row;
    SN_TRY(sn_value_new(cx, SN_F64, &shape, numbers.items, &row));
    sn_value_store(cx, &kernel->object.box.items[property], row);
    return SN_OK;
}

static SnStatus set_extents(SnKernelObject *kernel, SnKernelProperty property, Numbers numbers) {
    SnContext *cx = kernel->user.cx;
    SnGrid grid = kernel->grid;
    int64_t *extents = property == SN_PROPERTY_GRID_SIZE ? grid.blocks : grid.threads;
    double padded[SN_GRID_AXES];
    for (int axis = 0; axis < SN_GRID_AXES; axis++) {
        padded[axis] = axis < numbers.count ? numbers.items[axis] : 1;
        extents[axis] = (int64_t)padded[axis];
    }
    SN_TRY(sn_grid_check(cx, &grid));
    double most = kernel->object.box.items[SN_PROPERTY_MOST_THREADS].as.f64;
    if ((double)sn_grid_block_threads(&grid) > most) {
        return sn_fail(cx, "parallel:gpu:kernel:ThreadBlockSize",
                       "The product of ThreadBlockSize must not exceed MaxThreadsPerBlock, %g.",
                       most);
    }
    SN_TRY(store(kernel, property, (Numbers){padded, SN_GRID_AXES}));
    kernel->grid = grid;
    return SN_OK;
}

static SnStatus set_constants(SnKernelObject *kernel, Numbers positions) {
    for (int64_t i = 0; i < positions.count; i++) {
        if (kernel->prototype.items[(size_t)positions.items[i] - 1].is_output) {
            return sn_fail(kernel->user.cx, "Sinter:kernel:arguments",
                           "Argument %g cannot be constant, since the kernel may write to it.",
                           positions.items[i]);
        }
    }
    SN_TRY(store(kernel, SN_PROPERTY_CONSTANT_ARGUMENTS, positions));
    memset(kernel->is_constant, 0, kernel->prototype.count * sizeof(bool));
    for (int64_t i = 0; i < positions.count; i++) {
        kernel->is_constant[(size_t)positions.items[i] - 1] = true;
    }
    return SN_OK;
}

static SnStatus set_property(SnKernelObject *kernel, SnKernelProperty property, SnValue value) {
    SnContext *cx = kernel->user.cx;
    const char *name = kernel->object.class->properties[property];
    Bounds bounds = bounds_of(kernel, property);
    if (!bounds.meaning) {
        return sn_fail(cx, "MATLAB:class:SetProhibited",
                       "The property '%s' of a CUDAKernel is read-only.", name);
    }
    Numbers numbers;
    SN_TRY(read_numbers(cx, value, bounds, &numbers));
    if (!numbers.items) {
        return sn_fail(cx, "parallel:gpu:kernel:BadProperty", "%s must be %s.", name,
                       bounds.meaning);
    }
    if (property == SN_PROPERTY_CONSTANT_ARGUMENTS) {
        return set_constants(kernel, numbers);
    }
    if (property != SN_PROPERTY_SHARED_BYTES) {
        return set_extents(kernel, property, numbers);
    }
    SN_TRY(store(kernel, property, numbers));
    kernel->grid.shared_bytes = (int64_t)numbers.items[0];
    return SN_OK;
}

static SnStatus update(SnContext *cx, SnValue target, SnPath path, const SnValue *values,
                       int64_t count) {
    SnValue *changed = sn_value_slots(cx, 1);
    if (!changed) {
        return SN_ERROR_MEMORY;
    }
    SN_TRY(sn_value_read_one(cx, target, (SnPath){path.steps, 1}, changed));
    SnPath rest = {path.steps + 1, path.depth - 1};
    if (rest.depth > 0) {
        SN_TRY(count > 0 ? sn_value_assign(cx, changed, rest, *values)
                         : sn_value_delete(cx, changed, rest));
    }
    /* Reading it has shown that the property exists. */
    SnKernelProperty property = 0;
    while (strcmp(sn_member_name(target, property), path.steps->field) != 0) {
        property++;
    }
    return set_property((SnKernelObject *)target.as.object, property,
                        rest.depth > 0 ? *changed : *values);
}

SnStatus sn_kernel_object_update(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                                 int64_t count) {
    if (path.steps->kind != SN_ACCESS_FIELD) {
        return sn_fail_object_array(cx, target->kind == SN_VALUE_OBJECT ? *target : *values);
    }
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, update(cx, *target, path, values, count));
}

static SnStatus describe_arguments(SnContext *cx, SnKernelObject *kernel) {
    SnValue *properties = kernel->object.box.items;
    int64_t count = (int64_t)kernel->prototype.count;
    SnValue *types = sn_value_slots(cx, (size_t)count);
    SN_TRY(sn_status_of(cx, types));
    int output_count = 0;
    for (int64_t i = 0; i < count; i++) {
        SnCParameter parameter = kernel->prototype.items[i];
        char text[40];
        snprintf(text, sizeof text, "%s %s%s %s", parameter.is_output ? "inout" : "in",
                 sn_types[parameter.type].class_name,
                 sn_type_is_complex(parameter.type) ? " complex" : "",
                 parameter.is_pointer ? "vector" : "scalar");
        SN_TRY(sn_value_from_text(cx, text, &types[i]));
        output_count += parameter.is_output;
    }
    properties[SN_PROPERTY_INPUT_COUNT] = sn_value_double((double)count);
    properties[SN_PROPERTY_OUTPUT_COUNT] = sn_value_double(output_count);
    return sn_cell_row(cx, types, count, &properties[SN_PROPERTY_ARGUMENT_TYPES]);
}

/* Without a GPU there is only the limit that all kernels have. */
static SnStatus find_most_threads(SnContext *cx, SnKernelObject *kernel) {
    int most = SN_MOST_BLOCK_THREADS;
    const SnDevice *gpu = sn_usable_gpu(cx);
    if (gpu && gpu->modules) {
        const SnModule *plain = sn_user_kernel_plain(&kernel->user);
        if (!plain) {
            return sn_status_of(cx, plain);
        }
        most = plain->most_threads;
    }
    kernel->object.box.items[SN_PROPERTY_MOST_THREADS] = sn_value_double(most);
    return SN_OK;
}

SnStatus sn_kernel_object_start(SnContext *cx, SnKernelObject *kernel) {
    SN_TRY(describe_arguments(cx, kernel));
    SN_TRY(find_most_threads(cx, kernel));
    SnValue *properties = kernel->object.box.items;
    kernel->grid = (SnGrid){.blocks = {1, 1, 1}, .threads = {1, 1, 1}};
    kernel->is_constant = sn_alloc_zeroed(cx, kernel->prototype.count, sizeof(bool));
    SN_TRY(sn_status_of(cx, kernel->is_constant));
    SN_TRY(set_property(kernel, SN_PROPERTY_BLOCK_SIZE, sn_value_double(1)));
    SN_TRY(set_property(kernel, SN_PROPERTY_GRID_SIZE, sn_value_double(1)));
    properties[SN_PROPERTY_SHARED_BYTES] = sn_value_double(0);
    SN_TRY(sn_value_empty(cx, &properties[SN_PROPERTY_CONSTANT_ARGUMENTS]));
    SN_TRY(sn_value_from_text(cx, "", &properties[SN_PROPERTY_LAST_LAUNCH]));
    return sn_value_from_text(cx, kernel->user.ptx.name.bytes, &properties[SN_PROPERTY_ENTRY]);
}
