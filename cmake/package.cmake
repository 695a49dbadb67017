# What is installed beside the command and the libraries, and the packages that CPack makes of it.

set(summary "run MATLAB-syntax scripts as fused kernels on CPUs and GPUs")
set(document_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/sinter)

# The manual page is `sinter --help`, with the sections that only a manual has.
find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
    message(WARNING "Without help2man there is no manual page.")
elseif(NOT SINTER_SANITIZE)
    set(sections ${PROJECT_SOURCE_DIR}/cmake/manual_sections.h2m)
    add_custom_command(
        OUTPUT sinter.1
        COMMAND ${HELP2MAN} --no-info --name=${summary} --include=${sections} --output=sinter.1
                $<TARGET_FILE:sinter>
        DEPENDS sinter ${sections}
        VERBATIM)
    add_custom_target(manual ALL DEPENDS sinter.1)
    install(FILES ${PROJECT_BINARY_DIR}/sinter.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# src/cli/sandbox.c finds the page from the command's own folder. `./dev page` builds it.
cmake_path(SET data_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/sinter)
install(DIRECTORY ${PROJECT_BINARY_DIR}/sandbox DESTINATION ${data_folder} OPTIONAL)
install(DIRECTORY examples DESTINATION ${data_folder})
install(DIRECTORY docs DESTINATION ${document_folder})
install(FILES README.md DESTINATION ${document_folder})
# The binaries hold utf8proc, whose notice must go with them.
install(FILES /usr/share/doc/libutf8proc2/copyright DESTINATION ${document_folder}
        RENAME utf8proc.copyright OPTIONAL)

# The tarball brings SLEEF, so that it starts where nothing can be installed.
file(REAL_PATH ${SLEEF_LIBRARY} sleef_file)
string(REGEX MATCH "libsleef\\.so\\.[0-9]+" sleef_name ${sleef_file})
install(FILES ${sleef_file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/sinter RENAME ${sleef_name}
        COMPONENT bundled EXCLUDE_FROM_ALL)
install(FILES /usr/share/doc/libsleef3/copyright DESTINATION ${document_folder}
        RENAME sleef.copyright OPTIONAL COMPONENT bundled EXCLUDE_FROM_ALL)
file(RELATIVE_PATH libraries_from_command ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_property(TARGET sinter PROPERTY INSTALL_RPATH $ORIGIN/${libraries_from_command}/sinter)
set_property(TARGET libsinter libsinter-tensor PROPERTY INSTALL_RPATH $ORIGIN/sinter)
set_property(TARGET sinter libsinter libsinter-tensor PROPERTY BUILD_WITH_INSTALL_RPATH ON)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/package_options.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME sinter)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_CONTACT Sinter CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_FILE_NAME sinter-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Sinter runs scripts unchanged. It fuses array code and compiles scalar loops.
The package holds the command, the C library with its headers, the examples
and the sandbox page.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

# dpkg-shlibdeps finds what is linked. The rest loads on first use, and a test checks that these
# lists cover it. SuiteSparse must have the major versions of the headers, so dpkg is asked.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0, libpcre2-16-0")
set(recommended
    "libllvm16 | libllvm16t64 | libllvm17t64 | libllvm18 | libllvm19 | libllvm20 | libllvm21"
    "libarpack2 | libarpack2t64"
    "libmatio11 | libmatio13 | libmatio14"
    "libmicrohttpd12 | libmicrohttpd12t64"
    "libturbojpeg0 | libturbojpeg"
    libcairo2 libedit2 libfftw3-double3 libfftw3-single3 libjson-c5 libqhull-r8.0 libspng0)
execute_process(COMMAND dpkg-query --show [[--showformat=${Depends}]] libsuitesparse-dev
                OUTPUT_VARIABLE suitesparse_parts ERROR_QUIET)
string(REGEX MATCHALL "lib(cholmod|umfpack|spqr)[0-9]+" suitesparse_parts "${suitesparse_parts}")
list(APPEND recommended ${suitesparse_parts})
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libvulkan1, openmpi-bin, libopenmpi3 | libopenmpi3t64 | libopenmpi40")

include(CPack)
