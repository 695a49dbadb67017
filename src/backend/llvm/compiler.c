#include "backend/llvm/compiler.h"

#include "base/library.h"
#include "base/memory.h"
#include "device/disk_cache.h"

#include <cpuid.h>
#include <dlfcn.h>
#include <link.h>
#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <pthread.h>
#include <sys/stat.h>

#define LLVM_FUNCTIONS(X)                \
    X(InitializeX86TargetInfo)           \
    X(InitializeX86Target)               \
    X(InitializeX86TargetMC)             \
    X(InitializeX86AsmPrinter)           \
    X(GetTargetFromTriple)               \
    X(GetHostCPUName)                    \
    X(GetHostCPUFeatures)                \
    X(CreateTargetMachine)               \
    X(DisposeTargetMachine)              \
    X(ContextCreate)                     \
    X(ContextDispose)                    \
    X(CreateMemoryBufferWithMemoryRange) \
    X(ParseIRInContext)                  \
    X(CreatePassBuilderOptions)          \
    X(DisposePassBuilderOptions)         \
    X(RunPasses)                         \
    X(ConsumeError)                      \
    X(TargetMachineEmitToMemoryBuffer)   \
    X(GetBufferStart)                    \
    X(GetBufferSize)                     \
    X(DisposeMemoryBuffer)               \
    X(DisposeMessage)

typedef struct Llvm {
#define X(name) __typeof__ (&LLVM##name)(name);
    LLVM_FUNCTIONS(X)
#undef X
} Llvm;

static const SnSymbol symbols[] = {
#define X(name) {"LLVM" #name, offsetof(Llvm, name)},
    LLVM_FUNCTIONS(X)
#undef X
};

static const char *const library_files[] = {
    "libLLVM-16.so.1", "libLLVM-17.so.1", "libLLVM.so.18.1", "libLLVM-18.so.1",
    "libLLVM.so.19.1", "libLLVM.so.20.1", "libLLVM.so.21.1", NULL};

static const char triple[] = "x86_64-unknown-linux-gnu";

/* The kernel arrives vectorised, shared and lifted, so a few cheap passes do. */
static const char passes[] = "sroa,early-cse,instcombine,simplifycfg,loop-mssa(licm),early-cse";

struct SnLlvmCompiler {
    SnContext *cx;
    Llvm llvm;
    LLVMTargetMachineRef machine;
    SnText library_path;
    SnText description;
};

SnLlvmCompiler *sn_llvm_compiler_new(SnContext *cx) {
    SnLlvmCompiler *compiler = SN_NEW(cx, SnLlvmCompiler);
    if (compiler) {
        compiler->cx = cx;
    }
    return compiler;
}

void sn_llvm_compiler_free(SnLlvmCompiler *compiler) {
    if (compiler && compiler->machine) {
        compiler->llvm.DisposeTargetMachine(compiler->machine);
    }
    if (compiler) {
        sn_text_free(&compiler->library_path);
        sn_text_free(&compiler->description);
        free(compiler);
    }
}

static SnStatus fail_with(SnLlvmCompiler *compiler, char *message) {
    SnStatus status = sn_fail_device(compiler->cx, "LLVM: %s", message);
    compiler->llvm.DisposeMessage(message);
    return status;
}

static SnStatus make_machine(SnLlvmCompiler *compiler) {
    Llvm *llvm = &compiler->llvm;
    SnLibrary library = {"LLVM 16 or newer", "Install it, for example the package libllvm16.",
                         library_files, symbols, SN_COUNT_OF(symbols)};
    void *handle = sn_library_load(compiler->cx, &library, llvm);
    SN_TRY(sn_status_of(compiler->cx, handle));
    struct link_map *loaded = NULL;
    sn_text_free(&compiler->library_path);
    if (dlinfo(handle, RTLD_DI_LINKMAP, &loaded) == 0) {
        sn_text_printf(&compiler->library_path, "%s", loaded->l_name);
    }
    llvm->InitializeX86TargetInfo();
    llvm->InitializeX86Target();
    llvm->InitializeX86TargetMC();
    llvm->InitializeX86AsmPrinter();
    LLVMTargetRef target = NULL;
    char *message = NULL;
    if (llvm->GetTargetFromTriple(triple, &target, &message)) {
        return fail_with(compiler, message);
    }
    char *processor = llvm->GetHostCPUName();
    char *features = llvm->GetHostCPUFeatures();
    compiler->machine =
        llvm->CreateTargetMachine(target, triple, processor, features, LLVMCodeGenLevelDefault,
                                  LLVMRelocPIC, LLVMCodeModelSmall);
    llvm->DisposeMessage(processor);
    llvm->DisposeMessage(features);
    return SN_OK;
}

/* LLVM's registry of targets belongs to the process, and is not safe for threads. */
static SnStatus start(SnLlvmCompiler *compiler) {
    static pthread_mutex_t registry = PTHREAD_MUTEX_INITIALIZER;
    if (compiler->machine) {
        return SN_OK;
    }
    pthread_mutex_lock(&registry);
    SnStatus status = make_machine(compiler);
    pthread_mutex_unlock(&registry);
    return status;
}

static bool describe_library(const SnText *path, SnText *description) {
    struct stat file;
    if (stat(sn_text_string(path), &file) != 0) {
        return false;
    }
    sn_text_printf(description, "%s %jd %jd\n", path->bytes, (intmax_t)file.st_size,
                   (intmax_t)file.st_mtime);
    return true;
}

static void describe_processor(SnText *description) {
    unsigned basic[4] = {0};
    unsigned extended[4] = {0};
    __get_cpuid(1, &basic[0], &basic[1], &basic[2], &basic[3]);
    __get_cpuid_count(7, 0, &extended[0], &extended[1], &extended[2], &extended[3]);
    sn_text_printf(description, "%x %x %x %x %x %x\n", basic[0], basic[2], basic[3], extended[1],
                   extended[2], extended[3]);
}

/* The cache remembers where LLVM is, so that its version can be told without loading it. */
static SnStatus make_description(SnLlvmCompiler *compiler, bool may_load) {
    static const char question[] = "Where is LLVM?";
    const SnText key = {.bytes = (char *)question, .length = sizeof question - 1};
    SnText *path = &compiler->library_path;
    sn_text_free(path);
    if (!sn_disk_cache_load(&key, path) || !describe_library(path, &compiler->description)) {
        if (!may_load) {
            return SN_OK;
        }
        SN_TRY(start(compiler));
        describe_library(path, &compiler->description);
        sn_disk_cache_store(&key, sn_text_string(path), path->length);
    }
    describe_processor(&compiler->description);
    sn_text_printf(&compiler->description, "%s\n", passes);
    return SN_OK;
}

/* Appends all that machine code depends on besides its module: the library's version, the processor
 * and the passes. */
static SnStatus describe(SnLlvmCompiler *compiler, bool may_load, SnText *key) {
    if (compiler->description.length == 0) {
        SN_TRY(make_description(compiler, may_load));
    }
    SN_TRY(sn_text_status(compiler->cx, &compiler->description));
    sn_text_append(key, compiler->description.bytes, compiler->description.length);
    return sn_text_status(compiler->cx, key);
}

static SnStatus compile_in(SnLlvmCompiler *compiler, LLVMContextRef context, const SnText *text,
                           SnText *object) {
    const Llvm *llvm = &compiler->llvm;
    LLVMMemoryBufferRef buffer =
        llvm->CreateMemoryBufferWithMemoryRange(text->bytes, text->length, "kernel", true);
    LLVMModuleRef module = NULL;
    char *message = NULL;
    if (llvm->ParseIRInContext(context, buffer, &module, &message)) {
        return fail_with(compiler, message);
    }
    LLVMPassBuilderOptionsRef options = llvm->CreatePassBuilderOptions();
    LLVMErrorRef error = llvm->RunPasses(module, passes, compiler->machine, options);
    llvm->DisposePassBuilderOptions(options);
    if (error) {
        llvm->ConsumeError(error);
        return sn_fail_device(compiler->cx, "LLVM does not have the passes %s.", passes);
    }
    if (llvm->TargetMachineEmitToMemoryBuffer(compiler->machine, module, LLVMObjectFile, &message,
                                              &buffer)) {
        return fail_with(compiler, message);
    }
    sn_text_append(object, llvm->GetBufferStart(buffer), llvm->GetBufferSize(buffer));
    llvm->DisposeMemoryBuffer(buffer);
    return sn_text_status(compiler->cx, object);
}

static SnStatus compile(SnLlvmCompiler *compiler, const SnText *module, SnText *object) {
    SN_TRY(start(compiler));
    LLVMContextRef context = compiler->llvm.ContextCreate();
    SnStatus status = compile_in(compiler, context, module, object);
    compiler->llvm.ContextDispose(context);
    return status;
}

SnStatus sn_llvm_object(SnLlvmCompiler *compiler, const SnText *module, bool may_compile,
                        SnText *object, bool *cached) {
    SnText key = {0};
    sn_text_append(&key, module->bytes, module->length);
    SnStatus status = describe(compiler, may_compile, &key);
    *cached = status == SN_OK && sn_disk_cache_load(&key, object);
    if (status == SN_OK && !*cached && may_compile) {
        status = compile(compiler, module, object);
        if (status == SN_OK) {
            sn_disk_cache_store(&key, object->bytes, object->length);
        }
    }
    sn_text_free(&key);
    return status;
}
