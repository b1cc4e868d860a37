/* Windows: a running NVDA, if its client library lies beside the program; else SAPI. */
#include "platform/speech/voice.h"

#ifdef _WIN32

#include "base/memory.h"
#include "base/text.h"

#include <SDL.h>
#include <stdlib.h>

#define COBJMACROS
#include <windows.h>

#include <initguid.h>
#include <sapi.h>

/* NVDA does not tell when it has finished, so that is judged from the length of the text. */
enum { NVDA_MS_A_CHARACTER = 55 };

/* The caller frees it with SDL_free. */
static wchar_t *widen(const char *text) {
    return (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", text, SDL_strlen(text) + 1);
}

typedef struct {
    void *library;
    Uint64 busy_until;
    unsigned long(__stdcall *test_if_running)(void);
    unsigned long(__stdcall *speak_text)(const wchar_t *text);
    unsigned long(__stdcall *cancel_speech)(void);
} nvda;

static void *open_nvda(void) {
    nvda n = {.library = SDL_LoadObject("nvdaControllerClient.dll")};
    n.library = n.library ? n.library : SDL_LoadObject("nvdaControllerClient64.dll");
    if (n.library &&
        voice_link(n.library, "nvdaController_testIfRunning", (void *)&n.test_if_running) &&
        voice_link(n.library, "nvdaController_speakText", (void *)&n.speak_text) &&
        voice_link(n.library, "nvdaController_cancelSpeech", (void *)&n.cancel_speech) &&
        n.test_if_running() == 0) {
        return xh_duplicate(&n, sizeof n);
    }
    SDL_UnloadObject(n.library);
    return NULL;
}

static void stop_nvda(void *state) {
    ((nvda *)state)->cancel_speech();
}

static void close_nvda(void *state) {
    SDL_UnloadObject(((nvda *)state)->library);
    free(state);
}

/* The language is the screen reader's own affair. */
static bool say_nvda(void *state, const char *text, const char *language, bool lasting) {
    (void)language;
    (void)lasting;
    nvda *n = state;
    wchar_t *wide = widen(text);
    bool said = wide && n->speak_text(wide) == 0;
    n->busy_until = SDL_GetTicks64() + NVDA_MS_A_CHARACTER * (Uint64)SDL_utf8strlen(text);
    SDL_free(wide);
    return said;
}

static bool nvda_is_busy(void *state) {
    return SDL_GetTicks64() < ((nvda *)state)->busy_until;
}

typedef struct {
    ISpVoice *voice;
    char language[16];
} sapi;

static void *open_sapi(void) {
    sapi s = {0};
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED))) {
        return NULL;
    }
    if (FAILED(
            CoCreateInstance(&CLSID_SpVoice, NULL, CLSCTX_ALL, &IID_ISpVoice, (void **)&s.voice))) {
        CoUninitialize();
        return NULL;
    }
    return xh_duplicate(&s, sizeof s);
}

static void stop_sapi(void *state) {
    ISpVoice_Speak(((sapi *)state)->voice, NULL, SPF_ASYNC | SPF_PURGEBEFORESPEAK, NULL);
}

static void close_sapi(void *state) {
    stop_sapi(state);
    ISpVoice_Release(((sapi *)state)->voice);
    CoUninitialize();
    free(state);
}

/* An installed voice for the language, which the caller releases; or NULL. */
static ISpObjectToken *find_voice(const char *language) {
    wchar_t *name = widen(language);
    char wanted[32];
    xh_text_format(wanted, sizeof wanted, "Language=%X",
                   (unsigned)LANGIDFROMLCID(name ? LocaleNameToLCID(name, 0) : 0));
    wchar_t *attributes = widen(wanted);
    ISpObjectTokenCategory *category = NULL;
    IEnumSpObjectTokens *tokens = NULL;
    ISpObjectToken *token = NULL;
    if (SUCCEEDED(CoCreateInstance(&CLSID_SpObjectTokenCategory, NULL, CLSCTX_ALL,
                                   &IID_ISpObjectTokenCategory, (void **)&category))) {
        if (SUCCEEDED(ISpObjectTokenCategory_SetId(category, SPCAT_VOICES, FALSE)) &&
            SUCCEEDED(ISpObjectTokenCategory_EnumTokens(category, attributes, NULL, &tokens))) {
            IEnumSpObjectTokens_Next(tokens, 1, &token, NULL);
            IEnumSpObjectTokens_Release(tokens);
        }
        ISpObjectTokenCategory_Release(category);
    }
    SDL_free(attributes);
    SDL_free(name);
    return token;
}

static bool say_sapi(void *state, const char *text, const char *language, bool lasting) {
    (void)lasting;
    sapi *s = state;
    if (!xh_text_same(s->language, language)) {
        xh_text_copy(s->language, sizeof s->language, language);
        ISpObjectToken *token = find_voice(language);
        ISpVoice_SetVoice(s->voice, token); /* NULL is the default voice */
        if (token) {
            ISpObjectToken_Release(token);
        }
    }
    wchar_t *wide = widen(text);
    bool said = wide && SUCCEEDED(ISpVoice_Speak(s->voice, wide, SPF_ASYNC | SPF_IS_NOT_XML, NULL));
    SDL_free(wide);
    return said;
}

static bool sapi_is_busy(void *state) {
    return ISpVoice_WaitUntilDone(((sapi *)state)->voice, 0) == S_FALSE;
}

static const voice NVDA = {open_nvda, close_nvda, say_nvda, nvda_is_busy, stop_nvda};
static const voice SAPI = {open_sapi, close_sapi, say_sapi, sapi_is_busy, stop_sapi};

const voice *const SYSTEM_VOICES[] = {&NVDA, &SAPI, NULL};

#endif
