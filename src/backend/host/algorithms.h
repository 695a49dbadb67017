/* The CPU's whole-array algorithms. */
#ifndef SN_BACKEND_HOST_ALGORITHMS_H
#define SN_BACKEND_HOST_ALGORITHMS_H

#include "device/device.h"

extern const SnAlgorithms sn_host_algorithms;
extern const SnDenseApi sn_host_dense;
extern const SnFourierApi sn_host_fourier;

SnStatus sn_host_product(SnDevice *device, const SnProduct *product);
SnStatus sn_host_page_products(SnDevice *device, const SnPageProducts *products);
SnStatus sn_host_scan(SnDevice *device, const SnScan *scan);
SnStatus sn_host_sort(SnDevice *device, const SnSort *sort);
SnStatus sn_host_pack(SnDevice *device, const SnPack *pack);
SnStatus sn_host_scatter(SnDevice *device, const SnScatter *scatter);
SnStatus sn_host_convolve(SnDevice *device, const SnConvolution *convolution);
SnStatus sn_host_transform(SnDevice *device, const SnFourier *fourier);

/* The sort for elements of one byte. */
void sn_host_sort_bytes(SnDevice *device, const SnSort *sort);

/* Fills in the result from the leading half of its first dimension. */
void sn_host_complete_spectrum(SnDevice *device, const SnFourier *fourier);

#endif
