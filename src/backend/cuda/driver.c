#include "backend/cuda/driver.h"

#include "base/library.h"

enum {
    OUT_OF_MEMORY = 2,
    ILLEGAL_ADDRESS = 700,
    LAUNCH_TIMEOUT = 702,
    ASSERTION_FAILED = 710,
    HARDWARE_STACK_ERROR = 714, /* the first of the faults of an instruction */
    LAUNCH_FAILED = 719,        /* and the last */
    OLDEST_ARCHITECTURE_OF_CUDA_13 = 75
};

typedef enum Attribute {
    KILOHERTZ = 13,
    PROCESSORS = 16,
    MEMORY_KILOHERTZ = 36,
    MEMORY_BUS_BITS = 37,
    ARCHITECTURE_MAJOR = 75,
    ARCHITECTURE_MINOR = 76,
    DOUBLE_COST = 87,
    SHARED_BYTES = 97,
} Attribute;

static const char remedy[] = "Install the NVIDIA driver, version 525 or newer.";

static const char *describe(const SnCudaDriver *driver, int result) {
    const char *text = NULL;
    return driver->error_text(result, &text) == 0 ? text : "unknown error";
}

/* After one of these, the driver gives the same error for every call of the process. */
static bool is_sticky(int result) {
    return result == ILLEGAL_ADDRESS || result == LAUNCH_TIMEOUT || result == ASSERTION_FAILED ||
           (result >= HARDWARE_STACK_ERROR && result <= LAUNCH_FAILED);
}

SnStatus sn_cuda_driver_status(SnContext *cx, const SnCudaDriver *driver, int result) {
    if (result == 0) {
        return SN_OK;
    }
    if (result == OUT_OF_MEMORY) {
        return sn_fail_memory(cx);
    }
    return sn_fail_device(
        cx, "The GPU failed: %s.%s", describe(driver, result),
        is_sticky(result)
            ? " The arrays on it are lost, and it stays unusable until Sinter starts again."
            : "");
}

/* At least 1, even where the driver does not know. */
static int attribute(const SnCudaDriver *driver, Attribute which) {
    int value = 0;
    driver->device_attribute(&value, (int)which, driver->device);
    return which == ARCHITECTURE_MINOR ? value : SN_MAX(value, 1);
}

static SnChip describe_chip(const SnCudaDriver *driver, int toolkit) {
    int architecture =
        10 * attribute(driver, ARCHITECTURE_MAJOR) + attribute(driver, ARCHITECTURE_MINOR);
    double transfers = 2e3 * attribute(driver, MEMORY_KILOHERTZ);
    return (SnChip){
        .architecture = architecture,
        .toolkit = architecture < OLDEST_ARCHITECTURE_OF_CUDA_13 ? 12 : toolkit,
        .processors = attribute(driver, PROCESSORS),
        .shared_bytes = attribute(driver, SHARED_BYTES),
        .double_cost = attribute(driver, DOUBLE_COST),
        .hertz = 1e3 * attribute(driver, KILOHERTZ),
        .bandwidth = transfers * attribute(driver, MEMORY_BUS_BITS) / 8,
    };
}

SnStatus sn_cuda_driver_start(SnContext *cx, SnCudaDriver *driver, SnChip *chip) {
#define X(member, symbol, ...) {symbol, offsetof(SnCudaDriver, member)},
    static const SnSymbol symbols[] = {SN_CUDA_DRIVER(X)};
#undef X
    static const char *const files[] = {"libcuda.so.1", NULL};
    SnLibrary library = {"The CUDA driver", remedy, files, symbols, SN_COUNT_OF(symbols)};
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, driver)));

    int result = driver->init(0);
    if (result != 0) {
        return sn_fail_device(cx, "CUDA did not start: %s. It needs an NVIDIA GPU. %s",
                              describe(driver, result), remedy);
    }
    int version = 0;
    SN_TRY(sn_cuda_driver_status(cx, driver, driver->version(&version)));
    if (version / 1000 < 12) {
        return sn_fail_device(cx, "The CUDA driver is older than CUDA 12. %s", remedy);
    }
    int count = 1;
    SN_TRY(sn_cuda_driver_status(cx, driver, driver->device_count(&count)));
    driver->device = cx->settings.gpu_number % SN_MAX(count, 1);
    *chip = describe_chip(driver, version / 1000);
    return SN_OK;
}
