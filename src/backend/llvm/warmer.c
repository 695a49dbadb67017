#include "backend/llvm/warmer.h"

#include "backend/llvm/compiler.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* This also bounds how long a program's exit can wait. */
enum {
    MOST_WAITING = 16
};

struct SnWarmer {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    SnText waiting[MOST_WAITING];
    size_t added;
    size_t taken;
    SnText current;
    bool stopping;
};

static bool take_next(SnWarmer *warmer) {
    pthread_mutex_lock(&warmer->lock);
    sn_text_free(&warmer->current);
    pthread_cond_broadcast(&warmer->changed);
    while (warmer->taken == warmer->added && !warmer->stopping) {
        pthread_cond_wait(&warmer->changed, &warmer->lock);
    }
    bool has_module = warmer->taken < warmer->added;
    if (has_module) {
        warmer->current = warmer->waiting[warmer->taken++ % MOST_WAITING];
    }
    pthread_mutex_unlock(&warmer->lock);
    return has_module;
}

/* A failure here is left for the main thread to meet, if it ever needs the kernel. */
static void *warmer_main(void *argument) {
    SnContext cx = {0};
    SnLlvmCompiler *compiler = sn_llvm_compiler_new(&cx);
    SnWarmer *warmer = argument;
    while (take_next(warmer)) {
        SnText object = {0};
        bool cached = false;
        if (compiler && warmer->current.length > 0) {
            sn_llvm_object(compiler, &warmer->current, true, &object, &cached);
        }
        sn_text_free(&object);
    }
    sn_llvm_compiler_free(compiler);
    sn_context_close_base(&cx);
    return NULL;
}

SnWarmer *sn_warmer_start(void) {
    SnWarmer *warmer = malloc(sizeof *warmer);
    if (!warmer) {
        return NULL;
    }
    *warmer = (SnWarmer){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&warmer->thread, NULL, warmer_main, warmer) != 0) {
        free(warmer);
        return NULL;
    }
    return warmer;
}

bool sn_warmer_add(SnWarmer *warmer, SnText *module) {
    pthread_mutex_lock(&warmer->lock);
    bool has_room = warmer->added - warmer->taken < MOST_WAITING;
    if (has_room) {
        warmer->waiting[warmer->added++ % MOST_WAITING] = *module;
        *module = (SnText){0};
        pthread_cond_signal(&warmer->changed);
    }
    pthread_mutex_unlock(&warmer->lock);
    return has_room;
}

static bool is_same(const SnText *a, const SnText *b) {
    return a->length == b->length && memcmp(sn_text_string(a), sn_text_string(b), a->length) == 0;
}

void sn_warmer_withdraw(SnWarmer *warmer, const SnText *module) {
    pthread_mutex_lock(&warmer->lock);
    for (size_t i = warmer->taken; i < warmer->added; i++) {
        if (is_same(&warmer->waiting[i % MOST_WAITING], module)) {
            sn_text_free(&warmer->waiting[i % MOST_WAITING]);
        }
    }
    while (is_same(&warmer->current, module)) {
        pthread_cond_wait(&warmer->changed, &warmer->lock);
    }
    pthread_mutex_unlock(&warmer->lock);
}

void sn_warmer_stop(SnWarmer *warmer) {
    if (!warmer) {
        return;
    }
    pthread_mutex_lock(&warmer->lock);
    warmer->stopping = true;
    pthread_cond_signal(&warmer->changed);
    pthread_mutex_unlock(&warmer->lock);
    pthread_join(warmer->thread, NULL);
    free(warmer);
}
