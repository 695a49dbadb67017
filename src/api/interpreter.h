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
    struct SnRegistration *newest_function;
};

/* Bracket each run. The second takes the run's status, writes the report, and gives the status. */
SnStatus sn_interpreter_start_run(SnInterpreter *interpreter);
SnStatus sn_interpreter_end_run(SnInterpreter *interpreter, SnStatus status);

/* As sn_interpreter_run_text, for code that messages call `name`. */
SnStatus sn_interpreter_run_named(SnInterpreter *interpreter, const char *name, const char *code,
                                  SnRunMode mode);

void sn_interpreter_free_functions(SnInterpreter *interpreter);

#endif
