# shellcheck shell=bash disable=SC2034,SC2154
# Runs a fuzzer of tests/fuzz under the sanitizers. Sourced by ./dev.

seed_folders() {
    case $1 in
    source) printf '%s\n' "$root"/tests/scripts/{language,objects,parallel,syntax} ;;
    ptx) echo "$root/tests/scripts/kernels" ;;
    *) echo "$root/tests/fuzz/seeds/$1" ;;
    esac
}

# task_fuzz NAME [LIBFUZZER_OPTION...]: what it finds and learns stays in build-fuzz/NAME.
task_fuzz() {
    [[ -e $root/tests/fuzz/${1:-}.c && $1 != rig ]] || fail "name a fuzzer of tests/fuzz"
    need_build_tools
    need_test_tools
    need clang-19 has_command clang-19
    need libclang-rt-19-dev compgen -G '/usr/lib/llvm-19/lib/clang/19/lib/linux/*fuzzer*' >/dev/null
    install_missing
    build_folder=$root/build-fuzz sanitize=ON
    CC=clang-19 CFLAGS=-fsanitize=fuzzer-no-link configure SINTER_TESTS=ON
    compile "fuzz_$1"
    local seeds folder=$build_folder/$1
    mapfile -t seeds < <(seed_folders "$1")
    mkdir -p "$folder/corpus"
    cd "$folder" || exit
    # A format may ask for a huge width, which must fail as any lack of memory does.
    export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=64
    XDG_CACHE_HOME=$folder/cache exec "$build_folder/tests/fuzz/fuzz_$1" corpus "${seeds[@]}" \
        -max_len=2048 -timeout=20 -malloc_limit_mb=1000000 -max_total_time=600 "${@:2}"
}
