# The program that fails Sinter's own allocations, one at a time.

add_executable(faults main.c allocator.c)
target_link_libraries(faults PRIVATE sinter_language)
foreach(function malloc calloc realloc reallocarray aligned_alloc posix_memalign strdup strndup)
    target_link_options(faults PRIVATE -Wl,--wrap=${function})
endforeach()
