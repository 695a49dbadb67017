/* Complex scalars and small arrays, between their boxes and the words of an activation. */
#include "jit/machine_code.h"

static SnStatus box_complex(SnContext *cx, SnType type, const uint64_t *words, SnValue *result) {
    SnType part = sn_type_real(type);
    SnScalar scalar = {.type = part};
    memcpy(&scalar.as, &words[0], sn_type_size(part));
    if ((uint8_t)words[2] || sn_scalar_to_f64(sn_scalar_load(part, &words[1], 0)) != 0) {
        memcpy((char *)&scalar.as + sn_type_size(part), &words[1], sn_type_size(part));
        scalar.type = type;
    }
    return sn_value_from_scalar(cx, scalar, result);
}

static SnStatus box_matrix(SnContext *cx, SnPacking packing, const uint64_t *words,
                           SnValue *result) {
    uint64_t elements[SN_JIT_SMALL_ARRAY];
    SnShape shape = sn_shape_matrix(packing.rows, packing.columns);
    size_t size = sn_type_size(packing.type);
    for (size_t i = 0; i < (size_t)shape.count; i++) {
        memcpy((char *)elements + i * size, &words[i], size);
    }
    return sn_value_new(cx, packing.type, &shape, elements, result);
}

void sn_box(SnActivation *activation, int32_t index) {
    SnValue *value = &activation->registers[index];
    if (!sn_is_packed(*value)) {
        return;
    }
    SnContext *cx = activation->frame->cx;
    SnPacking packing = {.bits = (int64_t)value->as.bits};
    const uint64_t *words = &activation->words[packing.word];
    *value = SN_NO_VALUE;
    SnStatus status = sn_type_is_complex(packing.type) ? box_complex(cx, packing.type, words, value)
                                                       : box_matrix(cx, packing, words, value);
    activation->status = status == SN_OK ? activation->status : status;
}

void sn_box_all(SnActivation *activation) {
    for (int32_t i = 0; i < activation->frame->routine->code->register_count; i++) {
        if (sn_is_packed(activation->registers[i])) {
            sn_box(activation, i);
        }
    }
}

void sn_activation_disturb(SnActivation *activation) {
    sn_box_all(activation);
    activation->is_disturbed = true;
}

/* The value has a kind that the packing's covers. */
void sn_copy_to_words(SnActivation *activation, SnValue value, SnPacking packing) {
    bool is_boxed = value.kind == SN_VALUE_ARRAY;
    SnType type = is_boxed ? sn_array_type(value.as.array) : value.type;
    const char *elements = is_boxed ? sn_array_peek(value.as.array) : (const void *)&value.as;
    size_t size = sn_type_size(sn_type_real(type));
    size_t count = sn_type_is_complex(type) ? 2 : (size_t)packing.rows * packing.columns;
    uint64_t *words = &activation->words[packing.word];
    words[1] = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(&words[i], elements + i * size, size);
    }
    if (sn_type_is_complex(packing.type)) {
        words[2] = sn_type_is_complex(type) &&
                   sn_scalar_to_f64(sn_scalar_load(sn_type_real(type), &words[1], 0)) == 0;
    }
}
