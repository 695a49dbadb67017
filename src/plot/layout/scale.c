/* Limits. */
#include "plot/layout/scale.h"

/* Differences of such numbers do not overflow. */
static const double largest = 4e307;

static const double padding = 0.07;

SnScale sn_scale_of(SnGraphic *ruler, double length, bool is_level) {
    return (SnScale){ruler, length, is_level, .is_log = sn_graphic_is(ruler, "Scale", "log"),
                     .is_reversed = sn_graphic_is(ruler, "Direction", "reverse")};
}

static double unwarp(const SnScale *scale, double place) {
    if (!scale->is_log) {
        return place;
    }
    place = sn_clamp(place, -323, 308);
    return scale->high > 0 ? pow(10, place) : -pow(10, -place);
}

double sn_scale_value(const SnScale *scale, double fraction) {
    return unwarp(scale, scale->origin + fraction / scale->factor);
}

void sn_scale_set_limits(SnScale *scale, double low, double high) {
    scale->low = low;
    scale->high = high;
    double from = sn_scale_warp(scale, scale->is_reversed ? high : low);
    double to = sn_scale_warp(scale, scale->is_reversed ? low : high);
    scale->origin = from;
    scale->factor = 1 / (to - from);
}

static bool is_too_narrow(double low, double high) {
    return !(high - low > fmax(1e-15 * fmax(fabs(low), fabs(high)), 1e-300));
}

/* The ends of the data that the scale can show. For a logarithmic one, it also picks the side. */
static void find_ends(SnScale *scale, const SnSpread *spread, const double *given, double ends[2]) {
    ends[0] = fmax(spread->low, -largest);
    ends[1] = fmin(spread->high, largest);
    if (scale->is_log) {
        bool is_negative = isfinite(given[1]) ? given[1] <= 0 : ends[1] <= 0 && ends[0] < 0;
        scale->high = is_negative ? -1 : 1;
        ends[is_negative] = is_negative ? spread->greatest_negative : spread->least_positive;
    }
    if (!(ends[0] <= ends[1])) {
        ends[0] = unwarp(scale, 0);
        ends[1] = unwarp(scale, 1);
    }
}

static void round_outward(const SnScale *scale, double ends[2]) {
    const double slack = 1e-9;
    double low = sn_scale_warp(scale, ends[0]);
    double high = sn_scale_warp(scale, ends[1]);
    if (scale->is_log && high - low >= 1 - slack) {
        double step = high - low > 12 ? sn_round_step((high - low) / 10) : 1;
        ends[0] = fmin(ends[0], unwarp(scale, step * floor(low / step + slack)));
        ends[1] = fmax(ends[1], unwarp(scale, step * ceil(high / step - slack)));
        return;
    }
    double step = sn_scale_step(scale, ends[0], ends[1], true);
    double rounded[] = {sn_step_multiple(step, floor(ends[0] / step + slack)),
                        sn_step_multiple(step, ceil(ends[1] / step - slack))};
    for (int i = 0; i < 2; i++) {
        ends[i] = isfinite(sn_scale_warp(scale, rounded[i])) ? rounded[i] : ends[i];
    }
}

/* Parts ends that coincide or cross, by moving those that are free. */
static void separate(const SnScale *scale, double ends[2], const bool is_fixed[2]) {
    double anchor = sn_scale_warp(scale, ends[is_fixed[1]]);
    double gap = fmax(1, 1e-3 * fabs(anchor) * (fabs(anchor) > 1e12));
    bool are_both_fixed = is_fixed[0] && is_fixed[1];
    for (int i = 0; i < 2; i++) {
        if (!is_fixed[i] || are_both_fixed) {
            ends[i] = unwarp(scale, anchor + (i == 0 ? -gap : gap));
        }
    }
}

void sn_scale_fit(SnScale *scale, const SnSpread *spread, const SnSetting *given,
                  SnFitting fitting) {
    const double *wanted =
        given->count == 2 ? given->numbers : (const double[]){-INFINITY, INFINITY};
    double ends[2];
    bool is_fixed[2];
    find_ends(scale, spread, wanted, ends);
    for (int i = 0; i < 2; i++) {
        is_fixed[i] = isfinite(sn_scale_warp(scale, wanted[i]));
        ends[i] = is_fixed[i] ? sn_clamp(wanted[i], -largest, largest) : ends[i];
    }
    bool is_tight[] = {given->count == 2 || spread->tight_low <= ends[0],
                       given->count == 2 || spread->tight_high >= ends[1]};
    if (is_too_narrow(sn_scale_warp(scale, ends[0]), sn_scale_warp(scale, ends[1]))) {
        separate(scale, ends, is_fixed);
    }
    double wider[] = {ends[0], ends[1]};
    if (fitting == SN_FIT_TICKS) {
        round_outward(scale, wider);
    } else if (fitting == SN_FIT_PADDED) {
        sn_scale_set_limits(scale, ends[0], ends[1]);
        wider[scale->is_reversed] = sn_scale_value(scale, -padding);
        wider[!scale->is_reversed] = sn_scale_value(scale, 1 + padding);
    }
    scale->is_manual = given->count == 2;
    sn_scale_set_limits(scale, is_tight[0] ? ends[0] : wider[0], is_tight[1] ? ends[1] : wider[1]);
}
