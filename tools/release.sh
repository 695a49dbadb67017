# shellcheck shell=bash
# The tasks `./dev install` and `./dev package`. Sourced by ./dev.

: "${root:?}" "${build_folder:?}"

# build_for_release [NAME=VALUE...]
build_for_release() {
    need_build_tools
    install_missing
    configure "$@"
    compile sinter libsinter libsinter-tensor manual
    task_page
}

task_install() {
    build_for_release
    cmake --install "$build_folder" --prefix "${1:-$HOME/.local}"
}

task_package() {
    local folder=${1:-$build_folder/packages}
    local build_folder=$root/build-package
    need_package_tools
    build_for_release SINTER_PACKAGE=ON
    cpack --config "$build_folder/CPackConfig.cmake" -B "$build_folder/staging"
    mkdir -p "$folder"
    mv --verbose "$build_folder"/staging/sinter* "$folder"
}
