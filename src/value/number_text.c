#include "value/number_text.h"

#include "value/short_decimals.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

const char *sn_special_number_text(double number) {
    if (isinf(number)) {
        return number > 0 ? "Inf" : "-Inf";
    }
    return isnan(number) ? "NaN" : NULL;
}

double sn_scalar_imaginary(SnScalar scalar) {
    if (!sn_type_is_complex(scalar.type)) {
        return 0;
    }
    return scalar.type == SN_C128 ? scalar.as.c128[1] : scalar.as.c64[1];
}

int64_t sn_scalar_to_i64(SnScalar scalar) {
    return scalar.type == SN_I64 ? (int64_t)scalar.as.words[0] : (int64_t)sn_scalar_to_f64(scalar);
}

int sn_number_digits(double number) {
    return (int)fmin(fmax(floor(log10(fabs(number))) + 5, 5), 16);
}

void sn_text_append_integer(SnText *text, int64_t integer) {
    char digits[sizeof "-9223372036854775808"];
    size_t first = sizeof digits;
    uint64_t rest = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (integer < 0) {
        digits[--first] = '-';
    }
    sn_text_append(text, digits + first, sizeof digits - first);
}

static void append_real(SnText *text, double number, int digits) {
    const char *special = sn_special_number_text(number);
    if (special) {
        sn_text_printf(text, "%s", special);
        return;
    }
    if (digits == 0 && number == floor(number) && fabs(number) < 1e16) {
        sn_text_append_integer(text, (int64_t)number);
        return;
    }
    digits = digits > 0 ? digits : sn_number_digits(number);
    SnShortDecimal quick;
    sn_write_short_decimal(number + 0.0, 'g', digits, &quick);
    if (quick.length > 0) {
        sn_text_append(text, quick.bytes, quick.length);
    } else {
        sn_text_printf(text, "%.*g", digits, number + 0.0);
    }
}

void sn_text_append_number(SnText *text, SnScalar number, int digits) {
    if (sn_type_is_signed(number.type)) {
        sn_text_append_integer(text, sn_scalar_to_i64(number));
    } else if (!sn_type_is_float(sn_type_real(number.type))) {
        sn_text_printf(text, "%" PRIu64, number.as.words[0]);
    } else {
        append_real(text, sn_scalar_to_f64(number), digits);
    }
    if (sn_type_is_complex(number.type)) {
        double imaginary = sn_scalar_imaginary(number);
        sn_text_printf(text, imaginary < 0 ? "-" : "+");
        append_real(text, fabs(imaginary), digits);
        sn_text_printf(text, "i");
    }
}

size_t sn_read_decimal(const char *text, double *number) {
    size_t sign_length = text[0] == '+' || text[0] == '-';
    const char *digits = text + sign_length;
    if (digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X')) {
        *number = 0;
        return sign_length + 1;
    }
    const char *short_end = sn_read_short_decimal(digits, number);
    if (short_end) {
        *number = text[0] == '-' ? -*number : *number;
        return (size_t)(short_end - text);
    }
    char *end = NULL;
    *number = strtod(text, &end);
    return (size_t)(end - text);
}
