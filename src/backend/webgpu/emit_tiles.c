/* The source of a tiled sweep, for wgsl/tiles.wgsl. The choice of a tile never changes results. */
#include "backend/webgpu/emit.h"
#include "backend/webgpu/gpu.h"

/* Halos repeat work. On an H100 that pays where launches take the time, and else only for the
 * smallest state. */
enum {
    FEW_POINTS = 1 << 17,
    SMALLEST_CELL_BYTES = 8,
    MOST_WORK =
        150,       /* at a point: beyond this, repeating it in halos costs more than memory does */
    HALO_SHARE = 8 /* a halo is at most this part of a tile's extent */
};

static SnType board_type(const SnStencil *stencil, int state) {
    return sn_wgsl_holds_singles(stencil->kernel, state) ? SN_F32 : stencil->states[state].type;
}

/* Of both sides of all boards, or 0 if the kernel does not suit tiles. */
static size_t bytes_of_cell(const SnStencil *stencil) {
    const SnKernel *kernel = stencil->kernel;
    bool suits =
        kernel->header.rank <= 2 && stencil->single_work + stencil->double_work <= MOST_WORK;
    size_t bytes = 0;
    for (int i = 0; i < kernel->header.state_count; i++) {
        suits = suits && sn_type_size(stencil->states[i].type) >= 4;
        bytes += 2 * sn_type_size(board_type(stencil, i));
    }
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        suits = suits && kernel->instrs[ref].kind != SN_IR_LOOP;
    }
    return suits ? bytes : 0;
}

SnTile sn_wgsl_choose_tile(const SnStencil *stencil, const int64_t *extents,
                           size_t workgroup_bytes) {
    static const int shapes[][2] = {{64, 32}, {32, 32}, {1024, 1}, {256, 1}};
    size_t cell_bytes = bytes_of_cell(stencil);
    bool pays = extents[0] * extents[1] <= FEW_POINTS || cell_bytes <= SMALLEST_CELL_BYTES;
    for (size_t i = 0; i < SN_COUNT_OF(shapes) && cell_bytes > 0 && pays; i++) {
        SnTile tile = {{shapes[i][0], shapes[i][1]}, shapes[i][0] / HALO_SHARE};
        for (int axis = 0; axis < 2; axis++) {
            int reach = stencil->reach[axis];
            tile.depth =
                reach ? SN_MIN(tile.depth, tile.extents[axis] / HALO_SHARE / reach) : tile.depth;
        }
        bool fits =
            tile.extents[0] <= extents[0] && tile.extents[1] <= extents[1] &&
            (size_t)tile.extents[0] * (size_t)tile.extents[1] * cell_bytes <= workgroup_bytes;
        if (fits && tile.depth > 1) {
            return tile;
        }
    }
    return (SnTile){0};
}

static bool print_in_tile(SnPrinter *printer, SnRef ref) {
    const SnStencil *stencil = printer->owner;
    const SnInstr *instr = &printer->kernel->instrs[ref];
    int count = printer->kernel->header.state_count;
    if (instr->kind == SN_IR_STORE) {
        SnSnippet value = sn_print_name(printer, sn_wgsl_stored_value(printer->kernel, instr));
        sn_print_line(printer, "board%d[next_cell] = %s;", instr->code - count,
                      sn_wgsl_bits(board_type(stencil, instr->code - count), value.text).text);
    } else if (instr->kind == SN_IR_LOAD && instr->code < count) {
        SnSnippet cell = sn_snippet("board%d[cell + %d + %d * TILE.x]", instr->code,
                                    instr->shift[0], instr->shift[1]);
        sn_print_define(printer, ref, "%s",
                        sn_wgsl_from_bits(board_type(stencil, instr->code), cell.text).text);
    } else {
        return sn_wgsl_print_instr(printer, ref);
    }
    return true;
}

static void print_transfers(const SnKernel *kernel, SnText *source) {
    int count = kernel->header.state_count;
    sn_text_printf(source, "\nfn load_cell(cell: i32, at: i32) {\n");
    for (int i = 0; i < count; i++) {
        sn_text_printf(source,
                       sn_wgsl_holds_singles(kernel, i) ? "    board%d[cell] = load_single%d(at);\n"
                                                        : "    board%d[cell] = buffer%d[at];\n",
                       i, i);
    }
    sn_text_printf(source, "}\n\nfn store_cell(cell: i32, at: i32) {\n");
    for (int i = 0; i < count; i++) {
        sn_text_printf(source,
                       sn_wgsl_holds_singles(kernel, i) ? "    store_single%d(at, board%d[cell]);\n"
                                                        : "    buffer%d[at] = board%d[cell];\n",
                       count + i, i);
    }
    sn_text_printf(source, "}\n\n");
}

/* Unrolled, so that all work on positions leaves the loop over sweeps. */
static void print_cells(SnTile tile, SnText *source) {
    sn_text_printf(source, "\nfn run_cells(corner: vec2i, done: i32, first: i32) {\n");
    for (int cell = 0; cell < tile.extents[0] * tile.extents[1]; cell += SN_WORKGROUP) {
        sn_text_printf(source, "    run_cell(corner, done, first + %d);\n", cell);
    }
    sn_text_printf(source, "}\n");
}

void sn_wgsl_print_tiles(const SnStencil *stencil, SnTile tile, SnText *source) {
    const SnKernel *kernel = stencil->kernel;
    sn_wgsl_print_bindings(kernel, false, source);
    sn_text_printf(source, "const TILE = vec2i(%d, %d);\nconst REACH = vec2i(%d, %d);\n",
                   tile.extents[0], tile.extents[1], stencil->reach[0], stencil->reach[1]);
    for (int i = 0; i < kernel->header.state_count; i++) {
        sn_text_printf(source, "var<workgroup> board%d: array<%s, 2 * CELLS>;\n", i,
                       sn_wgsl_is_pair(board_type(stencil, i)) ? "vec2u" : "u32");
    }
    sn_text_printf(source,
                   "\nfn run_point(point: vec3i, sweep: i32, cell: i32, next_cell: i32) {\n");
    SnPrinter printer = {.kernel = kernel,
                         .text = source,
                         .dialect = SN_DIALECT_WGSL,
                         .depth = 1,
                         .hook = print_in_tile,
                         .owner = (void *)stencil};
    sn_print_body(&printer);
    sn_text_printf(source, "}\n");
    print_cells(tile, source);
    print_transfers(kernel, source);
    sn_wgsl_append_file(source, "tiles.wgsl");
}
