/* Loads and measures a shipped sound. */
#ifndef TESTS_ASSETS_SOUND_H
#define TESTS_ASSETS_SOUND_H

#define SOUND_RATE 44100

typedef struct {
    double *samples; /* from -1 to 1; the caller frees them */
    int length;
} Sound;

/* Fails the test unless assets/sounds/NAME.wav is 16-bit mono PCM at SOUND_RATE. */
Sound sound_load(const char *name);

double sound_seconds(Sound sound);
double sound_peak(Sound sound);
double sound_mean(Sound sound);
/* The RMS of its loudest 50 ms. */
double sound_loudness(Sound sound);
/* The share of its energy that lies between two frequencies. */
double sound_share(Sound sound, double low_hertz, double high_hertz);

#endif
