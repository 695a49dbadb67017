/* The pieces that packed values are made of. */
#include "builtins/containers/keyed.h"
#include "builtins/parallel/packing.h"
#include "vm/exception.h"
#include "vm/workspace.h"

#include <string.h>

const SnObjectClass *const sn_plain_classes[] = {
    &sn_missing_class, &sn_exception_class,  &sn_shared_class,
    &sn_map_class,     &sn_dictionary_class, NULL,
};

const SnObjectClass sn_stand_in_class = {.name = "object that a parfor worker cannot use",
                                         .kind = SN_VALUE_OBJECT};

void sn_pack_bytes(SnPacker *packer, const void *bytes, size_t length) {
    sn_text_append(packer->bytes, bytes, length);
}

void sn_pack_number(SnPacker *packer, int64_t number) {
    sn_pack_bytes(packer, &number, sizeof number);
}

void sn_pack_text(SnPacker *packer, const char *text) {
    size_t length = text ? strlen(text) + 1 : 0;
    sn_pack_number(packer, (int64_t)length);
    sn_pack_bytes(packer, text, length);
}

SnStatus sn_pack_identity(SnPacker *packer, const void *address, bool *is_new) {
    SnContext *cx = packer->vm->runtime.cx;
    SnMapEntry *entry = sn_map_entry(cx, &packer->numbers, (const void *)&address, sizeof address);
    SN_TRY(sn_status_of(cx, entry));
    *is_new = !entry->value;
    if (*is_new) {
        entry->value =
            (void *)(uintptr_t)packer->numbers.count; /* NOLINT(performance-no-int-to-ptr) */
    }
    sn_pack_number(packer, (int64_t)(uintptr_t)entry->value - 1);
    return SN_OK;
}

SnStatus sn_fail_damaged_message(SnContext *cx) {
    return sn_fail(cx, "Sinter:parfor:message",
                   "A message of parfor makes no sense here. Every machine must have the same "
                   "build of Sinter, and the same files.");
}

const void *sn_unpack_bytes(SnUnpacker *unpacker, size_t length) {
    const char *bytes = unpacker->next;
    unpacker->next = bytes && length <= (size_t)(unpacker->end - bytes) ? bytes + length : NULL;
    return unpacker->next ? bytes : NULL;
}

int64_t sn_unpack_number(SnUnpacker *unpacker) {
    int64_t number = 0;
    const void *bytes = sn_unpack_bytes(unpacker, sizeof number);
    if (bytes) {
        memcpy(&number, bytes, sizeof number);
    }
    return number;
}

const char *sn_unpack_text(SnUnpacker *unpacker) {
    size_t length = (size_t)sn_unpack_number(unpacker);
    return length > 0 ? sn_unpack_bytes(unpacker, length) : NULL;
}

SnStatus sn_unpack_identity(SnUnpacker *unpacker, size_t *number) {
    SnContext *cx = unpacker->vm->runtime.cx;
    *number = (size_t)sn_unpack_number(unpacker);
    if (!unpacker->next || *number > unpacker->numbered.count) {
        return sn_fail_damaged_message(cx);
    }
    return *number < unpacker->numbered.count ? SN_OK
                                              : SN_LIST_PUSH(cx, &unpacker->numbered, SN_NO_VALUE);
}
