/* Copies the elements of a selection, one line of its first subscript at a time. */
#include "value/indexing/selection.h"

typedef struct Copy {
    const SnSelection *selection;
    int64_t count;
    char *array;
    char *block;
    int64_t step; /* in the block */
} Copy;

/* Walks the subscripts after `along`. */
typedef struct Lines {
    int along;
    int64_t stride;
    int64_t places[SN_MAX_RANK];
} Lines;

/* Subscripts that pick one element make no line worth the name. */
static void start_lines(const SnSelection *selection, Lines *lines) {
    lines->along = 0;
    lines->stride = 1;
    while (lines->along + 1 < selection->rank &&
           selection->subscripts[lines->along].span.count == 1) {
        lines->stride *= selection->subscripts[lines->along++].extent;
    }
    for (int place = 0; place < selection->rank; place++) {
        lines->places[place] = 0;
    }
}

/* The offset from which the next line counts. */
static inline int64_t next_line(const SnSelection *selection, Lines *lines) {
    int64_t offset = 0;
    int64_t stride = 1;
    bool carries = true;
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        if (place != lines->along) {
            offset += stride * sn_subscript_offset(subscript, lines->places[place]);
            lines->places[place] += carries;
            carries = lines->places[place] == subscript->span.count;
            lines->places[place] = carries ? 0 : lines->places[place];
        }
        stride *= subscript->extent;
    }
    return offset;
}

static inline void move(char *in_array, char *in_block, size_t bytes, bool scatters) {
    memcpy(scatters ? in_array : in_block, scatters ? in_block : in_array, bytes);
}

/* Inlined for each size and direction, so that memcpy becomes one move. */
__attribute__((always_inline)) static inline void copy_lines(Copy copy, int64_t size,
                                                             bool scatters) {
    const int64_t long_run = 16;
    Lines lines;
    start_lines(copy.selection, &lines);
    const SnSpan span = copy.selection->subscripts[lines.along].span;
    const SnSubscript *subscript = &copy.selection->subscripts[lines.along];
    const int64_t *list = subscript->form == SN_SUBSCRIPT_LIST ? subscript->offsets : NULL;
    const int64_t stride = lines.stride * size;
    const int64_t step = copy.step * size;
    for (int64_t done = 0; done < copy.count; done += span.count) {
        char *line = copy.array + next_line(copy.selection, &lines) * size;
        char *block = copy.block + done * step;
        if (list) {
            for (int64_t i = 0; i < span.count; i++) {
                move(line + list[i] * stride, block + i * step, (size_t)size, scatters);
            }
        } else if (span.step * stride == size && step == size && span.count >= long_run) {
            move(line + span.start * size, block, (size_t)(span.count * size), scatters);
        } else {
            for (int64_t i = 0; i < span.count; i++) {
                move(line + (span.start + i * span.step) * stride, block + i * step, (size_t)size,
                     scatters);
            }
        }
    }
}

__attribute__((always_inline)) static inline void copy_sized(Copy copy, size_t size,
                                                             bool scatters) {
    switch (size) {
    case sizeof(uint8_t):
        copy_lines(copy, sizeof(uint8_t), scatters);
        break;
    case sizeof(uint16_t):
        copy_lines(copy, sizeof(uint16_t), scatters);
        break;
    case sizeof(uint32_t):
        copy_lines(copy, sizeof(uint32_t), scatters);
        break;
    case sizeof(uint64_t):
        copy_lines(copy, sizeof(uint64_t), scatters);
        break;
    default:
        copy_lines(copy, 2 * sizeof(uint64_t), scatters);
    }
}

void sn_selection_gather(const SnSelection *selection, int64_t count, SnElements array,
                         void *block) {
    copy_sized((Copy){selection, count, (char *)array.data, block, 1}, sn_type_size(array.type),
               false);
}

void sn_selection_scatter(const SnSelection *selection, int64_t count, SnElements block,
                          int64_t step, void *array) {
    copy_sized((Copy){selection, count, array, (char *)block.data, step}, sn_type_size(block.type),
               true);
}
