/* Openings, single games and pairs of games. */
#ifndef LAB_DUEL_H
#define LAB_DUEL_H

#include "base/random.h"
#include "contender.h"
#include "games_file.h"
#include "lab.h"

/* A few stones anywhere on the board, which a short search by `judge` scores within `margin`. */
xh_position balanced_opening(xh_engine *judge, const lab_arguments *arguments, int margin,
                             xh_random *random);

/* Plays on from `position`. A game for training has `strays`: so many moves in 100 are replaced by
 * a hasty one, for variety, and it is drawn once it has long been level. */
lab_game play_game(contender *black, contender *white, xh_position position, int strays,
                   xh_random *random);

/* Two players, the judge of their openings, and the file for their games, if any. */
typedef struct {
    const lab_arguments *arguments;
    contender sides[2];
    xh_engine *judge;
    FILE *saved;
} duel;

/* Close the duel afterwards, even if this fails. */
lab_status duel_open(duel *d, const lab_arguments *arguments, const char *a, const char *b,
                     xh_error *error);
void duel_close(duel *d);

/* Plays opening number `pair` from both sides; gives the first side's half points in each game. */
bool duel_play_pair(duel *d, int pair, int half_points[2], xh_error *error);

/* Fails unless the games would be the engine's own, on the training size. */
bool check_trainable(const lab_arguments *arguments, const contender *player, xh_error *error);

#endif
