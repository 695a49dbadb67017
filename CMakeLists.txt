cmake_minimum_required(VERSION 3.22)
project(Sinter VERSION 0.1.0 LANGUAGES C)

option(SINTER_TESTS "Build the unit tests, which need cmocka" OFF)
option(SINTER_PACKAGE "Build for other machines" OFF)
option(SINTER_WERROR "Treat warnings as errors" OFF)
option(SINTER_SANITIZE "Build with ASan and UBSan, or with TSan for the value thread" OFF)

include(cmake/compiler.cmake)
include(cmake/embed.cmake)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    include(cmake/wasm.cmake)
    return()
endif()
include(cmake/dependencies.cmake)

# sinter_sources(<variable> <folder>...): every native C file under the given folders of src/.
function(sinter_sources variable)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    list(FILTER files EXCLUDE REGEX "/src/backend/wasm/|/src/.*[/_]wasi(/|\\.c$)")
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# What the build's own generator of loops needs.
sinter_sources(ir_sources base ops ir)
add_library(sinter_ir STATIC ${ir_sources})
target_include_directories(sinter_ir PUBLIC include src)
target_link_libraries(sinter_ir PUBLIC Sleef::Sleef Threads::Threads ${CMAKE_DL_LIBS} m)

# Lazy arrays on every device. It links without the language.
sinter_sources(engine_sources ptx device backend tensor api/tensor api/kernel)
list(FILTER engine_sources EXCLUDE REGEX "/src/backend/webgpu/")
list(APPEND engine_sources ${PROJECT_SOURCE_DIR}/src/api/context.c
     ${PROJECT_SOURCE_DIR}/src/api/drivers.c)
add_library(sinter_engine STATIC ${engine_sources})
target_include_directories(sinter_engine SYSTEM PUBLIC ${DLPACK_INCLUDE_DIR}
                           PRIVATE ${LLVM_C_INCLUDE_DIR})
target_link_libraries(sinter_engine PUBLIC sinter_ir)
sinter_embed(sinter_engine sn_cuda_sources src/backend/cuda *.cu*)
include(cmake/webgpu.cmake)
include(cmake/loops.cmake OPTIONAL)

sinter_sources(language_sources sparse value syntax compile vm jit plot workers builtins api)
list(REMOVE_ITEM language_sources ${engine_sources})
add_library(sinter_language STATIC ${language_sources})
target_link_libraries(sinter_language PUBLIC sinter_engine Utf8proc::Utf8proc)
target_include_directories(sinter_language SYSTEM PRIVATE ${PCRE2_INCLUDE_DIR} ${JSON_C_INCLUDE_DIR}
                           ${QHULL_INCLUDE_DIR}
                           ${CAIRO_INCLUDE_DIR} ${MATIO_INCLUDE_DIR} ${TURBOJPEG_INCLUDE_DIR} ${SUITESPARSE_INCLUDE_DIR})
sinter_embed(sinter_language sn_library_files library *.m)

# Loops over elements that are written by hand, and that -O2 would leave unvectorised.
if(NOT SINTER_SANITIZE)
    sinter_sources(loop_sources sparse backend/host backend/portable builtins/random builtins/signal
                   builtins/interpolation)
    list(APPEND loop_sources src/tensor/strided.c
         src/base/radix.c src/builtins/subscripts.c src/value/indexing/selection.c src/value/chars.c
         src/builtins/arrays/row_order.c src/builtins/sparse/entries.c
         src/vm/tiny_arrays.c)
    set_source_files_properties(${loop_sources} PROPERTIES COMPILE_OPTIONS -O3)
    set_source_files_properties(src/builtins/elementwise/piecewise.c
                                PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
endif()

sinter_sources(command_sources cli)
if(command_sources)
    add_executable(sinter ${command_sources})
    target_link_libraries(sinter PRIVATE sinter_language)
    target_include_directories(sinter SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIR}
                               ${MICROHTTPD_INCLUDE_DIR})
endif()

include(cmake/install.cmake)
include(cmake/package.cmake)

add_executable(bench_library bench/library/main.c)
target_link_libraries(bench_library PRIVATE sinter_language)

add_executable(bench_user_kernel bench/user_kernel/main.c)
target_link_libraries(bench_user_kernel PRIVATE sinter_engine)
sinter_embed(bench_user_kernel sn_filter_sources bench/user_kernel *.cu)

if(SINTER_TESTS)
    add_subdirectory(tests/simulated_gpu)
    add_subdirectory(tests/faults)
    add_subdirectory(tests/fences)
    add_subdirectory(tests/fuzz)
    add_subdirectory(tests/planted)
    add_subdirectory(tests/unit)

    # Compiled here so that lint sees them; the tests build them against an installed copy.
    file(GLOB c_examples CONFIGURE_DEPENDS examples/c/*.c)
    add_library(c_examples OBJECT EXCLUDE_FROM_ALL ${c_examples})
    target_include_directories(c_examples PRIVATE include)
endif()
