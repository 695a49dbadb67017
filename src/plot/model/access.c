/* Getting and setting properties by the names that users give. */
#include "base/scope.h"
#include "plot/model/graphic.h"
#include "value/chars.h"

#include <strings.h>

enum {
    UNKNOWN = -1,
    AMBIGUOUS = -2,
};

static const char mode_suffix[] = "Mode";

/* The first `length` letters of `name` are the property's, in any case. */
static int find_in_full(const SnGraphicClass *class, const char *name, size_t length) {
    int exact = (int)(size_t)sn_map_get(&class->slots, name, length) - 1;
    for (size_t i = 0; exact < 0 && i < class->properties.count; i++) {
        const SnProperty *property = class->properties.items[i];
        if (!(property->flags & SN_PROPERTY_INTERNAL) &&
            strncasecmp(property->name, name, length) == 0 && !property->name[length]) {
            return (int)i;
        }
    }
    return exact;
}

static int find_mode(const SnGraphicClass *class, const char *name) {
    size_t length = strlen(name);
    size_t stem = length - SN_MIN(length, strlen(mode_suffix));
    return strcasecmp(name + stem, mode_suffix) == 0 ? find_in_full(class, name, stem) : UNKNOWN;
}

/* Of several, the shortest wins if the others only lengthen it. Those that are drawn (`is_drawn`)
 * are tried before the rest. */
static int find_abbreviated(const SnGraphicClass *class, const char *name, bool is_drawn) {
    const SnProperty *const *properties = class->properties.items;
    size_t length = strlen(name);
    int shortest = UNKNOWN;
    for (int pass = 0; pass < 2 && length > 0; pass++) {
        for (size_t i = 0; i < class->properties.count; i++) {
            const char *candidate = properties[i]->name;
            if ((properties[i]->flags & SN_PROPERTY_INTERNAL) ||
                (properties[i]->type != SN_PROPERTY_ANY) != is_drawn ||
                strncasecmp(candidate, name, length) != 0) {
                continue;
            }
            const char *best = shortest < 0 ? NULL : properties[shortest]->name;
            if (!best || strlen(candidate) < strlen(best)) {
                shortest = (int)i;
            } else if (pass > 0 && strncmp(candidate, best, strlen(best)) != 0) {
                return AMBIGUOUS;
            }
        }
    }
    return shortest == UNKNOWN && is_drawn ? find_abbreviated(class, name, false) : shortest;
}

bool sn_graphic_has(const SnGraphic *graphic, const char *name) {
    const SnGraphicClass *class = sn_graphic_class(graphic);
    return find_in_full(class, name, strlen(name)) >= 0 || find_mode(class, name) >= 0;
}

static SnPropertyPlace place_at(SnGraphic *graphic, int slot) {
    return (SnPropertyPlace){graphic, sn_graphic_class(graphic)->properties.items[slot], slot,
                             false};
}

static SnStatus follow_aliases(SnPropertyPlace *place) {
    while (place->property->type == SN_PROPERTY_ALIAS) {
        SnGraphic *graphic = place->graphic;
        const char *path = place->property->initial;
        size_t length = strcspn(path, ".");
        if (path[length]) {
            bool is_right =
                strncmp(path, "YAxis", length) == 0 && sn_graphic_is(graphic, "Side", "right");
            int slot = is_right ? sn_graphic_slot(graphic, "RightAxis")
                                : find_in_full(sn_graphic_class(graphic), path, length);
            graphic = sn_graphic_make_part(graphic, place_at(graphic, slot).property);
            SN_TRY(sn_status_of(sn_graphic_context(place->graphic), graphic));
            path += length + 1;
        }
        *place = place_at(graphic, sn_graphic_slot(graphic, path));
    }
    return SN_OK;
}

SnStatus sn_graphic_locate(SnGraphic *graphic, const char *name, SnPropertyPlace *place) {
    const SnGraphicClass *class = sn_graphic_class(graphic);
    int slot = find_in_full(class, name, strlen(name));
    int mode_slot = slot < 0 ? find_mode(class, name) : UNKNOWN;
    if (slot < 0) {
        slot = mode_slot >= 0 ? mode_slot : find_abbreviated(class, name, true);
    }
    if (slot < 0) {
        sn_fail(sn_graphic_context(graphic), "MATLAB:hg:InvalidProperty",
                slot == AMBIGUOUS ? "'%s' begins several properties of class %s."
                                  : "Unrecognized or unsupported property '%s' for class %s.",
                name, strrchr(sn_graphic_kinds[graphic->kind].class_name, '.') + 1);
        return SN_ERROR;
    }
    *place = place_at(graphic, slot);
    SN_TRY(follow_aliases(place));
    place->is_mode = mode_slot >= 0;
    return SN_OK;
}

/* A figure's position is kept in pixels, and any other as fractions of its figure. */
static void convert_position(const SnGraphic *graphic, double box[4], bool is_given) {
    const SnGraphic *figure = sn_graphic_figure(graphic);
    const double *outer = graphic == figure
                              ? sn_graphic_setting(figure->parent, "ScreenSize")->numbers
                              : sn_graphic_setting(figure, "Position")->numbers;
    for (int i = 0; i < 4; i++) {
        double whole = outer[2 + i % 2];
        double factor = sn_graphic_unit(graphic, i % 2, whole) / (graphic == figure ? 1 : whole);
        box[i] = is_given ? box[i] * factor : box[i] / factor;
    }
}

static SnStatus get_as_kept(SnPropertyPlace place, SnValue *result) {
    SnContext *cx = sn_graphic_context(place.graphic);
    if (place.property->query && !place.graphic->settings[place.slot]) {
        return place.property->query(place.graphic, result);
    }
    if (place.property->type == SN_PROPERTY_PART) {
        const SnGraphic *part = sn_graphic_make_part(place.graphic, place.property);
        *result = sn_value_double(part ? part->id : 0);
        return sn_status_of(cx, part);
    }
    return sn_setting_value(cx, sn_graphic_setting(place.graphic, place.property->name), result);
}

SnStatus sn_place_get(SnPropertyPlace place, SnValue *result) {
    SnContext *cx = sn_graphic_context(place.graphic);
    if (place.is_mode) {
        bool is_manual = place.graphic->settings[place.slot];
        return sn_value_from_text(cx, is_manual ? "manual" : "auto", result);
    }
    if (place.property->type != SN_PROPERTY_POSITION) {
        return get_as_kept(place, result);
    }
    SnValue *kept = sn_value_slots(cx, 1);
    SN_TRY(kept ? get_as_kept(place, kept) : SN_ERROR_MEMORY);
    const double *numbers = sn_value_doubles(cx, *kept);
    SN_TRY(sn_status_of(cx, numbers));
    double box[4];
    convert_position(place.graphic, memcpy(box, numbers, sizeof box), false);
    return sn_value_row(cx, box, 4, result);
}

static void store(SnPropertyPlace place, SnSetting *setting) {
    sn_setting_free(sn_graphic_context(place.graphic), place.graphic->settings[place.slot]);
    place.graphic->settings[place.slot] = setting;
    sn_graphic_touch(place.graphic);
}

static SnStatus set_mode(SnPropertyPlace place, SnValue value) {
    static const SnProperty mode = {"Mode", SN_PROPERTY_WORD, .words = "auto manual"};
    SnContext *cx = sn_graphic_context(place.graphic);
    SnSetting *choice = sn_setting_new(cx, &mode, value);
    SN_TRY(sn_status_of(cx, choice));
    bool is_automatic = strcmp(choice->text, "auto") == 0;
    sn_setting_free(cx, choice);
    if (is_automatic) {
        store(place, NULL);
        return SN_OK;
    }
    place.is_mode = false;
    SnValue *current = sn_value_slots(cx, 1);
    SN_TRY(current ? sn_place_get(place, current) : SN_ERROR_MEMORY);
    return sn_place_set(place, *current);
}

SnStatus sn_place_set(SnPropertyPlace place, SnValue value) {
    SnContext *cx = sn_graphic_context(place.graphic);
    const SnProperty *property = place.property;
    if (place.is_mode) {
        return set_mode(place, value);
    }
    if (property->type == SN_PROPERTY_PART) {
        /* As in `ax.Title.String = 'a'`, a part may be given back. */
        const SnGraphic *part = sn_graphic_part(place.graphic, property->name);
        return part && sn_value_is_double(value) && value.as.f64 == part->id
                   ? SN_OK
                   : sn_fail(cx, "MATLAB:class:SetProhibited",
                             "The object in '%s' cannot be replaced: set its properties.",
                             property->name);
    }
    SnSetting *setting = sn_setting_new(cx, property, value);
    SN_TRY(sn_status_of(cx, setting));
    if (property->action) {
        SnStatus status = property->action(place.graphic, setting->numbers, setting->count);
        sn_setting_free(cx, setting);
        return status;
    }
    if (property->type == SN_PROPERTY_POSITION) {
        convert_position(place.graphic, setting->numbers, true);
    }
    store(place, setting);
    return SN_OK;
}

SnStatus sn_graphic_set(SnGraphic *graphic, const char *name, SnValue value) {
    SnPropertyPlace place;
    SN_TRY(sn_graphic_locate(graphic, name, &place));
    return sn_place_set(place, value);
}
