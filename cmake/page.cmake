# The sandbox page. `./dev page` builds it, beside the command.

target_include_directories(sinter SYSTEM PRIVATE ${MICROHTTPD_INCLUDE_DIR})

# src/cli/sandbox.c looks for it there, starting from the command.
cmake_path(SET shared_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/sinter)
install(DIRECTORY ${PROJECT_BINARY_DIR}/sandbox DESTINATION ${shared_folder} OPTIONAL)
