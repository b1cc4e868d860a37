/* crosshatch-cli: the engine in a terminal. */
#ifndef XH_CLI_CLI_H
#define XH_CLI_CLI_H

/* Runs the verb that the UTF-8 arguments name, and returns the exit status. */
int xh_cli_main(int argc, char **argv);

#endif
