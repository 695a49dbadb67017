/* Showing figures, and saving them. */
#include "base/replacement.h"
#include "builtins/files/names.h"
#include "builtins/graphics/handles.h"
#include "plot/output/output.h"

enum {
    SUBJECT,
    FORMAT,
    PATH,
    FIRST_OPTION,
};

static SnStatus draw_now(SnCall *call) {
    int ignored = 0; /* the host limits the rate itself, and there are no callbacks */
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"limitrate", &ignored, 1}, {"nocallbacks", &ignored, 1},
                          {"update", &ignored, 1}, {"expose", &ignored, 1}));
    fflush(call->runtime->output);
    return sn_runtime_show_figures(call->runtime, SN_FIGURE_FRAME);
}

/* Leaves them alone for an empty argument. */
static SnStatus arg_numbers(SnCall *call, int index, int count, double *numbers) {
    if (index == 0 || sn_value_count(call->args[index]) == 0) {
        return SN_OK;
    }
    if (sn_value_count(call->args[index]) != count) {
        return sn_fail_argument(call, index, "of the right size");
    }
    const double *given = sn_value_doubles(call->cx, call->args[index]);
    if (given) {
        memcpy(numbers, given, (size_t)count * sizeof *numbers);
    }
    return sn_status_of(call->cx, given);
}

static SnStatus read_request(SnCall *call, SnPictureRequest *request, SnColor *background) {
    enum {
        SCALE,
        SIZE,
        BACKGROUND,
        VECTORS,
        CROP,
        COUNT
    };
    int at[COUNT] = {0};
    SN_TRY(SN_ARG_OPTIONS(
        call, FIRST_OPTION, {"Scale", &at[SCALE], SN_OPTION_VALUE},
        {"Size", &at[SIZE], SN_OPTION_VALUE}, {"Background", &at[BACKGROUND], SN_OPTION_VALUE},
        {"Vectors", &at[VECTORS], SN_OPTION_VALUE}, {"Crop", &at[CROP], SN_OPTION_VALUE}));
    *request = (SnPictureRequest){sn_arg_graphic(call, SUBJECT), .scale = 1};
    SN_TRY(sn_status_of(call->cx, request->subject));
    if (!sn_graphic_figure(request->subject)) {
        return sn_fail_argument(call, SUBJECT, "a figure, or an object in one");
    }
    double size[2] = {0};
    double rgba[4] = {NAN};
    bool has_only_vectors = false;
    SN_TRY(arg_numbers(call, at[SCALE], 1, &request->scale));
    SN_TRY(arg_numbers(call, at[SIZE], 2, size));
    SN_TRY(arg_numbers(call, at[BACKGROUND], 4, rgba));
    SN_TRY(sn_arg_switch(call, at[VECTORS], &has_only_vectors));
    *background = sn_color(rgba[0], rgba[1], rgba[2], rgba[3]);
    request->background = isnan(rgba[0]) ? NULL : background;
    request->size = (SnSpot){size[0], size[1]};
    request->medium = has_only_vectors ? SN_MEDIUM_VECTORS : SN_MEDIUM_PAGE;
    return sn_arg_switch(call, at[CROP], &request->is_cropped);
}

static SnStatus write_picture(SnCall *call) {
    SnContext *cx = call->cx;
    SnPictureRequest request;
    SnColor background;
    SnPictureFormat format = SN_PICTURE_PNG;
    SN_TRY(read_request(call, &request, &background));
    const char *format_name = sn_arg_text(call, FORMAT);
    const char *path = format_name ? sn_arg_path(call, PATH) : NULL;
    SnText *bytes = path ? sn_text_scratch(cx) : NULL;
    if (!bytes) {
        return sn_status_of(cx, NULL);
    }
    SN_TRY(sn_picture_format(cx, format_name, &format));
    SN_TRY(sn_picture_make(request, format, bytes));
    if (!*path) {
        SnShape row = sn_shape_matrix(1, (int64_t)bytes->length);
        return sn_value_new(cx, SN_U8, &row, bytes->bytes, call->results);
    }
    SnReplacement replacement;
    SN_TRY(sn_replacement_begin(cx, path, &replacement));
    bool is_written = fwrite(bytes->bytes, 1, bytes->length, replacement.file) == bytes->length;
    return sn_replacement_end(cx, &replacement,
                              is_written ? SN_OK : sn_fail_file(cx, "write", path));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"drawnow", draw_now, {0, 2}, 0, SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
     .help = "drawnow\ndrawnow limitrate\n"
             "Offers the figures that have changed to whatever shows them, which may skip frames.\n"
             "Example:\n  plot(1:3); drawnow"},
    {"sinter_picture", write_picture, {FIRST_OPTION, SN_MANY}, 1, SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
     .help = "bytes = sinter_picture(handle, format, path, Name, value, ...)\n"
             "Writes a figure or axes, or for the path '' gives the bytes. The options are Scale,\n"
             "Size, Background (with its alpha), Vectors and Crop."},
};
// clang-format on
SN_BUILTIN_TABLE(pictures, builtins);
