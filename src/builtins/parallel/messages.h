/* The bodies of the messages between a loop's caller and its workers. Each function uses the
 * innermost scope, which owns what is read. */
#ifndef SN_BUILTINS_PARALLEL_MESSAGES_H
#define SN_BUILTINS_PARALLEL_MESSAGES_H

#include "builtins/parallel/loop.h"

/* With it go the current folder, the path, the states of warnings, the format and the globals.
 * Reading it adopts those. */
SnStatus sn_message_write_loop(const SnParallelLoop *loop, SnValueList *kept, SnText *body);
SnStatus sn_message_read_loop(SnVm *vm, const SnText *body, SnParallelLoop *loop);

SnStatus sn_message_write_batch(SnVm *vm, SnBatch batch, SnValue parts, SnValueList *kept,
                                SnText *body);

/* Runs the batch, and writes its result. */
SnStatus sn_message_answer_batch(const SnParallelLoop *loop, const SnText *body, SnMessage *answer);

/* The error that the context has, as an answer. */
SnStatus sn_message_write_error(SnVm *vm, SnMessage *answer);

#endif
