/* What lies behind an SnInterpreter. */
#ifndef SN_API_INTERPRETER_H
#define SN_API_INTERPRETER_H

#include "vm/vm.h"

#include <sinter/script.h>

struct SnInterpreter {
    SnContext *cx;
    SnVm *vm;
    bool is_running;
    SnText report;
    SnText captured;
    SN_LIST(const char *) completions;
    SnArena completion_arena;
    struct SnRegistration *newest_function;
};

/* Bracket each run. The second takes the run's status, writes the report, and gives the status. */
SnStatus sn_interpreter_start_run(SnInterpreter *interpreter, SnRunMode mode);
SnStatus sn_interpreter_end_run(SnInterpreter *interpreter, SnStatus status);

void sn_interpreter_free_functions(SnInterpreter *interpreter);

#endif
