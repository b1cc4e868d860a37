#include "score.h"

#include <string.h>

enum { SECTION_BARS = 8 };

static const Chord eb_major9 = {39, {55, 58, 62, 65}};
static const Chord eb_six_nine = {39, {55, 58, 60, 65}};
static const Chord eb_over_g = {43, {51, 58, 63, 65}};
static const Chord f_minor7 = {41, {53, 56, 60, 63}};
static const Chord g_minor7 = {43, {53, 58, 62, 65}};
static const Chord ab_major9 = {44, {55, 58, 60, 63}};
static const Chord bb_over_ab = {44, {53, 58, 62, 65}};
static const Chord bb_suspended = {46, {56, 60, 63, 65}};
static const Chord c_minor7 = {36, {51, 55, 58, 63}};

typedef struct {
    const Chord *chord;
    const char *melody;
} Phrase[SECTION_BARS];

static const Phrase interlude = {
    {&ab_major9, "........"}, {&eb_over_g, "........"},    {&f_minor7, "........"},
    {&eb_over_g, "....b-E-"}, {&ab_major9, "C-----.."},    {&g_minor7, "....f-b-"},
    {&f_minor7, "g-----.."},  {&bb_suspended, "........"},
};

static const Phrase question = {
    {&eb_major9, "..gbD-b-"},    {&c_minor7, "C-g---.."},     {&f_minor7, "..faC-a-"},
    {&bb_suspended, "g-f---.."}, {&g_minor7, "..gbD-F-"},     {&c_minor7, "E--DC-g-"},
    {&ab_major9, "b--Cg-e-"},    {&bb_suspended, "f-----.."},
};

static const Phrase answer = {
    {&eb_major9, "..gbD-b-"},   {&g_minor7, "F--Db-.."},  {&ab_major9, "..CEG-E-"},
    {&eb_over_g, "F--Eb-.."},   {&f_minor7, "a-C-E--C"},  {&bb_suspended, "b--gf-g-"},
    {&eb_six_nine, "e-----.."}, {&eb_major9, "........"},
};

static const Phrase bridge = {
    {&ab_major9, "E---..CE"}, {&bb_over_ab, "F--Db-.."},   {&g_minor7, "D---..bD"},
    {&c_minor7, "E--Cg-.."},  {&f_minor7, "..aCE-G-"},     {&g_minor7, "F--Db-D-"},
    {&ab_major9, "C-----ba"}, {&bb_suspended, "b-----.."},
};

static const struct {
    const Phrase *phrase;
    bool broken_chords, brushes;
} sections[SCORE_BARS / SECTION_BARS] = {
    {&interlude, true, false}, {&question, false, false}, {&answer, false, true},
    {&bridge, true, true},     {&answer, false, false},
};

Bar score_bar(int index) {
    int section = index / SECTION_BARS;
    int bar = index % SECTION_BARS;
    const Phrase *phrase = sections[section].phrase;
    return (Bar){(*phrase)[bar].chord, (*phrase)[bar].melody, sections[section].broken_chords,
                 sections[section].brushes};
}

int score_pitch(char note) {
    static const char names[] = "cdefgabCDEFGAB";
    static const int pitches[] = {60, 62, 63, 65, 67, 68, 70, 72, 74, 75, 77, 79, 80, 82};
    const char *name = strchr(names, note);
    return name ? pitches[name - names] : 0;
}
