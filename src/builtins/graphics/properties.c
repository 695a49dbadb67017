/* `set` and `get`. */
#include "builtins/graphics/handles.h"
#include "value/container.h"
#include "value/operators.h"
#include "vm/vm.h"

/* One object is being set. What the library derives from its properties is brought up to date once,
 * after the last of them. */
typedef struct Setter {
    SnCall *call;
    bool is_direct; /* the library itself is storing what it has derived */
    double id;
    double changed_id;
    SnValueList *changed_names;
} Setter;

static SnStatus derive(Setter *setter) {
    SnCall *call = setter->call;
    SnValueList *names = setter->changed_names;
    if (names->count == 0) {
        return SN_OK;
    }
    const SnGraphic *graphic = sn_handles_find(call, setter->changed_id);
    SnValue *args = graphic ? sn_value_slots(call->cx, 3) : NULL;
    const char *name = args ? sn_scratch_printf(call->cx, "sinter_%s_changed",
                                                sn_graphic_kinds[graphic->kind].type)
                            : NULL;
    const SnFunction *function = name ? sn_vm_find_own(call->runtime->vm, name) : NULL;
    if (!function) {
        return sn_status_of(call->cx, NULL);
    }
    SN_TRY(sn_handles_new(call, &setter->changed_id, &sn_scalar_shape, &args[0]));
    SN_TRY(sn_cell_row(call->cx, names->items, (int64_t)names->count, &args[1]));
    while (names->count > 0) {
        sn_value_release(call->cx, names->items[--names->count]);
    }
    return sn_function_apply(call->runtime->vm, function, args, 2, &args[2], 0);
}

static SnStatus note_change(Setter *setter, SnPropertyPlace place) {
    double id = place.graphic->id;
    SN_TRY(id != setter->changed_id ? derive(setter) : SN_OK);
    setter->changed_id = id;
    SnValue name;
    SN_TRY(sn_value_from_text(setter->call->cx, place.property->name, &name));
    return sn_value_list_take(setter->call->cx, setter->changed_names, name);
}

static SnStatus warn_once(SnCall *call, SnPropertyPlace place, SnValue value) {
    SnContext *cx = call->cx;
    const char *name = place.property->name;
    bool is_usual = false;
    SN_TRY(sn_value_equal(cx, value, sn_graphic_class(place.graphic)->initials[place.slot]->value,
                          false, &is_usual));
    SnMap *warnings = &((SnPlotting *)place.graphic->graphics)->warnings;
    if (is_usual || sn_map_get(warnings, name, strlen(name))) {
        return SN_OK;
    }
    SnMapEntry *entry = sn_map_entry(cx, warnings, name, strlen(name));
    SnValue *args = entry ? sn_value_slots(cx, 4) : NULL;
    if (!args) {
        return SN_ERROR_MEMORY;
    }
    entry->value = entry->key;
    SN_TRY(sn_value_from_text(cx, "Sinter:plot:notDrawn", &args[0]));
    SN_TRY(sn_value_from_text(
        cx, "The property '%s' is not supported, and has no effect on the picture.", &args[1]));
    SN_TRY(sn_value_from_text(cx, name, &args[2]));
    return sn_call_named(call, "warning", args, 3, &args[3], 0);
}

static SnStatus set_place(Setter *setter, SnPropertyPlace place, SnValue value) {
    SnCall *call = setter->call;
    unsigned flags = setter->is_direct ? 0 : place.property->flags;
    if (flags & SN_PROPERTY_READ_ONLY) {
        return sn_fail(call->cx, "MATLAB:class:SetProhibited", "The property '%s' is read-only.",
                       place.property->name);
    }
    if (sn_place_holds_handles(place)) {
        const double *ids = sn_handles_ids(call, value);
        SnValue *row = ids ? sn_value_slots(call->cx, 1) : NULL;
        SN_TRY(row ? sn_value_row(call->cx, ids, sn_value_count(value), row)
                   : sn_status_of(call->cx, NULL));
        value = row ? *row : value;
    }
    SN_TRY(sn_place_set(place, value));
    if ((flags & SN_PROPERTY_NOT_DRAWN) && !place.is_mode) {
        return warn_once(call, place, value);
    }
    return flags & SN_PROPERTY_DERIVES ? note_change(setter, place) : SN_OK;
}

static SnStatus set_named(Setter *setter, const char *name, SnValue value) {
    SnGraphic *graphic = name ? sn_handles_find(setter->call, setter->id) : NULL;
    if (!graphic) {
        return sn_status_of(setter->call->cx, NULL);
    }
    if (sn_is_default_name(name)) {
        return sn_graphic_set_default(graphic, name, value);
    }
    SnPropertyPlace place;
    SN_TRY(sn_graphic_locate(graphic, name, &place));
    return set_place(setter, place, value);
}

static const char *name_from(SnCall *call, SnValue name) {
    if (!sn_value_is_text(name)) {
        sn_fail(call->cx, "MATLAB:hg:InvalidProperty",
                "The name of a property must be text, not a %s.", sn_value_class_name(name));
        return NULL;
    }
    return sn_value_text(call->cx, name);
}

/* `values` has a column for each name, and one row or a row for each object. */
static SnStatus set_listed(Setter *setter, SnValue names, SnValue values, int64_t object) {
    SnCall *call = setter->call;
    const SnShape *shape = sn_value_shape(values);
    int64_t rows = shape->extents[0];
    if (values.kind != SN_VALUE_CELL || shape->count != rows * sn_value_count(names) ||
        (rows != 1 && rows != sn_value_count(call->args[0]))) {
        return sn_fail(
            call->cx, "MATLAB:hg:InvalidPropertyValue",
            "The cell array of values needs a row for each object, and a column for each name.");
    }
    for (int64_t i = 0; i < sn_value_count(names); i++) {
        SN_TRY(set_named(setter, name_from(call, sn_container_items(names)[i]),
                         sn_container_items(values)[(rows > 1 ? object : 0) + i * rows]));
    }
    return SN_OK;
}

static SnStatus set_arguments(Setter *setter, int first, int64_t object) {
    SnCall *call = setter->call;
    for (int at = first; at < call->nargin; at++) {
        SnValue given = call->args[at];
        if (given.kind == SN_VALUE_STRUCT && sn_value_count(given) == 1) {
            for (int64_t i = 0; i < sn_member_count(given); i++) {
                SN_TRY(set_named(setter, sn_member_name(given, i), sn_container_items(given)[i]));
            }
        } else if (++at == call->nargin) {
            return sn_fail(
                call->cx, "MATLAB:hg:InvalidPairs",
                "Properties come in pairs of a name and a value, and the last has no value.");
        } else if (given.kind == SN_VALUE_CELL) {
            SN_TRY(set_listed(setter, given, call->args[at], object));
        } else {
            SN_TRY(set_named(setter, name_from(call, given), call->args[at]));
        }
    }
    return SN_OK;
}

static SnStatus configure(SnCall *call, double id, int first, int64_t object) {
    SnScope scope = sn_scope_open(call->cx);
    Setter setter = {call, call->builtin->variant, id,
                     .changed_names = sn_value_list_scratch(call->cx)};
    SnStatus status =
        setter.changed_names ? set_arguments(&setter, first, object) : SN_ERROR_MEMORY;
    return sn_scope_leave(call->cx, scope, status == SN_OK ? derive(&setter) : status);
}

SnStatus sn_graphic_configure(SnCall *call, double id, int first) {
    return configure(call, id, first, 0);
}

static SnStatus set(SnCall *call) {
    const double *ids = sn_handles_ids(call, call->args[0]);
    SN_TRY(sn_status_of(call->cx, ids));
    for (int64_t i = 0; i < sn_value_count(call->args[0]); i++) {
        SN_TRY(configure(call, ids[i], 1, i));
    }
    return SN_OK;
}

/* A column, without those that have been deleted. */
static SnStatus handles_from(SnCall *call, const SnGraphics *graphics, SnValue row,
                             SnValue *result) {
    const double *ids = sn_value_doubles(call->cx, row);
    double *living =
        ids ? sn_scratch(call->cx, (size_t)sn_value_count(row) + 1, sizeof *living) : NULL;
    if (!living) {
        return sn_status_of(call->cx, NULL);
    }
    int64_t count = 0;
    for (int64_t i = 0; i < sn_value_count(row); i++) {
        living[count] = ids[i];
        count += sn_graphics_find(graphics, ids[i]) != NULL;
    }
    SnShape column = sn_shape_matrix(count, count > 0);
    return sn_handles_new(call, living, &column, result);
}

static SnStatus get_named(SnCall *call, SnGraphic *graphic, const char *name, SnValue *result) {
    SN_TRY(sn_status_of(call->cx, graphic ? name : NULL));
    if (sn_is_default_name(name)) {
        return sn_graphic_get_default(graphic, name, result);
    }
    SnPropertyPlace place;
    SN_TRY(sn_graphic_locate(graphic, name, &place));
    if (!sn_place_holds_handles(place)) {
        return sn_place_get(place, result);
    }
    SnValue *ids = sn_value_slots(call->cx, 1);
    SN_TRY(ids ? sn_place_get(place, ids) : SN_ERROR_MEMORY);
    return handles_from(call, graphic->graphics, *ids, result);
}

/* With `only_set`, those that have been set, internal ones too; otherwise all that are listed. */
static SnStatus get_all(SnCall *call, bool only_set) {
    SnGraphic *graphic = sn_arg_graphic(call, 0);
    SnValue *value = graphic ? sn_value_slots(call->cx, 1) : NULL;
    if (!value) {
        return sn_status_of(call->cx, NULL);
    }
    SN_TRY(sn_container_new(call->cx, SN_VALUE_STRUCT, &sn_scalar_shape, call->results));
    const SnGraphicClass *class = sn_graphic_class(graphic);
    for (size_t i = 0; i < class->properties.count; i++) {
        const SnProperty *property = class->properties.items[i];
        if (only_set ? graphic->settings[i] != NULL : !(property->flags & SN_PROPERTY_INTERNAL)) {
            sn_value_store(call->cx, value, SN_NO_VALUE);
            SN_TRY(get_named(call, graphic, property->name, value));
            SN_TRY(sn_struct_append_field(call->cx, call->results, property->name, *value));
        }
    }
    return SN_OK;
}

static SnStatus get_settings(SnCall *call) {
    return get_all(call, true);
}

static SnStatus get(SnCall *call) {
    if (call->nargin == 1) {
        return get_all(call, false);
    }
    const double *ids = sn_handles_ids(call, call->args[0]);
    SN_TRY(sn_status_of(call->cx, ids));
    bool is_list = call->args[1].kind == SN_VALUE_CELL;
    const SnValue *names = is_list ? sn_container_items(call->args[1]) : &call->args[1];
    int64_t rows = sn_value_count(call->args[0]);
    SnShape shape = sn_shape_matrix(rows, is_list ? sn_value_count(call->args[1]) : 1);
    SnValue *values = sn_value_slots(call->cx, (size_t)shape.count + 1);
    SN_TRY(sn_status_of(call->cx, values));
    for (int64_t i = 0; i < shape.count; i++) {
        SnScope scope = sn_scope_open(call->cx);
        SnGraphic *graphic = sn_handles_find(call, ids[i % rows]);
        SnStatus status =
            get_named(call, graphic, graphic ? name_from(call, names[i / rows]) : NULL, &values[i]);
        SN_TRY(sn_scope_leave(call->cx, scope, status));
    }
    if (!is_list && rows <= 1) {
        return rows == 1 ? sn_return_value(call, 0, *values)
                         : sn_value_empty(call->cx, call->results);
    }
    return sn_container_from(call->cx, SN_VALUE_CELL, &shape, values, call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"set", set, {2, SN_MANY}, 0, SN_EFFECT_STATE,
     .help = "set(handles, Name, value, ...)\nset(handles, structure)\nset(handles, names, values)\n"
             "Sets properties of graphics objects. A name may be in any case, and shortened. One\n"
             "such as 'DefaultLineLineWidth' applies to new objects below the given ones.\n"
             "Example:\n  set(plot(1:3), 'LineWidth', 2, 'Color', 'r')"},
    {"get", get, {1, 2}, 1, SN_EFFECT_STATE,
     .help = "value = get(handle, name)\nvalues = get(handles, names)\nstructure = get(handle)\n"
             "Reads properties of graphics objects. Several objects or names give a cell array.\n"
             "Example:\n  plot(1:3); limits = get(gca, 'YLim')"},
    {"sinter_store", set, {1, SN_MANY}, 0, SN_EFFECT_STATE, .variant = true,
     .help = "sinter_store(handles, Name, value, ...)\n"
             "As set, but it may change what is read-only, and nothing is derived from it."},
    {"sinter_set_properties", get_settings, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "structure = sinter_set_properties(handle)\nThe properties that have been set."},
};
// clang-format on
SN_BUILTIN_TABLE(graphic_properties, builtins);
