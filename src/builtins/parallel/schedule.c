/* Hands batches to workers as they fall idle. What they print, give or raise is taken in the order
 * of the trips. */
#include "builtins/parallel/caller.h"
#include "builtins/parallel/messages.h"
#include "builtins/parallel/packing.h"
#include "vm/exception.h"

enum {
    IDLE = -1,
    /* A batch is this small a part of what is left for a worker, so that all end together. */
    BATCHES_AHEAD = 4
};

typedef struct Task {
    SnBatch batch;
    SnText output; /* that waits for the batches before */
    bool has_ended;
    SnMessage outcome;
} Task;

typedef struct Worker {
    int task;
    bool knows_loop;
} Worker;

typedef struct Schedule {
    SnLoopCall *call;
    SnContext *cx;
    SnWorkers *transport;
    Worker *workers;
    int worker_count;
    SnMessage settings;
    SnMessage loop;
    SnValueList kept;
    SN_LIST(Task) tasks;
    size_t settled_count;
    int64_t next_block;
    bool has_error; /* so no later trip need start */
} Schedule;

static SnStatus send(const Schedule *schedule, int worker, const SnMessage *message) {
    return schedule->transport->send(schedule->cx, schedule->transport, worker, message);
}

/* Counts never grow, so each batch starts at a multiple of its own. */
static SnBatch next_batch(Schedule *schedule) {
    int64_t left = schedule->call->loop.plan.block_count - schedule->next_block;
    int64_t most = schedule->call->lists_terms ? 1 : left / BATCHES_AHEAD / schedule->worker_count;
    SnBatch batch = {schedule->next_block, 1};
    while (2 * batch.count <= most) {
        batch.count *= 2;
    }
    schedule->next_block += batch.count;
    return batch;
}

static SnStatus start_task(Schedule *schedule, int number) {
    SnContext *cx = schedule->cx;
    Worker *worker = &schedule->workers[number];
    SnBatch batch = next_batch(schedule);
    SnValue *parts = sn_value_slots(cx, 1);
    SnText *body = parts ? sn_text_scratch(cx) : NULL;
    SN_TRY(body ? sn_batch_cut(schedule->call, batch, parts) : SN_ERROR_MEMORY);
    SN_TRY(sn_message_write_batch(schedule->call->loop.vm, batch, *parts, &schedule->kept, body));
    SN_TRY(SN_LIST_PUSH(cx, &schedule->tasks, (Task){.batch = batch}));
    worker->task = (int)schedule->tasks.count - 1;
    if (!worker->knows_loop) {
        SN_TRY(send(schedule, number, &schedule->settings));
        SN_TRY(send(schedule, number, &schedule->loop));
        worker->knows_loop = true;
    }
    return send(schedule, number, &(SnMessage){SN_MESSAGE_BATCH, *body});
}

static bool has_work(const Schedule *schedule) {
    return schedule->next_block < schedule->call->loop.plan.block_count && !schedule->has_error;
}

static SnStatus hand_out(Schedule *schedule) {
    for (int number = 0; number < schedule->worker_count && has_work(schedule); number++) {
        if (schedule->workers[number].task == IDLE) {
            SnScope scope = sn_scope_open(schedule->cx);
            SN_TRY(sn_scope_leave(schedule->cx, scope, start_task(schedule, number)));
        }
    }
    return SN_OK;
}

/* It may take the message's body. */
static SnStatus take_message(Schedule *schedule, int number, SnMessage *message) {
    Worker bystander = {.task = IDLE};
    Worker *worker = number < schedule->worker_count ? &schedule->workers[number] : &bystander;
    Task *task = worker->task == IDLE ? NULL : &schedule->tasks.items[worker->task];
    if (message->kind == SN_MESSAGE_OUTPUT) {
        if (!task) {
            return sn_runtime_write(&schedule->call->loop.vm->runtime, &message->body);
        }
        sn_text_append(&task->output, message->body.bytes, message->body.length);
        return SN_OK;
    }
    worker->task = IDLE;
    if (message->kind == SN_MESSAGE_DEATH) {
        worker->knows_loop = false;
        return !task ? SN_OK
                     : sn_fail(schedule->cx, "Sinter:parfor:workerDied",
                               "Worker %d of this parfor loop %s.", number + 1,
                               sn_text_string(&message->body));
    }
    if (task) {
        task->has_ended = true;
        task->outcome = *message;
        message->body = (SnText){0};
    }
    schedule->has_error |= message->kind == SN_MESSAGE_ERROR;
    return SN_OK;
}

static SnStatus await_message(Schedule *schedule) {
    int worker = 0;
    SnMessage message = {0};
    SnStatus status =
        schedule->transport->receive(schedule->cx, schedule->transport, &worker, &message);
    status = status == SN_OK ? take_message(schedule, worker, &message) : status;
    sn_text_free(&message.body);
    return status;
}

static SnStatus settle(Schedule *schedule, Task *task) {
    SnVm *vm = schedule->call->loop.vm;
    SnText *body = &task->outcome.body;
    const char *next = body->bytes;
    SnValue *outcome = sn_value_slots(schedule->cx, 1);
    SN_TRY(sn_status_of(schedule->cx, outcome));
    SN_TRY(sn_unpack(vm, &next, next + body->length, &schedule->kept, outcome));
    sn_text_free(body);
    return task->outcome.kind == SN_MESSAGE_ERROR
               ? sn_vm_throw_from_within(vm, *outcome)
               : sn_batch_absorb(schedule->call, task->batch, *outcome);
}

static SnStatus settle_in_order(Schedule *schedule) {
    for (; schedule->settled_count < schedule->tasks.count; schedule->settled_count++) {
        Task *task = &schedule->tasks.items[schedule->settled_count];
        SN_TRY(sn_runtime_write(&schedule->call->loop.vm->runtime, &task->output));
        sn_text_free(&task->output);
        if (!task->has_ended) {
            break;
        }
        SnScope scope = sn_scope_open(schedule->cx);
        SN_TRY(sn_scope_leave(schedule->cx, scope, settle(schedule, task)));
    }
    return SN_OK;
}

/* The number of threads, and where `auto` has moved work so far, could change last bits. */
static SnStatus write_settings(Schedule *schedule) {
    SnWorkerSettings settings = {SN_VERSION, schedule->cx->settings};
    settings.settings.threads = 1;
    settings.settings.auto_rule =
        schedule->transport->rank_count > 1 ? SN_GPU_IF_PRESENT : SN_GPU_IF_ASKED;
    sn_text_append(&schedule->settings.body, &settings, sizeof settings);
    return sn_text_status(schedule->cx, &schedule->settings.body);
}

static SnStatus run(Schedule *schedule) {
    SN_TRY(write_settings(schedule));
    SN_TRY(sn_message_write_loop(&schedule->call->loop, &schedule->kept, &schedule->loop.body));
    SN_TRY(hand_out(schedule));
    while (schedule->settled_count < schedule->tasks.count) {
        SN_TRY(await_message(schedule));
        SN_TRY(hand_out(schedule));
        SN_TRY(settle_in_order(schedule));
    }
    return SN_OK;
}

static void dismiss_workers(const Schedule *schedule) {
    for (int number = 0; number < schedule->worker_count; number++) {
        if (schedule->workers[number].task != IDLE) {
            schedule->transport->stop(schedule->cx, schedule->transport, number);
        } else if (schedule->workers[number].knows_loop) {
            send(schedule, number, &(SnMessage){.kind = SN_MESSAGE_END_OF_LOOP});
        }
    }
}

SnStatus sn_loop_spread(SnLoopCall *call, SnWorkers *workers, int worker_count) {
    SnContext *cx = call->loop.vm->runtime.cx;
    Schedule schedule = {.call = call,
                         .cx = cx,
                         .transport = workers,
                         .workers = sn_scratch(cx, (size_t)worker_count, sizeof(Worker)),
                         .worker_count = worker_count,
                         .settings.kind = SN_MESSAGE_SETTINGS,
                         .loop.kind = SN_MESSAGE_LOOP};
    SN_TRY(sn_status_of(cx, schedule.workers));
    for (int number = 0; number < worker_count; number++) {
        schedule.workers[number] = (Worker){.task = IDLE};
    }
    SnStatus status = run(&schedule);
    dismiss_workers(&schedule);
    for (size_t i = 0; i < schedule.tasks.count; i++) {
        sn_text_free(&schedule.tasks.items[i].output);
        sn_text_free(&schedule.tasks.items[i].outcome.body);
    }
    free(schedule.tasks.items);
    sn_text_free(&schedule.settings.body);
    sn_text_free(&schedule.loop.body);
    sn_value_list_free(cx, &schedule.kept);
    return status;
}
