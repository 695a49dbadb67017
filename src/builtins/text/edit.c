/* New texts from old ones. */
#include "builtins/text/texts.h"

static SnStatus trim(SnCall *call) {
    if (sn_value_is_blank(call->args[0])) {
        return sn_return_value(call, 0, call->args[0]);
    }
    SnTexts texts;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    SN_TRY(sn_texts_trim(call->cx, &texts, (SnTrim)call->builtin->variant));
    return sn_return_texts(call, 0, &texts);
}

typedef struct Replacement {
    SnTexts old;
    SnTexts new; /* one for all, or one for each */
    bool overlaps;
} Replacement;

static void replace_in(SnChars text, const void *settings, SnCharBuffer *buffer) {
    const Replacement *replacement = settings;
    int64_t covered = 0; /* the end of the last match */
    for (int64_t at = 0; (at = sn_texts_seek(text, at, &replacement->old)) < text.length; at++) {
        bool may_match = at >= covered || replacement->overlaps;
        int64_t match = may_match ? sn_texts_match(text, at, &replacement->old) : -1;
        if (match >= 0) {
            sn_char_buffer_append(buffer, sn_chars_part(text, SN_MIN(covered, at), at));
            sn_char_buffer_append(buffer, sn_texts_at(&replacement->new, match));
            covered = at + replacement->old.items[match].length;
        }
    }
    sn_char_buffer_append(buffer, sn_chars_part(text, covered, text.length));
}

static SnStatus replace(SnCall *call) {
    Replacement replacement = {.overlaps = call->builtin->variant};
    SN_TRY(sn_arg_texts(call, 1, &replacement.old));
    SN_TRY(sn_arg_texts(call, 2, &replacement.new));
    SnValueKind widest = SN_MAX(replacement.old.kind, replacement.new.kind);
    bool is_pairwise = replacement.old.shape.count != 1 || replacement.new.shape.count != 1 ||
                       widest > SN_MAX(call->args[0].kind, SN_VALUE_ARRAY);
    if (replacement.overlaps && is_pairwise) {
        return sn_call_named(call, "sinter_replace_pairs", call->args, 3, call->results, 1);
    }
    SN_TRY(sn_check_texts_fit(call, 2, &replacement.new, &replacement.old.shape));
    return sn_return_edited(call, replace_in, &replacement);
}

typedef struct Splitting {
    SnTexts delimiters;
    bool collapses;
    bool are_patterns;
} Splitting;

static SnStatus parse_splitting(SnCall *call, Splitting *splitting) {
    static const uint16_t spaces[] = {' ', '\t', '\n', '\v', '\f', '\r'};
    static const SnChars whitespace[] = {{spaces, 1},     {spaces + 1, 1}, {spaces + 2, 1},
                                         {spaces + 3, 1}, {spaces + 4, 1}, {spaces + 5, 1}};
    *splitting = (Splitting){
        {SN_VALUE_CELL, sn_shape_matrix(1, SN_COUNT_OF(whitespace)), whitespace}, true, false};
    bool has_delimiters = call->nargin % 2 == 0;
    if (has_delimiters) {
        SN_TRY(sn_arg_texts(call, 1, &splitting->delimiters));
    }
    int collapse_at = 0;
    int type_at = 0;
    SN_TRY(SN_ARG_OPTIONS(call, 1 + has_delimiters,
                          {"CollapseDelimiters", &collapse_at, SN_OPTION_VALUE},
                          {"DelimiterType", &type_at, SN_OPTION_VALUE}));
    splitting->are_patterns = type_at && sn_arg_is_word(call, type_at, "RegularExpression");
    if (type_at && !splitting->are_patterns && !sn_arg_is_word(call, type_at, "Simple")) {
        return sn_fail_argument(call, type_at, "'Simple' or 'RegularExpression'");
    }
    if (has_delimiters && !splitting->are_patterns) {
        SN_TRY(sn_texts_expand_escapes(call->cx, &splitting->delimiters));
    }
    return sn_arg_switch(call, collapse_at, &splitting->collapses);
}

/* The end of the delimiter, or of the run of them, that starts at `at`. */
static int64_t skip_delimiters(SnChars text, int64_t at, const Splitting *splitting) {
    int64_t match = 0;
    do {
        match = sn_texts_match(text, at, &splitting->delimiters);
        at += match >= 0 ? splitting->delimiters.items[match].length : 0;
    } while (match >= 0 && splitting->collapses);
    return at;
}

static SnStatus split_at_patterns(SnCall *call, const Splitting *splitting) {
    SnValue *patterns = sn_value_slots(call->cx, 1);
    SN_TRY(sn_status_of(call->cx, patterns));
    SN_TRY(sn_texts_value(call->cx, &splitting->delimiters, patterns));
    SnValue args[] = {call->args[0], *patterns, sn_value_logical(splitting->collapses)};
    return sn_call_named(call, "sinter_split_at_patterns", args, SN_COUNT_OF(args), call->results,
                         SN_MAX(call->nargout, 1));
}

static SnStatus strsplit(SnCall *call) {
    SnChars text;
    Splitting splitting;
    SN_TRY(sn_arg_chars(call, 0, &text));
    SN_TRY(parse_splitting(call, &splitting));
    if (splitting.are_patterns) {
        return split_at_patterns(call, &splitting);
    }
    SnChars *parts = sn_scratch(call->cx, (size_t)text.length + 1, sizeof *parts);
    SnChars *matches = sn_scratch(call->cx, (size_t)text.length, sizeof *matches);
    if (!parts || !matches) {
        return SN_ERROR_MEMORY;
    }
    int64_t count = 0;
    int64_t start = 0;
    for (int64_t at = 0; (at = sn_texts_seek(text, at, &splitting.delimiters)) < text.length;
         at++) {
        int64_t end = skip_delimiters(text, at, &splitting);
        if (end > at) {
            parts[count] = sn_chars_part(text, start, at);
            matches[count++] = sn_chars_part(text, at, end);
            start = end;
            at = end - 1;
        }
    }
    parts[count] = sn_chars_part(text, start, text.length);
    SnValueKind kind = call->args[0].kind == SN_VALUE_STRING ? SN_VALUE_STRING : SN_VALUE_CELL;
    if (call->nargout > 1) {
        SN_TRY(sn_return_texts(call, 1, &(SnTexts){kind, sn_shape_matrix(1, count), matches}));
    }
    return sn_return_texts(call, 0, &(SnTexts){kind, sn_shape_matrix(1, count + 1), parts});
}

static SnStatus strjoin(SnCall *call) {
    SnTexts parts;
    SN_TRY(sn_arg_texts(call, 0, &parts));
    if (parts.kind == SN_VALUE_ARRAY) {
        return sn_fail_argument(call, 0, "a cell array of character vectors or a string array");
    }
    SnTexts gaps = {SN_VALUE_ARRAY, sn_shape_matrix(1, 1), &(SnChars){&(uint16_t){' '}, 1}};
    if (call->nargin > 1) {
        SN_TRY(sn_arg_texts(call, 1, &gaps));
    }
    if (gaps.kind != SN_VALUE_CELL) {
        SN_TRY(sn_texts_expand_escapes(call->cx, &gaps));
    }
    if (gaps.shape.count != 1 && gaps.shape.count != parts.shape.count - 1) {
        return sn_fail_argument(call, 1, "one text, or one for each gap");
    }
    SnCharBuffer *buffer = sn_char_buffer_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, buffer));
    bool is_missing = false;
    for (int64_t i = 0; i < parts.shape.count; i++) {
        if (i > 0) {
            sn_char_buffer_append(buffer, sn_texts_at(&gaps, i - 1));
        }
        sn_char_buffer_append(buffer, parts.items[i]);
        is_missing = is_missing || sn_chars_are_missing(parts.items[i]);
    }
    SN_TRY(sn_text_status(call->cx, &buffer->bytes));
    SnChars joined = is_missing ? sn_missing_chars : sn_char_buffer_chars(buffer);
    SnValueKind kind = parts.kind == SN_VALUE_STRING ? SN_VALUE_STRING : SN_VALUE_ARRAY;
    return sn_return_texts(call, 0, &(SnTexts){kind, sn_shape_matrix(1, 1), &joined});
}

static const SnBuiltin builtins[] = {
    {"strtrim",
     trim,
     {1, 1},
     1,
     .variant = SN_TRIM_BOTH_ENDS,
     .help = "t = strtrim(texts)\nRemoves white space from both ends.\n"
             "Example:\n  text = strtrim('  padded  ')"},
    {"deblank",
     trim,
     {1, 1},
     1,
     .variant = SN_TRIM_PADDING,
     .help = "t = deblank(texts)\nRemoves white space and nulls from the end.\n"
             "Example:\n  text = deblank('  padded  ')"},
    {"strrep",
     replace,
     {3, 3},
     1,
     .variant = true,
     .help = "t = strrep(texts, old, new)\nReplaces each occurrence, overlapping ones too.\n"
             "Example:\n  text = strrep('a-b-c', '-', '+')"},
    {"replace",
     replace,
     {3, 3},
     1,
     .help = "t = replace(texts, old, new)\nReplaces one pattern or several, from left to right.\n"
             "Example:\n  text = replace('a-b-c', '-', '+')"},
    {"strsplit",
     strsplit,
     {1, 6},
     2,
     .help = "[parts, matches] = strsplit(text)\n"
             "[parts, matches] = strsplit(text, delimiters, 'CollapseDelimiters', false)\n"
             "[parts, matches] = strsplit(text, patterns, 'DelimiterType', 'RegularExpression')\n"
             "Splits at white space or at the given delimiters.\n"
             "Example:\n  parts = strsplit('a,b,c', ',')"},
    {"strjoin",
     strjoin,
     {1, 2},
     1,
     .help = "text = strjoin(parts)\ntext = strjoin(parts, delimiter)\n"
             "Joins texts with a blank or a delimiter between them.\n"
             "Example:\n  text = strjoin({'a', 'b'}, ', ')"},
};
SN_BUILTIN_TABLE(text_edit, builtins);
