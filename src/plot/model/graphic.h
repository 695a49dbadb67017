/* The tree of graphics objects: the root, its figures, their axes, and what those hold. */
#ifndef SN_PLOT_MODEL_GRAPHIC_H
#define SN_PLOT_MODEL_GRAPHIC_H

#include "base/map.h"
#include "plot/model/setting.h"
#include "value/display.h"

#include <sinter/figure.h>
#include <string.h>

typedef SN_LIST(SnGraphic *) SnGraphicList;

/* What the objects of one kind share, made with the first of them. */
typedef struct SnGraphicClass {
    SN_LIST(const SnProperty *) properties;
    SnMap slots;          /* by name: the place in `properties`, plus 1 */
    SnSetting **initials; /* likewise in that order */
} SnGraphicClass;

/* As set(groot, 'DefaultLineLineWidth', 2) makes it. */
typedef struct SnGraphicDefault {
    const char *type;
    char name[48];
    SnValue value;
} SnGraphicDefault;

struct SnGraphic {
    struct SnGraphics *graphics;
    SnGraphicKind kind;
    double id;        /* grows with each new object, and is not whole */
    int64_t focus;    /* greatest in the current figure, and in its current axes */
    int32_t serial;   /* of a figure */
    bool is_changed;  /* likewise: since its observer last drew it */
    const char *role; /* of a part: the property of the parent that holds it */
    SnGraphic *parent;
    SnGraphicList children; /* oldest first */
    SnGraphicList parts;
    SN_LIST(SnGraphicDefault) defaults;
    SnSetting *settings[]; /* NULL for each property that has not been set */
};

typedef struct SnGraphicEntry {
    double id;
    SnGraphic *graphic; /* NULL once it is deleted */
} SnGraphicEntry;

typedef struct SnGraphics {
    SnContext *cx;
    const SnDisplayFormat *format; /* which the root tells of; NULL for the default */
    SnGraphic *root;
    SnGraphicClass classes[SN_GRAPHIC_KIND_COUNT];
    SN_LIST(SnGraphicEntry) entries; /* in the order of their ids */
    size_t deleted_count;
    int64_t object_count;
    int64_t focus_count;
    int32_t figure_count;
    SnFigureObserver *observer;
    void *observer_data;
} SnGraphics;

struct SnFigure {
    SnGraphic *graphic;
};

static inline SnContext *sn_graphic_context(const SnGraphic *graphic) {
    return graphic->graphics->cx;
}

static inline const SnGraphicClass *sn_graphic_class(const SnGraphic *graphic) {
    return &graphic->graphics->classes[graphic->kind];
}

/* graphic.c. Those that make or reset objects use the innermost scope. */

/* Frees every object without telling the observer. */
void sn_graphics_close(SnGraphics *graphics);

/* By id, by a figure's number, or the root for 0; otherwise NULL. */
SnGraphic *sn_graphics_find(const SnGraphics *graphics, double id);

/* The root has no parent. */
SnGraphic *sn_graphic_new(SnGraphics *graphics, SnGraphicKind kind, SnGraphic *parent);

/* Fails unless `parent` may hold an object of that kind. */
SnStatus sn_graphic_check_parent(SnGraphicKind kind, const SnGraphic *parent);

/* Takes it out of its parent's list. */
void sn_graphic_detach(SnGraphic *graphic);

void sn_graphic_delete(SnGraphic *graphic);

/* Brings back the defaults of all but its place, and removes its parts. */
SnStatus sn_graphic_reset(SnGraphic *graphic);

/* A part if it exists, or NULL. */
SnGraphic *sn_graphic_part(const SnGraphic *graphic, const char *role);

SnGraphic *sn_graphic_make_part(SnGraphic *graphic, const SnProperty *property);

/* The object itself, or the nearest one above it; or NULL. */
SnGraphic *sn_graphic_figure(const SnGraphic *graphic);
SnGraphic *sn_graphic_axes(const SnGraphic *graphic);

/* Notes that its figure has to be shown again. */
void sn_graphic_touch(SnGraphic *graphic);

/* showing.c */

/* Tells the observer of each figure that has changed. */
SnStatus sn_graphics_show(SnGraphics *graphics, SnFigureEvent event);

/* Deletes an object, after telling the observer if it is a figure. */
SnStatus sn_graphic_close(SnGraphic *graphic);

/* reading.c: by exact name, for layout. A name that the object lacks reads as unset. */

/* The place of a property in its class, or -1. */
int sn_graphic_slot(const SnGraphic *graphic, const char *name);

bool sn_graphic_is_set(const SnGraphic *graphic, const char *name);

/* Its own, its inherited or its initial one. While it is automatic, this one is empty. */
const SnSetting *sn_graphic_setting(const SnGraphic *graphic, const char *name);

static inline const char *sn_graphic_text(const SnGraphic *graphic, const char *name) {
    return sn_graphic_setting(graphic, name)->text;
}

static inline bool sn_graphic_is(const SnGraphic *graphic, const char *name, const char *word) {
    return strcmp(sn_graphic_text(graphic, name), word) == 0;
}

static inline bool sn_graphic_is_on(const SnGraphic *graphic, const char *name) {
    return sn_graphic_is(graphic, name, "on");
}

/* Whether there is such an object, and it is visible. */
static inline bool sn_graphic_is_shown(const SnGraphic *graphic) {
    return graphic && sn_graphic_is_on(graphic, "Visible");
}

/* 0 if it has no number. */
double sn_graphic_number(const SnGraphic *graphic, const char *name);

/* In points. */
double sn_graphic_font_size(const SnGraphic *graphic);

/* Its row of the axes' ColorOrder. */
void sn_graphic_series_color(const SnGraphic *graphic, double rgb[3]);

/* The length of one of its Units along x (0) or y (1), in pixels, if `whole` is that of 1
 * normalized. */
double sn_graphic_unit(const SnGraphic *graphic, int dim, double whole);

/* access.c: by the names that users give. Each uses the innermost scope. */

/* A property, after following abbreviations and aliases. */
typedef struct SnPropertyPlace {
    SnGraphic *graphic;
    const SnProperty *property;
    int slot;
    bool is_mode; /* the name ended with Mode: 'auto' or 'manual' */
} SnPropertyPlace;

SnStatus sn_graphic_locate(SnGraphic *graphic, const char *name, SnPropertyPlace *place);

/* Whether a name is that of a property, in full. */
bool sn_graphic_has(const SnGraphic *graphic, const char *name);

/* Whether its values are the ids of objects. */
static inline bool sn_place_holds_handles(SnPropertyPlace place) {
    SnPropertyType type = place.property->type;
    return !place.is_mode && (type == SN_PROPERTY_HANDLES || type == SN_PROPERTY_PART);
}

SnStatus sn_place_get(SnPropertyPlace place, SnValue *result);

/* It sets read-only properties too. */
SnStatus sn_place_set(SnPropertyPlace place, SnValue value);

SnStatus sn_graphic_set(SnGraphic *graphic, const char *name, SnValue value);

/* defaults.c: for names such as DefaultAxesFontSize and FactoryAxesFontSize. */

bool sn_is_default_name(const char *name);
SnStatus sn_graphic_set_default(SnGraphic *graphic, const char *name, SnValue value);
SnStatus sn_graphic_get_default(SnGraphic *graphic, const char *name, SnValue *result);
SnStatus sn_graphic_apply_defaults(SnGraphic *graphic);

/* An object of the kind with all that it needs above it, in a tree that has no root yet. */
SnGraphic *sn_graphics_sample(SnGraphics *graphics, SnGraphicKind kind);

#endif
