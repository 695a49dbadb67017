/* PCRE2 loads on first use, and the patterns that it has compiled are kept. */
#include "builtins/text/regexp/matcher.h"

#include "base/library.h"

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X) \
    X(compile) X(jit_compile) X(code_free) X(match) X(match_data_create_from_pattern) \
    X(match_data_free) X(get_ovector_pointer) X(get_ovector_count) X(get_error_message) \
    X(match_context_create) X(match_context_free) X(set_match_limit) X(set_heap_limit)
// clang-format on

typedef struct Pcre {
#define MEMBER(name) __typeof__(pcre2_##name##_16) *(name);
    FUNCTIONS(MEMBER)
} Pcre;

#define SYMBOL(name) {"pcre2_" #name "_16", offsetof(Pcre, name)},
static const SnSymbol symbols[] = {FUNCTIONS(SYMBOL)};

static const SnLibrary library = {
    .title = "PCRE2, which regular expressions need,",
    .remedy = "Install the package libpcre2-16-0.",
    .files = (const char *const[]){"libpcre2-16.so.0", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

enum {
    CACHED_PATTERNS = 256,
    /* Machine code pays for itself after so many characters, with each search counting for more. */
    WORK_BEFORE_JIT = 4096,
    WORK_OF_A_SEARCH = 64,
    /* A search that backtracks without end is given up, but a long text may take more steps. */
    STEPS_OF_ANY_SEARCH = 10000000,
    STEPS_OF_A_CHARACTER = 16,
    MOST_HEAP_KIBIBYTES = 2 << 20,
    QUOTED_UNITS = 200, /* of a pattern, in an error */
};

typedef struct Pattern {
    int64_t refs;
    const Pcre *pcre;
    uint32_t flags;
    SnCharBuffer source;
    SnGroups groups;
    pcre2_code *code;
    pcre2_match_data *found;
    pcre2_match_context *limits;
    int64_t work;
} Pattern;

typedef struct Cache {
    bool is_loaded;
    Pcre pcre;
    Pattern *patterns[CACHED_PATTERNS]; /* by hash; a newcomer takes the place */
} Cache;

static void release_pattern(SnContext *cx, void *resource) {
    (void)cx;
    Pattern *pattern = resource;
    if (pattern && --pattern->refs == 0) {
        pattern->pcre->match_data_free(pattern->found);
        pattern->pcre->match_context_free(pattern->limits);
        pattern->pcre->code_free(pattern->code);
        sn_text_free(&pattern->source.bytes);
        free(pattern->groups.list.items);
        free(pattern);
    }
}

static void empty_cache(SnContext *cx, void *cache) {
    for (size_t i = 0; i < CACHED_PATTERNS; i++) {
        release_pattern(cx, ((Cache *)cache)->patterns[i]);
    }
}

static Cache *open_cache(SnCall *call) {
    Cache *cache = sn_call_state(call, "regexp", sizeof *cache);
    if (cache && !cache->is_loaded) {
        cache->is_loaded = sn_library_load(call->cx, &library, &cache->pcre) &&
                           SN_LIST_PUSH(call->cx, &call->runtime->cleanups,
                                        (SnCleanup){empty_cache, cache}) == SN_OK;
    }
    return cache && cache->is_loaded ? cache : NULL;
}

static SnStatus fail_pcre(SnContext *cx, const Pattern *pattern, int code) {
    uint16_t units[256];
    int length = pattern->pcre->get_error_message(code, units, SN_COUNT_OF(units));
    const char *reason = sn_chars_text(cx, (SnChars){units, SN_MAX(length, 0)});
    SnChars whole = sn_char_buffer_chars(&pattern->source);
    const char *source =
        sn_chars_text(cx, (SnChars){whole.units, SN_MIN(whole.length, QUOTED_UNITS)});
    SN_TRY(sn_status_of(cx, reason ? source : NULL));
    return sn_fail(cx, "Sinter:regexp", "The regular expression '%s%s' failed: %s.", source,
                   whole.length > QUOTED_UNITS ? "..." : "", reason);
}

/* PCRE2 takes no NULL, even for an empty text. */
static const uint16_t *units_of(SnChars chars) {
    static const uint16_t nothing = 0;
    return chars.units ? chars.units : &nothing;
}

static SnStatus compile(SnContext *cx, Pattern *pattern, SnChars source) {
    SnCharBuffer *translation = sn_char_buffer_scratch(cx);
    SN_TRY(sn_status_of(cx, translation));
    sn_char_buffer_append(&pattern->source, source);
    SN_TRY(sn_text_status(cx, &pattern->source.bytes));
    SN_TRY(sn_dialect_translate(cx, source, translation, &pattern->groups));
    SnChars spelled = sn_char_buffer_chars(translation);
    int code = 0;
    size_t offset = 0;
    pattern->code = pattern->pcre->compile(units_of(spelled), (size_t)spelled.length,
                                           pattern->flags, &code, &offset, NULL);
    if (!pattern->code) {
        return fail_pcre(cx, pattern, code);
    }
    pattern->found = pattern->pcre->match_data_create_from_pattern(pattern->code, NULL);
    pattern->limits = pattern->pcre->match_context_create(NULL);
    if (!pattern->found || !pattern->limits) {
        return sn_fail_memory(cx);
    }
    pattern->pcre->set_heap_limit(pattern->limits, MOST_HEAP_KIBIBYTES);
    bool has_same_groups =
        pattern->pcre->get_ovector_count(pattern->found) == pattern->groups.list.count + 1;
    return has_same_groups ? SN_OK : fail_pcre(cx, pattern, PCRE2_ERROR_INVALID_AFTER_PARENS_QUERY);
}

static uint32_t flags_for(const SnMatchOptions *options) {
    return PCRE2_UCP | PCRE2_DUPNAMES | PCRE2_DOLLAR_ENDONLY |
           (options->ignores_case ? PCRE2_CASELESS : 0) |
           (options->dot_skips_newline ? 0 : PCRE2_DOTALL) |
           (options->has_line_anchors ? PCRE2_MULTILINE : 0) |
           (options->has_free_spacing ? PCRE2_EXTENDED : 0);
}

/* The scope holds a reference, as code that runs for a replacement may push the pattern out. */
static Pattern *find_pattern(SnCall *call, SnChars source, uint32_t flags) {
    SnContext *cx = call->cx;
    Cache *cache = open_cache(call);
    if (!cache) {
        return NULL;
    }
    uint64_t hash = sn_hash(source.units, (size_t)source.length * sizeof *source.units);
    Pattern **place = &cache->patterns[sn_hash_mix(hash, flags) % CACHED_PATTERNS];
    Pattern *pattern = *place;
    if (!pattern || pattern->flags != flags ||
        !sn_chars_equal(sn_char_buffer_chars(&pattern->source), source)) {
        pattern = SN_NEW(cx, Pattern);
        if (!pattern) {
            return NULL;
        }
        *pattern = (Pattern){.refs = 1, .pcre = &cache->pcre, .flags = flags};
        if (compile(cx, pattern, source) != SN_OK) {
            release_pattern(cx, pattern);
            return NULL;
        }
        release_pattern(cx, *place);
        *place = pattern;
    }
    pattern->refs++;
    return sn_defer(cx, pattern, release_pattern);
}

static void note_work(Pattern *pattern, SnChars text) {
    if (pattern->work < WORK_BEFORE_JIT) {
        pattern->work += text.length + WORK_OF_A_SEARCH;
        if (pattern->work >= WORK_BEFORE_JIT) {
            pattern->pcre->jit_compile(pattern->code, PCRE2_JIT_COMPLETE);
        }
    }
}

/* The machine code has a small stack, and the interpreter takes over where that runs out. */
static int search(const Pattern *pattern, SnChars text, int64_t from, uint32_t flags) {
    int outcome = pattern->pcre->match(pattern->code, units_of(text), (size_t)text.length,
                                       (size_t)from, flags, pattern->found, pattern->limits);
    return outcome == PCRE2_ERROR_JIT_STACKLIMIT ? search(pattern, text, from, flags | PCRE2_NO_JIT)
                                                 : outcome;
}

SnStatus sn_matches_find(SnCall *call, SnChars text, SnChars pattern, const SnMatchOptions *options,
                         SnMatches *matches) {
    SnContext *cx = call->cx;
    Pattern *compiled = find_pattern(call, pattern, flags_for(options));
    SnText *extents = compiled ? sn_text_scratch(cx) : NULL;
    SN_TRY(sn_status_of(cx, extents));
    note_work(compiled, text);
    int64_t steps = STEPS_OF_ANY_SEARCH + STEPS_OF_A_CHARACTER * text.length;
    compiled->pcre->set_match_limit(compiled->limits, (uint32_t)SN_MIN(steps, INT32_MAX));
    *matches = (SnMatches){text, &compiled->groups, 0, NULL};
    const size_t *offsets = compiled->pcre->get_ovector_pointer(compiled->found);
    bool goes_on = !sn_chars_are_missing(text);
    for (int64_t from = 0; goes_on && from <= text.length; goes_on = !options->once) {
        int outcome = search(compiled, text, from, options->takes_empty ? 0 : PCRE2_NOTEMPTY);
        if (outcome == PCRE2_ERROR_NOMATCH) {
            break;
        }
        SN_TRY(outcome < 0 ? fail_pcre(cx, compiled, outcome) : SN_OK);
        for (size_t group = 0; group <= compiled->groups.list.count; group++) {
            SnExtent extent = {(int64_t)offsets[2 * group], (int64_t)offsets[2 * group + 1]};
            sn_text_append(extents, &extent, sizeof extent);
        }
        matches->count++;
        from = (int64_t)offsets[1] + (offsets[0] == offsets[1]);
    }
    matches->extents = (const SnExtent *)extents->bytes;
    return sn_text_status(cx, extents);
}

bool sn_match_token(const SnMatches *matches, int64_t match, int64_t number, SnExtent *token) {
    const SnGroups *groups = matches->groups;
    const SnExtent *extents = sn_match_at(matches, match);
    int64_t reached = extents[0].start;
    for (size_t i = 0; i < groups->list.count; i++) {
        bool took_part = extents[i + 1].start >= 0;
        if (!groups->list.items[i].is_token || (!took_part && groups->have_rivals)) {
            continue;
        }
        if (number-- == 0) {
            *token = took_part ? extents[i + 1] : (SnExtent){reached, reached};
            return true;
        }
        reached = took_part ? extents[i + 1].end : reached;
    }
    return false;
}

bool sn_match_named(const SnMatches *matches, int64_t match, const char *name, SnChars *captured) {
    bool is_known = false;
    *captured = (SnChars){0};
    for (size_t i = 0; captured->length == 0 && i < matches->groups->list.count; i++) {
        if (strcmp(matches->groups->list.items[i].name, name) == 0) {
            is_known = true;
            *captured = sn_match_chars(matches, sn_match_at(matches, match)[i + 1]);
        }
    }
    return is_known;
}
