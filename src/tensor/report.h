/* The events of kernels. While nobody listens these do nothing. */
#ifndef SN_TENSOR_REPORT_H
#define SN_TENSOR_REPORT_H

#include "base/events.h"
#include "tensor/plan.h"

typedef struct SnKernelReport {
    const SnRun *run;
    const SnSegment *segment;
    const SnStep *step;
    SnTier tier;
    double began;
    double launched;
} SnKernelReport;

void sn_report_begin(SnKernelReport *report);

/* Once it has its tier. */
void sn_report_chosen(const SnKernelReport *report);
SnStatus sn_report_launching(SnKernelReport *report);
SnStatus sn_report_end(const SnKernelReport *report);

/* For work that is no generated kernel, such as a matrix product that `began` at sn_event_start. */
SnStatus sn_report_algorithm(SnDevice *device, const char *name, double began, double bytes);

#endif
