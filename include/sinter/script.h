/* Runs code in MATLAB syntax. An interpreter keeps its variables from one run to the next. */
#ifndef SINTER_SCRIPT_H
#define SINTER_SCRIPT_H

#include <sinter/tensor.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SnInterpreter SnInterpreter;

typedef enum SnRunMode {
    SN_RUN_KEEP_VARIABLES,
    /* No later run reads the variables, so an array that only feeds others is never stored. */
    SN_RUN_LAST,
} SnRunMode;

/* Scripts print to `output`. It and the context are borrowed until the interpreter closes. After a
 * failure `*interpreter` is NULL. */
SnStatus sn_interpreter_open(SnContext *context, FILE *output, SnInterpreter **interpreter);

/* Accepts NULL. */
void sn_interpreter_close(SnInterpreter *interpreter);

/* Appends a folder to the search path. The script's own and the current one are always on it. */
SnStatus sn_interpreter_add_path(SnInterpreter *interpreter, const char *folder);

/* Runs a script, or calls the function of a function file without arguments. A script that calls
 * `exit` ends with SN_OK. */
SnStatus sn_interpreter_run_file(SnInterpreter *interpreter, const char *path, SnRunMode mode);

/* The same for UTF-8 text. */
SnStatus sn_interpreter_run_text(SnInterpreter *interpreter, const char *code, SnRunMode mode);

/* The same for text that reports call `name`. */
SnStatus sn_interpreter_run_named(SnInterpreter *interpreter, const char *name, const char *code,
                                  SnRunMode mode);

/* After a run has failed: the file, line and column, the message, the source line with a caret and
 * the call stack. It ends with a line feed. The interpreter owns it, until the next run. */
const char *sn_interpreter_report(const SnInterpreter *interpreter);

/* Whether the last run ended by calling `exit`, and if so with which code. */
bool sn_interpreter_exited(const SnInterpreter *interpreter, int *code);

/* Keeps what scripts print, in place of writing it to the output, until sn_interpreter_end_capture.
 * That gives the UTF-8 text, which the interpreter owns until the next capture begins. `length` may
 * be NULL. */
void sn_interpreter_begin_capture(SnInterpreter *interpreter);
const char *sn_interpreter_end_capture(SnInterpreter *interpreter, size_t *length);

/* As `profile on` and `profile report`, but they compute nothing that the script would not. */
SnStatus sn_interpreter_start_profile(SnInterpreter *interpreter);
SnStatus sn_interpreter_end_profile(SnInterpreter *interpreter, FILE *report);

/* Tensors pass to and from scripts without being computed or copied, and keep their subscripts. A
 * vector becomes a row. An array comes back column-major with at least two dimensions, and text as
 * u16. Cells, structs, strings and handles have no tensor. */

SnStatus sn_interpreter_set(SnInterpreter *interpreter, const char *name, const SnTensor *value);

/* The caller frees `*value`, which may outlive the interpreter. After a failure it is NULL. */
SnStatus sn_interpreter_get(SnInterpreter *interpreter, const char *name, SnTensor **value);

typedef struct SnFunctionCall {
    const SnTensor *const *arguments;
    int argument_count;
    SnTensor **results;
    int result_count;
} SnFunctionCall;

/* Calls a function by name, or the handle in a variable of that name. It counts as a run. The
 * caller frees the results, which are all NULL after a failure or `exit`. */
SnStatus sn_interpreter_call(SnInterpreter *interpreter, const char *name,
                             const SnFunctionCall *call);

/* The results are NULL at first. The interpreter frees those that the function sets, even if it
 * fails. A script that asks for no result still leaves room for one. The function may use tensors,
 * but may not start a run. To fail it returns the status of a call that failed, or of
 * sn_context_fail; the script can catch that. */
typedef SnStatus SnHostFunction(SnContext *context, const SnFunctionCall *call, void *data);

/* Lets scripts call `function` under a name that Sinter does not have yet. */
SnStatus sn_interpreter_register(SnInterpreter *interpreter, const char *name,
                                 SnHostFunction *function, void *data);

#ifdef __cplusplus
}
#endif

#endif
