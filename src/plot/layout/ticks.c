/* Ticks and their labels. */
#include "plot/layout/scale.h"

enum {
    MOST_INTERVALS = 10,
    MOST_TICKS = 400, /* that are chosen, minor ones too */
    LABEL_SIZE = 96,
};

static const double slack = 1e-9;

double sn_round_step(double rough) {
    double decade = pow(10, floor(log10(rough)));
    double leading = rough / decade - slack;
    if (leading <= 2) {
        return leading <= 1 ? decade : 2 * decade;
    }
    return leading <= 5 ? 5 * decade : 10 * decade;
}

double sn_step_multiple(double step, double count) {
    return 0.0 + (step < 1 && step > 1e-15 ? count / round(1 / step) : count * step);
}

static int decade_of(double number) {
    return (int)floor(log10(fabs(number)) + slack);
}

/* The power of ten that labels up to that size leave out. */
static int common_exponent(double size) {
    return size >= 2e4 || (size < 0.01 - slack && size > 0) ? decade_of(size) : 0;
}

static double em_of(const SnScale *scale) {
    return sn_graphic_font_size(scale->ruler) * SN_UNITS_PER_POINT;
}

/* The least distance between ticks, in ems. */
static double room_for_label(const SnScale *scale, double low, double high, double step) {
    double size = fmax(fabs(low), fabs(high));
    int exponent = common_exponent(size);
    int decimals = SN_MAX(exponent - decade_of(step), 0);
    int digits = SN_MAX(decade_of(size) - exponent, 0) + 1 + decimals + (low < 0);
    return scale->is_level ? fmax(2.4, 0.56 * digits + 0.28 * (decimals > 0) + 1.1) : 2.1;
}

double sn_scale_step(const SnScale *scale, double low, double high, bool widens) {
    double step = sn_round_step((high - low) / MOST_INTERVALS);
    for (;;) {
        double count = widens ? ceil(high / step - slack) - floor(low / step + slack)
                              : (high - low) / step - slack;
        double most = scale->length / (em_of(scale) * room_for_label(scale, low, high, step));
        double next = sn_round_step(1.5 * step);
        bool leaves_two = floor(high / next + slack) > ceil(low / next - slack);
        if (!(count > sn_clamp(most, widens ? 5 : 1, MOST_INTERVALS)) || !(widens || leaves_two)) {
            return step;
        }
        step = next;
    }
}

typedef struct Ticks {
    double *values;
    int count;
} Ticks;

static void add_within(const SnScale *scale, Ticks *ticks, double value) {
    if (fabs(sn_scale_fraction(scale, value) - 0.5) <= 0.5 + 1e-7 && ticks->count < MOST_TICKS) {
        ticks->values[ticks->count++] = value;
    }
}

static void add_multiples(const SnScale *scale, Ticks *ticks, double step) {
    double first = floor(scale->low / step);
    for (int i = 0; i < MOST_TICKS && (first + i - 1) * step <= scale->high; i++) {
        double value = sn_step_multiple(step, first + i);
        if (ticks->count == 0 || value > ticks->values[ticks->count - 1]) {
            add_within(scale, ticks, value);
        }
    }
}

/* Each leading digit, in every `step`th decade. */
static void add_powers(const SnScale *scale, Ticks *ticks, int step, const char *digits) {
    int sign = scale->high > 0 ? 1 : -1;
    int count = (int)strlen(digits);
    int last = (int)ceil(sn_scale_warp(scale, scale->high));
    for (int place = (int)floor(sn_scale_warp(scale, scale->low)); place <= last; place++) {
        for (int i = 0; i < count && place % step == 0; i++) {
            int digit = digits[sign > 0 ? i : count - 1 - i] - '0';
            add_within(scale, ticks, sign * digit * pow(10, sign * place));
        }
    }
}

static void choose_logarithmic(const SnScale *scale, Ticks *major, Ticks *minor) {
    double decades = 1 / fabs(scale->factor);
    double room = em_of(scale) * (scale->is_level ? 3.2 : 2.1);
    double most = sn_clamp(scale->length / room, 2, MOST_INTERVALS + 2);
    int step = decades <= 3 * most ? (int)ceil(decades / most - slack)
                                   : (int)sn_round_step(decades / most);
    step = SN_MAX(step, 1);
    add_powers(scale, major, step, "1");
    double decade_length = scale->length / decades;
    if (decade_length >= (step > 1 ? 6 : 18)) {
        add_powers(scale, minor, 1, step > 1 ? "1" : "23456789");
    }
    if (major->count < 2) {
        major->count = 0;
        add_powers(scale, major, 1, decades >= 0.9 ? "125" : "");
    }
}

/* Labels. */

/* Whether it has one conversion of a double, as '%.2f ms' does. */
static bool is_safe_format(const char *format) {
    int conversion_count = 0;
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
        if (*++at == '%') {
            continue;
        }
        at += strspn(at, "+- #0");
        at += SN_MIN(strspn(at, "0123456789"), 2);
        at += *at == '.' ? 1 + SN_MIN(strspn(at + 1, "0123456789"), 2) : 0;
        if (!*at || !strchr("eEfgG", *at)) {
            return false;
        }
        conversion_count++;
    }
    return conversion_count == 1;
}

/* As few digits as tell each tick from the next. */
static void write_plain(char *label, const SnScale *scale, int tick) {
    double value = scale->ticks[tick];
    double gap = INFINITY;
    for (int i = SN_MAX(tick, 1); i <= tick + 1 && i < scale->tick_count; i++) {
        gap = fmin(gap, scale->ticks[i] - scale->ticks[i - 1]);
    }
    int digits = value != 0 && isfinite(gap) ? decade_of(value) - decade_of(gap) + 2 : 0;
    value = fabs(value) < 1e-12 * gap && isfinite(gap) ? 0 : value / pow(10, scale->exponent);
    snprintf(label, LABEL_SIZE, "%.*g", (int)sn_clamp(digits, 5, 16), value + 0.0);
}

static void write_power(char *label, double value, bool is_plain_text) {
    int decade = decade_of(value);
    double leading = value / pow(10, decade);
    if (is_plain_text) {
        snprintf(label, LABEL_SIZE, "%g", value);
    } else if (fabs(fabs(leading) - 1) < 1e-7) {
        snprintf(label, LABEL_SIZE, "%s10^{%d}", value < 0 ? "-" : "", decade);
    } else {
        snprintf(label, LABEL_SIZE, "%.4g{\\times}10^{%d}", leading, decade);
    }
}

static bool wants_powers(const SnScale *scale) {
    bool are_powers = true;
    bool are_modest = true;
    for (int i = 0; i < scale->tick_count && scale->is_log; i++) {
        double place = sn_scale_warp(scale, scale->ticks[i]);
        are_powers &= fabs(place - round(place)) < 1e-7 || !isfinite(place);
        are_modest &= fabs(place) < 4.5 || !isfinite(place);
    }
    return scale->is_log && (are_powers || (!are_modest && 1 / fabs(scale->factor) > 0.5));
}

static void write_labels(SnCanvas *canvas, SnScale *scale, char *storage) {
    const char *format = sn_graphic_text(scale->ruler, "TickLabelFormat");
    bool is_formatted = strcmp(format, "%g") != 0;
    if (is_formatted && !is_safe_format(format)) {
        sn_canvas_check(canvas, sn_fail(canvas->cx, "MATLAB:hg:InvalidPropertyValue",
                                        "The TickLabelFormat '%s' must have one conversion, with "
                                        "e, f or g.",
                                        format));
        return;
    }
    bool as_powers = wants_powers(scale);
    bool is_plain_text = sn_graphic_is(scale->ruler, "TickLabelInterpreter", "none");
    if (sn_graphic_is_set(scale->ruler, "Exponent")) {
        scale->exponent = (int)sn_clamp(sn_graphic_number(scale->ruler, "Exponent"), -300, 300);
    } else if (scale->tick_count > 0) {
        scale->exponent = common_exponent(fmax(fabs(scale->low), fabs(scale->high)));
    }
    scale->exponent = as_powers || (scale->is_log && fabs(scale->factor) < 2) ? 0 : scale->exponent;
    for (int i = 0; i < scale->tick_count; i++, storage += LABEL_SIZE) {
        double value = scale->ticks[i];
        scale->labels[i] = storage;
        if (!isfinite(sn_scale_warp(scale, value))) {
            continue;
        }
        if (is_formatted) {
            snprintf(storage, LABEL_SIZE, format, value / pow(10, scale->exponent));
        } else if (as_powers) {
            write_power(storage, value, is_plain_text);
        } else {
            write_plain(storage, scale, i);
        }
    }
}

/* Too few labels leave the last ticks bare. */
static void take_labels(SnCanvas *canvas, SnScale *scale) {
    const char *lines = sn_graphic_text(scale->ruler, "TickLabels");
    char *copy = sn_canvas_scratch(canvas, strlen(lines) + 1, 1);
    char *rest = copy ? memcpy(copy, lines, strlen(lines) + 1) : NULL;
    for (int i = 0; i < scale->tick_count; i++) {
        scale->labels[i] = rest ? strsep(&rest, "\n") : "";
    }
}

static void choose_values(const SnScale *scale, Ticks *major, Ticks *minor) {
    if (scale->is_log) {
        choose_logarithmic(scale, major, minor);
    }
    if (major->count < 2) {
        double step = sn_scale_step(scale, scale->low, scale->high, false);
        major->count = minor->count = 0;
        add_multiples(scale, major, step);
        add_multiples(scale, minor, sn_round_step(step / 5));
    }
}

void sn_scale_choose_ticks(SnCanvas *canvas, SnScale *scale) {
    double *values = sn_canvas_scratch(canvas, (size_t)2 * MOST_TICKS, sizeof *values);
    if (!values) {
        return;
    }
    Ticks major = {values, 0};
    Ticks minor = {values + MOST_TICKS, 0};
    choose_values(scale, &major, &minor);
    const SnSetting *given = sn_graphic_setting(scale->ruler, "TickValues");
    bool is_given = sn_graphic_is_set(scale->ruler, "TickValues");
    int count = is_given ? (int)SN_MIN(given->count, INT32_MAX) : major.count;
    scale->labels = sn_canvas_scratch(canvas, (size_t)count, sizeof *scale->labels);
    char *storage = sn_canvas_scratch(canvas, (size_t)count, LABEL_SIZE);
    if (!storage || !scale->labels) {
        return;
    }
    scale->ticks = is_given ? given->numbers : major.values;
    scale->tick_count = count;
    scale->minor_ticks = minor.values;
    scale->minor_count = count > 0 ? minor.count : 0;
    if (sn_graphic_is_set(scale->ruler, "TickLabels")) {
        take_labels(canvas, scale);
    } else {
        write_labels(canvas, scale, storage);
    }
    scale->tick_count = canvas->status == SN_OK ? count : 0;
}
