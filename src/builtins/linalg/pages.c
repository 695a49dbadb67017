/* Many matrix products as one step. */
#include "builtins/arguments.h"
#include "builtins/compose.h"

static bool pages_fit(const SnShape *a, const SnShape *b) {
    bool pages_pair = a->rank == 2 || b->rank == 2 || a->extents[2] == b->extents[2];
    double terms = (double)a->extents[0] * (double)a->extents[1] * (double)b->extents[1];
    return a->rank <= 3 && b->rank <= 3 && a->count > 0 && b->count > 0 &&
           a->extents[1] == b->extents[0] && pages_pair && terms <= SN_MOST_PAGE_TERMS;
}

static SnStatus page_products(SnCall *call) {
    SnArray *a = sn_arg_floats(call, 0);
    SnArray *b = a ? sn_arg_floats(call, 1) : NULL;
    SN_TRY(sn_status_of(call->cx, b));
    if (!pages_fit(sn_array_shape(a), sn_array_shape(b))) {
        return sn_fail_argument(call, 1, "pages that fit those of the first");
    }
    return sn_return_array(call, 0, sn_array_multiply_pages(call->cx, a, b));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_page_products", page_products, {2, 2}, 1,
     .help = "Z = sinter_page_products(X, Y)\n"
             "Multiplies the pages along the third dimension, or each by one matrix. A product has "
             "up to 2^27 multiplications. For library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(pages, builtins);
