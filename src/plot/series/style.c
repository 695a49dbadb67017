#include "plot/series/style.h"

static const SnColor black = {0, 0, 0, 255};

SnData sn_graphic_data(SnCanvas *canvas, const SnGraphic *graphic, const char *name) {
    SnValue value = sn_graphic_setting(graphic, name)->value;
    if (value.kind == SN_VALUE_NONE || sn_value_count(value) == 0 || canvas->status != SN_OK) {
        return (SnData){0};
    }
    const SnShape *shape = sn_value_shape(value);
    const double *numbers = sn_value_doubles(canvas->cx, value);
    return sn_canvas_check(canvas, sn_status_of(canvas->cx, numbers))
               ? (SnData){numbers, shape->extents[0], shape->extents[1], shape->count}
               : (SnData){0};
}

bool sn_graphic_check_sizes(SnCanvas *canvas, const SnGraphic *graphic, bool agree,
                            const char *names) {
    if (!agree && canvas->status == SN_OK) {
        canvas->status = sn_fail(canvas->cx, "MATLAB:hg:DataSizeMismatch",
                                 "Cannot draw a %s in figure %g: the sizes of its %s do not agree.",
                                 sn_graphic_kinds[graphic->kind].type,
                                 sn_graphic_number(sn_graphic_figure(graphic), "Number"), names);
    }
    return agree && canvas->status == SN_OK;
}

SnTrack sn_graphic_track(SnCanvas *canvas, const SnGraphic *graphic) {
    SnData x = sn_graphic_data(canvas, graphic, "XData");
    SnData y = sn_graphic_data(canvas, graphic, "YData");
    SnData z = sn_graphic_data(canvas, graphic, "ZData");
    bool agree = (x.count == y.count || !sn_graphic_is_set(graphic, "XData")) &&
                 (z.count == y.count || z.count == 0);
    return sn_graphic_check_sizes(canvas, graphic, agree, "XData, YData and ZData")
               ? (SnTrack){x.numbers, y.numbers, z.numbers, y.count}
               : (SnTrack){0};
}

SnColor sn_graphic_color(const SnGraphic *graphic, const char *name) {
    const SnSetting *setting = sn_graphic_setting(graphic, name);
    const double *rgb = setting->numbers;
    if (setting->count > 0) {
        return sn_color(rgb[0], rgb[1], rgb[2], setting->count > 3 ? rgb[3] : 1);
    }
    if (*setting->text && strcmp(setting->text, "auto") != 0) {
        return (SnColor){0};
    }
    double series[3];
    sn_graphic_series_color(graphic, series);
    return sn_color(series[0], series[1], series[2], 1);
}

SnInk sn_graphic_ink(const SnGraphic *graphic, SnColor color) {
    return sn_ink_for_lines(color, sn_graphic_number(graphic, "LineWidth"),
                            sn_graphic_text(graphic, "LineStyle"));
}

static SnColor marker_color(const SnGraphic *graphic, const char *name, SnColor usual) {
    const char *word = sn_graphic_text(graphic, name);
    return !*word || strcmp(word, "none") == 0 ? sn_graphic_color(graphic, name) : usual;
}

SnInk sn_graphic_marker(const SnGraphic *graphic, SnColor usual) {
    SnInk ink = sn_ink_for_lines(marker_color(graphic, "MarkerEdgeColor", usual),
                                 sn_graphic_number(graphic, "LineWidth"), "-");
    ink.shape = sn_marker_shape(sn_graphic_text(graphic, "Marker"));
    bool is_scatter = graphic->kind == SN_GRAPHIC_SCATTER;
    double points = is_scatter ? 1 : fmin(sn_graphic_number(graphic, "MarkerSize"), 1000);
    ink.size = (float)(points * SN_UNITS_PER_POINT);
    ink.fill = marker_color(graphic, "MarkerFaceColor", usual);
    if (is_scatter) {
        ink.fill = sn_color_faded(ink.fill, sn_graphic_number(graphic, "MarkerFaceAlpha"));
        ink.stroke = sn_color_faded(ink.stroke, sn_graphic_number(graphic, "MarkerEdgeAlpha"));
    }
    if (sn_graphic_is(graphic, "Marker", ".")) {
        ink.fill = ink.stroke.alpha ? ink.stroke : ink.fill;
        ink.stroke.alpha = 0;
        ink.size = is_scatter ? ink.size / 3 : fmaxf(ink.size / 3, 1);
    } else if (ink.shape && !ink.shape->is_closed) {
        ink.fill.alpha = 0;
    }
    return ink;
}

SnFont sn_graphic_font(const SnGraphic *graphic, SnColor color, const char *interpreter) {
    SnFont font = {sn_graphic_font_size(graphic) * SN_UNITS_PER_POINT,
                   sn_font_family(sn_graphic_text(graphic, "FontName")), color, SN_MARKUP_TEX};
    font.flags |= sn_graphic_is(graphic, "FontWeight", "bold") ? SN_MARK_BOLD : 0;
    font.flags |= sn_graphic_is(graphic, "FontAngle", "italic") ? SN_MARK_ITALIC : 0;
    if (!sn_graphic_is(graphic, interpreter, "tex")) {
        font.markup =
            sn_graphic_is(graphic, interpreter, "latex") ? SN_MARKUP_LATEX : SN_MARKUP_NONE;
    }
    return font;
}

static double brightest(SnType type) {
    if (type == SN_U8) {
        return UINT8_MAX;
    }
    return type == SN_U16 ? UINT16_MAX : 1;
}

static bool read_tones(SnCanvas *canvas, const SnGraphic *graphic, const char *name,
                       SnTones *tones) {
    SnValue value = sn_graphic_setting(graphic, name)->value;
    if (value.kind == SN_VALUE_ARRAY && sn_value_class(value) == SN_U8) {
        tones->bytes = sn_array_read(canvas->cx, value.as.array);
        return sn_canvas_check(canvas, sn_status_of(canvas->cx, tones->bytes));
    }
    tones->numbers = sn_graphic_data(canvas, graphic, name).numbers;
    return tones->numbers;
}

SnTones sn_graphic_tones(SnPainter *painter, const SnGraphic *graphic, const char *name,
                         bool is_rgb) {
    SnValue value = sn_graphic_setting(graphic, name)->value;
    SnTones tones = {.gain = 1};
    if (value.kind == SN_VALUE_NONE || sn_value_count(value) == 0 ||
        !read_tones(painter->canvas, graphic, name, &tones)) {
        return tones;
    }
    tones.count = sn_value_count(value) / (is_rgb ? 3 : 1);
    tones.palette = is_rgb ? NULL : &painter->scene->palette;
    if (is_rgb) {
        tones.gain = 1 / brightest(sn_value_class(value));
    } else if (sn_graphic_is(graphic, "CDataMapping", "direct")) {
        tones.offset = sn_type_is_float(sn_value_class(value)) ? -1 : 0;
    } else if (painter->is_measuring) {
        SnSpread spread = *painter->color_spread;
        for (int64_t i = 0; i < tones.count; i++) {
            sn_spread_add(&spread, tones.bytes ? tones.bytes[i] : tones.numbers[i]);
        }
        *painter->color_spread = spread;
    } else {
        tones.scale = &painter->scene->scales[SN_ALONG_COLOR];
        tones.gain = tones.palette->count;
    }
    return tones;
}

static bool is_from_data(const SnGraphic *graphic, const char *name) {
    const char *word = sn_graphic_text(graphic, name);
    return *word && strcmp(word, "none") != 0 && strcmp(word, "auto") != 0;
}

SnFaceStyle sn_graphic_face_style(const SnGraphic *graphic) {
    SnFaceStyle style = {.has_toned_edges = is_from_data(graphic, "EdgeColor")};
    SnColor edge = style.has_toned_edges ? black : sn_graphic_color(graphic, "EdgeColor");
    SnColor face =
        is_from_data(graphic, "FaceColor") ? black : sn_graphic_color(graphic, "FaceColor");
    style.brush.kind = SN_BRUSH_FACE;
    style.brush.ink =
        sn_graphic_ink(graphic, sn_color_faded(edge, sn_graphic_number(graphic, "EdgeAlpha")));
    style.brush.ink.fill = sn_color_faded(face, sn_graphic_number(graphic, "FaceAlpha"));
    style.brush.is_smooth = sn_graphic_is(graphic, "FaceColor", "interp");
    return style;
}
