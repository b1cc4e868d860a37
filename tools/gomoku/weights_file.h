/* Weights as text, in the form of src/games/gomoku/engine/weights/freestyle.inc. */
#ifndef LAB_WEIGHTS_FILE_H
#define LAB_WEIGHTS_FILE_H

#include "games/gomoku/engine/network.h"

/* XH_WEIGHT_COUNT numbers, which the caller frees; NULL on an error. */
int16_t *weights_read(const char *path, xh_error *error);
bool weights_write(const char *path, const int16_t *weights, xh_error *error);

/* Reads a text file of at most `limit` bytes, which the caller frees. `start` is set to its first
 * character after any byte-order mark. */
char *text_file_read(const char *path, size_t limit, const char **start, xh_error *error);

#endif
