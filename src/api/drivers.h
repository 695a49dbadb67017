#ifndef SN_API_DRIVERS_H
#define SN_API_DRIVERS_H

#include "device/device.h"

/* The back ends of this build. */
extern const SnDrivers sn_drivers;

#endif
