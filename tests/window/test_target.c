/* Painting straight onto a surface gives the picture that SDL's renderer gives. */
#include "support/test.h"

#include "base/bits.h"
#include "base/random.h"
#include "platform/target.h"

#include <SDL.h>

enum { WIDTH = 301, HEIGHT = 67, SIDE = 24, ROUNDING = 4, TRIALS = 400 };

typedef struct {
    SDL_Surface *surfaces[2];
    target targets[2]; /* through the renderer, then straight */
    xh_random random;
} pair;

static int set_up(void **state) {
    static pair p;
    for (int i = 0; i < 2; i++) {
        p.surfaces[i] =
            SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    }
    p.targets[0] = (target){.renderer = SDL_CreateSoftwareRenderer(p.surfaces[0])};
    p.targets[1] = (target){.surface = p.surfaces[1]};
    p.random = xh_random_stream(1, 0);
    *state = &p;
    return !p.targets[0].renderer;
}

static int tear_down(void **state) {
    pair *p = *state;
    SDL_DestroyRenderer(p->targets[0].renderer);
    SDL_FreeSurface(p->surfaces[0]);
    SDL_FreeSurface(p->surfaces[1]);
    SDL_Quit();
    return 0;
}

static int below(xh_random *random, int bound) {
    return xh_random_below(random, bound);
}

/* It often hangs over an edge, or lies outside. */
static SDL_Rect any_rect(xh_random *random) {
    int x = below(random, WIDTH + 80) - 60;
    int y = below(random, HEIGHT + 40) - 30;
    int w = 1 + below(random, WIDTH);
    return (SDL_Rect){x, y, w, 1 + below(random, HEIGHT)};
}

static int pixels_that_differ(const pair *p) {
    SDL_RenderFlush(p->targets[0].renderer);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int at[2];
        for (int side = 0; side < 2; side++) {
            const SDL_Surface *s = p->surfaces[side];
            at[side] =
                (int)(((uint32_t *)s->pixels)[i / WIDTH * (s->pitch / 4) + i % WIDTH] & 0xffffff);
        }
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most = xh_max(most, abs((at[0] >> shift & 255) - (at[1] >> shift & 255)));
        }
        count += most > ROUNDING;
    }
    return count;
}

static void clear(const target *t, ui_color color) {
    target_clip(t, NULL);
    target_fill(t, (SDL_Rect){0, 0, WIDTH, HEIGHT}, color | 255, 1);
}

static void fill_or_copy(const target *t, xh_random random) {
    clear(t, (ui_color)xh_random_next(&random));
    SDL_Rect limit = any_rect(&random);
    target_clip(t, below(&random, 2) ? &limit : NULL);
    bool opaque = below(&random, 2);
    double alpha = below(&random, 2) ? 1 : xh_random_unit(&random);
    SDL_Rect rect = any_rect(&random);
    if (below(&random, 3) == 0) {
        target_fill(t, rect, (ui_color)xh_random_next(&random) | (opaque ? 255 : 0), alpha);
        return;
    }
    picture noise = picture_blank(rect.w + 3, rect.h + 2);
    for (int i = 0; i < noise.w * noise.h; i++) {
        noise.pixels[i] = (uint32_t)xh_random_next(&random) | (opaque ? 0xff000000 : 0);
    }
    cached entry = target_prepare(t, noise, opaque);
    target_copy(t, &entry, (SDL_Rect){2, 1, rect.w, rect.h}, rect.x, rect.y, alpha);
    cached_release(&entry);
}

static void fills_and_copies_agree(void **state) {
    pair *p = *state;
    for (int trial = 0; trial < TRIALS; trial++) {
        xh_random random = xh_random_stream(xh_random_next(&p->random), 0);
        fill_or_copy(&p->targets[0], random);
        fill_or_copy(&p->targets[1], random);
        assert_int_equal(pixels_that_differ(p), 0);
    }
}

static void fit_quarters(const target *t, SDL_Rect place, double degrees) {
    static const uint32_t COLORS[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
    picture quarters = picture_blank(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        quarters.pixels[i] = COLORS[2 * (i / SIDE >= SIDE / 2) + (i % SIDE >= SIDE / 2)];
    }
    cached entry = target_prepare(t, quarters, false);
    clear(t, 0);
    target_fit(t, &entry, place, degrees, 1);
    cached_release(&entry);
}

/* The two may place an edge a pixel apart; a wrong turn or scale moves whole quarters. */
static void stretching_and_turning_agree_but_for_edges(void **state) {
    pair *p = *state;
    SDL_Rect place = {100, 13, 50, 40};
    for (int degrees = -90; degrees < 360; degrees += 15) {
        fit_quarters(&p->targets[0], place, degrees);
        fit_quarters(&p->targets[1], place, degrees);
        assert_in_range(pixels_that_differ(p), 0, 4 * (place.w + place.h));
    }
    place = (SDL_Rect){0, 10, WIDTH, 2 * SIDE};
    fit_quarters(&p->targets[0], place, 0);
    fit_quarters(&p->targets[1], place, 0);
    assert_in_range(pixels_that_differ(p), 0, place.h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_and_copies_agree),
        cmocka_unit_test(stretching_and_turning_agree_but_for_edges),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
