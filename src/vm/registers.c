/* Registers that hold something other than a plain value. */
#include "vm/frame.h"

#include <inttypes.h>
#include <string.h>

const SnObjectClass sn_comma_list_class = {.name = "comma list", .kind = SN_VALUE_OBJECT};

const SnFunction *sn_frame_function(SnFrame *frame, int32_t index) {
    SnRoutine *routine = frame->routine;
    const char *name = routine->code->names[index];
    if (sn_variable_exists(*sn_frame_value(frame, index))) {
        sn_fail(frame->cx, "Sinter:droppedVariable",
                "The array '%s' was released after its last use, as no 'eval' or 'evalin' was in "
                "sight. Call the function that reads it by its name.",
                name);
        return NULL;
    }
    if (index < routine->code->input_count && sn_node_is_parfor_body(routine->node)) {
        sn_fail(frame->cx, "MATLAB:UndefinedFunction",
                "The variable '%s' has no value in this trip of the parfor loop.", name);
        return NULL;
    }
    if (index < routine->code->input_count) {
        sn_fail(frame->cx, "MATLAB:minrhs", "Not enough input arguments: '%s' has no value.", name);
        return NULL;
    }
    if (!sn_function_is_known(routine->links[index])) {
        SnFunction *function = sn_routine_find(frame->vm, routine, name);
        if (!function) {
            return NULL;
        }
        routine->links[index] = function;
    }
    return routine->links[index];
}

static const SnNode *find_mention(const SnNode *node, const char *name) {
    if (node->kind == SN_NODE_NAME) {
        return strcmp(node->text, name) == 0 ? node : NULL;
    }
    const SnNode *mention = NULL;
    for (const SnNode *child = node->first; child && !mention; child = child->next) {
        mention = find_mention(child, name);
    }
    return mention;
}

/* An operand has no instruction of its own, so an error must be pointed at it. */
static void move_site_to_name(const SnFrame *frame, int32_t index) {
    const SnRoutine *routine = frame->routine;
    const SnNode *mention = find_mention(sn_frame_place(frame)->node, routine->code->names[index]);
    if (mention && routine->unit->file) {
        frame->cx->site = (SnSite){routine->unit->file, mention->line, mention->column};
    }
}

static SnStatus call_name(SnFrame *frame, int32_t index, SnValue *value) {
    SnSite site = frame->cx->site;
    move_site_to_name(frame, index);
    const SnFunction *function = sn_frame_function(frame, index);
    SnValue *result = function ? sn_value_slots(frame->cx, 1) : NULL;
    if (!result) {
        return sn_status_of(frame->cx, result);
    }
    SN_TRY(sn_function_call(frame->vm, function, &(SnInvocation){NULL, 0, 1, result}));
    frame->cx->site = site;
    *value = *result;
    return SN_OK;
}

SnStatus sn_variable_unbox(SnContext *cx, SnValue *variable) {
    if (variable->kind != SN_VALUE_ARRAY || sn_value_count(*variable) != 1) {
        return SN_OK;
    }
    SnArray *array = variable->as.array;
    if (sn_array_is_nearly_known(cx, array)) {
        SN_TRY(sn_status_of(cx, sn_array_read(cx, array)));
    }
    if (sn_array_peek(array)) {
        SnValue unboxed;
        SN_TRY(sn_value_from_array(cx, array, &unboxed));
        sn_value_store(cx, variable, unboxed);
    }
    return SN_OK;
}

SnStatus sn_frame_other_operand(SnFrame *frame, int32_t index, SnValue *value) {
    SnValue *variable = sn_frame_value(frame, index);
    if (variable->kind == SN_VALUE_NONE) {
        return call_name(frame, index, value);
    }
    if (sn_object_of(*variable, &sn_comma_list_class)) {
        return sn_fail(frame->cx, "MATLAB:expectedOneValue",
                       "Expected one value from a curly brace or dot indexing expression, but "
                       "there were %" PRId64 ".",
                       variable->as.box->count);
    }
    SN_TRY(index >= 0 ? sn_variable_unbox(frame->cx, variable) : SN_OK);
    *value = *variable;
    return SN_OK;
}
