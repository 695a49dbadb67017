/* The variables that one call of a function shares with the functions nested in it. */
#ifndef SN_VM_ENVIRONMENT_H
#define SN_VM_ENVIRONMENT_H

#include "vm/vm.h"

/* For a call of `routine`. Its items hold no value yet. */
SnStatus sn_environment_new(SnVm *vm, const SnRoutine *routine, SnValue *result);

/* That routine, or NULL if the value is no environment. */
const SnRoutine *sn_environment_routine(SnValue value);

/* The environment in which the running code sees a nested function. It is borrowed. */
SnStatus sn_environment_for(SnVm *vm, const SnRoutine *nested, SnValue *environment);

/* After `global` or `persistent` has given a register another link: nested functions follow. */
void sn_environment_relink(SnFrame *frame, int32_t index);

#endif
