/* Function handles. */
#ifndef SN_VM_HANDLE_H
#define SN_VM_HANDLE_H

#include "value/object.h"
#include "vm/function.h"

typedef struct SnHandle {
    SnObject object;     /* its items are the captures of an anonymous or nested function */
    SnFunction function; /* as it was found when the handle was made; anonymous without a name */
} SnHandle;

extern const SnObjectClass sn_handle_class;

static inline const SnHandle *sn_handle_of(SnValue value) {
    return (const SnHandle *)sn_object_of(value, &sn_handle_class);
}

/* The caller fills in the captures. */
SnStatus sn_handle_new(SnContext *cx, const SnFunction *function, int64_t capture_count,
                       SnValue *result);

/* `@name`, for a function that the running code has found. NULL is a failure. */
SnStatus sn_handle_to_function(SnVm *vm, const SnFunction *function, SnValue *result);

/* The caller fills in the captures. */
SnStatus sn_handle_to_lambda(SnContext *cx, SnRoutine *lambda, SnValue *result);

SnStatus sn_handle_call(SnVm *vm, SnValue handle, const SnInvocation *invocation);

#endif
