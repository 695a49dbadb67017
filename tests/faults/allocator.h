/* Stands between Sinter's code on this thread and the C library's allocator. */
#ifndef SN_TESTS_FAULTS_ALLOCATOR_H
#define SN_TESTS_FAULTS_ALLOCATOR_H

#include <stdbool.h>

/* Asked before each allocation, unless it is NULL. */
typedef bool Saboteur(void *data);

void sabotage_allocations(Saboteur *saboteur, void *data);

#endif
