/* Textures and pictures by a hash of what they show, dropped when they fall out of use. */
#ifndef PLATFORM_CACHE_H
#define PLATFORM_CACHE_H

#include "platform/picture.h"

#include <SDL.h>

/* The cache owns both the texture and the pixels; either may be NULL. */
typedef struct {
    uint64_t key;
    SDL_Texture *texture;
    picture image;
    bool opaque;
    int used; /* the frame that last asked for it */
} cached;

typedef struct {
    cached *slots;
    int capacity, count, frame;
    size_t bytes;
} cache;

/* What these return is valid until the next cache_add or cache_end_frame. */
const cached *cache_find(cache *store, uint64_t key);
const cached *cache_add(cache *store, uint64_t key, cached entry);
void cache_end_frame(cache *store, size_t budget);
void cache_clear(cache *store);

/* Frees what an entry holds, for one that is kept outside a cache. */
void cached_release(cached *entry);

#endif
