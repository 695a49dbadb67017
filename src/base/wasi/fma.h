/* Plain WebAssembly has no fused multiply-add, which the elementary functions are built on. */
#ifndef SN_BASE_WASI_FMA_H
#define SN_BASE_WASI_FMA_H

typedef double SnFma(double x, double y, double z);

/* Has `fma` call a quicker function that gives the same results. */
void sn_use_fma(SnFma *function);

#endif
