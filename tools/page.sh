# shellcheck shell=bash
# The tasks `./dev page` and `./dev sandbox`. Sourced by ./dev.

: "${root:?}" "${build_folder:?}" "${wasm_folder:?}"

# The notices of the libraries in the page's JavaScript, and of the one in sinter.wasm.
print_licences() {
    local package libc=/usr/share/doc/wasi-libc/copyright
    npm --prefix "$root/web" ls --omit=dev --all --parseable | tail -n +2 | sort |
        while read -r package; do
            printf '==== %s ====\n\n' "${package##*/node_modules/}"
            cat "$package"/LICENSE*
            echo
        done
    [[ ! -e $libc ]] || printf '==== wasi-libc ====\n\n%s\n' "$(<"$libc")"
}

task_page() {
    task_wasm
    local page=$build_folder/sandbox
    rm -rf "$page"
    esbuild "$root"/web/page/{index.html,icon.svg,page.css,main.ts,worker.ts} --outdir="$page" \
        --bundle --minify --format=esm --target=es2023,chrome123,firefox120,safari17.5 \
        --loader:.m=text --loader:.html=copy --loader:.svg=copy \
        --log-level=warning
    install --mode=644 "$wasm_folder/sinter.wasm" "$page"
    print_licences >"$page/licences.txt"
}

task_sandbox() {
    task_build sinter
    task_page
    exec "$build_folder/sinter" sandbox "$@"
}
