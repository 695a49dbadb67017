/* `sinter devices`. */
#include "cli/command.h"

#include <stdlib.h>

int sn_job_devices(SnContext *context, const SnCommandLine *command) {
    (void)command;
    for (SnDeviceKind kind = SN_DEVICE_CPU; kind < SN_DEVICE_KIND_COUNT; kind++) {
        const char *description = NULL;
        if (sn_context_describe_device(context, kind, &description) == SN_OK) {
            printf("%-6s %s\n", sn_device_kind_name(kind), description);
            fflush(stdout);
        } else {
            fprintf(stderr, "(no %s: %s)\n", sn_device_kind_name(kind),
                    sn_context_message(context));
        }
    }
    return EXIT_SUCCESS;
}
