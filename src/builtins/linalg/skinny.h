/* Least squares with few unknowns, as array operations. On a GPU they take a few passes over the
 * columns, where the library's QR takes dozens of times as long. */
#ifndef SN_BUILTINS_LINALG_SKINNY_H
#define SN_BUILTINS_LINALG_SKINNY_H

#include "builtins/compose.h"

bool sn_is_skinny_system(const SnArray *a, const SnArray *b);

/* For real a = q * r, gives [r, q' * b]. `is_sound` tells whether no length of a column was too
 * small or too great for its square. */
SnArray *sn_skinny_triangle(SnContext *cx, SnArray *a, SnArray *b, bool *is_sound);

#endif
