/* When pending arrays run. The language calls these at the points that the contract names. */
#ifndef SN_TENSOR_ENGINE_H
#define SN_TENSOR_ENGINE_H

#include "tensor/array.h"

/* Also opens the devices. Fails if the settings name a device that is missing. */
SnStatus sn_engine_open(SnContext *cx, const SnDrivers *drivers);
void sn_engine_close(SnContext *cx);

/* Raises the error of any pending operation that turns out to fail, with that operation's site.
 * Call it before each output or side effect, on entering `try`, before reporting another error,
 * and at the end of a run. It costs one test when nothing can fail. */
SnStatus sn_engine_settle(SnContext *cx);

/* While `prompt` is set, as it is inside `try`, an operation that can fail is settled at once. */
void sn_engine_set_prompt(SnContext *cx, bool prompt);

/* For `tic`: computes and stores every retained array, and waits for the device. */
SnStatus sn_engine_start_timing(SnContext *cx);

/* The same between the blocks of `parfor`. */
SnStatus sn_engine_store_all(SnContext *cx);

/* For each assignment after a `tic`: the array will be computed even if it is released unread,
 * unless another operation consumes it. */
SnStatus sn_engine_owe(SnContext *cx, SnArray *array);

/* For `toc` and `wait`: computes all that is owed, and waits for the device. */
SnStatus sn_engine_finish(SnContext *cx);

/* After an interrupt: what is pending keeps its value, but runs only once something needs it. */
void sn_engine_postpone(SnContext *cx);

/* Computes an array without moving it. */
SnStatus sn_engine_compute(SnContext *cx, SnArray *array);

/* For when the names of the scripts' files are freed, while arrays that they recorded live on. */
void sn_engine_forget_sites(SnContext *cx);

#endif
