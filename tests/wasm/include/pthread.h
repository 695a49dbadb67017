/* A test that starts a thread is skipped. */
#ifndef TESTS_WASM_PTHREAD_H
#define TESTS_WASM_PTHREAD_H

#define pthread_create(...) (skip(), SN_UNSUPPORTED(__VA_ARGS__))
#define pthread_join(...) SN_UNSUPPORTED(__VA_ARGS__)

#endif
