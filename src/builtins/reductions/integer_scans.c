#include "builtins/reductions/integer_scans.h"

static inline int64_t combine(SnOp op, int64_t before, int64_t element) {
    int64_t product = 0;
    switch (op) {
    case SN_OP_PLUS:
        return before + element;
    case SN_OP_TIMES: /* only two large unsigned numbers overflow */
        return __builtin_mul_overflow(before, element, &product) ? INT64_MAX : product;
    case SN_OP_MIN:
        return SN_MIN(before, element);
    default:
        return SN_MAX(before, element);
    }
}

#define DEFINE_SCAN(name, Type, least, most)                                         \
    static void name(const SnScan *scan) {                                           \
        typedef Type Element;                                                        \
        const Element *source = scan->source;                                        \
        Element *result = scan->result;                                              \
        const SnOp op = scan->op;                                                    \
        const SnLines lines = scan->lines;                                           \
        const int64_t page = lines.inner * lines.length;                             \
        for (int64_t start = 0; start < page * lines.outer; start += page) {         \
            Element last = 0;                                                        \
            for (int64_t at = start; at < start + lines.inner; at++) {               \
                result[at] = last = source[at];                                      \
            }                                                                        \
            for (int64_t at = start + lines.inner; at < start + page; at++) {        \
                Element before = lines.inner == 1 ? last : result[at - lines.inner]; \
                int64_t exact = combine(op, before, source[at]);                     \
                result[at] = last = (Element)SN_MAX(SN_MIN(exact, most), least);     \
            }                                                                        \
        }                                                                            \
    }

DEFINE_SCAN(scan_i8, int8_t, INT8_MIN, INT8_MAX)
DEFINE_SCAN(scan_u8, uint8_t, 0, UINT8_MAX)
DEFINE_SCAN(scan_i16, int16_t, INT16_MIN, INT16_MAX)
DEFINE_SCAN(scan_u16, uint16_t, 0, UINT16_MAX)
DEFINE_SCAN(scan_i32, int32_t, INT32_MIN, INT32_MAX)
DEFINE_SCAN(scan_u32, uint32_t, 0, UINT32_MAX)

SnArray *sn_scan_narrow_integers(SnContext *cx, SnOp op, SnArray *x, int dim) {
    static void (*const loops[SN_TYPE_COUNT])(const SnScan *) = {
        [SN_BOOL] = scan_u8, [SN_I8] = scan_i8,   [SN_U8] = scan_u8,  [SN_I16] = scan_i16,
        [SN_U16] = scan_u16, [SN_I32] = scan_i32, [SN_U32] = scan_u32};
    const SnShape *shape = sn_array_shape(x);
    SnScan scan = {op, sn_array_class(x), sn_lines_of(shape, dim, dim),
                   .source = sn_array_read(cx, x)};
    SnArray *result = scan.source ? sn_array_new(cx, scan.type, shape, &scan.result) : NULL;
    if (result) {
        loops[scan.type](&scan);
    }
    return result;
}
