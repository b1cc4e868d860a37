/* Writes every effect, and the music, as NAME.wav in the current folder. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "effects.h"
#include "music.h"
#include "wav.h"

/* Destroys the tracks. */
static bool save(const char *name, Track *channels, int channel_count) {
    char path[64];
    snprintf(path, sizeof path, "%s.wav", name);
    FILE *file = xh_file_open(path, "wb");
    bool saved = file && wav_write(file, channels, channel_count);
    if (file && fclose(file) != 0) {
        saved = false;
    }
    if (!saved) {
        fprintf(stderr, "make_sounds: cannot write %s: %s\n", path, strerror(errno));
    }
    for (int i = 0; i < channel_count; i++) {
        track_destroy(&channels[i]);
    }
    return saved;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        fprintf(stderr, "make_sounds: unexpected '%s'; it writes into the current folder\n",
                argv[1]);
        return 2;
    }
    for (int i = 0; i < effect_count(); i++) {
        Track track = effect_render(i);
        if (!save(effect_name(i), &track, 1)) {
            return 1;
        }
    }
    Track stereo[2];
    music_render(stereo);
    return save("music", stereo, 2) ? 0 : 1;
}
