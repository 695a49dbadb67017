/* One direction of axes: its limits, how it maps values, and its ticks. */
#ifndef SN_PLOT_LAYOUT_SCALE_H
#define SN_PLOT_LAYOUT_SCALE_H

#include "plot/draw/canvas.h"
#include "plot/model/graphic.h"

/* Where the finite values of the data lie. */
typedef struct SnSpread {
    double low, high;
    double least_positive, greatest_negative;
    double tight_low, tight_high; /* ends that want no room beyond them, such as an image's */
} SnSpread;

#define SN_NO_SPREAD ((SnSpread){INFINITY, -INFINITY, INFINITY, -INFINITY, INFINITY, -INFINITY})

static inline void sn_spread_add(SnSpread *spread, double value) {
    if (isfinite(value)) {
        spread->low = value < spread->low ? value : spread->low;
        spread->high = value > spread->high ? value : spread->high;
        double positive = value > 0 ? value : INFINITY;
        double negative = value < 0 ? value : -INFINITY;
        spread->least_positive =
            positive < spread->least_positive ? positive : spread->least_positive;
        spread->greatest_negative =
            negative > spread->greatest_negative ? negative : spread->greatest_negative;
    }
}

typedef enum SnFitting {
    SN_FIT_TICKS,
    SN_FIT_TIGHT,
    SN_FIT_PADDED,
} SnFitting;

typedef struct SnScale {
    SnGraphic *ruler; /* NULL for colours */
    double length;    /* roughly, in units */
    bool is_level;    /* so that labels lie end to end */
    bool is_log, is_reversed;
    bool is_manual;
    double low, high;
    double origin, factor;
    /* Set by sn_scale_choose_ticks, in the innermost scope. */
    const double *ticks;
    const char **labels;
    int tick_count;
    int exponent; /* of the power of ten that the labels leave out */
    const double *minor_ticks;
    int minor_count;
} SnScale;

/* A logarithmic scale lies on one side of 0. What lies on the other is NaN or infinite. */
static inline double sn_scale_warp(const SnScale *scale, double value) {
    if (!scale->is_log) {
        return value;
    }
    return scale->high > 0 ? log10(value) : -log10(-value);
}

/* From 0 at one end to 1 at the other. */
static inline double sn_scale_fraction(const SnScale *scale, double value) {
    return (sn_scale_warp(scale, value) - scale->origin) * scale->factor;
}

/* scale.c */

double sn_scale_value(const SnScale *scale, double fraction);

/* A scale that has the ruler's kind and direction, but no limits yet. */
SnScale sn_scale_of(SnGraphic *ruler, double length, bool is_level);

/* `given` may have two limits, of which those that are infinite are chosen. */
void sn_scale_fit(SnScale *scale, const SnSpread *spread, const SnSetting *given,
                  SnFitting fitting);

void sn_scale_set_limits(SnScale *scale, double low, double high);

/* ticks.c */

/* The least of 1, 2 and 5 times a power of ten that is at least `rough`. */
double sn_round_step(double rough);

/* The double nearest to that multiple of a round step. */
double sn_step_multiple(double step, double count);

/* The step between round ticks from `low` to `high`, or with `widens` around them. */
double sn_scale_step(const SnScale *scale, double low, double high, bool widens);

void sn_scale_choose_ticks(SnCanvas *canvas, SnScale *scale);

#endif
