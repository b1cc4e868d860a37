#include "music.h"

#include <math.h>

#include "base/random.h"
#include "instruments.h"
#include "reverb.h"
#include "score.h"

#define STEP_SECONDS (60.0 / 76 / 2) /* an eighth note at 76 beats a minute */
#define SWING 0.16                   /* how late an off-beat falls, in steps */
#define PEAK 0.11                    /* leaves room for three effects and for Vorbis's overshoot */

typedef struct {
    Track *stereo;
    xh_random random;
    int bar;
} Band;

/* Plays a note a little unevenly, as a person would. `step` counts from the start of the bar. */
static void play(Band *band, Instrument instrument, int pitch, double step, double steps,
                 double gain, double pan) {
    double swung = step + ((int)step % 2 ? SWING : 0);
    double lateness = 0.012 * xh_random_unit(&band->random);
    double touch = 0.88 + 0.24 * xh_random_unit(&band->random);
    Note note = {.instrument = instrument,
                 .pitch = pitch,
                 .start = (band->bar * BAR_STEPS + swung) * STEP_SECONDS + lateness,
                 .seconds = steps * STEP_SECONDS,
                 .gain = gain * touch,
                 .pan = pan};
    note_add(band->stereo, &note);
}

static double spread(int voice) {
    return -0.55 + 0.3 * voice;
}

static void play_melody(Band *band, const char *melody) {
    for (int step = 0; step < BAR_STEPS; step++) {
        int pitch = score_pitch(melody[step]);
        int steps = 1;
        while (melody[step + steps] == '-') {
            steps++;
        }
        if (pitch) {
            play(band, VIBES, pitch, step, steps, steps > 1 ? 0.62 : 0.5, 0.2);
        }
    }
}

static void play_rolled_chords(Band *band, const Chord *chord) {
    int again = band->bar % 2 ? 5 : 3;
    for (int voice = 0; voice < CHORD_NOTES; voice++) {
        int pitch = chord->notes[voice];
        play(band, KEYS, pitch, 0.07 * voice, again - 0.5, 0.22, spread(voice));
        play(band, KEYS, pitch, again + 0.04 * voice, BAR_STEPS - again - 0.5, 0.15, spread(voice));
    }
}

static void play_broken_chord(Band *band, const Chord *chord) {
    enum { REST = -1 };
    static const int figures[2][BAR_STEPS] = {{0, 1, 2, 3, REST, 2, 1, REST},
                                              {0, 2, 1, 3, REST, 1, 2, REST}};
    for (int step = 0; step < BAR_STEPS; step++) {
        int voice = figures[band->bar % 2][step];
        if (voice != REST) {
            play(band, KEYS, chord->notes[voice], step, fmin(4, BAR_STEPS - step),
                 step % 2 ? 0.24 : 0.3, spread(voice));
        }
    }
}

static void play_bass(Band *band, const Chord *chord) {
    play(band, BASS, chord->bass, 0, 4.6, 0.46, 0);
    play(band, BASS, chord->bass + (band->bar % 4 == 1 ? 12 : 0), 5, 2.4, 0.3, 0);
}

static void play_pad(Band *band, const Chord *chord) {
    for (int voice = 0; voice < CHORD_NOTES; voice++) {
        play(band, PAD, chord->notes[voice], 0, BAR_STEPS - 1, 0.045, voice % 2 ? 0.7 : -0.7);
    }
}

static void play_brushes(Band *band) {
    static const double accents[BAR_STEPS] = {0.03, 0, 0.08, 0.03, 0.03, 0, 0.08, 0.04};
    for (int step = 0; step < BAR_STEPS; step++) {
        play(band, BRUSH, 115, step, 0.4, accents[step], 0.4);
    }
}

static void play_bar(Band *band, Bar bar) {
    play_melody(band, bar.melody);
    play_bass(band, bar.chord);
    play_pad(band, bar.chord);
    if (bar.broken_chords) {
        play_broken_chord(band, bar.chord);
    } else {
        play_rolled_chords(band, bar.chord);
    }
    if (bar.brushes) {
        play_brushes(band);
    }
}

void music_render(Track stereo[2]) {
    for (int side = 0; side < 2; side++) {
        stereo[side] = track_create(SCORE_BARS * BAR_STEPS * STEP_SECONDS);
    }
    Band band = {.stereo = stereo, .random = {1}};
    for (; band.bar < SCORE_BARS; band.bar++) {
        play_bar(&band, score_bar(band.bar));
    }
    for (int side = 0; side < 2; side++) {
        reverb_add(&stereo[side],
                   (Room){.seconds = 2.4, .wet = 0.5, .widening = 58 * side, .loops = true});
    }
    double gain = PEAK / fmax(track_peak(&stereo[0]), track_peak(&stereo[1]));
    track_scale(&stereo[0], gain);
    track_scale(&stereo[1], gain);
}
