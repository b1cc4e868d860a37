/* Finds what differs between one frame and the next, by hashing all that falls on each tile. */
#ifndef PLATFORM_DAMAGE_H
#define PLATFORM_DAMAGE_H

#include <SDL.h>
#include <stdint.h>

enum { DAMAGE_TILE = 32 };

/* All zero is ready for use, with every tile changed. */
typedef struct {
    int width, height, columns, rows;
    uint64_t *now, *before;
    SDL_Rect *bands; /* what has changed in each row of tiles; 0 wide where nothing has */
} damage;

/* A frame is: begin, a note for each thing in the order of painting, and settle, which sets the
 * bands. A noted `rect` must lie within the frame. */
void damage_begin(damage *d, int width, int height);
void damage_note(damage *d, SDL_Rect rect, uint64_t hash);
void damage_settle(damage *d);
/* Frees it, so that the next frame is all changed. */
void damage_forget(damage *d);

#endif
