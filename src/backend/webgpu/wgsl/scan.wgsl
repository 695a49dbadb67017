// A thread walks one segment of a line: first for its total, and last for its results. In between,
// the totals are scanned in groups of SEGMENT, and so are the totals of those, level after level.
// What a stretch carries in is the very result that the one before it ended with, so sums of
// non-negative numbers never fall. The host defines `Word`, `SEGMENT` and `combined`.

@group(0) @binding(1) var<storage, read> source: array<Word>;
@group(0) @binding(2) var<storage, read_write> totals: array<Word>;
@group(0) @binding(3) var<storage, read_write> result: array<Word>;

const STAGE = 0u;
const LENGTH = 1u; // of the lines, or of the level whose groups are scanned
const LEVEL_START = 2u;

const TOTAL_SEGMENTS = 0u;
const SCAN_GROUPS = 1u;
const MOST_LEVELS = 6;

// Where element `along` of this thread's line is, among lines of `length`.
fn place(point: vec3i, along: i32, length: i32) -> i32 {
    return point.x + job.extents.x * (along + length * point.z);
}

fn level_size(length: i32) -> i32 {
    return job.extents.x * length * job.extents.z;
}

fn total_segment(point: vec3i, length: i32) {
    var running = source[place(point, SEGMENT * point.y, length)];
    for (var at = SEGMENT * point.y + 1; at < min(SEGMENT * (point.y + 1), length); at++) {
        running = combined(running, source[place(point, at, length)]);
    }
    totals[place(point, point.y, job.extents.y)] = running;
}

fn scan_group(point: vec3i, length: i32, start: i32) {
    var running = totals[start + place(point, SEGMENT * point.y, length)];
    for (var at = SEGMENT * point.y + 1; at < min(SEGMENT * (point.y + 1), length); at++) {
        running = combined(running, totals[start + place(point, at, length)]);
        totals[start + place(point, at, length)] = running;
    }
    totals[start + level_size(length) + place(point, point.y, job.extents.y)] = running;
}

fn scan_segment(point: vec3i, length: i32) {
    var carries: array<Word, MOST_LEVELS>;
    var carried = 0;
    var start = 0;
    var level_length = job.extents.y;
    for (var along = point.y; along > 0; along /= SEGMENT) {
        if (along % SEGMENT > 0) {
            carries[carried] = totals[start + place(point, along - 1, level_length)];
            carried++;
        }
        start += level_size(level_length);
        level_length = (level_length + SEGMENT - 1) / SEGMENT;
    }
    var running: Word;
    for (var at = SEGMENT * point.y; at < min(SEGMENT * (point.y + 1), length); at++) {
        let element = source[place(point, at, length)];
        running = select(element, combined(running, element), at > SEGMENT * point.y);
        var whole = running;
        for (var level = 0; level < carried; level++) {
            whole = combined(carries[level], whole);
        }
        result[place(point, at, length)] = whole;
    }
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let point = point_of(group, local); // inner, segment or group, outer
    if (any(point >= job.extents)) {
        return;
    }
    let length = i32(argument(LENGTH));
    if (argument(STAGE) == TOTAL_SEGMENTS) {
        total_segment(point, length);
    } else if (argument(STAGE) == SCAN_GROUPS) {
        scan_group(point, length, i32(argument(LEVEL_START)));
    } else {
        scan_segment(point, length);
    }
}
