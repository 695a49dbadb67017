/* --trace: the engine's events in Chrome's trace format, which Perfetto opens. */
#ifndef SN_CLI_TRACE_H
#define SN_CLI_TRACE_H

#include <sinter/events.h>

typedef struct SnTrace {
    FILE *file;
    double start;
    SnListener listener;
} SnTrace;

/* The trace may not move in between. */
void sn_trace_begin(SnTrace *trace, SnContext *context, FILE *file);
void sn_trace_end(SnTrace *trace, SnContext *context);

#endif
