/* The Learn screen. */
#include "scenes/learn/learn.h"

#include "scenes/menus/menus.h"
#include "scenes/menus/page.h"
#include "ui/words.h"

static void frame(scene *self, arcade *a) {
    (void)self;
    page_begin(a->ui, tr(a->ui, "Learn"), "", 1200);
    page_back(a);
}

void learn_open(arcade *a) {
    static const scene_kind KIND = {"learn", frame, NULL, false};
    arcade_open(a, &KIND, sizeof(scene), MENU_TINT);
}
