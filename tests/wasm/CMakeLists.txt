# The tests of tensor.h, as programs for run_unit.mjs.

file(GLOB tests CONFIGURE_DEPENDS ../unit/tensor_*_test.c)
include_directories(include)
add_compile_definitions(_UINTPTR_T) # or cmocka.h would define that type again
add_library(test_support OBJECT cmocka.c ../unit/tensor_rig.c)

foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support sinter_engine sinter_ir)
endforeach()
