#include "wav.h"

#include <math.h>
#include <stdint.h>

static void put_number(FILE *file, long number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)((uint32_t)number >> 8 * i & 0xff), file);
    }
}

static void put_header(FILE *file, long frames, long channel_count) {
    long frame_size = 2 * channel_count;
    fputs("RIFF", file);
    put_number(file, 36 + frames * frame_size, 4);
    fputs("WAVEfmt ", file);
    put_number(file, 16, 4); /* this chunk's size */
    put_number(file, 1, 2);  /* PCM */
    put_number(file, channel_count, 2);
    put_number(file, SAMPLE_RATE, 4);
    put_number(file, SAMPLE_RATE * frame_size, 4);
    put_number(file, frame_size, 2);
    put_number(file, 16, 2); /* bits a sample */
    fputs("data", file);
    put_number(file, frames * frame_size, 4);
}

bool wav_write(FILE *file, const Track *channels, int channel_count) {
    put_header(file, channels[0].length, channel_count);
    for (int i = 0; i < channels[0].length; i++) {
        for (int channel = 0; channel < channel_count; channel++) {
            put_number(file, lround(channels[channel].samples[i] * INT16_MAX), 2);
        }
    }
    return !ferror(file);
}
