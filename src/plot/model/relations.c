/* The properties that relate objects to each other. */
#include "base/scope.h"
#include "plot/model/graphic.h"
#include "plot/model/queries.h"
#include "value/chars.h"

static SnStatus give(const SnGraphic *asker, const SnGraphic *graphic, SnValue *result) {
    return sn_value_row(sn_graphic_context(asker), graphic ? &graphic->id : &asker->id,
                        graphic != NULL, result);
}

SnStatus sn_query_type(SnGraphic *graphic, SnValue *result) {
    return sn_value_from_text(sn_graphic_context(graphic), sn_graphic_kinds[graphic->kind].type,
                              result);
}

SnStatus sn_query_format_spacing(SnGraphic *graphic, SnValue *result) {
    const SnDisplayFormat *format = graphic->graphics->format;
    return sn_value_from_text(sn_graphic_context(graphic),
                              format && format->is_compact ? "compact" : "loose", result);
}

SnStatus sn_query_self(SnGraphic *graphic, SnValue *result) {
    return give(graphic, graphic, result);
}

SnStatus sn_query_parent(SnGraphic *graphic, SnValue *result) {
    const SnGraphic *parent = graphic->parent;
    return give(graphic, parent && parent->kind == SN_GRAPHIC_RULER ? parent->parent : parent,
                result);
}

SnStatus sn_query_legend(SnGraphic *graphic, SnValue *result) {
    return give(graphic, sn_graphic_part(graphic, "Legend"), result);
}

SnStatus sn_query_colorbar(SnGraphic *graphic, SnValue *result) {
    return give(graphic, sn_graphic_part(graphic, "Colorbar"), result);
}

SnStatus sn_query_y_rulers(SnGraphic *graphic, SnValue *result) {
    double ids[] = {sn_graphic_part(graphic, "YAxis")->id,
                    sn_graphic_part(graphic, "RightAxis")->id};
    int count = sn_graphic_is(graphic, "Side", "none") ? 1 : 2;
    return sn_value_row(sn_graphic_context(graphic), ids, count, result);
}

static bool is_listed(const SnGraphic *graphic) {
    return sn_graphic_is_on(graphic, "HandleVisibility");
}

SnStatus sn_query_children(SnGraphic *graphic, SnValue *result) {
    SnContext *cx = sn_graphic_context(graphic);
    double *ids = sn_scratch(cx, graphic->children.count + 1, sizeof *ids);
    SN_TRY(sn_status_of(cx, ids));
    int64_t count = 0;
    for (size_t i = graphic->children.count; i-- > 0;) {
        ids[count] = graphic->children.items[i]->id;
        count += is_listed(graphic->children.items[i]);
    }
    return sn_value_row(cx, ids, count, result);
}

static const SnGraphic *most_focused(const SnGraphic *graphic) {
    const SnGraphic *best = NULL;
    for (size_t i = 0; i < graphic->children.count; i++) {
        const SnGraphic *child = graphic->children.items[i];
        child = child->kind == SN_GRAPHIC_TILES ? most_focused(child) : child;
        if (child && is_listed(child) && (!best || child->focus >= best->focus)) {
            best = child;
        }
    }
    return best;
}

SnStatus sn_query_current(SnGraphic *graphic, SnValue *result) {
    return give(graphic, most_focused(graphic), result);
}

static SnGraphic *find_one(const SnGraphic *graphic, const double *ids, int64_t count) {
    SnGraphic *found = count == 1 ? sn_graphics_find(graphic->graphics, *ids) : NULL;
    if (!found) {
        sn_fail(sn_graphic_context(graphic), "MATLAB:hg:InvalidPropertyValue",
                "The value must be one graphics object that has not been deleted.");
    }
    return found;
}

SnStatus sn_graphic_focus(SnGraphic *graphic, const double *ids, int64_t count) {
    SnContext *cx = sn_graphic_context(graphic);
    SnGraphic *chosen = find_one(graphic, ids, count);
    SN_TRY(sn_status_of(cx, chosen));
    bool suits = graphic->kind == SN_GRAPHIC_ROOT
                     ? chosen->kind == SN_GRAPHIC_FIGURE
                     : sn_kind_is_axes(chosen->kind) && sn_graphic_figure(chosen) == graphic;
    if (!suits) {
        return sn_fail(cx, "MATLAB:hg:InvalidPropertyValue",
                       "Only a figure can be current, or axes in their own figure.");
    }
    chosen->focus = ++graphic->graphics->focus_count;
    return SN_OK;
}

SnStatus sn_graphic_reparent(SnGraphic *graphic, const double *ids, int64_t count) {
    SnContext *cx = sn_graphic_context(graphic);
    SnGraphic *parent = find_one(graphic, ids, count);
    SN_TRY(sn_status_of(cx, parent));
    if (parent == graphic->parent) {
        return SN_OK;
    }
    SN_TRY(sn_graphic_check_parent(graphic->kind, parent));
    for (const SnGraphic *above = parent; above; above = above->parent) {
        if (above == graphic) {
            return sn_fail(cx, "MATLAB:hg:InvalidParent", "An object cannot hold itself.");
        }
    }
    SN_TRY(SN_LIST_PUSH(cx, &parent->children, graphic));
    sn_graphic_detach(graphic);
    graphic->parent = parent;
    sn_graphic_touch(graphic);
    return SN_OK;
}

/* Children whose handles are hidden keep their places. */
SnStatus sn_graphic_reorder(SnGraphic *graphic, const double *ids, int64_t count) {
    SnContext *cx = sn_graphic_context(graphic);
    SnGraphicList *children = &graphic->children;
    SnGraphic **order = sn_scratch(cx, children->count + 1, sizeof *order);
    SN_TRY(sn_status_of(cx, order));
    bool is_permutation = true;
    for (size_t i = 0; i < children->count && is_permutation; i++) {
        SnGraphic *child = children->items[i];
        if (is_listed(child)) {
            child = count > 0 ? sn_graphics_find(graphic->graphics, ids[--count]) : NULL;
            is_permutation = child && child->parent == graphic && !child->role && is_listed(child);
        }
        for (size_t k = 0; k < i; k++) {
            is_permutation &= order[k] != child;
        }
        order[i] = child;
    }
    if (!is_permutation || count > 0) {
        return sn_fail(cx, "MATLAB:hg:InvalidPropertyValue",
                       "Children may only be set to a permutation of itself.");
    }
    for (size_t i = 0; i < children->count; i++) {
        children->items[i] = order[i];
    }
    sn_graphic_touch(graphic);
    return SN_OK;
}
