#include "cli/figures.h"

#include "base/memory.h"
#include "base/replacement.h"
#include "base/text.h"
#include "cli/inline_images.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const double file_scale = 150 / 96.0;

/* The least time between the frames of an animation, in seconds, and as a multiple of their cost.
 */
static const double frame_interval = 2;
static const double frame_patience = 10;

typedef struct Saved {
    int32_t serial, number;
} Saved;

struct SnFigures {
    SnContext *cx;
    SnImageProtocol protocol;
    bool keeps_all; /* in a folder that the user gave */
    SnText folder;
    SN_LIST(Saved) saved;
    double next_frame;
};

static SnStatus fail_folder(SnContext *cx, const char *path) {
    return sn_fail(cx, "Sinter:output", "Cannot make the folder '%s' for figures: %s.", path,
                   strerror(errno));
}

/* With its parents. */
static SnStatus make_folder(SnContext *cx, char *path) {
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    return access(path, W_OK) == 0 ? SN_OK : fail_folder(cx, path);
}

/* The script may change the current folder, so the name is made absolute. */
static SnStatus use_folder(SnFigures *figures, const char *folder) {
    char current[PATH_MAX];
    bool is_relative = *folder != '/' && getcwd(current, sizeof current);
    bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    sn_text_printf(&figures->folder, "%s%s%s%s", is_relative ? current : "", is_relative ? "/" : "",
                   folder, has_slash ? "" : "/");
    SN_TRY(sn_text_status(figures->cx, &figures->folder));
    return make_folder(figures->cx, figures->folder.bytes);
}

static SnStatus use_temporary_folder(SnFigures *figures) {
    const char *parent = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/sinter-figures-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(path) ? use_folder(figures, path) : fail_folder(figures->cx, path);
}

/* Such as figure-1.png, and figure-1-2.png for the second figure to have that number. */
static SnStatus name_file(SnFigures *figures, const SnFigureNotice *notice, SnText *path,
                          bool *is_new) {
    int use = 1;
    size_t at = 0;
    for (; at < figures->saved.count && figures->saved.items[at].serial != notice->serial; at++) {
        use += figures->saved.items[at].number == notice->number;
    }
    *is_new = at == figures->saved.count;
    SN_TRY(*is_new
               ? SN_LIST_PUSH(figures->cx, &figures->saved, (Saved){notice->serial, notice->number})
               : SN_OK);
    sn_text_printf(path, use > 1 ? "%sfigure-%d-%d.png" : "%sfigure-%d.png", figures->folder.bytes,
                   notice->number, use);
    return sn_text_status(figures->cx, path);
}

static SnStatus write_file(SnContext *cx, SnFigure *figure, const char *path) {
    SnReplacement replacement;
    SN_TRY(sn_replacement_begin(cx, path, &replacement));
    return sn_replacement_end(cx, &replacement,
                              sn_figure_write(figure, "png", file_scale, replacement.file));
}

static SnStatus save(SnFigures *figures, const SnFigureNotice *notice) {
    SN_TRY(figures->folder.length == 0 ? use_temporary_folder(figures) : SN_OK);
    SnText path = {0};
    bool is_new = false;
    SnStatus status = name_file(figures, notice, &path, &is_new);
    status = status == SN_OK ? write_file(figures->cx, notice->figure, path.bytes) : status;
    if (status == SN_OK && (is_new || notice->event == SN_FIGURE_FINISHED)) {
        fflush(stdout);
        fprintf(stderr, "Figure %d: %s\n", notice->number, path.bytes);
    }
    sn_text_free(&path);
    return status;
}

static SnStatus observe(const SnFigureNotice *notice, void *data) {
    SnFigures *figures = data;
    bool shows = figures->protocol != SN_IMAGES_NONE && notice->is_visible &&
                 notice->event != SN_FIGURE_CLOSING;
    double start = sn_seconds();
    if (notice->event == SN_FIGURE_FRAME && (!shows || start < figures->next_frame)) {
        return SN_OK;
    }
    if (figures->keeps_all || (shows && figures->protocol == SN_IMAGES_IN_FILES)) {
        SN_TRY(save(figures, notice));
    }
    if (shows && figures->protocol != SN_IMAGES_IN_FILES) {
        SN_TRY(sn_images_show(figures->cx, figures->protocol, notice->figure));
    }
    figures->next_frame = start + fmax(frame_interval, frame_patience * (sn_seconds() - start));
    return SN_OK;
}

SnStatus sn_figures_open(SnContext *context, SnInterpreter *interpreter, const char *folder,
                         SnFigures **figures) {
    *figures = SN_NEW(context, SnFigures);
    if (!*figures) {
        return SN_ERROR_MEMORY;
    }
    **figures =
        (SnFigures){context, .keeps_all = folder, .next_frame = sn_seconds() + frame_interval};
    SN_TRY(sn_images_choose_protocol(context, &(*figures)->protocol));
    SN_TRY(folder ? use_folder(*figures, folder) : SN_OK);
    return sn_interpreter_observe_figures(interpreter, observe, *figures);
}

void sn_figures_close(SnFigures *figures) {
    if (figures) {
        sn_text_free(&figures->folder);
        free(figures->saved.items);
        free(figures);
    }
}
