/* Text files that the build puts inside the binary. See cmake/embed.cmake. */
#ifndef SN_BASE_EMBEDDED_H
#define SN_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct SnEmbeddedFile {
    const char *name; /* without its folder: "linspace.m" */
    const char *text; /* terminated by a zero byte */
    size_t length;
} SnEmbeddedFile;

typedef struct SnEmbeddedFiles {
    const SnEmbeddedFile *files; /* sorted by name, as strcmp does */
    size_t count;
} SnEmbeddedFiles;

extern const SnEmbeddedFiles sn_library_files; /* the .m files under library */
extern const SnEmbeddedFiles sn_cuda_sources;  /* the .cu and .cuh files under src/backend/cuda */
extern const SnEmbeddedFiles sn_wgsl_sources;  /* the .wgsl files under src/backend/webgpu */

/* NULL if there is no such file. */
const SnEmbeddedFile *sn_embedded_find(const SnEmbeddedFiles *table, const char *name);

#endif
