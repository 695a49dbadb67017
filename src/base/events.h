/* Telling the listeners of <sinter/events.h>. */
#ifndef SN_BASE_EVENTS_H
#define SN_BASE_EVENTS_H

#include "base/context.h"

/* When an event of those kinds starts, or 0 if nobody listens. */
static inline double sn_event_start(const SnContext *cx, unsigned kinds) {
    return sn_is_heard(cx, kinds) ? sn_seconds() : 0;
}

void sn_tell(SnContext *cx, const SnEvent *event);

/* Tells of an event that has lasted from its `start` until now, and belongs to one line or none. */
void sn_tell_ended(SnContext *cx, SnSite site, const SnEvent *event);

/* plan.c: the listener that writes what --plan shows. */
SnListener sn_plan_listener(FILE *file);

#endif
