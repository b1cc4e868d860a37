/* Measures and renders a line of text, in any mixture of scripts and directions. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include "base/file.h"
#include "platform/picture.h"

typedef struct fonts fonts;

/* The caller destroys it (NULL is fine). NULL if no font can be read. */
fonts *fonts_create(const xh_path *assets, xh_error *error);
void fonts_destroy(fonts *set);

struct faces *fonts_faces(fonts *set);

/* A ui_measure, whose context is the fonts. */
int fonts_measure(void *context, const char *text, int pixels, ui_weight weight);
/* `right_to_left` is the direction of the line as a whole. Text without width has no pixels. */
picture fonts_render(fonts *set, const char *text, int pixels, ui_style style, bool right_to_left);
/* How far below the top of such a picture the baseline lies. */
int fonts_baseline(int pixels);

#endif
