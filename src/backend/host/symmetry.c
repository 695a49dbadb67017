#include "backend/host/symmetry.h"

#include "base/chunks.h"
#include "device/parts.h"

enum {
    TASK_COLUMNS = 16
};

typedef struct Mirroring {
    const SnProduct *product;
    bool conjugates;
    SnChunks columns;
} Mirroring;

/* Once a transpose is stored, only its elements tell what it is. Most fail at their first pair. */
static bool has_transposed_copy(const SnProduct *product, bool conjugated) {
    int parts = sn_type_is_complex(product->type) ? 2 : 1;
    for (int64_t k = 0; k < product->depth; k++) {
        for (int64_t i = 0; i < product->rows; i++) {
            for (int part = 0; part < parts; part++) {
                int64_t in_a = parts * (i + k * product->rows) + part;
                int64_t in_b = parts * (k + i * product->depth) + part;
                double b = sn_part_at(product->type, product->b, in_b);
                if (sn_part_at(product->type, product->a, in_a) != (part && conjugated ? -b : b)) {
                    return false;
                }
            }
        }
    }
    return true;
}

#define DEFINE_MIRROR(name, Type)                                                      \
    static void name(void *data, int64_t index, int worker) {                          \
        (void)worker;                                                                  \
        typedef Type Real;                                                             \
        const Mirroring *job = data;                                                   \
        SnChunk columns = sn_chunk(job->columns, index);                               \
        Real *c = job->product->c;                                                     \
        int64_t n = job->product->rows;                                                \
        int64_t parts = sn_type_is_complex(job->product->type) ? 2 : 1;                \
        for (int64_t i = columns.begin; i < n; i++) {                                  \
            for (int64_t j = columns.begin; j < SN_MIN(columns.end, i + 1); j++) {     \
                const Real *above = c + parts * (j + n * i);                           \
                Real *below = c + parts * (i + n * j);                                 \
                below[0] = above[0];                                                   \
                if (parts == 2) {                                                      \
                    below[1] = !job->conjugates ? above[1] : (i == j ? 0 : -above[1]); \
                }                                                                      \
            }                                                                          \
        }                                                                              \
    }

DEFINE_MIRROR(mirror_f64, double)
DEFINE_MIRROR(mirror_f32, float)

static void mirror(SnContext *cx, const SnProduct *product, bool conjugates) {
    int64_t n = product->rows;
    Mirroring job = {product, conjugates,
                     sn_chunks_of(n, n * n > SN_TASK_ELEMENTS ? TASK_COLUMNS : n)};
    SnTask *task = sn_type_real(product->type) == SN_F32 ? mirror_f32 : mirror_f64;
    sn_parallel(cx, job.columns.count, task, &job);
}

void sn_product_mirror(SnContext *cx, const SnProduct *product) {
    bool is_complex = sn_type_is_complex(product->type);
    bool may_have_copy = product->rows == product->columns && (product->rows > 1 || is_complex) &&
                         product->a_form == SN_AS_STORED && product->b_form == SN_AS_STORED;
    if (sn_product_is_symmetric(product)) {
        mirror(cx, product, sn_product_conjugates(product));
    } else if (may_have_copy && is_complex && has_transposed_copy(product, true)) {
        mirror(cx, product, true);
    } else if (may_have_copy && has_transposed_copy(product, false)) {
        mirror(cx, product, false);
    }
}
