// Copies bytes that do not fill whole words. A thread has one word of the result.

@group(0) @binding(1) var<storage, read> bytes_in: array<u32>;
@group(0) @binding(2) var<storage, read_write> bytes_out: array<u32>;

const FROM = 0u;
const TO = 1u;
const COUNT = 2u;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let point = point_of(group, local);
    if (any(point >= job.extents)) {
        return;
    }
    let own = argument(TO) / 4u + u32(point.x);
    var word = bytes_out[own];
    for (var byte = 0; byte < 4; byte++) {
        let offset = 4u * own + u32(byte) - argument(TO);
        if (offset < argument(COUNT)) {
            let origin = argument(FROM) + offset;
            word = with_part(word, byte, 8u, part_of(bytes_in[origin / 4u], i32(origin), 8u));
        }
    }
    bytes_out[own] = word;
}
