#include "cli/screen.h"

#include "base/context.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    BAR_CELLS = 24,
    BAR_WIDTH = BAR_CELLS + sizeof "[] 100% ",
    PIECE_BYTES = 4096 /* between looks for an interrupt */
};

#define RED "\033[31m"
#define YELLOW "\033[33m"
#define PLAIN "\033[0m"
#define ERASE_LINE "\r\033[K"

static const double redraw_seconds = 0.05;

bool sn_is_screen(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && kind && *kind && strcmp(kind, "dumb") != 0;
}

int sn_screen_width(FILE *stream) {
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    return size.ws_col > 0 ? size.ws_col : USUAL_WIDTH;
}

size_t sn_screen_write_inert(FILE *stream, const char *text, size_t most) {
    size_t length = sn_utf8_cut(text, strnlen(text, most));
    for (size_t i = 0; i < length; i++) {
        fputc((unsigned char)text[i] < ' ' ? ' ' : text[i], stream);
    }
    return length;
}

SnScreen sn_screen_of(SnContext *context) {
    const char *no_colour = getenv("NO_COLOR");
    bool has_cursor = sn_is_screen(stderr);
    return (SnScreen){.context = context,
                      .has_colour = has_cursor && !(no_colour && *no_colour),
                      .has_cursor = has_cursor,
                      .shows_output = isatty(STDOUT_FILENO)};
}

void sn_screen_hide_bar(SnScreen *screen) {
    if (screen->shows_bar) {
        fputs(ERASE_LINE, stderr);
    }
    screen->shows_bar = false;
}

void sn_screen_start_line(SnScreen *screen) {
    sn_screen_hide_bar(screen);
    fflush(stdout);
    if (screen->is_mid_line) {
        fputc('\n', screen->shows_output ? stdout : stderr);
    }
    screen->is_mid_line = false;
}

static void print_coloured(const SnScreen *screen, const char *colour, const char *text,
                           size_t length) {
    fprintf(stderr, "%s%.*s%s", screen->has_colour ? colour : "", (int)length, text,
            screen->has_colour ? PLAIN : "");
}

static SnStatus print_output(const SnScreen *screen, const char *text, size_t length) {
    SnContext *cx = screen->context;
    for (size_t done = 0; done < length; done += PIECE_BYTES) {
        size_t piece = SN_MIN(length - done, PIECE_BYTES);
        bool is_written = fwrite(text + done, 1, piece, stdout) == piece;
        if (done > 0 || !is_written) {
            SN_TRY(sn_check_interrupt(cx));
        }
        if (!is_written) {
            return sn_fail(cx, "Sinter:output", "Cannot write the output: %s.", strerror(errno));
        }
    }
    /* As in MATLAB, an unfinished line shows at once. */
    if (screen->shows_output) {
        fflush(stdout);
    }
    return SN_OK;
}

SnStatus sn_screen_print(SnScreen *screen, FILE *stream, const char *text, size_t length) {
    if (length > 0 && (stream == stderr || screen->shows_output)) {
        sn_screen_hide_bar(screen);
        screen->is_mid_line = text[length - 1] != '\n';
    }
    if (stream != stderr) {
        return print_output(screen, text, length);
    }
    static const char warning[] = "Warning: ";
    if (length > strlen(warning) && memcmp(text, warning, strlen(warning)) == 0) {
        print_coloured(screen, YELLOW, text, length);
    } else {
        fwrite(text, 1, length, stderr);
    }
    return SN_OK;
}

void sn_screen_report(SnScreen *screen, const char *report) {
    if (!*report) {
        return;
    }
    if (screen->has_cursor) {
        sn_screen_start_line(screen);
    }
    size_t heading = strcspn(report, "\n");
    print_coloured(screen, RED, report, heading);
    fputs(report + heading, stderr);
}

static void draw_bar(int percentage, const char *message) {
    char cells[BAR_CELLS + 1] = "";
    for (int i = 0; i < BAR_CELLS; i++) {
        cells[i] = i < percentage * BAR_CELLS / 100 ? '#' : '-';
    }
    fprintf(stderr, ERASE_LINE "[%s] %3d%% ", cells, percentage);
    sn_screen_write_inert(stderr, message, (size_t)SN_MAX(sn_screen_width(stderr) - BAR_WIDTH, 0));
}

void sn_screen_show_progress(SnScreen *screen, double fraction, const char *message) {
    if (!message || !screen->has_cursor) {
        sn_screen_hide_bar(screen);
        return;
    }
    int percentage = (int)(100 * fraction + 0.5);
    bool is_unchanged = screen->shows_bar && percentage == screen->bar_percentage;
    if (is_unchanged && sn_seconds() - screen->bar_time < redraw_seconds) {
        return;
    }
    if (!screen->shows_bar) {
        sn_screen_start_line(screen);
    }
    draw_bar(percentage, message);
    screen->shows_bar = true;
    screen->bar_time = sn_seconds();
    screen->bar_percentage = percentage;
}
