/* How display lines up the elements of a numeric matrix. */
#ifndef SN_VALUE_DISPLAY_NUMBER_LAYOUT_H
#define SN_VALUE_DISPLAY_NUMBER_LAYOUT_H

#include "value/display.h"

typedef struct SnNumberLayout {
    char notation; /* 'd' for whole numbers, 'r' for ratios, 'f', 'e' or 'g' */
    int width;     /* of a column, or of the real part of one */
    int precision;
    int scale; /* a power of ten that is shown once, above the matrix */
} SnNumberLayout;

SnNumberLayout sn_number_layout(SnElements elements, int64_t count, SnDisplayFormat format);
void sn_number_layout_print(const SnNumberLayout *layout, SnScalar number, SnText *text);

#endif
