#include "vm/lifetime.h"

#include "tensor/engine.h"
#include "vm/classes/instance.h"

enum {
    FEWEST_TO_COLLECT = 4096
};

static SnValue value_of(SnTracked *tracked) {
    return (SnValue){.kind = SN_VALUE_OBJECT, .as.object = &tracked->object};
}

void sn_lifetimes_track(SnLifetimes *lifetimes, SnTracked *tracked) {
    tracked->lifetimes = lifetimes;
    tracked->link = &lifetimes->first;
    tracked->next = lifetimes->first;
    if (tracked->next) {
        tracked->next->link = &tracked->next;
    }
    lifetimes->first = tracked;
    if (++lifetimes->count > 2 * lifetimes->settled_count + FEWEST_TO_COLLECT) {
        sn_lifetimes_suspect_cycles(lifetimes);
    }
}

void sn_tracked_destroy(SnContext *cx, SnObject *object) {
    (void)cx;
    SnTracked *tracked = (SnTracked *)object;
    *tracked->link = tracked->next;
    if (tracked->next) {
        tracked->next->link = tracked->link;
    }
    tracked->lifetimes->count--;
}

void sn_tracked_doom(SnTracked *tracked) {
    SnLifetimes *lifetimes = tracked->lifetimes;
    tracked->object.box.refs++;
    tracked->next_doomed = NULL;
    *(lifetimes->first_doomed ? &lifetimes->last_doomed->next_doomed : &lifetimes->first_doomed) =
        tracked;
    lifetimes->last_doomed = tracked;
    lifetimes->has_work = true;
}

/* Each destructor runs with the rest of the queue out of its sight, or its first instruction would
 * start on the next. What it leaves in the queue goes first, without recursion. */
static void destroy_doomed(SnVm *vm) {
    SnLifetimes *lifetimes = &vm->lifetimes;
    for (SnTracked *doomed = lifetimes->first_doomed; doomed;) {
        SnTracked *rest = doomed->next_doomed;
        lifetimes->first_doomed = NULL;
        if (sn_objects_delete(value_of(doomed)) != SN_OK) {
            sn_error_clear(vm->runtime.cx);
        }
        sn_value_release(vm->runtime.cx, value_of(doomed));
        if (lifetimes->first_doomed) {
            lifetimes->last_doomed->next_doomed = rest;
        }
        doomed = lifetimes->first_doomed ? lifetimes->first_doomed : rest;
    }
}

/* The destructors see every object whole. If there are none to run, the objects are emptied. */
static bool dispose(SnVm *vm, const SnValueList *objects) {
    bool has_destructors = false;
    for (size_t i = 0; i < objects->count; i++) {
        SnObject *object = objects->items[i].as.object;
        has_destructors |= object->class->rescue && object->class->rescue(object);
    }
    for (size_t i = 0; i < objects->count && !has_destructors; i++) {
        const SnBox *box = objects->items[i].as.box;
        for (int64_t item = 0; item < box->count; item++) {
            sn_value_store(vm->runtime.cx, &box->items[item], SN_NO_VALUE);
        }
    }
    destroy_doomed(vm);
    return has_destructors;
}

static void collect_cycles(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    SnValueList garbage = {0};
    if (sn_lifetimes_find_garbage(cx, &vm->lifetimes, &garbage) != SN_OK) {
        sn_error_clear(cx); /* without memory for the search, the cycles wait for the next */
    } else if (dispose(vm, &garbage)) {
        sn_lifetimes_suspect_cycles(&vm->lifetimes);
    }
    sn_value_list_free(cx, &garbage);
}

SnStatus sn_vm_tidy(SnVm *vm, SnStatus status) {
    SnContext *cx = vm->runtime.cx;
    SnLifetimes *lifetimes = &vm->lifetimes;
    /* An error of deferred work is the program's, and must not pass for a destructor's. */
    if (status == SN_OK && lifetimes->first_doomed) {
        status = sn_engine_settle(cx);
    }
    SnError error = sn_error_take(cx);
    SnSite site = cx->site;
    SnValue exception = sn_value_retain(vm->exception);
    while (lifetimes->has_work) {
        bool collects = lifetimes->wants_collection;
        lifetimes->has_work = lifetimes->wants_collection = false;
        destroy_doomed(vm);
        if (collects) {
            collect_cycles(vm);
        }
    }
    sn_value_store(cx, &vm->exception, exception);
    cx->site = site;
    sn_error_restore(cx, error);
    return status;
}

void sn_vm_end_lifetimes(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    for (bool goes_on = true; goes_on;) {
        sn_vm_tidy(vm, SN_ERROR);
        SnValueList all = {0};
        for (SnTracked *tracked = vm->lifetimes.first; tracked; tracked = tracked->next) {
            sn_value_list_take(cx, &all, sn_value_retain(value_of(tracked)));
        }
        goes_on = dispose(vm, &all);
        sn_value_list_free(cx, &all);
    }
}
