#include "script_rig.h"

#include <pthread.h>
#include <sinter/events.h>
#include <stdlib.h>
#include <string.h>

static void variables_and_handles_outlive_a_run(void **state) {
    const Fixture *fixture = *state;
    assert_int_equal(run(fixture, "x = [1 2 3]; f = @(k) 2 * x(k);"), SN_OK);
    assert_int_equal(run(fixture, "x(1) = 7; error('stop')"), SN_ERROR);
    assert_int_equal(run(fixture, "fprintf('%d ', x, f(1))"), SN_OK);
    assert_string_equal(fixture->output, "7 2 3 2 ");
}

static void the_caret_counts_characters_and_keeps_tabs(void **state) {
    const Fixture *fixture = *state;
    assert_int_equal(run(fixture, "x = 1;\n\ty = ['\xC3\xA9', )];"), SN_ERROR);
    assert_string_equal(sn_interpreter_report(fixture->interpreter),
                        "<eval>:2:12: error: Expected an expression, but found ')'.\n"
                        "    \ty = ['\xC3\xA9', )];\n"
                        "    \t          ^\n");
}

static void source_reads_the_same_however_it_was_saved(void **state) {
    static const char *const versions[] = {
        "x = [1 ...\n2\n3 4];\n%{\nx = 0;\n%}\nfprintf('%d', x)\n",
        "\xEF\xBB\xBFx = [1 ...\r\n2\r\n3 4];\r\n%{\r\nx = 0;\r\n%}\r\nfprintf('%d', x)",
        "x = [1 ...\r2\r3 4];\r%{\rx = 0;\r%}\rfprintf('%d', x)\r",
        "x = [1 ... \xB0\n2 % caf\xE9\n3 4];\n%{\n\xFF\n%}\nfprintf('%d', x) % \xC3",
    };
    const Fixture *fixture = *state;
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
        assert_int_equal(run(fixture, versions[i]), SN_OK);
    }
    assert_string_equal(fixture->output, "1324132413241324");
}

static void exit_gives_its_code(void **state) {
    const Fixture *fixture = *state;
    int code = 0;
    assert_int_equal(run(fixture, "try, exit(3); catch, end"), SN_OK);
    assert_true(sn_interpreter_exited(fixture->interpreter, &code));
    assert_int_equal(code, 3);
    assert_int_equal(run(fixture, "x = 1;"), SN_OK);
    assert_false(sn_interpreter_exited(fixture->interpreter, &code));
}

static void *interrupt_soon(void *context) {
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    sn_context_interrupt(context);
    return NULL;
}

static void another_thread_stops_an_endless_loop(void **state) {
    static const char *const loops[] = {
        "while true, try, x = 1; catch, end, end",
        "for k = 1:2^50, end",
        "for k = 0.5:Inf, end",
    };
    const Fixture *fixture = *state;
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, interrupt_soon, fixture->context), 0);
        assert_int_equal(run(fixture, loops[i]), SN_INTERRUPTED);
        pthread_join(thread, NULL);
    }
    assert_int_equal(run(fixture, "x = 1;"), SN_OK);
}

static void an_unknown_device_is_refused(void **state) {
    (void)state;
    SnContext *context = NULL;
    SnOptions options = {.device = SN_DEVICE_KIND_COUNT};
    assert_int_equal(sn_context_open(&options, &context), SN_ERROR_DEVICE);
    assert_non_null(strstr(sn_context_message(context), "unknown device"));
    sn_context_close(context);
}

static void check_kernel(void *count, const SnEvent *event) {
    assert_int_equal(event->line_count, 2);
    assert_int_equal(event->lines[1].line, 2);
    assert_true(event->lines[0].share < event->lines[1].share);
    assert_float_equal(event->lines[0].share + event->lines[1].share, 1, 1e-6);
    char *code = sn_event_code(event);
    assert_non_null(code);
    free(code);
    ++*(int *)count;
}

static void a_listener_hears_kernels_until_it_stops(void **state) {
    const Fixture *fixture = *state;
    const char *code = "x = 1:5000;\ny = exp(-x) + x; clear x\ntic";
    int count = 0;
    SnListener listener = {SN_EVENT_KERNEL, .hear = check_kernel, .data = &count};
    sn_context_listen(fixture->context, &listener);
    assert_int_equal(run(fixture, code), SN_OK);
    sn_context_stop_listening(fixture->context, &listener);
    assert_int_equal(run(fixture, code), SN_OK);
    assert_int_equal(count, 1);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, open_fixture, close_fixture)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(variables_and_handles_outlive_a_run),
        WITH_FIXTURE(the_caret_counts_characters_and_keeps_tabs),
        WITH_FIXTURE(source_reads_the_same_however_it_was_saved),
        WITH_FIXTURE(exit_gives_its_code),
        WITH_FIXTURE(another_thread_stops_an_endless_loop),
        WITH_FIXTURE(a_listener_hears_kernels_until_it_stops),
        cmocka_unit_test(an_unknown_device_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
