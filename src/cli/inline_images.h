/* Pictures in a terminal. */
#ifndef SN_CLI_INLINE_IMAGES_H
#define SN_CLI_INLINE_IMAGES_H

#include "base/text.h"

#include <sinter/figure.h>

typedef enum SnImageProtocol {
    SN_IMAGES_NONE,
    SN_IMAGES_IN_FILES,
    SN_IMAGES_KITTY,
    SN_IMAGES_ITERM,
    SN_IMAGES_SIXEL,
} SnImageProtocol;

/* From $SINTER_FIGURES, or else from what the environment says of the terminal. */
SnStatus sn_images_choose_protocol(SnContext *cx, SnImageProtocol *protocol);

/* Writes the figure to the standard output, in one of the last three. */
SnStatus sn_images_show(SnContext *cx, SnImageProtocol protocol, SnFigure *figure);

/* sixel.c: appends the escape sequence for rows of red, green and blue bytes. */
SnStatus sn_sixel_encode(SnContext *cx, const uint8_t *samples, int columns, int rows,
                         SnText *sequence);

#endif
