/* The font files, opened at each size as they are needed. */
#ifndef PLATFORM_FACES_H
#define PLATFORM_FACES_H

#include "base/file.h"
#include "ui/theme.h"

#include <SDL_ttf.h>

typedef struct faces faces;

/* The caller destroys them (NULL is fine). NULL if no font can be read. */
faces *faces_create(const xh_path *assets, xh_error *error);
void faces_destroy(faces *set);

/* The first face that has the character: the game's own, then the system's. -1 if none has. */
int faces_find(faces *set, uint32_t character);
/* Borrowed until the next call. NULL if the file cannot be read. */
TTF_Font *faces_font(faces *set, int face, ui_weight weight, int pixels);

#endif
