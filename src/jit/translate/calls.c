/* Calls of functions that have no effects. Each is inlined, or if it is recursive becomes a
 * procedure of its own, which passes values in the activation's words. */
#include "jit/translate/translator.h"

static SnBody *find_body(SnTranslator *t, SnTopic topic, const void *owner, int64_t number,
                         const SnCallSite *site) {
    SnRoutine *routine = site->callee.routine;
    size_t size = sizeof(SnBody) + (size_t)routine->code->register_count * sizeof(SnRegister);
    SnBody *body = sn_jit_note(t, topic, owner, number, size);
    if (body && !body->routine) {
        *body = (SnBody){routine, .nargin = site->nargin, .nargout = site->nargout,
                         .registers = (SnRegister *)(body + 1)};
    }
    return body && !body->is_refused ? body : NULL;
}

static void clear_registers(const SnBody *body, SnRegister *registers) {
    const SnBytecode *code = body->routine->code;
    for (int32_t i = 0; i < code->register_count; i++) {
        sn_jit_forget(&registers[i], SN_HOLDS_PLAIN);
        registers[i].value.kind.form = i < code->name_count ? SN_UNDEFINED : SN_ANYTHING;
    }
}

static void set_register(SnRegister *reg, SnNumbers value) {
    *reg = (SnRegister){value, SN_HOLDS_PLAIN, .is_unsaved = true};
}

static SnNumbers elsewhere(const SnRoute *route) {
    return (SnNumbers){.kind = {.form = route ? SN_ELSEWHERE : SN_ANYTHING, .route = route}};
}

/* What is not a few numbers stays where the caller has it. */
static bool pass_arguments(SnTranslator *t, const SnCallSite *site, SnNumbers *arguments) {
    for (int i = 0; i < site->nargin; i++) {
        int32_t index = site->arguments[i].index;
        if (sn_jit_operand(t, index, &arguments[i])) {
            continue;
        }
        arguments[i] = elsewhere(sn_jit_route_of(t, index));
        if (!arguments[i].kind.route) {
            return false;
        }
        /* It might be a comma list, or no variable at all. */
        SnView view = {arguments[i].kind.route, SN_VIEW_PRESENT, .rank = 1};
        sn_jit_open_view(t, view);
    }
    sn_jit_check(t);
    return true;
}

/* An anonymous function's own names are variables only if they were when it was made. */
static void pass_captures(SnTranslator *t, const SnCallSite *site, SnBody *callee) {
    const SnRoutine *routine = callee->routine;
    int32_t first = routine->code->input_count;
    for (int32_t i = first; i < first + routine->code->capture_count; i++) {
        SnRoute capture = {site->handle, SN_ROUTE_CAPTURE, .index = i - first};
        const SnRoute *route = sn_jit_route(t, capture, NULL);
        if (route && sn_function_is_found(routine->links[i])) {
            sn_jit_open_view(t, (SnView){route, SN_VIEW_ABSENT, .rank = 1});
        } else {
            set_register(&callee->registers[i], elsewhere(route));
        }
    }
    sn_jit_check(t);
}

/* Leaves the results in the callee's first registers. */
static void translate_body(SnTranslator *t, SnBody *body) {
    const SnBytecode *code = body->routine->code;
    SnJoin *done = sn_jit_join(t, SN_NOTE_RETURN, NULL);
    sn_jit_open_label(t, done);
    sn_jit_range(t, code->instructions, code->instructions + code->instruction_count - 1);
    sn_jit_close_label(t, done);
}

bool sn_jit_return(SnTranslator *t) {
    SnBody *body = t->body;
    const SnInstruction *at = body->at;
    SnNumbers results[SN_JIT_MOST_RESULTS];
    for (int i = 0; i < body->nargout; i++) {
        bool is_forwarded = at->chain->operand_count == 0;
        if (!sn_jit_operand(t, is_forwarded ? at[-1].a : at->chain->operands[i].index,
                            &results[i])) {
            return false;
        }
    }
    clear_registers(body, body->registers);
    for (int i = 0; i < body->nargout; i++) {
        set_register(&body->registers[i], results[i]);
    }
    sn_jit_branch(t, sn_jit_join(t, SN_NOTE_RETURN, NULL), 0);
    return true;
}

/* A result that differs in kind from one return to another needs the VM. */
static bool take_results(SnTranslator *t, SnNumbers *results) {
    SnBody *body = t->body;
    for (int i = 0; t->is_reachable && i < body->nargout; i++) {
        if (sn_jit_kind_of(t, i).form != SN_NUMBERS) {
            t->has_changed |= !body->is_refused;
            body->is_refused = true;
            return false;
        }
        sn_jit_operand(t, i, &results[i]);
    }
    return true;
}

/* All the callee's guards share one way out, which fails as a guard of the call. */
static SnRef open_escape(SnTranslator *t) {
    sn_jit_check(t);
    SnRef done = sn_ir_block(t->b);
    t->escape = sn_ir_block(t->b);
    return done;
}

static void close_escape(SnTranslator *t, SnRef done, SnRef outer_escape) {
    bool returns = t->is_reachable;
    sn_ir_branch(t->b, done, truth(t->b, returns), SN_EVEN_ODDS);
    sn_ir_end(t->b);
    t->escape = outer_escape;
    sn_jit_give_up(t);
    sn_ir_end(t->b);
    t->is_reachable = returns;
}

static bool call_inline(SnTranslator *t, const SnCallSite *site, const SnNumbers *arguments,
                        SnNumbers *results) {
    SnBody *caller = t->body;
    SnBody *callee =
        find_body(t, SN_NOTE_INLINED, caller, sn_position_of(caller->routine, caller->at), site);
    if (!callee || caller->depth >= SN_JIT_INLINED_DEPTH) {
        return false;
    }
    callee->caller = caller;
    callee->depth = caller->depth + 1;
    clear_registers(callee, callee->registers);
    for (int i = 0; i < site->nargin; i++) {
        set_register(&callee->registers[i], arguments[i]);
    }
    if (callee->routine->node->kind == SN_NODE_LAMBDA) {
        pass_captures(t, site, callee);
    }
    SnRef outer_escape = t->escape;
    SnRef done = open_escape(t);
    t->body = callee;
    translate_body(t, callee);
    t->body = caller;
    close_escape(t, done, outer_escape);
    t->body = callee;
    bool has_results = take_results(t, results);
    t->body = caller;
    return has_results;
}

/* Recursive functions. */

static uint16_t enlist(SnTranslator *t, SnBody *body) {
    size_t place = 0;
    while (place < t->subroutines.count && t->subroutines.items[place] != body) {
        place++;
    }
    if (place == t->subroutines.count) {
        t->has_failed |= SN_LIST_PUSH(t->cx, &t->subroutines, body) != SN_OK;
    }
    return (uint16_t)(place + 1);
}

static SnJoin *join_of(SnTranslator *t, SnBody *body, SnTopic topic) {
    SnBody *caller = t->body;
    t->body = body;
    SnJoin *join = sn_jit_join(t, topic, NULL);
    t->body = caller;
    if (join) {
        join->widens = true;
    }
    return join;
}

static bool merge_arguments(SnTranslator *t, SnBody *callee, SnJoin *entry,
                            const SnNumbers *arguments) {
    size_t count = (size_t)callee->routine->code->register_count;
    SnRegister *registers = sn_alloc(t->cx, count, sizeof *registers);
    if (!registers) {
        return false;
    }
    clear_registers(callee, registers);
    for (int i = 0; i < callee->nargin; i++) {
        set_register(&registers[i], arguments[i]);
    }
    SnBody *caller = t->body;
    t->body = callee;
    sn_jit_merge(t, entry, registers);
    t->body = caller;
    free(registers);
    return true;
}

static bool call_subroutine(SnTranslator *t, const SnCallSite *site, const SnNumbers *arguments,
                            SnNumbers *results) {
    SnBody *callee = find_body(t, SN_NOTE_SUBROUTINE, site->callee.routine,
                               site->nargin * (SN_JIT_MOST_RESULTS + 1) + site->nargout, site);
    SnJoin *entry = callee ? join_of(t, callee, SN_NOTE_ENTRY) : NULL;
    const SnJoin *exit = entry ? join_of(t, callee, SN_NOTE_RETURN) : NULL;
    if (!exit || site->callee.routine->node->kind == SN_NODE_LAMBDA ||
        !merge_arguments(t, callee, entry, arguments)) {
        return false;
    }
    for (int i = 0; i < site->nargin; i++) {
        SnKind kind = entry->registers[i].value.kind;
        if (kind.form == SN_NUMBERS) {
            SnNumbers argument = sn_jit_generalise(t, arguments[i], kind);
            sn_jit_write_words(t, &argument, sn_jit_words(t, entry, i));
        }
    }
    SnRef calls_left = plus(t->b, sn_ir_parameter(t->b, SN_INDEX, 0), -1 - t->body->depth);
    sn_jit_require(t, is_not(t->b, sn_ir_call_sibling(t->b, enlist(t, callee), calls_left), 0));
    sn_jit_check(t);
    if (!exit->was_reached) {
        sn_jit_give_up(t);
    }
    for (int i = 0; t->is_reachable && i < site->nargout; i++) {
        results[i] = sn_jit_read_words(t, exit->registers[i].value.kind, sn_jit_words(t, exit, i));
    }
    return true;
}

void sn_jit_subroutine(SnTranslator *t, SnBody *body) {
    const SnJoin *entry = join_of(t, body, SN_NOTE_ENTRY);
    const SnJoin *exit = join_of(t, body, SN_NOTE_RETURN);
    t->body = body;
    t->escape = sn_ir_block(t->b);
    sn_jit_require(t, is_above(t->b, sn_ir_parameter(t->b, SN_INDEX, 0), 0));
    sn_jit_require_no_interrupt(t);
    clear_registers(body, body->registers);
    for (int i = 0; entry && i < body->nargin; i++) {
        SnKind kind = entry->registers[i].value.kind;
        set_register(&body->registers[i], sn_jit_read_words(t, kind, sn_jit_words(t, entry, i)));
    }
    translate_body(t, body);
    SnNumbers results[SN_JIT_MOST_RESULTS];
    if (take_results(t, results) && t->is_reachable) {
        for (int i = 0; i < body->nargout; i++) {
            sn_jit_write_words(t, &results[i], sn_jit_words(t, exit, i));
        }
        sn_ir_return(t->b, true);
    }
    sn_ir_end(t->b);
    sn_ir_return(t->b, false);
}

/* Any call. */

static bool is_plain_function(const SnCallSite *site) {
    const SnRoutine *routine = site->callee.routine;
    if (!routine || !routine->profile || sn_routine_is_script(routine)) {
        return false;
    }
    const SnBytecode *code = routine->code;
    bool forwards = routine->node->kind == SN_NODE_LAMBDA && site->nargout == 1;
    return !code->has_varargin && !code->signature && code->environment < 0 &&
           !routine->is_constructor &&
           site->nargin <= SN_MIN(code->input_count, SN_JIT_MOST_ARGUMENTS) &&
           (site->nargout <= code->output_count || forwards) &&
           site->nargout <= code->register_count &&
           code->instruction_count <= SN_JIT_INLINED_LENGTH;
}

static bool call_function(SnTranslator *t, const SnCallSite *site, SnNumbers *results) {
    SnNumbers arguments[SN_JIT_MOST_ARGUMENTS];
    if (!is_plain_function(site) || !pass_arguments(t, site, arguments)) {
        return false;
    }
    site->callee.routine->profile->is_callee = true;
    const SnBody *same = t->body;
    while (same->routine != site->callee.routine && same->caller) {
        same = same->caller;
    }
    return same->routine == site->callee.routine ? call_subroutine(t, site, arguments, results)
                                                 : call_inline(t, site, arguments, results);
}

/* A statement of any other callee might set `ans`. */
static bool has_no_results(SnCallee callee) {
    const SnBytecode *code = callee.routine ? callee.routine->code : NULL;
    return callee.builtin ? callee.builtin->outputs == 0
                          : code && code->output_count == 0 && !code->has_varargout;
}

bool sn_jit_call(SnTranslator *t, SnCallSite site) {
    int32_t first = t->body->at->a;
    SnNumbers results[SN_JIT_MOST_RESULTS];
    if (site.nargout == 0 && !has_no_results(site.callee)) {
        return false;
    }
    if (site.handle) {
        sn_jit_open_view(t,
                         (SnView){site.handle, SN_VIEW_HANDLE, .rank = 1, .callee = site.callee});
    }
    if (!(site.callee.builtin ? sn_jit_builtin(t, &site, results)
                              : call_function(t, &site, results))) {
        return false;
    }
    if (site.nargout == 0 && t->is_reachable) {
        sn_jit_empty(t, first);
    }
    /* Several results go to temporaries, which are free and so need no guards. */
    for (int i = 0; t->is_reachable && i < site.nargout; i++) {
        if (!sn_jit_assign(t, first + i, &results[i])) {
            return false;
        }
    }
    return true;
}
