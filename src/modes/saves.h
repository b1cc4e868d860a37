/* A run and a party match as .ini files. */
#ifndef XH_MODES_SAVES_H
#define XH_MODES_SAVES_H

#include "base/ini.h"
#include "modes/party.h"
#include "modes/run.h"

/* The caller destroys what these return. */
xh_ini *xh_run_write(const xh_run *run);
xh_ini *xh_party_write(const xh_party *party);

/* These fail, naming the cause, on anything that no play could have led to. */
bool xh_run_read(const xh_ini *ini, xh_run *run, xh_error *error);
bool xh_party_read(const xh_ini *ini, xh_party *party, xh_error *error);

#endif
