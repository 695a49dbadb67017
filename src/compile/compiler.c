/* Compiles a function, a script or an anonymous function from start to finish. */
#include "compile/compiler.h"

#include <string.h>

static const SnNode no_names = {.kind = SN_NODE_LIST};

static bool ends_with(const SnNode *list, const char *name) {
    return list->last && strcmp(list->last->text, name) == 0;
}

static const SnNode *outputs_of(const SnNode *node) {
    if (sn_node_is_parfor_body(node)) {
        return node->first->next;
    }
    return node->kind == SN_NODE_FUNCTION ? sn_node_child(node, SN_FUNCTION_OUTPUTS) : &no_names;
}

void sn_compile_return(SnCompiler *compiler, const SnNode *at) {
    sn_compile_output_validation(compiler);
    SnChain *outputs = sn_compiler_chain(compiler, outputs_of(compiler->code.node)->count);
    if (!outputs) {
        return;
    }
    SnOperand *operand = outputs->operands;
    SN_EACH_CHILD(output, outputs_of(compiler->code.node)) {
        operand++->index = sn_compiler_name(compiler, output->text)->index;
    }
    sn_emit(compiler, at, (SnInstruction){SN_OPCODE_RETURN, .chain = outputs});
}

static void compile_value(SnCompiler *compiler, const SnNode *body) {
    bool forwards = sn_node_is_access(body);
    SnChain *outputs = sn_compiler_chain(compiler, !forwards);
    if (forwards) {
        sn_compile_read(compiler, body, sn_compiler_temporaries(compiler, 1), SN_RESULTS_FORWARDED);
        compiler->code.has_varargout = true;
    } else if (outputs) {
        outputs->operands[0].index = sn_compile_operand(compiler, body);
        compiler->code.output_count = 1;
    }
    sn_emit(compiler, body, (SnInstruction){SN_OPCODE_RETURN, .chain = outputs});
}

static void compile_body(SnCompiler *compiler, const SnNode *inputs, const SnNode *body) {
    SnBytecode *code = &compiler->code;
    const SnNode *outputs = outputs_of(code->node);
    code->has_varargin = ends_with(inputs, "varargin");
    code->has_varargout = ends_with(outputs, "varargout");
    code->input_count = inputs->count - code->has_varargin;
    code->output_count = outputs->count - code->has_varargout;
    sn_compiler_gather_names(compiler, inputs, outputs, body);
    if (body->kind == SN_NODE_BLOCK) {
        if (code->has_nested || code->share_count > 0) {
            sn_emit(compiler, code->node, (SnInstruction){.opcode = SN_OPCODE_SHARE});
        }
        sn_compile_input_validation(compiler);
        sn_compile_block(compiler, body);
        sn_compile_return(compiler, code->node);
    } else {
        compile_value(compiler, body);
    }
}

static void compile_function(SnCompiler *compiler, const SnNode *function) {
    const SnNode *body = sn_node_child(function, SN_FUNCTION_BODY);
    const SnCompileRequest *request = compiler->request;
    compiler->code.outer = request->outer;
    compiler->code.has_nested = sn_node_find(body, SN_NODE_FUNCTION) != NULL;
    compiler->code.capture_count = request->outer || request->is_constructor;
    compile_body(compiler, sn_node_child(function, SN_FUNCTION_INPUTS), body);
}

static void *keep(SnCompiler *compiler, const void *items, size_t count, size_t size) {
    void *copy = sn_compiler_alloc(compiler, count, size);
    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

#define KEEP_LIST(compiler, list) \
    keep(compiler, (compiler)->list.items, (compiler)->list.count, sizeof *(compiler)->list.items)

static const SnBytecode *assemble(SnCompiler *compiler) {
    SnBytecode *code = &compiler->code;
    const char **names = sn_compiler_alloc(compiler, compiler->names.count, sizeof *names);
    for (size_t i = 0; names && i < compiler->names.count; i++) {
        names[i] = compiler->names.items[i]->text;
    }
    code->names = names;
    code->name_count = (int32_t)compiler->names.count;
    code->instructions = KEEP_LIST(compiler, instructions);
    code->places = KEEP_LIST(compiler, places);
    code->instruction_count = (int32_t)compiler->instructions.count;
    code->constants = KEEP_LIST(compiler, constants);
    code->constant_count = (int32_t)compiler->constants.count;
    code->lambdas = KEEP_LIST(compiler, lambdas);
    code->lambda_count = (int32_t)compiler->lambdas.count;
    return keep(compiler, code, 1, sizeof *code);
}

static const SnBytecode *finish(SnCompiler *compiler) {
    if (compiler->status == SN_OK) {
        sn_compiler_finish_instructions(compiler);
    }
    const SnBytecode *code = compiler->status == SN_OK ? assemble(compiler) : NULL;
    sn_map_free(&compiler->name_map);
    sn_map_free(&compiler->constant_map);
    free(compiler->names.items);
    free(compiler->instructions.items);
    free(compiler->places.items);
    free(compiler->labels.items);
    free(compiler->constants.items);
    free(compiler->lambdas.items);
    return compiler->status == SN_OK ? code : NULL;
}

static SnCompiler start(SnContext *cx, SnArena *arena, const SnCompileRequest *request) {
    return (SnCompiler){.cx = cx,
                        .arena = arena,
                        .request = request,
                        .code.node = request->node,
                        .code.environment = -1,
                        .handler = SN_NO_HANDLER};
}

const SnBytecode *sn_compile_lambda(SnCompiler *parent, const SnNode *lambda) {
    SnCompiler compiler = start(parent->cx, parent->arena, parent->request);
    compiler.parent = parent;
    compiler.status = parent->status;
    compiler.code.node = lambda;
    compiler.is_open = parent->is_open;
    compiler.keeps_variables = parent->keeps_variables;
    compile_body(&compiler, lambda->first, lambda->last);
    compiler.code.capture_count = (int32_t)compiler.names.count - lambda->first->count;
    const SnBytecode *code = finish(&compiler);
    sn_compiler_check(parent, compiler.status);
    return code;
}

const SnBytecode *sn_compile(SnContext *cx, SnArena *arena, const SnCompileRequest *request) {
    SnCompiler compiler = start(cx, arena, request);
    compiler.keeps_variables = request->shares_variables;
    if (request->node->kind == SN_NODE_FUNCTION) {
        compile_function(&compiler, request->node);
    } else {
        compile_body(&compiler, &no_names, request->node);
    }
    return finish(&compiler);
}
