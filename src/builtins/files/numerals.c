#include "builtins/files/numerals.h"

#include "value/number_text.h"
#include "value/short_decimals.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    GROUP_DIGITS = 3
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

size_t sn_read_numeral(const char *bytes, size_t length, double *number) {
    char plain[SN_LONGEST_NUMERAL];
    size_t count = 0;
    for (length = SN_MIN(length, sizeof plain - 1); count < length; count++) {
        char byte = bytes[count];
        if (byte < '+' || byte == ',' || byte == ';') {
            break;
        }
        plain[count] = (char)(byte == 'd' || byte == 'D' ? 'e' : byte);
    }
    plain[count] = '\0';
    return sn_read_decimal(plain, number);
}

/* The length of the first of the words that starts the text, or 0. */
static size_t leading_word(const char *at, const char *end, const char *const *words) {
    for (; *words; words++) {
        size_t length = at < end && *at == **words ? strlen(*words) : 0;
        if (length > 0 && length <= (size_t)(end - at) && memcmp(at, *words, length) == 0) {
            return length;
        }
    }
    return 0;
}

static bool is_missing_word(const char *bytes, size_t length) {
    static const char *const words[] = {"#DIV/0!", "#VALUE!", "#NUM!",  "#REF!",  "#NAME?", "NA",
                                        "N/A",     "#N/A",    "<NA>",   "null",   "None",   "-",
                                        "--",      "?",       "\u2013", "\u2014", "."};
    for (size_t i = 0; i < SN_COUNT_OF(words); i++) {
        if (strlen(words[i]) == length && strncasecmp(bytes, words[i], length) == 0) {
            return true;
        }
    }
    return false;
}

/* U+FF10 to U+FF19, as East Asian keyboards give them. */
static bool is_wide_digit(const char *bytes, size_t length) {
    return length >= 3 && memcmp(bytes, "\uFF10", 3) >= 0 && memcmp(bytes, "\uFF19", 3) <= 0;
}

static size_t count_digits(const char *at, const char *end) {
    size_t count = 0;
    while (at + count < end && is_digit(at[count])) {
        count++;
    }
    return count;
}

/* A number in the plain form, made from one in a local form. */
typedef struct Respelling {
    const char *at;
    const char *end;
    char plain[SN_LONGEST_NUMERAL];
    size_t length;
} Respelling;

static void copy_bytes(Respelling *text, size_t count) {
    memcpy(text->plain + text->length, text->at, count);
    text->length += count;
    text->at += count;
}

/* Copies the groups of three digits that come next, and gives their number. */
static int copy_groups(Respelling *text, char *mark) {
    static const char *const marks[] = {",", ".", " ", "'", "\u00A0", "\u202F", "\u2019", NULL};
    for (int count = 0;; count++) {
        size_t length = leading_word(text->at, text->end, marks);
        if (length == 0 || (count > 0 && *text->at != *mark) ||
            count_digits(text->at + length, text->end) != GROUP_DIGITS) {
            return count;
        }
        *mark = *text->at;
        text->at += length;
        copy_bytes(text, GROUP_DIGITS);
    }
}

static void copy_sign(Respelling *text) {
    size_t minus = leading_word(text->at, text->end, (const char *const[]){"-", "\u2212", NULL});
    if (minus > 0) {
        text->plain[text->length++] = '-';
    }
    text->at += minus > 0 ? minus : *text->at == '+';
}

static SnFieldKind kind_of_marks(char decimal_mark, char group_mark) {
    if (decimal_mark && decimal_mark == group_mark) {
        return SN_FIELD_TEXT;
    }
    if (decimal_mark == '.' || group_mark == ',') {
        return SN_FIELD_POINT;
    }
    return decimal_mark == ',' || group_mark == '.' ? SN_FIELD_COMMA : SN_FIELD_WHOLE;
}

static SnFieldKind respell(Respelling *text) {
    copy_sign(text);
    size_t digits = count_digits(text->at, text->end);
    bool may_group = digits > 0 && digits <= GROUP_DIGITS && *text->at != '0';
    copy_bytes(text, digits);
    const char *after_digits = text->at;
    size_t whole_length = text->length;
    char group_mark = 0;
    int groups = may_group ? copy_groups(text, &group_mark) : 0;
    bool is_grouped = groups > 0 && (text->at == text->end || *text->at == '.' || *text->at == ',');
    bool is_unsure = groups == 1 && text->at == text->end && strchr(".,", group_mark);
    if (is_unsure || !is_grouped) {
        text->at = after_digits;
        text->length = whole_length;
        group_mark = 0;
    }
    char decimal_mark = 0;
    if (text->at < text->end && (*text->at == '.' || *text->at == ',')) {
        decimal_mark = *text->at++;
        text->plain[text->length++] = '.';
    }
    copy_bytes(text, (size_t)(text->end - text->at));
    if (is_unsure) {
        return decimal_mark == '.' ? SN_FIELD_POINT_OR_GROUP : SN_FIELD_COMMA_OR_GROUP;
    }
    return kind_of_marks(decimal_mark, group_mark);
}

/* Most fields are numbers in the plain form, with no three digits that might be a group. */
static SnFieldKind read_plain(const char *bytes, size_t length, double *number) {
    char plain[SN_LONGEST_NUMERAL];
    bool has_point = false;
    for (size_t i = 0; i < length; i++) {
        plain[i] = bytes[i];
        has_point |= bytes[i] == '.';
    }
    plain[length] = '\0';
    bool is_negative = plain[0] == '-';
    if ((length > GROUP_DIGITS && plain[length - GROUP_DIGITS - 1] == '.') ||
        sn_read_short_decimal(plain + is_negative, number) != plain + length) {
        return SN_FIELD_TEXT;
    }
    *number = is_negative ? -*number : *number;
    return has_point ? SN_FIELD_POINT : SN_FIELD_WHOLE;
}

SnFieldKind sn_classify_field(const char *bytes, size_t length, double *number) {
    if (length > 0 && length < SN_LONGEST_NUMERAL) {
        SnFieldKind kind = read_plain(bytes, length, number);
        if (kind != SN_FIELD_TEXT) {
            return kind;
        }
        Respelling text;
        text.at = bytes;
        text.end = bytes + length;
        text.length = 0;
        kind = respell(&text);
        if (kind != SN_FIELD_TEXT && text.length > 0 &&
            sn_read_numeral(text.plain, text.length, number) == text.length) {
            return kind;
        }
    }
    *number = NAN;
    if (length == 0 || is_missing_word(bytes, length)) {
        return length == 0 ? SN_FIELD_EMPTY : SN_FIELD_MISSING;
    }
    for (size_t i = 0; i < length; i++) {
        if (is_digit(bytes[i]) || is_wide_digit(bytes + i, length - i)) {
            return SN_FIELD_TEXT;
        }
    }
    return SN_FIELD_WORD;
}
