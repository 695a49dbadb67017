/* Matrix products, by wgsl/product.wgsl. A complex one is four real ones over the same memory. */
#include "backend/webgpu/gpu.h"
#include "base/scope.h"
#include "device/pool.h"

enum {
    TILE = 64,
    BUSY_GROUPS = 512, /* a product of fewer tiles is also cut into slices of its depth */
    THINNEST_SLICE = 512,
    FEWEST_LAYERS = 4,
    MOST_DEPTH = 8192 /* of one dispatch, which keeps its loop short */
};

#define CODING(word, real, decoding, encoding)                  \
    "alias Word = " word ";\nalias Real = " real ";\n"          \
    "fn decoded(word: Word) -> Real { return " decoding "; }\n" \
    "fn encoded(x: Real) -> Word { return " encoding "; }\n"

static const char *coding_of(const SnContext *cx, SnType part) {
    if (part == SN_F32) {
        return CODING("u32", "f32", "f32_from_bits(word)", "f32_bits(x)");
    }
    return cx->settings.single_precision
               ? CODING("vec2u", "f32", "f64_to_f32(f64_from_bits(word))",
                        "f64_bits(f32_to_f64(x))")
               : CODING("vec2u", "f64", "f64_from_bits(word)", "f64_bits(x)");
}

/* In the order of the shader's arguments, and in units of a real number. */
typedef struct Operand {
    uint64_t start;
    uint64_t line_stride;
    uint64_t depth_stride;
    uint64_t lines;
} Operand;

typedef union Arguments {
    struct {
        Operand a;
        Operand b;
        uint64_t depth;
        uint64_t slice;
        uint64_t begin;
        uint64_t end;
        uint64_t result_start;
        uint64_t result_stride;
        uint64_t accumulates;
        uint64_t negates;
    };
    uint64_t words[16];
} Arguments;

/* One real product: a stretch of each slice, and a part of each factor, 0 for the real one. */
typedef struct Piece {
    int64_t slice;
    int64_t done;
    int part_of_a;
    int part_of_b;
} Piece;

static uint64_t part_count(const SnProduct *product) {
    return sn_type_is_complex(product->type) ? 2 : 1;
}

static Operand operand_of(const SnProduct *product, int64_t lines, bool lines_are_neighbours) {
    uint64_t parts = part_count(product);
    return (Operand){.line_stride = parts * (uint64_t)(lines_are_neighbours ? 1 : product->depth),
                     .depth_stride = parts * (uint64_t)(lines_are_neighbours ? lines : 1),
                     .lines = (uint64_t)lines};
}

static Arguments arguments_for(const SnProduct *product, Piece piece) {
    bool a_turns = piece.part_of_a && product->a_form == SN_CONJUGATE_TRANSPOSED;
    bool b_turns = piece.part_of_b && product->b_form == SN_CONJUGATE_TRANSPOSED;
    Arguments arguments = {
        .a = operand_of(product, product->rows, product->a_form == SN_AS_STORED),
        .b = operand_of(product, product->columns, product->b_form != SN_AS_STORED),
        .depth = (uint64_t)product->depth,
        .slice = (uint64_t)piece.slice,
        .begin = (uint64_t)piece.done,
        .end = (uint64_t)SN_MIN(piece.done + MOST_DEPTH, piece.slice),
        .result_start = piece.part_of_a != piece.part_of_b,
        .result_stride = part_count(product),
        .accumulates = piece.done > 0 || piece.part_of_a,
        .negates = (piece.part_of_a && piece.part_of_b) ^ a_turns ^ b_turns};
    arguments.a.start = (uint64_t)piece.part_of_a;
    arguments.b.start = (uint64_t)piece.part_of_b;
    return arguments;
}

static SnStatus run_piece(SnWebGpu *gpu, const SnProduct *product, Piece piece) {
    SnRoutine routine = {"product.wgsl",
                         coding_of(gpu->device.cx, sn_type_real(product->type)),
                         {.buffer_count = 3, .written = 1U << 2}};
    Arguments arguments = arguments_for(product, piece);
    int64_t layers = sn_divide_up(product->depth, piece.slice);
    SnDispatch dispatch = {
        .buffers = (const void *[]){product->a, product->b, product->c},
        .parameters = arguments.words,
        .parameter_count = SN_COUNT_OF(arguments.words),
        .groups = {sn_divide_up(product->rows, TILE), sn_divide_up(product->columns, TILE), layers},
        .work = (double)product->rows * (double)product->columns * (double)layers *
                (double)(arguments.end - arguments.begin)};
    return sn_routine_run(gpu, &routine, dispatch);
}

static SnStatus run_slices(SnWebGpu *gpu, const SnProduct *product, int64_t slice) {
    int parts = (int)part_count(product);
    for (int64_t done = 0; done < slice; done += MOST_DEPTH) {
        for (int pair = 0; pair < parts * parts; pair++) {
            SN_TRY(run_piece(gpu, product, (Piece){slice, done, pair / 2, pair % 2}));
        }
    }
    return SN_OK;
}

/* The last of the running sums of the slices' results is the whole. */
static SnStatus run_in_layers(SnDevice *device, const SnProduct *product, int64_t slice) {
    int64_t layers = sn_divide_up(product->depth, slice);
    int64_t count = product->rows * product->columns;
    size_t bytes = (size_t)count * sn_type_size(product->type);
    SnProduct layered = *product;
    layered.c = sn_pool_scratch(device, layers, bytes);
    char *sums = layered.c ? sn_pool_scratch(device, layers, bytes) : NULL;
    SN_TRY(sn_status_of(device->cx, sums));
    SN_TRY(run_slices((SnWebGpu *)device, &layered, slice));
    SnLines lines = {count * (int64_t)part_count(product), layers, 1};
    SN_TRY(device->algorithms->scan(
        device, &(SnScan){SN_OP_PLUS, sn_type_real(product->type), lines, layered.c, sums}));
    return sn_webgpu_copy(device, product->c, sums + (size_t)(layers - 1) * bytes, bytes);
}

SnStatus sn_webgpu_product(SnDevice *device, const SnProduct *product) {
    int64_t tiles = sn_divide_up(product->rows, TILE) * sn_divide_up(product->columns, TILE);
    int64_t layers = SN_MIN(BUSY_GROUPS / tiles, product->depth / THINNEST_SLICE);
    if (layers < FEWEST_LAYERS) {
        return run_slices((SnWebGpu *)device, product, product->depth);
    }
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope,
                          run_in_layers(device, product, sn_divide_up(product->depth, layers)));
}
