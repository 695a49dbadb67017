// A scatter in which the last write to each place wins. A thread has one write, and runs in each of
// three rounds.

@group(0) @binding(1) var<storage, read> positions: array<vec2u>;
@group(0) @binding(2) var<storage, read> source: array<u32>;
@group(0) @binding(3) var<storage, read_write> winners: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> result: array<atomic<u32>>;

const ROUND = 0u;
const ELEMENT_BYTES = 1u;
const HAS_ONE_VALUE = 2u;
const HAS_VOTED = 3u;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let point = point_of(group, local);
    if (any(point >= job.extents)) {
        return;
    }
    let index = u32(point.x);
    let place = f64_to_u32(f64_from_bits(positions[index])) - 1u;
    if (argument(ROUND) == 0u) {
        atomicStore(&winners[place], 0u);
    } else if (argument(ROUND) == 1u) {
        atomicMax(&winners[place], index);
    } else if (argument(HAS_ONE_VALUE) != 0u) {
        copy_element(0u, place, argument(ELEMENT_BYTES));
    } else if (argument(HAS_VOTED) == 0u || atomicLoad(&winners[place]) == index) {
        copy_element(index, place, argument(ELEMENT_BYTES));
    }
}
