#include "plot/model/graphic.h"

#include <math.h>

/* Keeps ids apart from the numbers of figures, and from likely data. */
static const double id_fraction = 0x1p-13;

/* Classes. */

static SnStatus add_property(SnContext *cx, SnGraphicClass *class, const SnProperty *property) {
    SnMapEntry *entry = sn_map_entry(cx, &class->slots, property->name, strlen(property->name));
    SN_TRY(sn_status_of(cx, entry));
    if (!entry->value) {
        SN_TRY(SN_LIST_PUSH(cx, &class->properties, property));
        entry->value = (void *)class->properties.count; // NOLINT(performance-no-int-to-ptr)
    }
    return SN_OK;
}

static SnStatus build_class(SnContext *cx, const SnKindInfo *kind, SnGraphicClass *class) {
    for (const SnProperty *const *group = kind->groups; *group; group++) {
        for (const SnProperty *property = *group; property->name; property++) {
            SN_TRY(add_property(cx, class, property));
        }
    }
    class->initials = sn_alloc_zeroed(cx, class->properties.count + 1, sizeof(SnSetting *));
    SN_TRY(sn_status_of(cx, class->initials));
    for (size_t i = 0; i < class->properties.count; i++) {
        const SnProperty *property = class->properties.items[i];
        if (property->initial && property->type != SN_PROPERTY_ALIAS) {
            class->initials[i] = sn_setting_initial(cx, property);
            SN_TRY(sn_status_of(cx, class->initials[i]));
        }
    }
    return SN_OK;
}

static void free_class(SnContext *cx, SnGraphicClass *class) {
    for (size_t i = 0; class->initials && i < class->properties.count; i++) {
        sn_setting_free(cx, class->initials[i]);
    }
    free(class->initials);
    free(class->properties.items);
    sn_map_free(&class->slots);
    *class = (SnGraphicClass){0};
}

static const SnGraphicClass *class_of_kind(SnGraphics *graphics, SnGraphicKind kind) {
    SnGraphicClass *class = &graphics->classes[kind];
    if (!class->initials && build_class(graphics->cx, &sn_graphic_kinds[kind], class) != SN_OK) {
        free_class(graphics->cx, class);
        return NULL;
    }
    return class;
}

/* Ids. */

static int compare_ids(const void *id, const void *entry) {
    double difference = *(const double *)id - ((const SnGraphicEntry *)entry)->id;
    return (difference > 0) - (difference < 0);
}

static SnGraphicEntry *find_entry(const SnGraphics *graphics, double id) {
    return isnan(id) ? NULL
                     : bsearch(&id, graphics->entries.items, graphics->entries.count,
                               sizeof(SnGraphicEntry), compare_ids);
}

SnGraphic *sn_graphics_find(const SnGraphics *graphics, double id) {
    if (id != floor(id)) {
        const SnGraphicEntry *entry = find_entry(graphics, id);
        return entry ? entry->graphic : NULL;
    }
    const SnGraphicList *figures = &graphics->root->children;
    for (size_t i = 0; id != 0 && i < figures->count; i++) {
        if (sn_graphic_number(figures->items[i], "Number") == id) {
            return figures->items[i];
        }
    }
    return id == 0 ? graphics->root : NULL;
}

static void forget_id(SnGraphics *graphics, double id) {
    find_entry(graphics, id)->graphic = NULL;
    if (++graphics->deleted_count <= graphics->entries.count / 2) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < graphics->entries.count; i++) {
        graphics->entries.items[kept] = graphics->entries.items[i];
        kept += graphics->entries.items[i].graphic != NULL;
    }
    graphics->entries.count = kept;
    graphics->deleted_count = 0;
}

/* The tree. */

SnGraphic *sn_graphic_figure(const SnGraphic *graphic) {
    while (graphic && graphic->kind != SN_GRAPHIC_FIGURE) {
        graphic = graphic->parent;
    }
    return (SnGraphic *)graphic;
}

SnGraphic *sn_graphic_axes(const SnGraphic *graphic) {
    while (graphic && !sn_kind_is_axes(graphic->kind)) {
        graphic = graphic->parent;
    }
    return (SnGraphic *)graphic;
}

void sn_graphic_touch(SnGraphic *graphic) {
    SnGraphic *figure = sn_graphic_figure(graphic);
    if (figure) {
        figure->is_changed = true;
    }
}

SnGraphic *sn_graphic_part(const SnGraphic *graphic, const char *role) {
    for (size_t i = 0; i < graphic->parts.count; i++) {
        if (strcmp(graphic->parts.items[i]->role, role) == 0) {
            return graphic->parts.items[i];
        }
    }
    return NULL;
}

static bool may_hold(SnGraphicKind parent, SnGraphicKind child) {
    if (child == SN_GRAPHIC_FIGURE) {
        return parent == SN_GRAPHIC_ROOT;
    }
    if (child == SN_GRAPHIC_TILES || sn_kind_is_axes(child)) {
        return parent == SN_GRAPHIC_FIGURE ||
               (parent == SN_GRAPHIC_TILES && sn_kind_is_axes(child));
    }
    if (parent == SN_GRAPHIC_POLAR_AXES) {
        return child == SN_GRAPHIC_LINE || child == SN_GRAPHIC_SCATTER || child == SN_GRAPHIC_TEXT;
    }
    return child >= SN_GRAPHIC_GROUP && child < SN_GRAPHIC_RULER &&
           (parent == SN_GRAPHIC_AXES || parent == SN_GRAPHIC_GROUP);
}

SnStatus sn_graphic_check_parent(SnGraphicKind kind, const SnGraphic *parent) {
    if (may_hold(parent->kind, kind)) {
        return SN_OK;
    }
    return sn_fail(sn_graphic_context(parent), "MATLAB:hg:InvalidParent",
                   "An object of type '%s' cannot be a child of one of type '%s'.",
                   sn_graphic_kinds[kind].type, sn_graphic_kinds[parent->kind].type);
}

/* Axes and colour bars always have their rulers, so that layout need not make them. */
static SnStatus furnish(SnGraphic *graphic) {
    const SnGraphicClass *class = sn_graphic_class(graphic);
    bool has_rulers = sn_kind_is_axes(graphic->kind) || graphic->kind == SN_GRAPHIC_COLORBAR;
    for (size_t i = 0; has_rulers && i < class->properties.count; i++) {
        const SnProperty *property = class->properties.items[i];
        if (property->part == SN_GRAPHIC_RULER) {
            SN_TRY(
                sn_status_of(sn_graphic_context(graphic), sn_graphic_make_part(graphic, property)));
        }
    }
    sn_graphic_touch(graphic);
    return sn_graphic_apply_defaults(graphic);
}

static SnGraphic *add(SnGraphics *graphics, SnGraphicKind kind, SnGraphic *parent,
                      const char *role) {
    SnContext *cx = graphics->cx;
    const SnGraphicClass *class = class_of_kind(graphics, kind);
    SnGraphicList *list = NULL;
    if (parent) {
        list = role ? &parent->parts : &parent->children;
    }
    if (!class || SN_LIST_RESERVE(cx, &graphics->entries, graphics->entries.count + 1) != SN_OK ||
        (list && SN_LIST_RESERVE(cx, list, list->count + 1) != SN_OK)) {
        return NULL;
    }
    size_t size = sizeof(SnGraphic) + class->properties.count * sizeof(SnSetting *);
    SnGraphic *graphic = sn_alloc_zeroed(cx, 1, size);
    if (!graphic) {
        return NULL;
    }
    double id = (double)graphics->object_count++ + id_fraction;
    *graphic = (SnGraphic){graphics, kind, id, .role = role, .parent = parent};
    graphics->entries.items[graphics->entries.count++] = (SnGraphicEntry){id, graphic};
    if (list) {
        list->items[list->count++] = graphic;
    }
    if (furnish(graphic) != SN_OK) {
        sn_graphic_delete(graphic);
        return NULL;
    }
    return graphic;
}

SnGraphic *sn_graphic_make_part(SnGraphic *graphic, const SnProperty *property) {
    SnGraphic *part = sn_graphic_part(graphic, property->name);
    return part ? part : add(graphic->graphics, property->part, graphic, property->name);
}

static SnStatus number_figure(SnGraphic *figure) {
    int number = 1;
    while (sn_graphics_find(figure->graphics, number)) {
        number++;
    }
    figure->serial = ++figure->graphics->figure_count;
    return sn_graphic_set(figure, "Number", sn_value_double(number));
}

SnGraphic *sn_graphic_new(SnGraphics *graphics, SnGraphicKind kind, SnGraphic *parent) {
    if (parent && sn_graphic_check_parent(kind, parent) != SN_OK) {
        return NULL;
    }
    SnGraphic *graphic = add(graphics, kind, parent, NULL);
    if (graphic && kind == SN_GRAPHIC_FIGURE && number_figure(graphic) != SN_OK) {
        sn_graphic_delete(graphic);
        return NULL;
    }
    return graphic;
}

void sn_graphic_detach(SnGraphic *graphic) {
    SnGraphicList *list = graphic->role ? &graphic->parent->parts : &graphic->parent->children;
    size_t at = list->count - 1;
    while (list->items[at] != graphic) {
        at--;
    }
    list->count--;
    memmove(&list->items[at], &list->items[at + 1], (list->count - at) * sizeof *list->items);
    sn_graphic_touch(graphic->parent);
}

static void delete_all(SnGraphicList *list) {
    while (list->count > 0) {
        sn_graphic_delete(list->items[list->count - 1]);
    }
}

void sn_graphic_delete(SnGraphic *graphic) {
    SnContext *cx = sn_graphic_context(graphic);
    delete_all(&graphic->children);
    delete_all(&graphic->parts);
    if (graphic->parent) {
        sn_graphic_detach(graphic);
    }
    forget_id(graphic->graphics, graphic->id);
    for (size_t i = 0; i < sn_graphic_class(graphic)->properties.count; i++) {
        sn_setting_free(cx, graphic->settings[i]);
    }
    for (size_t i = 0; i < graphic->defaults.count; i++) {
        sn_value_release(cx, graphic->defaults.items[i].value);
    }
    free(graphic->defaults.items);
    free(graphic->children.items);
    free(graphic->parts.items);
    free(graphic);
}

static bool survives_reset(const SnProperty *property) {
    static const char *const names[] = {"Number", "Units", "Cell", "Links", "ApplicationData"};
    for (size_t i = 0; i < SN_COUNT_OF(names); i++) {
        if (strcmp(property->name, names[i]) == 0) {
            return true;
        }
    }
    return property->type == SN_PROPERTY_POSITION;
}

SnStatus sn_graphic_reset(SnGraphic *graphic) {
    const SnGraphicClass *class = sn_graphic_class(graphic);
    for (size_t i = 0; i < class->properties.count; i++) {
        if (graphic->settings[i] && !survives_reset(class->properties.items[i])) {
            sn_setting_free(sn_graphic_context(graphic), graphic->settings[i]);
            graphic->settings[i] = NULL;
        }
    }
    for (size_t i = graphic->parts.count; i-- > 0;) {
        SnGraphic *part = graphic->parts.items[i];
        if (part->kind == SN_GRAPHIC_RULER) {
            SN_TRY(sn_graphic_reset(part));
        } else if (part->kind != SN_GRAPHIC_TILE_OPTIONS) {
            sn_graphic_delete(part);
        }
    }
    sn_graphic_touch(graphic);
    return sn_graphic_apply_defaults(graphic);
}

void sn_graphics_close(SnGraphics *graphics) {
    if (graphics->root) {
        sn_graphic_delete(graphics->root);
    }
    for (int kind = 0; kind < SN_GRAPHIC_KIND_COUNT; kind++) {
        free_class(graphics->cx, &graphics->classes[kind]);
    }
    free(graphics->entries.items);
}
