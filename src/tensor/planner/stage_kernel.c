/* The kernel of a reduction's stage. Each point of its box reduces one part of a line, or of a few
 * lines side by side, and stores any element-wise results on the way. */
#include "tensor/planner/accumulate.h"

enum {
    MOST_LINES = 8
};

/* Trips `piece` * `length` and onward, but no more than `length` of them and none from `limit` on.
 */
static SnRepeat piece_of(SnLowering *l, const SnForm *piece, int64_t length, int64_t limit) {
    SnForm begin = {0};
    sn_form_add(l, &begin, piece, length);
    SnForm end = begin;
    end.constant += length;
    SnRef stop =
        sn_ir_binary(l->b, SN_OP_LESSER, sn_form_value(l, &end), sn_lower_integer(l, limit));
    return (SnRepeat){.begin = sn_form_value(l, &begin), .end = stop, .trips = length};
}

typedef struct Box {
    SnForm start;  /* of the first line in the source */
    SnForm result; /* where its part's result goes */
    SnForm part;
    int lines; /* neighbours along the outer dimensions */
} Box;

static void add_kept_axis(SnLowering *l, Box *box, const SnAxis *axis) {
    const SnItem *staged = l->group->staged;
    bool is_outer = axis->stride >= staged->lines.inner;
    sn_form_add(l, &box->start, &axis->counter, axis->stride);
    sn_form_add(l, &box->result, &axis->counter,
                is_outer ? axis->stride / staged->lines.length * staged->stage.parts
                         : axis->stride);
}

/* Neighbouring lines of an expansion read much the same elements, as in a matrix product. */
static int lines_side_by_side(const SnLowering *l, int siblings, int64_t extent) {
    int lines = l->group->staged->operands[0]->key.expands ? MOST_LINES : 1;
    while (lines > 1 && (extent % lines != 0 || lines * siblings > MOST_LINES ||
                         lines * sn_lower_body_size(l) > SN_SHARED_LINES_COST)) {
        lines--;
    }
    return lines;
}

/* Neighbouring points of the box work on neighbouring memory. */
static Box lay_out_box(SnLowering *l, int siblings) {
    const SnItem *staged = l->group->staged;
    SnLines lines = staged->lines;
    Box box = {.lines = 1};
    SnAxes axes = {0};
    sn_axes_between(l, 1, lines.inner, &axes);
    if (!staged->stage.across_lanes) {
        SnAxis lanes = sn_axes_take_lanes(&axes);
        sn_axis_lay_on_lanes(l, &lanes);
        add_kept_axis(l, &box, &lanes);
    }
    int parts_at = axes.count++;
    axes.items[parts_at] = (SnAxis){.extent = staged->stage.parts};
    sn_axes_between(l, lines.inner * lines.length, l->group->shape->count, &axes);
    if (axes.count > parts_at + 1) {
        SnAxis *outer = &axes.items[parts_at + 1];
        box.lines = lines_side_by_side(l, siblings, outer->extent);
        outer->extent /= box.lines;
        outer->stride *= box.lines;
    }
    sn_axes_lay_on_box(l, &axes);
    for (int i = 0; i < axes.count; i++) {
        add_kept_axis(l, &box, &axes.items[i]);
    }
    box.part = axes.items[parts_at].counter;
    sn_form_add(l, &box.result, &box.part, lines.inner);
    return box;
}

/* A place along the box's lines. */
typedef struct Place {
    SnForm offset; /* from the start of a line */
    SnRef valid;
} Place;

static void visit(SnLowering *l, SnTotals *totals, const Box *box, const Place *places, int count) {
    SnLines lines = l->group->staged->lines;
    SnPoints points = {.count = count * box->lines};
    for (int i = 0; i < points.count; i++) {
        SnForm offset = box->start;
        offset.constant += i % box->lines * lines.inner * lines.length;
        sn_form_add(l, &offset, &places[i / box->lines].offset, 1);
        points.items[i].index = sn_index_flat(l, &offset, places[i / box->lines].valid);
    }
    sn_lower_in_step(l, &points);
    for (int i = 0; i < points.count; i++) {
        const Place *place = &places[i / box->lines];
        l->point = points.items[i];
        SnForm position = sn_form_divide(l, &place->offset, lines.inner).quotient;
        sn_totals_add(l, totals,
                      &(SnElement){i % box->lines, l->point.index, position, place->valid});
    }
    sn_lower_results(l, &points);
}

/* With the lanes along a line, that line is seen as rows of strips. */
typedef struct Rows {
    const Box *box;
    SnAxis lanes;
    SnAxes others;
    int vectors;
    SnRepeat strips;
} Rows;

static void walk_strip(SnLowering *l, SnTotals *totals, SnRef strip, void *data) {
    const Rows *rows = data;
    Place places[SN_STRIP_VECTORS] = {0};
    SnForm start = rows->box->start;
    sn_axes_add_offset(l, &rows->others, &start);
    SnForm counters[SN_STRIP_VECTORS];
    sn_axis_in_strip(l, &rows->lanes, &start, strip, rows->vectors, counters);
    for (int vector = 0; vector < rows->vectors; vector++) {
        sn_axes_add_offset(l, &rows->others, &places[vector].offset);
        sn_form_add(l, &places[vector].offset, &counters[vector], rows->lanes.stride);
        places[vector].valid = counters[vector].terms[0].atom->valid;
    }
    visit(l, totals, rows->box, places, rows->vectors);
}

static void walk_row(SnLowering *l, SnTotals *totals, SnRef row, void *data) {
    Rows *rows = data;
    sn_axes_decode(l, &rows->others, row);
    sn_totals_loop_in_blocks(l, totals, &rows->strips);
}

/* A part is some whole rows, or a piece of one. Parts that are left over get nothing. */
static void reduce_across_lanes(SnLowering *l, SnTotals *totals, const Box *box) {
    SnLines lines = l->group->staged->lines;
    int64_t parts = l->group->staged->stage.parts;
    Rows rows = {.box = box};
    sn_axes_between(l, lines.inner, lines.inner * lines.length, &rows.others);
    rows.lanes = sn_axes_take_lanes(&rows.others);
    rows.vectors = sn_lower_strip_vectors(l, rows.lanes.extent);
    bool is_heavy = l->planner->target == SN_TARGET_CPU && rows.vectors == 1 &&
                    sn_lower_body_size(l) > SN_HEAVY_COST;
    l->step->header.lanes = is_heavy ? SN_STRIP_LANES / 2 : SN_STRIP_LANES;
    l->step->extents[0] = l->step->header.lanes;
    l->repeats /= rows.vectors;

    int64_t row_count = sn_axes_points(&rows.others);
    int64_t strip_count = sn_axis_strip_count(l, &rows.lanes, rows.vectors);
    int64_t pieces = SN_MAX(parts / row_count, 1);
    SnDivision place = {.remainder = box->part};
    if (row_count > 1) {
        place = sn_form_divide(l, &box->part, pieces);
    }
    rows.strips = piece_of(l, &place.remainder, sn_divide_up(strip_count, pieces), strip_count);
    rows.strips.body = walk_strip;
    rows.strips.data = &rows;
    if (row_count == 1) {
        walk_row(l, totals, 0, &rows);
    } else {
        SnRepeat repeat =
            piece_of(l, &place.quotient, sn_divide_up(row_count, parts / pieces), row_count);
        repeat.body = walk_row;
        repeat.data = &rows;
        sn_totals_loop(l, totals, &repeat);
    }
    sn_totals_merge_lanes(l, totals);
}

static void walk_line(SnLowering *l, SnTotals *totals, SnRef counter, void *data) {
    SnLines lines = l->group->staged->lines;
    SnForm position = sn_form_counter(l, counter, lines.length);
    Place place = {0};
    sn_form_add(l, &place.offset, &position, lines.inner);
    visit(l, totals, data, &place, 1);
}

static void reduce_along_lanes(SnLowering *l, SnTotals *totals, Box *box) {
    const SnItem *staged = l->group->staged;
    int64_t length = staged->lines.length;
    SnRepeat repeat = piece_of(l, &box->part, sn_divide_up(length, staged->stage.parts), length);
    repeat.body = walk_line;
    repeat.data = box;
    sn_totals_loop_in_blocks(l, totals, &repeat);
}

static void store_totals(SnLowering *l, const SnTotals *totals, const Box *box, SnRef is_writer) {
    const SnItem *staged = l->group->staged;
    const SnSiblings *siblings = totals->siblings;
    l->repeats = (double)staged->shape->count / box->lines;
    l->point = (SnPoint){0};
    for (int i = 0; i < totals->count; i++) {
        SnForm offset = box->result;
        offset.constant += i / siblings->count * staged->lines.inner * staged->stage.parts;
        sn_lower_store(l, siblings->items[i % siblings->count],
                       sn_index_flat(l, &offset, is_writer), sn_totals_result(l, totals, i));
    }
}

void sn_lower_stage(SnLowering *l) {
    SnSiblings siblings = {0};
    for (size_t i = 0; i < l->planner->items.count; i++) {
        SnItem *item = l->planner->items.items[i];
        if (item->group == l->group && item->stage.parts > 0) {
            l->impossible = l->impossible || siblings.count == SN_MOST_TOTALS;
            siblings.items[l->impossible ? 0 : siblings.count++] = item;
        }
    }
    Box box = lay_out_box(l, siblings.count);
    siblings.lines = box.lines;
    SnTotals totals = sn_totals_empty(&siblings, false);
    SnRef is_writer = 0;
    l->repeats = (double)l->group->shape->count / box.lines;
    if (l->group->staged->stage.across_lanes) {
        reduce_across_lanes(l, &totals, &box);
        is_writer =
            sn_ir_binary(l->b, SN_OP_CMP_EQ, sn_ir_coordinate(l->b, 0), sn_lower_integer(l, 0));
    } else {
        reduce_along_lanes(l, &totals, &box);
    }
    store_totals(l, &totals, &box, is_writer);
}
