/* What the command does with figures: it shows them on a terminal, and saves them in a folder. */
#ifndef SN_CLI_FIGURES_H
#define SN_CLI_FIGURES_H

#include <sinter/figure.h>

typedef struct SnFigures SnFigures;

/* From now on, each run ends by showing the figures that it changed. `folder` may be NULL. The
 * caller closes `*figures` even after a failure. */
SnStatus sn_figures_open(SnContext *context, SnInterpreter *interpreter, const char *folder,
                         SnFigures **figures);

/* Accepts NULL. Close the interpreter first. */
void sn_figures_close(SnFigures *figures);

#endif
