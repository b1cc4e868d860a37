/* The transposition table. An entry is one 64-bit word, so threads share it without a lock. */
#ifndef XH_GOMOKU_ENGINE_TABLE_H
#define XH_GOMOKU_ENGINE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { XH_UNSEEN, XH_AT_MOST, XH_AT_LEAST, XH_EXACT } xh_bound;

typedef struct {
    int score, depth, move;
    xh_bound bound;
} xh_entry;

typedef struct {
    uint64_t *words;
    size_t buckets;
    unsigned age;
} xh_table;

/* Gives a zeroed or earlier table the most room within `bytes`, emptying it if its size changes.
 * The owner releases it. */
void xh_table_resize(xh_table *table, size_t bytes);
void xh_table_release(xh_table *table);
void xh_table_clear(xh_table *table);

/* Call before each search: the entries of earlier ones are replaced first. */
void xh_table_age(xh_table *table);

/* Proven scores are kept by their distance from the position, so these need its `ply`. */
xh_entry xh_table_find(const xh_table *table, uint64_t key, int ply);
void xh_table_store(xh_table *table, uint64_t key, int ply, xh_entry entry);

void xh_table_prefetch(const xh_table *table, uint64_t key);

#endif
