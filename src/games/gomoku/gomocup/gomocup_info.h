/* What the manager's INFO lines have said, and what a move may spend under it. */
#ifndef XH_GOMOKU_GOMOCUP_INFO_H
#define XH_GOMOKU_GOMOCUP_INFO_H

#include "games/gomoku/engine/engine.h"
#include "games/gomoku/gomocup/gomocup.h"

typedef struct {
    int64_t timeout_turn, timeout_match, time_left; /* ms */
    int64_t max_memory, thread_num, rule;
} xh_gomocup_info;

xh_gomocup_info xh_gomocup_info_default(void);

/* Takes what follows INFO. An unknown key is ignored; a known one without a number fails. */
bool xh_gomocup_info_read(xh_gomocup_info *info, const char *text, xh_error *error);

/* Winds the clock for a new game. */
void xh_gomocup_info_restart(xh_gomocup_info *info);

/* Fails for the rules that the engine does not play. */
bool xh_gomocup_info_rule(const xh_gomocup_info *info, xh_gomoku_rule *rule, xh_error *error);

/* The time and the threads for the move after so many `stones`, and the size of the table. */
xh_query xh_gomocup_info_budget(const xh_gomocup_info *info, const xh_gomocup_setup *caps,
                                int stones, size_t *table_bytes);

#endif
