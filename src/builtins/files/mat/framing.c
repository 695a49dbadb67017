#include "builtins/files/mat/framing.h"

#include "builtins/files/mat/contents.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    HEAD_BYTES = 192, /* of a variable: enough for its flags, its extents and its name */
    LEAST_MAPPED_BYTES = 256 * 1024, /* a shorter file is quicker to read */
    LEAST_BULKY_BYTES = 16 * 1024,
    MOST_INFLATION = 1032, /* that the format of zlib allows */
};

typedef struct Walk {
    SnContext *cx;
    SnMatFraming *framing;
    bool is_swapped;
} Walk;

/* An object has no extents before its name. */
static bool note_object_name(Walk walk, SnMatElement matrix, SnMatFrame *frame) {
    uint32_t flags = 0;
    SnMatElement name;
    if (!sn_mat_take_flags(walk.is_swapped, &matrix, &flags) ||
        (flags & UINT8_MAX) != MAT_C_OPAQUE || !sn_mat_take(walk.is_swapped, &matrix, &name)) {
        return true;
    }
    char *copy = sn_arena_alloc(walk.cx, &walk.framing->names, name.length + 1, 1);
    frame->object_name = copy ? memcpy(copy, name.bytes, name.length) : NULL;
    return copy;
}

/* Whether it can hold so many bytes. An uncompressed one is measured exactly, later. */
static bool is_credible(const SnMatFrame *frame, double length) {
    return length <= MOST_INFLATION * (double)frame->element.length;
}

/* `matrix` need only reach the tag of the numbers. Their place is counted from `origin`. */
static void note_numbers(Walk walk, SnMatElement matrix, const unsigned char *origin,
                         SnMatFrame *frame) {
    uint32_t flags = 0;
    SnMatElement extents;
    SnMatElement name;
    if (walk.is_swapped || !sn_mat_take_flags(walk.is_swapped, &matrix, &flags) ||
        flags & MAT_F_COMPLEX || (flags & UINT8_MAX) < MAT_C_DOUBLE ||
        (flags & UINT8_MAX) > MAT_C_UINT64 || !sn_mat_take(walk.is_swapped, &matrix, &extents) ||
        !sn_mat_take(walk.is_swapped, &matrix, &name) ||
        extents.length / SN_MAT_WORD_BYTES > SN_MAX_RANK || matrix.length < SN_MAT_TAG_BYTES) {
        return;
    }
    uint32_t type = sn_mat_word(walk.is_swapped, matrix.bytes);
    const SnMatType *stored = type > 0 && type <= MAT_T_UINT64 ? sn_mat_type_stored_as(type) : NULL;
    double count = sn_mat_count(walk.is_swapped, extents);
    double length = sn_mat_word(walk.is_swapped, matrix.bytes + SN_MAT_WORD_BYTES);
    if (stored && count > 0 && count * (double)sn_type_size(stored->type) == length &&
        is_credible(frame, length)) {
        frame->stored = stored;
        frame->wanted_at = (size_t)(matrix.bytes + SN_MAT_TAG_BYTES - origin);
        frame->wanted_bytes = (size_t)length;
    }
}

static bool frame_compressed(Walk walk, SnMatFrame *frame) {
    unsigned char head[HEAD_BYTES] = {0};
    sn_mat_inflate_head(walk.framing->matio, frame, head, sizeof head);
    SnMatElement matrix = {MAT_T_MATRIX, head + SN_MAT_TAG_BYTES, HEAD_BYTES - SN_MAT_TAG_BYTES};
    note_numbers(walk, matrix, head, frame);
    uint32_t length = sn_mat_word(walk.is_swapped, head + SN_MAT_WORD_BYTES);
    if (!frame->stored && length >= LEAST_BULKY_BYTES && length <= INT32_MAX && length % 8 == 0 &&
        is_credible(frame, length)) {
        frame->wanted_bytes = SN_MAT_TAG_BYTES + length;
    }
    return (frame->wanted_bytes > 0 || sn_mat_read_wanted(walk.framing, frame, NULL)) &&
           note_object_name(walk, matrix, frame);
}

static bool frame_plain(Walk walk, SnMatFrame *frame) {
    note_numbers(walk, frame->element, walk.framing->bytes, frame);
    return sn_mat_is_sound(walk.is_swapped, frame->element) &&
           note_object_name(walk, frame->element, frame);
}

static SnStatus open_bytes(SnContext *cx, const char *path, SnMatFraming *framing) {
    framing->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    off_t length = framing->descriptor < 0 ? 0 : lseek(framing->descriptor, 0, SEEK_END);
    if (length < SN_MAT_HEADER_BYTES) {
        return sn_fail_damaged_mat(cx, path);
    }
    framing->length = (size_t)length;
    if (length < LEAST_MAPPED_BYTES) {
        framing->bytes = sn_scratch(cx, framing->length, 1);
        SN_TRY(sn_status_of(cx, framing->bytes));
        return sn_mat_read_at(framing, 0, framing->length, framing->bytes)
                   ? SN_OK
                   : sn_fail_damaged_mat(cx, path);
    }
    void *mapping = mmap(NULL, framing->length, PROT_READ, MAP_PRIVATE, framing->descriptor, 0);
    framing->is_mapped = mapping != MAP_FAILED;
    framing->bytes = mapping;
    return framing->is_mapped ? SN_OK : sn_fail_damaged_mat(cx, path);
}

static SnStatus check_version_5(SnContext *cx, const char *path, SnMatFraming *framing) {
    SN_TRY(open_bytes(cx, path, framing));
    framing->is_swapped = framing->bytes[SN_MAT_HEADER_BYTES - 1] == 'I';
    Walk walk = {cx, framing, framing->is_swapped};
    SnMatElement rest = {.bytes = framing->bytes + SN_MAT_HEADER_BYTES,
                         .length = framing->length - SN_MAT_HEADER_BYTES};
    while (rest.length > 0) {
        SnMatFrame frame = {.object_name = ""};
        if (!sn_mat_take(walk.is_swapped, &rest, &frame.element) ||
            !(frame.element.type == MAT_T_COMPRESSED ? frame_compressed : frame_plain)(walk,
                                                                                       &frame)) {
            return frame.object_name ? sn_fail_damaged_mat(cx, path) : SN_ERROR_MEMORY;
        }
        SN_TRY(SN_LIST_PUSH(cx, &framing->frames, frame));
    }
    return sn_mat_unpack_bulky(cx, framing) ? SN_OK : sn_fail_damaged_mat(cx, path);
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
    if (framing->copy >= 0) {
        close(framing->copy);
    }
    sn_arena_free(&framing->names);
    free(framing->frames.items);
    free(framing);
}

SnMatFraming *sn_mat_check_framing(SnContext *cx, const SnMatio *matio, const char *path,
                                   enum mat_ft version) {
    SnMatFraming *framing = sn_duplicate(cx, &(SnMatFraming){matio, .descriptor = -1, .copy = -1},
                                         sizeof(SnMatFraming));
    framing = sn_defer(cx, framing, release_framing);
    if (!framing || version == MAT_FT_MAT4) {
        return framing;
    }
    SnStatus status = (version == MAT_FT_MAT5 ? check_version_5 : check_hdf5)(cx, path, framing);
    return status == SN_OK ? framing : NULL;
}
