/* The notes of the music: forty bars in E flat major, a key that holds none of the buzzer's first
 * six harmonics (A, E and C sharp). */
#ifndef TOOLS_SOUNDS_SCORE_H
#define TOOLS_SOUNDS_SCORE_H

#include <stdbool.h>

enum { SCORE_BARS = 40, BAR_STEPS = 8, CHORD_NOTES = 4 };

/* Pitches are MIDI note numbers. */
typedef struct {
    int bass;
    int notes[CHORD_NOTES];
} Chord;

typedef struct {
    const Chord *chord;
    /* A character for each step. c to b are the scale's notes from middle C, and C to B the octave
     * above; '-' holds a note and '.' rests. */
    const char *melody;
    bool broken_chords; /* the keys play one note at a time */
    bool brushes;
} Bar;

Bar score_bar(int index);
/* The pitch of a melody's character, or 0 for a hold or a rest. */
int score_pitch(char note);

#endif
