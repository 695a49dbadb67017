#include "builtins/files/mat/contents.h"

#include "device/devices.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 32 * 1024,
    SUBSYSTEM_AT = 116, /* in the header: an offset, which would be wrong in a copy */
    MEMORY_PARTS = 8,   /* a copy may fill one such part */
};

static int start_inflating(const SnMatio *matio, const SnMatFrame *frame, z_stream *stream) {
    *stream = (z_stream){.next_in = (unsigned char *)frame->element.bytes,
                         .avail_in = (uInt)frame->element.length};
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

void sn_mat_inflate_head(const SnMatio *matio, const SnMatFrame *frame, void *head, size_t length) {
    z_stream stream;
    inflate_into(matio, &stream, start_inflating(matio, frame, &stream), head, length);
    matio->inflateEnd(&stream);
}

/* The length that it inflates to, or 0 if that does not match its checksum. */
static size_t inflate_all(const SnMatio *matio, const SnMatFrame *frame, void *kept,
                          size_t kept_bytes) {
    unsigned char chunk[CHUNK_BYTES];
    z_stream stream;
    int code = start_inflating(matio, frame, &stream);
    code = inflate_into(matio, &stream, code, chunk, frame->wanted_at);
    code = inflate_into(matio, &stream, code, kept, kept_bytes);
    while (code == Z_OK) {
        code = inflate_into(matio, &stream, code, chunk, sizeof chunk);
    }
    matio->inflateEnd(&stream);
    return code == Z_STREAM_END ? stream.total_out : 0;
}

bool sn_mat_read_at(const SnMatFraming *framing, size_t offset, size_t length, void *to) {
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

bool sn_mat_read_wanted(const SnMatFraming *framing, const SnMatFrame *frame, void *to) {
    if (frame->element.type == MAT_T_COMPRESSED) {
        size_t least = frame->stored ? frame->wanted_at + frame->wanted_bytes : 1;
        return inflate_all(framing->matio, frame, to, to ? frame->wanted_bytes : 0) >= least;
    }
    if (to && !framing->is_mapped) {
        memcpy(to, framing->bytes + frame->wanted_at, frame->wanted_bytes);
        return true;
    }
    /* Reading is quicker than touching each page of the mapping. */
    return !to || sn_mat_read_at(framing, frame->wanted_at, frame->wanted_bytes, to);
}

static bool is_bulky(const SnMatFrame *frame) {
    return !frame->stored && frame->wanted_bytes > 0;
}

/* A writer may be careless of the lengths within compressed data, where matio needs fewer. */
static bool unpack(const SnMatFraming *framing, const SnMatFrame *frame, unsigned char *to) {
    SnMatElement rest = {.bytes = to, .length = frame->wanted_bytes};
    SnMatElement matrix;
    return inflate_all(framing->matio, frame, to, frame->wanted_bytes) == frame->wanted_bytes &&
           sn_mat_take(framing->is_swapped, &rest, &matrix) &&
           sn_mat_is_sound(framing->is_swapped, matrix);
}

static bool fill_copy(const SnMatFraming *framing, unsigned char *to) {
    const unsigned char *from = framing->bytes;
    for (size_t i = 0; i < framing->frames.count; i++) {
        const SnMatFrame *frame = &framing->frames.items[i];
        if (is_bulky(frame)) {
            to = mempcpy(to, from, (size_t)(frame->element.bytes - SN_MAT_TAG_BYTES - from));
            from = frame->element.bytes + frame->element.length;
            if (!unpack(framing, frame, to)) {
                return false;
            }
            to += frame->wanted_bytes;
        }
    }
    memcpy(to, from, (size_t)(framing->bytes + framing->length - from));
    return true;
}

static bool make_copy(SnMatFraming *framing, size_t length) {
    framing->copy = memfd_create("sinter", MFD_CLOEXEC);
    void *bytes = framing->copy >= 0 && ftruncate(framing->copy, (off_t)length) == 0
                      ? mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE,
                             framing->copy, 0)
                      : MAP_FAILED;
    if (bytes == MAP_FAILED) {
        return false;
    }
    bool is_made = fill_copy(framing, bytes);
    memset((char *)bytes + SUBSYSTEM_AT, 0, sizeof(uint64_t));
    munmap(bytes, length);
    snprintf(framing->copy_path, sizeof framing->copy_path, "/proc/self/fd/%d", framing->copy);
    return is_made && access(framing->copy_path, R_OK) == 0;
}

bool sn_mat_unpack_bulky(SnContext *cx, SnMatFraming *framing) {
    size_t length = framing->length;
    bool has_bulky = false;
    for (size_t i = 0; i < framing->frames.count; i++) {
        const SnMatFrame *frame = &framing->frames.items[i];
        if (is_bulky(frame)) {
            length += frame->wanted_bytes - SN_MAT_TAG_BYTES - frame->element.length;
            has_bulky = true;
        }
    }
    if (!has_bulky ||
        (length <= sn_cpu(cx)->memory_bytes / MEMORY_PARTS && make_copy(framing, length))) {
        return true;
    }
    framing->copy_path[0] = '\0';
    for (size_t i = 0; i < framing->frames.count; i++) {
        const SnMatFrame *frame = &framing->frames.items[i];
        if (is_bulky(frame) && !sn_mat_read_wanted(framing, frame, NULL)) {
            return false;
        }
    }
    return true;
}
