/* Catalogues: any bytes are refused with a reason, or give messages that can be filled in. */
#include "fuzz/fuzz.h"

#include "base/catalogue.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    xh_error error = {.text = ""};
    xh_catalogue *catalogue = xh_catalogue_parse((const char *)data, size, &error);
    require(catalogue || *error.text);
    for (int count = 0; catalogue && count < 13; count++) {
        const char *form = xh_catalogue_find_plural(catalogue, "%d ship", count);
        char text[64];
        xh_message message;
        xh_message_set(&message, "%d ship", count);
        xh_message_render(&message, form ? form : "", text, sizeof text);
        xh_catalogue_field(catalogue, "Language", text, sizeof text);
    }
    xh_catalogue_destroy(catalogue);
    return 0;
}
