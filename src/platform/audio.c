#include "platform/audio.h"

#include "base/memory.h"
#include "platform/assets.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

enum { RATE = 44100, BUFFER_FRAMES = 1024, VOICES = 12, MUSIC_FADE_MS = 1200 };

struct audio {
    xh_path assets;
    bool open;
    Mix_Chunk *chunks[SOUND_COUNT];
    Mix_Music *music;
    int effects_level, music_level;
};

audio *audio_create(const xh_path *assets) {
    audio *sound = xh_allocate(1, sizeof *sound);
    sound->assets = *assets;
    return sound;
}

static void disconnect(audio *sound) {
    if (sound->open) {
        Mix_HaltMusic();
        Mix_FreeMusic(sound->music);
        for (int id = 1; id < SOUND_COUNT; id++) {
            Mix_FreeChunk(sound->chunks[id]);
        }
        Mix_CloseAudio();
        Mix_Quit();
    }
    *sound = (audio){.assets = sound->assets};
}

void audio_destroy(audio *sound) {
    if (sound) {
        disconnect(sound);
        free(sound);
    }
}

/* SDL_mixer does not tell its device's number, but no other device is ever open. */
static bool device_is_alive(void) {
    enum { MOST_DEVICES = 16 };
    for (SDL_AudioDeviceID id = 1; id <= MOST_DEVICES; id++) {
        if (SDL_GetAudioDeviceStatus(id) != SDL_AUDIO_STOPPED) {
            return true;
        }
    }
    return false;
}

static bool load_sounds(audio *sound, xh_error *error) {
    for (int id = 1; id < SOUND_COUNT; id++) {
        xh_path file = assets_sound(&sound->assets, (ui_sound_id)id);
        sound->chunks[id] = Mix_LoadWAV(file.text);
        if (!sound->chunks[id]) {
            return xh_fail(error, "cannot read the asset %s: %s", file.text, Mix_GetError());
        }
    }
    /* A mixer built without Ogg support plays on without music. */
    sound->music = Mix_LoadMUS(assets_music(&sound->assets).text);
    return true;
}

bool audio_connect(audio *sound, xh_error *error) {
    if (sound->open && device_is_alive()) {
        return true;
    }
    disconnect(sound);
    sound->open = (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) &&
                  Mix_OpenAudio(RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) == 0;
    if (sound->open) {
        Mix_AllocateChannels(VOICES);
    }
    return !sound->open || load_sounds(sound, error);
}

bool audio_is_connected(const audio *sound) {
    return sound->open;
}

/* Squared, because the ear hears even steps of that as even. */
static int level_of(double volume) {
    return (int)ceil(MIX_MAX_VOLUME * volume * volume);
}

void audio_set_volumes(audio *sound, double effects, double music) {
    if (sound->open && sound->effects_level != level_of(effects)) {
        sound->effects_level = level_of(effects);
        Mix_Volume(-1, sound->effects_level);
    }
    if (!sound->music || sound->music_level == level_of(music)) {
        return;
    }
    sound->music_level = level_of(music);
    Mix_VolumeMusic(sound->music_level);
    if (!sound->music_level) {
        Mix_PauseMusic(); /* so that silence costs no decoding */
    } else if (Mix_PlayingMusic()) {
        Mix_ResumeMusic();
    } else {
        Mix_FadeInMusic(sound->music, -1, MUSIC_FADE_MS);
    }
}

void audio_play(audio *sound, ui_sound_id id, double pan) {
    if (!sound->effects_level || !sound->chunks[id]) {
        return;
    }
    int voice = Mix_GroupAvailable(-1);
    if (voice < 0) {
        voice = Mix_GroupOldest(-1);
        Mix_HaltChannel(voice);
    }
    Mix_SetPanning(voice, (Uint8)(255 * fmin(1, 1 - 0.7 * pan)),
                   (Uint8)(255 * fmin(1, 1 + 0.7 * pan)));
    Mix_PlayChannel(voice, sound->chunks[id], 0);
}
