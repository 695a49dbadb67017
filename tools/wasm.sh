# shellcheck shell=bash
# The task `./dev wasm`. Sourced by ./dev.

: "${root:?}" "${jobs:?}"

wasm_folder=$root/build-wasm

configure_wasm() {
    need_wasm_tools
    install_node_packages
    CMAKE_TOOLCHAIN_FILE=$root/cmake/wasi_toolchain.cmake build_folder=$wasm_folder sanitize=OFF \
        configure
}

# task_wasm [TARGET...]: leaves what `npm pack` takes in build-wasm/package.
task_wasm() {
    configure_wasm
    build_folder=$wasm_folder compile sinter_wasm "$@"
    local package=$wasm_folder/package
    mkdir -p "$package"
    cp "$wasm_folder/sinter.wasm" "$root/web/module/package.json" "$package"
    cp "$root/docs/javascript.md" "$package/README.md"
    esbuild "$root/web/module/index.ts" --outdir="$package" --bundle --format=esm \
        --external:node:* --log-level=warning
    # The C tests need these imports too.
    esbuild "$root/web/module/host.ts" --outfile="$wasm_folder/host.mjs" --log-level=warning
    tsc --project "$root/web/module" --outDir "$package/types"
}
