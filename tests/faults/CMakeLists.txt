# The programs that fail Sinter's own allocations, one at a time.

add_executable(faults main.c allocator.c)
add_executable(call_faults calls.c allocator.c ../simulated_gpu/device.c)
foreach(program faults call_faults)
    target_link_libraries(${program} PRIVATE sinter_language)
    foreach(function malloc calloc realloc reallocarray aligned_alloc posix_memalign strdup strndup)
        target_link_options(${program} PRIVATE -Wl,--wrap=${function})
    endforeach()
endforeach()
