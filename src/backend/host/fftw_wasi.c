/* Stands in for FFTW. A length with small factors takes Stockham's passes, which need no
 * reordering, and any other becomes a convolution, after Bluestein. All work is on complex doubles.
 */
#include "backend/host/fftw.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum {
    LARGEST_RADIX = 31,
    KEPT_PLANS = 8
};

typedef double Pair __attribute__((vector_size(16), aligned(8)));

/* A forward transform of a length whose factors are all radices. */
typedef struct Passes {
    size_t length;
    Pair *roots; /* exp(-2 pi i k / length) */
    Pair *line;
    Pair *spare;
} Passes;

typedef struct Plan {
    SnFftwPlan plan;
    SnFourierKind kind;
    SnType real;
    size_t length;
    Passes passes;
    Pair *chirp;  /* NULL unless it is a convolution */
    Pair *filter; /* the spectrum of the conjugate chirp */
    Pair memory[];
} Plan;

struct SnFftw {
    Plan *plans[KEPT_PLANS];
    size_t made;
};

static Pair conjugate(Pair x) {
    return x * (Pair){1, -1};
}

static Pair times_minus_i(Pair x) {
    return conjugate(__builtin_shufflevector(x, x, 1, 0));
}

static Pair times(Pair x, Pair y) {
    return x * y[0] - times_minus_i(x) * y[1];
}

/* exp(-2 pi i k / n), from an angle within an eighth of a turn, so that symmetries are exact. */
static Pair root_of_unity(int64_t k, int64_t n) {
    int64_t quarters = (8 * k + n) / (2 * n);
    double angle = M_PI_2 * (double)(4 * k - quarters * n) / (double)n;
    Pair root = {cos(angle), -sin(angle)};
    for (; quarters > 0; quarters--) {
        root = times_minus_i(root);
    }
    return root;
}

static size_t radix_of(size_t length) {
    size_t radix = length % 4 == 0 ? 4 : 2;
    while (radix <= LARGEST_RADIX && length % radix != 0) {
        radix++;
    }
    return radix;
}

static bool has_small_factors(size_t length) {
    while (length > 1 && radix_of(length) <= LARGEST_RADIX) {
        length /= radix_of(length);
    }
    return length == 1;
}

/* `run` interleaved transforms each become four of a quarter the length. */
static void pass_of_four(const Passes *passes, size_t run) {
    size_t part = passes->length / 4;
    for (size_t first = 0; first < part; first += run) {
        const Pair *x = passes->line + first;
        Pair *y = passes->spare + 4 * first;
        Pair turns[] = {passes->roots[first], passes->roots[2 * first], passes->roots[3 * first]};
        for (size_t i = 0; i < run; i++) {
            Pair even_sum = x[i] + x[i + 2 * part];
            Pair even_gap = x[i] - x[i + 2 * part];
            Pair odd_sum = x[i + part] + x[i + 3 * part];
            Pair odd_gap = times_minus_i(x[i + part] - x[i + 3 * part]);
            Pair turned[] = {even_gap + odd_gap, even_sum - odd_sum, even_gap - odd_gap};
            y[i] = even_sum + odd_sum;
            for (size_t k = 0; k < 3; k++) {
                y[i + (k + 1) * run] = first ? times(turned[k], turns[k]) : turned[k];
            }
        }
    }
}

static void pass_of_any(const Passes *passes, size_t run, size_t radix) {
    size_t part = passes->length / radix;
    for (size_t first = 0; first < part; first += run) {
        for (size_t k = 0; k < radix; k++) {
            const Pair *x = passes->line + first;
            Pair *y = passes->spare + radix * first + k * run;
            for (size_t i = 0; i < run; i++) {
                Pair sum = x[i];
                for (size_t j = 1, turn = k; j < radix; j++) {
                    sum += k ? times(x[i + j * part], passes->roots[turn * part]) : x[i + j * part];
                    turn += turn + k < radix ? k : k - radix;
                }
                y[i] = first && k ? times(sum, passes->roots[k * first]) : sum;
            }
        }
    }
}

static void run_passes(Passes *passes) {
    for (size_t run = 1; run < passes->length;) {
        size_t radix = radix_of(passes->length / run);
        if (radix == 4) {
            pass_of_four(passes, run);
        } else {
            pass_of_any(passes, run, radix);
        }
        Pair *written = passes->spare;
        passes->spare = passes->line;
        passes->line = written;
        run *= radix;
    }
}

static void convolve(Plan *plan) {
    Passes *passes = &plan->passes;
    for (size_t k = 0; k < passes->length; k++) {
        passes->line[k] = k < plan->length ? times(passes->line[k], plan->chirp[k]) : (Pair){0};
    }
    run_passes(passes);
    for (size_t k = 0; k < passes->length; k++) {
        passes->line[k] = conjugate(times(passes->line[k], plan->filter[k]));
    }
    run_passes(passes);
    for (size_t k = 0; k < plan->length; k++) {
        passes->line[k] = times(conjugate(passes->line[k]), plan->chirp[k]);
    }
}

static double read_real(const Plan *plan, const void *from, size_t index) {
    return plan->real == SN_F32 ? ((const float *)from)[index] : ((const double *)from)[index];
}

static void write_real(const Plan *plan, void *to, size_t index, double value) {
    if (plan->real == SN_F32) {
        ((float *)to)[index] = (float)value;
    } else {
        ((double *)to)[index] = value;
    }
}

/* A backward transform is the conjugate of the forward one of the conjugate. */
static Pair read_point(const Plan *plan, const void *from, size_t k) {
    if (plan->kind == SN_FOURIER_FROM_REAL) {
        return (Pair){read_real(plan, from, k), 0};
    }
    bool is_mirrored = plan->kind == SN_FOURIER_TO_REAL && 2 * k > plan->length;
    k = is_mirrored ? plan->length - k : k;
    Pair point = {read_real(plan, from, 2 * k), read_real(plan, from, 2 * k + 1)};
    return plan->kind == SN_FOURIER_FORWARD || is_mirrored ? point : conjugate(point);
}

static void write_point(const Plan *plan, void *to, size_t k, Pair point) {
    if (plan->kind == SN_FOURIER_TO_REAL) {
        write_real(plan, to, k, point[0]);
    } else if (plan->kind != SN_FOURIER_FROM_REAL || 2 * k <= plan->length) {
        bool is_real = plan->kind == SN_FOURIER_FROM_REAL && (k == 0 || 2 * k == plan->length);
        double imaginary = plan->kind == SN_FOURIER_BACKWARD ? 0 - point[1] : point[1];
        write_real(plan, to, 2 * k, point[0]);
        write_real(plan, to, 2 * k + 1, is_real ? 0 : imaginary);
    }
}

static void execute(void *handle, const void *from, void *to) {
    Plan *plan = handle;
    for (size_t k = 0; k < plan->length; k++) {
        plan->passes.line[k] = read_point(plan, from, k);
    }
    if (plan->chirp) {
        convolve(plan);
    } else {
        run_passes(&plan->passes);
    }
    for (size_t k = 0; k < plan->length; k++) {
        write_point(plan, to, k, plan->passes.line[k]);
    }
}

static void prepare_convolution(Plan *plan) {
    Passes *passes = &plan->passes;
    int64_t period = 2 * (int64_t)plan->length;
    plan->filter = plan->memory + 3 * passes->length;
    plan->chirp = plan->filter + passes->length;
    memset(passes->line, 0, passes->length * sizeof(Pair));
    for (size_t k = 0; k < plan->length; k++) {
        plan->chirp[k] = root_of_unity((int64_t)k * k % period, period);
        passes->line[k] = conjugate(plan->chirp[k]) / (double)passes->length;
        passes->line[k > 0 ? passes->length - k : 0] = passes->line[k];
    }
    run_passes(passes);
    memcpy(plan->filter, passes->line, passes->length * sizeof(Pair));
}

static Plan *make_plan(SnContext *cx, size_t length) {
    bool is_direct = has_small_factors(length);
    size_t padded = is_direct ? length : (size_t)4 << (31 - __builtin_clz(length));
    uint64_t pairs = is_direct ? 3 * (uint64_t)length : 4 * (uint64_t)padded + length;
    Plan *plan = sn_alloc(cx, (size_t)SN_MIN(pairs + sizeof *plan, SIZE_MAX), sizeof(Pair));
    if (!plan) {
        return NULL;
    }
    *plan = (Plan){.plan = {plan, execute, free}, .length = length};
    plan->passes = (Passes){padded, plan->memory, plan->memory + padded, plan->memory + 2 * padded};
    for (size_t k = 0; k < padded; k++) {
        plan->passes.roots[k] = root_of_unity(k, padded);
    }
    if (!is_direct) {
        prepare_convolution(plan);
    }
    return plan;
}

static Plan *plan_for(SnContext *cx, SnFftw *fftw, size_t length) {
    for (size_t i = 0; i < KEPT_PLANS; i++) {
        if (fftw->plans[i] && fftw->plans[i]->length == length) {
            return fftw->plans[i];
        }
    }
    Plan **oldest = &fftw->plans[fftw->made++ % KEPT_PLANS];
    free(*oldest);
    return *oldest = make_plan(cx, length);
}

const SnFftwPlan *sn_fftw_plan(SnDevice *device, SnFourierKind kind, SnType real, int64_t length) {
    SnFftw **state = sn_host_fftw(device);
    *state = *state ? *state : SN_NEW(device->cx, SnFftw);
    Plan *plan = *state ? plan_for(device->cx, *state, (size_t)length) : NULL;
    if (!plan) {
        return NULL;
    }
    plan->kind = kind;
    plan->real = real;
    return &plan->plan;
}

void sn_fftw_close(SnFftw *fftw) {
    for (size_t i = 0; fftw && i < KEPT_PLANS; i++) {
        free(fftw->plans[i]);
    }
    free(fftw);
}
