/* Bytes to values: the reverse of pack.c. Each function here may use the innermost scope. */
#include "builtins/parallel/packing.h"
#include "value/sparse/sparse.h"
#include "value/table.h"
#include "vm/classes/instance.h"
#include "vm/environment.h"
#include "vm/exception.h"
#include "vm/handle.h"

static SnStatus copy_out(SnUnpacker *unpacker, void *to, size_t length) {
    const void *bytes = sn_unpack_bytes(unpacker, length);
    if (bytes && length > 0) {
        memcpy(to, bytes, length);
    }
    return bytes ? SN_OK : sn_fail_damaged_message(unpacker->vm->runtime.cx);
}

static SnStatus unpack_shape(SnUnpacker *unpacker, SnShape *shape) {
    int64_t extents[SN_MAX_RANK] = {0};
    size_t rank = (size_t)sn_unpack_number(unpacker);
    rank = SN_MIN(rank, (size_t)SN_MAX_RANK);
    SN_TRY(copy_out(unpacker, extents, rank * sizeof *extents));
    return sn_shape_make(unpacker->vm->runtime.cx, extents, (int)rank, shape);
}

static SnStatus unpack_array(SnUnpacker *unpacker, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnType type = (SnType)sn_unpack_number(unpacker);
    bool prefers_gpu = sn_unpack_number(unpacker);
    SnShape shape;
    SN_TRY(unpack_shape(unpacker, &shape));
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, type, &shape, &elements);
    SN_TRY(sn_status_of(cx, array));
    SN_TRY(copy_out(unpacker, elements, (size_t)shape.count * sn_type_size(type)));
    SN_TRY(sn_array_settle(cx, array));
    if (sn_array_type(array) != type) { /* it has narrowed, as `complex(1, 0)` must not */
        array = sn_array_binary(cx, SN_OP_COMPLEX, array, sn_array_number(cx, 0));
    }
    return sn_value_from_array(cx, prefers_gpu ? sn_array_prefer_gpu(cx, array, true) : array,
                               value);
}

static SnStatus unpack_sparse(SnUnpacker *unpacker, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnType type = (SnType)sn_unpack_number(unpacker);
    size_t count = (size_t)sn_unpack_number(unpacker);
    SnShape shape;
    SN_TRY(unpack_shape(unpacker, &shape));
    SnSparse *matrix = sn_sparse_new(cx, type, shape.extents[0], shape.extents[1], (int64_t)count);
    SN_TRY(sn_status_of(cx, matrix));
    SN_TRY(copy_out(unpacker, matrix->starts, (size_t)(shape.extents[1] + 1) * sizeof(int64_t)));
    SN_TRY(copy_out(unpacker, matrix->rows, count * sizeof(int64_t)));
    SN_TRY(
        copy_out(unpacker, matrix->values, count * (size_t)sn_sparse_parts(type) * sizeof(double)));
    return sn_value_from_sparse(cx, matrix, value);
}

static SnStatus unpack_container(SnUnpacker *unpacker, SnValueKind kind, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnShape shape;
    SN_TRY(unpack_shape(unpacker, &shape));
    size_t field_count = (size_t)sn_unpack_number(unpacker);
    if (field_count == 0) {
        return sn_container_new(cx, kind, &shape, value);
    }
    const char **names = (const char **)sn_scratch(cx, field_count, sizeof *names);
    SnValue *model = sn_value_slots(cx, 1 + field_count);
    if (!names || !model) {
        return SN_ERROR_MEMORY;
    }
    for (size_t i = 0; i < field_count; i++) {
        names[i] = sn_unpack_text(unpacker);
    }
    SN_TRY(unpacker->next ? SN_OK : sn_fail_damaged_message(cx));
    SN_TRY(sn_struct_from(cx, names, model + 1, (int)field_count, model));
    return sn_container_like(cx, *model, &shape, value);
}

static SnStatus unpack_plain_object(SnUnpacker *unpacker, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    const SnObjectClass *class = sn_plain_classes[sn_unpack_number(unpacker)];
    const void *plain = sn_unpack_bytes(unpacker, class->plain_bytes);
    int64_t count = sn_unpack_number(unpacker);
    const void *hashes =
        sn_unpack_bytes(unpacker, class->keyed ? (size_t)count * sizeof(uint64_t) : 0);
    SN_TRY(hashes ? SN_OK : sn_fail_damaged_message(cx));
    size_t head = class->keyed ? sizeof(SnTable) : sizeof(SnObject);
    size_t size = head + class->plain_bytes;
    SN_TRY(class->keyed ? sn_table_new(cx, class, size, value)
                        : sn_object_new(cx, class, size, count, value));
    memcpy((char *)value->as.object + head, plain, class->plain_bytes);
    return class->keyed ? sn_table_expect(cx, *value, hashes, (size_t)count) : SN_OK;
}

static SnStatus unpack_instance(SnUnpacker *unpacker, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnClass *class = sn_unpack_class(unpacker);
    SN_TRY(sn_status_of(cx, class));
    bool is_array = sn_unpack_number(unpacker);
    bool is_deleted = sn_unpack_number(unpacker);
    int64_t count = sn_unpack_number(unpacker);
    if (is_array) {
        return sn_object_new(cx, &class->array, sizeof(SnObject), 1, value);
    }
    if (count != class->slot_count) {
        return sn_fail(cx, "Sinter:parfor:transfer",
                       "The class '%s' has other properties on a parfor worker.", class->name);
    }
    SN_TRY(sn_instance_new(class, value));
    if (is_deleted) {
        ((SnHandleObject *)value->as.object)->is_destroyed = true;
        value->as.object->class = &class->deleted;
    }
    return SN_OK;
}

/* A report quotes the line, so the file is loaded here too, if it can be. */
static SnStatus unpack_site(SnUnpacker *unpacker, SnValue *value) {
    SnVm *vm = unpacker->vm;
    const char *file = sn_unpack_text(unpacker);
    const SnUnit *unit = file ? sn_map_get(&vm->units, file, strlen(file)) : NULL;
    if (file && !unit) {
        sn_vm_load_file(vm, file);
        sn_error_clear(vm->runtime.cx);
        unit = sn_map_get(&vm->units, file, strlen(file));
    }
    SnSite site = {.file = unit ? unit->file : NULL};
    site.line = (int32_t)sn_unpack_number(unpacker);
    site.column = (int32_t)sn_unpack_number(unpacker);
    return sn_site_box(vm->runtime.cx, site, value);
}

static SnStatus unpack_stand_in(SnUnpacker *unpacker, SnValue *value) {
    size_t number = (size_t)sn_unpack_number(unpacker);
    if (unpacker->kept && number < unpacker->kept->count) {
        *value = sn_value_retain(unpacker->kept->items[number]);
        return SN_OK;
    }
    SN_TRY(sn_object_new(unpacker->vm->runtime.cx, &sn_stand_in_class, sizeof(SnObject), 1, value));
    *value->as.box->items = sn_value_double((double)number);
    return SN_OK;
}

static SnStatus unpack_object(SnUnpacker *unpacker, SnValue *value, bool *has_items) {
    switch ((SnObjectForm)sn_unpack_number(unpacker)) {
    case SN_FORM_PLAIN_OBJECT:
        return unpack_plain_object(unpacker, value);
    case SN_FORM_INSTANCE:
        return unpack_instance(unpacker, value);
    case SN_FORM_ENVIRONMENT: {
        const SnRoutine *routine = sn_unpack_routine(unpacker);
        return routine ? sn_environment_new(unpacker->vm, routine, value)
                       : sn_status_of(unpacker->vm->runtime.cx, routine);
    }
    case SN_FORM_SITE:
        return unpack_site(unpacker, value);
    default:
        *has_items = false;
        return unpack_stand_in(unpacker, value);
    }
}

static SnStatus unpack_box(SnUnpacker *unpacker, SnValueKind kind, SnValue *value) {
    SnContext *cx = unpacker->vm->runtime.cx;
    bool has_items = true;
    if (kind == SN_VALUE_SPARSE) {
        SN_TRY(unpack_sparse(unpacker, value));
    } else if (kind == SN_VALUE_FUNCTION) {
        SnFunction function;
        SN_TRY(sn_unpack_function(unpacker, &function));
        SN_TRY(sn_handle_new(cx, &function, sn_unpack_number(unpacker), value));
    } else if (kind == SN_VALUE_OBJECT) {
        SN_TRY(unpack_object(unpacker, value, &has_items));
    } else {
        SN_TRY(unpack_container(unpacker, kind, value));
    }
    return has_items ? SN_LIST_PUSH(cx, &unpacker->unfinished, *value) : SN_OK;
}

/* `value` is empty, and its owner releases it after a failure too. */
static SnStatus unpack_value(SnUnpacker *unpacker, SnValue *value) {
    uint8_t head[3] = {0};
    SN_TRY(copy_out(unpacker, head, sizeof head));
    SnValueKind kind = (SnValueKind)head[0];
    if (kind < SN_VALUE_ARRAY) {
        *value = (SnValue){kind, (SnType)head[1], .as.bits = (uint64_t)sn_unpack_number(unpacker)};
        return SN_OK;
    }
    bool is_shared = head[2];
    size_t number = 0;
    SN_TRY(is_shared ? sn_unpack_identity(unpacker, &number) : SN_OK);
    if (is_shared && unpacker->numbered.items[number].kind != SN_VALUE_NONE) {
        *value = sn_value_retain(unpacker->numbered.items[number]);
        return SN_OK;
    }
    SN_TRY(kind == SN_VALUE_ARRAY ? unpack_array(unpacker, value)
                                  : unpack_box(unpacker, kind, value));
    if (is_shared) {
        unpacker->numbered.items[number] = *value;
    }
    return SN_OK;
}

static SnStatus unpack_into(SnUnpacker *unpacker, SnValue *slot) {
    SnContext *cx = unpacker->vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    sn_value_store(cx, slot, SN_NO_VALUE);
    return sn_scope_leave(cx, scope, unpack_value(unpacker, slot));
}

static SnStatus unpack_all(SnUnpacker *unpacker, SnValue *value) {
    SN_TRY(unpack_into(unpacker, value));
    for (size_t i = 0; i < unpacker->unfinished.count; i++) {
        SnValue box = unpacker->unfinished.items[i];
        for (int64_t item = 0; item < sn_packed_item_count(box); item++) {
            SN_TRY(unpack_into(unpacker, &box.as.box->items[item]));
        }
    }
    return unpacker->next ? SN_OK : sn_fail_damaged_message(unpacker->vm->runtime.cx);
}

SnStatus sn_unpack(SnVm *vm, const char **next, const char *end, const SnValueList *kept,
                   SnValue *value) {
    SnUnpacker unpacker = {vm, *next, end, .kept = kept};
    SnValue whole = SN_NO_VALUE;
    SnStatus status = unpack_all(&unpacker, &whole);
    free(unpacker.numbered.items);
    free(unpacker.unfinished.items);
    if (status != SN_OK) {
        sn_value_release(vm->runtime.cx, whole);
        return status;
    }
    *next = unpacker.next;
    *value = whole;
    return SN_OK;
}
