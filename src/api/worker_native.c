/* A worker of `parfor`: an interpreter that runs what arrives on its socket. */
#include "api/interpreter.h"
#include "builtins/files/open_files.h"
#include "builtins/parallel/caller.h"
#include "builtins/parallel/messages.h"
#include "device/devices.h"
#include "vm/exception.h"
#include "workers/native/channel.h"

#include <fcntl.h>
#include <signal.h>
#include <sinter/parallel.h>
#include <string.h>
#include <sys/prctl.h>

SnStatus sn_interpreter_use_workers(SnInterpreter *interpreter, SnWorkers *workers) {
    SnWorkerPool *pool = sn_worker_pool(&interpreter->vm->runtime);
    if (pool) {
        *pool = (SnWorkerPool){.workers = workers};
    }
    return sn_status_of(interpreter->cx, pool);
}

static ssize_t send_output(void *cookie, const char *bytes, size_t length) {
    (void)cookie;
    SnMessage message = {SN_MESSAGE_OUTPUT, {(char *)bytes, .length = length}};
    return sn_channel_write(SN_WORKER_SOCKET, &message) ? (ssize_t)length : 0;
}

static bool receive(SnMessageKind kind, SnText *body) {
    sn_text_free(body);
    SnMessage message = {0};
    bool is_expected = sn_channel_read(SN_WORKER_SOCKET, &message) && message.kind == kind;
    *body = message.body;
    return is_expected;
}

/* A loop that could not be read fails with its first batch, when the caller is listening. */
static SnStatus answer_batches(SnVm *vm, SnText *body) {
    SnContext *cx = vm->runtime.cx;
    SnParallelLoop loop;
    SnStatus status = sn_message_read_loop(vm, body, &loop);
    while (receive(SN_MESSAGE_BATCH, body)) {
        SnScope scope = sn_scope_open(cx);
        SnMessage answer = {0};
        status = status == SN_OK ? sn_message_answer_batch(&loop, body, &answer) : status;
        status = status == SN_OK ? sn_flush_open_files(&vm->runtime) : status;
        SnStatus written = status == SN_OK ? SN_OK : sn_message_write_error(vm, &answer);
        sn_scope_close(cx, scope);
        fflush(NULL);
        if (written == SN_OK) {
            sn_channel_write(SN_WORKER_SOCKET, &answer);
        }
        sn_text_free(&answer.body);
        SN_TRY(written);
    }
    return SN_OK;
}

static int serve(SnInterpreter *interpreter) {
    SnContext *cx = interpreter->cx;
    SnText body = {0};
    SnStatus status = SN_OK;
    while (status == SN_OK && receive(SN_MESSAGE_LOOP, &body)) {
        SnScope scope = sn_scope_open(cx);
        status = sn_scope_leave(cx, scope, answer_batches(interpreter->vm, &body));
        if (status == SN_OK && !receive(SN_MESSAGE_SETTINGS, &body)) {
            break;
        }
    }
    sn_text_free(&body);
    int code = 0;
    if (status != SN_OK && !sn_interpreter_exited(interpreter, &code)) {
        fprintf(stderr, "sinter: %s\n", sn_context_message(cx));
        return EXIT_FAILURE;
    }
    return code;
}

static SnStatus adopt_settings(SnContext *cx, int number) {
    SnText body = {0};
    SnWorkerSettings given = {0};
    if (receive(SN_MESSAGE_SETTINGS, &body) && body.length == sizeof given) {
        memcpy(&given, body.bytes, sizeof given);
    }
    sn_text_free(&body);
    if (strncmp(given.version, SN_VERSION, sizeof given.version) != 0) {
        return sn_fail(cx, "Sinter:parfor:start",
                       "A worker is started by parfor, in this same version of Sinter.");
    }
    cx->settings = given.settings;
    cx->settings.gpu_number = number;
    /* The caller has found the GPU that the options name, but only on its own machine. */
    bool is_rank = cx->settings.auto_rule == SN_GPU_IF_PRESENT;
    return is_rank && sn_settings_name_gpu(&cx->settings) ? sn_status_of(cx, sn_gpu(cx)) : SN_OK;
}

int sn_worker_main(int number) {
    /* The caller answers Ctrl-C, and a worker must not outlive it. */
    signal(SIGINT, SIG_IGN);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    fcntl(SN_WORKER_SOCKET, F_SETFD, FD_CLOEXEC);
    FILE *output = fopencookie(NULL, "w", (cookie_io_functions_t){.write = send_output});
    SnContext *cx = NULL;
    SnInterpreter *interpreter = NULL;
    bool is_ready = output && setvbuf(output, NULL, _IOLBF, BUFSIZ) == 0 &&
                    sn_context_open(NULL, &cx) == SN_OK && adopt_settings(cx, number) == SN_OK &&
                    sn_interpreter_open(cx, output, &interpreter) == SN_OK;
    int code = is_ready ? serve(interpreter) : EXIT_FAILURE;
    if (!is_ready) {
        fprintf(stderr, "sinter: %s\n", sn_context_message(cx));
    }
    sn_interpreter_close(interpreter);
    sn_context_close(cx);
    if (output) {
        fclose(output);
    }
    return code;
}
