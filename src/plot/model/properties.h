/* The kinds of graphics objects, and their properties. The rows, in `tables`, drive `set`, `get`,
 * dot access, defaults and layout. */
#ifndef SN_PLOT_MODEL_PROPERTIES_H
#define SN_PLOT_MODEL_PROPERTIES_H

#include "value/value.h"

typedef struct SnGraphic SnGraphic;

typedef enum SnGraphicKind {
    SN_GRAPHIC_PLACEHOLDER,
    SN_GRAPHIC_ROOT,
    SN_GRAPHIC_FIGURE,
    SN_GRAPHIC_TILES,
    SN_GRAPHIC_AXES,
    SN_GRAPHIC_POLAR_AXES,
    /* What axes may hold. */
    SN_GRAPHIC_GROUP,
    SN_GRAPHIC_LIGHT,
    SN_GRAPHIC_TEXT,
    SN_GRAPHIC_IMAGE,
    SN_GRAPHIC_RECTANGLE,
    /* The same, with an entry in legends. */
    SN_GRAPHIC_LINE,
    SN_GRAPHIC_ANIMATED_LINE,
    SN_GRAPHIC_CONSTANT_LINE,
    SN_GRAPHIC_STEM,
    SN_GRAPHIC_STAIR,
    SN_GRAPHIC_ERROR_BAR,
    SN_GRAPHIC_QUIVER,
    SN_GRAPHIC_SCATTER,
    SN_GRAPHIC_BAR,
    SN_GRAPHIC_HISTOGRAM,
    SN_GRAPHIC_AREA,
    SN_GRAPHIC_PATCH,
    SN_GRAPHIC_SURFACE,
    SN_GRAPHIC_CONTOUR,
    /* Parts of other objects. */
    SN_GRAPHIC_RULER,
    SN_GRAPHIC_TITLE,
    SN_GRAPHIC_LABEL,
    SN_GRAPHIC_LEGEND,
    SN_GRAPHIC_COLORBAR,
    SN_GRAPHIC_TILE_OPTIONS,
    SN_GRAPHIC_LEGEND_ENTRY,
    SN_GRAPHIC_KIND_COUNT,
} SnGraphicKind;

static inline bool sn_kind_is_axes(SnGraphicKind kind) {
    return kind == SN_GRAPHIC_AXES || kind == SN_GRAPHIC_POLAR_AXES;
}

static inline bool sn_kind_is_series(SnGraphicKind kind) {
    return kind >= SN_GRAPHIC_LINE && kind <= SN_GRAPHIC_CONTOUR;
}

typedef enum SnPropertyType {
    SN_PROPERTY_ANY,
    SN_PROPERTY_WORD,   /* only one of its `words` */
    SN_PROPERTY_SWITCH, /* 'on' or 'off' */
    SN_PROPERTY_NUMBER,
    SN_PROPERTY_SIZE,     /* not negative */
    SN_PROPERTY_FRACTION, /* from 0 to 1 */
    SN_PROPERTY_PAIR,
    SN_PROPERTY_POINT,  /* two or three numbers */
    SN_PROPERTY_RATIOS, /* three positive numbers */
    SN_PROPERTY_LIMITS,
    SN_PROPERTY_INCREASING,
    SN_PROPERTY_NUMBERS,
    SN_PROPERTY_BOX,      /* left, bottom, width and height */
    SN_PROPERTY_POSITION, /* the same in the object's Units */
    SN_PROPERTY_COLOR,
    SN_PROPERTY_COLORS, /* a row for each */
    SN_PROPERTY_TEXT,   /* any number of lines */
    SN_PROPERTY_LABELS, /* the same, and always given back as a cell array */
    SN_PROPERTY_DATA,   /* a real array, which is not computed until it is drawn */
    SN_PROPERTY_HANDLES,
    SN_PROPERTY_PART,  /* another object, of the kind `part`, made when it is first needed */
    SN_PROPERTY_ALIAS, /* `initial` is the path of the real one, such as "XAxis.Limits" */
} SnPropertyType;

typedef enum SnPropertyFlag {
    SN_PROPERTY_READ_ONLY = 1,
    SN_PROPERTY_INTERNAL = 2,  /* not listed, and known only by its exact name */
    SN_PROPERTY_INHERITED = 4, /* from the parent, until it is set */
    SN_PROPERTY_NOT_DRAWN = 8, /* cosmetic and not supported: changing it warns */
    SN_PROPERTY_DERIVES = 16,  /* the library's sinter_TYPE_changed then updates other ones */
} SnPropertyFlag;

/* Each may use the innermost scope. Handles come and go as their ids. */
typedef SnStatus SnPropertyQuery(SnGraphic *graphic, SnValue *result);
typedef SnStatus SnPropertyAction(SnGraphic *graphic, const double *ids, int64_t count);

typedef struct SnProperty {
    const char *name;
    SnPropertyType type;
    const char *initial; /* text, or numbers in brackets; NULL if it is automatic or inherited */
    const char *words;   /* that it takes too, between blanks; "a=b" makes `a` stand for `b` */
    unsigned flags;      /* SnPropertyFlag bits */
    SnGraphicKind part;
    SnPropertyQuery *query;   /* its value, while it is automatic */
    SnPropertyAction *action; /* in place of storing handles */
} SnProperty;

typedef struct SnKindInfo {
    const char *type;            /* the property Type */
    const char *class_name;      /* as in MATLAB */
    const SnProperty *groups[7]; /* each ends with a NULL name, and hides names in later ones */
} SnKindInfo;

extern const SnKindInfo sn_graphic_kinds[SN_GRAPHIC_KIND_COUNT];

#endif
