# The native WebGPU back end needs the headers of wgpu-native 27. The library loads at run time.
# Without them the build has one file in its place, which says what to install.

set(wgpu_roots ${WGPU_ROOT} $ENV{WGPU_ROOT} $ENV{CONDA_PREFIX})
find_path(WGPU_INCLUDE_DIR wgpu.h HINTS ${wgpu_roots} PATH_SUFFIXES include include/webgpu webgpu)
find_library(WGPU_LIBRARY libwgpu_native.so HINTS ${wgpu_roots} PATH_SUFFIXES lib)

set(webgpu_native ${PROJECT_SOURCE_DIR}/src/backend/webgpu/native)
if(NOT WGPU_INCLUDE_DIR)
    target_sources(sinter_engine PRIVATE ${webgpu_native}/unbuilt.c)
    return()
endif()

# Compiled on request, so that lint sees it.
add_library(webgpu_unbuilt OBJECT EXCLUDE_FROM_ALL ${webgpu_native}/unbuilt.c)
target_link_libraries(webgpu_unbuilt PRIVATE sinter_ir)

sinter_sources(webgpu_sources backend/webgpu)
list(REMOVE_ITEM webgpu_sources ${webgpu_native}/unbuilt.c)
target_sources(sinter_engine PRIVATE ${webgpu_sources})
sinter_embed(sinter_engine sn_wgsl_sources src/backend/webgpu *.wgsl)

add_library(keep_loaded OBJECT EXCLUDE_FROM_ALL tests/keep_loaded.c)
if(SINTER_SANITIZE)
    target_link_libraries(sinter_engine INTERFACE $<BUILD_INTERFACE:$<TARGET_OBJECTS:keep_loaded>>)
    add_dependencies(sinter_engine keep_loaded)
endif()

# A package must not load code from what was the builder's folder on another machine.
if(NOT WGPU_LIBRARY OR SINTER_PACKAGE)
    set(WGPU_LIBRARY libwgpu_native.so)
endif()
set_source_files_properties(${webgpu_sources} PROPERTIES
    COMPILE_OPTIONS -isystem${WGPU_INCLUDE_DIR}
    COMPILE_DEFINITIONS SN_WGPU_LIBRARY="${WGPU_LIBRARY}")
