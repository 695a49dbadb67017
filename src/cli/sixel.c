/* Sixel pictures, in the commonest of their colours. */
#include "base/memory.h"
#include "cli/inline_images.h"

#include <string.h>

enum {
    REGISTERS = 256,
    BINS = 1 << 15, /* five bits for each of red, green and blue */
    BAND = 6,       /* rows that one character paints */
};

typedef struct Palette {
    uint32_t counts[BINS];
    int16_t registers[BINS]; /* plus 1, once it is known */
    int bins[REGISTERS];
    int count;
} Palette;

static int bin_of(const uint8_t *rgb) {
    return (rgb[0] >> 3) << 10 | (rgb[1] >> 3) << 5 | rgb[2] >> 3;
}

static int part_of(int bin, int channel) {
    return bin >> (10 - 5 * channel) & 31;
}

static void choose_colors(Palette *palette, SnText *sequence) {
    for (; palette->count < REGISTERS; palette->count++) {
        int best = 0;
        for (int bin = 0; bin < BINS; bin++) {
            best = palette->counts[bin] > palette->counts[best] ? bin : best;
        }
        if (palette->counts[best] == 0) {
            return;
        }
        palette->counts[best] = 0;
        palette->bins[palette->count] = best;
        sn_text_printf(sequence, "#%d;2;%d;%d;%d", palette->count, part_of(best, 0) * 100 / 31,
                       part_of(best, 1) * 100 / 31, part_of(best, 2) * 100 / 31);
    }
}

static int register_of(Palette *palette, int bin) {
    int least = palette->registers[bin] ? -1 : INT32_MAX;
    for (int i = 0; i < palette->count && least > 0; i++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = part_of(bin, channel) - part_of(palette->bins[i], channel);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            palette->registers[bin] = (int16_t)(i + 1);
        }
    }
    return palette->registers[bin] - 1;
}

/* One colour of one band, with runs of the same character counted. */
static void write_pass(int color, const uint8_t *bits, int columns, SnText *sequence) {
    while (columns > 0 && bits[columns - 1] == 0) {
        columns--;
    }
    for (int start = 0, end = 0; start < columns; start = end) {
        while (end < columns && bits[end] == bits[start]) {
            end++;
        }
        if (start == 0) {
            sn_text_printf(sequence, "$#%d", color);
        }
        if (end - start > 1) {
            sn_text_printf(sequence, "!%d", end - start);
        }
        sn_text_append(sequence, &(char){(char)('?' + bits[start])}, 1);
    }
}

SnStatus sn_sixel_encode(SnContext *cx, const uint8_t *samples, int columns, int rows,
                         SnText *sequence) {
    size_t width = (size_t)columns;
    Palette *palette = sn_alloc_zeroed(cx, 1, sizeof *palette + REGISTERS * width);
    if (!palette) {
        return SN_ERROR_MEMORY;
    }
    uint8_t *bits = (uint8_t *)(palette + 1); /* a row of characters for each colour */
    for (size_t i = 0; i < width * (size_t)rows; i++) {
        palette->counts[bin_of(samples + 3 * i)]++;
    }
    sn_text_printf(sequence, "\033Pq\"1;1;%d;%d", columns, rows);
    choose_colors(palette, sequence);
    for (int top = 0; top < rows; top += BAND) {
        memset(bits, 0, REGISTERS * width);
        for (size_t i = 0; i < width * (size_t)SN_MIN(BAND, rows - top); i++, samples += 3) {
            bits[(size_t)register_of(palette, bin_of(samples)) * width + i % width] |=
                1U << (i / width);
        }
        for (int color = 0; color < palette->count; color++) {
            write_pass(color, bits + (size_t)color * width, columns, sequence);
        }
        sn_text_printf(sequence, top + BAND < rows ? "-" : "\033\\");
    }
    free(palette);
    return SN_OK;
}
