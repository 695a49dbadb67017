// Makes several sweeps over a tile between one load and one store. Each state has a board with two
// sides, of which a sweep reads one and writes the other. The host defines `TILE`, `REACH`,
// `load_cell`, `store_cell`, `run_point`, and `run_cells`, which calls `run_cell` for a thread's.

const CELLS = TILE.x * TILE.y;

fn place_of(cell: i32) -> vec2i {
    return vec2i(vec2u(u32(cell) % u32(TILE.x), u32(cell) / u32(TILE.x)));
}

fn wrapped(point: vec2i) -> vec3i {
    return vec3i(wrap_index(point.x, job.extents.x), wrap_index(point.y, job.extents.y), 0);
}

// Cells at the rim read anything. What that spoils stays in the halo.
fn run_cell(corner: vec2i, done: i32, cell: i32) {
    let side = (done & 1) * CELLS;
    run_point(wrapped(corner + place_of(cell)), job.sweep + done, side + cell, CELLS - side + cell);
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
        run_cells(corner, done, i32(local));
    }
    for (var cell = i32(local); cell < CELLS; cell += 256) {
        let place = place_of(cell);
        let point = corner + place;
        if (all((place >= halo) & (place < TILE - halo) & (point < job.extents.xy))) {
            store_cell((job.depth & 1) * CELLS + cell, point.x + job.extents.x * point.y);
        }
    }
}
