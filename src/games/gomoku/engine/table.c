#include "games/gomoku/engine/table.h"

#include "base/bits.h"
#include "base/pages.h"
#include "base/thread.h"
#include "games/gomoku/engine/score.h"

#include <string.h>

enum { WAYS = 4, BUCKET_BYTES = WAYS * sizeof(uint64_t) };

/* Where each field of a word starts. The rest, from CHECK up, is the top of the key. */
enum { SCORE = 0, MOVE = 16, DEPTH = 26, BOUND = 36, AGE = 38, CHECK = 40 };

static int field(uint64_t word, int start, int end) {
    return (int)(word >> start & ((1U << (end - start)) - 1));
}

void xh_table_resize(xh_table *table, size_t bytes) {
    size_t buckets = 1;
    while (2 * buckets <= bytes / BUCKET_BYTES) {
        buckets *= 2;
    }
    if (buckets != table->buckets) {
        xh_table_release(table);
        table->words = xh_pages_take(buckets * BUCKET_BYTES);
        table->buckets = buckets;
    }
}

void xh_table_release(xh_table *table) {
    xh_pages_return(table->words, table->buckets * BUCKET_BYTES);
}

void xh_table_clear(xh_table *table) {
    memset(table->words, 0, table->buckets * BUCKET_BYTES);
    table->age = 0;
}

void xh_table_age(xh_table *table) {
    table->age = (table->age + 1) % (1U << (CHECK - AGE));
}

static uint64_t *bucket_of(const xh_table *table, uint64_t key) {
    return table->words + WAYS * (key & (table->buckets - 1));
}

static int moved_by(int score, int plies) {
    return xh_is_win(score) ? score + plies : xh_is_loss(score) ? score - plies : score;
}

xh_entry xh_table_find(const xh_table *table, uint64_t key, int ply) {
    const uint64_t *bucket = bucket_of(table, key);
    for (int way = 0; way < WAYS; way++) {
        uint64_t word = xh_shared_load(&bucket[way]);
        if ((word ^ key) >> CHECK == 0) {
            return (xh_entry){moved_by(field(word, SCORE, MOVE) + INT16_MIN, -ply),
                              field(word, DEPTH, BOUND), field(word, MOVE, DEPTH),
                              (xh_bound)field(word, BOUND, AGE)};
        }
    }
    return (xh_entry){.bound = XH_UNSEEN};
}

/* The way that holds `key`, or else the one least worth keeping. */
static uint64_t *way_for(const xh_table *table, uint64_t key) {
    enum { FRESHNESS = 64 };
    uint64_t *bucket = bucket_of(table, key);
    int weakest = 0;
    int least = INT32_MAX;
    for (int way = 0; way < WAYS; way++) {
        uint64_t word = xh_shared_load(&bucket[way]);
        if (!word || (word ^ key) >> CHECK == 0) {
            return &bucket[way];
        }
        bool fresh = (unsigned)field(word, AGE, CHECK) == table->age;
        int worth = field(word, DEPTH, BOUND) + (fresh ? FRESHNESS : 0);
        weakest = worth < least ? way : weakest;
        least = xh_min(least, worth);
    }
    return &bucket[weakest];
}

void xh_table_store(xh_table *table, uint64_t key, int ply, xh_entry entry) {
    uint64_t depth = (uint64_t)xh_clamp(entry.depth, 0, (1 << (BOUND - DEPTH)) - 1);
    uint64_t score = (uint64_t)(moved_by(entry.score, ply) - INT16_MIN);
    xh_shared_store(way_for(table, key), key >> CHECK << CHECK | (uint64_t)table->age << AGE |
                                             (uint64_t)entry.bound << BOUND | depth << DEPTH |
                                             (uint64_t)entry.move << MOVE | score << SCORE);
}

void xh_table_prefetch(const xh_table *table, uint64_t key) {
#if defined(__GNUC__)
    __builtin_prefetch(bucket_of(table, key));
#else
    (void)table;
    (void)key;
#endif
}
