/* Orders rows by their first key, and reads the other keys only where that ties. */
#ifndef SN_BUILTINS_ARRAYS_ROW_TIES_H
#define SN_BUILTINS_ARRAYS_ROW_TIES_H

#include "builtins/arguments.h"

/* `columns` count from 1, and descend if negative. `*order` stays NULL if there are so many ties
 * that sorting by each key in turn is quicker. */
SnStatus sn_order_by_first_key(SnContext *cx, SnArray *matrix, SnIntegers columns, SnArray **order);

#endif
