/* The system's own message box, for a failure that leaves the game without a window. */
#ifndef PLATFORM_ALERT_H
#define PLATFORM_ALERT_H

/* Waits until the player dismisses it. SDL need not be running. */
void alert_show(const char *text);

#endif
