#include "cli/inline_images.h"

#include "base/base64.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    KITTY_CHUNK = 3072,     /* bytes, which make 4096 characters */
    USUAL_CELL_HEIGHT = 16, /* in pixels, at which a unit of the figure is one pixel */
    USUAL_WIDTH = 560,
};

static bool has_in(const char *variable, const char *word) {
    const char *value = getenv(variable);
    return value && *value && strstr(value, word);
}

static SnImageProtocol guess_protocol(void) {
    static const struct {
        const char *variable, *word;
        SnImageProtocol protocol;
    } signs[] = {
        {"TMUX", "", SN_IMAGES_IN_FILES},
        {"STY", "", SN_IMAGES_IN_FILES},
        {"TERM", "kitty", SN_IMAGES_KITTY},
        {"TERM", "ghostty", SN_IMAGES_KITTY},
        {"KITTY_WINDOW_ID", "", SN_IMAGES_KITTY},
        {"TERM_PROGRAM", "iTerm", SN_IMAGES_ITERM},
        {"TERM_PROGRAM", "WezTerm", SN_IMAGES_ITERM},
        {"TERM_PROGRAM", "mintty", SN_IMAGES_ITERM},
        {"LC_TERMINAL", "iTerm2", SN_IMAGES_ITERM},
        {"TERM", "foot", SN_IMAGES_SIXEL},
        {"TERM", "mlterm", SN_IMAGES_SIXEL},
        {"TERM", "sixel", SN_IMAGES_SIXEL},
    };
    for (size_t i = 0; i < SN_COUNT_OF(signs); i++) {
        if (has_in(signs[i].variable, signs[i].word)) {
            return signs[i].protocol;
        }
    }
    return SN_IMAGES_IN_FILES;
}

SnStatus sn_images_choose_protocol(SnContext *cx, SnImageProtocol *protocol) {
    static const char *const names[] = {
        [SN_IMAGES_NONE] = "none", "files", "kitty", "iterm", "sixel"};
    const char *chosen = getenv("SINTER_FIGURES");
    if (!chosen || !*chosen) {
        *protocol = isatty(STDOUT_FILENO) ? guess_protocol() : SN_IMAGES_NONE;
        return SN_OK;
    }
    for (*protocol = 0; *protocol < SN_COUNT_OF(names); ++*protocol) {
        if (strcmp(chosen, names[*protocol]) == 0) {
            return SN_OK;
        }
    }
    return sn_fail(cx, "Sinter:option",
                   "SINTER_FIGURES must be none, files, kitty, iterm or sixel, not '%s'.", chosen);
}

/* So that the figure's text is about as large as the terminal's, and a usual figure fits. */
static double terminal_scale(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_xpixel ||
        !size.ws_ypixel) {
        return 1.25;
    }
    double wanted = fmax((double)size.ws_ypixel / size.ws_row / USUAL_CELL_HEIGHT, 1);
    return fmax(fmin(fmin(wanted, 4), (double)size.ws_xpixel / USUAL_WIDTH), 0.5);
}

static void encode_for_kitty(const char *png, size_t length, SnText *sequence) {
    for (size_t at = 0; at < length; at += KITTY_CHUNK) {
        sn_text_printf(sequence, "\033_G%sm=%d;", at == 0 ? "a=T,f=100,q=2," : "",
                       at + KITTY_CHUNK < length);
        sn_text_append_base64(sequence, png + at, SN_MIN(KITTY_CHUNK, length - at));
        sn_text_printf(sequence, "\033\\");
    }
}

static SnStatus encode(SnContext *cx, SnImageProtocol protocol, char *file, size_t length,
                       SnText *sequence) {
    if (protocol == SN_IMAGES_KITTY) {
        encode_for_kitty(file, length, sequence);
    } else if (protocol == SN_IMAGES_ITERM) {
        sn_text_printf(sequence, "\033]1337;File=inline=1;size=%zu:", length);
        sn_text_append_base64(sequence, file, length);
        sn_text_printf(sequence, "\a");
    } else {
        char *at = file + strlen("P6");
        int columns = (int)strtol(at, &at, 10);
        int rows = (int)strtol(at, &at, 10);
        const char *samples = file + length - (size_t)3 * (size_t)columns * (size_t)rows;
        SN_TRY(sn_sixel_encode(cx, (const uint8_t *)samples, columns, rows, sequence));
    }
    return sn_text_status(cx, sequence);
}

SnStatus sn_images_show(SnContext *cx, SnImageProtocol protocol, SnFigure *figure) {
    char *file = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&file, &length);
    if (!memory) {
        return sn_fail_memory(cx);
    }
    SnStatus status = sn_figure_write(figure, protocol == SN_IMAGES_SIXEL ? "ppm" : "png",
                                      terminal_scale(), memory);
    status = fclose(memory) != 0 ? sn_fail_memory(cx) : status;
    SnText sequence = {0};
    status = status == SN_OK ? encode(cx, protocol, file, length, &sequence) : status;
    if (status == SN_OK) {
        puts(sn_text_string(&sequence));
        fflush(stdout);
    }
    sn_text_free(&sequence);
    free(file);
    return status;
}
