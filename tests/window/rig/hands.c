/* Keys, the mouse and virtual pads. */
#include "window/rig/rig.h"

#include "base/text.h"
#include "scenes/board/pieces.h"

enum { MOST_WINDOWS = 64, MOST_STEPS = 200 };

static void send(rig *r, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_turn(r);
}

void rig_resize(rig *r, int width, int height) {
    for (Uint32 id = 1; id < MOST_WINDOWS; id++) {
        if (SDL_GetWindowFromID(id)) {
            SDL_SetWindowSize(SDL_GetWindowFromID(id), width, height);
        }
    }
    rig_turn(r);
    assert_int_equal(lround(r->ui->screen.w * r->ui->scale), width);
}

void rig_chord(rig *r, const char *name, SDL_Keymod modifiers) {
    SDL_Scancode code = SDL_GetScancodeFromName(name);
    assert_int_not_equal(code, SDL_SCANCODE_UNKNOWN);
    SDL_Keysym key = {
        .scancode = code, .sym = SDL_GetKeyFromScancode(code), .mod = (Uint16)modifiers};
    send(r, (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
}

void rig_key(rig *r, const char *name) {
    rig_chord(r, name, KMOD_NONE);
}

void rig_type(rig *r, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    xh_text_copy(event.text.text, sizeof event.text.text, text);
    events_feed(r->app->events, &event);
    rig_turn(r);
}

void rig_point(rig *r, ui_point at) {
    send(r, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                   .x = (int)(at.x * r->ui->scale),
                                   .y = (int)(at.y * r->ui->scale)}});
}

static void send_button(rig *r, int button, bool down, Uint8 clicks) {
    ui_point at = ui_pointer_in_window(r->ui);
    send(r, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = (Uint8)button,
                                   .clicks = clicks,
                                   .x = (int)lround(at.x * r->ui->scale),
                                   .y = (int)lround(at.y * r->ui->scale)}});
}

void rig_mouse(rig *r, int button, bool down) {
    send_button(r, button, down, 1);
}

void rig_click_again(rig *r) {
    send_button(r, SDL_BUTTON_LEFT, true, 2);
    send_button(r, SDL_BUTTON_LEFT, false, 2);
}

void rig_click_at(rig *r, ui_point at) {
    rig_point(r, at);
    rig_mouse(r, SDL_BUTTON_LEFT, true);
    rig_mouse(r, SDL_BUTTON_LEFT, false);
}

void rig_click(rig *r, ui_id id) {
    rig_click_at(r, ui_centre(rig_widget(r, id)->rect));
}

ui_point rig_cell(rig *r, int size, int x, int y) {
    ui_rect board = rig_widget(r, BOARD_ID)->rect;
    return (ui_point){board.x + board.w * (x + 0.5) / size, board.y + board.h * (y + 0.5) / size};
}

static int SDLCALL count_rumble(void *pad, Uint16 low, Uint16 high) {
    ((rig_pad *)pad)->rumbles += low || high;
    return 0;
}

void rig_plug_as(rig *r, int pad, Uint16 vendor, Uint16 product) {
    char name[32];
    xh_text_format(name, sizeof name, "Test pad %d", pad);
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                           .vendor_id = vendor,
                                           .product_id = product,
                                           .name = name,
                                           .userdata = &r->pads[pad],
                                           .Rumble = count_rumble};
    r->pads[pad].joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(r->pads[pad].joystick);
    SDL_JoystickSetVirtualAxis(r->pads[pad].joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               SDL_MIN_SINT16);
    SDL_JoystickSetVirtualAxis(r->pads[pad].joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                               SDL_MIN_SINT16);
    rig_turn(r);
    rig_turn(r);
}

void rig_plug(rig *r, int pad) {
    rig_plug_as(r, pad, 0x1209, (Uint16)(1 + pad));
}

void rig_unplug(rig *r, int pad) {
    SDL_JoystickID instance = SDL_JoystickInstanceID(r->pads[pad].joystick);
    SDL_JoystickClose(r->pads[pad].joystick);
    r->pads[pad].joystick = NULL;
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--) {
        if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    rig_turn(r);
}

void rig_axis(rig *r, int pad, SDL_GameControllerAxis axis, double value) {
    SDL_JoystickSetVirtualAxis(r->pads[pad].joystick, axis, (Sint16)(value * SDL_MAX_SINT16));
    rig_turn(r);
}

void rig_button(rig *r, int pad, const char *name) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    for (int down = 1; down >= 0; down--) {
        if (button == SDL_CONTROLLER_BUTTON_INVALID) {
            rig_axis(r, pad, SDL_GameControllerGetAxisFromString(name), down ? 1 : -1);
        } else {
            SDL_JoystickSetVirtualButton(r->pads[pad].joystick, button, (Uint8)down);
            rig_turn(r);
        }
    }
}

void rig_do(rig *r, ui_action action) {
    const char *control =
        ui_bindings_control(r->ui->bindings, r->hands == RIG_KEYS ? BIND_KEY : BIND_BUTTON, action);
    assert_true(*control);
    if (r->hands == RIG_KEYS) {
        rig_key(r, strcmp(control, "Enter") == 0 ? "Return" : control);
    } else {
        rig_button(r, r->hands, control);
    }
}

/* The list of replays is one stop, within which the arrows move. */
static ui_action way_to(rig *r, ui_id id) {
    ui_id at = *r->ui->focus;
    if (strcmp(rig_scene(r), "replays") != 0 || !ui_same_id(UI_ID(at.name), UI_ID(id.name))) {
        return ACTION_NEXT;
    }
    return at.index < id.index ? ACTION_DOWN : ACTION_UP;
}

void rig_go(rig *r, ui_id id) {
    for (int steps = 0; !ui_has_focus(r->ui, id); steps++) {
        if (steps == MOST_STEPS) {
            fail_msg("cannot reach %s %d on the %s screen", id.name, id.index, rig_scene(r));
        }
        rig_do(r, way_to(r, id));
    }
}

void rig_choose(rig *r, ui_id id) {
    if (r->hands == RIG_MOUSE) {
        rig_click(r, id);
        return;
    }
    rig_go(r, id);
    rig_do(r, ACTION_CONFIRM);
}

void rig_pick(rig *r, ui_id id, const char *value) {
    rig_go(r, id);
    for (int steps = 0; strcmp(rig_widget(r, id)->value, value) != 0; steps++) {
        if (steps == MOST_STEPS) {
            fail_msg("%s never shows '%s'", id.name, value);
        }
        rig_do(r, ACTION_RIGHT);
    }
}
