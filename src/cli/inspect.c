/* `sinter inspect`. */
#include "cli/command.h"
#include "cli/failure.h"

#include <inttypes.h>
#include <sinter/stream.h>
#include <stdlib.h>
#include <string.h>

static int list_records(SnContext *context, FILE *file) {
    SnSource source = sn_source_of_file(file);
    for (bool found = true; found;) {
        int64_t offset = source.offset;
        SnLayout layout;
        if (sn_stream_skip(context, &source, &layout, &found) != SN_OK) {
            fflush(stdout);
            return sn_complain(context, EXIT_FAILURE);
        }
        if (found) {
            printf("%" PRId64 "\t%s\t%zu bytes\n", offset, sn_layout_name(&layout).text,
                   sn_layout_bytes(&layout));
        }
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : sn_complain_of_file("write", "-", EXIT_FAILURE);
}

int sn_job_inspect(SnContext *context, const SnCommandLine *command) {
    const char *path = command->subject;
    if (strcmp(path, "-") == 0) {
        return list_records(context, stdin);
    }
    FILE *file = sn_is_readable_file(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return sn_complain_of_file("read", path, SN_EXIT_WRONG_CALL);
    }
    int code = list_records(context, file);
    fclose(file);
    return code;
}
