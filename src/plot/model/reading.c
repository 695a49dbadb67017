/* Reading properties by their exact names. */
#include "plot/model/graphic.h"

#include <math.h>

static const SnSetting unset = {.text = "", .rows = 1};

int sn_graphic_slot(const SnGraphic *graphic, const char *name) {
    return (int)(size_t)sn_map_get(&sn_graphic_class(graphic)->slots, name, strlen(name)) - 1;
}

bool sn_graphic_is_set(const SnGraphic *graphic, const char *name) {
    int slot = sn_graphic_slot(graphic, name);
    return slot >= 0 && graphic->settings[slot];
}

const SnSetting *sn_graphic_setting(const SnGraphic *graphic, const char *name) {
    const SnGraphicClass *class = sn_graphic_class(graphic);
    int slot = sn_graphic_slot(graphic, name);
    if (slot < 0 || graphic->settings[slot]) {
        return slot < 0 ? &unset : graphic->settings[slot];
    }
    bool inherits = class->properties.items[slot]->flags & SN_PROPERTY_INHERITED;
    for (const SnGraphic *above = graphic->parent; inherits && above; above = above->parent) {
        if (sn_graphic_slot(above, name) >= 0) {
            return sn_graphic_setting(above, name);
        }
    }
    return class->initials[slot] ? class->initials[slot] : &unset;
}

double sn_graphic_number(const SnGraphic *graphic, const char *name) {
    const SnSetting *setting = sn_graphic_setting(graphic, name);
    return setting->count > 0 && !*setting->text ? setting->numbers[0] : 0;
}

/* Small panels get smaller text. */
static double usual_axes_font_size(const SnGraphic *axes) {
    const SnSetting *cell = sn_graphic_setting(axes, "Cell");
    const SnSetting *grid = sn_graphic_setting(axes->parent, "GridSize");
    double across = grid->count == 2 ? fmax(grid->numbers[0], grid->numbers[1]) : 1;
    if (axes->parent->kind == SN_GRAPHIC_TILES && grid->count == 0) {
        across = ceil(sqrt((double)axes->parent->children.count));
    }
    if (cell->count == 5) {
        across = cell->numbers[4];
    }
    return fmax(11 - across, 8);
}

static double within_reason(double font_size) {
    return fmin(fmax(font_size, 0.5), 1000);
}

double sn_graphic_font_size(const SnGraphic *graphic) {
    if (sn_graphic_is_set(graphic, "FontSize")) {
        return within_reason(sn_graphic_number(graphic, "FontSize"));
    }
    if (!graphic->role) {
        const SnGraphic *axes = sn_graphic_axes(graphic);
        return axes ? usual_axes_font_size(axes) : 11.5;
    }
    double scale = sn_graphic_number(graphic, "FontScale");
    return within_reason(scale * sn_graphic_font_size(graphic->parent));
}

void sn_graphic_series_color(const SnGraphic *graphic, double rgb[3]) {
    const SnSetting *order = sn_graphic_setting(sn_graphic_axes(graphic), "ColorOrder");
    double index = fmin(fmax(sn_graphic_number(graphic, "SeriesIndex"), 1), INT32_MAX);
    int64_t row = ((int64_t)index - 1) % order->rows;
    for (int i = 0; i < 3; i++) {
        rgb[i] = order->numbers[row + i * order->rows];
    }
}

double sn_graphic_unit(const SnGraphic *graphic, int dim, double whole) {
    static const struct {
        const char *name;
        double pixels[2];
    } units[] = {
        {"pixels", {1, 1}},      {"points", {96 / 72.0, 96 / 72.0}},
        {"inches", {96, 96}},    {"centimeters", {96 / 2.54, 96 / 2.54}},
        {"characters", {7, 15}},
    };
    for (size_t i = 0; i < SN_COUNT_OF(units); i++) {
        if (sn_graphic_is(graphic, "Units", units[i].name)) {
            return units[i].pixels[dim];
        }
    }
    return whole;
}
