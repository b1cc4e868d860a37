#include "cli/cli.h"
#include "base/flags.h"

int main(int argc, char **argv) {
    argv = xh_console_start(&argc, argv);
    return xh_cli_main(argc, argv);
}
