#include "device/buffer.h"

#include "base/events.h"
#include "base/slabs.h"
#include "device/devices.h"
#include "device/pool.h"

#include <string.h>

/* Small host copies follow their SnBuffer in one allocation. */
enum {
    INLINE_BYTES = 896
};

static void **copy_on(SnBuffer *buffer, const SnDevice *device) {
    return device->target == SN_TARGET_CPU ? &buffer->host : &buffer->device;
}

static void mark_only_copy(SnBuffer *buffer, const SnDevice *device) {
    buffer->on_host = device->target == SN_TARGET_CPU;
    buffer->on_device = !buffer->on_host;
}

static void *room_on(SnBuffer *buffer, SnDevice *device) {
    void **copy = copy_on(buffer, device);
    if (!*copy) {
        *copy = sn_pool_take(device, buffer->capacity);
    }
    return *copy;
}

SnBuffer *sn_buffer_new(SnDevice *device, size_t bytes) {
    bool is_inline = bytes <= INLINE_BYTES;
    SnBuffer *buffer = sn_slab_take(device->cx, sizeof *buffer + (is_inline ? bytes : 0));
    if (!buffer) {
        return NULL;
    }
    *buffer = (SnBuffer){
        .refs = 1, .bytes = bytes, .capacity = bytes, .host = is_inline ? buffer + 1 : NULL};
    if (!sn_buffer_overwrite(buffer, device)) {
        sn_slab_give(device->cx, buffer);
        return NULL;
    }
    return buffer;
}

SnBuffer *sn_buffer_borrow(SnDevice *device, void *memory, size_t bytes,
                           void (*give_back)(void *owner), void *owner) {
    SnBuffer *buffer = sn_slab_take(device->cx, sizeof *buffer);
    if (buffer) {
        *buffer = (SnBuffer){.refs = 1,
                             .bytes = bytes,
                             .capacity = bytes,
                             .give_back = give_back,
                             .owner = owner,
                             .borrowed = memory};
        *copy_on(buffer, device) = memory;
        mark_only_copy(buffer, device);
    }
    return buffer;
}

SnStatus sn_buffer_stop_borrowing(SnBuffer *buffer, SnDevice *device) {
    void *copy = sn_pool_take(device, buffer->capacity);
    SN_TRY(sn_status_of(device->cx, copy));
    SnStatus status = device->api->copy(device, copy, buffer->borrowed, buffer->bytes);
    status = status == SN_OK ? device->api->finish(device) : status;
    if (status != SN_OK) {
        sn_pool_give(device, copy, buffer->capacity);
        return status;
    }
    *copy_on(buffer, device) = copy;
    buffer->give_back(buffer->owner);
    buffer->give_back = NULL;
    buffer->borrowed = NULL;
    return SN_OK;
}

void sn_buffer_release(SnContext *cx, SnBuffer *buffer) {
    if (!buffer || --buffer->refs > 0) {
        return;
    }
    if (buffer->host != buffer + 1 && buffer->host != buffer->borrowed) {
        sn_pool_give(sn_cpu(cx), buffer->host, buffer->capacity);
    }
    if (buffer->device != buffer->borrowed) {
        sn_pool_give(sn_running_gpu(cx), buffer->device, buffer->capacity);
    }
    if (buffer->give_back) {
        buffer->give_back(buffer->owner);
    }
    sn_slab_give(cx, buffer);
}

static void tell_transfer(const SnDevice *to, size_t bytes, double start, const char *reason) {
    sn_tell_ended(to->cx, to->cx->site,
                  &(SnEvent){.kind = SN_EVENT_TRANSFER,
                             .start = start,
                             .reason = reason,
                             .device = to->name,
                             .bytes = (int64_t)bytes});
}

static SnStatus upload(SnBuffer *buffer, SnDevice *gpu) {
    SnContext *cx = gpu->cx;
    double start = sn_event_start(cx, SN_EVENT_TRANSFER);
    SN_TRY(gpu->api->upload(gpu, buffer->device, buffer->host, buffer->bytes));
    cx->counters.uploads++;
    cx->counters.bytes_to_device += (int64_t)buffer->bytes;
    tell_transfer(gpu, buffer->bytes, start, "for work there");
    return SN_OK;
}

SnStatus sn_buffer_fetch(SnContext *cx, const SnBuffer *buffer, size_t offset, size_t bytes,
                         void *host) {
    if (buffer->on_host) {
        memcpy(host, (const char *)buffer->host + offset, bytes);
        return SN_OK;
    }
    SnDevice *gpu = sn_running_gpu(cx);
    double start = sn_event_start(cx, SN_EVENT_TRANSFER);
    SN_TRY(gpu->api->download(gpu, host, (const char *)buffer->device + offset, bytes));
    cx->counters.downloads++;
    cx->counters.bytes_to_host += (int64_t)bytes;
    tell_transfer(sn_cpu(cx), bytes, start, "which reads them");
    return SN_OK;
}

void *sn_buffer_read(SnBuffer *buffer, SnDevice *device) {
    if (sn_buffer_is_on(buffer, device)) {
        return *copy_on(buffer, device);
    }
    void *memory = room_on(buffer, device);
    if (!memory) {
        return NULL;
    }
    SnStatus status = device->target == SN_TARGET_CPU
                          ? sn_buffer_fetch(device->cx, buffer, 0, buffer->bytes, memory)
                          : upload(buffer, device);
    if (status != SN_OK) {
        return NULL;
    }
    buffer->on_host = true;
    buffer->on_device = true;
    return memory;
}

void *sn_buffer_update(SnBuffer *buffer, SnDevice *device) {
    return sn_buffer_read(buffer, device) ? sn_buffer_overwrite(buffer, device) : NULL;
}

void *sn_buffer_overwrite(SnBuffer *buffer, SnDevice *device) {
    void *memory = room_on(buffer, device);
    if (memory) {
        mark_only_copy(buffer, device);
    }
    return memory;
}
