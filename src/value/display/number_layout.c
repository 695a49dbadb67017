#include "value/display/number_layout.h"

#include "value/number_text.h"

#include <inttypes.h>
#include <math.h>

typedef struct Survey {
    double greatest; /* magnitude of a finite part */
    bool whole;
} Survey;

static Survey survey(SnElements elements, int64_t count) {
    Survey found = {.whole = !sn_type_is_complex(elements.type)};
    for (int64_t i = 0; i < count; i++) {
        SnScalar element = sn_scalar_load(elements.type, elements.data, i);
        const double parts[] = {sn_scalar_to_f64(element), sn_scalar_imaginary(element)};
        for (size_t part = 0; part < SN_COUNT_OF(parts); part++) {
            if (isfinite(parts[part])) {
                found.greatest = fmax(found.greatest, fabs(parts[part]));
                found.whole = found.whole && floor(parts[part]) == parts[part];
            }
        }
    }
    return found;
}

static SnNumberLayout integer_layout(SnElements elements, int64_t count) {
    int longest = 0;
    for (int64_t i = 0; i < count; i++) {
        double number = sn_scalar_to_f64(sn_scalar_load(elements.type, elements.data, i));
        int length = snprintf(NULL, 0, "%.0f", number);
        longest = SN_MAX(longest, length);
    }
    return (SnNumberLayout){'d', longest + 3, 0, 0};
}

SnNumberLayout sn_number_layout(SnElements elements, int64_t count, SnDisplayFormat format) {
    SnType type = sn_type_real(elements.type);
    if (!sn_type_is_float(type)) {
        return integer_layout(elements, count);
    }
    if (format.notation == 'r') {
        return (SnNumberLayout){'r', 15, 0, 0};
    }
    Survey found = survey(elements, count);
    if (format.notation == 'b') {
        return (SnNumberLayout){'f', SN_MAX(snprintf(NULL, 0, "%.2f", found.greatest) + 3, 14), 2,
                                0};
    }
    if (found.whole && found.greatest < 1e9) {
        return (SnNumberLayout){'d', found.greatest < 1000 ? 6 : 12, 0, 0};
    }
    bool is_complex = sn_type_is_complex(elements.type);
    int long_precision = type == SN_F64 ? 15 : 7;
    int precision = format.is_long ? long_precision : 4;
    int exponent_width = precision + (precision == 15 ? 11 : 9);
    if (format.notation == 'g') {
        return (SnNumberLayout){'g', exponent_width, precision + !format.is_long, 0};
    }
    double too_large = format.is_long || is_complex ? 100 : 1000;
    bool fits = found.greatest == 0 || (found.greatest > 0.001 && found.greatest < too_large);
    if (format.notation == 'e' || (!fits && count == 1)) {
        return (SnNumberLayout){'e', exponent_width, precision, 0};
    }
    double magnitude = fits ? 0 : log10(found.greatest);
    int scale = (int)(magnitude < 0 ? ceil(magnitude) : floor(magnitude));
    return (SnNumberLayout){'f', precision + (format.is_long ? 5 : 6) - is_complex, precision,
                            SN_MAX(scale, -307)};
}

/* The first convergent of its continued fraction that is right to six digits, or a star if that is
 * too long. */
static void print_ratio(int width, double number, SnText *text) {
    double numerators[] = {1, round(number)};
    double denominators[] = {0, 1};
    double rest = number - round(number);
    while (rest != 0 && fabs(numerators[1] / denominators[1] - number) > 1e-6 * fabs(number)) {
        double term = round(1 / rest);
        rest = 1 / rest - term;
        double numerator = term * numerators[1] + numerators[0];
        double denominator = term * denominators[1] + denominators[0];
        numerators[0] = numerators[1];
        denominators[0] = denominators[1];
        numerators[1] = numerator;
        denominators[1] = denominator;
    }
    char ratio[13];
    int length = snprintf(ratio, sizeof ratio, fabs(denominators[1]) == 1 ? "%.0f" : "%.0f/%.0f",
                          copysign(numerators[1], number), fabs(denominators[1]));
    sn_text_printf(text, "%*s", width, length < (int)sizeof ratio && isfinite(rest) ? ratio : "*");
}

static void print_part(const SnNumberLayout *layout, int width, double part, SnText *text) {
    const char *special = sn_special_number_text(part);
    double scaled = part / pow(10, layout->scale) + 0.0;
    if (special) {
        sn_text_printf(text, "%*s", width, special);
    } else if (layout->notation == 'r') {
        print_ratio(width, scaled, text);
    } else if (layout->notation == 'e') {
        sn_text_printf(text, "%*.*e", width, layout->precision, scaled);
    } else if (layout->notation == 'g') {
        sn_text_printf(text, "%*.*g", width, layout->precision, scaled);
    } else {
        sn_text_printf(text, "%*.*f", width, layout->precision, scaled);
    }
}

void sn_number_layout_print(const SnNumberLayout *layout, SnScalar number, SnText *text) {
    double real = sn_scalar_to_f64(number);
    if (number.type == SN_I64) {
        sn_text_printf(text, "%*" PRId64, layout->width, sn_scalar_to_i64(number));
    } else if (number.type == SN_U64) {
        sn_text_printf(text, "%*" PRIu64, layout->width, number.as.words[0]);
    } else if (sn_type_is_complex(number.type)) {
        double imaginary = sn_scalar_imaginary(number);
        print_part(layout, layout->width, real, text);
        sn_text_printf(text, imaginary < 0 ? " -" : " +");
        print_part(layout, layout->precision + (layout->notation == 'f' ? 3 : 7), fabs(imaginary),
                   text);
        sn_text_printf(text, "i");
    } else if (real == 0) {
        sn_text_printf(text, "%*s", layout->width, "0");
    } else {
        print_part(layout, layout->width, real, text);
    }
}
