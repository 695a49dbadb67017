/* Patches and surfaces. */
#include "plot/series/lighting.h"
#include "plot/series/series.h"

enum {
    FINE_GRID = 20000 /* faces, from which an edge that two share is drawn only once */
};

static void paint_vertex_markers(SnPainter *painter, const SnGraphic *graphic,
                                 const SnFaceStyle *style, const SnCorner *corners, size_t count) {
    const SnInk usual = sn_graphic_marker(graphic, sn_graphic_color(graphic, "EdgeColor"));
    bool is_edge_toned =
        sn_graphic_is(graphic, "MarkerEdgeColor", "flat") ||
        (style->has_toned_edges && sn_graphic_is(graphic, "MarkerEdgeColor", "auto"));
    bool is_face_toned = sn_graphic_is(graphic, "MarkerFaceColor", "flat") ||
                         (is_edge_toned && sn_graphic_is(graphic, "Marker", "."));
    for (size_t i = 0; i < count; i++) {
        SnInk ink = usual;
        SnColor color = sn_tone_color(corners[i].tone, style->brush.palette);
        ink.fill = is_face_toned ? color : ink.fill;
        ink.stroke = is_edge_toned && !sn_graphic_is(graphic, "Marker", ".") ? color : ink.stroke;
        sn_paint_marker(painter, corners[i], &ink);
    }
}

/* A mesh in the painting. */
typedef struct Mesh {
    const SnGraphic *graphic;
    SnFaceStyle style;
    SnTones tones;
    SnColor fill;
    bool is_flat; /* each face has one colour from the data */
    bool has_markers;
    SnLighting lighting;
    bool is_surveying; /* in a first pass, for the lighting */
} Mesh;

static Mesh begin_mesh(SnPainter *painter, const SnGraphic *graphic, SnTones tones,
                       int64_t face_count) {
    Mesh mesh = {graphic, sn_graphic_face_style(graphic), .tones = tones};
    mesh.fill = mesh.style.brush.ink.fill;
    mesh.is_flat = sn_graphic_is(graphic, "FaceColor", "flat") ||
                   sn_graphic_is(graphic, "FaceColor", "texturemap");
    mesh.has_markers = !sn_graphic_is(graphic, "Marker", "none") && !painter->is_measuring;
    mesh.style.brush.palette = tones.palette;
    mesh.style.brush.is_tiled = face_count > 1;
    if (mesh.style.brush.is_smooth) {
        sn_easel_rasterise(&painter->easel);
    }
    sn_easel_expect(&painter->easel, face_count);
    return mesh;
}

static void light_mesh(SnPainter *painter, Mesh *mesh, int64_t vertex_count) {
    mesh->lighting = sn_lighting_of(painter, mesh->graphic, vertex_count);
    mesh->style.brush.is_lit = mesh->lighting.is_on;
    mesh->is_surveying = mesh->lighting.normals;
}

/* A face whose colour is NaN is not filled. */
static void paint_mesh_face(SnPainter *painter, Mesh *mesh, const SnFace *face,
                            int64_t tone_index) {
    if (mesh->is_surveying) {
        sn_lighting_survey(painter, &mesh->lighting, face);
        return;
    }
    if (mesh->lighting.is_on) {
        sn_lighting_apply(painter, &mesh->lighting, face);
    }
    SnColor *fill = &mesh->style.brush.ink.fill;
    *fill = mesh->is_flat ? sn_color_like(sn_tones_color(&mesh->tones, tone_index), mesh->fill)
                          : mesh->fill;
    for (size_t i = 0; i < face->count && mesh->style.brush.is_smooth; i++) {
        fill->alpha = isnan(face->corners[i].tone.parts[0]) ? 0 : fill->alpha;
    }
    sn_paint_face(painter, &mesh->style, face->corners, face->count);
    if (mesh->has_markers) {
        paint_vertex_markers(painter, mesh->graphic, &mesh->style, face->corners, face->count);
    }
}

/* NaN ends a face that has fewer corners than others. */
static void gather_face(const SnPainter *painter, const SnData *faces, int64_t index,
                        const SnData *vertices, const SnTones *tones, SnFace *face) {
    face->count = 0;
    for (int64_t k = 0; k < faces->columns && !isnan(faces->numbers[index + k * faces->rows]);
         k++) {
        int64_t vertex = face->vertices[k] = (int64_t)faces->numbers[index + k * faces->rows] - 1;
        SnCorner *corner = &face->corners[face->count++];
        for (int dim = 0; dim < 3; dim++) {
            corner->at[dim] = dim < vertices->columns
                                  ? vertices->numbers[vertex + dim * vertices->rows]
                                  : sn_painter_floor(painter);
        }
        if (tones->count == vertices->rows) {
            corner->tone = sn_tone_at(tones, vertex);
        } else if (tones->count > 0) {
            corner->tone = sn_tone_at(tones, tones->count > 1 ? index : 0);
        }
    }
}

static void paint_faces(SnPainter *painter, Mesh *mesh, const SnData *faces,
                        const SnData *vertices) {
    SnCanvas *canvas = painter->canvas;
    SnFace face = {sn_canvas_scratch(canvas, (size_t)faces->columns, sizeof *face.corners),
                   sn_canvas_scratch(canvas, (size_t)faces->columns, sizeof *face.vertices), 0};
    for (int64_t index = 0; face.corners && face.vertices && index < faces->rows; index++) {
        gather_face(painter, faces, index, vertices, &mesh->tones, &face);
        int64_t tone_index = mesh->tones.count == vertices->rows ? face.vertices[0] : 0;
        if (face.count > 0) {
            paint_mesh_face(painter, mesh, &face,
                            mesh->tones.count == faces->rows ? index : tone_index);
        }
    }
}

static bool are_subscripts(const SnData *numbers, int64_t limit) {
    for (int64_t i = 0; i < numbers->count; i++) {
        if (numbers->numbers[i] < 1 || numbers->numbers[i] > (double)limit) {
            return false;
        }
    }
    return true;
}

void sn_series_patch(SnPainter *painter, const SnGraphic *graphic) {
    SnCanvas *canvas = painter->canvas;
    SnData faces = sn_graphic_data(canvas, graphic, "Faces");
    SnData vertices = sn_graphic_data(canvas, graphic, "Vertices");
    const SnShape *colors = sn_value_shape(sn_graphic_setting(graphic, "FaceVertexCData")->value);
    bool is_rgb = colors->extents[1] == 3;
    Mesh mesh =
        begin_mesh(painter, graphic, sn_graphic_tones(painter, graphic, "FaceVertexCData", is_rgb),
                   faces.rows);
    int64_t tone_count = mesh.tones.count;
    bool needs_tones = mesh.is_flat || mesh.style.brush.is_smooth || mesh.style.has_toned_edges;
    bool tones_agree = tone_count == 1 || tone_count == faces.rows || tone_count == vertices.rows;
    if (faces.count == 0 ||
        !sn_graphic_check_sizes(canvas, graphic, are_subscripts(&faces, vertices.rows),
                                "Faces and Vertices") ||
        !sn_graphic_check_sizes(canvas, graphic, tones_agree || !needs_tones,
                                "faces and colour data")) {
        return;
    }
    mesh.tones.count = tones_agree ? tone_count : 0;
    light_mesh(painter, &mesh, vertices.rows);
    if (mesh.is_surveying) {
        paint_faces(painter, &mesh, &faces, &vertices);
        mesh.is_surveying = false;
    }
    paint_faces(painter, &mesh, &faces, &vertices);
}

static bool spans(const SnData *places, const SnData *grid, int64_t extent) {
    bool is_matrix = places->rows == grid->rows && places->columns == grid->columns;
    bool is_vector = places->rows == 1 || places->columns == 1;
    return places->count == 0 || is_matrix || (is_vector && places->count == extent);
}

SnGridData sn_graphic_grid(SnCanvas *canvas, const SnGraphic *graphic) {
    SnGridData grid = {sn_graphic_data(canvas, graphic, "XData"),
                       sn_graphic_data(canvas, graphic, "YData"),
                       sn_graphic_data(canvas, graphic, "ZData")};
    bool agree = grid.z.count == 0 ||
                 (spans(&grid.x, &grid.z, grid.z.columns) && spans(&grid.y, &grid.z, grid.z.rows));
    return sn_graphic_check_sizes(canvas, graphic, agree, "XData, YData and ZData")
               ? grid
               : (SnGridData){0};
}

void sn_grid_measure(SnPainter *painter, const SnGridData *grid, bool is_tight) {
    const SnData *parts[] = {&grid->x, &grid->y};
    for (int dim = 0; dim < 2 && grid->z.count > 0; dim++) {
        SnSpread own = SN_NO_SPREAD;
        for (int64_t i = 0; i < parts[dim]->count; i++) {
            sn_spread_add(&own, parts[dim]->numbers[i]);
        }
        if (parts[dim]->count == 0) {
            sn_spread_add(&own, 1);
            sn_spread_add(&own, (double)(dim == 0 ? grid->z.columns : grid->z.rows));
        }
        const double ends[] = {own.low, own.high, own.least_positive, own.greatest_negative};
        for (int i = 0; i < 4; i++) {
            sn_spread_add(painter->spreads[dim], ends[i]);
        }
        if (is_tight) {
            sn_painter_claim(painter, dim, own.low, own.high);
        }
    }
}

static void measure_surface(SnPainter *painter, const SnGridData *grid, const Mesh *mesh) {
    SnSpread *heights = painter->spreads[SN_ALONG_Z];
    for (int64_t i = 0; i < grid->z.count; i++) {
        sn_spread_add(heights, grid->z.numbers[i]);
    }
    sn_grid_measure(painter, grid, painter->scene->is_flat);
    painter->has_met_faces |= mesh->fill.alpha > 0;
}

static unsigned skipped_edges(const SnGraphic *graphic) {
    const unsigned along_rows = 0x5;
    if (sn_graphic_is(graphic, "MeshStyle", "both")) {
        return 0;
    }
    return sn_graphic_is(graphic, "MeshStyle", "row") ? along_rows << 1 : along_rows;
}

/* Colours that are fewer or more than the heights are spread over them. */
static int64_t tone_index(const SnShape *colors, const SnData *heights, int64_t row,
                          int64_t column) {
    int64_t rows = colors->extents[0];
    int64_t columns = colors->extents[1];
    if (rows != heights->rows || columns != heights->columns) {
        row = SN_MIN(rows * (2 * row + 1) / (2 * SN_MAX(heights->rows - 1, 1)), rows - 1);
        column =
            SN_MIN(columns * (2 * column + 1) / (2 * SN_MAX(heights->columns - 1, 1)), columns - 1);
    }
    return row + column * rows;
}

static void paint_cells(SnPainter *painter, Mesh *mesh, const SnGridData *grid,
                        const SnShape *colors) {
    const SnData *z = &grid->z;
    unsigned skipped = skipped_edges(mesh->graphic);
    bool is_fine = z->count > FINE_GRID && painter->easel.raster;
    for (int64_t column = 0; column + 1 < z->columns && painter->canvas->status == SN_OK;
         column++) {
        for (int64_t row = 0; row + 1 < z->rows; row++) {
            SnCorner corners[4];
            int64_t vertices[4];
            double sum = 0;
            for (int i = 0; i < 4; i++) {
                int64_t own_row = row + (i >= 2);
                int64_t own_column = column + (i == 1 || i == 2);
                vertices[i] = own_row + own_column * z->rows;
                corners[i] = sn_grid_corner(grid, own_row, own_column);
                corners[i].tone =
                    sn_tone_at(&mesh->tones, tone_index(colors, z, own_row, own_column));
                sum += corners[i].at[0] + corners[i].at[1] + corners[i].at[2];
            }
            mesh->style.skipped_edges = skipped | (is_fine && column + 2 < z->columns ? 0x2 : 0) |
                                        (is_fine && row + 2 < z->rows ? 0x4 : 0);
            if (isfinite(sum)) {
                paint_mesh_face(painter, mesh, &(SnFace){corners, vertices, 4},
                                tone_index(colors, z, row, column));
            }
        }
        sn_canvas_check(painter->canvas, sn_check_interrupt(painter->canvas->cx));
    }
}

void sn_series_surface(SnPainter *painter, const SnGraphic *graphic) {
    SnGridData grid = sn_graphic_grid(painter->canvas, graphic);
    const char *source = sn_graphic_is_set(graphic, "CData") ? "CData" : "ZData";
    const SnShape *colors = sn_value_shape(sn_graphic_setting(graphic, source)->value);
    SnTones tones = sn_graphic_tones(painter, graphic, source, sn_extent(colors, 2) == 3);
    int64_t missing_rows = grid.z.rows - colors->extents[0];
    bool agree = missing_rows == grid.z.columns - colors->extents[1] &&
                 (missing_rows == 0 || missing_rows == 1);
    agree |= sn_graphic_is(graphic, "FaceColor", "texturemap");
    if (grid.z.count == 0 || !sn_graphic_check_sizes(painter->canvas, graphic,
                                                     agree && tones.count > 0, "ZData and CData")) {
        return;
    }
    Mesh mesh = begin_mesh(painter, graphic, tones, grid.z.count);
    if (painter->is_measuring) {
        measure_surface(painter, &grid, &mesh);
        return;
    }
    light_mesh(painter, &mesh, grid.z.count);
    if (mesh.is_surveying) {
        paint_cells(painter, &mesh, &grid, colors);
        mesh.is_surveying = false;
    }
    paint_cells(painter, &mesh, &grid, colors);
}
