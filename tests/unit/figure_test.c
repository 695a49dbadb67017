/* The display list, as a host sees it. */
#include "script_rig.h"

#include <sinter/figure.h>
#include <string.h>

static const SnColor red = {255, 0, 0, 255};
static const SnColor blue = {0, 0, 255, 255};

/* Axes that fill a figure of 400 by 200, so that data map simply to the list. */
#define FULL_AXES                                                                               \
    "close all; figure('Position', [0 0 400 200]); axes('Position', [0 0 1 1]); hold on; axis " \
    "off;"

static SnStatus draw(const SnFigureNotice *notice, void *drawing) {
    return notice->event == SN_FIGURE_FINISHED ? sn_figure_draw(notice->figure, 1, drawing) : SN_OK;
}

static SnDrawing drawing_of(void **state, const char *code) {
    const Fixture *fixture = *state;
    SnDrawing drawing = {0};
    assert_int_equal(sn_interpreter_observe_figures(fixture->interpreter, draw, &drawing), SN_OK);
    if (run(fixture, code) != SN_OK) {
        fail_msg("%s", sn_interpreter_report(fixture->interpreter));
    }
    sn_interpreter_observe_figures(fixture->interpreter, NULL, NULL);
    return drawing;
}

static bool is_color(SnColor found, SnColor wanted) {
    return memcmp(&found, &wanted, sizeof found) == 0;
}

/* The mark of that kind, after `skipped` others, that is filled or stroked in the colour. */
static SnMark find_mark(const SnDrawing *drawing, SnMarkKind kind, const SnColor *color,
                        int skipped) {
    for (uint32_t i = 0; i < drawing->mark_count; i++) {
        SnMark mark = drawing->marks[i];
        if (mark.kind == kind &&
            (!color || is_color(mark.stroke, *color) || is_color(mark.fill, *color)) &&
            skipped-- == 0) {
            return mark;
        }
    }
    return (SnMark){0};
}

static SnMark find_text(const SnDrawing *drawing, const char *text) {
    for (uint32_t i = 0; i < drawing->mark_count; i++) {
        SnMark mark = drawing->marks[i];
        if (mark.kind == SN_MARK_TEXT && mark.data.count == strlen(text) &&
            memcmp(drawing->text + mark.data.first, text, mark.data.count) == 0) {
            return mark;
        }
    }
    fail_msg("there is no text '%s'", text);
    return (SnMark){0};
}

static SnPoint point_of(const SnDrawing *drawing, SnMark mark, uint32_t index) {
    assert_true(index < mark.points.count);
    return drawing->points ? drawing->points[mark.points.first + index] : (SnPoint){0};
}

static void assert_near(SnPoint point, float x, float y) {
    assert_float_equal(point.x, x, 0.01);
    assert_float_equal(point.y, y, 0.01);
}

static SnColor pixel_at(const SnDrawing *drawing, float x, float y) {
    SnMark image = find_mark(drawing, SN_MARK_IMAGE, NULL, 0);
    SnPoint from = point_of(drawing, image, 0);
    SnPoint to = point_of(drawing, image, 1);
    uint32_t rows = image.columns ? image.data.count / image.columns : 0;
    uint32_t column = (uint32_t)((x - from.x) / (to.x - from.x) * (float)image.columns);
    uint32_t row = (uint32_t)((y - from.y) / (to.y - from.y) * (float)rows);
    return drawing->pixels ? drawing->pixels[image.data.first + row * image.columns + column]
                           : (SnColor){0};
}

static void a_line_is_clipped_and_broken_at_nan(void **state) {
    SnDrawing drawing = drawing_of(state, FULL_AXES "plot([0 1 NaN 2 6], [0 1 0 2 0], 'r--o',"
                                                    "'LineWidth', 3); axis([0 4 0 2])");
    assert_true(drawing.width == 400 && drawing.height == 200);
    SnMark first = find_mark(&drawing, SN_MARK_PATH, &red, 0);
    SnMark second = find_mark(&drawing, SN_MARK_PATH, &red, 1);
    assert_true(first.points.count == 2 && first.width == 4 && first.dashes[0] > 0);
    assert_near(point_of(&drawing, first, 0), 0, 200);
    assert_near(point_of(&drawing, first, 1), 100, 100);
    assert_near(point_of(&drawing, second, 0), 200, 0);
    assert_near(point_of(&drawing, second, 1), 400, 100);
    SnMark markers = find_mark(&drawing, SN_MARK_MARKERS, &red, 0);
    assert_true(markers.points.count == 3 && markers.size == 8 && markers.data.count == 0);
}

static void logarithmic_and_reversed_scales_place_points(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "plot([10 1000], [1 3], 'r'); axis([1 1e4 0 4]);"
                                    "set(gca, 'XScale', 'log', 'YDir', 'reverse')");
    SnMark line = find_mark(&drawing, SN_MARK_PATH, &red, 0);
    assert_near(point_of(&drawing, line, 0), 100, 50);
    assert_near(point_of(&drawing, line, 1), 300, 150);
}

static void a_long_line_is_thinned_and_keeps_its_peaks(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "y = sin(1:4e5) / 100; y([100001 300001]) = [1 -0.5];"
                                    "plot(0:4e5 - 1, y, 'r'); axis([0 4e5 -1 1])");
    SnMark line = find_mark(&drawing, SN_MARK_PATH, &red, 0);
    assert_in_range(line.points.count, 400, 3300);
    SnPoint top = point_of(&drawing, line, 0);
    SnPoint bottom = top;
    for (uint32_t i = 0; i < line.points.count; i++) {
        SnPoint point = point_of(&drawing, line, i);
        top = point.y < top.y ? point : top;
        bottom = point.y > bottom.y ? point : bottom;
    }
    assert_near(top, 100, 0);
    assert_near(bottom, 300, 150);
}

static void a_crowd_of_markers_becomes_an_image_that_keeps_outliers(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "plot([rand(1, 5e4), 3], [rand(1, 5e4), 1.5], 'r.',"
                                    "'MarkerSize', 15); axis([0 4 0 2])");
    assert_int_equal(drawing.mark_count, 2);
    assert_true(is_color(pixel_at(&drawing, 50, 150), red));
    assert_true(is_color(pixel_at(&drawing, 300, 50), red));
    assert_int_equal(pixel_at(&drawing, 200, 100).alpha, 0);
}

static void an_image_is_coloured_and_oriented(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "imagesc([5 9 9; 9 9 9]); colormap([1 0 0; 0 0 1])");
    assert_int_equal(find_mark(&drawing, SN_MARK_IMAGE, NULL, 0).data.count, 6);
    assert_true(is_color(pixel_at(&drawing, 10, 190), red));
    assert_true(is_color(pixel_at(&drawing, 10, 10), blue));
    drawing = drawing_of(state, "axis ij; set(gca, 'XDir', 'reverse')");
    assert_true(is_color(pixel_at(&drawing, 390, 10), red));
    drawing = drawing_of(state, "cla; image(zeros(1000, 1000, 3, 'uint8'))");
    assert_int_equal(drawing.pixel_count, 400 * 200);
}

static void the_nearer_of_two_crossing_surfaces_shows(void **state) {
    SnDrawing drawing = drawing_of(state, FULL_AXES "surf([0 1; 0 1], 'FaceColor', 'r'); view(2);"
                                                    "surf([1 0; 1 0], 'FaceColor', 'b')");
    assert_true(is_color(pixel_at(&drawing, 100, 100), blue));
    assert_true(is_color(pixel_at(&drawing, 300, 100), red));
    drawing = drawing_of(state, "view(0, -90)");
    assert_true(is_color(pixel_at(&drawing, 100, 100), red));
}

static void shading_blends_through_the_colour_map(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "pcolor([0 1; 0 1]); shading interp; colormap(eye(3))");
    assert_true(is_color(pixel_at(&drawing, 50, 100), red));
    assert_true(is_color(pixel_at(&drawing, 200, 100), (SnColor){0, 255, 0, 255}));
    assert_true(is_color(pixel_at(&drawing, 350, 100), blue));
}

static void a_bar_reaches_from_its_base_to_its_value(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "bar(2, 1.5, 1, 'r', 'EdgeColor', 'none'); axis([0 4 0 2])");
    SnMark bar = find_mark(&drawing, SN_MARK_PATH, &red, 0);
    assert_true(bar.flags & SN_MARK_CLOSED);
    assert_near(point_of(&drawing, bar, 0), 150, 200);
    assert_near(point_of(&drawing, bar, 2), 250, 50);
}

static void tex_gives_symbols_and_scripts(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "text(0.5, 0.5, '\\alpha_i^{2} \\bfAB', 'FontSize', 30)");
    SnMark base = find_text(&drawing, "α");
    SnPoint start = point_of(&drawing, base, 0);
    SnPoint below = point_of(&drawing, find_text(&drawing, "i"), 0);
    SnPoint above = point_of(&drawing, find_text(&drawing, "2"), 0);
    assert_true(start.x == 200 && base.size == 40 && find_text(&drawing, "2").size < 32);
    assert_true(below.x == above.x && below.y > start.y && above.y < start.y);
    assert_true(find_text(&drawing, "AB").flags & SN_MARK_BOLD);
    assert_float_equal(find_text(&drawing, "AB").width, 40 * 2 * 0.722, 0.01);
}

static void latex_has_italics_and_fractions(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "text(0, 0.5, 'if$\\frac{x}{2}$', 'Interpreter', 'latex')");
    assert_int_equal(find_text(&drawing, "if").flags, SN_MARK_SERIF);
    assert_int_equal(find_text(&drawing, "x").flags, SN_MARK_SERIF | SN_MARK_ITALIC);
    float bar = point_of(&drawing, find_mark(&drawing, SN_MARK_PATH, NULL, 1), 0).y;
    assert_true(point_of(&drawing, find_text(&drawing, "x"), 0).y < bar);
    assert_true(point_of(&drawing, find_text(&drawing, "2"), 0).y > bar);
}

static void faulty_markup_shows_as_it_is_written(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "text([0 0 0], [0 0 0], {'C:\\work', 'a^{b', 'x_'});"
                                    "text(0, 0, 'a_b', 'Interpreter', 'none')");
    const char *texts[] = {"C:\\work", "a^{b", "x_", "a_b"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(find_text(&drawing, texts[i]).kind, SN_MARK_TEXT);
    }
}

static void the_best_legend_keeps_clear_of_the_data(void **state) {
    SnDrawing drawing =
        drawing_of(state, FULL_AXES "plot([0 1 1], [1 1 0]); plot([0 1], [0.9 0.9]);"
                                    "plot([0.9 0.9], [0 1]); legend('key', 'Location', 'best')");
    SnPoint key = point_of(&drawing, find_text(&drawing, "key"), 0);
    assert_true(key.x < 100 && key.y > 150);
}

static SnStatus note(const SnFigureNotice *notice, void *log) {
    size_t length = strlen(log);
    snprintf((char *)log + length, 128 - length, "%c%d/%d%s ", "FEC"[notice->event],
             notice -> number, notice -> serial, notice -> is_visible ? "" : "?");
    SnDrawing drawing;
    return notice->event == SN_FIGURE_FINISHED ? sn_figure_draw(notice->figure, 1, &drawing)
                                               : SN_OK;
}

static void the_observer_hears_of_changed_figures(void **state) {
    const Fixture *fixture = *state;
    char log[128] = "";
    sn_interpreter_observe_figures(fixture->interpreter, note, log);
    assert_int_equal(
        run(fixture, "plot(1:3); drawnow; close; figure('Visible', 'off'); figure(5);"), SN_OK);
    assert_int_equal(run(fixture, "x = get(gcf, 'Name'); drawnow"), SN_OK);
    assert_int_equal(run(fixture, "h = plot(1:3); pause(0); error('stop')"), SN_ERROR);
    assert_string_equal(sn_context_message(fixture->context), "stop");
    assert_string_equal(log, "F1/1 C1/1 E1/2? E5/3 F5/3 E5/3 ");
    assert_int_equal(run(fixture, "h.XData = 1:2;"), SN_ERROR);
    assert_non_null(strstr(sn_context_message(fixture->context), "sizes of its XData"));
    assert_int_equal(run(fixture, "x = 1;"), SN_OK);
}

int main(void) {
    const struct CMUnitTest pictures[] = {
        cmocka_unit_test(a_line_is_clipped_and_broken_at_nan),
        cmocka_unit_test(logarithmic_and_reversed_scales_place_points),
        cmocka_unit_test(a_long_line_is_thinned_and_keeps_its_peaks),
        cmocka_unit_test(a_crowd_of_markers_becomes_an_image_that_keeps_outliers),
        cmocka_unit_test(an_image_is_coloured_and_oriented),
        cmocka_unit_test(the_nearer_of_two_crossing_surfaces_shows),
        cmocka_unit_test(shading_blends_through_the_colour_map),
        cmocka_unit_test(a_bar_reaches_from_its_base_to_its_value),
        cmocka_unit_test(tex_gives_symbols_and_scripts),
        cmocka_unit_test(latex_has_italics_and_fractions),
        cmocka_unit_test(faulty_markup_shows_as_it_is_written),
        cmocka_unit_test(the_best_legend_keeps_clear_of_the_data),
    };
    const struct CMUnitTest events[] = {cmocka_unit_test(the_observer_hears_of_changed_figures)};
    return cmocka_run_group_tests(pictures, open_fixture, close_fixture) +
           cmocka_run_group_tests(events, open_fixture, close_fixture);
}
