# A program fuzz_NAME for each parser. In other builds they are only there for lint to see.

file(GLOB fuzzers CONFIGURE_DEPENDS *.c)
list(FILTER fuzzers EXCLUDE REGEX "/rig\\.c$")
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source} rig.c)
    target_link_libraries(fuzz_${name} PRIVATE sinter_language)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
