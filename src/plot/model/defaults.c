/* Defaults that an object gives to the new objects below it. */
#include "plot/model/graphic.h"
#include "value/chars.h"

#include <strings.h>

enum {
    PREFIX_LENGTH = 7 /* of "default" and of "factory" */
};

typedef struct Subject {
    SnGraphicKind kind;
    const char *type;
    const char *name;
} Subject;

bool sn_is_default_name(const char *name) {
    return strncasecmp(name, "default", PREFIX_LENGTH) == 0 ||
           strncasecmp(name, "factory", PREFIX_LENGTH) == 0;
}

static SnStatus parse_name(SnContext *cx, const char *full, Subject *subject) {
    const char *rest = full + PREFIX_LENGTH;
    for (SnGraphicKind kind = SN_GRAPHIC_FIGURE; kind < SN_GRAPHIC_KIND_COUNT; kind++) {
        const char *type = sn_graphic_kinds[kind].type;
        if (strncasecmp(rest, type, strlen(type)) == 0 &&
            strlen(rest) < sizeof((SnGraphicDefault){0}.name)) {
            *subject = (Subject){kind, type, rest + strlen(type)};
            return SN_OK;
        }
    }
    sn_fail(cx, "MATLAB:hg:InvalidProperty", "'%s' names no type of graphics object.", full);
    return SN_ERROR;
}

static SnGraphicDefault *find_default(const SnGraphic *graphic, Subject subject) {
    for (size_t i = 0; i < graphic->defaults.count; i++) {
        SnGraphicDefault *item = &graphic->defaults.items[i];
        if (strcmp(item->type, subject.type) == 0 && strcasecmp(item->name, subject.name) == 0) {
            return item;
        }
    }
    return NULL;
}

SnGraphic *sn_graphics_sample(SnGraphics *graphics, SnGraphicKind kind) {
    static const char *const roles[SN_GRAPHIC_KIND_COUNT] = {
        [SN_GRAPHIC_RULER] = "XAxis",
        [SN_GRAPHIC_LEGEND] = "Legend",
        [SN_GRAPHIC_COLORBAR] = "Colorbar",
        [SN_GRAPHIC_TILE_OPTIONS] = "Layout",
    };
    if (kind == SN_GRAPHIC_ROOT) {
        return graphics->root = sn_graphic_new(graphics, kind, NULL);
    }
    SnGraphicKind above = kind > SN_GRAPHIC_POLAR_AXES ? SN_GRAPHIC_AXES : SN_GRAPHIC_FIGURE;
    SnGraphic *parent = sn_graphics_sample(graphics, kind == above ? SN_GRAPHIC_ROOT : above);
    if (!parent || !roles[kind]) {
        return parent ? sn_graphic_new(graphics, kind, parent) : NULL;
    }
    const SnGraphicClass *class = sn_graphic_class(parent);
    return sn_graphic_make_part(parent,
                                class->properties.items[sn_graphic_slot(parent, roles[kind])]);
}

/* Checks a value, if there is one, and gives what the property then holds. */
static SnStatus try_on_sample(SnContext *cx, Subject subject, SnValue value, SnValue *result) {
    SnGraphics samples = {.cx = cx};
    SnGraphic *sample = sn_graphics_sample(&samples, subject.kind);
    SnPropertyPlace place;
    SnStatus status = sample ? sn_graphic_locate(sample, subject.name, &place) : SN_ERROR;
    if (status == SN_OK &&
        ((place.property->flags & SN_PROPERTY_READ_ONLY) || sn_place_holds_handles(place))) {
        status = sn_fail(cx, "MATLAB:hg:InvalidProperty", "The property '%s' has no default.",
                         place.property->name);
    }
    if (status == SN_OK && value.kind != SN_VALUE_NONE) {
        status = sn_place_set(place, value);
    }
    if (status == SN_OK) {
        status = sn_place_get(place, result);
    }
    sn_graphics_close(&samples);
    return status;
}

SnStatus sn_graphic_set_default(SnGraphic *graphic, const char *name, SnValue value) {
    SnContext *cx = sn_graphic_context(graphic);
    Subject subject;
    SN_TRY(parse_name(cx, name, &subject));
    const char *word = sn_value_is_text(value) ? sn_value_text(cx, value) : "";
    SN_TRY(sn_status_of(cx, word));
    SnGraphicDefault *item = find_default(graphic, subject);
    if (strcmp(word, "remove") == 0 || strcmp(word, "factory") == 0) {
        if (item) {
            sn_value_release(cx, item->value);
            *item = graphic->defaults.items[--graphic->defaults.count];
        }
        return SN_OK;
    }
    SnValue *checked = sn_value_slots(cx, 1);
    SN_TRY(checked ? try_on_sample(cx, subject, value, checked) : SN_ERROR_MEMORY);
    if (!item) {
        SN_TRY(SN_LIST_PUSH(cx, &graphic->defaults, (SnGraphicDefault){.type = subject.type}));
        item = &graphic->defaults.items[graphic->defaults.count - 1];
        snprintf(item->name, sizeof item->name, "%s", subject.name);
    }
    sn_value_store(cx, &item->value, sn_value_retain(*checked));
    return SN_OK;
}

SnStatus sn_graphic_get_default(SnGraphic *graphic, const char *name, SnValue *result) {
    SnContext *cx = sn_graphic_context(graphic);
    Subject subject;
    SN_TRY(parse_name(cx, name, &subject));
    bool is_factory = (*name | ' ') == 'f';
    for (; graphic && !is_factory; graphic = graphic->parent) {
        const SnGraphicDefault *item = find_default(graphic, subject);
        if (item) {
            *result = sn_value_retain(item->value);
            return SN_OK;
        }
    }
    return try_on_sample(cx, subject, SN_NO_VALUE, result);
}

static SnStatus apply_from(const SnGraphic *giver, SnGraphic *graphic) {
    SN_TRY(giver->parent ? apply_from(giver->parent, graphic) : SN_OK);
    for (size_t i = 0; i < giver->defaults.count; i++) {
        const SnGraphicDefault *item = &giver->defaults.items[i];
        if (strcmp(item->type, sn_graphic_kinds[graphic->kind].type) == 0) {
            SN_TRY(sn_graphic_set(graphic, item->name, item->value));
        }
    }
    return SN_OK;
}

SnStatus sn_graphic_apply_defaults(SnGraphic *graphic) {
    return graphic->parent ? apply_from(graphic->parent, graphic) : SN_OK;
}
