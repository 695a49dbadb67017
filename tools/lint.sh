# shellcheck shell=bash
# The tasks `./dev lint` and `./dev format`. Sourced by ./dev.

: "${root:?}" "${jobs:?}" "${build_folder:?}" "${wasm_folder:?}"

# Versions format and warn differently, so the project names one.
clang_format=clang-format-16
clang_tidy=clang-tidy-16

# Sorts the given files, or all of the project's, into lists by their language.
sort_files() {
    local file files=()
    if (($# > 0)); then
        mapfile -t files < <(realpath --relative-to="$root" "$@")
    fi
    cd "$root" || exit
    c_files=() python_files=() shell_files=() web_files=()
    while IFS= read -r file; do
        [[ -e $file ]] || continue
        case $file in
        *.c | *.h | *.cu | *.cuh) c_files+=("$file") ;;
        *.py) python_files+=("$file") ;;
        *.sh | dev | .ci/run) shell_files+=("$file") ;;
        *.ts | *.mts | *.js | *.mjs | *.css | *.html) web_files+=("$file") ;;
        esac
    done < <(git ls-files --cached --others --exclude-standard -- "${files[@]}")
}

# Debian 12 and Ubuntu do not package ruff.
find_python_tools() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/sinter-dev/lint
    PATH=$PATH:$folder/bin
    if has_command ruff && has_command mypy; then
        return
    elif has_command micromamba; then
        micromamba create --quiet --yes --prefix "$folder" --channel conda-forge ruff mypy >&2
    else
        need python3-venv python3 -c 'import ensurepip'
        install_missing
        python3 -m venv "$folder"
        "$folder/bin/pip" install --quiet ruff mypy >&2
    fi
}

# tidy BUILD_FOLDER: checks the C files that its input names.
tidy() {
    mkdir -p "$1/tidy"
    # Clang refuses this option of GCC's.
    sed 's/ -mstringop-strategy=libcall//' "$1/compile_commands.json" \
        >"$1/tidy/compile_commands.json"
    sed -n '/\.c$/p' | xargs --no-run-if-empty -P "$jobs" -n 4 "$clang_tidy" --quiet -p "$1/tidy" \
        --extra-arg=-fno-caret-diagnostics
}

lint_c() {
    local only_for_wasm='[/_]wasi[/.]|/wasm/'
    need_build_tools
    need_test_tools
    need "$clang_format" has_command "$clang_format"
    need "$clang_tidy" has_command "$clang_tidy"
    install_missing
    configure SINTER_TESTS=ON
    cmake "$build_folder" >/dev/null # picks up new files
    local status=0
    "$clang_format" --dry-run --Werror "${c_files[@]}" || status=1
    printf '%s\n' "${c_files[@]}" | sed -E "\#$only_for_wasm#d" | tidy "$build_folder" || status=1
    if [[ ${c_files[*]} == *was[im]* ]]; then
        configure_wasm
        cmake "$wasm_folder" >/dev/null
        printf '%s\n' "${c_files[@]}" | sed -En "\#$only_for_wasm#p" | tidy "$wasm_folder" ||
            status=1
    fi
    return $status
}

lint_python() {
    find_python_tools
    local status=0
    ruff format --check "${python_files[@]}" || status=1
    ruff check "${python_files[@]}" || status=1
    mypy || status=1
    return $status
}

lint_shell() {
    need shellcheck has_command shellcheck
    install_missing
    shellcheck --external-sources "${shell_files[@]}"
}

lint_web() {
    install_node_packages
    local status=0
    biome ci --error-on-warnings --colors=off "${web_files[@]}" || status=1
    tsc --project "$root/web" || status=1
    return $status
}

task_lint() {
    sort_files "$@"
    local status=0
    ((${#shell_files[@]} == 0)) || lint_shell || status=1
    ((${#python_files[@]} == 0)) || lint_python || status=1
    ((${#web_files[@]} == 0)) || lint_web || status=1
    ((${#c_files[@]} == 0)) || lint_c || status=1
    return $status
}

task_format() {
    sort_files "$@"
    if ((${#c_files[@]} > 0)); then
        need "$clang_format" has_command "$clang_format"
        install_missing
        "$clang_format" -i "${c_files[@]}"
    fi
    if ((${#python_files[@]} > 0)); then
        find_python_tools
        ruff check --quiet --fix-only --select I "${python_files[@]}"
        ruff format --quiet "${python_files[@]}"
    fi
    if ((${#web_files[@]} > 0)); then
        install_node_packages
        biome check --write --linter-enabled=false "${web_files[@]}"
    fi
}
