/* The CPU without OpenBLAS: its own products, triangular factorisations and QR. */
#ifndef SN_BACKEND_HOST_WASI_UNAIDED_H
#define SN_BACKEND_HOST_WASI_UNAIDED_H

#include "device/device.h"

/* As sn_host_open. What is not listed below still asks for its library, and so fails by name. */
SnDevice *sn_host_open_unaided(SnContext *cx, const SnBackend *compiler);

SnStatus sn_unaided_product(SnDevice *device, const SnProduct *product);
SnStatus sn_unaided_page_products(SnDevice *device, const SnPageProducts *products);
SnStatus sn_unaided_solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond);
SnStatus sn_unaided_lu(SnDevice *device, SnMatrix a, double *order, int *sign);
SnStatus sn_unaided_cholesky(SnDevice *device, SnMatrix a, int *failed_at);
SnStatus sn_unaided_qr(SnDevice *device, const SnQr *qr);

#endif
