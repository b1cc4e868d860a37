#include "sound.h"

#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "support/test.h"

static int read_number(FILE *file, int bytes) {
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++) {
        int byte = fgetc(file);
        assert_true(byte != EOF);
        number |= (uint32_t)byte << 8 * i;
    }
    return (int)number;
}

static void expect_text(FILE *file, const char *text) {
    for (; *text; text++) {
        assert_int_equal(fgetc(file), *text);
    }
}

/* Returns the number of samples. */
static int read_header(FILE *file) {
    expect_text(file, "RIFF");
    int size = read_number(file, 4);
    expect_text(file, "WAVEfmt ");
    assert_int_equal(read_number(file, 4), 16);
    assert_int_equal(read_number(file, 2), 1); /* PCM */
    assert_int_equal(read_number(file, 2), 1); /* channels */
    assert_int_equal(read_number(file, 4), SOUND_RATE);
    assert_int_equal(read_number(file, 4), 2 * SOUND_RATE);
    assert_int_equal(read_number(file, 2), 2);
    assert_int_equal(read_number(file, 2), 16);
    expect_text(file, "data");
    assert_int_equal(read_number(file, 4), size - 36);
    return (size - 36) / 2;
}

Sound sound_load(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, SOURCE_DIR "/assets/sounds/%s.wav", name);
    FILE *file = xh_file_open(path, "rb");
    assert_non_null(file);
    Sound sound = {.length = read_header(file)};
    assert_true(sound.length > SOUND_RATE / 100);
    sound.samples = xh_allocate((size_t)sound.length, sizeof(double));
    for (int i = 0; i < sound.length; i++) {
        sound.samples[i] = (int16_t)read_number(file, 2) / 32768.0;
    }
    fclose(file);
    return sound;
}

double sound_seconds(Sound sound) {
    return (double)sound.length / SOUND_RATE;
}

double sound_peak(Sound sound) {
    double lowest = 0;
    double highest = 0;
    for (int i = 0; i < sound.length; i++) {
        lowest = fmin(lowest, sound.samples[i]);
        highest = fmax(highest, sound.samples[i]);
    }
    return fmax(highest, -lowest);
}

double sound_mean(Sound sound) {
    double sum = 0;
    for (int i = 0; i < sound.length; i++) {
        sum += sound.samples[i];
    }
    return sum / sound.length;
}

double sound_loudness(Sound sound) {
    enum { WINDOW = SOUND_RATE / 20 };
    double energy = 0;
    double most = 0;
    for (int i = 0; i < sound.length; i++) {
        double leaving = i < WINDOW ? 0 : sound.samples[i - WINDOW];
        energy += sound.samples[i] * sound.samples[i] - leaving * leaving;
        most = fmax(most, energy);
    }
    return sqrt(most / WINDOW);
}

/* Goertzel's recurrence for one bin of the Fourier transform. */
static double bin_power(Sound sound, int bin) {
    double factor = 2 * cos(2 * acos(-1) * bin / sound.length);
    double last = 0;
    double before = 0;
    for (int i = 0; i < sound.length; i++) {
        double next = sound.samples[i] + factor * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - factor * last * before;
}

double sound_share(Sound sound, double low_hertz, double high_hertz) {
    double seconds = sound_seconds(sound);
    double power = 0;
    for (int bin = (int)ceil(low_hertz * seconds); bin < high_hertz * seconds; bin++) {
        power += bin_power(sound, bin);
    }
    double energy = 0;
    for (int i = 0; i < sound.length; i++) {
        energy += sound.samples[i] * sound.samples[i];
    }
    return 2 * power / sound.length / energy;
}
