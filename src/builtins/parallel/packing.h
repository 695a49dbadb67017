/* Values as bytes, for another process of the same version. Sharing and cycles survive. */
#ifndef SN_BUILTINS_PARALLEL_PACKING_H
#define SN_BUILTINS_PARALLEL_PACKING_H

#include "vm/vm.h"

/* How many of a box's items travel. Listeners stay behind, as in MATLAB. */
static inline int64_t sn_packed_item_count(SnValue box) {
    return box.as.box->count - (box.kind == SN_VALUE_OBJECT && box.as.object->class->has_listeners);
}

typedef struct SnPacker {
    SnVm *vm;
    SnText *bytes;
    /* If set, it keeps each object that cannot leave this process, such as a figure, and a stand-in
     * travels in its place. Otherwise such an object is an error. */
    SnValueList *kept;
    SnMap numbers;               /* of what has been packed already, by address */
    SN_LIST(SnValue) unfinished; /* borrowed */
} SnPacker;

typedef struct SnUnpacker {
    SnVm *vm;
    const char *next;
    const char *end;
    const SnValueList *kept;   /* what stand-ins that come home turn back into, or NULL */
    SN_LIST(SnValue) numbered; /* values, and the addresses of code as scalars */
    SN_LIST(SnValue) unfinished;
} SnUnpacker;

/* pack.c and unpack.c. The second moves `*next` past the value. */
SnStatus sn_pack(SnVm *vm, SnValue value, SnValueList *kept, SnText *bytes);
SnStatus sn_unpack(SnVm *vm, const char **next, const char *end, const SnValueList *kept,
                   SnValue *value);

/* wire.c: the pieces of the format. */

typedef enum SnObjectForm {
    SN_FORM_PLAIN_OBJECT, /* one of sn_plain_classes */
    SN_FORM_INSTANCE,
    SN_FORM_ENVIRONMENT,
    SN_FORM_SITE,
    SN_FORM_STAND_IN,
} SnObjectForm;

/* The classes whose objects hold nothing but items, a table and plain data. Ends with NULL. */
extern const SnObjectClass *const sn_plain_classes[];

/* Its one item is the number of the object that was kept. */
extern const SnObjectClass sn_stand_in_class;

void sn_pack_number(SnPacker *packer, int64_t number);
void sn_pack_bytes(SnPacker *packer, const void *bytes, size_t length);
void sn_pack_text(SnPacker *packer, const char *text); /* which may be NULL */

/* Packs a reference if `address` has been packed before, and then `is_new` is false. */
SnStatus sn_pack_identity(SnPacker *packer, const void *address, bool *is_new);

/* Past the end these give zeros and NULL, and sn_unpack fails. */
int64_t sn_unpack_number(SnUnpacker *unpacker);
const void *sn_unpack_bytes(SnUnpacker *unpacker, size_t length);
const char *sn_unpack_text(SnUnpacker *unpacker);

/* The number of a place in `numbered`. If it holds no value, the caller unpacks one and sets it. */
SnStatus sn_unpack_identity(SnUnpacker *unpacker, size_t *number);

SnStatus sn_fail_damaged_message(SnContext *cx);

/* code.c: functions travel as the text of their file, and their place in it. */

SnStatus sn_pack_routine(SnPacker *packer, const SnRoutine *routine);
SnRoutine *sn_unpack_routine(SnUnpacker *unpacker);

SnStatus sn_pack_function(SnPacker *packer, const SnFunction *function);
SnStatus sn_unpack_function(SnUnpacker *unpacker, SnFunction *function);

SnClass *sn_unpack_class(SnUnpacker *unpacker); /* from its name */

#endif
