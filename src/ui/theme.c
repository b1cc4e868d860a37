#include "ui/theme.h"

#include "ui/geometry.h"

ui_theme ui_theme_for(bool high_contrast) {
    if (high_contrast) {
        return (ui_theme){.ground = 0x000000ff,
                          .board = 0x000000ff,
                          .panel = 0x06060cff,
                          .button = 0x14141eff,
                          .edge = 0xc4cae6ff,
                          .text = UI_WHITE,
                          .quiet = 0xe6e9f8ff,
                          .ruling = 0.75};
    }
    return (ui_theme){.ground = 0x05071aff,
                      .board = 0x0b0f2eff,
                      .panel = 0x141a3cff,
                      .button = 0x1e2656ff,
                      .edge = 0x2f3a78ff,
                      .text = 0xf2f5ffff,
                      .quiet = 0xa3add6ff,
                      .ruling = 0.24,
                      .lit = true};
}

ui_color ui_blend(ui_color from, ui_color to, double t) {
    ui_color blend = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = ui_mix(from >> shift & 255, to >> shift & 255, ui_clamp(t, 0, 1));
        blend |= (ui_color)lround(channel) << shift;
    }
    return blend;
}

ui_color ui_with_alpha(ui_color color, double alpha) {
    return (color & 0xffffff00U) | (ui_color)lround(255 * ui_clamp(alpha, 0, 1));
}
