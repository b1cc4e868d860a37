/* The screens outside play. Each of these opens one on top of the arcade's stack. */
#ifndef SCENES_MENUS_MENUS_H
#define SCENES_MENUS_MENUS_H

#include "scenes/arcade.h"
#include "scenes/games.h"

#define MENU_TINT 0x7f8cffffU

void lobby_open(arcade *a);
void setup_open(arcade *a, const game_scene *game);
void help_open(arcade *a, const game_scene *game);
void settings_page_open(arcade *a);
void controls_page_open(arcade *a);

/* Phrases. */
typedef struct {
    const char *title, *text, *yes, *no;
} question;

extern const question QUESTION_DISCARD_GAME;

/* Asks before something that cannot be undone. On a yes the question closes, and then `confirmed`
 * runs; `context` must outlive the question. */
void question_open(arcade *a, const question *asked, void (*confirmed)(arcade *a, void *context),
                   void *context);
/* Has the question that was just opened name, under its title, what it is about. */
typedef const char *question_subject(ui_context *ui, void *context);
void question_name_subject(arcade *a, question_subject *subject);

#endif
