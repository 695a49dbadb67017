/* The processes that run the trips of `parfor`. Without them an interpreter runs the trips itself.
 */
#ifndef SINTER_PARALLEL_H
#define SINTER_PARALLEL_H

#include <sinter/script.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SnWorkers SnWorkers;

/* `program` is the path of the `sinter` command of this same version; it is borrowed until closing,
 * and started only when a loop needs it. In a process that `mpirun` or `srun` started as one of
 * several, this joins the others. The context only takes the message of a failure, after which
 * `*workers` is NULL. */
SnStatus sn_workers_open(SnContext *context, const char *program, SnWorkers **workers);

/* Accepts NULL. No interpreter may still use them. */
void sn_workers_close(SnWorkers *workers);

/* False on every MPI rank but the first. Such a rank calls sn_workers_follow, and runs no script.
 */
bool sn_workers_lead(const SnWorkers *workers);

/* Runs trips for the first rank, until that closes its workers. */
SnStatus sn_workers_follow(SnContext *context, SnWorkers *workers);

/* They are borrowed until the interpreter closes. */
SnStatus sn_interpreter_use_workers(SnInterpreter *interpreter, SnWorkers *workers);

/* All that the command does as `sinter worker NUMBER`. Gives the exit code. */
int sn_worker_main(int number);

#ifdef __cplusplus
}
#endif

#endif
