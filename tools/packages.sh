# shellcheck shell=bash
# Finds what a task needs, and installs what is missing with apt. Sourced by ./dev and .ci/run.

missing_packages=()

fail() {
    echo "dev: $*" >&2
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

has_header() {
    cc -fsyntax-only -include "$1" -x c /dev/null 2>/dev/null
}

has_library() {
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$1"* ]]
}

has_llvm_headers() {
    compgen -G '/usr/lib/llvm-1[5-9]/include/llvm-c/LLJIT.h' >/dev/null ||
        compgen -G '/usr/lib/llvm-[23][0-9]/include/llvm-c/LLJIT.h' >/dev/null
}

# need "PACKAGE [ALTERNATIVE...]" CHECK...: asks for one of the packages unless CHECK succeeds.
need() {
    "${@:2}" || missing_packages+=("$1")
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# The first of the given packages that this release of the system has.
first_available() {
    local package
    for package in "$@"; do
        if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then
            echo "$package"
            return
        fi
    done
    fail "this system has none of the packages: $*"
}

install_missing() {
    ((${#missing_packages[@]} > 0)) || return 0
    has_command apt-get || fail "install the equivalents of: ${missing_packages[*]%% *}"
    local wanted alternatives packages=()
    as_root apt-get update -qq >&2
    for wanted in "${missing_packages[@]}"; do
        read -ra alternatives <<<"$wanted"
        packages+=("$(first_available "${alternatives[@]}")")
    done
    echo "dev: installing ${packages[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${packages[@]}" </dev/null >&2
    missing_packages=()
}

need_build_tools() {
    need gcc has_command cc
    need libc6-dev has_header stdio.h
    need cmake has_command cmake
    has_command make || need ninja-build has_command ninja
    need help2man has_command help2man
    need libsleef-dev has_header sleef.h
    need libdlpack-dev has_header dlpack/dlpack.h
    need libutf8proc-dev has_header utf8proc.h
    need "llvm-16-dev llvm-18-dev llvm-19-dev llvm-15-dev" has_llvm_headers
    need libpcre2-dev test -e /usr/include/pcre2.h
    need libjson-c-dev has_header json-c/json.h
    need libmatio-dev test -e /usr/include/matio.h
    need zlib1g-dev test -e /usr/include/zlib.h
    need libturbojpeg0-dev test -e /usr/include/turbojpeg.h
    # Ubuntu 22.04 has no libspng. There, only PNG images are not supported.
    grep -qsx VERSION_CODENAME=jammy /etc/os-release || need libspng0 has_library libspng.so.0
    need libcairo2-dev test -e /usr/include/cairo/cairo.h
    need fonts-liberation test -d /usr/share/fonts/truetype/liberation
    need libsuitesparse-dev test -e /usr/include/suitesparse/cholmod.h
    need "libarpack2 libarpack2t64" has_library libarpack.so.2
    need libopenblas0 has_library libopenblas.so.0
    need libedit-dev has_header histedit.h
    need libmicrohttpd-dev test -e /usr/include/microhttpd.h
    need libqhull-dev has_header libqhull_r/libqhull_r.h
    need libfftw3-double3 has_library libfftw3_threads.so.3
    need libfftw3-single3 has_library libfftw3f_threads.so.3
    find_wgpu
}

# Debian has no wgpu-native. Without it, all but the webgpu device is built.
find_wgpu() {
    [[ -z ${WGPU_ROOT:-} ]] || return 0
    export WGPU_ROOT=${XDG_CACHE_HOME:-$HOME/.cache}/sinter-dev/wgpu
    if [[ ! -e $WGPU_ROOT/include/wgpu.h ]] && has_command micromamba; then
        echo "dev: installing wgpu-native in $WGPU_ROOT" >&2
        micromamba create --quiet --yes --no-deps --prefix "$WGPU_ROOT" --channel conda-forge \
            wgpu-native=27 webgpu-headers=0.0.0.2024.11.12.bac5208 >&2 ||
            echo "dev: building without the webgpu device" >&2
    fi
}

need_wasm_tools() {
    need_build_tools
    need clang-19 has_command clang-19
    need lld-19 has_command wasm-ld-19
    need wasi-libc test -e /usr/lib/wasm32-wasi/libc.a
    need libclang-rt-19-dev-wasm32 test -d /usr/lib/llvm-19/lib/clang/19/lib/wasi
}

need_python() {
    need python3 has_command python3
}

need_package_tools() {
    need dpkg-dev has_command dpkg-shlibdeps
    need file has_command file
}

# For the tests of the page and of the packages. Ubuntu has Chromium only as a snap.
need_release_test_tools() {
    need_package_tools
    grep -qsx ID=ubuntu /etc/os-release || need chromium has_command chromium
}

need_test_tools() {
    need_python
    need ccache has_command ccache
    need pkg-config has_command pkg-config
    need openmpi-bin has_command mpirun
    need python3-numpy test -d /usr/lib/python3/dist-packages/numpy
    need libmpfr6 has_library libmpfr.so.6
    need libcmocka-dev test -e /usr/include/cmocka.h
    need mesa-vulkan-drivers has_library libvulkan_lvp.so
}

# Installs the packages of web/package-lock.json, and puts their commands on the path.
install_node_packages() {
    local web=${root:?}/web
    need nodejs has_command node
    need npm has_command npm
    install_missing
    if [[ $web/package-lock.json -nt $web/node_modules/.package-lock.json ]]; then
        (cd "$web" && npm ci --loglevel=error >&2)
    fi
    PATH=$web/node_modules/.bin:$PATH
}
