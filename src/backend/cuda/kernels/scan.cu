/* LANES threads, one or a warp, walk each segment together.
 *
 * At every level, what a stretch carries in is the very result that the stretch before it ended
 * with. So however the sums round, those of non-negative numbers never fall. */

constexpr int STEPS_IN_FLIGHT = 8;

/* A running result. The product of a segment may overflow where the running product does not, so
 * products keep their exponent apart. */
template <Operation> struct Running {
    Real value;

    static Running of(Real element) {
        return {element};
    }
    Real element() const {
        return value;
    }
    Running then(Running right) const {
        return {combine(value, right.value)};
    }
    Running tidied() const {
        return *this;
    }
    Running from_lane(int source) const {
        return {__shfl_sync(ALL_LANES, value, source)};
    }
};

template <> struct Running<times_operation> {
    Real fraction;
    int64_t exponent;

    static Running of(Real element, int64_t scale = 0) {
        int exponent = 0;
        const Real fraction = frexp(element, &exponent);
        return {fraction, scale + exponent};
    }
    Real element() const {
        constexpr int64_t BEYOND_RANGE = 4096;
        return ldexp(fraction, (int)max(-BEYOND_RANGE, min(exponent, BEYOND_RANGE)));
    }
    Running then(Running right) const {
        return {fraction * right.fraction, exponent + right.exponent};
    }
    /* Each factor may halve the fraction, so one that is carried on starts afresh. */
    Running tidied() const {
        return of(fraction, exponent);
    }
    Running from_lane(int source) const {
        return {__shfl_sync(ALL_LANES, fraction, source), __shfl_sync(ALL_LANES, exponent, source)};
    }
};

using Partial = Running<OPERATION>;
static_assert(sizeof(Partial) <= SN_PARTIAL_BYTES);

/* This thread's share of a segment: element k of it is `k * LANES` after its first. */
struct Segment {
    const SnScanJob &job;
    int64_t number;
    int64_t line;
    int64_t along; /* its place among the segments of its line */
    int64_t first;
    int count; /* 0 past the last segment */
    bool exists;

    Segment(const SnScanJob &job) : job(job), number(thread_number() / LANES) {
        const int64_t outer = number / job.inner / job.segments;
        line = number % job.inner + job.inner * outer;
        along = number / job.inner % job.segments;
        const int64_t start = along * job.segment_length + lane() % LANES;
        const int64_t end = min((along + 1) * job.segment_length, job.length);
        first = number % job.inner + job.inner * (start + job.length * outer);
        exists = outer < job.outer;
        count = exists ? (end - start + LANES - 1) / LANES : 0;
    }
    int steps() const {
        return job.segment_length / LANES;
    }
    Partial read(int step) const {
        return Partial::of(step < count ? ((const Real *)job.source)[offset(step)] : neutral());
    }
    void write(int step, Partial partial) const {
        if (step < count) {
            ((Real *)job.result)[offset(step)] = partial.element();
        }
    }
    int64_t offset(int step) const {
        return first + step * (LANES * job.inner);
    }
};

/* The upper half of each stretch of lanes takes in the last result of its lower half. */
inline Partial scan_lanes(Partial partial) {
#pragma unroll
    for (int half = 1; half < LANES; half *= 2) {
        const Partial joined = partial.from_lane((lane() & -half) - 1).then(partial);
        partial = lane() & half ? joined : partial;
    }
    return partial;
}

/* Calls `visit` on what `read` gives for each step in order, with several loads under way. */
template <typename Read, typename Visit> inline void walk(int steps, Read read, Visit visit) {
#pragma unroll 1
    for (int step = 0; step < steps; step += STEPS_IN_FLIGHT) {
        Partial partials[STEPS_IN_FLIGHT];
#pragma unroll
        for (int i = 0; i < STEPS_IN_FLIGHT; i++) {
            partials[i] = read(step + i);
        }
#pragma unroll
        for (int i = 0; i < STEPS_IN_FLIGHT; i++) {
            visit(step + i, partials[i]);
        }
    }
}

/* Calls `visit` on this thread's results within the segment, and gives the segment's total. */
template <typename Visit> inline Partial scan_within(const Segment &segment, Visit visit) {
    Partial carry = Partial::of(neutral());
    const auto read = [&](int step) { return segment.read(step); };
    walk(segment.steps(), read, [&](int step, Partial partial) {
        const Partial scanned = scan_lanes(partial);
        visit(step, carry.then(scanned));
        carry = carry.then(LANES == 1 ? scanned : scanned.from_lane(LANES - 1)).tidied();
    });
    return carry;
}

/* One level of the totals, for one line. */
struct Level {
    const SnScanJob &job;
    int64_t line;
    int64_t start;
    int64_t length;

    Partial &operator[](int64_t along) const {
        return (
            (Partial *)job.totals)[start + line_start(line, job.inner, length) + along * job.inner];
    }
    int64_t groups() const {
        return (length + SN_SCAN_GROUP - 1) / SN_SCAN_GROUP;
    }
    void ascend() {
        start += job.inner * job.outer * length;
        length = groups();
    }
};

ENTRY total_segments(const SnScanJob job) {
    const Segment segment(job);
    const Partial total = scan_within(segment, [](int, Partial) {});
    if (segment.exists && lane() % LANES == 0) {
        ((Partial *)job.totals)[segment.number] = total;
    }
}

ENTRY scan_groups(const SnScanJob job) {
    const int64_t lines = job.inner * job.outer;
    const int64_t group = thread_number() / lines;
    Level level = {job, thread_number() % lines, job.level_start, job.level_length};
    if (group >= level.groups()) {
        return;
    }
    const int count = min(level.length - group * SN_SCAN_GROUP, (int64_t)SN_SCAN_GROUP);
    Partial *totals = &level[group * SN_SCAN_GROUP];
    Partial running = Partial::of(neutral());
    const auto read = [&](int step) { return totals[min(step, count - 1) * job.inner]; };
    walk(count, read, [&](int step, Partial total) {
        if (step < count) {
            running = totals[step * job.inner] = running.then(total).tidied();
        }
    });
    level.ascend();
    level[group] = running;
}

ENTRY scan_segments(const SnScanJob job) {
    const Segment segment(job);
    Level level = {job, segment.line, 0, job.segments};
    int64_t along = segment.exists ? segment.along : 0;
    Partial carries[SN_SCAN_LEVELS];
#pragma unroll
    for (Partial &carry : carries) {
        carry = along % SN_SCAN_GROUP > 0 ? level[along - 1] : Partial::of(neutral());
        along /= SN_SCAN_GROUP;
        level.ascend();
    }
    scan_within(segment, [&](int step, Partial running) {
#pragma unroll
        for (const Partial &carry : carries) {
            running = carry.then(running);
        }
        segment.write(step, running);
    });
}
