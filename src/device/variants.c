#include "device/variants.h"

#include "base/memory.h"
#include "device/tuning.h"

typedef struct Variant {
    SnKernel *kernel;
    SnCode *code; /* NULL while it is being compiled */
    bool *fixed;
    uint64_t *parameters;
    double waited_work; /* in launches that it would have served */
    double next_look;
} Variant;

typedef struct History {
    uint64_t value;
    int variants_outdated;
    bool changed_lately;
} History;

struct SnVariants {
    SnDevice *device;
    const SnKernel *kernel;
    /* Since the last variant was made, in launches that none of them fitted. */
    double work;
    int64_t launches;
    Variant items[SN_VARIANTS];
    int count;
    History history[]; /* of each parameter */
};

SnVariants *sn_variants_new(SnDevice *device, const SnKernel *kernel) {
    size_t history_bytes = kernel->header.parameter_count * sizeof(History);
    SnVariants *variants = sn_alloc_zeroed(device->cx, 1, sizeof *variants + history_bytes);
    if (variants) {
        variants->device = device;
        variants->kernel = kernel;
    }
    return variants;
}

static void free_variant(SnDevice *device, Variant *variant) {
    if (variant->code) {
        device->compiler->discard(device, variant->code);
    }
    free(variant->kernel);
    free(variant->fixed);
    free(variant->parameters);
}

void sn_variants_free(SnVariants *variants) {
    for (int i = 0; variants && i < variants->count; i++) {
        free_variant(variants->device, &variants->items[i]);
    }
    free(variants);
}

static bool fits(const SnVariants *variants, const Variant *variant, const uint64_t *parameters) {
    for (int i = 0; i < variants->kernel->header.parameter_count; i++) {
        if (variant->fixed[i] && variant->parameters[i] != parameters[i]) {
            return false;
        }
    }
    return true;
}

static void note_launch(SnVariants *variants, const SnLaunch *launch) {
    for (int i = 0; i < variants->kernel->header.parameter_count; i++) {
        History *history = &variants->history[i];
        history->changed_lately |=
            variants->launches > 0 && history->value != launch->parameters[i];
        history->value = launch->parameters[i];
    }
    variants->launches++;
    variants->work += launch->work;
}

/* A parameter that has already outdated two variants is left out of later ones. */
static bool choose_fixed(SnVariants *variants, bool *fixed) {
    const Variant *last = variants->count > 0 ? &variants->items[variants->count - 1] : NULL;
    bool any = false;
    for (int i = 0; i < variants->kernel->header.parameter_count; i++) {
        History *history = &variants->history[i];
        history->variants_outdated += last && last->parameters[i] != history->value;
        fixed[i] = !history->changed_lately && history->variants_outdated < 2;
        history->changed_lately = false;
        any = any || fixed[i];
    }
    return any;
}

/* Tests do not wait for the background. */
static bool order(SnDevice *device, Variant *variant) {
    const SnBackend *compiler = device->compiler;
    bool cached = false;
    bool is_coming = false;
    if (device->cx->settings.compile_all || !compiler->recall) {
        variant->code = compiler->compile(device, variant->kernel, &cached);
    } else {
        variant->code = compiler->recall(device, variant->kernel);
        cached = variant->code != NULL;
        is_coming = !cached && compiler->compile_later(device, variant->kernel);
    }
    device->cx->counters.kernels_compiled += is_coming || (variant->code && !cached);
    return variant->code || is_coming;
}

/* A failure costs only the gain. */
static SnCode *add_variant(SnVariants *variants, const uint64_t *parameters) {
    SnContext *cx = variants->device->cx;
    size_t count = variants->kernel->header.parameter_count;
    SnError standing = sn_error_take(cx);
    Variant variant = {.fixed = sn_alloc(cx, count, sizeof(bool)),
                       .parameters = sn_duplicate(cx, parameters, count * sizeof *parameters)};
    if (variant.fixed && variant.parameters && choose_fixed(variants, variant.fixed)) {
        variant.kernel = sn_kernel_specialise(cx, variants->kernel, variant.fixed, parameters);
    }
    variants->launches = 0;
    variants->work = 0;
    bool is_ordered = variant.kernel && order(variants->device, &variant);
    sn_error_restore(cx, standing);
    if (!is_ordered) {
        free_variant(variants->device, &variant);
        return NULL;
    }
    variants->items[variants->count++] = variant;
    return variant.code;
}

static double worthwhile_work(const SnDevice *device) {
    return device->target == SN_TARGET_CPU ? SN_CPU_SPECIALISE_WORK : SN_GPU_SPECIALISE_WORK;
}

static SnCode *code_if_ready(SnDevice *device, Variant *variant, const SnLaunch *launch) {
    variant->waited_work += launch->work;
    if (!variant->code && variant->waited_work >= variant->next_look) {
        variant->next_look =
            variant->waited_work + SN_MAX(variant->waited_work, worthwhile_work(device)) / 4;
        variant->code = device->compiler->recall(device, variant->kernel);
    }
    return variant->code;
}

SnCode *sn_variants_choose(SnVariants *variants, const SnLaunch *launch) {
    SnDevice *device = variants->device;
    for (int i = 0; i < variants->count; i++) {
        if (fits(variants, &variants->items[i], launch->parameters)) {
            return code_if_ready(device, &variants->items[i], launch);
        }
    }
    if (variants->count == SN_VARIANTS) {
        return NULL;
    }
    note_launch(variants, launch);
    bool is_hot = device->cx->settings.compile_all || variants->work >= worthwhile_work(device);
    return is_hot && variants->launches > SN_STEADY_LAUNCHES
               ? add_variant(variants, launch->parameters)
               : NULL;
}
