/* What web/module/engine.ts needs beyond the public functions: those that take structs or
 * callbacks, in a form that takes only numbers. */
#include "api/interpreter.h"
#include "base/wasi/host.h"
#include "vm/exception.h"

/* web/module/memory.ts reads these. */
_Static_assert(offsetof(SnLayout, rank) == 8 && offsetof(SnLayout, extents) == 16, "see above");

SN_IMPORT("run", "error") void sn_host_error(const char *message, int line, int column);

SN_EXPORT("open_context")
SnStatus sn_wasm_open_context(SnDeviceKind device, bool single, bool eager, bool compile_all,
                              SnContext **context) {
    SnOptions options = {
        .device = device, .eager = eager, .compile_all = compile_all, .single_precision = single};
    return sn_context_open(&options, context);
}

SN_EXPORT("open_interpreter")
SnStatus sn_wasm_open_interpreter(SnContext *context, SnInterpreter **interpreter) {
    setvbuf(stdout, NULL, _IONBF, 0);
    return sn_interpreter_open(context, stdout, interpreter);
}

/* Without `code`, `name` is the path of a file. */
SN_EXPORT("run")
SnStatus sn_wasm_run(SnInterpreter *interpreter, const char *name, const char *code,
                     SnRunMode mode) {
    SnContext *cx = interpreter->cx;
    SnStatus status = code ? sn_interpreter_run_named(interpreter, name, code, mode)
                           : sn_interpreter_run_file(interpreter, name, mode);
    if (status == SN_OK) {
        return status;
    }
    SnScope scope = sn_scope_open(cx);
    SnSite site = cx->error.is_traced ? sn_exception_site_in(cx, interpreter->vm->exception, name)
                                      : (SnSite){0};
    sn_host_error(sn_error_message(cx), site.line, site.column);
    return sn_scope_leave(cx, scope, status);
}
