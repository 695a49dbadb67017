#include "backend/host/host.h"
#include "backend/host/wasi/unaided.h"
#include "base/memory.h"

/* Copies of the host's tables, with some entries replaced. */
typedef struct Tables {
    SnDeviceApi api;
    SnAlgorithms algorithms;
    SnDenseApi dense;
    void (*close_host)(SnDevice *device);
} Tables;

static void close_unaided(SnDevice *device) {
    Tables *tables = (Tables *)device->api;
    tables->close_host(device);
    free(tables);
}

SnDevice *sn_host_open_unaided(SnContext *cx, const SnBackend *compiler) {
    Tables *tables = SN_NEW(cx, Tables);
    SnDevice *device = tables ? sn_host_open(cx, compiler) : NULL;
    if (!device) {
        free(tables);
        return NULL;
    }
    *tables = (Tables){*device->api, *device->algorithms, *device->dense, device->api->close};
    tables->api.close = close_unaided;
    tables->algorithms.product = sn_unaided_product;
    tables->algorithms.page_products = sn_unaided_page_products;
    tables->dense.solve = sn_unaided_solve;
    tables->dense.lu = sn_unaided_lu;
    tables->dense.cholesky = sn_unaided_cholesky;
    tables->dense.qr = sn_unaided_qr;
    device->api = &tables->api;
    device->algorithms = &tables->algorithms;
    device->dense = &tables->dense;
    device->memory_bytes = PTRDIFF_MAX;
    return device;
}
