// Makes several sweeps over a tile between one load and one store. Each state has a board with two
// sides, of which a sweep reads one and writes the other. The host defines `TILE`, `REACH`,
// `load_cell`, `run_point` and `store_cell`.

const CELLS = TILE.x * TILE.y;

fn place_of(cell: i32) -> vec2i {
    return vec2i(vec2u(u32(cell) % u32(TILE.x), u32(cell) / u32(TILE.x)));
}

fn is_clear_of(margin: vec2i, place: vec2i) -> bool {
    return all((place >= margin) & (place < TILE - margin));
}

fn wrapped(point: vec2i) -> vec3i {
    return vec3i(wrap_index(point.x, job.extents.x), wrap_index(point.y, job.extents.y), 0);
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let halo = job.depth * REACH;
    let corner = (job.origin.xy + vec2i(group.xy)) * (TILE - 2 * halo) - halo;
    for (var cell = i32(local); cell < CELLS; cell += 256) {
        let point = wrapped(corner + place_of(cell));
        load_cell(cell, point.x + job.extents.x * point.y);
    }
    for (var done = 0; done < job.depth; done++) {
        workgroupBarrier();
        let side = (done & 1) * CELLS;
        for (var cell = i32(local); cell < CELLS; cell += 256) {
            if (is_clear_of((done + 1) * REACH, place_of(cell))) {
                let point = wrapped(corner + place_of(cell));
                run_point(point, job.sweep + done, side + cell, CELLS - side + cell);
            }
        }
    }
    for (var cell = i32(local); cell < CELLS; cell += 256) {
        let point = corner + place_of(cell);
        if (is_clear_of(halo, place_of(cell)) & all(point < job.extents.xy)) {
            store_cell((job.depth & 1) * CELLS + cell, point.x + job.extents.x * point.y);
        }
    }
}
