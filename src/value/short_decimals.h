/* Quick conversions between doubles and the decimals of at most 19 digits that most text holds.
 * Each gives exactly what the C library would, or declines. */
#ifndef SN_VALUE_SHORT_DECIMALS_H
#define SN_VALUE_SHORT_DECIMALS_H

#include "base/context.h"

/* As strtod, for a number without a sign. The result is its end, or NULL to decline. */
const char *sn_read_short_decimal(const char *at, double *number);

typedef struct SnShortDecimal {
    char bytes[64];
    size_t length; /* 0 to decline */
} SnShortDecimal;

/* As printf of a finite number, with the letter e, f or g. A negative precision means 6. */
void sn_write_short_decimal(double number, char letter, int precision, SnShortDecimal *text);

/* Whether it is certain that so many significant digits of a finite number read back as another. */
bool sn_digits_are_too_few(double number, int count);

#endif
