# How every file is compiled. No flag names a processor: one binary serves all x86-64 machines.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# Line tables cost little, and give profiles and stack traces their source lines.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1 -DNDEBUG")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE SN_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla)
add_compile_options(-Werror=implicit-function-declaration)
# The contract forbids fusing a multiplication with an addition.
add_compile_options(-ffp-contract=off -fno-math-errno)

# GCC would clear and copy small structs, such as shapes, by string instructions. They are so slow
# to start that they take a tenth of the time of an operation on a small array.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64
   AND NOT SINTER_SANITIZE)
    add_compile_options(-mstringop-strategy=libcall)
endif()

# One set of objects serves the command and the shared libraries, which export only public names.
if(UNIX)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fno-semantic-interposition)
endif()

if(SINTER_WERROR)
    add_compile_options(-Werror)
endif()

if(SINTER_SANITIZE)
    set(CMAKE_C_FLAGS_RELEASE "-Og -g1")
    set(sanitizers address,undefined)
    if(SINTER_SANITIZE STREQUAL thread)
        set(sanitizers thread)
    endif()
    add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${sanitizers})
endif()

# Relative paths let every checkout share one cache.
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_C_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()
