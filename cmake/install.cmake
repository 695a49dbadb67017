# The shared libraries, and what `cmake --install` puts in place.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/sinter/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})

# public_functions(<variable> <header>...): the functions that the headers declare.
function(public_functions variable)
    set(declarations)
    foreach(header IN LISTS ARGN)
        file(READ ${header} text)
        string(REGEX MATCHALL "sn_[a-z0-9_]+\\(" found "${text}")
        list(APPEND declarations ${found})
    endforeach()
    list(TRANSFORM declarations REPLACE "\\($" "")
    list(REMOVE_DUPLICATES declarations)
    set(${variable} ${declarations} PARENT_SCOPE)
endfunction()

# sinter_shared(<name> <description> <static library> <header>...): lib<name>.so has no code of its
# own. It takes the headers' functions from the static library, and exports only those.
function(sinter_shared name description static)
    public_functions(functions ${ARGN})
    set(stem ${PROJECT_BINARY_DIR}/generated/${name})
    file(CONFIGURE OUTPUT ${stem}.map CONTENT "{ global: ${functions}; local: *; };\n")
    file(CONFIGURE OUTPUT ${stem}.c CONTENT "#include <sinter/status.h>\n")
    list(TRANSFORM functions PREPEND "LINKER:--undefined=")

    add_library(lib${name} SHARED ${stem}.c)
    target_link_libraries(lib${name} PRIVATE ${static})
    target_link_options(lib${name} PRIVATE ${functions} LINKER:--version-script=${stem}.map
                        LINKER:--no-undefined LINKER:-Bsymbolic)
    target_include_directories(lib${name} INTERFACE
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(lib${name} PROPERTIES
        OUTPUT_NAME ${name}
        EXPORT_NAME ${name}
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
        LINK_DEPENDS ${stem}.map)
    install(TARGETS lib${name} EXPORT Sinter)

    # Paths start from the file itself, so that `--prefix` may choose the place after the build.
    file(RELATIVE_PATH headers_from_file ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
         ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/sinter.pc.in ${stem}.pc @ONLY)
    install(FILES ${stem}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(tensor_headers ${public_headers})
list(FILTER tensor_headers EXCLUDE REGEX "/(console|figure|parallel|script)\\.h$")
sinter_shared(sinter "Lazy tensors, and scripts in MATLAB syntax" sinter_language ${public_headers})
sinter_shared(sinter-tensor "Lazy tensors" sinter_engine ${tensor_headers})

install(TARGETS sinter)
install(FILES ${public_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sinter)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sinter)
set(version_file ${PROJECT_BINARY_DIR}/generated/SinterConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(EXPORT Sinter NAMESPACE Sinter:: FILE SinterConfig.cmake DESTINATION ${package_folder})
install(FILES ${version_file} DESTINATION ${package_folder})
