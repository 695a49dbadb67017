#include "backend/portable/portable.h"

#include "backend/portable/access.h"
#include "backend/portable/routine.h"
#include "base/chunks.h"
#include "base/element.h"
#include "base/threads.h"
#include "device/pool.h"
#include "device/tiles.h"

#include <string.h>

/* One thread's state while it runs a block of lanes. */
typedef struct Machine {
    const SnInstr *instrs;
    const SnRoutineStep *steps;
    const SnBox *box;
    char *slots;
    int64_t *cells; /* for each value that is not a vector: its one element */
    int64_t point[SN_AXES];
    int64_t lanes;
} Machine;

typedef struct Job {
    const SnRoutine *routine;
    char *memory;
    size_t bytes_per_worker;
} Job;

static size_t size_of(const Machine *m, SnRef ref) {
    return sn_type_size((SnType)m->instrs[ref].type);
}

static bool is_vector(const Machine *m, SnRef ref) {
    return m->steps[ref].holding == SN_HELD_VECTOR;
}

static char *lanes_of(const Machine *m, SnRef ref) {
    return m->slots + (size_t)m->steps[ref].slot * SN_SLOT_BYTES;
}

/* A value as the instruction `reader` sees it: all lanes for a vector instruction, else one. */
static char *seen_by(const Machine *m, SnRef reader, SnRef ref) {
    return is_vector(m, reader) ? lanes_of(m, ref) : (char *)&m->cells[ref];
}

static int64_t width_of(const Machine *m, SnRef ref) {
    return is_vector(m, ref) ? m->lanes : 1;
}

SN_WIDE_VECTORS static void spread(const Machine *m, SnRef ref) {
    int64_t cell = m->cells[ref];
    int64_t rise = m->steps[ref].holding == SN_HELD_RAMP;
    size_t size = size_of(m, ref);
    uint64_t word = (uint64_t)cell & (UINT64_MAX >> (64 - 8 * size));
    for (size_t filled = size; filled < sizeof word; filled *= 2) {
        word |= word << (8 * filled);
    }
    uint64_t *words = (uint64_t *)lanes_of(m, ref);
    int64_t count = sn_divide_up(m->lanes * (int64_t)size, sizeof word);
    for (int64_t i = 0; i < count; i++, word += (uint64_t)rise) {
        words[i] = word;
    }
}

SN_WIDE_VECTORS static void run_within(const Machine *m, SnRef ref) {
    const SnRef *args = m->instrs[ref].args;
    uint64_t extent = (uint64_t)m->cells[args[1]];
    char *result = seen_by(m, ref, ref);
    int64_t width = width_of(m, ref);
    if (is_vector(m, args[0])) {
        const uint64_t *indices = (const uint64_t *)lanes_of(m, args[0]);
        for (int64_t lane = 0; lane < width; lane++) {
            result[lane] = (char)(indices[lane] < extent);
        }
        return;
    }
    int64_t begin = SN_MAX(-m->cells[args[0]], 0);
    int64_t end = SN_MIN((int64_t)extent - m->cells[args[0]], width);
    memset(result, 0, (size_t)width);
    if (begin < end) {
        memset(result + begin, 1, (size_t)(end - begin));
    }
}

SN_WIDE_VECTORS static void run_wrap(const Machine *m, SnRef ref) {
    const SnRef *args = m->instrs[ref].args;
    const int64_t *indices = (const int64_t *)seen_by(m, ref, args[0]);
    int64_t *result = (int64_t *)seen_by(m, ref, ref);
    int64_t extent = m->cells[args[1]];
    int64_t width = width_of(m, ref);
    for (int64_t lane = 0; lane < width; lane++) {
        int64_t index = indices[lane];
        result[lane] = index + (index < 0 ? extent : 0) - (index >= extent ? extent : 0);
    }
}

static void run_shuffle(const Machine *m, SnRef ref) {
    const char *source = seen_by(m, ref, m->instrs[ref].args[0]);
    char *result = seen_by(m, ref, ref);
    size_t distance = is_vector(m, ref) ? m->instrs[ref].code : 0;
    size_t size = size_of(m, ref);
    size_t width = (size_t)width_of(m, ref);
    for (size_t lane = 0; lane < width; lane++) {
        sn_copy_sized(result + lane * size, source + (lane ^ distance) * size, size);
    }
}

static void run_access(const Machine *m, SnRef ref) {
    const SnInstr *instr = &m->instrs[ref];
    bool stores = instr->kind == SN_IR_STORE;
    bool is_ramp = m->steps[instr->args[0]].holding == SN_HELD_RAMP;
    SnLaneAccess access = {.buffer = m->box->buffers[instr->code],
                           .values = seen_by(m, ref, stores ? instr->args[2] : ref),
                           .size = size_of(m, ref),
                           .lanes = (size_t)width_of(m, ref),
                           .addresses =
                               is_ramp ? NULL : (const int64_t *)seen_by(m, ref, instr->args[0]),
                           .first = is_ramp ? m->cells[instr->args[0]] : 0,
                           .wanted = instr->args[1] ? seen_by(m, ref, instr->args[1]) : NULL};
    (stores ? sn_lanes_store : sn_lanes_load)(&access);
}

static void assign(const Machine *m, SnRef to, SnRef from) {
    memcpy(seen_by(m, to, to), seen_by(m, to, from), (size_t)width_of(m, to) * size_of(m, to));
}

static inline void publish(const Machine *m, SnRef ref) {
    if (m->steps[ref].has_slot && !is_vector(m, ref)) {
        spread(m, ref);
    }
}

static inline void run_apply(const Machine *m, SnRef ref) {
    const int32_t *places = m->steps[ref].places;
    m->steps[ref].loop(m->slots + places[0], m->slots + places[1], m->slots + places[2],
                       m->slots + places[3], width_of(m, ref));
}

static void run_instr(Machine *m, SnRef ref) {
    const SnInstr *instr = &m->instrs[ref];
    const SnRef *args = instr->args;
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        m->cells[ref] = (int64_t)instr->bits;
        break;
    case SN_IR_PARAMETER:
        m->cells[ref] = (int64_t)m->box->parameters[instr->code];
        break;
    case SN_IR_COORDINATE:
        m->cells[ref] = m->point[instr->code];
        break;
    case SN_IR_SWEEP:
        m->cells[ref] = m->box->sweep;
        break;
    case SN_IR_APPLY:
        run_apply(m, ref);
        break;
    case SN_IR_WITHIN:
        run_within(m, ref);
        break;
    case SN_IR_WRAP:
        run_wrap(m, ref);
        break;
    case SN_IR_SHUFFLE:
        run_shuffle(m, ref);
        break;
    case SN_IR_LOAD:
    case SN_IR_STORE:
        run_access(m, ref);
        break;
    case SN_IR_CARRY:
    case SN_IR_NEXT:
        assign(m, ref, args[1]);
        break;
    case SN_IR_RESULT:
        assign(m, ref, args[0]);
        break;
    default:
        break;
    }
    publish(m, ref);
}

/* Gives each carry of the region that ends at `end` its next value, in the `chosen` lanes or all.
 */
static void commit_carries(const Machine *m, SnRef end, const char *chosen) {
    for (SnRef next = end - 1; m->instrs[next].kind == SN_IR_NEXT; next--) {
        SnRef carry = m->instrs[next].args[0];
        size_t size = size_of(m, carry);
        for (size_t lane = 0; chosen && lane < (size_t)m->lanes; lane++) {
            if (chosen[lane]) {
                sn_copy_sized(lanes_of(m, carry) + lane * size, lanes_of(m, next) + lane * size,
                              size);
            }
        }
        if (!chosen) {
            assign(m, carry, next);
            publish(m, carry);
        }
    }
}

static void run_range(Machine *m, SnRef begin, SnRef end);

static void run_region(Machine *m, SnRef opening) {
    const SnRef *args = m->instrs[opening].args;
    SnRef end = m->steps[opening].partner;
    bool is_if = m->instrs[opening].kind == SN_IR_IF;
    if (is_if) {
        assign(m, opening, args[0]);
    }
    SnRef body = opening + 1;
    for (; m->instrs[body].kind == SN_IR_CARRY; body++) {
        run_instr(m, body);
    }
    if (is_if) {
        const char *chosen = seen_by(m, opening, opening);
        if (memchr(chosen, 1, (size_t)width_of(m, opening))) {
            run_range(m, body, end);
            commit_carries(m, end, is_vector(m, opening) ? chosen : NULL);
        }
        return;
    }
    for (m->cells[opening] = m->cells[args[0]]; m->cells[opening] < m->cells[args[1]];
         m->cells[opening]++) {
        publish(m, opening);
        run_range(m, body, end);
        commit_carries(m, end, NULL);
    }
}

static void run_range(Machine *m, SnRef begin, SnRef end) {
    for (SnRef ref = m->steps[begin - 1].next; ref < end; ref = m->steps[ref].next) {
        if (m->instrs[ref].kind == SN_IR_APPLY) {
            run_apply(m, ref);
            publish(m, ref);
        } else if (m->steps[ref].partner) {
            run_region(m, ref);
            ref = m->steps[ref].partner;
        } else {
            run_instr(m, ref);
        }
    }
}

static void run_box(void *data, const SnBox *box, int worker) {
    const Job *job = data;
    const SnKernel *kernel = job->routine->kernel;
    char *memory = job->memory + (size_t)worker * job->bytes_per_worker;
    Machine m = {.instrs = kernel->instrs,
                 .steps = job->routine->steps,
                 .box = box,
                 .slots = memory,
                 .cells = (int64_t *)(memory + (size_t)job->routine->slot_count * SN_SLOT_BYTES),
                 .lanes = SN_MIN(box->end[0] - box->begin[0], SN_BLOCK_LANES)};
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        if (m.steps[ref].is_fixed) {
            run_instr(&m, ref);
        }
    }
    int64_t *at = m.point;
    for (at[2] = box->begin[2]; at[2] < box->end[2]; at[2]++) {
        for (at[1] = box->begin[1]; at[1] < box->end[1]; at[1]++) {
            for (at[0] = box->begin[0]; at[0] < box->end[0]; at[0] += SN_BLOCK_LANES) {
                m.lanes = SN_MIN(box->end[0] - at[0], SN_BLOCK_LANES);
                run_range(&m, 1, kernel->count);
            }
        }
    }
}

/* Runs sweeps, or one launch if `sweeps` is NULL. */
static SnStatus run(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SnContext *cx = device->cx;
    const SnRoutine *routine = (const SnRoutine *)code;
    size_t cell_slots = (size_t)sn_divide_up(routine->kernel->count, SN_BLOCK_LANES);
    Job job = {.routine = routine,
               .bytes_per_worker = ((size_t)routine->slot_count + cell_slots) * SN_SLOT_BYTES};
    size_t bytes = job.bytes_per_worker * (size_t)sn_thread_count(cx);
    job.memory = sn_pool_take(device, bytes);
    if (!job.memory) {
        return SN_ERROR_MEMORY;
    }
    SnBoxRunner runner = {routine->kernel, run_box, &job};
    SnStatus status =
        sweeps ? sn_tiles_sweep(cx, &runner, launch, sweeps) : sn_tiles_launch(cx, &runner, launch);
    sn_pool_give(device, job.memory, bytes);
    return status;
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    return run(device, code, launch, NULL);
}

static SnCode *prepare(SnDevice *device, const SnKernel *kernel, bool *cached) {
    *cached = false;
    return (SnCode *)sn_routine_prepare(device->cx, kernel);
}

static void discard(SnDevice *device, SnCode *code) {
    (void)device;
    sn_routine_free((SnRoutine *)code);
}

const SnBackend sn_portable_backend = {
    .name = "portable",
    .compile = prepare,
    .launch = launch_once,
    .sweep = run,
    .discard = discard,
};
