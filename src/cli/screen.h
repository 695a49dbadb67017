/* What a person sees of a run: its output, errors in colour, and a progress bar below them. */
#ifndef SN_CLI_SCREEN_H
#define SN_CLI_SCREEN_H

#include <sinter/context.h>

typedef struct SnScreen {
    SnContext *context;
    bool has_colour; /* these two are of the standard error */
    bool has_cursor;
    bool shows_output; /* the standard output is a terminal too */
    bool is_mid_line;
    bool shows_bar;
    double bar_time;
    int bar_percentage;
} SnScreen;

/* Whether the stream is a terminal that can do more than print. */
bool sn_is_screen(FILE *stream);
int sn_screen_width(FILE *stream);

/* Writes whole characters, of at most `most` bytes, with a space for any that would control the
 * terminal. Gives the count of bytes. */
size_t sn_screen_write_inert(FILE *stream, const char *text, size_t most);

SnScreen sn_screen_of(SnContext *context);

/* As in SnConsole. */
SnStatus sn_screen_print(SnScreen *screen, FILE *stream, const char *text, size_t length);
void sn_screen_show_progress(SnScreen *screen, double fraction, const char *message);

void sn_screen_hide_bar(SnScreen *screen);

/* Also ends a line that the output has left unfinished. */
void sn_screen_start_line(SnScreen *screen);

/* Shows the report of an error. */
void sn_screen_report(SnScreen *screen, const char *report);

#endif
