/* faults [--new-places] FOLDER SCRIPT...
 *
 * Runs each script once for each of its allocations, and fails that one. The run must end with the
 * right output or for lack of memory, and the interpreter must then still work. The sanitizers look
 * for leaks. With --new-places it skips allocations from a place that it has tried, so that it can
 * go through many scripts, and those may catch errors. */
#include "allocator.h"

#include "base/map.h"

#include <execinfo.h>
#include <sinter/script.h>
#include <stdlib.h>
#include <string.h>

enum {
    CALLS_OF_A_PLACE = 10,
    MOST_ALLOCATIONS = 1 << 24
};

static const char *const aftermath =
    "clear; x = {sum(2 * (1:5000))}; assert(x{1} == 25005000 && strcmp(num2str(7), '7'))";

typedef struct Trial {
    const char *folder;
    const char *script;
    long victim; /* the number of the allocation to fail, from 1 */
    long count;
    SnContext *keeper; /* of `places` */
    SnMap *places;     /* or NULL */
    bool *is_new;      /* for each allocation */
} Trial;

typedef struct Outcome {
    SnStatus status;
    char *output;
    char message[200];
    bool still_works;
} Outcome;

static bool is_victim(void *data) {
    Trial *trial = data;
    return ++trial->count == trial->victim;
}

static bool note_place(void *data) {
    Trial *trial = data;
    void *calls[CALLS_OF_A_PLACE] = {0};
    backtrace(calls, CALLS_OF_A_PLACE);
    size_t known = trial->places->count;
    sabotage_allocations(NULL, NULL);
    sn_map_entry(trial->keeper, trial->places, (const void *)calls, sizeof calls);
    trial->is_new[++trial->count] = trial->places->count > known;
    sabotage_allocations(trial->count + 1 < MOST_ALLOCATIONS ? note_place : NULL, trial);
    return false;
}

static Outcome run(Trial *trial, Saboteur *saboteur) {
    Outcome outcome = {.still_works = true};
    size_t length = 0;
    FILE *output = open_memstream(&outcome.output, &length);
    SnContext *context = NULL;
    SnInterpreter *interpreter = NULL;
    trial->count = 0;
    sabotage_allocations(saboteur, trial);
    outcome.status = sn_context_open(&(SnOptions){SN_DEVICE_CPU, .threads = 1}, &context);
    if (outcome.status == SN_OK) {
        outcome.status = sn_interpreter_open(context, output, &interpreter);
    }
    if (outcome.status == SN_OK) {
        outcome.status = sn_interpreter_add_path(interpreter, trial->folder);
    }
    if (outcome.status == SN_OK) {
        outcome.status = sn_interpreter_run_file(interpreter, trial->script, SN_RUN_LAST);
    }
    sabotage_allocations(NULL, NULL);
    snprintf(outcome.message, sizeof outcome.message, "%s", sn_context_message(context));
    if (interpreter) {
        outcome.still_works = sn_interpreter_run_text(interpreter, aftermath, SN_RUN_LAST) == SN_OK;
    }
    sn_interpreter_close(interpreter);
    sn_context_close(context);
    fclose(output);
    return outcome;
}

/* A script that catches errors may end in any way. */
static bool survives(Trial *trial, const Outcome *expected, bool may_catch) {
    Outcome outcome = run(trial, is_victim);
    bool is_same =
        outcome.status == expected->status && strcmp(outcome.output, expected->output) == 0;
    bool is_right =
        outcome.still_works && (is_same || outcome.status == SN_ERROR_MEMORY || may_catch);
    if (!is_right) {
        printf("%s: allocation %ld: %s\n", trial->script, trial->victim,
               outcome.still_works ? outcome.message : "the interpreter no longer works");
    }
    free(outcome.output);
    return is_right;
}

/* Adds to the counts of faults that were injected, and that did harm. */
static void try_script(Trial trial, long *injected, long *harmful) {
    Outcome expected = run(&trial, trial.places ? note_place : is_victim);
    long count = trial.count;
    for (trial.victim = 1; trial.victim <= count; trial.victim++) {
        if (!trial.places || trial.is_new[trial.victim]) {
            ++*injected;
            *harmful += !survives(&trial, &expected, trial.places != NULL);
        }
    }
    free(expected.output);
}

int main(int argc, char **argv) {
    bool skips_known = argc > 1 && strcmp(argv[1], "--new-places") == 0;
    char **words = argv + 1 + skips_known;
    if (argc < 3 + skips_known) {
        fputs("usage: faults [--new-places] FOLDER SCRIPT...\n", stderr);
        return EXIT_FAILURE;
    }
    static bool is_new[MOST_ALLOCATIONS];
    static SnMap places;
    static SnContext keeper;
    Trial trial = {*words++, .keeper = &keeper, skips_known ? &places : NULL, is_new};
    long injected = 0;
    long harmful = 0;
    for (; *words; words++) {
        trial.script = *words;
        try_script(trial, &injected, &harmful);
    }
    printf("%ld faults, %ld harmful\n", injected, harmful);
    return harmful > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
