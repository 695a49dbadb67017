// A thread walks one segment of the mask: first to count, and then, once the counts have been
// scanned, to copy. The host defines `SEGMENT`.

@group(0) @binding(1) var<storage, read> mask: array<u32>;
@group(0) @binding(2) var<storage, read> source: array<u32>;
@group(0) @binding(3) var<storage, read> earlier: array<u32>;
@group(0) @binding(4) var<storage, read_write> result: array<atomic<u32>>;

const COUNT = 0u;
const ELEMENT_BYTES = 1u; // 0 for positions
const WANTS_COUNTS = 2u;

fn take(index: i32, place: u32) {
    if (argument(ELEMENT_BYTES) > 0u) {
        copy_element(u32(index), place, argument(ELEMENT_BYTES));
        return;
    }
    let position = f64_bits(i32_to_f64(index + 1));
    atomicStore(&result[2u * place], position.x);
    atomicStore(&result[2u * place + 1u], position.y);
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let point = point_of(group, local);
    if (any(point >= job.extents)) {
        return;
    }
    let wants_counts = argument(WANTS_COUNTS) != 0u;
    let end = min(SEGMENT * (point.x + 1), i32(argument(COUNT)));
    var place = select(earlier[max(point.x - 1, 0)], 0u, wants_counts | (point.x == 0));
    for (var index = SEGMENT * point.x; index < end; index++) {
        let chosen = part_of(mask[index / 4], index, 8u);
        if ((chosen != 0u) & !wants_counts) {
            take(index, place);
        }
        place += chosen;
    }
    if (wants_counts) {
        atomicStore(&result[point.x], place);
    }
}
