/* Every table of builtins: one line for each SN_BUILTIN_TABLE. */
#ifndef SN_BUILTINS_TABLES_H
#define SN_BUILTINS_TABLES_H

#include "vm/builtin.h"

// clang-format off
#define SN_BUILTIN_TABLES(X) \
    /* language */ \
    X(debugging) \
    X(errors) \
    X(evaluation) \
    X(functions) \
    X(help) \
    X(introspection) \
    X(objects) X(metadata) \
    X(old_style) \
    X(paths) \
    X(profile) \
    X(session) \
    X(variables) \
    X(warnings) \
    \
    /* arrays and numerics */ \
    X(accumulating) \
    X(constants) \
    X(dimensions) \
    X(grids) \
    X(matrices) \
    X(membership) \
    X(options) \
    X(rearranging) \
    X(row_order) \
    X(searching) \
    X(sizes) \
    X(sorting) \
    X(extremes) \
    X(norms) \
    X(running) \
    X(sliding) \
    X(statistics) \
    X(sums) \
    X(bsxfun) \
    X(forms) \
    X(operations) \
    X(special) \
    X(gamma_family) \
    X(bessel) \
    X(draws) \
    X(seeding) \
    X(division) \
    X(factors) \
    X(cholupdate) \
    X(pages) \
    X(sparse_entries) \
    X(sparse_lines) \
    X(eig) \
    X(similarity) \
    X(interpolation) \
    X(lookup) \
    X(orienting) \
    X(planar_hull) \
    X(qhull) \
    X(locating) \
    X(nearest) \
    X(sparse_direct) \
    X(arpack) \
    X(convolution) \
    X(filtering) \
    X(fourier) \
    X(clocks) \
    X(gpu) \
    X(cuda_kernel) \
    X(parfor) \
    X(pool) \
    \
    /* classes, containers and text */ \
    X(predicates) \
    X(conversions) \
    X(cells) \
    X(structs) \
    X(mapping) \
    X(keyed) \
    X(map) \
    X(dictionary) \
    X(subscripts) \
    X(characters) \
    X(text_output) \
    X(text_search) \
    X(text_edit) \
    X(text_pieces) \
    X(text_numbers) \
    X(str2double) \
    X(sscanf) X(encodings) \
    X(regexp) \
    X(regexprep) \
    X(json_decode) \
    X(json_encode) \
    X(streams) \
    \
    /* files and the environment */ \
    X(open_files) \
    X(binary_files) \
    X(file_reading) \
    X(file_contents) \
    X(textscan) \
    X(fields) \
    X(folders) \
    X(environment) \
    X(saved_variables) \
    X(mat_reading) \
    X(mat_writing) \
    X(png) \
    X(jpeg) \
    \
    /* graphics */ \
    X(graphic_objects) \
    X(graphic_properties) \
    X(pictures) \
    \
    /* end */
// clang-format on

/* Ends with NULL. */
extern const SnBuiltinTable *const sn_builtin_tables[];

#endif
