/* The numbers that shape the search. Depths are in XH_PLY, margins in score, and a move's
 * *surprise* (minus the logarithm of its chance to be best) in XH_BIT. */
#ifndef XH_GOMOKU_ENGINE_TUNING_H
#define XH_GOMOKU_ENGINE_TUNING_H

#include <stdbool.h>

enum { XH_PLY = 16 };

/* X(name, value with the network, value with the fixed evaluation, step for the tuner). The
 * second column sets the strength of levels below 10, so tuning leaves it alone. */
#define XH_TUNING(X)                                                                               \
    X(aspiration_window, 30, 30, 8)                                                                \
    X(futility_base, 40, 40, 25)                                                                   \
    X(futility_per_ply, 60, 60, 15)                                                                \
    X(razor_base, 150, 150, 40)                                                                    \
    X(razor_per_ply, 100, 100, 25)                                                                 \
    X(moves_base, 48, 48, 16)      /* in sixteenths of a move */                                   \
    X(moves_per_ply, 32, 32, 8)    /* likewise */                                                  \
    X(surprise_base, 300, 300, 40) /* moves beyond it are pruned */                                \
    X(surprise_per_ply, 48, 48, 12)                                                                \
    X(reduction_per_bit, 8, 8, 2)  /* of surprise */                                               \
    X(reduction_by_order, 3, 3, 1) /* times log depth times log order */                           \
    X(reduction_offset, 12, 12, 5)                                                                 \
    X(reduction_at_cut, 8, 8, 5)                                                                   \
    X(reduction_off_pv, 12, 12, 5)                                                                 \
    X(four_cost, 16, 16, 4)        /* the depth that a four and its block take */                  \
    X(defence_cost, 12, 12, 3)     /* that of an answer to an open three */                        \
    X(unknown_move_cut, 12, 12, 5) /* taken off where the table has no move */                     \
    X(singular_depth, 80, 80, 16)                                                                  \
    X(singular_margin, 8, 8, 3) /* per ply */                                                      \
    X(singular_extension, 16, 16, 4)                                                               \
    X(history_weight, 96, 96, 24) /* the rating that a full history adds */                        \
    X(killer_bonus, 64, 64, 24)                                                                    \
    X(counter_bonus, 64, 64, 24)                                                                   \
    X(four_chain, 8, 8, 2) /* the most fours in a row tried at a leaf */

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
