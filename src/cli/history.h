/* The file of past commands. It is only ever appended to, so prompts that run side by side all add
 * to it. Each further line of a command starts with a tab. */
#ifndef SN_CLI_HISTORY_H
#define SN_CLI_HISTORY_H

typedef void SnHistoryVisitor(void *data, const char *command);

/* Visits the most recent commands, oldest first. */
void sn_history_read(SnHistoryVisitor *visit, void *data);

/* Gives 0, or the errno of a failure. */
int sn_history_append(const char *command);

#endif
