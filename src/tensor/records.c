#include "tensor/records.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elements are written as they are held");

enum {
    LONGEST_TEXT = 1 << 16,
    QUOTED_BYTES = 40,
    SKIPPED_BYTES = 1 << 16,
    /* From a source of unknown length, memory grows by this factor as the bytes arrive. */
    TRUSTED_BYTES = 4 << 20,
    GROWTH = 8
};

static const char spaces[] = " \t\n\v\f\r";

static bool write_file(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

SnSink sn_sink_of_file(FILE *file) {
    return (SnSink){write_file, file};
}

static ptrdiff_t read_file(void *file, void *bytes, size_t count) {
    size_t got = fread(bytes, 1, count, file);
    return got == 0 && ferror(file) ? -1 : (ptrdiff_t)got;
}

SnSource sn_source_of_file(FILE *file) {
    struct stat status;
    bool has_size = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    off_t position = has_size ? ftello(file) : -1;
    return (SnSource){.read = read_file,
                      .state = file,
                      .length = position < 0 ? 0 : SN_MAX(status.st_size - position, 0)};
}

SnStatus sn_record_write(SnContext *cx, const SnSink *sink, const SnLayout *layout,
                         SnArray *array) {
    const void *elements = sn_array_read(cx, sn_layout_reorder(cx, layout, array, SN_ROW_MAJOR));
    SN_TRY(sn_status_of(cx, elements));
    SnLayout written = *layout;
    if (written.primitive == SN_PRIMITIVE_BOOL) {
        written.primitive = SN_PRIMITIVE_U8;
    }
    if (written.rank == 0) {
        written.extents[written.rank++] = 1;
    }
    struct {
        uint32_t length;
        SnName name;
    } header = {0, sn_layout_name(&written)};
    header.length = (uint32_t)strlen(header.name.text);
    size_t bytes = sn_layout_bytes(&written);
    if (!sink->write(sink->state, &header, sizeof header.length + header.length) ||
        (bytes > 0 && !sink->write(sink->state, elements, bytes))) {
        return sn_fail(cx, "Sinter:stream:write", "Cannot write the record %s: %s.",
                       header.name.text, strerror(errno));
    }
    return SN_OK;
}

typedef struct Record {
    SnContext *cx;
    SnSource *source;
    int64_t offset;
    SnLayout *layout;
    SnShape shape;
} Record;

static SnStatus SN_PRINTF(2) refuse(const Record *record, const char *format, ...) {
    char problem[2 * sizeof(SnName)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    return sn_fail(record->cx, "Sinter:stream:record", "The record at byte %" PRId64 " %s.",
                   record->offset, problem);
}

/* Reads `count` bytes, or as many as there are. */
static SnStatus read_bytes(const Record *record, void *bytes, size_t count, size_t *got) {
    SnSource *source = record->source;
    for (*got = 0; *got < count;) {
        SN_TRY(sn_check_interrupt(record->cx));
        ptrdiff_t more = source->read(source->state, (char *)bytes + *got, count - *got);
        if (more < 0) {
            return refuse(record, "cannot be read: %s", strerror(errno));
        }
        if (more == 0) {
            break;
        }
        *got += (size_t)more;
        source->offset += more;
    }
    return SN_OK;
}

static SnStatus refuse_cut(const Record *record, const char *part, int64_t needed,
                           int64_t present) {
    return refuse(record, "is cut short: %s takes %" PRId64 " bytes, and only %" PRId64 " follow",
                  part, needed, present);
}

/* Bytes of a stream must not reach a terminal as they are. */
static SnStatus refuse_text(const Record *record, const char *problem, const char *text,
                            size_t length) {
    char quoted[QUOTED_BYTES + 1] = {0};
    for (size_t i = 0; i < SN_MIN(length, QUOTED_BYTES); i++) {
        quoted[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
    return refuse(record, "has %s: '%s%s'", problem, quoted, length > QUOTED_BYTES ? "..." : "");
}

static const char *after_spaces(const char *text) {
    return text + strspn(text, spaces);
}

/* Reads "[2, 3]", and gives what follows it or NULL. An extent that overflows saturates. */
static const char *parse_extents(const char *text, SnLayout *layout) {
    if (*text == '[' && *after_spaces(text + 1) == ']') {
        return after_spaces(text + 1) + 1;
    }
    for (char separator = '['; *text == separator; separator = ',') {
        text = after_spaces(text + 1);
        if (*text < '0' || *text > '9') {
            return NULL;
        }
        char *end = NULL;
        layout->extents[SN_MIN(layout->rank, SN_LAYOUT_MAX_RANK - 1)] = strtoll(text, &end, 10);
        layout->rank++;
        text = after_spaces(end);
    }
    return layout->rank > 0 && *text == ']' ? text + 1 : NULL;
}

static SnStatus parse_shape(Record *record, const char *text, size_t length) {
    SnLayout *layout = record->layout;
    const char *name = after_spaces(text);
    size_t name_length = SN_MIN(strcspn(name, spaces), strcspn(name, "["));
    *layout = (SnLayout){.primitive = sn_primitive_named(name, name_length), .order = SN_ROW_MAJOR};
    const char *end = parse_extents(after_spaces(name + name_length), layout);
    if (!end || after_spaces(end) != text + length) {
        return refuse_text(record, "no shape such as f32[2, 3]", text, length);
    }
    SnType type =
        layout->primitive == SN_PRIMITIVE_COUNT ? SN_CHAR : sn_primitive_type(layout->primitive);
    if (!sn_type_is_float(type) && !sn_type_is_integer(type)) {
        return refuse_text(record, "an unknown type", name, name_length);
    }
    if (layout->rank > SN_LAYOUT_MAX_RANK) {
        return refuse(record, "has %d dimensions, and a tensor has at most %d", layout->rank,
                      SN_LAYOUT_MAX_RANK);
    }
    if (sn_layout_shape(record->cx, layout, &record->shape) != SN_OK) {
        return refuse_text(record, "a size that overflows", text, length);
    }
    return SN_OK;
}

static SnStatus read_header(Record *record, bool *found) {
    uint32_t length = 0;
    size_t got = 0;
    SN_TRY(read_bytes(record, &length, sizeof length, &got));
    *found = got > 0;
    if (got < sizeof length) {
        return *found ? refuse_cut(record, "its length", sizeof length, (int64_t)got) : SN_OK;
    }
    if (length > LONGEST_TEXT) {
        return refuse(record,
                      "claims a shape text of %" PRIu32 " bytes, so this is no tensor stream",
                      length);
    }
    char *text = sn_scratch(record->cx, (size_t)length + 1, 1);
    SN_TRY(text ? read_bytes(record, text, length, &got) : SN_ERROR_MEMORY);
    if (got < length) {
        return refuse_cut(record, "its shape text", length, (int64_t)got);
    }
    text[length] = '\0';
    return parse_shape(record, text, length);
}

/* A record may claim more than a size_t holds. */
static int64_t claimed_bytes(const SnLayout *layout) {
    return sn_layout_count(layout) * (int64_t)sn_primitive_size(layout->primitive);
}

/* Reads the bytes from `start` to `end` of the elements. */
static SnStatus read_part(const Record *record, void *bytes, int64_t start, int64_t end) {
    size_t got = 0;
    SN_TRY(read_bytes(record, bytes, (size_t)(end - start), &got));
    int64_t reached = start + (int64_t)got;
    return reached == end ? SN_OK
                          : refuse_cut(record, sn_layout_name(record->layout).text,
                                       claimed_bytes(record->layout), reached);
}

/* A file may have grown since its length was taken, so that length only vouches for bytes. */
static bool is_vouched_for(const Record *record, int64_t bytes) {
    int64_t unread = SN_MAX(record->source->length - record->source->offset, 0);
    return bytes <= TRUSTED_BYTES || bytes <= unread;
}

/* Gives an array of `shape` with the first bytes of the elements. Room for many is taken only once
 * a fair share of them has arrived. */
static SnArray *read_elements(const Record *record, SnType type, const SnShape *shape) {
    int64_t bytes = shape->count * (int64_t)sn_type_size(type);
    int64_t share = is_vouched_for(record, bytes) ? 0 : bytes / GROWTH;
    SnShape share_shape = sn_shape_matrix(share, 1);
    SnArray *first = share > 0 ? read_elements(record, SN_U8, &share_shape) : NULL;
    char *elements = NULL;
    SnArray *array =
        first || share == 0 ? sn_array_new(record->cx, type, shape, (void **)&elements) : NULL;
    if (array && first) {
        memcpy(elements, sn_array_peek(first), (size_t)share);
    }
    return array && read_part(record, elements + share, share, bytes) == SN_OK ? array : NULL;
}

SnStatus sn_record_read(SnContext *cx, SnSource *source, SnLayout *layout, SnArray **array) {
    Record record = {.cx = cx, .source = source, .offset = source->offset, .layout = layout};
    bool found = false;
    *array = NULL;
    SN_TRY(read_header(&record, &found));
    if (!found) {
        return SN_OK;
    }
    *array = read_elements(&record, sn_primitive_type(layout->primitive), &record.shape);
    return sn_status_of(cx, *array);
}

static SnStatus skip_record(Record *record, bool *found) {
    SN_TRY(read_header(record, found));
    int64_t bytes = *found ? claimed_bytes(record->layout) : 0;
    char *room = sn_scratch(record->cx, SKIPPED_BYTES, 1);
    SN_TRY(sn_status_of(record->cx, room));
    for (int64_t start = 0; start < bytes; start += SKIPPED_BYTES) {
        SN_TRY(read_part(record, room, start, SN_MIN(start + SKIPPED_BYTES, bytes)));
    }
    return SN_OK;
}

SnStatus sn_stream_skip(SnContext *context, SnSource *source, SnLayout *layout, bool *found) {
    Record record = {.cx = context, .source = source, .offset = source->offset, .layout = layout};
    SnScope scope = sn_scope_open(context);
    return sn_scope_leave(context, scope, skip_record(&record, found));
}
