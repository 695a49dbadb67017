/* What Sinter uses of POSIX and glibc beyond wasi-libc. The build puts this before each file.
 * What WebAssembly cannot do fails as a system without it would. */
#ifndef SN_BASE_WASI_POSIX_H
#define SN_BASE_WASI_POSIX_H

#include <errno.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/types.h>

/* NOLINTBEGIN(readability-identifier-naming): the names are POSIX's */

#define M_PIl 3.141592653589793238462643383279502884L
#define M_LN2l 0.693147180559945309417232121458176568L

/* Files. They have no permissions. */

#define ACCESSPERMS 0777

char *realpath(const char *path, char *resolved);

static inline int fchmod(int descriptor, mode_t mode) {
    (void)descriptor, (void)mode;
    return 0;
}

/* Processes and threads. None can start. */

#define SN_UNSUPPORTED(...) sn_unsupported(0, __VA_ARGS__)

static inline int sn_unsupported(int unused, ...) {
    (void)unused;
    return errno = ENOTSUP;
}

typedef int posix_spawn_file_actions_t;
#define pipe2(...) (SN_UNSUPPORTED(__VA_ARGS__), -1)
#define waitpid(...) (SN_UNSUPPORTED(__VA_ARGS__), -1)
#define posix_spawnp SN_UNSUPPORTED
#define posix_spawn_file_actions_init SN_UNSUPPORTED
#define posix_spawn_file_actions_adddup2 SN_UNSUPPORTED
#define posix_spawn_file_actions_destroy SN_UNSUPPORTED
#define WIFSIGNALED(status) 0
#define WTERMSIG(status) 0
#define WEXITSTATUS(status) (status)

typedef int cpu_set_t;
#define CPU_ZERO(set) (*(set) = 0)
#define CPU_SET(core, set) (*(set) |= 1 << (core))
#define CPU_COUNT(set) 1
#define sched_getcpu() 0
#define sched_getaffinity SN_UNSUPPORTED
#define sched_setaffinity SN_UNSUPPORTED

/* Memory and libraries. */

#define memfd_create(...) (SN_UNSUPPORTED(__VA_ARGS__), -1)
#define madvise(...) SN_UNSUPPORTED(__VA_ARGS__)
#define dlsym(...) (SN_UNSUPPORTED(__VA_ARGS__), NULL)

/* For headers of native libraries that mention it. */
typedef int jmp_buf[1];

/* NOLINTEND(readability-identifier-naming) */

#endif
