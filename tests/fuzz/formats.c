/* Format strings. The first line of the input is the format, and the rest is text to scan. */
#include "rig.h"

#include <string.h>

static const char *const uses[] = {
    "@(format, text) sprintf(format, 3, -1.5, text, [], int8(7), NaN, 2 ^ 60, \"s\", 1i)",
    "@(format, text) sprintf(format)",
    "@(format, text) num2str([1, 2.5; -3, Inf], format)",
    "@(format, text) sscanf(text, format)",
    "@(format, text) textscan(text, format)",
    "@(format, text) regexprep(text, '(a)(?<name>.)', format)",
};

void fuzz(SnVm *vm, const SnText *input) {
    const char *format = sn_text_string(input);
    char *end = strchr(format, '\n');
    if (end) {
        *end = '\0';
    }
    for (size_t i = 0; i < SN_COUNT_OF(uses); i++) {
        call_on_texts(vm, uses[i], format, end ? end + 1 : "");
    }
}
