/* Results that a script throws away with `~`. */
#ifndef SN_VM_IGNORED_H
#define SN_VM_IGNORED_H

#include "vm/builtin.h"

/* If so, the builtin may give any value for that result. */
bool sn_call_ignores(const SnCall *call, int index);

#endif
