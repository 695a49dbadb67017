#include "backend/host/algorithms.h"

const SnAlgorithms sn_host_algorithms = {
    .product = sn_host_product,
    .page_products = sn_host_page_products,
    .scan = sn_host_scan,
    .sort = sn_host_sort,
    .pack = sn_host_pack,
    .scatter = sn_host_scatter,
    .convolve = sn_host_convolve,
};
