#include "allocator.h"

#include <errno.h>
#include <stddef.h>

static _Thread_local Saboteur *current;
static _Thread_local void *current_data;

void sabotage_allocations(Saboteur *saboteur, void *data) {
    current = saboteur;
    current_data = data;
}

static bool must_fail(void) {
    bool fails = current && current(current_data);
    errno = fails ? ENOMEM : errno;
    return fails;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names */
#define WRAP(Result, name, failure, parameters, arguments)      \
    Result __real_##name parameters;                            \
    Result __wrap_##name parameters {                           \
        return must_fail() ? failure : __real_##name arguments; \
    }

// clang-format off
WRAP(void *, malloc, NULL, (size_t size), (size))
WRAP(void *, calloc, NULL, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, NULL, (void *old, size_t size), (old, size))
WRAP(void *, reallocarray, NULL, (void *old, size_t count, size_t size), (old, count, size))
WRAP(void *, aligned_alloc, NULL, (size_t alignment, size_t size), (alignment, size))
WRAP(int, posix_memalign, ENOMEM, (void **memory, size_t alignment, size_t size), (memory, alignment, size))
WRAP(char *, strdup, NULL, (const char *text), (text))
WRAP(char *, strndup, NULL, (const char *text, size_t length), (text, length))
// clang-format on
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
