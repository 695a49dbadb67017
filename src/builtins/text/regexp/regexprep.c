#include "builtins/text/regexp/matcher.h"
#include "value/container.h"
#include "vm/vm.h"

typedef struct Request {
    SnMatchOptions options;
    int preserves_case;
    int64_t only; /* the number of the one match to replace, or 0 */
    SnTexts patterns;
    SnTexts replacements;
} Request;

/* A replacement that is being spelled out for one match. */
typedef struct Expansion {
    SnCall *call;
    const SnMatches *matches;
    int64_t match;
    SnChars source;
    int64_t at;
} Expansion;

static uint16_t peek(const Expansion *expansion, int64_t ahead) {
    int64_t at = expansion->at + ahead;
    return at < expansion->source.length ? expansion->source.units[at] : 0;
}

/* How far ahead the bracket is that closes the one at 1, or 0. */
static int64_t find_closing(const Expansion *expansion, uint16_t closing) {
    int depth = 0;
    for (int64_t ahead = 1; expansion->at + ahead < expansion->source.length; ahead++) {
        depth +=
            (peek(expansion, ahead) == peek(expansion, 1)) - (peek(expansion, ahead) == closing);
        if (depth == 0) {
            return ahead;
        }
    }
    return 0;
}

static SnChars bracketed(const Expansion *expansion, int64_t closing) {
    return sn_chars_part(expansion->source, expansion->at + 2, expansion->at + closing);
}

/* Steps over `$1`, `$<name>` and their kin, and gives the text that they stand for. */
static SnStatus read_reference(Expansion *expansion, SnChars *text, bool *is_reference) {
    const SnMatches *matches = expansion->matches;
    SnExtent part = *sn_match_at(matches, expansion->match);
    uint16_t mark = peek(expansion, 0) == '$' ? peek(expansion, 1) : 0;
    int64_t closing = mark == '<' ? find_closing(expansion, '>') : 0;
    if (closing > 0) {
        const char *name = sn_chars_text(expansion->call->cx, bracketed(expansion, closing));
        SN_TRY(sn_status_of(expansion->call->cx, name));
        *is_reference = name[0] && sn_match_named(matches, expansion->match, name, text);
        expansion->at += *is_reference ? closing + 1 : 0;
        return SN_OK;
    }
    *is_reference = mark == '0' || mark == '&' || mark == '`' || mark == '\'';
    if (mark == '`' || mark == '\'') {
        part = mark == '`' ? (SnExtent){0, part.start} : (SnExtent){part.end, matches->text.length};
    } else if (mark >= '1' && mark <= '9') {
        *is_reference = (size_t)(mark - '0') <= matches->groups->list.count;
        part = sn_match_token(matches, expansion->match, mark - '1', &part) ? part : (SnExtent){0};
    }
    *text = sn_match_chars(matches, part);
    expansion->at += *is_reference ? 2 : 0;
    return SN_OK;
}

/* The command becomes a function of the texts that it refers to, so these are never run as code. */
static SnStatus make_function(Expansion command, SnValueList *texts, SnValue *source) {
    SnContext *cx = command.call->cx;
    SnText *code = sn_text_scratch(cx);
    SN_TRY(sn_status_of(cx, code));
    sn_text_printf(code, "@(varargin) ");
    while (command.at < command.source.length) {
        SnChars text;
        bool is_reference = false;
        SN_TRY(read_reference(&command, &text, &is_reference));
        if (is_reference) {
            SnValue value;
            SN_TRY(sn_value_from_chars(cx, text, &value));
            SN_TRY(sn_value_list_take(cx, texts, value));
            sn_text_printf(code, "varargin{%zu}", texts->count);
        } else {
            sn_text_append_chars(code, (SnChars){&command.source.units[command.at++], 1});
        }
    }
    SN_TRY(sn_text_status(cx, code));
    return sn_value_from_text(cx, code->bytes, source);
}

/* `${command}`. */
static SnStatus run_command(Expansion *expansion, int64_t closing, SnChars *text) {
    SnCall *call = expansion->call;
    SnValueList *texts = sn_value_list_scratch(call->cx);
    SnValue *steps = sn_value_slots(call->cx, 3);
    SN_TRY(sn_status_of(call->cx, texts ? steps : NULL));
    Expansion command = {call, expansion->matches, expansion->match, bracketed(expansion, closing),
                         0};
    expansion->at += closing + 1;
    SN_TRY(make_function(command, texts, &steps[0]));
    const char *function = sn_value_text(call->cx, steps[0]);
    SN_TRY(sn_status_of(call->cx, function));
    SN_TRY(sn_vm_evaluate(call->runtime->vm, call->runtime->vm->frame, function, &steps[1], 1));
    SN_TRY(sn_vm_call(call->runtime->vm, steps[1], texts->items, (int)texts->count, &steps[2], 1));
    return sn_value_chars(call->cx, steps[2], text);
}

/* After a backslash, a character without a meaning of its own stands for itself. */
static uint16_t read_character(Expansion *expansion) {
    if (peek(expansion, 0) != '\\' || expansion->at + 1 == expansion->source.length) {
        return expansion->source.units[expansion->at++];
    }
    int64_t start = expansion->at;
    uint16_t unit = sn_read_escape(expansion->source, &expansion->at);
    return expansion->at > start + 1 ? unit : expansion->source.units[expansion->at++];
}

static SnStatus expand(Expansion *expansion, SnCharBuffer *out) {
    while (expansion->at < expansion->source.length) {
        SnChars text;
        bool is_command = peek(expansion, 0) == '$' && peek(expansion, 1) == '{';
        int64_t closing = is_command ? find_closing(expansion, '}') : 0;
        bool has_text = closing > 0;
        SN_TRY(has_text ? run_command(expansion, closing, &text)
                        : read_reference(expansion, &text, &has_text));
        if (has_text) {
            sn_char_buffer_append(out, text);
        } else {
            sn_char_buffer_repeat(out, read_character(expansion), 1);
        }
    }
    return SN_OK;
}

/* Each new character takes the case of the old one in its place, or of the last. */
static void copy_case(SnChars old, SnCharBuffer *out, int64_t from) {
    uint16_t *units = (uint16_t *)out->bytes.bytes;
    for (int64_t i = from; old.units && i < sn_char_buffer_chars(out).length; i++) {
        uint16_t model = old.units[SN_MIN(i - from, old.length - 1)];
        units[i] =
            sn_char_lower(model) != model ? sn_char_upper(units[i]) : sn_char_lower(units[i]);
    }
}

static SnStatus replace_pattern(SnCall *call, const Request *request, int64_t pattern,
                                SnChars *text) {
    SnMatches matches;
    SN_TRY(sn_matches_find(call, *text, request->patterns.items[pattern], &request->options,
                           &matches));
    if (matches.count == 0) {
        return SN_OK;
    }
    SnCharBuffer *out = sn_char_buffer_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, out));
    int64_t from = 0;
    for (int64_t i = 0; i < matches.count; i++) {
        if (request->only > 0 && i + 1 != request->only) {
            continue;
        }
        SnExtent whole = *sn_match_at(&matches, i);
        sn_char_buffer_append(out, sn_chars_part(*text, from, whole.start));
        int64_t start = sn_char_buffer_chars(out).length;
        Expansion expansion = {call, &matches, i, sn_texts_at(&request->replacements, pattern), 0};
        SN_TRY(expand(&expansion, out));
        if (request->preserves_case) {
            copy_case(sn_match_chars(&matches, whole), out, start);
        }
        from = whole.end;
    }
    sn_char_buffer_append(out, sn_chars_part(*text, from, text->length));
    *text = sn_char_buffer_chars(out);
    return sn_text_status(call->cx, &out->bytes);
}

static SnStatus parse_request(SnCall *call, Request *request) {
    *request = (Request){0};
    for (int i = 3; i < call->nargin; i++) {
        SnCall word = *call;
        word.nargin = i + 1;
        SN_TRY(sn_arg_is_given(call, i)
                   ? sn_arg_count(call, i, &request->only)
                   : SN_ARG_OPTIONS(&word, i, SN_MATCH_OPTIONS(&request->options),
                                    {"preservecase", &request->preserves_case, true}));
    }
    request->options.ignores_case |= request->preserves_case;
    SN_TRY(sn_arg_text_rows(call, 1, &request->patterns));
    SN_TRY(sn_arg_text_rows(call, 2, &request->replacements));
    return sn_check_texts_fit(call, 2, &request->replacements, &request->patterns.shape);
}

static SnStatus regexprep(SnCall *call) {
    Request request;
    SnTexts texts;
    SN_TRY(parse_request(call, &request));
    SN_TRY(sn_arg_text_rows(call, 0, &texts));
    SnChars *replaced = sn_scratch(call->cx, (size_t)texts.shape.count, sizeof *replaced);
    SN_TRY(sn_status_of(call->cx, replaced));
    for (int64_t i = 0; i < texts.shape.count; i++) {
        replaced[i] = texts.items[i];
        for (int64_t pattern = 0; pattern < request.patterns.shape.count; pattern++) {
            SN_TRY(replace_pattern(call, &request, pattern, &replaced[i]));
        }
    }
    texts.items = replaced;
    return sn_return_texts(call, 0, &texts);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"regexprep", regexprep, {3, SN_MANY}, 1, SN_EFFECT_CALLS,
     .help = "t = regexprep(texts, patterns, replacements)\nt = regexprep(___, n, option, ...)\n"
             "Replaces every match, or match n. A replacement may hold $1, $0, $<name> and "
             "${command}. The options are those of regexp, and 'preservecase'.\n"
             "Example:\n  text = regexprep('a12', '(\\d+)', '<$1>')"},
};
// clang-format on
SN_BUILTIN_TABLE(regexprep, builtins);
