#include "ui/words.h"

#include "base/text.h"

#include <string.h>

enum { LONGEST_TEXT = 1024 };

static const char *keep(ui_context *ui, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(ui_text_space(ui, size), text, size);
}

static const char *render(ui_context *ui, const xh_message *message) {
    char text[LONGEST_TEXT];
    xh_message_render(message, message->format, text, sizeof text);
    return keep(ui, text);
}

const char *tr_message(ui_context *ui, const xh_message *message) {
    return render(ui, message);
}

const char *tr(ui_context *ui, const char *format, ...) {
    xh_message message;
    va_list arguments;
    va_start(arguments, format);
    xh_message_set_list(&message, format, arguments);
    va_end(arguments);
    return tr_message(ui, &message);
}

const char *tr_count(ui_context *ui, const char *one, const char *many, int count) {
    return tr(ui, count == 1 ? one : many, count);
}

const char *tr_phrase(ui_context *ui, const char *phrase) {
    return tr_message(ui, &(xh_message){.format = phrase});
}

const char *tr_sentence(ui_context *ui, const xh_message *parts, int count) {
    char text[LONGEST_TEXT] = "";
    for (int i = 0; i < count; i++) {
        xh_text_append(text, sizeof text, tr_message(ui, &parts[i]));
        xh_text_append(text, sizeof text, i + 1 < count ? ": " : ".");
    }
    text[0] = xh_upper(text[0]);
    return keep(ui, text);
}

const char *tr_error(ui_context *ui, const xh_error *error) {
    return tr_sentence(ui, error->parts, error->part_count);
}

const char *ui_format(ui_context *ui, const char *format, ...) {
    xh_message message;
    va_list arguments;
    va_start(arguments, format);
    xh_message_set_list(&message, format, arguments);
    va_end(arguments);
    return render(ui, &message);
}
