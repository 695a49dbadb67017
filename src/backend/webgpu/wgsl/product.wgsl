// A real matrix product, or one of the four that make a complex one. A workgroup computes 64 by 64
// results from slabs of depth 16, and each thread 4 by 4 of them. Each layer of workgroups has
// its own slice of the depth, and its own result.
// The host defines `Word`, `Real`, and `decoded` and `encoded` between them.

@group(0) @binding(1) var<storage, read> a: array<Word>;
@group(0) @binding(2) var<storage, read> b: array<Word>;
@group(0) @binding(3) var<storage, read_write> c: array<Word>;

// Lines are the rows of `a` and the columns of `b`.
struct Operand {
    start: u32,
    line_stride: u32,
    depth_stride: u32,
    lines: u32,
}

fn operand_at(first: u32) -> Operand {
    return Operand(argument(first), argument(first + 1u), argument(first + 2u), argument(first + 3u));
}

const DEPTH = 8u;
const SLICE = 9u;
const BEGIN = 10u; // of this dispatch's stretch of each slice
const END = 11u;
const RESULT_START = 12u;
const RESULT_STRIDE = 13u;
const ACCUMULATES = 14u;
const NEGATES = 15u;

var<workgroup> slab_of_a: array<vec4<Real>, 256>;
var<workgroup> slab_of_b: array<vec4<Real>, 256>;

// Which four lines a thread loads, and at which depth, so that neighbours read neighbours.
fn share_of(operand: Operand, local: u32) -> vec2u {
    let digits = vec2u(local % 16u, local / 16u);
    return select(digits.yx, digits, operand.line_stride < operand.depth_stride);
}

// Lines past the edge repeat the last, and their results are not stored.
fn addresses_of(operand: Operand, first_line: u32, depth: u32) -> vec4u {
    let lines = min(first_line + vec4u(0u, 1u, 2u, 3u), vec4u(operand.lines - 1u));
    return operand.start + lines * operand.line_stride + depth * operand.depth_stride;
}

fn store_result(row: u32, column: u32, layer: u32, sum: Real) {
    let rows = operand_at(0u).lines;
    let columns = operand_at(4u).lines;
    if ((row < rows) & (column < columns)) {
        let offset = row + rows * (column + columns * layer);
        let at = argument(RESULT_START) + argument(RESULT_STRIDE) * offset;
        let term = select(sum, -sum, argument(NEGATES) != 0u);
        c[at] = encoded(select(term, decoded(c[at]) + term, argument(ACCUMULATES) != 0u));
    }
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let corner = 64u * (vec2u(job.origin.xy) + group.xy);
    let left = operand_at(0u);
    let right = operand_at(4u);
    let of_a = share_of(left, local);
    let of_b = share_of(right, local);
    let layer = u32(job.origin.z) + group.z;
    let end = min(layer * argument(SLICE) + argument(END), argument(DEPTH));
    var sums0 = vec4<Real>();
    var sums1 = vec4<Real>();
    var sums2 = vec4<Real>();
    var sums3 = vec4<Real>();
    for (var done = layer * argument(SLICE) + argument(BEGIN); done < end; done += 16u) {
        let i = addresses_of(left, corner.x + 4u * of_a.x, done + of_a.y);
        let j = addresses_of(right, corner.y + 4u * of_b.x, done + of_b.y);
        let from_a = vec4(decoded(a[i.x]), decoded(a[i.y]), decoded(a[i.z]), decoded(a[i.w]));
        let from_b = vec4(decoded(b[j.x]), decoded(b[j.y]), decoded(b[j.z]), decoded(b[j.w]));
        slab_of_a[of_a.x + 16u * of_a.y] = select(vec4<Real>(), from_a, done + of_a.y < end);
        slab_of_b[of_b.x + 16u * of_b.y] = select(vec4<Real>(), from_b, done + of_b.y < end);
        workgroupBarrier();
        for (var k = 0u; k < 256u; k += 16u) {
            let x = slab_of_a[k + local % 16u];
            let y = slab_of_b[k + local / 16u];
            sums0 += x * y.x;
            sums1 += x * y.y;
            sums2 += x * y.z;
            sums3 += x * y.w;
        }
        workgroupBarrier();
    }
    let first = corner + 4u * vec2u(local % 16u, local / 16u);
    var sums = array(sums0, sums1, sums2, sums3);
    for (var cell = 0u; cell < 16u; cell++) {
        store_result(first.x + cell % 4u, first.y + cell / 4u, layer, sums[cell / 4u][cell % 4u]);
    }
}
