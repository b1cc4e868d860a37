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
    X(futility_base, 52, 40, 25)                                                                   \
    X(futility_per_ply, 55, 60, 20)                                                                \
    X(razor_base, 120, 150, 60)                                                                    \
    X(razor_per_ply, 122, 100, 35)                                                                 \
    X(moves_base, 26, 48, 16)      /* in sixteenths of a move */                                   \
    X(moves_per_ply, 33, 32, 12)   /* likewise */                                                  \
    X(surprise_base, 252, 300, 40) /* moves beyond it are pruned */                                \
    X(surprise_per_ply, 39, 48, 12)                                                                \
    X(reduction_per_bit, 5, 8, 3)  /* of surprise */                                               \
    X(reduction_by_order, 3, 3, 2) /* times log depth times log order */                           \
    X(reduction_offset, 22, 12, 8)                                                                 \
    X(reduction_at_cut, -2, 8, 5)                                                                  \
    X(reduction_off_pv, 10, 12, 5)                                                                 \
    X(four_cost, 7, 16, 4)        /* the depth that a four and its block take */                   \
    X(defence_cost, 5, 12, 4)     /* that of an answer to an open three */                         \
    X(threat_grace, 6, 0, 8)      /* an open three is answered this far below depth 0 */           \
    X(gloom, 31, 0, 16)           /* surprise per 64 that the estimate is below the window */      \
    X(unknown_move_cut, 7, 12, 5) /* taken off where the table has no move */                      \
    X(singular_depth, 82, 80, 16)                                                                  \
    X(singular_margin, 9, 8, 3) /* per ply */                                                      \
    X(singular_extension, 15, 16, 4)                                                               \
    X(history_weight, 143, 96, 40) /* the rating that a full history adds */                       \
    X(killer_bonus, 85, 64, 32)                                                                    \
    X(counter_bonus, 76, 64, 32)                                                                   \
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
