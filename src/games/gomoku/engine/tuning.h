/* The numbers that shape the search. Depths are in XH_PLY, margins in score, and a move's
 * *surprise* (minus the logarithm of its chance to be best) in XH_BIT. */
#ifndef XH_GOMOKU_ENGINE_TUNING_H
#define XH_GOMOKU_ENGINE_TUNING_H

#include <stdbool.h>

enum { XH_PLY = 16 };

/* X(name, value with the network, value with the fixed evaluation, step for the tuner). The
 * second column sets the strength of levels below 10, so tuning leaves it alone. */
#define XH_TUNING(X)                                                                               \
    X(aspiration_window, 21, 30, 14)                                                               \
    X(keeps_leaves, 1, 0, 1)      /* 1 to store them in the table */                               \
    X(table_slack, 13, 0, 10)     /* how much shallower an entry may be */                         \
    X(move_correction, 28, 0, 24) /* 64ths of the average error that are undone */                 \
    X(pair_correction, 18, 0, 24)                                                                  \
    X(lines_correction, 27, 0, 24)                                                                 \
    X(futility_base, 52, 40, 40)                                                                   \
    X(futility_per_ply, 33, 60, 25)                                                                \
    X(futility_threatened, 168, 0, 60)                                                             \
    X(razor_base, 124, 150, 80)                                                                    \
    X(razor_per_ply, 100, 100, 50)                                                                 \
    X(doubt_futility, 64, 0, 32)   /* 64ths more margin at twice the usual doubt */                \
    X(doubt_razor, 59, 0, 32)      /* likewise */                                                  \
    X(doubt_surprise, 40, 0, 40)   /* less surprise per 64 of doubt */                             \
    X(promising_depth, 91, 0, 40)  /* below it, only promising moves are rated */                  \
    X(moves_base, 75, 48, 20)      /* in sixteenths of a move */                                   \
    X(moves_per_ply, 25, 32, 16)   /* likewise */                                                  \
    X(surprise_base, 336, 300, 60) /* moves beyond it are pruned */                                \
    X(surprise_per_ply, 52, 48, 20)                                                                \
    X(root_surprise_per_ply, 48, 64, 30)                                                           \
    X(gloom, 29, 0, 24)            /* surprise per 64 below the window */                          \
    X(reduction_per_bit, 8, 8, 3)  /* of surprise */                                               \
    X(reduction_by_order, 3, 3, 2) /* times log depth times log order */                           \
    X(reduction_offset, 16, 12, 14)                                                                \
    X(reduction_at_cut, -4, 8, 10)                                                                 \
    X(reduction_off_pv, 24, 12, 10)                                                                \
    X(raised_alpha_cut, 44, 0, 12)  /* taken off after a move has raised alpha */                  \
    X(unknown_move_cut, 16, 12, 10) /* taken off where the table has no move */                    \
    X(four_cost, 13, 16, 5)         /* the depth that a four and its block take */                 \
    X(defence_cost, 8, 12, 5)       /* that of an answer to an open three */                       \
    X(threat_grace, 7, 0, 10)       /* an open three is answered this far below depth 0 */         \
    X(singular_depth, 183, 80, 24)                                                                 \
    X(singular_margin, 17, 8, 5) /* per ply */                                                     \
    X(singular_extension, 32, 16, 10)                                                              \
    X(history_rate, 23, 8, 7)                                                                      \
    X(history_weight, 186, 96, 70) /* the rating that a full history adds */                       \
    X(killer_bonus, 107, 64, 50)                                                                   \
    X(counter_bonus, 135, 64, 50)                                                                  \
    X(four_chain, 11, 8, 2) /* the most fours in a row tried at a leaf */

typedef struct {
#define XH_TUNING_FIELD(name, learned, fixed, step) int name;
    XH_TUNING(XH_TUNING_FIELD)
#undef XH_TUNING_FIELD
} xh_tuning;

static inline xh_tuning xh_default_tuning(bool with_network) {
#define XH_TUNING_VALUE(name, learned, fixed, step)                                                \
    tuning.name = (int[]){fixed, learned}[with_network];
    xh_tuning tuning;
    XH_TUNING(XH_TUNING_VALUE)
    return tuning;
#undef XH_TUNING_VALUE
}

#endif
