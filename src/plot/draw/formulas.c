/* Fractions, roots and accents. */
#include "plot/draw/setter.h"

#include <utf8proc.h>

/* In ems. */
static const double axis_height = 0.27;
static const double rule_thickness = 0.05;

static void draw_rule(SnSetter *setter, const SnTextStyle *style, const SnSpot *spots,
                      size_t count) {
    SnPoint points[5];
    for (size_t i = 0; i < count; i++) {
        points[i] = sn_point_at(spots[i]);
        setter->top = fmin(setter->top, spots[i].y - 0.1 * style->font.size);
    }
    SnInk ink = {.stroke = style->font.color, .width = (float)(rule_thickness * style->font.size)};
    sn_canvas_path(setter->canvas, points, count, &ink);
    setter->open_run = 0;
}

void sn_setter_fraction(SnSetter *setter, const SnTextStyle *style) {
    double size = style->font.size;
    double bar = -style->rise - axis_height * size;
    sn_setter_skip(setter, style, 0.12);
    SnSetter before = *setter;
    SnTextArgument parts[2];
    for (int i = 0; i < 2; i++) {
        setter->x = before.x;
        parts[i] = sn_setter_argument(setter, sn_style_reduced(*style, 0));
    }
    double width = fmax(parts[0].width, parts[1].width) + 0.1 * size;
    double shifts[] = {bar - 0.06 * size - parts[0].bottom, bar + 0.02 * size - parts[1].top};
    for (int i = 0; i < 2; i++) {
        sn_canvas_move(setter->canvas, parts[i].first, parts[i].end, 0,
                       (SnSpot){(width - parts[i].width) / 2, shifts[i]});
    }
    setter->top = fmin(before.top, parts[0].top + shifts[0]);
    setter->bottom = fmax(before.bottom, parts[1].bottom + shifts[1]);
    draw_rule(setter, style, (SnSpot[]){{before.x, bar}, {before.x + width, bar}}, 2);
    setter->x = before.x + width + 0.12 * size;
}

void sn_setter_root(SnSetter *setter, const SnTextStyle *style) {
    double size = style->font.size;
    double left = setter->x + 0.05 * size;
    setter->is_faulty |= sn_setter_is_at(setter, '[');
    sn_setter_skip(setter, style, 0.7);
    SnTextArgument inside = sn_setter_argument(setter, *style);
    double knee = inside.bottom - 0.5 * size;
    sn_setter_skip(setter, style, 0.08);
    SnSpot sign[] = {{left, knee + 0.07 * size},
                     {left + 0.12 * size, knee},
                     {left + 0.3 * size, inside.bottom - 0.05 * size},
                     {left + 0.58 * size, inside.top},
                     {setter->x, inside.top}};
    draw_rule(setter, style, sign, SN_COUNT_OF(sign));
}

/* Whether the argument is one letter with no ascender. */
static bool is_short(const SnCanvas *canvas, SnTextArgument argument) {
    const SnMark *run = argument.end > argument.first ? &canvas->marks.items[argument.first] : NULL;
    int32_t letter = 0;
    return run && run->kind == SN_MARK_TEXT && argument.end == argument.first + 1 &&
           utf8proc_iterate((const uint8_t *)canvas->text.items + run->data.first, run->data.count,
                            &letter) == (ptrdiff_t)run->data.count &&
           sn_glyph_is_among(letter, "acegmnopqrsuvwxyzαγεηικμνπρστυφχω");
}

void sn_setter_accent(SnSetter *setter, const SnTextStyle *style, int32_t accent) {
    double size = style->font.size;
    SnTextArgument base = sn_setter_argument(setter, *style);
    double lift = is_short(setter->canvas, base) ? 0 : 0.22 * size;
    double middle = base.left + base.width / 2 + (style->is_math ? 0.06 * size : 0);
    if (accent == 0) {
        double y = -style->rise - lift - 0.6 * size;
        draw_rule(setter, style,
                  (SnSpot[]){{middle - 0.45 * base.width, y}, {middle + 0.45 * base.width, y}}, 2);
        return;
    }
    SnTextStyle raised = *style;
    bool is_arrow = accent >= SN_FIRST_SYMBOL;
    raised.font.size *= is_arrow ? 0.55 : 1;
    raised.rise += lift + (is_arrow ? 0.48 * size : 0);
    double top = setter->top;
    setter->x = middle - raised.font.size * sn_glyph_width(accent, style->font.flags) / 2;
    sn_setter_put(setter, &raised, accent, style->font.flags);
    setter->top = fmin(top, -style->rise - lift - 0.75 * size);
    setter->x = base.left + base.width;
    setter->open_run = 0;
}
