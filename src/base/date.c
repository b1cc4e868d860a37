#include "base/date.h"

#include "base/bits.h"
#include "base/text.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, DAY = 86400 };

static int leap_years_before(int year) {
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* `month` may be 13, for the end of the year. */
static int64_t start_of(int year, int month) {
    static const int before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    int leap_days = leap_years_before(year + (month > 2)) - leap_years_before(FIRST_YEAR);
    return (int64_t)((year - FIRST_YEAR) * 365 + leap_days + before[xh_clamp(month, 1, 13) - 1]) *
           DAY;
}

xh_date xh_date_of(int64_t seconds) {
    int64_t last = start_of(LAST_YEAR, 13) - 1;
    seconds = seconds < 0 ? 0 : seconds > last ? last : seconds;
    int year = FIRST_YEAR + (int)(seconds / DAY / 366);
    while (start_of(year, 13) <= seconds) {
        year++;
    }
    int month = 1;
    while (month < 12 && start_of(year, month + 1) <= seconds) {
        month++;
    }
    int rest = (int)(seconds - start_of(year, month));
    return (xh_date){year, month, rest / DAY + 1, rest % DAY / 3600, rest % 3600 / 60, rest % 60};
}

static bool scan_after(const char **text, char separator, int low, int high, int *value) {
    if (**text != separator) {
        return false;
    }
    (*text)++;
    return xh_scan_int(text, low, high, value);
}

static bool scan_time(const char **text, xh_date *date) {
    *text = xh_skip_spaces(*text + (xh_lower(**text) == 't'));
    return !xh_is_digit(**text) ||
           (xh_scan_int(text, 0, 23, &date->hour) && scan_after(text, ':', 0, 59, &date->minute) &&
            (**text != ':' || scan_after(text, ':', 0, 59, &date->second)));
}

bool xh_date_parse(const char *text, int64_t *seconds) {
    xh_date date = {0};
    if (!xh_scan_int(&text, FIRST_YEAR, LAST_YEAR, &date.year) ||
        !scan_after(&text, '-', 1, 12, &date.month) || !scan_after(&text, '-', 1, 31, &date.day) ||
        !scan_time(&text, &date)) {
        return false;
    }
    int64_t day = start_of(date.year, date.month) + (int64_t)(date.day - 1) * DAY;
    text = xh_skip_spaces(text);
    if (day >= start_of(date.year, date.month + 1) ||
        (*text && !xh_text_same(text, "utc") && !xh_text_same(text, "z"))) {
        return false;
    }
    *seconds = day + date.hour * 3600 + date.minute * 60 + date.second;
    return true;
}
