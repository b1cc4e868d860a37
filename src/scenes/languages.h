/* Which language the cabinet is in: the player's choice, or else the system's. */
#ifndef SCENES_LANGUAGES_H
#define SCENES_LANGUAGES_H

#include "scenes/arcade.h"

/* Lists the catalogues, and takes up the remembered choice. `system` is as for ui_languages_find.
 */
void languages_start(arcade *a, const char *system);
/* For this run only. Fails, naming those on offer, if there is no such language. */
bool languages_force(arcade *a, const char *code, xh_error *error);

/* The settings' row. A change takes effect at once. */
void languages_row(arcade *a, ui_id id, ui_rect rect, const char *label);

#endif
