/* Speaks through a real speech-dispatcher: a private one, without sound, whose log is read. */
#include "window/rig/rig.h"

#include "base/clock.h"
#include "base/text.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const char CONFIGURATION[] = "AudioOutputMethod \"libao\"\n"
                                    "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n"
                                    "DefaultModule espeak-ng\n";

static pid_t server;
static xh_path home, socket_path;

static void become_server(void) {
    setenv("HOME", home.text, 1);
    if (freopen(xh_path_join(home.text, "output").text, "w", stdout) && dup2(1, 2) == 2) {
        execlp("speech-dispatcher", "speech-dispatcher", "--run-single", "--timeout", "0",
               "--config-dir", home.text, "--log-dir", home.text, "--log-level", "5", "--pid-file",
               xh_path_join(home.text, "pid").text, "--communication-method", "unix_socket",
               "--socket-path", socket_path.text, (char *)NULL);
    }
    _exit(127);
}

/* False if it is not installed. */
static bool start_server(void) {
    /* A socket's path must be short, which one inside the build may not be. */
    xh_text_format(home.text, sizeof home.text, "/tmp/crosshatch-speech-%d", (int)getpid());
    assert_true(xh_folder_make(home.text, NULL));
    socket_path = xh_path_join(home.text, "socket");
    put_file(home.text, "speechd.conf", CONFIGURATION);
    put_file(home.text, ".libao", "default_driver=null\n");
    char address[XH_PATH_SIZE + 16];
    xh_text_format(address, sizeof address, "unix_socket:%s", socket_path.text);
    setenv("SPEECHD_ADDRESS", address, 1);
    setenv("SPEECHD_CMD", "/bin/false", 1); /* so that the library starts no server of its own */
    fflush(NULL);
    server = fork();
    if (server == 0) {
        become_server();
    }
    for (int status = 0; !xh_file_exists(socket_path.text); xh_sleep_ms(10)) {
        if (waitpid(server, &status, WNOHANG) == server) {
            server = 0;
            assert_int_equal(WEXITSTATUS(status), 127);
            return false;
        }
    }
    return true;
}

static void end_server(void) {
    if (server > 0) {
        kill(server, SIGTERM);
        waitpid(server, NULL, 0);
        server = 0;
    }
}

static int tear_down(void **state) {
    int failed = rig_tear_down(state);
    end_server();
    remove_tree(home.text);
    return failed;
}

/* Whether the log holds these texts in this order; the list ends with NULL. */
static bool was_received(rig *r, const void *context) {
    (void)r;
    char *log = get_file(home.text, "speech-dispatcher.log");
    const char *at = log;
    for (const char *const *text = context; at && *text; text++) {
        at = strstr(at, *text);
    }
    free(log);
    xh_sleep_ms(at ? 0 : 20);
    return at != NULL;
}

static bool is_silent(rig *r, const void *context) {
    (void)context;
    rig_key(r, "F4");
    return !r->ui->speaking;
}

static void the_text_and_its_language_arrive(void **state) {
    rig *r = *state;
    if (!start_server()) {
        skip();
    }
    rig_start(r, "--game tictactoe");
    r->app->voices = SYSTEM_VOICES;
    rig_key(r, "F2");
    rig_until(r, was_received,
              (const char *[]){"LANGUAGE en", "PRIORITY TEXT", "Board, grid: B2, empty", NULL});
    rig_key(r, "1");
    rig_until(r, was_received, (const char *[]){"PRIORITY MESSAGE", "You played A1", NULL});

    rig_start(r, "--lang ru");
    r->app->voices = SYSTEM_VOICES;
    rig_key(r, "F2"); /* off, since it was saved as on */
    rig_key(r, "F2");
    rig_until(r, was_received, (const char *[]){"LANGUAGE ru", "Крестики-нолики", NULL});

    end_server();
    rig_until(r, is_silent, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_text_and_its_language_arrive, rig_set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
