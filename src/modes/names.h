/* Names and initials, in any script. Lengths count Unicode characters. */
#ifndef XH_MODES_NAMES_H
#define XH_MODES_NAMES_H

#include "crosshatch/record.h"

enum { XH_LONGEST_NAME = 16, XH_INITIALS = 3 };

int xh_name_length(const char *name);
/* Adds `text` to a name of XH_NAME_SIZE bytes, up to `longest` characters in all. It leaves out
 * broken UTF-8, control characters and whatever would turn the text around a name, and keeps
 * single spaces after other characters only. Initials become capitals. False if something did not
 * fit. */
bool xh_name_add(char *name, const char *text, int longest);
/* The same in place of what was there, and with no space at the end. `text` may be `name`. */
void xh_name_set(char *name, const char *text, int longest);
/* Takes off the last character, if there is one. */
void xh_name_erase(char *name);

#endif
