/* The value of one property, checked and decoded so that reading it cannot fail. */
#ifndef SN_PLOT_MODEL_SETTING_H
#define SN_PLOT_MODEL_SETTING_H

#include "plot/model/properties.h"

typedef struct SnSetting {
    SnValue value;    /* what `get` gives; no value if the numbers or the text say it all */
    const char *text; /* a word, or lines in UTF-8; empty beside numbers */
    int64_t rows;
    int64_t count;    /* of numbers, or of lines */
    double numbers[]; /* column-major */
} SnSetting;

/* Each of these uses the innermost scope. */

SnSetting *sn_setting_new(SnContext *cx, const SnProperty *property, SnValue value);
SnSetting *sn_setting_initial(SnContext *cx, const SnProperty *property);
SnStatus sn_setting_value(SnContext *cx, const SnSetting *setting, SnValue *result);

/* Accepts NULL. */
void sn_setting_free(SnContext *cx, SnSetting *setting);

/* A name such as "red" or "r", or "#ff0000". */
bool sn_color_from_name(const char *name, double rgb[3]);

/* A row of doubles. */
SnStatus sn_value_row(SnContext *cx, const double *numbers, int64_t count, SnValue *result);

/* The elements of a real array, as doubles that the innermost scope owns. */
const double *sn_value_doubles(SnContext *cx, SnValue value);

#endif
