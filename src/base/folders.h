/* Where Sinter keeps a user's files. */
#ifndef SN_BASE_FOLDERS_H
#define SN_BASE_FOLDERS_H

#include <limits.h>
#include <stdbool.h>

/* Gives the folder `sinter` in the one that an XDG variable names, or else in `usual` in the home,
 * and tries to make it. False if there is no such path. */
bool sn_make_user_folder(const char *variable, const char *usual, char path[PATH_MAX]);

#endif
