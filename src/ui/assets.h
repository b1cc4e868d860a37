/* Every sprite and sound, with its file's name. Runs such as the ships stay in order. */
#ifndef UI_ASSETS_H
#define UI_ASSETS_H

#define UI_SPRITES(X)                                                                              \
    X(MARK_X, "mark_x")                                                                            \
    X(MARK_O, "mark_o")                                                                            \
    X(MARK_X_SMALL, "mark_x_small")                                                                \
    X(MARK_O_SMALL, "mark_o_small")                                                                \
    X(LOGO, "logo")                                                                                \
    X(ICON, "icon")                                                                                \
    X(SHIP_1, "ship_1")                                                                            \
    X(SHIP_2, "ship_2")                                                                            \
    X(SHIP_3, "ship_3")                                                                            \
    X(SHIP_4, "ship_4")                                                                            \
    X(SHIP_5, "ship_5")                                                                            \
    X(SHIP_6, "ship_6")                                                                            \
    X(SHIP_1_DAMAGED, "ship_1_damaged")                                                            \
    X(SHIP_2_DAMAGED, "ship_2_damaged")                                                            \
    X(SHIP_3_DAMAGED, "ship_3_damaged")                                                            \
    X(SHIP_4_DAMAGED, "ship_4_damaged")                                                            \
    X(SHIP_5_DAMAGED, "ship_5_damaged")                                                            \
    X(SHIP_6_DAMAGED, "ship_6_damaged")                                                            \
    X(SHIP_1_SUNK, "ship_1_sunk")                                                                  \
    X(SHIP_2_SUNK, "ship_2_sunk")                                                                  \
    X(SHIP_3_SUNK, "ship_3_sunk")                                                                  \
    X(SHIP_4_SUNK, "ship_4_sunk")                                                                  \
    X(SHIP_5_SUNK, "ship_5_sunk")                                                                  \
    X(SHIP_6_SUNK, "ship_6_sunk")                                                                  \
    X(MISS, "miss")                                                                                \
    X(SPLASH, "splash")                                                                            \
    X(FIRE_0, "fire_0")                                                                            \
    X(FIRE_1, "fire_1")                                                                            \
    X(FIRE_2, "fire_2")                                                                            \
    X(FIRE_3, "fire_3")                                                                            \
    X(EMBER, "ember")                                                                              \
    X(BLAST, "blast")                                                                              \
    X(SMOKE, "smoke")                                                                              \
    X(SHELL, "shell")                                                                              \
    X(FORBIDDEN, "forbidden")                                                                      \
    X(HINT, "hint")                                                                                \
    X(TARGET, "target")                                                                            \
    X(BUZZ_BURST, "buzz_burst")                                                                    \
    X(SPARK, "spark")                                                                              \
    X(STAR, "star")                                                                                \
    X(GLOW, "glow")                                                                                \
    X(PAD_CROSS, "pad_cross")                                                                      \
    X(PAD_CIRCLE, "pad_circle")                                                                    \
    X(PAD_SQUARE, "pad_square")                                                                    \
    X(PAD_TRIANGLE, "pad_triangle")                                                                \
    X(PAD_DPAD, "pad_dpad")                                                                        \
    X(PAD_STICK, "pad_stick")                                                                      \
    X(KEY_ARROWS, "key_arrows")                                                                    \
    X(MOUSE_LEFT, "mouse_left")                                                                    \
    X(MOUSE_RIGHT, "mouse_right")                                                                  \
    X(MOUSE_WHEEL, "mouse_wheel")                                                                  \
    X(CHEVRON, "chevron")                                                                          \
    X(TICK, "tick")                                                                                \
    X(GEAR, "gear")                                                                                \
    X(QUESTION, "question")                                                                        \
    X(SOUND_OFF, "sound_off")                                                                      \
    X(ICON_PLAY, "icon_play")                                                                      \
    X(ICON_PAUSE, "icon_pause")                                                                    \
    X(ICON_STEP, "icon_step")                                                                      \
    X(ICON_PAD, "icon_pad")                                                                        \
    X(ICON_KEYBOARD, "icon_keyboard")                                                              \
    X(TROPHY, "trophy")                                                                            \
    X(EYE_CLOSED, "eye_closed")

#define UI_SOUNDS(X)                                                                               \
    X(BUZZ, "buzz")                                                                                \
    X(BUZZ_FAR, "buzz_far")                                                                        \
    X(PLACE_X, "place_x")                                                                          \
    X(PLACE_O, "place_o")                                                                          \
    X(HIDDEN_MOVE, "hidden_move")                                                                  \
    X(REFUSE, "refuse")                                                                            \
    X(UNDO, "undo")                                                                                \
    X(HINT, "hint")                                                                                \
    X(FOCUS, "focus")                                                                              \
    X(SELECT, "select")                                                                            \
    X(BACK, "back")                                                                                \
    X(TOGGLE, "toggle")                                                                            \
    X(START, "start")                                                                              \
    X(CURTAIN, "curtain")                                                                          \
    X(SHIP_LIFT, "ship_lift")                                                                      \
    X(SHIP_DROP, "ship_drop")                                                                      \
    X(SHIP_TURN, "ship_turn")                                                                      \
    X(SHUFFLE, "shuffle")                                                                          \
    X(FIRE, "fire")                                                                                \
    X(SPLASH, "splash")                                                                            \
    X(HIT, "hit")                                                                                  \
    X(SUNK, "sunk")                                                                                \
    X(LINE, "line")                                                                                \
    X(REVEAL, "reveal")                                                                            \
    X(WIN, "win")                                                                                  \
    X(LOSE, "lose")                                                                                \
    X(DRAW, "draw")                                                                                \
    X(PAD_ON, "pad_on")                                                                            \
    X(PAD_OFF, "pad_off")

#define UI_SPRITE_ID(id, file) SPRITE_##id,
#define UI_SOUND_ID(id, file) SOUND_##id,

typedef enum { SPRITE_NONE, UI_SPRITES(UI_SPRITE_ID) SPRITE_COUNT } ui_sprite_id;
typedef enum { SOUND_NONE, UI_SOUNDS(UI_SOUND_ID) SOUND_COUNT } ui_sound_id;

#endif
