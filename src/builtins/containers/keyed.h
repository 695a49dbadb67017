/* The functions that containers.Map and dictionary share by name. */
#ifndef SN_BUILTINS_CONTAINERS_KEYED_H
#define SN_BUILTINS_CONTAINERS_KEYED_H

#include "builtins/arguments.h"
#include "value/table.h"

typedef enum SnKeyedMethod {
    SN_KEYED_KEYS,
    SN_KEYED_VALUES,
    SN_KEYED_IS_KEY,
    SN_KEYED_REMOVE,
    SN_KEYED_METHOD_COUNT,
} SnKeyedMethod;

/* What the `keyed` member of either class points to. */
typedef struct SnKeyedClass {
    SnKeyed keyed;
    SnBuiltinFunction *methods[SN_KEYED_METHOD_COUNT];
} SnKeyedClass;

extern const SnObjectClass sn_map_class;
extern const SnObjectClass sn_dictionary_class;

/* Keys or values, one by one. They last as long as their source and the innermost scope. */
typedef struct SnPieces {
    const SnShape *shape;
    const SnValue *items;
} SnPieces;

/* The items of a cell or string array, or the elements of anything else. `*source` must stay where
 * it is. */
SnStatus sn_pieces_of(SnContext *cx, const SnValue *source, SnPieces *pieces);

#endif
