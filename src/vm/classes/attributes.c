/* The attributes of classes, properties and methods. */
#include "vm/classes/class.h"

#include <string.h>
#include <strings.h>

/* Those without a flag matter only to features that fail by name, such as `save`. */
const SnSwitch sn_class_switches[] = {
    {"Abstract", SN_ATTRIBUTE_ABSTRACT},
    {"Constant", SN_ATTRIBUTE_CONSTANT},
    {"Dependent", SN_ATTRIBUTE_DEPENDENT},
    {"Hidden", SN_ATTRIBUTE_HIDDEN},
    {"Sealed", SN_ATTRIBUTE_SEALED},
    {"Static", SN_ATTRIBUTE_STATIC},
    {"Transient", SN_ATTRIBUTE_TRANSIENT},
    {"SetObservable", SN_ATTRIBUTE_OBSERVABLE},
    {"AbortSet", SN_ATTRIBUTE_ABORT_SET},
    {"Test", SN_ATTRIBUTE_TEST},
    {"TestMethodSetup", SN_ATTRIBUTE_BEFORE_TEST},
    {"TestMethodTeardown", SN_ATTRIBUTE_AFTER_TEST},
    {"TestClassSetup", SN_ATTRIBUTE_BEFORE_TESTS},
    {"TestClassTeardown", SN_ATTRIBUTE_AFTER_TESTS},
    {"ConstructOnLoad", 0},
    {"GetObservable", 0},
    {"HandleCompatible", 0},
    {NULL, 0},
};

const char *const sn_visibility_names[] = {
    [SN_VISIBLE_TO_ALL] = "public",
    [SN_VISIBLE_TO_SUBCLASSES] = "protected",
    [SN_VISIBLE_TO_OWNER] = "private",
    [SN_VISIBLE_TO_FRIENDS] = "classes",
    [SN_VISIBLE_TO_CONSTRUCTOR] = "immutable",
};

SnStatus sn_class_fail(const SnClass *class, const SnNode *node, const char *format, ...) {
    SnContext *cx = class->vm->runtime.cx;
    SnSite site = {class->unit->file, node->line, node->column};
    va_list arguments;
    va_start(arguments, format);
    SnStatus status = sn_fail_syntax(cx, site.file ? site : cx->site, format, arguments);
    va_end(arguments);
    return status;
}

bool sn_class_is_listed(const SnClass *class, const SnNode *list, SnClassTest *test) {
    SN_EACH_CHILD(child, list) {
        if (sn_class_is_listed(class, child, test)) {
            return true;
        }
    }
    return list->kind == SN_NODE_METACLASS && test(class, list->text);
}

static SnStatus read_rule(const SnClass *class, const SnNode *value, SnAccessRule *rule) {
    if (value->kind == SN_NODE_METACLASS || value->kind == SN_NODE_CELL) {
        *rule = (SnAccessRule){SN_VISIBLE_TO_FRIENDS, value};
        return SN_OK;
    }
    for (size_t i = 0; i < SN_COUNT_OF(sn_visibility_names); i++) {
        if (i != SN_VISIBLE_TO_FRIENDS && strcasecmp(value->text, sn_visibility_names[i]) == 0) {
            *rule = (SnAccessRule){.visibility = (SnVisibility)i};
            return SN_OK;
        }
    }
    return sn_class_fail(class, value,
                         "Access must be public, protected, private, immutable or classes.");
}

static SnStatus read_truth(const SnClass *class, const SnNode *attribute, bool *truth) {
    const SnNode *value = attribute->first;
    if (attribute->kind != SN_NODE_NAMED_ARGUMENT) {
        *truth = attribute->kind == SN_NODE_NAME;
        return SN_OK;
    }
    *truth = strcmp(value->text, "true") == 0 || strcmp(value->text, "1") == 0;
    bool is_false = strcmp(value->text, "false") == 0 || strcmp(value->text, "0") == 0;
    return *truth || is_false
               ? SN_OK
               : sn_class_fail(class, value, "'%s' must be true or false.", attribute->text);
}

static SnStatus read_switch(const SnClass *class, const SnNode *attribute, unsigned *flags) {
    const char *name = (attribute->kind == SN_NODE_UNARY ? attribute->first : attribute)->text;
    for (const SnSwitch *each = sn_class_switches; each->name; each++) {
        bool truth = false;
        if (strcmp(name, each->name) == 0) {
            SN_TRY(read_truth(class, attribute, &truth));
            *flags |= truth ? each->flag : 0;
            return SN_OK;
        }
    }
    return sn_class_fail(class, attribute, "The attribute '%s' is not supported.", name);
}

static SnStatus read_attribute(const SnClass *class, const SnNode *attribute,
                               SnAttributes *attributes) {
    const char *name = attribute->kind == SN_NODE_NAMED_ARGUMENT ? attribute->text : "";
    if (strcmp(name, "InferiorClasses") == 0) {
        attributes->inferiors = attribute->first;
        return SN_OK;
    }
    bool reads = strcmp(name, "Access") == 0 || strcmp(name, "GetAccess") == 0 ||
                 strcmp(name, "ListenAccess") == 0;
    bool writes = strcmp(name, "Access") == 0 || strcmp(name, "SetAccess") == 0 ||
                  strcmp(name, "NotifyAccess") == 0;
    SN_TRY(reads ? read_rule(class, attribute->first, &attributes->read) : SN_OK);
    SN_TRY(writes ? read_rule(class, attribute->first, &attributes->write) : SN_OK);
    return reads || writes ? SN_OK : read_switch(class, attribute, &attributes->flags);
}

SnStatus sn_class_read_attributes(const SnClass *class, const SnNode *list,
                                  SnAttributes *attributes) {
    *attributes = (SnAttributes){0};
    SN_EACH_CHILD(attribute, list) {
        SN_TRY(read_attribute(class, attribute, attributes));
    }
    return SN_OK;
}
