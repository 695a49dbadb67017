/* MException, and the passage of an error from the context to a `catch` or a report. */
#ifndef SN_VM_EXCEPTION_H
#define SN_VM_EXCEPTION_H

#include "value/object.h"
#include "vm/vm.h"

typedef enum SnExceptionItem {
    SN_EXCEPTION_IDENTIFIER,
    SN_EXCEPTION_MESSAGE,
    SN_EXCEPTION_CAUSE, /* a column cell array of exceptions */
    SN_EXCEPTION_STACK, /* a column struct array with `file`, `name` and `line` */
    SN_EXCEPTION_SITE,  /* where it was thrown, if it has been; not a property */
    SN_EXCEPTION_ITEM_COUNT,
} SnExceptionItem;

extern const SnObjectClass sn_exception_class;

/* Subclasses get the same first items from MException.m in the library. */
bool sn_value_is_exception(SnValue value);

/* One that has no cause and has not been thrown. */
SnStatus sn_exception_new(SnContext *cx, const char *identifier, const char *message,
                          SnValue *result);
SnStatus sn_exception_copy(SnContext *cx, SnValue exception, SnValue *result);

/* The item SN_EXCEPTION_SITE. The second tells whether the value is such an item. */
SnStatus sn_site_box(SnContext *cx, SnSite site, SnValue *result);
bool sn_site_of_box(SnValue value, SnSite *site);

/* The file, line and column, the message, the source line with a caret, and the call stack. */
SnStatus sn_exception_report(SnVm *vm, SnValue exception, SnText *report);

/* The innermost place in `file` that led to it, or none. Only where it was thrown has a column. */
SnSite sn_exception_site_in(SnContext *cx, SnValue exception, const char *file);

/* Raises an exception from `frame`, or as it was first thrown if that is NULL. */
SnStatus sn_vm_throw(SnVm *vm, SnValue exception, const SnFrame *frame);

/* Raises one that another process has caught, with the running calls added to its stack. */
SnStatus sn_vm_throw_from_within(SnVm *vm, SnValue exception);

/* Notes the call stack of the context's error, once. Deferred work comes first in the program, so
 * if some of it fails, that error takes the place of this one. Gives the error's status. */
SnStatus sn_vm_trace_error(SnVm *vm);

/* Puts a sentence before the message of an error that has been traced. Gives its status. */
SnStatus sn_vm_prefix_error(SnVm *vm, const char *sentence);

/* Clears the context's error, and issues it as a warning. */
SnStatus sn_vm_warn_of_error(SnVm *vm);

/* Clears the context's error, and gives it as an exception. */
SnStatus sn_vm_catch(SnVm *vm, SnValue *exception);

/* The context's `note_calls`: deferred work may fail after the function that recorded it has moved
 * on or returned. */
const void *sn_vm_note_calls(void *language);

#endif
