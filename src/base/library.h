/* Shared libraries that load on first use, so that one binary runs with or without them. */
#ifndef SN_BASE_LIBRARY_H
#define SN_BASE_LIBRARY_H

#include "base/context.h"

/* The identifier of the error on a platform that has no shared libraries. */
#define SN_NATIVE_ONLY "Sinter:nativeOnly"

/* A function to look up, and the offset of its pointer in the caller's table. */
typedef struct SnSymbol {
    const char *name;
    size_t offset;
} SnSymbol;

typedef struct SnLibrary {
    const char *title;        /* "LLVM 16 or newer" */
    const char *remedy;       /* "Install the package libllvm16." */
    const char *const *files; /* tried in order; ends with NULL */
    const SnSymbol *symbols;
    size_t symbol_count;
} SnLibrary;

/* Fills `table` from the first file that has every symbol, and returns its handle for dlsym. The
 * library stays loaded for the life of the process. */
void *sn_library_load(SnContext *cx, const SnLibrary *library, void *table);

#endif
