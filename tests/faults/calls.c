/* call_faults cpu|cuda [STEP]
 *
 * Runs each sequence of C calls once for each of its allocations, or each STEPth, and fails that
 * one. A call may fail only for lack of memory, and must succeed when it is repeated. The sequence
 * must then end with the usual numbers. The sanitizers look for leaks. The GPU is that of
 * tests/simulated_gpu. */
#include "allocator.h"

#include <dlpack/dlpack.h>
#include <sinter/script.h>
#include <sinter/stream.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 50, /* too large to run at once */
    COUNT = SIDE * SIDE,
    TENSORS = 8
};

typedef struct Trial {
    SnOptions options;
    long victim; /* the number of the allocation to fail, from 1 */
    long count;
    int failures;
    SnContext *context;
    SnInterpreter *interpreter;
    SnTensor *tensors[TENSORS];
    double digest; /* of all that was read */
} Trial;

typedef void Sequence(Trial *trial);

static bool is_victim(void *data) {
    Trial *trial = data;
    return ++trial->count == trial->victim;
}

static bool must_repeat(Trial *trial, SnStatus status, const char *call) {
    if (status == SN_OK) {
        return false;
    }
    const char *message = sn_context_message(trial->context);
    if (status != SN_ERROR_MEMORY || !strstr(message, "memory") || ++trial->failures > 1) {
        printf("allocation %ld: failure %d of %s: %s\n", trial->victim, trial->failures, call,
               message);
        exit(EXIT_FAILURE);
    }
    return true;
}

#define CALL(trial, call)                     \
    while (must_repeat(trial, call, #call)) { \
    }

static SnStatus open_context(Trial *trial) {
    sn_context_close(trial->context);
    return sn_context_open(&trial->options, &trial->context);
}

/* Small whole numbers, so that every device and order gives the same bits. */
static SnStatus new_matrix(const Trial *trial, SnOrder order, SnTensor **matrix) {
    static double numbers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        numbers[i] = i % 7 - 3;
    }
    SnLayout layout = {SN_PRIMITIVE_F64, order, 2, {SIDE, SIDE}};
    return sn_tensor_new(trial->context, &layout, numbers, matrix);
}

static void digest(Trial *trial, const SnTensor *tensor) {
    const void *elements = NULL;
    CALL(trial, sn_tensor_view(tensor, &elements));
    for (size_t i = 0; i < sn_layout_bytes(sn_tensor_layout(tensor)); i++) {
        trial->digest += ((const unsigned char *)elements)[i] * (double)(i % 1009 + 1);
    }
}

static void operations(Trial *trial) {
    SnTensor **t = trial->tensors;
    CALL(trial, new_matrix(trial, SN_ROW_MAJOR, &t[0]));
    CALL(trial, new_matrix(trial, SN_COLUMN_MAJOR, &t[1]));
    CALL(trial, sn_tensor_binary(SN_BINARY_ADD, t[0], t[1], &t[2]));
    CALL(trial, sn_tensor_unary(SN_UNARY_INC, t[2], &t[2]));
    CALL(trial, sn_tensor_matmul(t[2], t[0], &t[3]));
    CALL(trial, sn_tensor_reduce(SN_AGGREGATE_ARGMAX, t[3], 0, &t[4]));
    CALL(trial, sn_tensor_dot(t[2], t[3], &t[5]));
    CALL(trial, sn_tensor_reduce(SN_AGGREGATE_MAX, t[5], SN_ALL_DIMENSIONS, &t[6]));
    CALL(trial, sn_tensor_scale(t[1], t[6], &t[1]));
    CALL(trial, sn_tensor_convert(t[1], SN_PRIMITIVE_I16, &t[7]));
    CALL(trial, sn_tensor_wait(t[7]));
}

static void rearrangements(Trial *trial) {
    SnTensor **t = trial->tensors;
    const int64_t corner[] = {1, 2};
    CALL(trial, new_matrix(trial, SN_ROW_MAJOR, &t[0]));
    CALL(trial, sn_tensor_transpose(t[0], &t[1]));
    CALL(trial, sn_tensor_pad(t[1], corner, corner, &t[2]));
    CALL(trial, sn_tensor_block(t[2], corner, (const int64_t[]){SIDE - 5, SIDE}, &t[3]));
    CALL(trial, sn_tensor_copy(t[2], &t[4]));
    CALL(trial, sn_tensor_set_block(t[4], (const int64_t[]){3, 0}, t[3]));
    CALL(trial, sn_tensor_reshape(t[1], 1, (const int64_t[]){COUNT}, &t[5]));
    CALL(trial, sn_tensor_repeat(t[5], 2, &t[6]));
}

static void elements(Trial *trial) {
    SnTensor **t = trial->tensors;
    const int64_t index[] = {3, 4};
    double numbers[] = {5, 6};
    CALL(trial, new_matrix(trial, SN_COLUMN_MAJOR, &t[0]));
    CALL(trial, sn_tensor_copy(t[0], &t[1]));
    CALL(trial, sn_tensor_set_element(t[1], index, numbers, sizeof *numbers));
    CALL(trial, sn_tensor_unary(SN_UNARY_SQUARE, t[1], &t[2]));
    CALL(trial, sn_tensor_set_slice(t[2], 9, numbers, sizeof numbers));
    CALL(trial, sn_tensor_fill_uniform(t[0], 7));
    CALL(trial, sn_tensor_get_slice(t[0], 11, numbers, sizeof numbers));
    CALL(trial, sn_tensor_fill(t[1], numbers, sizeof *numbers));
    CALL(trial, sn_tensor_copy(t[0], &t[3]));
    CALL(trial, sn_tensor_fill_perlin(t[3], 8, 1));
}

static SnStatus pass_through_stream(const Trial *trial, const SnTensor *tensor, SnTensor **copy) {
    FILE *file = tmpfile();
    SnSink sink = sn_sink_of_file(file);
    SnStatus status = sn_stream_write(&sink, tensor);
    rewind(file);
    SnSource source = sn_source_of_file(file);
    status = status == SN_OK ? sn_stream_read(trial->context, &source, copy) : status;
    fclose(file);
    return status;
}

static void exchanges(Trial *trial) {
    SnTensor **t = trial->tensors;
    DLManagedTensor *exported = NULL;
    CALL(trial, new_matrix(trial, SN_COLUMN_MAJOR, &t[0]));
    CALL(trial, sn_tensor_unary(SN_UNARY_RELU, t[0], &t[1]));
    CALL(trial, sn_tensor_to_dlpack(t[1], SN_DEVICE_CPU, &exported));
    CALL(trial, sn_tensor_from_dlpack(trial->context, exported, &t[2]));
    CALL(trial, sn_tensor_unary(SN_UNARY_NEG, t[2], &t[3]));
    CALL(trial, sn_tensor_sync(t[2]));
    CALL(trial, sn_tensor_binary(SN_BINARY_MUL, t[0], t[3], &t[2]));
    CALL(trial, pass_through_stream(trial, t[2], &t[4]));
}

static SnStatus negate(SnContext *context, const SnFunctionCall *call, void *data) {
    (void)context, (void)data;
    return sn_tensor_unary(SN_UNARY_NEG, call->arguments[0], &call->results[0]);
}

static SnStatus capture_size(Trial *trial) {
    sn_interpreter_begin_capture(trial->interpreter);
    SnStatus status =
        sn_interpreter_run_named(trial->interpreter, "sizes", "size(y)", SN_RUN_KEEP_VARIABLES);
    size_t length = 0;
    sn_interpreter_end_capture(trial->interpreter, &length);
    trial->digest += status == SN_OK ? (double)length : 0;
    return status;
}

static void scripts(Trial *trial) {
    SnTensor **t = trial->tensors;
    const char *code = "y = negate(x) + 1; both = @(a) deal(sort(a), a(1, :));";
    CALL(trial, sn_interpreter_open(trial->context, stdout, &trial->interpreter));
    SnInterpreter *interpreter = trial->interpreter;
    CALL(trial, sn_interpreter_register(interpreter, "negate", negate, NULL));
    CALL(trial, new_matrix(trial, SN_ROW_MAJOR, &t[0]));
    CALL(trial, sn_interpreter_set(interpreter, "x", t[0]));
    CALL(trial, sn_interpreter_run_text(interpreter, code, SN_RUN_KEEP_VARIABLES));
    CALL(trial, sn_interpreter_get(interpreter, "y", &t[1]));
    SnFunctionCall call = {(const SnTensor *[]){t[1]}, 1, &t[2], 2};
    CALL(trial, sn_interpreter_call(interpreter, "both", &call));
    CALL(trial, capture_size(trial));
}

static Trial run(Sequence *sequence, SnDeviceKind device, long victim) {
    Trial trial = {.options = {device, .threads = 1}, .victim = victim};
    sabotage_allocations(is_victim, &trial);
    CALL(&trial, open_context(&trial));
    sequence(&trial);
    sn_interpreter_close(trial.interpreter);
    for (int i = TENSORS - 1; i >= 0; i--) {
        if (trial.tensors[i]) {
            digest(&trial, trial.tensors[i]);
        }
        sn_tensor_free(trial.tensors[i]);
    }
    sn_context_close(trial.context);
    sabotage_allocations(NULL, NULL);
    return trial;
}

int main(int argc, char **argv) {
    static Sequence *const sequences[] = {operations, rearrangements, elements, exchanges, scripts};
    SnDeviceKind device = argc > 1 && strcmp(argv[1], "cuda") == 0 ? SN_DEVICE_CUDA : SN_DEVICE_CPU;
    long step = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
    long injected = 0;
    for (size_t i = 0; i < sizeof sequences / sizeof *sequences; i++) {
        Trial expected = run(sequences[i], device, 0);
        for (long victim = 1; victim <= expected.count; victim += step, injected++) {
            if (run(sequences[i], device, victim).digest != expected.digest) {
                printf("allocation %ld of sequence %zu changed a result\n", victim, i);
                return EXIT_FAILURE;
            }
        }
    }
    printf("%ld faults\n", injected);
    return EXIT_SUCCESS;
}
