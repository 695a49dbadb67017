/* The command line of `sinter`. */
#ifndef SN_CLI_ARGUMENTS_H
#define SN_CLI_ARGUMENTS_H

#include <sinter/context.h>

typedef enum SnVerb {
    SN_VERB_RUN,
    SN_VERB_EVAL,
    SN_VERB_DEVICES,
    SN_VERB_INSPECT,
    SN_VERB_SANDBOX,
    SN_VERB_HELP,
    SN_VERB_VERSION,
} SnVerb;

typedef struct SnCommandLine {
    SnVerb verb;
    const char *subject; /* the file to run or inspect, or the code */
    SnOptions options;
    const char *stats_file;
    int port;
    const char **folders; /* the caller gives room for one for each argument */
    int folder_count;
} SnCommandLine;

extern const char sn_usage[];

/* Says on the standard error what is wrong, and gives false. */
bool sn_command_line_read(int argc, char **argv, SnCommandLine *command);

#endif
