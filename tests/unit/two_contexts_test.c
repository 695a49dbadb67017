/* Separate contexts may run in separate threads, even where they share a library. */
#include "script_rig.h"

#include <pthread.h>
#include <string.h>

enum {
    THREADS = 2
};

typedef struct Runner {
    void *fixture;
    const char *code;
    SnStatus status;
    pthread_t thread;
} Runner;

static void *run_code(void *data) {
    Runner *runner = data;
    runner->status = run(runner->fixture, runner->code);
    return NULL;
}

static void run_side_by_side(void **state) {
    Runner runners[THREADS] = {{.code = *state}, {.code = *state}};
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(open_fixture(&runners[i].fixture), SN_OK);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&runners[i].thread, NULL, run_code, &runners[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(runners[i].thread, NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        const Fixture *fixture = runners[i].fixture;
        if (runners[i].status != SN_OK) {
            fail_msg("%s", sn_interpreter_report(fixture->interpreter));
        }
        close_fixture(&runners[i].fixture);
    }
}

#define SIDE_BY_SIDE(name, code) \
    { name, run_side_by_side, .initial_state = (void *)(code) }

int main(void) {
    const struct CMUnitTest tests[] = {
        SIDE_BY_SIDE("kernels_and_the_jit", "x = (1:3e5)'; total = 0;\n"
                                            "for k = 1:40, total = total + max(x * k); end\n"
                                            "for k = 1:3e5, total = total + mod(k, 2); end\n"
                                            "assert(total == 3e5 * 820.5)"),
        SIDE_BY_SIDE("transforms",
                     "for n = 100:140, assert(abs(max(fft(ones(n, 1))) - n) < 1e-9), end"),
        SIDE_BY_SIDE("factorisations",
                     "A = rand(500) + 500 * eye(500); S = sparse(A + A'); x = ones(500, 1);\n"
                     "assert(norm(A \\ (A * x) - x) + norm(S \\ (S * x) - x) < 1e-9)"),
        SIDE_BY_SIDE("eigenvalues",
                     "A = spdiags((1:600)', 0, 600, 600);\n"
                     "for k = 1:6, assert(norm(eigs(A, 2) - [600; 599]) < 1e-6), end"),
        SIDE_BY_SIDE("texts_and_geometry",
                     "for k = 1:50\n"
                     "  assert(strcmp(regexprep(sprintf('a%db', k), '\\d+', '-'), 'a-b'))\n"
                     "  assert(size(delaunay([0, 1, 0, k], [0, 0, 1, k]), 1) == 2)\n"
                     "  assert(strcmp(datestr(730486 + k, 'yyyy'), '2000'))\n"
                     "end"),
        SIDE_BY_SIDE("files", "name = [tempname, '.mat']; x = {single(1:9), 'text'};\n"
                              "for version = repmat({'-v7', '-v7.3'}, 1, 8)\n"
                              "  save(name, 'x', version{1}); back = load(name);\n"
                              "  assert(isequal(back.x, x))\n"
                              "end\n"
                              "delete(name)"),
        SIDE_BY_SIDE("figures", "name = [tempname, '.png']; plot(1:3); title('Title');\n"
                                "print(name, '-dpng'); assert(ndims(imread(name)) == 3)\n"
                                "delete(name)"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
