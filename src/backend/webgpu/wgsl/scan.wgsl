// A thread walks one segment of a line: first for its total, and then, once the totals have been
// scanned, for its results. The host defines `Word`, `SEGMENT` and `combined`.

@group(0) @binding(1) var<storage, read> source: array<Word>;
@group(0) @binding(2) var<storage, read> earlier: array<Word>;
@group(0) @binding(3) var<storage, read_write> result: array<Word>;

const LENGTH = 0u;
const WANTS_TOTALS = 1u;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let point = point_of(group, local); // inner, segment, outer
    if (any(point >= job.extents)) {
        return;
    }
    let inner = job.extents.x;
    let length = i32(argument(LENGTH));
    let wants_totals = argument(WANTS_TOTALS) != 0u;
    let own = point.x + inner * (point.y + job.extents.y * point.z);
    let first = point.x + inner * (SEGMENT * point.y + length * point.z);
    var has_running = !wants_totals & (point.y > 0);
    var running = earlier[select(0, own - inner, has_running)];
    for (var step = 0; step < min(SEGMENT, length - SEGMENT * point.y); step++) {
        let element = source[first + inner * step];
        running = select(element, combined(running, element), has_running);
        has_running = true;
        if (!wants_totals) {
            result[first + inner * step] = running;
        }
    }
    if (wants_totals) {
        result[own] = running;
    }
}
