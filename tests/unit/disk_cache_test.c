#include "device/disk_cache.h"

#include "base/map.h"

#include <ftw.h>
#include <glob.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

static int enter_fresh_home(void **state) {
    char home[] = "/tmp/sinter-cache-XXXXXX";
    assert_non_null(mkdtemp(home));
    *state = strdup(home);
    return setenv("XDG_CACHE_HOME", home, 1) + chdir(home);
}

static int remove_file(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

static int remove_home(void **state) {
    int result = chdir("/") + nftw(*state, remove_file, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

static SnText key_of(const char *name) {
    return (SnText){.bytes = (char *)name, .length = strlen(name)};
}

static void store(const char *name, const char *code) {
    SnText key = key_of(name);
    sn_disk_cache_store(&key, code, strlen(code));
}

/* `expected` is "" for a miss. */
static bool loads(const char *name, const char *expected) {
    SnText key = key_of(name);
    SnText code = {0};
    bool hit = sn_disk_cache_load(&key, &code);
    bool right = hit == (expected[0] != '\0') && strcmp(sn_text_string(&code), expected) == 0;
    sn_text_free(&code);
    return right;
}

static glob_t entries(void) {
    glob_t found = {0};
    glob("sinter/*/*", 0, NULL, &found);
    return found;
}

static void keeps_code_under_its_key(void **state) {
    (void)state;
    assert_true(loads("one", ""));
    store("one", "first");
    store("two", "second");
    assert_true(loads("one", "first"));
    store("one", "again");
    assert_true(loads("one", "again"));
    assert_true(loads("two", "second"));
}

static void lives_at_home_by_default(void **state) {
    unsetenv("XDG_CACHE_HOME");
    setenv("HOME", *state, 1);
    store("key", "code");
    struct stat about;
    assert_int_equal(stat(".cache/sinter", &about), 0);
    assert_int_equal(about.st_mode & (S_IRWXG | S_IRWXO), 0);
    assert_true(loads("key", "code"));
}

static void flip_byte(const char *path, long offset) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, offset, SEEK_SET);
    int byte = fgetc(file);
    fseek(file, offset, SEEK_SET);
    fputc(byte ^ 1, file);
    fclose(file);
}

static void misses_after_any_damage(void **state) {
    (void)state;
    store("key", "some machine code");
    glob_t found = entries();
    const char *path = found.gl_pathv[0];
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    for (long offset = 0; offset < about.st_size; offset++) {
        flip_byte(path, offset);
        assert_true(loads("key", ""));
        store("key", "some machine code");
        assert_int_equal(truncate(path, offset), 0);
        assert_true(loads("key", ""));
        store("key", "some machine code");
        assert_true(loads("key", "some machine code"));
    }
    globfree(&found);
}

static void checksum_tells_a_flipped_bit_from_more_zeros(void **state) {
    (void)state;
    const char whole[21] = "the machine code";
    char damaged[sizeof whole];
    memcpy(damaged, whole, sizeof whole);
    damaged[0] ^= 17 ^ 21;
    assert_true(sn_hash(whole, 17) != sn_hash(damaged, 21));
}

static void refuses_a_folder_that_others_can_write(void **state) {
    (void)state;
    store("key", "code");
    chmod("sinter", S_IRWXU | S_IRWXG);
    assert_true(loads("key", ""));
    store("key", "other");
    chmod("sinter", S_IRWXU);
    assert_true(loads("key", "code"));
}

static void works_without_a_folder(void **state) {
    (void)state;
    setenv("XDG_CACHE_HOME", "/dev/null", 1);
    store("key", "code");
    assert_true(loads("key", ""));
}

static void keeps_the_old_entry_when_the_disk_is_full(void **state) {
    (void)state;
    store("key", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){24, before.rlim_max});
    store("key", "new code that does not fit");
    setrlimit(RLIMIT_FSIZE, &before);
    assert_true(loads("key", "old"));
    glob_t found = entries();
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
}

static void makes_room_by_dropping_the_oldest(void **state) {
    (void)state;
    store("key", "code");
    glob_t found = entries();
    SnText old = {0};
    sn_text_printf(&old, "%s-old", found.gl_pathv[0]);
    assert_int_equal(rename(found.gl_pathv[0], old.bytes), 0);
    assert_int_equal(truncate(old.bytes, SN_DISK_CACHE_BYTES), 0);
    store("key", "code");
    assert_int_equal(access(old.bytes, F_OK), -1);
    assert_true(loads("key", "code"));
    sn_text_free(&old);
    globfree(&found);
}

static bool always_finds_a_whole_entry(const char *code) {
    bool whole = true;
    for (int i = 0; i < 200; i++) {
        store("key", code);
        whole = whole && loads("key", code);
    }
    return whole;
}

static void serves_two_processes_at_once(void **state) {
    (void)state;
    pid_t child = fork();
    bool whole = always_finds_a_whole_entry("the same code from both");
    if (child == 0) {
        _exit(whole ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_true(whole);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, enter_fresh_home, remove_home)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(keeps_code_under_its_key),
        TEST(lives_at_home_by_default),
        TEST(misses_after_any_damage),
        TEST(checksum_tells_a_flipped_bit_from_more_zeros),
        TEST(refuses_a_folder_that_others_can_write),
        TEST(works_without_a_folder),
        TEST(keeps_the_old_entry_when_the_disk_is_full),
        TEST(makes_room_by_dropping_the_oldest),
        TEST(serves_two_processes_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
