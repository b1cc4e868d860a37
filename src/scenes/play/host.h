/* How a mode, such as an arcade run, borrows the play shell for one round. There is then no hint,
 * undo or rematch, and the result leads back to the mode's own scene, which lies underneath. */
#ifndef SCENES_PLAY_HOST_H
#define SCENES_PLAY_HOST_H

#include "scenes/arcade.h"
#include "scenes/board/stage.h"

typedef struct session session;

/* The first member of the mode's own struct. */
typedef struct play_host play_host;
struct play_host {
    double pace; /* multiplies the computer's pause before a move */
    /* Saves the round after each move, and books it once it is over. */
    xh_ticket (*keep)(play_host *self, arcade *a, session *s);
    /* In each pass in which a person is to move, with the time since the last. It may move. */
    void (*spend)(play_host *self, arcade *a, session *s, double seconds);
    /* Draws what stands between the title and the status, cutting it from the top of `column`. */
    void (*sidebar)(play_host *self, ui_context *ui, const session *s, const stage *st,
                    ui_rect *column);
    /* Fills the result card above its buttons. */
    void (*verdict)(play_host *self, ui_context *ui, const stage *st, ui_rect area);
};

#endif
