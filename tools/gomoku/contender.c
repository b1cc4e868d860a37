#include "contender.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/gomoku/ai/ladder.h"
#include "weights_file.h"

#include <stdlib.h>
#include <string.h>

#define TUNABLE(name, learned, fixed, step) {#name, offsetof(xh_tuning, name), step},
const tunable tunables[TUNABLES] = {XH_TUNING(TUNABLE)};

static bool set_number(contender *c, const char *key, const char *value, xh_error *error) {
    int *number = NULL;
    int low = 1;
    int high = 1000000000;
    if (strcmp(key, "level") == 0) {
        number = &c->level;
        high = XH_TOP_LEVEL;
    }
    number = strcmp(key, "nodes") == 0     ? &c->nodes
             : strcmp(key, "time") == 0    ? &c->time_ms
             : strcmp(key, "threads") == 0 ? &c->threads
                                           : number;
    for (int i = 0; i < TUNABLES; i++) {
        if (strcmp(key, tunables[i].name) == 0) {
            number = tunable_in(&c->tuning, i);
            low = -10000;
            high = 10000;
        }
    }
    if (!number) {
        return xh_fail(error, "a player has no key %s", key);
    }
    return xh_parse_int(value, low, high, number) ||
           xh_fail(error, "%s takes a number from %d to %d", key, low, high);
}

static bool read_keys(contender *c, const char *text, xh_path *weights, xh_error *error) {
    while (*text) {
        size_t length = strcspn(text, ",");
        xh_path item;
        xh_text_copy_span(item.text, sizeof item.text, text, length);
        text += length + (text[length] == ',');
        char *value = strchr(item.text, '=');
        if (!value) {
            return xh_fail(error, "%s is not KEY=VALUE", item.text);
        }
        *value++ = '\0';
        if (strcmp(item.text, "weights") == 0) {
            xh_text_copy(weights->text, sizeof weights->text, value);
        } else if (strcmp(item.text, "engine") == 0) {
            xh_text_copy(c->program.text, sizeof c->program.text, value);
        } else if (!set_number(c, item.text, value, error)) {
            return false;
        }
    }
    return c->level || c->nodes || c->time_ms ||
           xh_fail(error, "a player needs a level, nodes or a time");
}

static size_t table_bytes(const contender *c) {
    enum { BYTES_PER_NODE = 32, MOST = 16 << 20 };
    return c->nodes && c->nodes < MOST / BYTES_PER_NODE ? (size_t)c->nodes * BYTES_PER_NODE : MOST;
}

static bool check_level(const contender *c, const xh_engine_setup *setup, const xh_path *weights,
                        xh_error *error) {
    bool altered =
        c->nodes || weights->text[0] || memcmp(&c->tuning, &setup->tuning, sizeof c->tuning) != 0;
    bool timed = c->time_ms || c->threads;
    if (c->program.text[0]) {
        return (!altered && !c->level) || xh_fail(error, "an engine takes only time and threads");
    }
    return !c->level || !(altered || (timed && c->level < XH_TOP_LEVEL)) ||
           xh_fail(error, "a level takes no other key, except that level %d takes time and threads",
                   XH_TOP_LEVEL);
}

bool contender_open(contender *c, const char *description, xh_error *error) {
    xh_path path = {""};
    *c = (contender){0};
    if (!read_keys(c, description, &path, error)) {
        return false;
    }
    /* The weights decide the default tuning, so the keys are read again on top of that. */
    bool fixed = strcmp(path.text, "fixed") == 0;
    xh_engine_setup setup = xh_engine_default_setup(!fixed);
    c->tuning = setup.tuning;
    if (!read_keys(c, description, &path, error) || !check_level(c, &setup, &path, error)) {
        return false;
    }
    if (!fixed && path.text[0]) {
        c->weights = weights_read(path.text, error);
        if (!c->weights) {
            return false;
        }
        for (int rule = 0; rule < XH_COUNT(setup.weights); rule++) {
            setup.weights[rule] = c->weights;
        }
    }
    setup.tuning = c->tuning;
    c->engine = c->level ? xh_ladder_engine(c->level) : xh_engine_create(&setup, table_bytes(c));
    if (c->program.text[0]) {
        xh_outside_engine outside = {0};
        xh_text_copy(outside.name, sizeof outside.name, xh_path_name(c->program.text));
        xh_text_copy(outside.path, sizeof outside.path, c->program.text);
        c->talk = xh_conversation_create(&outside);
    }
    return true;
}

void contender_close(contender *c) {
    xh_engine_destroy(c->engine);
    free(c->weights);
    xh_conversation_destroy(c->talk);
}

/* In the lab's games the colours alternate, and nobody passes. */
static xh_gomoku_view view_of(const xh_position *position) {
    xh_gomoku_view view = {.base = {.options = xh_options_default(&xh_gomoku)},
                           .rule = position->rule,
                           .size = position->width,
                           .stone_count = position->count};
    char size[XH_OPTION_SIZE];
    xh_text_format(size, sizeof size, "%d", position->width);
    xh_options_set(&view.base.options, "size", size, NULL);
    for (int i = 0; i < position->count; i++) {
        view.stones[i] = xh_cell_at(position->stones[i].x, position->stones[i].y);
    }
    return view;
}

static xh_answer outside_move(contender *c, const xh_position *position) {
    xh_gomoku_view view = view_of(position);
    xh_request request = {.time_ms = c->time_ms, .threads = c->threads};
    xh_reply reply = xh_conversation_ask(c->talk, &view.base, &request);
    if (reply.kind != XH_REPLY_MOVE) {
        c->trouble = reply.error;
        return (xh_answer){0};
    }
    c->seconds += xh_conversation_seconds(c->talk);
    c->moves++;
    return (xh_answer){.found = true, .move = {reply.move.cell.x, reply.move.cell.y}};
}

xh_answer contender_move(contender *c, const xh_position *position, uint64_t seed) {
    if (c->talk) {
        return outside_move(c, position);
    }
    double start = xh_clock_seconds();
    xh_answer answer;
    if (c->level) {
        xh_request request = {.time_ms = c->time_ms, .threads = c->threads};
        answer = xh_ladder_move(c->engine, c->level, position,
                                xh_ladder_query(c->level, &request, seed));
    } else {
        xh_query query = {.time_ms = c->time_ms,
                          .nodes = (uint64_t)c->nodes,
                          .threads = c->threads,
                          .seed = seed};
        answer = xh_engine_search(c->engine, position, &query);
    }
    c->seconds += xh_clock_seconds() - start;
    c->moves++;
    c->nodes_searched += answer.nodes;
    return answer;
}
