/* The source of a tiled sweep, for wgsl/tiles.wgsl. The choice of a tile never changes results. */
#include "backend/webgpu/emit.h"
#include "backend/webgpu/gpu.h"

enum {
    MOST_WORK =
        150,       /* at a point: beyond this, repeating it in halos costs more than memory does */
    HALO_SHARE = 8 /* a halo is at most this part of a tile's extent */
};

static bool converts(const SnKernel *kernel, SnRef ref, SnType from, SnType to) {
    const SnInstr *instr = &kernel->instrs[ref];
    return instr->kind == SN_IR_APPLY && instr->code == SN_OP_CONVERT && instr->type == to &&
           kernel->instrs[instr->args[0]].type == from;
}

static bool loads(const SnInstr *instr, int buffer) {
    return instr->kind == SN_IR_LOAD && instr->code == buffer;
}

/* Whether a state is a double of which only a single is ever used or made. */
static bool is_rounded(const SnKernel *kernel, int state) {
    bool rounded = true;
    for (SnRef ref = 1; ref < kernel->count && rounded; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        if (instr->kind == SN_IR_STORE && instr->code == kernel->header.state_count + state) {
            rounded = converts(kernel, instr->args[2], SN_F32, SN_F64);
        }
        for (size_t i = 0; i < SN_COUNT_OF(instr->args) && rounded; i++) {
            rounded = !loads(&kernel->instrs[instr->args[i]], state) ||
                      converts(kernel, ref, SN_F64, SN_F32);
        }
    }
    return rounded;
}

static SnType board_type(const SnStencil *stencil, int state) {
    return is_rounded(stencil->kernel, state) ? SN_F32 : stencil->states[state].type;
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
    for (size_t i = 0; i < SN_COUNT_OF(shapes) && cell_bytes > 0; i++) {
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

static void print_board_read(SnPrinter *printer, SnRef ref, const SnInstr *load) {
    SnSnippet cell =
        sn_snippet("board%d[cell + %d + %d * TILE.x]", load->code, load->shift[0], load->shift[1]);
    sn_print_define(printer, ref, "%s",
                    sn_wgsl_from_bits((SnType)printer->kernel->instrs[ref].type, cell.text).text);
}

static void print_board_write(SnPrinter *printer, const SnInstr *store) {
    const SnKernel *kernel = printer->kernel;
    int state = store->code - kernel->header.state_count;
    SnRef value =
        is_rounded(kernel, state) ? kernel->instrs[store->args[2]].args[0] : store->args[2];
    SnSnippet bits =
        sn_wgsl_bits((SnType)kernel->instrs[value].type, sn_print_name(printer, value).text);
    sn_print_line(printer, "board%d[next_cell] = %s;", state, bits.text);
}

static bool loads_state(const SnKernel *kernel, const SnInstr *instr) {
    return instr->kind == SN_IR_LOAD && instr->code < kernel->header.state_count;
}

/* The board of a rounded state has what its loads would be converted to. */
static bool print_in_tile(SnPrinter *printer, SnRef ref) {
    const SnKernel *kernel = printer->kernel;
    const SnInstr *instr = &kernel->instrs[ref];
    const SnInstr *operand = &kernel->instrs[instr->args[0]];
    if (instr->kind == SN_IR_STORE) {
        print_board_write(printer, instr);
    } else if (loads_state(kernel, operand) && is_rounded(kernel, operand->code)) {
        print_board_read(printer, ref, operand);
    } else if (!loads_state(kernel, instr)) {
        return sn_wgsl_print_instr(printer, ref);
    } else if (!is_rounded(kernel, instr->code)) {
        print_board_read(printer, ref, instr);
    }
    return true;
}

static void print_transfers(const SnKernel *kernel, SnText *source) {
    int count = kernel->header.state_count;
    sn_text_printf(source, "\nfn load_cell(cell: i32, at: i32) {\n");
    for (int i = 0; i < count; i++) {
        sn_text_printf(
            source,
            is_rounded(kernel, i)
                ? "    board%d[cell] = f32_bits(f64_to_f32(f64_from_bits(buffer%d[at])));\n"
                : "    board%d[cell] = buffer%d[at];\n",
            i, i);
    }
    sn_text_printf(source, "}\n\nfn store_cell(cell: i32, at: i32) {\n");
    for (int i = 0; i < count; i++) {
        sn_text_printf(
            source,
            is_rounded(kernel, i)
                ? "    buffer%d[at] = f64_bits(f32_to_f64(f32_from_bits(board%d[cell])));\n"
                : "    buffer%d[at] = board%d[cell];\n",
            count + i, i);
    }
    sn_text_printf(source, "}\n\n");
}

void sn_wgsl_print_tiles(const SnStencil *stencil, SnTile tile, SnText *source) {
    const SnKernel *kernel = stencil->kernel;
    sn_wgsl_print_bindings(kernel, source);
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
                         .hook = print_in_tile};
    sn_print_body(&printer);
    sn_text_printf(source, "}\n");
    print_transfers(kernel, source);
    sn_wgsl_append_file(source, "tiles.wgsl");
}
