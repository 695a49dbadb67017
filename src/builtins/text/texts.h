/* Arguments and results that are one text or several. They belong to the call's scope. */
#ifndef SN_BUILTINS_TEXT_TEXTS_H
#define SN_BUILTINS_TEXT_TEXTS_H

#include "builtins/arguments.h"

typedef struct SnTexts {
    /* SN_VALUE_CELL, SN_VALUE_STRING, or SN_VALUE_ARRAY for the rows of a char array. */
    SnValueKind kind;
    SnShape shape;
    const SnChars *items;
} SnTexts;

/* The item for a missing string. To code that does not ask, it is an empty text. */
extern const SnChars sn_missing_chars;

static inline bool sn_chars_are_missing(SnChars chars) {
    return chars.units == sn_missing_chars.units;
}

/* A char array, a cell array of char rows, or a string array. */
SnStatus sn_arg_texts(SnCall *call, int index, SnTexts *texts);

/* The same, where a char array must be one row. */
SnStatus sn_arg_text_rows(SnCall *call, int index, SnTexts *texts);

/* Fails unless argument `index` has one text, or one for each element of `shape`. */
SnStatus sn_check_texts_fit(SnCall *call, int index, const SnTexts *texts, const SnShape *shape);

/* A lone text serves for every offset. */
static inline SnChars sn_texts_at(const SnTexts *texts, int64_t offset) {
    return texts->items[texts->shape.count == 1 ? 0 : offset];
}

/* Texts as their kind. The rows of a char array are padded with blanks. */
SnStatus sn_texts_value(SnContext *cx, const SnTexts *texts, SnValue *result);
SnStatus sn_return_texts(SnCall *call, int index, const SnTexts *texts);

/* Appends what becomes of one text. */
typedef void SnTextEdit(SnChars text, const void *settings, SnCharBuffer *buffer);

/* Returns the first argument with each text edited. */
SnStatus sn_return_edited(SnCall *call, SnTextEdit *edit, const void *settings);

/* The same texts with each escape such as \n replaced by its character. */
SnStatus sn_texts_expand_escapes(SnContext *cx, SnTexts *texts);

typedef enum SnTrim {
    SN_TRIM_BOTH_ENDS, /* white space */
    SN_TRIM_PADDING,   /* white space and nulls, at the end */
} SnTrim;

/* The rows of a char array lose only the leading columns that are blank in all of them. */
SnStatus sn_texts_trim(SnContext *cx, SnTexts *texts, SnTrim trim);

uint16_t sn_char_lower(uint16_t unit);
uint16_t sn_char_upper(uint16_t unit);

/* Whether `pattern` stands in `text` at offset `at`, which may be out of range. */
bool sn_chars_match(SnChars text, int64_t at, SnChars pattern, bool ignore_case);

/* The first place from `at` on where a pattern that is not empty stands, or the end of the text. */
int64_t sn_chars_find(SnChars text, int64_t at, SnChars pattern);

/* The first of the patterns that is not empty and stands at `at`, or -1. */
static inline int64_t sn_texts_match(SnChars text, int64_t at, const SnTexts *patterns) {
    for (int64_t i = 0; i < patterns->shape.count; i++) {
        SnChars pattern = patterns->items[i];
        if (pattern.length > 0 && at < text.length && text.units[at] == pattern.units[0] &&
            (pattern.length == 1 || sn_chars_match(text, at, pattern, false))) {
            return i;
        }
    }
    return -1;
}

/* The first place from `at` on where one of them may start, or the end of the text. */
int64_t sn_texts_seek(SnChars text, int64_t at, const SnTexts *patterns);

#endif
