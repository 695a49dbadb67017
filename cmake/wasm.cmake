# The WebAssembly build: sinter.wasm, which web/module wraps.
#
# It takes every file under src, except for the native ones. NAME_wasi.c stands in for NAME.c.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/(cli|backend/(cuda|llvm))/|/src/(.*[/_])?native(/|\\.c$)")
list(TRANSFORM sources REPLACE "_wasi\\.c$" ".c" OUTPUT_VARIABLE replaced)
list(REMOVE_DUPLICATES replaced)
foreach(source IN LISTS replaced)
    string(REGEX REPLACE "\\.c$" "_wasi.c" stand_in ${source})
    if(stand_in IN_LIST sources)
        list(REMOVE_ITEM sources ${source})
    endif()
endforeach()

# src/base/wasi/posix.h declares what Sinter uses of the headers that wasi-libc lacks.
foreach(header dlfcn.h pthread.h setjmp.h spawn.h sys/wait.h)
    file(CONFIGURE OUTPUT absent/${header} CONTENT "")
endforeach()
add_compile_options("SHELL:-include base/wasi/posix.h")
add_compile_definitions(_WASI_EMULATED_MMAN _WASI_EMULATED_PROCESS_CLOCKS _WASI_EMULATED_SIGNAL
                        _WASI_EMULATED_GETPID)
link_libraries(wasi-emulated-mman wasi-emulated-process-clocks wasi-emulated-signal
               wasi-emulated-getpid c-printscan-long-double)

# The headers of native libraries serve to compile the code that reports their absence.
include_directories(include src)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/absent)
add_compile_options(-idirafter/usr/include -idirafter/usr/include/suitesparse)
add_compile_definitions(SuiteSparse_long=int64_t)

add_compile_definitions(SN_CPU_HAS_FMA=false)

# The stack comes first, so that an overflow traps. It holds the deepest recursion that scripts may
# reach. Compiled kernels share the memory and the table.
add_link_options(
    LINKER:--stack-first,-z,stack-size=8388608,--max-memory=4294967296
    LINKER:--export-table,--growable-table,--strip-debug,--compress-relocations
    LINKER:--wrap=fma)

set(ir_sources ${sources})
list(FILTER ir_sources INCLUDE REGEX "/src/(base|ops|ir)/")
list(REMOVE_ITEM sources ${ir_sources})
add_library(sinter_ir OBJECT ${ir_sources})
add_library(sinter_engine OBJECT ${sources})
sinter_embed(sinter_engine sn_library_files library *.m)
sinter_embed(sinter_engine sn_wgsl_sources src/backend/webgpu *.wgsl)
include(cmake/loops.cmake)

# What is not in the way of running code is compiled for size.
list(FILTER sources EXCLUDE REGEX "/src/(backend/(host|portable)|device|sparse|tensor|value|vm)/")
list(FILTER sources EXCLUDE REGEX "/src/builtins/(arrays|random|reductions|signal)/|/src/plot/")
set_source_files_properties(${sources} ${ir_sources} PROPERTIES COMPILE_OPTIONS -Os)

# JavaScript calls the functions of these headers directly, and src/api/wasi for the rest.
set(exports malloc free)
foreach(header context events figure layout script tensor)
    file(READ include/sinter/${header}.h text)
    string(REGEX MATCHALL "sn_[a-z_]+\\(" names "${text}")
    list(TRANSFORM names REPLACE "\\(" "")
    list(APPEND exports ${names})
endforeach()
list(TRANSFORM exports PREPEND LINKER:--export-if-defined=)

add_executable(sinter_wasm)
set_target_properties(sinter_wasm PROPERTIES OUTPUT_NAME sinter.wasm)
target_link_libraries(sinter_wasm PRIVATE sinter_engine sinter_ir)
target_link_options(sinter_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all ${exports})

add_subdirectory(tests/wasm)
