/* interp1, and what the library's other interpolants stand on. */
#include "base/chunks.h"
#include "builtins/arguments.h"
#include "builtins/interpolation/grid.h"
#include "value/container.h"
#include "value/sparse/sparse.h"
#include "vm/function.h"

#include <math.h>
#include <strings.h>

typedef struct Method {
    const char *name;
    SnGridRule rule;
    bool extrapolates; /* by default */
} Method;

static const Method methods[] = {
    {"linear", SN_GRID_LINEAR, false},     {"nearest", SN_GRID_NEAREST, false},
    {"previous", SN_GRID_PREVIOUS, false}, {"next", SN_GRID_NEXT, false},
    {"spline", SN_GRID_HERMITE, true},     {"pchip", SN_GRID_HERMITE, true},
    {"makima", SN_GRID_HERMITE, true},     {"cubic", SN_GRID_HERMITE, false},
};

/* Data, then a method, then the value beyond the grid. */
typedef struct Settings {
    int data_count;
    const Method *method;
    SnArray *beyond; /* NULL to extrapolate */
} Settings;

static SnStatus find_method(SnCall *call, const char *name, const Method **method) {
    SN_TRY(sn_status_of(call->cx, name));
    name += *name == '*';
    bool has_prefix = strcasecmp(name, "v5cubic") == 0 || strcasecmp(name, "bicubic") == 0 ||
                      strcasecmp(name, "bilinear") == 0;
    int chosen = 0;
    SnOption options[SN_COUNT_OF(methods) + 1] = {0};
    for (int i = 0; i < (int)SN_COUNT_OF(methods); i++) {
        options[i] = (SnOption){methods[i].name, &chosen, i};
    }
    const SnOption *option = sn_option_named(call, name + (has_prefix ? 2 : 0), options);
    SN_TRY(sn_status_of(call->cx, option));
    *method = &methods[option->value];
    return SN_OK;
}

static SnStatus parse_beyond(SnCall *call, int index, Settings *settings) {
    int extrapolates = settings->method->extrapolates;
    if (index < call->nargin && !sn_arg_is_text(call, index)) {
        settings->beyond = sn_arg_array(call, index);
        SN_TRY(sn_status_of(call->cx, settings->beyond));
        return sn_array_count(settings->beyond) == 1
                   ? sn_arg_end(call, index + 1)
                   : sn_fail_argument(call, index, "a scalar or 'extrap'");
    }
    SN_TRY(SN_ARG_OPTIONS(call, index, {"extrap", &extrapolates, true}));
    settings->beyond = extrapolates ? NULL : sn_array_number(call->cx, NAN);
    return extrapolates ? SN_OK : sn_status_of(call->cx, settings->beyond);
}

/* After `most_data` arguments, `[]` stands for the default method. */
static SnStatus parse_settings(SnCall *call, int most_data, Settings *settings) {
    int index = 0;
    while (index < SN_MIN(call->nargin, most_data) && !sn_arg_is_text(call, index)) {
        SN_TRY(sn_refuse_integer(call->cx, call->builtin->name, call->args[index++]));
    }
    *settings = (Settings){index, methods, NULL};
    if (index < call->nargin && !sn_arg_is_word(call, index, "extrap")) {
        if (sn_value_count(sn_value_as_chars(call->args[index])) > 0) {
            SN_TRY(find_method(call, sn_arg_text(call, index), &settings->method));
        }
        index++;
    }
    return parse_beyond(call, index, settings);
}

static SnStatus split_settings(SnCall *call) {
    SnCall caller = *call;
    caller.builtin = &(SnBuiltin){.name = sn_arg_text(call, 0)};
    caller.args++;
    caller.nargin--;
    SN_TRY(sn_status_of(call->cx, caller.builtin->name));
    Settings settings;
    SN_TRY(parse_settings(&caller, SN_MANY, &settings));
    SN_TRY(sn_cell_row(call->cx, caller.args, settings.data_count, call->results));
    SN_TRY(sn_return_text(call, 1, settings.method->name));
    SnShape none = sn_shape_matrix(0, 0);
    return sn_return_array(
        call, 2, settings.beyond ? settings.beyond : sn_array_zeros(call->cx, SN_F64, &none));
}

static SnArray *full_array(SnContext *cx, SnValue value) {
    return sn_value_make_full(cx, &value) == SN_OK ? sn_value_array(cx, value) : NULL;
}

static SnStatus read_arrays(SnCall *call, SnValue cell, int count, SnArray **arrays) {
    if (cell.kind != SN_VALUE_CELL || sn_value_count(cell) != count) {
        return sn_fail(call->cx, "MATLAB:invalidInput", "Expected an array for each axis.");
    }
    for (int i = 0; i < count; i++) {
        arrays[i] = full_array(call->cx, sn_container_items(cell)[i]);
        SN_TRY(sn_status_of(call->cx, arrays[i]));
    }
    return SN_OK;
}

/* From the struct that sinter_grid makes. */
static SnStatus read_grid(SnCall *call, SnValue prepared, SnSampledGrid *grid) {
    enum {
        AXES,
        TABLE,
        METHOD,
        FIELDS
    };
    bool is_grid = prepared.kind == SN_VALUE_STRUCT && prepared.as.box->count == FIELDS;
    int64_t rank = is_grid ? sn_value_count(sn_container_items(prepared)[AXES]) : 0;
    if (rank < 1 || rank > SN_MAX_RANK) {
        return sn_fail_argument(call, 0, "a grid");
    }
    const SnValue *fields = sn_container_items(prepared);
    const Method *method = NULL;
    SN_TRY(find_method(call, sn_value_text(call->cx, fields[METHOD]), &method));
    *grid = (SnSampledGrid){method->rule, (int)rank, .table = full_array(call->cx, fields[TABLE])};
    SN_TRY(read_arrays(call, fields[AXES], grid->rank, grid->axes));
    for (int dim = 0; dim < grid->rank; dim++) {
        SN_TRY(sn_array_count(grid->axes[dim]) > 1 ? SN_OK : sn_fail_argument(call, 0, "a grid"));
    }
    return sn_status_of(call->cx, grid->table);
}

static SnStatus grid_values(SnCall *call) {
    SnSampledGrid grid = {0};
    SnGridQueries queries = {0};
    SN_TRY(read_grid(call, call->args[0], &grid));
    SN_TRY(read_arrays(call, call->args[1], grid.rank, queries.coordinates));
    if (sn_value_count(call->args[2]) > 0) {
        queries.beyond = sn_arg_array(call, 2);
        SN_TRY(sn_status_of(call->cx, queries.beyond));
    }
    SnArray *outside = NULL;
    SN_TRY(sn_return_array(call, 0, sn_grid_values(call->cx, &grid, &queries, &outside)));
    return sn_return_array(call, 1, outside);
}

SN_WIDE_VECTORS static bool rises_strictly(const double *points, int64_t count) {
    int64_t rises = 0;
    for (int64_t i = 1; i < count; i++) {
        rises += points[i] > points[i - 1];
    }
    return count > 1 && rises == count - 1;
}

/* Points that must be sorted, and values that need slopes, go to the library first. */
static SnStatus prepare_line(SnCall *call, const Method *method, int64_t length,
                             SnSampledGrid *grid) {
    SnContext *cx = call->cx;
    const double *points = sn_array_read_as(cx, grid->axes[0], SN_F64);
    SN_TRY(sn_status_of(cx, points));
    if (method->rule != SN_GRID_HERMITE && sn_array_count(grid->axes[0]) == length &&
        rises_strictly(points, length)) {
        return SN_OK;
    }
    SnValue *slots = sn_value_slots(cx, 4);
    SN_TRY(sn_status_of(cx, slots));
    SN_TRY(sn_value_from_array(cx, grid->axes[0], &slots[0]));
    SN_TRY(sn_value_from_array(cx, grid->table, &slots[1]));
    SN_TRY(sn_value_from_text(cx, method->name, &slots[2]));
    SN_TRY(sn_vm_call_library(call->runtime->vm, "sinter_line_grid", slots, 3, &slots[3]));
    return read_grid(call, slots[3], grid);
}

/* The extents of the queries, and then those of the sets. */
static SnStatus line_result_shape(SnContext *cx, const SnShape *table, const SnShape *queries,
                                  SnShape *shape) {
    if (sn_shape_is_vector(table)) {
        *shape = *queries;
        return SN_OK;
    }
    bool is_list = sn_shape_is_vector(queries);
    *shape = is_list ? sn_shape_matrix(queries->count, 1) : *queries;
    for (int dim = 1; dim < table->rank; dim++) {
        SN_TRY(
            sn_shape_set(cx, shape, dim + (is_list ? 0 : queries->rank - 1), table->extents[dim]));
    }
    return SN_OK;
}

static SnStatus interp1(SnCall *call) {
    SnContext *cx = call->cx;
    if (call->nargin == 4 && sn_arg_is_word(call, 3, "pp")) {
        return sn_vm_call_library(call->runtime->vm, "sinter_line_pieces", call->args, 3,
                                  call->results);
    }
    Settings settings;
    SN_TRY(parse_settings(call, 3, &settings));
    int count = settings.data_count;
    if (count < 2) {
        return sn_fail(cx, "MATLAB:interp1:nargin", "'interp1' takes x, v and xq, or v and xq.");
    }
    SnSampledGrid grid = {settings.method->rule, 1, .table = full_array(cx, call->args[count - 2])};
    SnGridQueries queries = {{full_array(cx, call->args[count - 1])}, settings.beyond};
    SN_TRY(sn_status_of(cx, grid.table ? queries.coordinates[0] : NULL));
    const SnShape *given = sn_array_shape(grid.table);
    int64_t length = sn_shape_is_vector(given) ? given->count : given->extents[0];
    grid.axes[0] = count == 3 ? full_array(cx, call->args[0]) : sn_array_range(cx, 1, 1, length);
    SnShape shape;
    SN_TRY(line_result_shape(cx, given, sn_array_shape(queries.coordinates[0]), &shape));
    SN_TRY(prepare_line(call, settings.method, length, &grid));
    return sn_return_array(call, 0,
                           sn_array_reshape(cx, sn_grid_values(cx, &grid, &queries, NULL), &shape));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"interp1", interp1, {2, 5}, 1,
     .help = "vq = interp1(x, v, xq, method, outside)\nvq = interp1(v, xq, method, outside)\n"
             "pp = interp1(x, v, 'linear' | 'spline' | 'pchip' | 'makima', 'pp')\n"
             "Interpolates a vector, or each column. The methods are 'linear' (the default), "
             "'nearest', 'previous', 'next', 'cubic', 'spline', 'pchip' and 'makima'. Beyond the "
             "points the result is NaN, a given value, or with 'extrap' what the method gives "
             "there. The last three extrapolate by default.\n"
             "Example:\n  vq = interp1([0 1 3], [0 10 0], [0.5 2])"},
    {"sinter_interpolation_options", split_settings, {1, SN_MANY}, 3,
     .help = "[data, method, beyond] = sinter_interpolation_options(caller, varargin{:})\n"
             "Splits off the method and the value beyond the grid, which is empty to extrapolate."},
    {"sinter_grid_values", grid_values, {3, 3}, 2,
     .help = "[v, outside] = sinter_grid_values(grid, queries, beyond)\n"
             "Interpolates at a cell of coordinates, which expand against each other. v has a row "
             "for each point and a column for each set of values. Outside the grid it is "
             "`beyond`, or if that is empty, what the method gives there."},
};
// clang-format on
SN_BUILTIN_TABLE(interpolation, builtins);
