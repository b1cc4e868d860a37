#include "games/tictactoe/ai/minimax.h"

#include "base/bits.h"

enum { WIN = 10, UNBOUNDED = 100 };

static int negamax(xh_ttt_search *search, xh_ttt_board board, int ply, int alpha, int beta) {
    search->nodes++;
    if (xh_ttt_line(board.waiter)) {
        return search->sign_only ? -1 : ply - WIN;
    }
    if (xh_ttt_is_full(board) || ply == search->horizon) {
        return 0;
    }
    int best = -UNBOUNDED;
    for (int cell = 0; cell < XH_TTT_CELLS && !(search->prune && best >= beta); cell++) {
        if (xh_ttt_is_empty(board, cell)) {
            xh_ttt_board next = xh_ttt_play(board, cell);
            best = xh_max(best, -negamax(search, next, ply + 1, -beta, -xh_max(alpha, best)));
        }
    }
    return best;
}

int xh_ttt_value(xh_ttt_search *search, xh_ttt_board board) {
    return negamax(search, board, 0, -UNBOUNDED, UNBOUNDED);
}

int xh_ttt_cell_value(xh_ttt_search *search, xh_ttt_board board, int cell) {
    return -negamax(search, xh_ttt_play(board, cell), 1, -UNBOUNDED, UNBOUNDED);
}
