#include "games/gomoku/gomocup/gomocup_info.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/gomoku/engine/pace.h"

enum { EXACTLY_FIVE = 1, RENJU = 4, CARO = 8 };

enum {
    DEFAULT_TURN_MS = 1000,
    PROCESS_BYTES = 4 << 20,
    TABLE_BYTES_PER_MS = 48 << 10,
    LEAST_TABLE_BYTES = 1 << 20,
    MOST_TABLE_BYTES = 256 << 20,
};

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t within(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : least(value, high);
}

/* A cap of 0 or less is none. */
static int64_t capped(int64_t value, int64_t cap) {
    return cap > 0 ? least(value, cap) : value;
}

xh_gomocup_info xh_gomocup_info_default(void) {
    return (xh_gomocup_info){DEFAULT_TURN_MS, INT32_MAX, .time_left = INT32_MAX};
}

void xh_gomocup_info_restart(xh_gomocup_info *info) {
    info->time_left = capped(INT32_MAX, info->timeout_match);
}

static bool parse_number(const char *text, int64_t *number) {
    text = xh_skip_spaces(text);
    bool negative = *text == '-';
    uint64_t size = 0;
    if (!xh_parse_u64(text + negative, &size)) {
        return false;
    }
    int64_t kept = size > INT64_MAX / 2 ? INT64_MAX / 2 : (int64_t)size;
    *number = negative ? -kept : kept;
    return true;
}

bool xh_gomocup_info_read(xh_gomocup_info *info, const char *text, xh_error *error) {
    const struct {
        const char *key;
        int64_t *number;
    } keys[] = {
        {"timeout_turn", &info->timeout_turn}, {"timeout_match", &info->timeout_match},
        {"time_left", &info->time_left},       {"max_memory", &info->max_memory},
        {"thread_num", &info->thread_num},     {"rule", &info->rule},
    };
    int64_t match_time = info->timeout_match;
    for (int i = 0; i < XH_COUNT(keys); i++) {
        const char *value = xh_text_after(text, keys[i].key);
        if (value && !xh_word_length(value) && !parse_number(value, keys[i].number)) {
            return xh_fail(error, "INFO %s needs a whole number, and was ignored", keys[i].key);
        }
    }
    if (info->timeout_match != match_time) {
        bool unspent = info->time_left == capped(INT32_MAX, match_time);
        info->time_left = capped(unspent ? INT32_MAX : info->time_left, info->timeout_match);
    }
    return true;
}

bool xh_gomocup_info_rule(const xh_gomocup_info *info, xh_gomoku_rule *rule, xh_error *error) {
    if (info->rule & ~(int64_t)(EXACTLY_FIVE | RENJU)) {
        const char *name = info->rule < 0 || info->rule >= 2 * CARO ? "this rule"
                           : info->rule & CARO                      ? "the Caro rule"
                                                                    : "a continuous game";
        return xh_fail(error, "%s is not supported; INFO rule may be 0, 1 or 4", name);
    }
    *rule = info->rule & RENJU ? XH_RENJU : info->rule ? XH_STANDARD : XH_FREESTYLE;
    return true;
}

/* A little is held back for the pipes and for a busy machine. */
static int thinking_ms(int64_t allowed) {
    allowed = within(allowed, 0, INT32_MAX);
    return (int)within(allowed - least(3 + allowed / 32, 150), 1, INT32_MAX);
}

/* Time is saved on easy moves only if the match's clock cannot pay for a whole turn each move. */
static xh_query timed(const xh_gomocup_info *info, int64_t turn, int stones) {
    xh_time_share share = xh_pace_share(info->time_left, stones);
    if (info->timeout_match == 0 || share.usual >= turn) {
        return (xh_query){.time_ms = thinking_ms(turn)};
    }
    return (xh_query){.time_ms = thinking_ms(least(turn, share.most)),
                      .usual_ms = thinking_ms(share.usual)};
}

xh_query xh_gomocup_info_budget(const xh_gomocup_info *info, const xh_gomocup_setup *caps,
                                int stones, size_t *table_bytes) {
    int64_t memory = capped(capped(INT32_MAX, info->max_memory), caps->memory_bytes);
    int64_t spare = memory - PROCESS_BYTES - XH_ENGINE_BYTES;
    int64_t threads = capped(least(info->thread_num, spare / 2 / XH_THREAD_BYTES), caps->threads);
    threads = within(threads, 1, XH_MAX_THREADS);
    int64_t turn = within(capped(info->timeout_turn, caps->time_ms), 0, INT32_MAX);
    int64_t useful =
        within(turn * threads * TABLE_BYTES_PER_MS, LEAST_TABLE_BYTES, MOST_TABLE_BYTES);
    *table_bytes = (size_t)within(spare - threads * XH_THREAD_BYTES, 1 << 16, useful);
    xh_query query = timed(info, turn, stones);
    query.threads = (int)threads;
    return query;
}
