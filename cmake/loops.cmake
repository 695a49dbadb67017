# The precompiled loops: tools/loops writes their source, once for each instruction set.

add_executable(generate_loops tools/loops/main.c tools/loops/stages.c)
target_link_libraries(generate_loops PRIVATE sinter_ir)

# The source is already free of repeats and branches. Passes that look for those take time, and
# some leave loops that no longer vectorise.
set(loop_options -w -g0 -fno-sanitize=all -fno-strict-aliasing -fno-trapping-math)
if(SINTER_SANITIZE STREQUAL thread)
    list(REMOVE_ITEM loop_options -fno-sanitize=all) # tiles that overlap would race in here
endif()
set(vector_options -O2)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(vector_options -O1 -ftree-loop-vectorize -fvect-cost-model=dynamic -fno-tree-sink
        -fno-thread-jumps -fno-tree-dominator-opts -fexpensive-optimizations
        --param=vect-epilogues-nomask=0)
endif()

# sinter_loops(<part> <compiler option>...). A part is compiled again only if its text changes.
function(sinter_loops part)
    set(source ${PROJECT_BINARY_DIR}/loops_${part}.c)
    add_custom_command(
        OUTPUT ${source}.latest
        BYPRODUCTS ${source}
        COMMAND generate_loops ${part} > ${source}.latest
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${source}.latest ${source}
        DEPENDS generate_loops
        COMMENT "Generating loops_${part}.c")
    target_sources(sinter_engine PRIVATE ${source} ${source}.latest)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "${loop_options};${ARGN}")
endfunction()

sinter_loops(numbers)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Only processors from before 2013 run the baseline.
    sinter_loops(baseline -Og)
    sinter_loops(avx2 ${vector_options} -mavx2 -mfma)
    sinter_loops(avx512 ${vector_options} -mavx512dq -mavx512bw -mavx512vl -mfma
                 -mprefer-vector-width=512)
else()
    sinter_loops(baseline ${vector_options})
endif()
