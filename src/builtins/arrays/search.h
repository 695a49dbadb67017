/* What `find` is asked for, and the shape of its answer, for full and for sparse arrays. */
#ifndef SN_BUILTINS_ARRAYS_SEARCH_H
#define SN_BUILTINS_ARRAYS_SEARCH_H

#include "vm/builtin.h"

typedef struct SnFinding {
    int64_t most;
    int last; /* whether they are taken from the end */
} SnFinding;

/* From the arguments after the first. */
SnStatus sn_arg_finding(SnCall *call, SnFinding *finding);

/* The wanted part of a column of all that was found. */
SnArray *sn_finding_limit(SnContext *cx, SnFinding finding, SnArray *found);

/* A column as it is, as a row, or as `[]`, to suit the array that was searched. */
SnArray *sn_finding_arrange(SnContext *cx, const SnShape *searched, SnArray *found);

#endif
