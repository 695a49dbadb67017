#include "builtins/parallel/messages.h"

#include "builtins/parallel/packing.h"
#include "vm/exception.h"
#include "vm/workspace.h"

#include <string.h>

typedef struct LoopHeader {
    SnLoopPlan plan;
    SnDisplayFormat format;
} LoopHeader;

/* What decides which file a name calls. It is adopted before any function or object is unpacked. */
typedef enum Surrounding {
    HOME,
    PATH_EPOCH,
    LIBRARY_STATE, /* what sinter_surroundings gives */
    SURROUNDING_COUNT,
} Surrounding;

static SnStatus describe_surroundings(SnVm *vm, SnValue *cells) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(sn_cells_new(cx, SURROUNDING_COUNT, cells));
    SnValue *items = sn_container_items(*cells);
    SN_TRY(sn_value_from_text(cx, vm->home ? vm->home : "", &items[HOME]));
    items[PATH_EPOCH] = sn_value_double((double)vm->path_epoch);
    return sn_vm_call_library(vm, "sinter_surroundings", NULL, 0, &items[LIBRARY_STATE]);
}

static SnStatus adopt_surroundings(SnVm *vm, SnValue cells) {
    SnContext *cx = vm->runtime.cx;
    const SnValue *items = sn_container_items(cells);
    double *epoch =
        sn_call_state(&(SnCall){.cx = cx, .runtime = &vm->runtime}, "caller's path", sizeof *epoch);
    SN_TRY(sn_status_of(cx, epoch));
    if (*epoch != items[PATH_EPOCH].as.f64) {
        *epoch = items[PATH_EPOCH].as.f64;
        const char *home = sn_value_text(cx, items[HOME]);
        char *copy = home && *home ? sn_duplicate(cx, home, strlen(home) + 1) : NULL;
        SN_TRY(home && !*home ? SN_OK : sn_status_of(cx, copy));
        free(vm->home);
        vm->home = copy;
        sn_vm_forget_functions(vm);
    }
    SnValue *unused = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, unused));
    return sn_vm_call_library(vm, "sinter_surroundings", &items[LIBRARY_STATE], 1, unused);
}

/* A struct whose fields are the global variables. */
static SnStatus describe_globals(SnVm *vm, SnValue *globals) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(sn_container_new(cx, SN_VALUE_STRUCT, &sn_scalar_shape, globals));
    for (size_t i = 0; i < vm->globals.capacity; i++) {
        const SnValue *value = sn_shared_value(&vm->globals.entries[i]);
        if (value && value->kind != SN_VALUE_NONE) {
            SN_TRY(sn_struct_append_field(cx, globals, vm->globals.entries[i].key, *value));
        }
    }
    return SN_OK;
}

static SnStatus adopt_globals(SnVm *vm, SnValue globals) {
    SnContext *cx = vm->runtime.cx;
    int64_t count = sn_member_count(globals);
    SnValue *variables = sn_value_slots(cx, (size_t)count + 1);
    SN_TRY(sn_status_of(cx, variables));
    sn_values_copy(variables, sn_container_items(globals), count);
    sn_shared_clear_all(cx, &vm->globals);
    for (int64_t i = 0; i < count; i++) {
        SN_TRY(sn_shared_link(cx, &vm->globals, sn_struct_field_name(globals, i), &variables[i]));
    }
    return SN_OK;
}

SnStatus sn_message_write_loop(const SnParallelLoop *loop, SnValueList *kept, SnText *body) {
    SnVm *vm = loop->vm;
    SnValue *slots = sn_value_slots(vm->runtime.cx, 2);
    SN_TRY(sn_status_of(vm->runtime.cx, slots));
    sn_text_append(body, &(LoopHeader){loop->plan, vm->runtime.format}, sizeof(LoopHeader));
    SN_TRY(describe_surroundings(vm, &slots[0]));
    SN_TRY(sn_pack(vm, slots[0], kept, body));
    SN_TRY(describe_globals(vm, &slots[1]));
    SN_TRY(sn_pack(vm, slots[1], kept, body));
    return sn_pack(vm, loop->items, kept, body);
}

SnStatus sn_message_read_loop(SnVm *vm, const SnText *body, SnParallelLoop *loop) {
    SnValue *slots = sn_value_slots(vm->runtime.cx, 3);
    SN_TRY(sn_status_of(vm->runtime.cx, slots));
    LoopHeader header;
    memcpy(&header, body->bytes, sizeof header);
    vm->runtime.format = header.format;
    const char *next = body->bytes + sizeof header;
    const char *end = body->bytes + body->length;
    SN_TRY(sn_unpack(vm, &next, end, NULL, &slots[0]));
    SN_TRY(adopt_surroundings(vm, slots[0]));
    SN_TRY(sn_unpack(vm, &next, end, NULL, &slots[1]));
    SN_TRY(adopt_globals(vm, slots[1]));
    SN_TRY(sn_unpack(vm, &next, end, NULL, &slots[2]));
    *loop = (SnParallelLoop){vm, header.plan, slots[2]};
    return SN_OK;
}

SnStatus sn_message_write_batch(SnVm *vm, SnBatch batch, SnValue parts, SnValueList *kept,
                                SnText *body) {
    sn_text_append(body, &batch, sizeof batch);
    return sn_pack(vm, parts, kept, body);
}

SnStatus sn_message_write_error(SnVm *vm, SnMessage *answer) {
    SnValue exception;
    sn_text_free(&answer->body);
    answer->kind = SN_MESSAGE_ERROR;
    SN_TRY(sn_vm_catch(vm, &exception));
    SnStatus status = sn_pack(vm, exception, NULL, &answer->body);
    sn_value_release(vm->runtime.cx, exception);
    return status;
}

SnStatus sn_message_answer_batch(const SnParallelLoop *loop, const SnText *body,
                                 SnMessage *answer) {
    SnValue *slots = sn_value_slots(loop->vm->runtime.cx, 2);
    SN_TRY(sn_status_of(loop->vm->runtime.cx, slots));
    SnBatch batch;
    memcpy(&batch, body->bytes, sizeof batch);
    const char *next = body->bytes + sizeof batch;
    SN_TRY(sn_unpack(loop->vm, &next, body->bytes + body->length, NULL, &slots[0]));
    SN_TRY(sn_batch_run(loop, batch, slots[0], &slots[1]));
    answer->kind = SN_MESSAGE_RESULT;
    return sn_pack(loop->vm, slots[1], NULL, &answer->body);
}
