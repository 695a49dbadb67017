/* The profiler, for a host. */
#include "api/interpreter.h"
#include "builtins/profile/profiler.h"

SnStatus sn_interpreter_start_profile(SnInterpreter *interpreter) {
    SnProfiler *profiler = sn_profiler_of(&interpreter->vm->runtime);
    if (profiler) {
        sn_profiler_clear(profiler);
        sn_profiler_resume(profiler);
    }
    return sn_status_of(interpreter->cx, profiler);
}

SnStatus sn_interpreter_end_profile(SnInterpreter *interpreter, FILE *report) {
    SnProfiler *profiler = sn_profiler_of(&interpreter->vm->runtime);
    SN_TRY(sn_status_of(interpreter->cx, profiler));
    sn_profiler_stop(profiler);
    SnText text = {0};
    SnStatus status = sn_profiler_report(profiler, interpreter->vm, &text);
    fputs(status == SN_OK ? sn_text_string(&text) : "", report);
    sn_text_free(&text);
    return status;
}
