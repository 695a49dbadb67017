#include "value/short_decimals.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_EXACT_DIGITS = 19, /* in 64 bits */
    MOST_WRITTEN_DIGITS = 17,
    USUAL_PRECISION = 6,
    MOST_EXACT_POWER = 22, /* of ten, in a double */
    MOST_POWER = 27,       /* of five, in 63 bits */
    FRACTION_BITS = DBL_MANT_DIG - 1,
    EXPONENT_BIAS = DBL_MAX_EXP - 1,
};

__extension__ typedef unsigned __int128 Wide;

// clang-format off
static const int64_t powers_of_five[MOST_POWER + 1] = {
    1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125, 244140625,
    1220703125, 6103515625, 30517578125, 152587890625, 762939453125, 3814697265625, 19073486328125,
    95367431640625, 476837158203125, 2384185791015625, 11920928955078125, 59604644775390625,
    298023223876953125, 1490116119384765625, 7450580596923828125};
// clang-format on

static uint64_t power_of_ten(int exponent) {
    return (uint64_t)powers_of_five[exponent] << exponent;
}

/* `digits * 10^exponent`, where both factors are exact, so that the product is rounded once. */
static bool scale_exactly(uint64_t digits, int exponent, double *number) {
    int size = abs(exponent);
    if (size <= MOST_EXACT_POWER && digits >> DBL_MANT_DIG == 0) {
        double power = (double)powers_of_five[size] * (double)(1 << size);
        *number = exponent < 0 ? (double)(int64_t)digits / power : (double)(int64_t)digits * power;
        return true;
    }
    if (LDBL_MANT_DIG < 64 || size > MOST_POWER) {
        return false;
    }
    long double power = (long double)powers_of_five[size] * (1 << size);
    long double wide = exponent < 0 ? digits / power : digits * power;
    /* Rounding again, to a double, is right unless the number lies halfway between two. */
    *number = (double)wide;
    long double mirrored = wide + (wide - *number);
    return wide == *number || (double)mirrored != mirrored;
}

/* Adds the digits that come next to `*integer`, and gives their number. */
static int read_digits(const char **at, uint64_t *integer) {
    int count = 0;
    for (; **at >= '0' && **at <= '9' && count < MOST_EXACT_DIGITS * 2; ++*at, count++) {
        *integer = *integer * 10 + (uint64_t)(**at - '0');
    }
    return count;
}

const char *sn_read_short_decimal(const char *at, double *number) {
    uint64_t digits = 0;
    int whole_digits = read_digits(&at, &digits);
    bool has_leading_zero = whole_digits == 1 && digits == 0;
    bool has_point = *at == '.';
    at += has_point;
    int decimals = has_point ? read_digits(&at, &digits) : 0;
    int exponent = -decimals;
    if (*at == 'e' || *at == 'E') {
        int sign = *++at == '-' ? -1 : 1;
        at += *at == '-' || *at == '+';
        uint64_t magnitude = 0;
        int length = read_digits(&at, &magnitude);
        if (length == 0 || length > 3) {
            return NULL;
        }
        exponent += sign * (int)magnitude;
    }
    int count = whole_digits + decimals;
    bool is_short = count > 0 && count - has_leading_zero <= MOST_EXACT_DIGITS;
    return is_short && scale_exactly(digits, exponent, number) ? at : NULL;
}

static int binary_exponent(double magnitude) {
    uint64_t bits = 0;
    memcpy(&bits, &magnitude, sizeof bits);
    return (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
}

/* Right for a normal number. Any other is so small that it rounds to zero regardless. */
static uint64_t significand_of(double magnitude) {
    uint64_t bits = 0;
    memcpy(&bits, &magnitude, sizeof bits);
    uint64_t leading = UINT64_C(1) << FRACTION_BITS;
    return leading | (bits & (leading - 1));
}

/* The integer nearest to `magnitude * 10^exponent`, or the even one of two, unless it is large. */
static bool round_scaled(double magnitude, int exponent, uint64_t *digits) {
    int shift = binary_exponent(magnitude) - FRACTION_BITS + exponent;
    if (abs(exponent) > MOST_POWER || shift > (exponent < 0 ? 64 : 8)) {
        return false;
    }
    Wide power = (uint64_t)powers_of_five[abs(exponent)];
    Wide dividend = (Wide)significand_of(magnitude) << SN_MAX(shift, 0);
    int halvings = SN_MIN(SN_MAX(-shift, 0), 120);
    Wide divisor = (Wide)1 << halvings;
    Wide quotient = 0;
    if (exponent >= 0) {
        dividend *= power;
        quotient = dividend >> halvings;
        dividend &= divisor - 1;
    } else {
        divisor = power << halvings; /* at most 52 times, since the number has a whole part */
        quotient = dividend / divisor;
        dividend -= quotient * divisor;
    }
    *digits = (uint64_t)quotient + (2 * dividend + (quotient & 1) > divisor);
    return quotient < power_of_ten(MOST_WRITTEN_DIGITS + 1);
}

/* Rounds to `count` digits, of which the first stands for `10^exponent`. */
static bool round_significant(double magnitude, int count, uint64_t *digits, int *exponent) {
    /* The factor is log10(2), so this is right or one too low. */
    *exponent = binary_exponent(magnitude) * 78913 >> 18;
    while (count <= MOST_WRITTEN_DIGITS && round_scaled(magnitude, count - 1 - *exponent, digits)) {
        if (*digits < power_of_ten(count)) {
            return true;
        }
        ++*exponent;
    }
    return false;
}

bool sn_digits_are_too_few(double number, int count) {
    uint64_t digits = 0;
    int exponent = 0;
    double read = 0;
    return round_significant(fabs(number), count, &digits, &exponent) &&
           scale_exactly(digits, exponent + 1 - count, &read) && read != fabs(number);
}

/* The eight digits of a number below 10^8, found side by side in the parts of one word. */
static void write_eight_digits(char *to, uint64_t number) {
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
    uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = pairs * 103 >> 10 & 0x000F000F000F000F;
    uint64_t digits = tens | (pairs - 10 * tens) << 8 | 0x3030303030303030;
    memcpy(to, &digits, sizeof digits);
}

static void append_fixed(SnShortDecimal *text, uint64_t digits, int decimals) {
    enum {
        WIDTH = 32, /* more than the most decimals, and a whole number of words */
        EIGHT_DIGITS = 100000000
    };
    char padded[2 * WIDTH];
    memset(padded, '0', sizeof padded);
    int whole_digits = 1;
    while (whole_digits + decimals < MOST_EXACT_DIGITS &&
           digits >= power_of_ten(whole_digits + decimals)) {
        whole_digits++;
    }
    for (int end = WIDTH; digits > 0; end -= 8, digits /= EIGHT_DIGITS) {
        write_eight_digits(padded + end - 8, digits % EIGHT_DIGITS);
    }
    /* Copies of a fixed length need no call, and the text has room for their excess. */
    char *to = text->bytes + text->length;
    memcpy(to, padded + WIDTH - decimals - whole_digits, WIDTH);
    to[whole_digits] = '.';
    memcpy(to + whole_digits + 1, padded + WIDTH - decimals, WIDTH);
    text->length += (size_t)(whole_digits + (decimals > 0) + decimals);
}

static bool append_significant(SnShortDecimal *text, double magnitude, int count, bool is_general) {
    uint64_t digits = 0;
    int exponent = 0;
    if (!round_significant(magnitude, count, &digits, &exponent)) {
        return false;
    }
    bool is_fixed = is_general && exponent >= -4 && exponent < count;
    int decimals = count - 1 - (is_fixed ? exponent : 0);
    for (; is_general && decimals > 0 && digits % 10 == 0; decimals--) {
        digits /= 10;
    }
    append_fixed(text, digits, decimals);
    if (!is_fixed) {
        const char suffix[] = {'e', exponent < 0 ? '-' : '+', (char)('0' + abs(exponent) / 10),
                               (char)('0' + abs(exponent) % 10)};
        memcpy(text->bytes + text->length, suffix, sizeof suffix);
        text->length += sizeof suffix;
    }
    return true;
}

void sn_write_short_decimal(double number, char letter, int precision, SnShortDecimal *text) {
    precision = precision < 0 ? USUAL_PRECISION : precision;
    text->bytes[0] = '-';
    text->length = signbit(number) != 0;
    uint64_t digits = 0;
    bool is_written = false;
    if (letter == 'f' || (letter == 'g' && number == 0)) {
        int decimals = letter == 'f' ? precision : 0;
        is_written = round_scaled(fabs(number), decimals, &digits);
        append_fixed(text, is_written ? digits : 0, is_written ? decimals : 0);
    } else if (number != 0 && (letter == 'e' || letter == 'g')) {
        int count = letter == 'e' ? precision + 1 : SN_MAX(precision, 1);
        is_written = append_significant(text, fabs(number), count, letter == 'g');
    }
    text->length = is_written ? text->length : 0;
}
