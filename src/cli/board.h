/* Each game's view, drawn in ASCII. */
#ifndef XH_CLI_BOARD_H
#define XH_CLI_BOARD_H

#include "crosshatch/view.h"

/* The view is a seat's. X is the mark that starts. */
void xh_board_print(const xh_view *view);

#endif
