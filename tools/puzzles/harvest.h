/* Finds puzzles in games that the engine plays against itself. */
#ifndef PUZZLES_HARVEST_H
#define PUZZLES_HARVEST_H

#include <stdint.h>
#include <stdio.h>

/* Plays up to `games` games, and writes a file of up to `each` puzzles of every grade from 2 to
 * `longest`, at most one from a game. Progress goes to standard error. */
void harvest(uint64_t seed, int games, int each, int longest, FILE *out);

#endif
