/* An interpreter whose output is kept, for the tests of the public interface. */
#ifndef SN_TESTS_SCRIPT_RIG_H
#define SN_TESTS_SCRIPT_RIG_H

#include <setjmp.h>
#include <sinter/script.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct Fixture {
    SnContext *context;
    SnInterpreter *interpreter;
    FILE *stream;
    char *output;
    size_t length;
} Fixture;

static inline int open_fixture(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->stream = open_memstream(&fixture->output, &fixture->length);
    assert_int_equal(sn_context_open(NULL, &fixture->context), SN_OK);
    return sn_interpreter_open(fixture->context, fixture->stream, &fixture->interpreter);
}

static inline int close_fixture(void **state) {
    Fixture *fixture = *state;
    sn_interpreter_close(fixture->interpreter);
    sn_context_close(fixture->context);
    fclose(fixture->stream);
    free(fixture->output);
    free(fixture);
    return 0;
}

static inline SnStatus run(const Fixture *fixture, const char *code) {
    return sn_interpreter_run_text(fixture->interpreter, code, SN_RUN_KEEP_VARIABLES);
}

#endif
