#include "learn/judge.h"

#include "base/memory.h"
#include "base/thread.h"

#include <stdlib.h>

struct xh_judge {
    xh_thread *thread;
    xh_stop stop;
    /* The thread's, while it runs. */
    xh_prover *prover;
    xh_judge_question question;
    int most;
    xh_ruling ruling;
    /* Shared. */
    xh_monitor *monitor;
    bool ready;
};

xh_judge *xh_judge_create(void) {
    xh_judge *judge = xh_allocate(1, sizeof *judge);
    judge->prover = xh_prover_create();
    judge->monitor = xh_monitor_create();
    return judge;
}

void xh_judge_destroy(xh_judge *judge) {
    if (judge) {
        xh_judge_cancel(judge);
        xh_monitor_destroy(judge->monitor);
        xh_prover_destroy(judge->prover);
        free(judge);
    }
}

static void work(void *context) {
    xh_judge *judge = context;
    if (judge->question == XH_ASK_ATTACK) {
        judge->ruling = (xh_ruling){.proof = xh_prover_attack(judge->prover, judge->most)};
    } else if (xh_prover_threatens(judge->prover)) {
        judge->ruling = (xh_ruling){.proof = xh_prover_defend(judge->prover, judge->most)};
    } else {
        judge->ruling = (xh_ruling){.no_threat = true};
    }
    xh_monitor_enter(judge->monitor);
    judge->ready = true;
    xh_monitor_leave(judge->monitor);
}

void xh_judge_cancel(xh_judge *judge) {
    xh_stop_set(&judge->stop, true);
    xh_thread_join(judge->thread);
    xh_stop_set(&judge->stop, false);
    judge->thread = NULL;
    judge->ready = false;
}

void xh_judge_ask(xh_judge *judge, xh_judge_question question, const xh_gomoku_view *view,
                  int most) {
    xh_judge_cancel(judge);
    judge->question = question;
    judge->most = most;
    xh_prover_set(judge->prover, view->stones, view->stone_count);
    xh_prover_limit(judge->prover, 0, &judge->stop);
    judge->thread = xh_thread_start(work, judge);
    if (!judge->thread) {
        work(judge); /* a late frame is better than no answer */
    }
}

bool xh_judge_take(xh_judge *judge, xh_ruling *ruling) {
    xh_monitor_enter(judge->monitor);
    bool ready = judge->ready;
    xh_monitor_leave(judge->monitor);
    if (ready) {
        *ruling = judge->ruling;
        xh_judge_cancel(judge);
    }
    return ready;
}
