/* Indexing, assignment and deletion. A subscript is a value, or SN_COLON. Calling a function
 * handle is the caller's business: here it is an error. */
#ifndef SN_VALUE_INDEX_H
#define SN_VALUE_INDEX_H

#include "value/value.h"

typedef enum SnAccessKind {
    SN_ACCESS_PARENTHESES,
    SN_ACCESS_BRACES,
    SN_ACCESS_FIELD,
} SnAccessKind;

/* One step of a path such as `s.a(3).b{2}`. */
typedef struct SnAccess {
    SnAccessKind kind;
    int count;
    const SnValue *subscripts;
    const char *field;
} SnAccess;

typedef struct SnPath {
    const SnAccess *steps;
    int depth; /* at least 1 */
} SnPath;

/* `end` as subscript `position` of `count`. No value counts as `[]`. */
int64_t sn_value_end(SnValue value, int position, int count);

/* `value(subscripts)`. Here a table is a 1x1 array; only a path looks up its keys. */
SnStatus sn_value_index(SnContext *cx, SnValue value, const SnValue *subscripts, int count,
                        SnValue *result);

/* The same for a numeric array, of which even a single element is not computed yet. */
SnStatus sn_value_index_lazily(SnContext *cx, SnValue value, const SnValue *subscripts, int count,
                               SnValue *result);

/* Follows a path and appends the comma list at its end. `s(i).a` builds no `s(i)` on the way. */
SnStatus sn_value_read(SnContext *cx, SnValue value, SnPath path, SnValueList *list);

/* The same where exactly one value is needed. */
SnStatus sn_value_read_one(SnContext *cx, SnValue value, SnPath path, SnValue *result);

/* Below, `target` may hold no value. It changes in place if nobody shares it, what is missing
 * along the path is created, and after an error it is as it was. The caller holds a reference of
 * its own to each assigned value and subscript, even where that is the target. */

/* Whether the path starts with a field or element that an assignment would create. */
bool sn_value_lacks(SnValue target, SnPath path);

/* `target(subscripts) = value`. */
SnStatus sn_value_assign_index(SnContext *cx, SnValue *target, const SnValue *subscripts, int count,
                               SnValue value);

/* `target... = value`. */
SnStatus sn_value_assign(SnContext *cx, SnValue *target, SnPath path, SnValue value);

/* For `[c{1:2}] = f()` and `[s.a] = f()`: how many values the path takes, and their assignment. */
SnStatus sn_value_count_targets(SnContext *cx, SnValue target, SnPath path, int64_t *count);
SnStatus sn_value_assign_list(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                              int64_t count);

/* `target...(subscripts) = []`, with a literal `[]`. The last step has parentheses. */
SnStatus sn_value_delete(SnContext *cx, SnValue *target, SnPath path);
SnStatus sn_value_delete_index(SnContext *cx, SnValue *target, const SnValue *subscripts,
                               int count);

/* The same for `''`, which is just a value to a string array or a table. */
SnStatus sn_value_assign_empty_text(SnContext *cx, SnValue *target, SnPath path);

#endif
