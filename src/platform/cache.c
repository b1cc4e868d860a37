#include "platform/cache.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 1024, MOST_ENTRIES = 3000, OLD_FRAMES = 240 };

static size_t size_of(const cached *entry) {
    return (size_t)entry->image.w * (size_t)entry->image.h * sizeof(uint32_t);
}

static cached *slot_for(const cache *store, uint64_t key) {
    size_t mask = (size_t)store->capacity - 1;
    size_t index = (size_t)(key >> 8) & mask;
    while (store->slots[index].key && store->slots[index].key != key) {
        index = (index + 1) & mask;
    }
    return &store->slots[index];
}

void cached_release(cached *entry) {
    free(entry->image.pixels);
    if (entry->texture) {
        SDL_DestroyTexture(entry->texture);
    }
    *entry = (cached){0};
}

/* Moves to a table of `capacity` slots what was used in frame `since` or later. */
static void rebuild(cache *store, int capacity, int since) {
    cache old = *store;
    *store = (cache){xh_allocate((size_t)capacity, sizeof(cached)), capacity, 0, old.frame, 0};
    for (int i = 0; i < old.capacity; i++) {
        cached *entry = &old.slots[i];
        if (entry->key && entry->used >= since) {
            *slot_for(store, entry->key) = *entry;
            store->count++;
            store->bytes += size_of(entry);
        } else if (entry->key) {
            cached_release(entry);
        }
    }
    free(old.slots);
}

const cached *cache_find(cache *store, uint64_t key) {
    cached *entry = store->capacity ? slot_for(store, key | 1) : NULL;
    if (!entry || !entry->key) {
        return NULL;
    }
    entry->used = store->frame;
    return entry;
}

const cached *cache_add(cache *store, uint64_t key, cached entry) {
    if (2 * store->count >= store->capacity) {
        rebuild(store, store->capacity ? 2 * store->capacity : FIRST_CAPACITY, 0);
    }
    entry.key = key | 1; /* 0 marks an empty slot */
    entry.used = store->frame;
    cached *slot = slot_for(store, entry.key);
    *slot = entry;
    store->count++;
    store->bytes += size_of(slot);
    return slot;
}

void cache_end_frame(cache *store, size_t budget) {
    for (int age = OLD_FRAMES; age && (store->bytes > budget || store->count > MOST_ENTRIES);
         age /= 4) {
        rebuild(store, store->capacity, store->frame - age + 1);
    }
    store->frame++;
}

void cache_clear(cache *store) {
    rebuild(store, 1, INT_MAX);
    free(store->slots);
    *store = (cache){0};
}
