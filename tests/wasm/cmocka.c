/* The functions behind cmocka's header. Its library needs longjmp, so here a test ends by an
 * exception in run_unit.mjs. */
#include "base/wasi/host.h"

#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef enum Verdict {
    PASSED,
    SKIPPED,
    FAILED,
} Verdict;

SN_IMPORT("test", "attempt") Verdict attempt(CMUnitTestFunction test, void **state);
SN_IMPORT("test", "leave") _Noreturn void leave(Verdict verdict);

/* NOLINTBEGIN(bugprone-reserved-identifier): cmocka's names */

void print_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

void *_test_calloc(size_t count, size_t size, const char *file, int line) {
    (void)file, (void)line;
    return calloc(count, size);
}

void _test_free(void *memory, const char *file, int line) {
    (void)file, (void)line;
    free(memory);
}

void _skip(const char *file, int line) {
    (void)file, (void)line;
    leave(SKIPPED);
}

void _fail(const char *file, int line) {
    print_error("%s:%d: failed\n", file, line);
    leave(FAILED);
}

void _assert_true(uintmax_t holds, const char *expression, const char *file, int line) {
    if (!holds) {
        print_error("not so: %s\n", expression);
        _fail(file, line);
    }
}

void _assert_int_equal(uintmax_t a, uintmax_t b, const char *file, int line) {
    _assert_in_range(a, b, b, file, line);
}

void _assert_int_not_equal(uintmax_t a, uintmax_t b, const char *file, int line) {
    _assert_true(a != b, "the integers differ", file, line);
}

void _assert_in_range(uintmax_t value, uintmax_t least, uintmax_t most, const char *file,
                      int line) {
    if (value < least || value > most) {
        print_error("%ju is not from %ju to %ju\n", value, least, most);
        _fail(file, line);
    }
}

void _assert_float_equal(float a, float b, float tolerance, const char *file, int line) {
    _assert_true(a == b || fabsf(a - b) <= tolerance, "the numbers agree", file, line);
}

void _assert_string_equal(const char *a, const char *b, const char *file, int line) {
    _assert_true(strcmp(a, b) == 0, a, file, line);
}

void _assert_memory_equal(const void *a, const void *b, size_t size, const char *file, int line) {
    _assert_true(memcmp(a, b, size) == 0, "the bytes agree", file, line);
}

int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count,
                            CMFixtureFunction set_up, CMFixtureFunction tear_down) {
    static const char *const words[] = {"OK", "SKIPPED", "FAILED"};
    void *state = NULL;
    int failures = set_up(&state);
    for (size_t i = 0; i < count; i++) {
        Verdict verdict = attempt(tests[i].test_func, &state);
        printf("[ %s ] %s/%s\n", words[verdict], group, tests[i].name);
        failures += verdict == FAILED;
    }
    return failures + tear_down(&state);
}

/* NOLINTEND(bugprone-reserved-identifier) */
