/* Rolls repeated trips into one segment, whose kernel then runs the loop itself.
 *
 * One trip serves as the pattern. Each operand in it is a node of the same trip, a scalar, an array
 * from outside, or a state: a node of an earlier trip. Trips are taken while they fit the pattern
 * and nothing outside the loop needs their values. */
#include "tensor/plan.h"

#include <string.h>

enum {
    LONGEST_LAG = 3,
    LONGEST_BODY = 512,
    MOST_STATES = 24
};

typedef enum Source {
    FROM_TRIP,
    FROM_SCALAR,
    FROM_OUTSIDE
} Source;

typedef struct Operand {
    Source source;
    int place; /* within its trip */
    int lag;   /* how many trips back */
} Operand;

typedef struct Place {
    Operand operands[SN_MAX_ARITY];
    int users;                     /* within the loop */
    int lag;                       /* the longest at which it is read */
    SnArray *initial[LONGEST_LAG]; /* what stands for it in the trips before the first */
    int state_terms[LONGEST_LAG];
    int term;
} Place;

/* Where to find, in each trip, arguments that vary. */
typedef struct Column {
    int place;
    int operand; /* -1 for the node's own */
} Column;

typedef struct Loop {
    SnRun *run;
    SnArray **nodes;
    int period;
    int trips;
    int most_trips; /* set if the device cannot make that many in one launch */
    int pattern;
    int32_t first_position;
    Place *places;
    SN_LIST(Column) columns;
    SnSegment segment;
} Loop;

static SnArray *node_at(const Loop *loop, int trip, int place) {
    return loop->nodes[(ptrdiff_t)trip * loop->period + place];
}

/* The offset of a node from the loop's start, which is negative for one outside it. */
static int offset_of(const Loop *loop, const SnArray *node) {
    return sn_node_is_pending(node) ? node->scratch.position - loop->first_position : -1;
}

static bool read_pattern(Loop *loop) {
    int states = 0;
    for (int place = 0; place < loop->period; place++) {
        const SnArray *node = node_at(loop, loop->pattern, place);
        for (int i = 0; i < node->formula.operand_count; i++) {
            Operand *operand = &loop->places[place].operands[i];
            int offset = offset_of(loop, node->operands[i]);
            if (offset < 0) {
                operand->source = sn_node_is_scalar(node->operands[i]) ? FROM_SCALAR : FROM_OUTSIDE;
                continue;
            }
            *operand =
                (Operand){FROM_TRIP, offset % loop->period, loop->pattern - offset / loop->period};
            Place *read = &loop->places[operand->place];
            states += SN_MAX(operand->lag - read->lag, 0);
            read->lag = SN_MAX(read->lag, operand->lag);
            read->users++;
        }
    }
    return states > 0 && states <= MOST_STATES;
}

static bool have_same_form(const SnArray *a, const SnArray *b) {
    return a->head.type == b->head.type && sn_shape_equal(&a->head.shape, &b->head.shape);
}

/* Small arrays are made at once, so one that a trip makes anew is a different array each time. */
static bool is_small_copy(const SnArray *a, const SnArray *b) {
    return have_same_form(a, b) && a->head.shape.count < SN_LAZY_ELEMENTS && sn_node_at_hand(a) &&
           sn_node_at_hand(b) &&
           memcmp(a->head.buffer->host, b->head.buffer->host, (size_t)sn_node_bytes(a)) == 0;
}

static bool operand_fits(Loop *loop, int trip, Operand expected, SnArray *actual,
                         const SnArray *model) {
    if (expected.source == FROM_SCALAR) {
        return sn_node_is_scalar(actual) && actual->head.type == model->head.type;
    }
    if (expected.source == FROM_OUTSIDE) {
        return actual == model || is_small_copy(actual, model);
    }
    if (trip >= expected.lag) {
        return actual == node_at(loop, trip - expected.lag, expected.place);
    }
    SnArray **initial = &loop->places[expected.place].initial[expected.lag - trip - 1];
    *initial = *initial ? *initial : actual;
    return actual == *initial && offset_of(loop, actual) < 0 && have_same_form(actual, model);
}

static bool node_fits(Loop *loop, int trip, int place) {
    const SnArray *node = node_at(loop, trip, place);
    const SnArray *model = node_at(loop, loop->pattern, place);
    if (memcmp(&node->formula, &model->formula, sizeof node->formula) != 0 ||
        !have_same_form(node, model) || node->map_count != model->map_count ||
        memcmp(node->maps, model->maps, (size_t)node->map_count * sizeof *node->maps) != 0) {
        return false;
    }
    for (int i = 0; i < node->formula.operand_count; i++) {
        if (!operand_fits(loop, trip, loop->places[place].operands[i], node->operands[i],
                          model->operands[i])) {
            return false;
        }
    }
    return true;
}

/* Only the final states leave the kernel, so a value that is needed outside ends the loop there. */
static void count_trips(Loop *loop) {
    for (int trip = 0; trip < loop->trips; trip++) {
        for (int place = 0; place < loop->period; place++) {
            const SnArray *node = node_at(loop, trip, place);
            const Place *role = &loop->places[place];
            if (!node_fits(loop, trip, place)) {
                loop->trips = trip;
                return;
            }
            if (node->head.holders > 0 || node->wanted || node->users != role->users) {
                loop->trips = SN_MIN(loop->trips, trip + role->lag);
            }
        }
    }
}

static SnArguments arguments_in(const Loop *loop, int trip, Column column) {
    const SnArray *node = node_at(loop, trip, column.place);
    if (column.operand < 0) {
        return node->arguments;
    }
    const SnArray *scalar = node->operands[column.operand];
    SnArguments arguments = {0};
    memcpy(&arguments, scalar->head.buffer->host, sn_type_size(scalar->head.type));
    return arguments;
}

static SnStatus add_term(Loop *loop, SnTerm term, int *index) {
    *index = (int)loop->segment.terms.count;
    return SN_LIST_PUSH(loop->run->cx, &loop->segment.terms, term);
}

static SnStatus give_column_if_varying(Loop *loop, Column column, SnTerm *term) {
    SnArguments first = arguments_in(loop, 0, column);
    for (int trip = 1; trip < loop->trips; trip++) {
        SnArguments other = arguments_in(loop, trip, column);
        for (size_t word = 0; word < SN_COUNT_OF(first.words); word++) {
            term->key.varying_words |= (uint8_t)((other.words[word] != first.words[word]) << word);
        }
    }
    if (!term->key.varying_words) {
        return SN_OK;
    }
    term->key.column = (int16_t)loop->columns.count;
    return SN_LIST_PUSH(loop->run->cx, &loop->columns, column);
}

static SnStatus add_operand(Loop *loop, Column column, int *index) {
    Operand operand = loop->places[column.place].operands[column.operand];
    if (operand.source == FROM_TRIP) {
        const Place *read = &loop->places[operand.place];
        *index = operand.lag > 0 ? read->state_terms[operand.lag - 1] : read->term;
        return SN_OK;
    }
    SnTerm term = sn_term_reading(node_at(loop, 0, column.place)->operands[column.operand]);
    if (operand.source == FROM_SCALAR) {
        SN_TRY(give_column_if_varying(loop, column, &term));
        return add_term(loop, term, index);
    }
    for (*index = 0; *index < (int)loop->segment.terms.count; ++*index) {
        const SnTerm *known = &loop->segment.terms.items[*index];
        if (known->node == term.node && known->key.next == SN_NO_TERM) {
            return SN_OK;
        }
    }
    return add_term(loop, term, index);
}

static SnStatus add_states(Loop *loop) {
    for (Place *place = loop->places; place < loop->places + loop->period; place++) {
        for (int lag = 0; lag < place->lag; lag++) {
            SnTerm state = sn_term_of(place->initial[lag]);
            state.key.formula = (SnFormula){.kind = SN_NODE_STORED};
            state.key.next = 0;
            state.key.may_be_borrowed = true;
            SN_TRY(add_term(loop, state, &place->state_terms[lag]));
        }
    }
    return SN_OK;
}

static SnStatus add_body(Loop *loop) {
    for (int place = 0; place < loop->period; place++) {
        SnTerm term = sn_term_of(node_at(loop, 0, place));
        if (term.key.formula.operand_count == 0) {
            SN_TRY(give_column_if_varying(loop, (Column){place, -1}, &term));
        }
        for (int i = 0; i < term.key.formula.operand_count; i++) {
            SN_TRY(add_operand(loop, (Column){place, i}, &term.key.operands[i]));
        }
        SN_TRY(add_term(loop, term, &loop->places[place].term));
    }
    return SN_OK;
}

/* Each state gets an output of its own, which is also where the last trips' nodes are stored. */
static SnStatus add_outputs(Loop *loop) {
    for (int place = 0; place < loop->period; place++) {
        const Place *role = &loop->places[place];
        for (int lag = 0; lag < role->lag; lag++) {
            SnTerm output = sn_term_of(node_at(loop, loop->trips - 1 - lag, place));
            output.key.formula = (SnFormula){.kind = SN_NODE_RESHAPE, .operand_count = 1};
            output.key.operands[0] = lag > 0 ? role->state_terms[lag - 1] : role->term;
            output.key.is_output = true;
            int index = 0;
            SN_TRY(add_term(loop, output, &index));
            loop->segment.terms.items[role->state_terms[lag]].key.next = index;
        }
    }
    return SN_OK;
}

static SnStatus fill_rows(Loop *loop) {
    SnSegment *segment = &loop->segment;
    segment->rows =
        sn_alloc(loop->run->cx, (size_t)loop->trips * loop->columns.count, sizeof *segment->rows);
    SN_TRY(sn_status_of(loop->run->cx, segment->rows));
    SnArguments *cell = segment->rows;
    for (int trip = 0; trip < loop->trips; trip++) {
        for (size_t column = 0; column < loop->columns.count; column++) {
            *cell++ = arguments_in(loop, trip, loop->columns.items[column]);
        }
    }
    return SN_OK;
}

static int uses_of_initial(const Loop *loop, int state_place, int lag) {
    int uses = 0;
    for (int place = 0; place < loop->period; place++) {
        for (int i = 0; i < node_at(loop, 0, place)->formula.operand_count; i++) {
            Operand operand = loop->places[place].operands[i];
            uses +=
                operand.source == FROM_TRIP && operand.place == state_place && operand.lag > lag;
        }
    }
    return uses;
}

/* A temporary of a trip that somebody still refers to could be asked for, and needs the inputs. */
static bool has_onlookers(const Loop *loop) {
    for (int trip = 0; trip < loop->trips; trip++) {
        for (int place = 0; place < loop->period; place++) {
            const SnArray *node = node_at(loop, trip, place);
            if (trip + loop->places[place].lag < loop->trips && node->head.refs > node->users) {
                return true;
            }
        }
    }
    return false;
}

static SnStatus store_inputs(Loop *loop) {
    SnTerm *terms = loop->segment.terms.items;
    for (size_t i = 0; i < loop->segment.terms.count; i++) {
        if (terms[i].key.formula.kind == SN_NODE_STORED) {
            SN_TRY(sn_run_one(loop->run, terms[i].node));
        }
    }
    bool watched = has_onlookers(loop);
    for (int place = 0; place < loop->period && !watched; place++) {
        for (int lag = 0; lag < loop->places[place].lag; lag++) {
            SnTerm *state = &terms[loop->places[place].state_terms[lag]];
            state->is_spare = state->node->head.refs == uses_of_initial(loop, place, lag);
        }
    }
    return SN_OK;
}

static void commit(const Loop *loop) {
    const SnTerm *terms = loop->segment.terms.items;
    for (size_t i = 0; i < loop->segment.terms.count; i++) {
        terms[i].node->head.refs += terms[i].key.is_output;
    }
    for (size_t i = 0; i < loop->segment.terms.count; i++) {
        if (terms[i].key.is_output) {
            sn_node_commit(loop->run->cx, terms[i].node, terms[i].result);
            sn_node_unref(loop->run->cx, terms[i].node);
        }
    }
}

static void rehearse(const Loop *loop, const SnPlan *plan) {
    sn_plan_foresee(loop->run, plan, &loop->segment);
    for (size_t i = 0; i < loop->segment.terms.count; i++) {
        const SnTerm *term = &loop->segment.terms.items[i];
        if (term->key.is_output || term->key.formula.kind == SN_NODE_STORED) {
            sn_run_pretend(term->node);
        }
    }
}

static SnStatus roll(Loop *loop, size_t *trips_run) {
    if (!read_pattern(loop)) {
        return SN_OK;
    }
    count_trips(loop);
    if (loop->trips <= loop->pattern) {
        return SN_OK;
    }
    SN_TRY(add_states(loop));
    SN_TRY(add_body(loop));
    SN_TRY(add_outputs(loop));
    loop->segment.trips = loop->trips;
    loop->segment.columns = (int)loop->columns.count;
    const SnPlan *plan = NULL;
    SN_TRY(sn_segment_plan(loop->run->cx, &loop->segment, &plan));
    if (!plan) {
        return SN_OK;
    }
    if (plan->most_trips && loop->trips > plan->most_trips) {
        loop->most_trips = (int)plan->most_trips;
        return SN_OK;
    }
    *trips_run = (size_t)loop->trips;
    if (loop->run->is_rehearsal) {
        rehearse(loop, plan);
        return SN_OK;
    }
    SN_TRY(store_inputs(loop));
    SN_TRY(fill_rows(loop));
    SN_TRY(sn_plan_execute(loop->run, &plan, &loop->segment));
    if (!loop->run->guard_held) {
        commit(loop);
    }
    return SN_OK;
}

SnStatus sn_run_loop(SnRun *run, SnNodes nodes, size_t period, size_t *trips_run) {
    Loop loop = {.run = run,
                 .nodes = nodes.items,
                 .period = (int)period,
                 .trips = (int)(nodes.count / period),
                 .first_position = nodes.items[0]->scratch.position};
    *trips_run = 0;
    if (period > LONGEST_BODY || loop.trips < SN_LOOP_TRIPS) {
        return SN_OK;
    }
    loop.pattern = SN_MIN(loop.trips - 2, LONGEST_LAG);
    loop.places = sn_alloc_zeroed(run->cx, period, sizeof *loop.places);
    SnStatus status = loop.places ? roll(&loop, trips_run) : SN_ERROR_MEMORY;
    free(loop.places);
    free(loop.columns.items);
    free(loop.segment.terms.items);
    free(loop.segment.rows);
    nodes.count = (size_t)loop.most_trips * period;
    return loop.most_trips ? sn_run_loop(run, nodes, period, trips_run) : status;
}
