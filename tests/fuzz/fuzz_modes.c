/* Saved runs and party matches: any bytes are refused with a reason, or give one that can be played
 * on and that reads back as it was written. */
#include "fuzz/fuzz.h"

#include "modes/saves.h"

#include <string.h>

static void require_playable(xh_heading heading, const char *moves) {
    xh_match *match = xh_round_resume(&heading, moves, NULL);
    require(match);
    xh_match_destroy(match);
}

static void check_run(const xh_ini *ini) {
    xh_error error = {.text = ""};
    xh_run run;
    if (!xh_run_read(ini, &run, &error)) {
        require(*error.text);
        return;
    }
    if (!xh_run_is_over(&run)) {
        require_playable(xh_run_heading(&run), run.moves);
    }
    xh_ini *written = xh_run_write(&run);
    xh_run copy;
    require(xh_run_read(written, &copy, NULL));
    require(copy.seed == run.seed && copy.started == run.started && copy.score == run.score &&
            strcmp(copy.trail, run.trail) == 0);
    xh_ini_destroy(written);
}

static void check_party(const xh_ini *ini) {
    xh_error error = {.text = ""};
    xh_party party;
    if (!xh_party_read(ini, &party, &error)) {
        require(*error.text);
        return;
    }
    if (!xh_party_is_over(&party)) {
        require_playable(xh_party_heading(&party), party.moves);
    }
    xh_ini *written = xh_party_write(&party);
    char *text = xh_ini_write(written);
    xh_ini *reread = xh_ini_parse(text, strlen(text), NULL);
    xh_party copy;
    require(reread && xh_party_read(reread, &copy, NULL));
    require(strcmp(copy.names[0], party.names[0]) == 0 && strcmp(copy.results, party.results) == 0);
    xh_ini_destroy(reread);
    free(text);
    xh_ini_destroy(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    xh_ini *ini = xh_ini_parse((const char *)data, size, NULL);
    if (ini) {
        check_run(ini);
        check_party(ini);
    }
    xh_ini_destroy(ini);
    return 0;
}
