/* The game. */
#include "app/app.h"
#include "base/flags.h"
#include "platform/alert.h"

#include <signal.h>

static void report(const xh_error *error) {
    fprintf(stderr, "crosshatch: %s\n", error->text);
    if (xh_console_is_absent()) {
        alert_show(error->text);
    }
}

int main(int argc, char **argv) {
    argv = xh_console_start(&argc, argv);
    launch asked;
    xh_error error;
    if (!launch_read(argc, argv, &asked, &error)) {
        report(&error);
        fputs("Try 'crosshatch --help'.\n", stderr);
        return XH_EXIT_USAGE;
    }
    if (asked.purpose == LAUNCH_HELP) {
        launch_print_help(stdout);
        return XH_EXIT_OK;
    }
    if (asked.purpose == LAUNCH_VERSION) {
        puts("crosshatch " XH_VERSION);
        return XH_EXIT_OK;
    }
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* the game goes on when whoever read its log has gone */
#endif
    app *game = app_create(&asked, stdout, &error);
    bool played = game && app_run(game, &error);
    app_destroy(game);
    if (!played) {
        report(&error);
    }
    return played ? XH_EXIT_OK : XH_EXIT_FAILURE;
}
