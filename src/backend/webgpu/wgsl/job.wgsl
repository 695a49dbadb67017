// What every shader is given. It matches Job in queue.c. A shader binds only its own parameters.
struct Job {
    origin: vec3i, // of this dispatch, in workgroups
    zero: u32,     // which no compiler can know
    extents: vec3i,
    sweep: i32,
    shifts: vec3u, // the logarithms of a workgroup's extents
    depth: i32, // how many sweeps this dispatch makes
    sweeps: i32,
    parameters: array<vec4u, 128>,
}

fn point_of(group: vec3u, local: u32) -> vec3i {
    let digits = vec3u(local) >> vec3u(0u, job.shifts.x, job.shifts.x + job.shifts.y);
    let within = digits & ((vec3u(1u) << job.shifts) - 1u);
    return ((job.origin + vec3i(group)) << job.shifts) + vec3i(within);
}

fn argument(number: u32) -> u32 {
    return job.parameters[number / 2u][number % 2u * 2u];
}

// There is no storage of 8 or 16 bits, so elements share words.
fn part_of(word: u32, index: i32, width: u32) -> u32 {
    return extractBits(word, u32(index) * width % 32u, width);
}

fn with_part(word: u32, index: i32, width: u32, part: u32) -> u32 {
    return insertBits(word, part, u32(index) * width % 32u, width);
}

// For shaders that bind `source` as words and `result` as atomic words.
fn copy_element(origin: u32, place: u32, bytes: u32) {
    if (bytes >= 4u) {
        for (var word = 0u; word < bytes / 4u; word++) {
            atomicStore(&result[bytes / 4u * place + word], source[bytes / 4u * origin + word]);
        }
        return;
    }
    let part = part_of(source[origin * bytes / 4u], i32(origin), 8u * bytes);
    atomicAnd(&result[place * bytes / 4u], with_part(~0u, i32(place), 8u * bytes, part));
    atomicOr(&result[place * bytes / 4u], with_part(0u, i32(place), 8u * bytes, part));
}
