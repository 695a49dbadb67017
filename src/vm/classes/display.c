/* Objects as MATLAB shows them. */
#include "value/display/summary.h"
#include "vm/classes/instance.h"

static const char *blank_line(const SnClass *class) {
    return class->vm->runtime.format.is_compact ? "" : "\n";
}

static void print_kind(SnValue objects, const char *noun, SnText *text) {
    const SnClass *class = sn_class_of(objects);
    const char *dot = strrchr(class->name, '.');
    bool is_array = sn_objects_are_array(objects);
    sn_text_printf(text, "  ");
    if (is_array) {
        sn_summarise_shape(sn_value_shape(objects), text);
        sn_text_printf(text, sn_value_count(objects) == 0 ? " empty " : " ");
    }
    sn_text_printf(text, "%s%s%s", dot ? dot + 1 : class->name, noun, is_array ? " array" : "");
}

static SnStatus print_enumerators(SnValue objects, SnText *text) {
    SnContext *cx = sn_class_of(objects)->vm->runtime.cx;
    int64_t rows = sn_value_shape(objects)->extents[0];
    for (int64_t row = 0; row < rows && sn_value_count(objects) > 0; row++) {
        for (int64_t i = row; i < sn_value_count(objects); i += rows) {
            SnValue name = sn_objects_elements(&objects)[i].as.box->items[SN_ENUMERATOR_NAME];
            sn_text_printf(text, "    ");
            SN_TRY(sn_summarise_text(cx, name, "", text));
        }
        sn_text_printf(text, "\n");
    }
    return SN_OK;
}

static SnStatus print_properties(SnValue objects, SnText *text) {
    const SnClass *class = sn_class_of(objects);
    SnContext *cx = class->vm->runtime.cx;
    SnText *lines = sn_text_scratch(cx);
    SnValue *properties = lines ? sn_value_slots(cx, 1) : NULL;
    SN_TRY(sn_status_of(cx, properties));
    if (sn_class_of_one(objects)) {
        SN_TRY(sn_objects_to_struct(objects, true, properties));
        SN_TRY(sn_value_display(cx, NULL, *properties, class->vm->runtime.format, lines));
    }
    for (size_t i = 0; i < class->members.count && !sn_class_of_one(objects); i++) {
        if (sn_member_is_listed(class->members.items[i], SN_FEATURE_PROPERTY)) {
            sn_text_printf(lines, "    %s\n", class->members.items[i]->feature->name);
        }
    }
    print_kind(objects, "", text);
    if (lines->length == 0) {
        sn_text_printf(text, " with no properties.\n");
    } else {
        sn_text_printf(text, " with properties:\n%s%s", blank_line(class), lines->bytes);
    }
    return sn_text_status(cx, lines);
}

static SnStatus print_numbers(SnValue object, SnText *text) {
    const SnClass *class = sn_class_of(object);
    const SnRuntime *runtime = &class->vm->runtime;
    sn_text_printf(text, "  ");
    if (sn_value_count(object) != 1) {
        sn_summarise_shape(sn_value_shape(object), text);
        sn_text_printf(text, " ");
    }
    sn_text_printf(text, "%s:\n%s  %s data:\n", class->name, blank_line(class),
                   class->number_class);
    return sn_value_display(runtime->cx, NULL, *object.as.box->items, runtime->format, text);
}

static SnStatus print_objects(SnValue objects, bool is_named, SnText *text) {
    const SnClass *class = sn_class_of(objects);
    if (objects.as.object->class == &class->deleted) {
        sn_text_printf(text, "  handle to deleted %s\n", class->name);
        return SN_OK;
    }
    if (class->scalar.is_shaped) {
        return print_numbers(objects, text);
    }
    if (!class->is_enumeration) {
        return print_properties(objects, text);
    }
    if (is_named) {
        print_kind(objects, " enumeration", text);
        sn_text_printf(text, "\n%s", blank_line(class));
    }
    return print_enumerators(objects, text);
}

SnStatus sn_objects_display(const char *name, SnValue objects) {
    const SnClass *class = sn_class_of(objects);
    SnRuntime *runtime = &class->vm->runtime;
    SnText *text = sn_text_scratch(runtime->cx);
    SnValue *unused = text ? sn_value_slots(runtime->cx, 1) : NULL;
    SN_TRY(sn_status_of(runtime->cx, unused));
    if (name) {
        sn_text_printf(text, "%s%s =\n%s", blank_line(class), name, blank_line(class));
    }
    const SnMember *method = name ? sn_class_method(class, "disp") : NULL;
    if (method) {
        SN_TRY(sn_runtime_write(runtime, text));
        return sn_method_apply(method, &objects, 1, unused, 0);
    }
    SN_TRY(print_objects(objects, name != NULL, text));
    sn_text_printf(text, "%s", name || !class->is_enumeration ? blank_line(class) : "");
    return sn_runtime_write(runtime, text);
}
