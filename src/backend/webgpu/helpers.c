/* The functions that shaders call. Which of them there are depends on the adapter, and a shader
 * gets only those that it needs.
 *
 * In their files each declaration is one paragraph. A helper's name has an underscore, unlike those
 * of WGSL's own functions, which is how one that is missing is told. */
#include "backend/webgpu/gpu.h"
#include "base/embedded.h"
#include "base/scope.h"
#include "device/pool.h"

#include <string.h>

static const char name_characters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
static const char job_binding[] = "\n@group(0) @binding(0) var<uniform> job: Job;\n";

void sn_wgsl_append_file(SnText *source, const char *name) {
    const SnEmbeddedFile *file = sn_embedded_find(&sn_wgsl_sources, name);
    sn_text_append(source, file->text, file->length);
}

/* Puts the type for each `Real`, and for each `real` that is part of a longer name. */
static void append_for_type(SnText *text, const char *name, SnType type) {
    size_t start = text->length;
    sn_wgsl_append_file(text, name);
    if (text->failed) {
        return;
    }
    char *to = text->bytes + start;
    for (const char *from = to; *from;) {
        bool is_part = strncmp(from, "real", 4) == 0 && (to[-1] == '_' || from[4] == '_');
        if (is_part || strncmp(from, "Real", 4) == 0) {
            to = stpcpy(to, sn_types[type].name);
            from += 4;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    text->length = (size_t)(to - text->bytes);
}

static SnStatus declare(SnWebGpu *gpu, const char *paragraph, size_t length) {
    SnContext *cx = gpu->device.cx;
    const char *code = paragraph;
    while (code < paragraph + length && strncmp(code, "//", 2) == 0) {
        code += strcspn(code, "\n") + 1;
    }
    if (code >= paragraph + length) {
        return SN_OK;
    }
    const char *name = code + strcspn(code, " ") + 1;
    SnMapEntry *entry = sn_map_entry(cx, &gpu->helpers, name, strspn(name, name_characters));
    SN_TRY(sn_status_of(cx, entry));
    free(entry->value);
    entry->value = strndup(paragraph, length);
    return entry->value ? SN_OK : sn_fail_memory(cx);
}

/* A declaration replaces any earlier one of its name. */
static SnStatus add_file(SnWebGpu *gpu, const char *name, SnType type) {
    SnText text = {0};
    append_for_type(&text, name, type);
    sn_text_printf(&text, "\n");
    SnStatus status = sn_text_status(gpu->device.cx, &text);
    const char *paragraph = sn_text_string(&text);
    for (const char *gap = paragraph; status == SN_OK && (gap = strstr(gap, "\n\n"));) {
        gap += 2;
        if (*gap != ' ') {
            status = declare(gpu, paragraph, (size_t)(gap - paragraph) - 1);
            paragraph = gap;
        }
    }
    sn_text_free(&text);
    return status;
}

static SnStatus run_probe(SnWebGpu *gpu, SnType type, uint32_t *is_fused) {
    const char *word = type == SN_F64 ? "u64" : "u32";
    char definitions[200];
    snprintf(
        definitions, sizeof definitions,
        "alias Real = %s;\n"
        "fn hidden(x: Real) -> Real { return bitcast<Real>(bitcast<%s>(x) | %s(job.zero)); }\n",
        sn_types[type].name, word, word);
    SnRoutine probe = {"probe.wgsl", definitions, {.buffer_count = 1, .written = 1}};
    const void *answer = sn_pool_scratch(&gpu->device, 1, sizeof *is_fused);
    SN_TRY(sn_status_of(gpu->device.cx, answer));
    SN_TRY(sn_routine_run(gpu, &probe, (SnDispatch){.buffers = &answer, .extents = {1, 1, 1}}));
    return sn_webgpu_download(&gpu->device, is_fused, answer, sizeof *is_fused);
}

static SnStatus add_arithmetic(SnWebGpu *gpu, SnType type) {
    uint32_t is_fused = 0;
    SnScope scope = sn_scope_open(gpu->device.cx);
    SN_TRY(sn_scope_leave(gpu->device.cx, scope, run_probe(gpu, type, &is_fused)));
    SN_TRY(add_file(gpu, "reals.wgsl", type));
    SN_TRY(is_fused ? add_file(gpu, "fused.wgsl", type) : SN_OK);
    return gpu->device.limits.is_software ? SN_OK : add_file(gpu, "refined.wgsl", type);
}

static SnStatus add_files(SnWebGpu *gpu) {
    bool has_doubles = gpu->facts.has_doubles;
    const char *const files[] = {
        "job.wgsl",     "integers.wgsl",    "angles.wgsl",
        "singles.wgsl", "double_bits.wgsl", has_doubles ? "doubles.wgsl" : "soft_doubles.wgsl"};
    for (size_t i = 0; i < SN_COUNT_OF(files); i++) {
        SN_TRY(add_file(gpu, files[i], SN_F32));
    }
    SN_TRY(add_arithmetic(gpu, SN_F32));
    return has_doubles ? add_arithmetic(gpu, SN_F64) : SN_OK;
}

void sn_wgsl_forget(SnWebGpu *gpu) {
    for (size_t i = 0; i < gpu->helpers.capacity; i++) {
        free(gpu->helpers.entries[i].value);
    }
    sn_map_free(&gpu->helpers);
}

static bool is_missing_call(const SnText *source, const char *name, size_t length) {
    if (name[length] != '(' || name[-1] == '@' || !memchr(name, '_', length)) {
        return false;
    }
    char heading[80];
    snprintf(heading, sizeof heading, "fn %.*s(", (int)length, name);
    return !strstr(source->bytes, heading);
}

/* The source grows as it is read, so the helpers of helpers are found too. */
static SnStatus append_helpers(SnWebGpu *gpu, SnText *source, SnMap *appended, bool *is_whole) {
    *is_whole = true;
    for (size_t at = 0; at < source->length && !source->failed;) {
        const char *name = source->bytes + at;
        size_t length = strspn(name, name_characters);
        at += strncmp(name, "//", 2) == 0 ? strcspn(name, "\n") : SN_MAX(length, 1);
        char *helper = length ? sn_map_get(&gpu->helpers, name, length) : NULL;
        if (!helper) {
            *is_whole = *is_whole && !(length && is_missing_call(source, name, length));
            continue;
        }
        SnMapEntry *entry = sn_map_entry(gpu->device.cx, appended, name, length);
        SN_TRY(sn_status_of(gpu->device.cx, entry));
        if (!entry->value) {
            entry->value = helper;
            sn_text_printf(source, "\n%s", helper);
        }
    }
    return sn_text_status(gpu->device.cx, source);
}

SnStatus sn_wgsl_link(SnWebGpu *gpu, SnText *source, bool *is_whole) {
    SnStatus status = gpu->helpers.count == 0 ? add_files(gpu) : SN_OK;
    if (status != SN_OK) {
        sn_wgsl_forget(gpu);
        return status;
    }
    SnMap appended = {0};
    sn_text_printf(source, "%s", job_binding);
    status = append_helpers(gpu, source, &appended, is_whole);
    sn_map_free(&appended);
    return status;
}
