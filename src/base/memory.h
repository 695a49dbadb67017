/* Checked allocation. Each function records the failure in the context; release with free(). */
#ifndef SN_BASE_MEMORY_H
#define SN_BASE_MEMORY_H

#include "base/context.h"

#include <stdlib.h>

void *sn_alloc(SnContext *cx, size_t count, size_t size);
void *sn_alloc_zeroed(SnContext *cx, size_t count, size_t size);
void *sn_duplicate(SnContext *cx, const void *source, size_t bytes);

/* Fails if a size_t could not hold the bytes of so many elements, of any type. Only a 32-bit one is
 * in such danger, so ask before a count that no stored array vouches for is narrowed. */
static inline SnStatus sn_check_count(SnContext *cx, int64_t count) {
    enum {
        MOST_IN_32_BITS = 250000000
    };
    if (sizeof(size_t) > sizeof(uint32_t) || count <= MOST_IN_32_BITS) {
        return SN_OK;
    }
    return sn_fail(cx, "MATLAB:array:SizeLimitExceeded",
                   "Requested array exceeds the maximum possible variable size: %d elements.",
                   MOST_IN_32_BITS);
}

#define SN_NEW(cx, Type) ((Type *)sn_alloc_zeroed(cx, 1, sizeof(Type)))

/* A growing list. All zeros is empty; free(list.items) releases it. */
#define SN_LIST(Type)    \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Makes room for `wanted` items behind the pointer that `items` points to. */
SnStatus sn_reserve(SnContext *cx, void *items, size_t *capacity, size_t wanted, size_t size);

#define SN_LIST_RESERVE(cx, list, wanted) \
    ((wanted) <= (list)->capacity         \
         ? SN_OK                          \
         : sn_reserve(cx, &(list)->items, &(list)->capacity, wanted, sizeof *(list)->items))

/* Appends an item and gives a status. */
#define SN_LIST_PUSH(cx, list, ...)                                               \
    (SN_LIST_RESERVE(cx, list, (list)->count + 1) == SN_OK                        \
         ? ((list)->items[(list)->count] = (__VA_ARGS__), (list)->count++, SN_OK) \
         : SN_ERROR_MEMORY)

/* Many small allocations that are released together. All zeros is empty. */
typedef struct SnArena {
    struct SnArenaBlock *newest;
} SnArena;

/* Zeroed, and aligned for any type. */
void *sn_arena_alloc(SnContext *cx, SnArena *arena, size_t count, size_t size);
void sn_arena_free(SnArena *arena);

#endif
