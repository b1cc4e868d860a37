/* Aims like the expert, but places its fleet at random and remembers no earlier round. */
#include "games/battleship/ai/opponents.h"

xh_move xh_battleship_skilled(void *memory, const xh_view *view, const xh_request *request) {
    if (must_place(battleship_view(view))) {
        return xh_battleship_classic(NULL, view, request);
    }
    return xh_battleship_expert(memory, view, &(xh_request){.seed = request->seed});
}
