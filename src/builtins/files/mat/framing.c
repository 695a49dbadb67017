#include "builtins/files/mat/framing.h"

#include <byteswap.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    HEADER_BYTES = 128,
    WORD_BYTES = 4,
    TAG_BYTES = 8,
    HEAD_BYTES = 192, /* of a variable: enough for its flags, its extents and its name */
    CHUNK_BYTES = 32 * 1024,
    LEAST_MAPPED_BYTES = 32 * 1024, /* a shorter file is quicker to read */
    MOST_INFLATION = 1032,          /* that the format of zlib allows */
};

typedef struct Walk {
    SnContext *cx;
    SnMatFraming *framing;
    bool is_swapped;
} Walk;

/* A tagged part of a file of version 5. */
typedef struct Element {
    uint32_t type;
    const unsigned char *bytes;
    size_t length;
} Element;

static uint32_t word_at(Walk walk, const unsigned char *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return walk.is_swapped ? bswap_32(word) : word;
}

/* Takes the first element from `rest`. One of at most four bytes lies within its tag. */
static bool take(Walk walk, Element *rest, Element *element) {
    if (rest->length < TAG_BYTES) {
        return false;
    }
    uint32_t first = word_at(walk, rest->bytes);
    size_t size = TAG_BYTES;
    *element = (Element){first & UINT16_MAX, rest->bytes + WORD_BYTES, first >> 16};
    if (element->length == 0) {
        *element = (Element){first, rest->bytes + TAG_BYTES, word_at(walk, element->bytes)};
        size += element->length;
    }
    if (size > rest->length || first >> 16 > WORD_BYTES) {
        return false;
    }
    size = element->type == MAT_T_COMPRESSED ? size : SN_MIN((size + 7) / 8 * 8, rest->length);
    rest->bytes += size;
    rest->length -= size;
    return true;
}

/* The lowest byte of the flags is the class. */
static bool take_flags(Walk walk, Element *matrix, uint32_t *flags) {
    Element part;
    bool has_flags = take(walk, matrix, &part) && part.length >= WORD_BYTES;
    *flags = has_flags ? word_at(walk, part.bytes) : MAT_C_EMPTY;
    return has_flags;
}

static double count_of(Walk walk, Element extents) {
    double count = 1;
    for (size_t at = 0; at + WORD_BYTES <= extents.length; at += WORD_BYTES) {
        count *= word_at(walk, extents.bytes + at);
    }
    return count;
}

/* Whether its parts fit, and its extents promise no more elements than it has bytes. */
static bool is_sound(Walk walk, Element matrix, int depth) {
    double room = (double)matrix.length;
    uint32_t flags = 0;
    Element part;
    if (matrix.length == 0 || depth > SN_MAT_MOST_NESTING) {
        return matrix.length == 0;
    }
    if (!take_flags(walk, &matrix, &flags) || !take(walk, &matrix, &part)) {
        return false;
    }
    uint32_t class = flags & UINT8_MAX;
    double count = count_of(walk, part);
    bool has_items = false;
    while (matrix.length > 0) {
        if (!take(walk, &matrix, &part) ||
            (part.type == MAT_T_MATRIX && !is_sound(walk, part, depth + 1))) {
            return false;
        }
        has_items |= part.type == MAT_T_MATRIX;
    }
    return count <= room || class == MAT_C_SPARSE || class == MAT_C_OPAQUE ||
           (class == MAT_C_STRUCT && !has_items);
}

static int start_inflating(const SnMatio *matio, const SnMatFrame *frame, z_stream *stream) {
    *stream = (z_stream){.next_in = (unsigned char *)frame->compressed,
                         .avail_in = (uInt)frame->compressed_length};
    return matio->inflateInit_(stream, ZLIB_VERSION, sizeof *stream);
}

/* Fills `to`, unless `code` is already an error or the stream ends. */
static int inflate_into(const SnMatio *matio, z_stream *stream, int code, void *to, size_t length) {
    stream->next_out = to;
    stream->avail_out = (uInt)length;
    while (code == Z_OK && stream->avail_out > 0) {
        code = matio->inflate(stream, Z_NO_FLUSH);
    }
    return code;
}

static size_t number_bytes(const SnMatFrame *frame) {
    return frame->stored ? frame->count * sn_type_size(frame->stored->type) : 0;
}

/* Whether it inflates to its checksum. Only its numbers are kept, if there is a place for them. */
static bool inflates(const SnMatio *matio, const SnMatFrame *frame, void *numbers) {
    unsigned char chunk[CHUNK_BYTES];
    z_stream stream;
    int code = start_inflating(matio, frame, &stream);
    code = inflate_into(matio, &stream, code, chunk, frame->numbers_at);
    code = inflate_into(matio, &stream, code, numbers, numbers ? number_bytes(frame) : 0);
    while (code == Z_OK) {
        code = inflate_into(matio, &stream, code, chunk, sizeof chunk);
    }
    bool is_whole = code == Z_STREAM_END && stream.total_out >= frame->numbers_at &&
                    stream.total_out - frame->numbers_at >= number_bytes(frame);
    matio->inflateEnd(&stream);
    return is_whole;
}

static bool read_at(const SnMatFraming *framing, size_t offset, size_t length, void *to) {
    for (size_t done = 0; done < length;) {
        ssize_t count =
            pread(framing->descriptor, (char *)to + done, length - done, (off_t)(offset + done));
        if (count <= 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

bool sn_mat_read_numbers(const SnMatFraming *framing, const SnMatFrame *frame, void *elements) {
    if (frame->compressed) {
        return inflates(framing->matio, frame, elements);
    }
    /* Reading is quicker than touching each page of the mapping. */
    return !elements || read_at(framing, frame->numbers_at, number_bytes(frame), elements);
}

/* An object has no extents before its name. */
static bool note_object_name(Walk walk, Element matrix, SnMatFrame *frame) {
    uint32_t flags = 0;
    Element name;
    if (!take_flags(walk, &matrix, &flags) || (flags & UINT8_MAX) != MAT_C_OPAQUE ||
        !take(walk, &matrix, &name)) {
        return true;
    }
    char *copy = sn_arena_alloc(walk.cx, &walk.framing->names, name.length + 1, 1);
    frame->object_name = copy ? memcpy(copy, name.bytes, name.length) : NULL;
    return copy;
}

/* `matrix` need only reach the tag of the numbers. Their place is counted from `origin`. */
static void note_numbers(Walk walk, Element matrix, const unsigned char *origin,
                         SnMatFrame *frame) {
    uint32_t flags = 0;
    Element extents;
    Element name;
    if (walk.is_swapped || !take_flags(walk, &matrix, &flags) || flags & MAT_F_COMPLEX ||
        (flags & UINT8_MAX) < MAT_C_DOUBLE || (flags & UINT8_MAX) > MAT_C_UINT64 ||
        !take(walk, &matrix, &extents) || !take(walk, &matrix, &name) ||
        extents.length / WORD_BYTES > SN_MAX_RANK || matrix.length < TAG_BYTES) {
        return;
    }
    uint32_t type = word_at(walk, matrix.bytes);
    const SnMatType *stored = type > 0 && type <= MAT_T_UINT64 ? sn_mat_type_stored_as(type) : NULL;
    double count = count_of(walk, extents);
    double length = word_at(walk, matrix.bytes + WORD_BYTES);
    bool is_credible =
        !frame->compressed || length <= MOST_INFLATION * (double)frame->compressed_length;
    if (stored && count > 0 && count * (double)sn_type_size(stored->type) == length &&
        is_credible) {
        frame->stored = stored;
        frame->count = (size_t)count;
        frame->numbers_at = (size_t)(matrix.bytes + TAG_BYTES - origin);
    }
}

static bool frame_compressed(Walk walk, Element variable, SnMatFrame *frame) {
    const SnMatio *matio = walk.framing->matio;
    unsigned char head[HEAD_BYTES] = {0};
    frame->compressed = variable.bytes;
    frame->compressed_length = variable.length;
    z_stream stream;
    inflate_into(matio, &stream, start_inflating(matio, frame, &stream), head, sizeof head);
    matio->inflateEnd(&stream);
    Element matrix = {MAT_T_MATRIX, head + TAG_BYTES, HEAD_BYTES - TAG_BYTES};
    note_numbers(walk, matrix, head, frame);
    return (frame->stored || inflates(matio, frame, NULL)) && note_object_name(walk, matrix, frame);
}

static bool frame_plain(Walk walk, Element variable, SnMatFrame *frame) {
    note_numbers(walk, variable, walk.framing->bytes, frame);
    return variable.type == MAT_T_MATRIX && is_sound(walk, variable, 1) &&
           note_object_name(walk, variable, frame);
}

static SnStatus open_bytes(SnContext *cx, const char *path, SnMatFraming *framing) {
    framing->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    off_t length = framing->descriptor < 0 ? 0 : lseek(framing->descriptor, 0, SEEK_END);
    if (length < HEADER_BYTES) {
        return sn_fail_damaged_mat(cx, path);
    }
    framing->length = (size_t)length;
    if (length < LEAST_MAPPED_BYTES) {
        framing->bytes = sn_scratch(cx, framing->length, 1);
        SN_TRY(sn_status_of(cx, framing->bytes));
        return read_at(framing, 0, framing->length, framing->bytes) ? SN_OK
                                                                    : sn_fail_damaged_mat(cx, path);
    }
    void *mapping = mmap(NULL, framing->length, PROT_READ, MAP_PRIVATE, framing->descriptor, 0);
    framing->is_mapped = mapping != MAP_FAILED;
    framing->bytes = mapping;
    return framing->is_mapped ? SN_OK : sn_fail_damaged_mat(cx, path);
}

static SnStatus check_version_5(SnContext *cx, const char *path, SnMatFraming *framing) {
    SN_TRY(open_bytes(cx, path, framing));
    Walk walk = {cx, framing, .is_swapped = framing->bytes[HEADER_BYTES - 1] == 'I'};
    Element rest = {.bytes = framing->bytes + HEADER_BYTES, framing->length - HEADER_BYTES};
    while (rest.length > 0) {
        Element variable;
        SnMatFrame frame = {.object_name = ""};
        if (!take(walk, &rest, &variable) ||
            !(variable.type == MAT_T_COMPRESSED ? frame_compressed : frame_plain)(walk, variable,
                                                                                  &frame)) {
            return frame.object_name ? sn_fail_damaged_mat(cx, path) : SN_ERROR_MEMORY;
        }
        SN_TRY(SN_LIST_PUSH(cx, &framing->frames, frame));
    }
    return SN_OK;
}

/* HDF5 itself notices a cut. Two of the members are not variables. */
static SnStatus check_hdf5(SnContext *cx, const char *path, SnMatFraming *framing) {
    const SnMatio *matio = framing->matio;
    int64_t file = matio->hdf5_open(path, 0, 0);
    if (file < 0) {
        return sn_fail_damaged_mat(cx, path);
    }
    SnHdf5Group root = {0};
    bool is_whole = matio->hdf5_describe(file, &root) >= 0;
    uint64_t others =
        (matio->hdf5_has(file, "#refs#", 0) > 0) + (matio->hdf5_has(file, "#subsystem#", 0) > 0);
    matio->hdf5_close(file);
    for (uint64_t i = others; is_whole && i < root.member_count; i++) {
        SN_TRY(SN_LIST_PUSH(cx, &framing->frames, (SnMatFrame){.object_name = ""}));
    }
    return is_whole ? SN_OK : sn_fail_damaged_mat(cx, path);
}

static void release_framing(SnContext *cx, void *resource) {
    (void)cx;
    SnMatFraming *framing = resource;
    if (framing->is_mapped) {
        munmap(framing->bytes, framing->length);
    }
    if (framing->descriptor >= 0) {
        close(framing->descriptor);
    }
    sn_arena_free(&framing->names);
    free(framing->frames.items);
    free(framing);
}

SnMatFraming *sn_mat_check_framing(SnContext *cx, const SnMatio *matio, const char *path,
                                   enum mat_ft version) {
    SnMatFraming *framing =
        sn_duplicate(cx, &(SnMatFraming){matio, .descriptor = -1}, sizeof(SnMatFraming));
    framing = sn_defer(cx, framing, release_framing);
    if (!framing || version == MAT_FT_MAT4) {
        return framing;
    }
    SnStatus status = (version == MAT_FT_MAT5 ? check_version_5 : check_hdf5)(cx, path, framing);
    return status == SN_OK ? framing : NULL;
}
