/* What the engine does, as it happens. `--plan`, the profiler and `--trace` are all listeners. A
 * kind of event that nobody listens to costs nothing. */
#ifndef SINTER_EVENTS_H
#define SINTER_EVENTS_H

#include <sinter/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An event that takes time is told when it ends, so it comes after those inside it. */
typedef enum SnEventKind {
    /* A launch. `name` is the back end, or for work that does not fuse its routine, as "sort". */
    SN_EVENT_KERNEL = 1,
    /* The making of code, or its loading from the cache. `name` is the back end. */
    SN_EVENT_COMPILE = 2,
    SN_EVENT_TRANSFER = 4, /* of `bytes` to `device` */
    SN_EVENT_FLUSH = 8,    /* pending work ran, for `reason` */
    SN_EVENT_NOTE = 16,    /* `reason` tells of a choice, such as not to compile a loop */
    SN_EVENT_TIMER = 32,   /* a `toc`. The lines are those of its `tic` and its own. */
    /* These slow the interpreter. Sinter's own functions have no lines, and compiled code tells
     * only what it leaves to the interpreter: with the origin "compiled", and no line once it goes
     * on. */
    SN_EVENT_LINE = 64,  /* a line of the function `name` is about to run */
    SN_EVENT_CALL = 128, /* of a user's function, or by one */
} SnEventKind;

typedef struct SnSourceLine {
    const char *file; /* lasts until the interpreter closes */
    int line;
    double share; /* of the event's time, by the estimated cost of each operation */
} SnSourceLine;

/* Members that do not apply are zero. It and its texts last only during the listener's call. */
typedef struct SnEvent {
    SnEventKind kind;
    int depth;    /* of the calls that are running */
    double start; /* in seconds, on a monotonic clock */
    double seconds;
    const char *name;
    const char *reason;        /* of a kernel: why it was not fused with what follows */
    const SnSourceLine *lines; /* of a kernel: in order of file and line */
    int line_count;
    const char *device;
    /* "interpreted", "compiled", "cached", "specialised", "fallback" or "precompiled" */
    const char *origin;
    int64_t bytes;
    int64_t trips;      /* of the loop that runs inside a kernel */
    bool is_sweep;      /* each trip reads its neighbours' results of the last */
    double preparation; /* the seconds before a launch, with those of compiling and transfers */
    uint64_t kernel_id; /* the same for all launches of a generated kernel */
    const struct SnKernelSource *source; /* for sn_event_code */
} SnEvent;

typedef struct SnListener {
    unsigned kinds; /* SnEventKind bits */
    /* Wait for a GPU after each kernel, so that `seconds` is more than the time to queue it. */
    bool waits;
    void (*hear)(void *data, const SnEvent *event); /* may use no more than sn_event_code */
    void *data;
    struct SnListener *next; /* the context's */
} SnListener;

/* The listener is borrowed, and may not change, until it stops or the context closes. */
void sn_context_listen(SnContext *context, SnListener *listener);

/* Accepts one that is not listening. */
void sn_context_stop_listening(SnContext *context, SnListener *listener);

/* The text of a generated kernel, in its back end's language or else in the IR. The caller frees it
 * with free(). NULL for any other event, and without memory. */
char *sn_event_code(const SnEvent *event);

#ifdef __cplusplus
}
#endif

#endif
