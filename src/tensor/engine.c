#include "tensor/engine.h"

#include "tensor/flush.h"
#include "tensor/plan.h"

SnStatus sn_engine_open(SnContext *cx, const SnDrivers *drivers) {
    SnEngine *engine = SN_NEW(cx, SnEngine);
    if (!engine) {
        return SN_ERROR_MEMORY;
    }
    engine->pending = (SnLink){&engine->pending, &engine->pending};
    engine->dormant = (SnLink){&engine->dormant, &engine->dormant};
    engine->epoch = 1;
    cx->engine = engine;
    SN_TRY(sn_devices_open(cx, drivers));
    return sn_settings_name_gpu(&cx->settings) ? sn_status_of(cx, sn_gpu(cx)) : SN_OK;
}

static void abandon(SnContext *cx, SnLink *list) {
    while (list->next != list) {
        sn_node_fail(cx, sn_node_of(list->next));
    }
}

void sn_engine_close(SnContext *cx) {
    if (!cx->engine) {
        return;
    }
    sn_scope_close(cx, 0);
    abandon(cx, &cx->engine->pending);
    abandon(cx, &cx->engine->dormant);
    sn_plans_forget(cx);
    sn_devices_close(cx);
    free(cx->engine);
    cx->engine = NULL;
}

SnStatus sn_engine_settle(SnContext *cx) {
    if (cx->engine->fallible_count == 0) {
        return SN_OK;
    }
    return sn_flush(cx, "an operation may fail, and a side effect follows");
}

void sn_engine_set_prompt(SnContext *cx, bool prompt) {
    cx->engine->prompt = prompt;
}

static void want(SnEngine *engine, SnArray *node) {
    node->wanted = true;
    if (node->dormant) {
        sn_node_set_dormant(engine, node, false);
    }
}

static void want_among(SnEngine *engine, SnLink *list, bool all_held) {
    for (SnLink *link = list->next; link != list;) {
        SnArray *node = sn_node_of(link);
        link = link->next;
        if (node->owed || (all_held && node->head.holders > 0)) {
            want(engine, node);
        }
    }
}

static SnStatus finish(SnContext *cx, bool all_held, const char *reason) {
    want_among(cx->engine, &cx->engine->pending, all_held);
    want_among(cx->engine, &cx->engine->dormant, all_held);
    SN_TRY(sn_flush(cx, reason));
    SnDevice *gpu = sn_running_gpu(cx);
    return gpu ? gpu->api->finish(gpu) : SN_OK;
}

SnStatus sn_engine_start_timing(SnContext *cx) {
    return finish(cx, true, "tic stores all variables");
}

SnStatus sn_engine_store_all(SnContext *cx) {
    return finish(cx, true, "a block of parfor ends");
}

SnStatus sn_engine_finish(SnContext *cx) {
    return finish(cx, false, "toc or wait finishes all results");
}

SnStatus sn_engine_owe(SnContext *cx, SnArray *array) {
    SnEngine *engine = cx->engine;
    if (!array->link.next || array->owed || array->users > 0) {
        return SN_OK;
    }
    /* In a loop that overwrites an unread result, the copies would otherwise pile up. */
    if (array->site.file && sn_site_equal(engine->orphan_site, array->site)) {
        SN_TRY(
            sn_flush_through(cx, engine->orphan_sequence, "a timed result is overwritten unread"));
    }
    if (array->link.next) {
        array->owed = true;
        array->head.refs++;
    }
    return SN_OK;
}

SnStatus sn_engine_compute(SnContext *cx, SnArray *array) {
    if (array->link.next) {
        want(cx->engine, array);
        SN_TRY(sn_flush(cx, "a value is read"));
    }
    return sn_flush_cone(cx, array, "a value is read");
}

static void forget_sites_among(SnLink *list) {
    for (SnLink *link = list->next; link != list; link = link->next) {
        sn_node_of(link)->site.file = NULL;
        sn_node_of(link)->calls = NULL;
    }
}

void sn_engine_forget_sites(SnContext *cx) {
    forget_sites_among(&cx->engine->pending);
    forget_sites_among(&cx->engine->dormant);
    cx->engine->orphan_site = (SnSite){0};
}
