/* What the table of properties refers to: the values of automatic properties, and the actions of
 * those that rearrange the tree. */
#ifndef SN_PLOT_MODEL_QUERIES_H
#define SN_PLOT_MODEL_QUERIES_H

#include "plot/model/properties.h"

/* model/relations.c */

SnPropertyQuery sn_query_type, sn_query_format_spacing, sn_query_self, sn_query_parent,
    sn_query_children, sn_query_current;
SnPropertyQuery sn_query_y_rulers, sn_query_legend, sn_query_colorbar;
SnPropertyAction sn_graphic_reparent, sn_graphic_reorder, sn_graphic_focus;

/* model/automatic.c */

SnPropertyQuery sn_query_zero, sn_query_font_size, sn_query_series_color, sn_query_paper_position;
SnPropertyQuery sn_query_counting, sn_query_columns, sn_query_rows, sn_query_heights;

/* layout/queries.c */

SnPropertyQuery sn_query_limits, sn_query_ticks, sn_query_tick_labels, sn_query_exponent;
SnPropertyQuery sn_query_color_limits, sn_query_data_aspect, sn_query_box_aspect;
SnPropertyQuery sn_query_position, sn_query_outer_position, sn_query_tight_inset;
SnPropertyQuery sn_query_label_position, sn_query_extent, sn_query_grid_size;
SnPropertyQuery sn_query_legend_entries, sn_query_legend_labels;
SnPropertyQuery sn_query_levels, sn_query_contour_matrix;

#endif
