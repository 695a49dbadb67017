#include "backend/portable/access.h"

#include <string.h>

enum {
    CACHE_LINE = 64
};

/* Inlined for each size, so that an element takes one move. */
static inline __attribute__((always_inline)) void move_each(SnLaneAccess access, bool stores,
                                                            size_t size) {
    for (size_t lane = 0; lane < access.lanes; lane++) {
        if (!access.wanted || access.wanted[lane]) {
            int64_t address =
                access.addresses ? access.addresses[lane] : access.first + (int64_t)lane;
            char *element = access.buffer + address * (int64_t)size;
            char *value = access.values + lane * size;
            if (stores && size == sizeof(int32_t)) { /* threads may raise the same guard's flag */
                int32_t word = 0;
                memcpy(&word, value, sizeof word);
                __atomic_store_n((int32_t *)element, word, __ATOMIC_RELAXED);
            } else {
                memcpy(stores ? element : value, stores ? value : element, size);
            }
        }
    }
}

static inline __attribute__((always_inline)) void move(SnLaneAccess access, bool stores) {
    if (!access.addresses && !access.wanted) {
        char *elements = access.buffer + access.first * (int64_t)access.size;
        size_t bytes = access.lanes * access.size;
        memcpy(stores ? elements : access.values, stores ? access.values : elements, bytes);
        /* Memory would otherwise stand idle while the block is computed. */
        for (size_t ahead = bytes; ahead < 2 * bytes; ahead += CACHE_LINE) {
            __builtin_prefetch(elements + ahead);
        }
    } else if (access.size == sizeof(uint64_t)) {
        move_each(access, stores, sizeof(uint64_t));
    } else if (access.size == sizeof(uint32_t)) {
        move_each(access, stores, sizeof(uint32_t));
    } else if (access.size == sizeof(uint16_t)) {
        move_each(access, stores, sizeof(uint16_t));
    } else {
        move_each(access, stores, sizeof(uint8_t));
    }
}

/* Leaves only the lanes from the first that is wanted to the last, and drops `wanted` if that is
 * all of them. */
static inline void narrow(SnLaneAccess *access) {
    const char *begin = memchr(access->wanted, 1, access->lanes);
    if (!begin) {
        access->lanes = 0;
        return;
    }
    size_t skipped = (size_t)(begin - access->wanted);
    access->values += skipped * access->size;
    access->addresses = access->addresses ? access->addresses + skipped : NULL;
    access->first += (int64_t)skipped;
    access->lanes -= skipped;
    const char *gap = memchr(begin, 0, access->lanes);
    size_t run = gap ? (size_t)(gap - begin) : access->lanes;
    bool is_one_run = !gap || !memchr(gap, 1, access->lanes - run);
    access->wanted = is_one_run ? NULL : begin;
    access->lanes = is_one_run ? run : access->lanes;
}

void sn_lanes_load(SnLaneAccess *access) {
    if (access->wanted && memchr(access->wanted, 0, access->lanes)) {
        memset(access->values, 0, access->lanes * access->size);
        narrow(access);
    } else {
        access->wanted = NULL;
    }
    if (access->lanes > 0) {
        move(*access, false);
    }
}

void sn_lanes_store(SnLaneAccess *access) {
    if (access->wanted) {
        narrow(access);
    }
    if (access->lanes > 0) {
        move(*access, true);
    }
}
