# What the build needs. LLVM, OpenBLAS, FFTW, SuiteSparse, ARPACK, Qhull, CUDA, PCRE2 and json-c load
# at run time, so none of them is linked.

find_package(Threads REQUIRED)

find_path(SLEEF_INCLUDE_DIR sleef.h REQUIRED)
find_library(SLEEF_LIBRARY sleef REQUIRED)
add_library(Sleef::Sleef UNKNOWN IMPORTED)
set_target_properties(Sleef::Sleef PROPERTIES
    IMPORTED_LOCATION ${SLEEF_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${SLEEF_INCLUDE_DIR})

# The static library, where there is one, spares each start the loading of another.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
add_library(Utf8proc::Utf8proc UNKNOWN IMPORTED)
set_target_properties(Utf8proc::Utf8proc PROPERTIES
    IMPORTED_LOCATION ${UTF8PROC_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})

find_path(PCRE2_INCLUDE_DIR pcre2.h REQUIRED)
find_path(JSON_C_INCLUDE_DIR json-c/json.h REQUIRED)
find_path(MATIO_INCLUDE_DIR matio.h REQUIRED)
find_path(CAIRO_INCLUDE_DIR cairo/cairo.h REQUIRED)
find_path(TURBOJPEG_INCLUDE_DIR turbojpeg.h REQUIRED)
find_path(SUITESPARSE_INCLUDE_DIR cholmod.h PATH_SUFFIXES suitesparse REQUIRED)
find_path(QHULL_INCLUDE_DIR libqhull_r/libqhull_r.h REQUIRED)
find_path(LIBEDIT_INCLUDE_DIR histedit.h REQUIRED)
find_path(MICROHTTPD_INCLUDE_DIR microhttpd.h REQUIRED)
find_path(DLPACK_INCLUDE_DIR dlpack/dlpack.h REQUIRED)

# The oldest headers that will do, since newer libraries keep the C interface. Those of LLVM 15
# come last: they are the newest that Ubuntu 22.04 has.
set(llvm_folders)
foreach(version RANGE 16 30)
    list(APPEND llvm_folders /usr/lib/llvm-${version}/include)
endforeach()
find_path(LLVM_C_INCLUDE_DIR llvm-c/LLJIT.h HINTS ${llvm_folders} /usr/lib/llvm-15/include REQUIRED)
