/* The command's own complaints, which go to the standard error. */
#ifndef SN_CLI_FAILURE_H
#define SN_CLI_FAILURE_H

#include <sinter/context.h>

/* Each gives `code` back. The second tells of errno. */
int sn_complain(const SnContext *context, int code);
int sn_complain_of_file(const char *action, const char *path, int code);

/* If it is not, errno says why. */
bool sn_is_readable_file(const char *path);

#endif
