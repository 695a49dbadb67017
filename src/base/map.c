#include "base/map.h"

#include "base/memory.h"

#include <string.h>

uint64_t sn_hash(const void *bytes, size_t length) {
    const unsigned char *at = bytes;
    uint64_t hash = sn_hash_mix(0, length); /* unmixed, a change of the first word could undo it */
    for (; length >= sizeof(uint64_t); length -= sizeof(uint64_t), at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, at, sizeof word);
        hash = sn_hash_mix(hash, word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < length; i++) {
        tail = tail << 8 | at[i];
    }
    return sn_hash_mix(hash, tail);
}

static SnMapEntry *probe(const SnMap *map, const void *key, size_t length, uint64_t hash) {
    for (size_t at = hash;; at++) {
        SnMapEntry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->key || (entry->hash == hash && entry->length == length &&
                            memcmp(entry->key, key, length) == 0)) {
            return entry;
        }
    }
}

static SnStatus grow(SnContext *cx, SnMap *map) {
    SnMap grown = {.count = map->count, .capacity = SN_MAX(2 * map->capacity, 16)};
    grown.entries = sn_alloc_zeroed(cx, grown.capacity, sizeof(SnMapEntry));
    if (!grown.entries) {
        return SN_ERROR_MEMORY;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        SnMapEntry entry = map->entries[i];
        if (entry.key) {
            *probe(&grown, entry.key, entry.length, entry.hash) = entry;
        }
    }
    free(map->entries);
    *map = grown;
    return SN_OK;
}

void *sn_map_get(const SnMap *map, const void *key, size_t length) {
    return map->count ? probe(map, key, length, sn_hash(key, length))->value : NULL;
}

SnMapEntry *sn_map_entry(SnContext *cx, SnMap *map, const void *key, size_t length) {
    if (2 * map->count >= map->capacity && grow(cx, map) != SN_OK) {
        return NULL;
    }
    uint64_t hash = sn_hash(key, length);
    SnMapEntry *entry = probe(map, key, length, hash);
    if (entry->key) {
        return entry;
    }
    char *copy = sn_alloc(cx, length + 1, 1);
    if (!copy) {
        return NULL;
    }
    memcpy(copy, key, length);
    copy[length] = '\0';
    *entry = (SnMapEntry){.key = copy, .length = length, .hash = hash};
    map->count++;
    return entry;
}

void sn_map_free(SnMap *map) {
    for (size_t i = 0; i < map->capacity; i++) {
        free(map->entries[i].key);
    }
    free(map->entries);
    *map = (SnMap){0};
}
