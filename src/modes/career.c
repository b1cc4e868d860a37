#include "modes/career.h"

#include "base/text.h"
#include "modes/saves.h"

static bool check_run(const xh_ini *ini, xh_error *error) {
    xh_run run;
    return xh_run_read(ini, &run, error);
}

static bool check_party(const xh_ini *ini, xh_error *error) {
    xh_party party;
    return xh_party_read(ini, &party, error);
}

static void *parse_save(const char *name, const char *bytes, size_t size, xh_error *error) {
    return xh_store_parse_ini(bytes, size,
                              xh_text_same(name, XH_PARTY_FILE) ? check_party : check_run, error);
}

static void load_run(xh_store *store, const char *name, xh_run *run) {
    xh_ini *ini = xh_store_load(store, name, parse_save);
    if (ini) {
        xh_run_read(ini, run, NULL);
    }
    xh_ini_destroy(ini);
}

void xh_career_open(xh_career *career, xh_store *store) {
    *career = (xh_career){.party = xh_party_default(), .awards = xh_awards_open(store)};
    load_run(store, XH_RUN_FILE, &career->run);
    load_run(store, XH_DAILY_FILE, &career->daily);
    career->daily.daily = true;
    xh_ini *party = xh_store_load(store, XH_PARTY_FILE, parse_save);
    if (party) {
        xh_party_read(party, &career->party, NULL);
    }
    xh_ini_destroy(party);
}

void xh_career_close(xh_career *career) {
    xh_awards_close(&career->awards);
}

/* Takes over `ini`. */
static xh_ticket save(xh_career *career, const char *name, xh_ini *ini) {
    xh_ticket ticket = xh_store_replace_ini(career->awards.store, name, ini);
    xh_ini_destroy(ini);
    return ticket;
}

xh_ticket xh_career_save_run(xh_career *career, const xh_run *run) {
    return save(career, run == &career->daily ? XH_DAILY_FILE : XH_RUN_FILE,
                run->begun ? xh_run_write(run) : NULL);
}

xh_ticket xh_career_save_party(xh_career *career) {
    return save(career, XH_PARTY_FILE, xh_party_write(&career->party));
}
