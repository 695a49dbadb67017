/* Decides when the kernel of a pattern is looked for on disk, and when it is compiled. */
#include "jit/statements/statements.h"

#include "base/events.h"

typedef struct Kernel {
    SnCode *code;
    double saved_work; /* had there been code from the start */
    bool was_looked_for;
} Kernel;

static Kernel *kernel_for(SnJit *jit, SnContext *cx, const SnPattern *pattern) {
    SnMapEntry *entry = sn_map_entry(cx, &jit->patterns, pattern, sn_pattern_bytes(pattern));
    if (entry && !entry->value) {
        entry->value = SN_NEW(cx, Kernel);
    }
    return entry ? entry->value : NULL;
}

static SnCode *obtain(SnFrame *frame, const SnInstruction *first, const SnPattern *pattern,
                      bool may_compile) {
    SnContext *cx = frame->cx;
    SnDevice *cpu = sn_cpu(cx);
    double start = sn_event_start(cx, SN_EVENT_COMPILE);
    SnKernel *kernel = sn_pattern_kernel(cx, pattern);
    SnCode *code = NULL;
    bool cached = true;
    if (kernel && sn_kernel_verify(cx, kernel) == SN_OK) {
        code = may_compile ? cpu->compiler->compile(cpu, kernel, &cached)
                           : cpu->compiler->recall(cpu, kernel);
    }
    free(kernel);
    SnSite site = sn_instruction_site(frame->routine, first);
    if (code) {
        sn_jit_note_code(sn_jit_of(frame->vm), site, start, cached);
        sn_explain_at(cx, site, "a statement on small arrays is one kernel%s",
                      cached ? ", from the cache" : "");
    } else if (may_compile) {
        sn_jit_note_failure(sn_jit_of(frame->vm));
    }
    return code;
}

SnCode *sn_pattern_code(SnFrame *frame, const SnInstruction *first, const SnPattern *pattern,
                        double work) {
    SnJit *jit = sn_jit_of(frame->vm);
    Kernel *kernel = kernel_for(jit, frame->cx, pattern);
    if (!kernel || kernel->code || jit->lacks_compiler) {
        return kernel ? kernel->code : NULL;
    }
    const SnBackend *compiler = sn_cpu(frame->cx)->compiler;
    kernel->saved_work += work * SN_HOT_INSTRUCTION;
    double saved = kernel->saved_work +
                   work * sn_coming_trips(frame, sn_outer_loop(frame->routine->code, first));
    double price = compiler->compiles_quickly ? SN_JIT_RECALL_WORK : sn_jit_compile_work(jit);
    if (saved >= price) {
        kernel->code = obtain(frame, first, pattern, true);
    } else if (saved >= SN_JIT_RECALL_WORK && compiler->recall && !kernel->was_looked_for) {
        kernel->was_looked_for = true;
        kernel->code = obtain(frame, first, pattern, false);
    }
    return kernel->code;
}

void sn_patterns_free(SnJit *jit) {
    SnDevice *cpu = sn_cpu(jit->vm->runtime.cx);
    for (size_t i = 0; i < jit->patterns.capacity; i++) {
        Kernel *kernel = jit->patterns.entries[i].value;
        if (kernel && kernel->code) {
            cpu->compiler->discard(cpu, kernel->code);
        }
        free(kernel);
    }
    sn_map_free(&jit->patterns);
}
