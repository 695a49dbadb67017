/* The parsers that builtins share: sizes, dimensions, classes and options. Dimensions count from 0
 * once they are parsed, and arrays and lists belong to the call's scope. */
#ifndef SN_BUILTINS_ARGUMENTS_H
#define SN_BUILTINS_ARGUMENTS_H

#include "vm/builtin.h"

/* Whether there is such an argument, and it is text. */
bool sn_arg_is_text(const SnCall *call, int index);

/* Whether there is such an argument, and it is neither text nor the placeholder `[]`. */
bool sn_arg_is_given(const SnCall *call, int index);

/* Whether there is such an argument, and it is `word` in any case. */
bool sn_arg_is_word(SnCall *call, int index, const char *word);

/* An array of doubles or singles. Logical and char become double, and integers are refused. */
SnArray *sn_arg_floats(SnCall *call, int index);

/* Fails for an integer class, which would round each step of the caller's formula. */
SnStatus sn_refuse_integer(SnContext *cx, const char *caller, SnValue value);

/* An array of two dimensions. */
SnArray *sn_arg_matrix(SnCall *call, int index);

typedef struct SnIntegers {
    const int64_t *items;
    int64_t count;
} SnIntegers;

/* A real array of whole numbers. */
SnStatus sn_arg_integers(SnCall *call, int index, SnIntegers *integers);

/* A whole scalar that is not negative. */
SnStatus sn_arg_count(SnCall *call, int index, int64_t *count);

/* Arguments `first` up to `end` as a size: nothing for 1x1, `n` for n by n, `m, n, ...` or
 * `[m n ...]`. */
SnStatus sn_arg_sizes(SnCall *call, int first, int end, SnShape *shape);

/* What `zeros` and its kin are asked to make. */
typedef struct SnCreation {
    SnShape shape;
    SnType type; /* complex only through 'like' */
    bool on_gpu;
} SnCreation;

/* A size from `first` on, then a class name, 'gpuArray' or 'like' and a prototype. */
SnStatus sn_arg_creation(SnCall *call, int first, SnType usual_type, SnCreation *creation);

/* Returns `array`, which has the creation's class, with its complexity and placement. */
SnStatus sn_return_creation(SnCall *call, const SnCreation *creation, SnArray *array);

/* A dimension. It may lie beyond SN_MAX_RANK, where every extent is 1. */
SnStatus sn_arg_dim(SnCall *call, int index, int *dim);

/* The dimension at `*index`, which is then stepped over, or else the leading one of `shape`. */
SnStatus sn_arg_optional_dim(SnCall *call, int *index, const SnShape *shape, int *dim);

/* Bit d stands for dimension d. */
typedef uint32_t SnDims;

/* The same for a dimension, a vector of them or 'all'. By default a 0x0 array has both. */
SnStatus sn_arg_optional_dims(SnCall *call, int *index, const SnShape *shape, SnDims *dims);

/* A word that sets `*setting` to `value`. With SN_OPTION_VALUE it is the name of a pair, and the
 * setting becomes the index of the argument after it. */
typedef struct SnOption {
    const char *name;
    int *setting;
    int value;
} SnOption;

enum {
    SN_OPTION_VALUE = -1
};

// clang-format off
#define SN_NAN_OPTIONS(omit) \
    {"omitnan", omit, true}, {"omitmissing", omit, true}, \
    {"includenan", omit, false}, {"includemissing", omit, false}

/* Parses all arguments from `first` on. Case is ignored, a clear abbreviation will do, and
 * anything else is an error. */
#define SN_ARG_OPTIONS(call, first, ...) \
    ((first) >= (call)->nargin ? SN_OK \
                               : sn_arg_options(call, first, (const SnOption[]){__VA_ARGS__, {0}}))

/* The same for the one word that is a pair's value. With an index of 0 it was not given. */
#define SN_ARG_CHOICE(call, index, ...) \
    ((index) == 0 ? SN_OK : sn_arg_choice(call, index, (const SnOption[]){__VA_ARGS__, {0}}))
// clang-format on

/* The list ends with a NULL name. */
SnStatus sn_arg_options(SnCall *call, int first, const SnOption *options);
SnStatus sn_arg_choice(SnCall *call, int index, const SnOption *options);

/* The one of those that `word` names, or NULL after an error that lists them. */
const SnOption *sn_option_named(SnCall *call, const char *word, const SnOption *options);

/* The truth value of a pair's argument. With an index of 0 it was not given, and `*on` stays. */
SnStatus sn_arg_switch(SnCall *call, int index, bool *on);

/* Fails if there are arguments from `index` on. */
SnStatus sn_arg_end(SnCall *call, int index);

/* Calls a function by its name, with the conventions of sn_builtin_call. */
SnStatus sn_call_named(SnCall *call, const char *name, const SnValue *args, int nargin,
                       SnValue *results, int nargout);

/* Hands the call to a library function, which gets the builtin's name before the arguments. */
SnStatus sn_forward_call(SnCall *call, const char *name);

#endif
