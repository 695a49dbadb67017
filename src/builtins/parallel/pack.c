/* Values to bytes. A box is packed without its items, which follow in turn, so nothing recurses. */
#include "builtins/parallel/packing.h"
#include "value/sparse/sparse.h"
#include "value/table.h"
#include "vm/classes/instance.h"
#include "vm/environment.h"
#include "vm/exception.h"
#include "vm/handle.h"

static void pack_shape(SnPacker *packer, const SnShape *shape) {
    sn_pack_number(packer, shape->rank);
    sn_pack_bytes(packer, shape->extents, (size_t)shape->rank * sizeof *shape->extents);
}

static SnStatus pack_array(SnPacker *packer, SnArray *array) {
    SnContext *cx = packer->vm->runtime.cx;
    const void *elements = sn_array_read(cx, array);
    SN_TRY(sn_status_of(cx, elements));
    SnType type = sn_array_type(array);
    sn_pack_number(packer, type);
    sn_pack_number(packer, sn_array_prefers_gpu(array));
    pack_shape(packer, sn_array_shape(array));
    sn_pack_bytes(packer, elements, (size_t)sn_array_count(array) * sn_type_size(type));
    return SN_OK;
}

static void pack_sparse(SnPacker *packer, const SnSparse *matrix) {
    size_t count = (size_t)sn_sparse_count(matrix);
    sn_pack_number(packer, matrix->type);
    sn_pack_number(packer, (int64_t)count);
    pack_shape(packer, &matrix->shape);
    sn_pack_bytes(packer, matrix->starts, (size_t)(sn_sparse_width(matrix) + 1) * sizeof(int64_t));
    sn_pack_bytes(packer, matrix->rows, count * sizeof(int64_t));
    sn_pack_bytes(packer, matrix->values,
                  count * (size_t)sn_sparse_parts(matrix->type) * sizeof(double));
}

static void pack_container(SnPacker *packer, SnValue container) {
    pack_shape(packer, sn_value_shape(container));
    int64_t field_count = container.kind == SN_VALUE_STRUCT ? sn_member_count(container) : 0;
    sn_pack_number(packer, field_count);
    for (int64_t i = 0; i < field_count; i++) {
        sn_pack_text(packer, sn_struct_field_name(container, i));
    }
}

static void pack_plain_object(SnPacker *packer, SnValue object, int64_t class_number) {
    const SnObjectClass *class = object.as.object->class;
    size_t head = class->keyed ? sizeof(SnTable) : sizeof(SnObject);
    sn_pack_number(packer, SN_FORM_PLAIN_OBJECT);
    sn_pack_number(packer, class_number);
    sn_pack_bytes(packer, (const char *)object.as.object + head, class->plain_bytes);
    if (class->keyed) {
        sn_table_entries(object); /* closes the gaps */
        sn_pack_number(packer, sn_table_count(object));
        sn_pack_bytes(packer, sn_table_of(object)->hashes.items,
                      (size_t)sn_table_count(object) * sizeof(uint64_t));
    } else {
        sn_pack_number(packer, object.as.box->count);
    }
}

static void pack_instance(SnPacker *packer, SnValue object, const SnClass *class) {
    sn_pack_number(packer, SN_FORM_INSTANCE);
    sn_pack_text(packer, class->name);
    sn_pack_number(packer, object.as.object->class == &class->array);
    sn_pack_number(packer, object.as.object->class == &class->deleted);
    sn_pack_number(packer, class->slot_count);
}

static SnStatus pack_stand_in(SnPacker *packer, SnValue object) {
    SnContext *cx = packer->vm->runtime.cx;
    sn_pack_number(packer, SN_FORM_STAND_IN);
    if (sn_object_of(object, &sn_stand_in_class)) {
        sn_pack_number(packer, (int64_t)object.as.box->items->as.f64);
        return SN_OK;
    }
    if (!packer->kept) {
        return sn_fail(cx, "Sinter:parfor:transfer",
                       "A value of class '%s' cannot be sent back from a parfor worker.",
                       sn_value_class_name(object));
    }
    sn_pack_number(packer, (int64_t)packer->kept->count);
    return sn_value_list_take(cx, packer->kept, sn_value_retain(object));
}

static SnStatus pack_object(SnPacker *packer, SnValue object, bool *has_items) {
    SnSite site;
    for (int64_t i = 0; sn_plain_classes[i]; i++) {
        if (sn_object_of(object, sn_plain_classes[i])) {
            pack_plain_object(packer, object, i);
            return SN_OK;
        }
    }
    if (sn_class_of(object)) {
        pack_instance(packer, object, sn_class_of(object));
    } else if (sn_environment_routine(object)) {
        sn_pack_number(packer, SN_FORM_ENVIRONMENT);
        return sn_pack_routine(packer, sn_environment_routine(object));
    } else if (sn_site_of_box(object, &site)) {
        sn_pack_number(packer, SN_FORM_SITE);
        sn_pack_text(packer, site.file);
        sn_pack_number(packer, site.line);
        sn_pack_number(packer, site.column);
    } else {
        *has_items = false;
        return pack_stand_in(packer, object);
    }
    return SN_OK;
}

static SnStatus pack_box(SnPacker *packer, SnValue value) {
    bool has_items = true;
    if (value.kind == SN_VALUE_SPARSE) {
        pack_sparse(packer, sn_sparse_of(value));
    } else if (value.kind == SN_VALUE_FUNCTION) {
        SN_TRY(sn_pack_function(packer, &sn_handle_of(value)->function));
        sn_pack_number(packer, value.as.box->count);
    } else if (value.kind == SN_VALUE_OBJECT) {
        SN_TRY(pack_object(packer, value, &has_items));
    } else {
        pack_container(packer, value);
    }
    return has_items ? SN_LIST_PUSH(packer->vm->runtime.cx, &packer->unfinished, value) : SN_OK;
}

static SnStatus pack_value(SnPacker *packer, SnValue value) {
    bool is_array = value.kind == SN_VALUE_ARRAY;
    bool is_shared = is_array ? sn_array_head(value.as.array)->refs > 1
                              : value.kind > SN_VALUE_ARRAY && value.as.box->refs > 1;
    uint8_t head[] = {(uint8_t)value.kind, (uint8_t)value.type, is_shared};
    sn_pack_bytes(packer, head, sizeof head);
    if (value.kind < SN_VALUE_ARRAY) {
        sn_pack_number(packer, (int64_t)value.as.bits);
        return SN_OK;
    }
    bool is_new = true;
    SN_TRY(is_shared ? sn_pack_identity(packer, value.as.box, &is_new) : SN_OK);
    if (!is_new) {
        return SN_OK;
    }
    return is_array ? pack_array(packer, value.as.array) : pack_box(packer, value);
}

static SnStatus pack_all(SnPacker *packer, SnValue value) {
    SN_TRY(pack_value(packer, value));
    for (size_t i = 0; i < packer->unfinished.count; i++) {
        SnValue box = packer->unfinished.items[i];
        for (int64_t item = 0; item < sn_packed_item_count(box); item++) {
            SN_TRY(pack_value(packer, box.as.box->items[item]));
        }
    }
    return sn_text_status(packer->vm->runtime.cx, packer->bytes);
}

SnStatus sn_pack(SnVm *vm, SnValue value, SnValueList *kept, SnText *bytes) {
    SnPacker packer = {vm, bytes, .kept = kept};
    SnStatus status = pack_all(&packer, value);
    sn_map_free(&packer.numbers);
    free(packer.unfinished.items);
    return status;
}
