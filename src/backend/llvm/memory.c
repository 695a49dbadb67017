/* Bounds, loads and stores. Lanes that are neighbours in memory, or nearly, need no gather. */
#include "backend/llvm/emitter.h"

enum {
    WIDEST_STRIDE = 4,
    CACHE_LINE = 64
};

/* One vector's worth of a buffer. Logicals are bytes here. */
typedef struct Access {
    int buffer;
    SnType type;
    const char *mask;  /* NULL for all lanes */
    const char *value; /* what to store; NULL for a load */
    int margin;
} Access;

/* An offset from the first lane, limited to the vector, as a byte. */
static const char *clamped_lane(SnEmitter *e, const char *offset) {
    sn_ll_declare(e, "i64", "llvm.smax.i64", "i64, i64");
    sn_ll_declare(e, "i64", "llvm.smin.i64", "i64, i64");
    const char *lane = sn_ll_value(e, "call i64 @llvm.smax.i64(i64 %s, i64 0)", offset);
    lane = sn_ll_value(e, "call i64 @llvm.smin.i64(i64 %s, i64 %d)", lane, e->width);
    return sn_ll_value(e, "trunc i64 %s to i8", lane);
}

const char *sn_ll_lanes_within(SnEmitter *e, const char *first, const char *extent) {
    const char *bytes = sn_ll_type(e, SN_U8, e->width);
    const char *begin = clamped_lane(e, sn_ll_value(e, "sub i64 0, %s", first));
    const char *end = clamped_lane(e, sn_ll_value(e, "sub i64 %s, %s", extent, first));
    const char *counts =
        sn_ll_splat(e, SN_U8, e->width, sn_ll_value(e, "sub i8 %s, %s", end, begin));
    const char *lanes = sn_ll_value(e, "trunc <%d x i64> %%lanes to %s", e->width, bytes);
    lanes = sn_ll_value(e, "sub %s %s, %s", bytes, lanes, sn_ll_splat(e, SN_U8, e->width, begin));
    return sn_ll_value(e, "icmp ult %s %s, %s", bytes, lanes, counts);
}

static const char *other_lanes(SnEmitter *e, const char *mask) {
    return sn_ll_value(e, "xor <%d x i1> %s, %s", e->width, mask,
                       sn_ll_splat(e, SN_BOOL, e->width, "true"));
}

SnLanes sn_ll_within(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    SnLanes index = e->values[instr->args[0]];
    const char *extent = e->values[instr->args[1]].name;
    if (index.form == SN_LANES_UNIFORM) {
        return (SnLanes){.name = sn_ll_value(e, "icmp ult i64 %s, %s", index.name, extent)};
    }
    if (sn_lanes_are_consecutive(index)) {
        return (SnLanes){.form = SN_LANES_VECTOR,
                         .name = sn_ll_lanes_within(e, index.name, extent)};
    }
    const char *indices = sn_ll_vector(e, instr->args[0]);
    const char *extents = sn_ll_vector(e, instr->args[1]);
    return (SnLanes){.form = SN_LANES_VECTOR,
                     .name =
                         sn_ll_value(e, "icmp ult <%d x i64> %s, %s", e->width, indices, extents)};
}

/* What to add to an index outside its extent. */
static const char *jump_for(SnEmitter *e, int lanes, const char *index, const char *extent) {
    const char *type = sn_ll_type(e, SN_INDEX, lanes);
    const char *is_below = sn_ll_value(e, "icmp slt %s %s, zeroinitializer", type, index);
    const char *back = sn_ll_value(e, "sub %s zeroinitializer, %s", type, extent);
    return sn_ll_value(e, "select %s %s, %s %s, %s %s", sn_ll_type(e, SN_BOOL, lanes), is_below,
                       type, extent, type, back);
}

SnLanes sn_ll_wrap(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    SnLanes index = e->values[instr->args[0]];
    const char *extent = e->values[instr->args[1]].name;
    if (sn_lanes_are_consecutive(index)) {
        index.seam = other_lanes(e, sn_ll_lanes_within(e, index.name, extent));
        index.jump = jump_for(e, 0, index.name, extent);
        return index;
    }
    int lanes = index.form == SN_LANES_UNIFORM ? 0 : e->width;
    const char *type = sn_ll_type(e, SN_INDEX, lanes);
    const char *inside = sn_ll_within(e, ref).name;
    const char *value = lanes ? sn_ll_vector(e, instr->args[0]) : index.name;
    const char *jump = jump_for(e, lanes, value, sn_ll_splat(e, SN_INDEX, lanes, extent));
    const char *jumped = sn_ll_value(e, "add %s %s, %s", type, value, jump);
    return (SnLanes){.form = lanes ? SN_LANES_VECTOR : SN_LANES_UNIFORM,
                     .name =
                         sn_ll_value(e, "select %s %s, %s %s, %s %s", sn_ll_type(e, SN_BOOL, lanes),
                                     inside, type, value, type, jumped)};
}

static const char *pointer_to(SnEmitter *e, const Access *access, int lanes, const char *address) {
    return sn_ll_value(e, "getelementptr %s, ptr %%buffer%d, %s %s", sn_ll_type(e, access->type, 0),
                       access->buffer, sn_ll_type(e, SN_INDEX, lanes), address);
}

/* A masked load or store of `lanes` elements, at one pointer or at a vector of them. */
static const char *masked(SnEmitter *e, const Access *access, int lanes, const char *pointer,
                          bool scattered) {
    static const char *const verbs[2][2] = {{"load", "store"}, {"gather", "scatter"}};
    const char *type = sn_ll_type(e, access->type, lanes);
    const char *mask_type = sn_ll_type(e, SN_BOOL, lanes);
    const char *pointer_type = scattered ? sn_ll_format(e, "<%d x ptr>", lanes) : "ptr";
    const char *name = sn_ll_format(
        e, "llvm.masked.%s.%s.%sp0", verbs[scattered][access->value != NULL],
        sn_ll_suffix(e, access->type, lanes), scattered ? sn_ll_format(e, "v%d", lanes) : "");
    const char *mask = access->mask ? access->mask : sn_ll_splat(e, SN_BOOL, lanes, "true");
    const char *place = sn_ll_format(e, "%s %s, i32 %d, %s %s", pointer_type, pointer,
                                     sn_types[access->type].size, mask_type, mask);
    if (access->value) {
        sn_ll_declare(e, "void", name,
                      sn_ll_format(e, "%s, %s, i32, %s", type, pointer_type, mask_type));
        sn_ll_statement(e, "call void @%s(%s %s, %s)", name, type, access->value, place);
        return NULL;
    }
    sn_ll_declare(e, type, name, sn_ll_format(e, "%s, i32, %s, %s", pointer_type, mask_type, type));
    return sn_ll_value(e, "call %s @%s(%s, %s zeroinitializer)", type, name, place, type);
}

/* A vector of which any lane is wanted lies within the margins. Any other is read from the start.
 */
static const char *within_margins(SnEmitter *e, const char *mask, int lanes, const char *address) {
    const char *bits = sn_ll_value(e, "bitcast <%d x i1> %s to i%d", lanes, mask, lanes);
    const char *is_wanted = sn_ll_value(e, "icmp ne i%d %s, 0", lanes, bits);
    return sn_ll_value(e, "select i1 %s, i64 %s, i64 0", is_wanted, address);
}

/* Beyond the nearest cache, a masked load takes about twice as long as a plain one. */
static const char *consecutive(SnEmitter *e, const Access *access, int lanes, const char *address) {
    const char *type = sn_ll_type(e, access->type, lanes);
    int alignment = sn_types[access->type].size;
    if (access->mask && lanes * alignment > access->margin) {
        return masked(e, access, lanes, pointer_to(e, access, 0, address), false);
    }
    if (access->mask && access->mask != e->active) {
        address = within_margins(e, access->mask, lanes, address);
    }
    const char *pointer = pointer_to(e, access, 0, address);
    if (access->value) {
        sn_ll_statement(e, "store %s %s, ptr %s, align %d", type, access->value, pointer,
                        alignment);
        return NULL;
    }
    return sn_ll_value(e, "load %s, ptr %s, align %d", type, pointer, alignment);
}

/* Touches the whole stretch of memory that the lanes cover, masking what lies between them. */
static const char *strided(SnEmitter *e, Access access, const char *address, int stride) {
    if (stride == 1) {
        return consecutive(e, &access, e->width, address);
    }
    int span = e->width * abs(stride);
    int places[SN_WIDEST_VECTOR];
    int owners[SN_WIDEST_VECTOR * WIDEST_STRIDE];
    for (int place = 0; place < span; place++) {
        owners[place] = e->width;
    }
    int lowest = SN_MIN(stride * (e->width - 1), 0);
    for (int lane = 0; lane < e->width; lane++) {
        places[lane] = lane * stride - lowest;
        owners[places[lane]] = lane;
    }
    const char *mask = access.mask ? access.mask : sn_ll_splat(e, SN_BOOL, e->width, "true");
    access.mask = sn_ll_shuffle(e, (SnVector){mask, SN_BOOL, e->width}, NULL, owners, span);
    if (access.value) {
        access.value =
            sn_ll_shuffle(e, (SnVector){access.value, access.type, e->width}, NULL, owners, span);
    }
    const char *start = sn_ll_value(e, "add i64 %s, %d", address, lowest);
    const char *stretch = consecutive(e, &access, span, start);
    return stretch
               ? sn_ll_shuffle(e, (SnVector){stretch, access.type, span}, NULL, places, e->width)
               : NULL;
}

static const char *across_seam(SnEmitter *e, Access access, SnLanes address) {
    Access beyond = access;

    beyond.mask = sn_ll_both(e, access.mask, address.seam);
    access.mask = sn_ll_both(e, access.mask, other_lanes(e, address.seam));
    const char *near = strided(e, access, address.name, (int)address.known_step);
    const char *jumped = sn_ll_value(e, "add i64 %s, %s", address.name, address.jump);
    const char *far = strided(e, beyond, jumped, (int)address.known_step);
    const char *type = sn_ll_type(e, access.type, e->width);
    return near ? sn_ll_value(e, "select <%d x i1> %s, %s %s, %s %s", e->width, address.seam, type,
                              far, type, near)
                : NULL;
}

/* Loads or stores that together cover all of the elements between their lanes, such as the two
 * parts of a complex array. Their addresses are one base plus 0, 1 and so on. */
typedef struct Interleaving {
    SnRef members[WIDEST_STRIDE];
    int count;
    int own_part;
    SnRef base;
} Interleaving;

static SnRef split_address(const SnKernel *kernel, SnRef address, int count, int *part) {
    const SnInstr *sum = &kernel->instrs[address];
    const SnInstr *added = &kernel->instrs[sum->args[1]];
    bool splits = sum->kind == SN_IR_APPLY && sum->code == SN_OP_ADD &&
                  added->kind == SN_IR_CONSTANT && added->bits < (uint64_t)count;
    *part = splits ? (int)added->bits : 0;
    return splits ? sum->args[0] : address;
}

static bool find_interleaving(const SnEmitter *e, SnRef ref, Interleaving *group) {
    const SnInstr *own = &e->kernel->instrs[ref];
    SnLanes address = e->values[own->args[0]];
    if (address.known_step < 2 || address.seam) {
        return false;
    }
    *group = (Interleaving){.count = (int)address.known_step};
    group->base = split_address(e->kernel, own->args[0], group->count, &group->own_part);
    int found = 0;
    for (SnRef other = 1; other < e->kernel->count; other++) {
        const SnInstr *instr = &e->kernel->instrs[other];
        int part = 0;
        if (instr->kind == own->kind && instr->code == own->code &&
            instr->args[1] == own->args[1] &&
            split_address(e->kernel, instr->args[0], group->count, &part) == group->base) {
            found += !group->members[part];
            group->members[part] = other;
        }
    }
    return found == group->count;
}

static const char *stored_value(SnEmitter *e, const SnInstr *store) {
    const char *value = sn_ll_vector(e, store->args[2]);
    return store->type == SN_BOOL
               ? sn_ll_value(e, "zext <%d x i1> %s to <%d x i8>", e->width, value, e->width)
               : value;
}

static const char *interleave_values(SnEmitter *e, SnType type, const Interleaving *group) {
    int picks[SN_WIDEST_VECTOR * WIDEST_STRIDE];
    for (int i = 0; i < 2 * e->width; i++) {
        picks[i] = i;
    }
    const char *values[WIDEST_STRIDE] = {0};
    for (int part = 0; part < group->count; part++) {
        values[part] = stored_value(e, &e->kernel->instrs[group->members[part]]);
    }
    SnVector first = {
        sn_ll_shuffle(e, (SnVector){values[0], type, e->width}, values[1], picks, 2 * e->width),
        type, 2 * e->width};
    const char *second = values[2] ? sn_ll_shuffle(e, (SnVector){values[2], type, e->width},
                                                   values[3], picks, 2 * e->width)
                                   : NULL;
    for (int place = 0; place < group->count * e->width; place++) {
        picks[place] = place % group->count * e->width + place / group->count;
    }
    return sn_ll_shuffle(e, first, second, picks, group->count * e->width);
}

/* Each load reads the whole stretch, which LLVM then does once. The last store writes it. */
static const char *interleaved(SnEmitter *e, SnRef ref, Access access, const Interleaving *group) {
    int span = group->count * e->width;
    int picks[SN_WIDEST_VECTOR * WIDEST_STRIDE];
    for (int place = 0; place < span; place++) {
        picks[place] = place / group->count;
    }
    for (int part = 0; part < group->count && access.value; part++) {
        if (group->members[part] > ref) {
            return NULL;
        }
    }
    access.mask = access.mask ? sn_ll_shuffle(e, (SnVector){access.mask, SN_BOOL, e->width}, NULL,
                                              picks, span)
                              : NULL;
    access.value = access.value ? interleave_values(e, access.type, group) : NULL;
    const char *stretch = consecutive(e, &access, span, e->values[group->base].name);
    for (int lane = 0; lane < e->width; lane++) {
        picks[lane] = lane * group->count + group->own_part;
    }
    return stretch ? sn_ll_shuffle(e, (SnVector){stretch, access.type, span}, NULL, picks, e->width)
                   : NULL;
}

/* A loop that crosses a matrix reads a little of many columns, which is more streams than the
 * processor follows by itself. The next lanes will want what comes after in each. */
static void prefetch_ahead(SnEmitter *e, const Access *access, const char *address) {
    int line_elements = CACHE_LINE / sn_types[access->type].size;
    sn_ll_declare(e, "void", "llvm.prefetch.p0", "ptr, i32, i32, i32");
    for (int lane = 0; lane < e->width; lane += line_elements) {
        const char *ahead = sn_ll_value(e, "add i64 %s, %d", address, e->width + lane);
        sn_ll_statement(e, "call void @llvm.prefetch.p0(ptr %s, i32 0, i32 2, i32 1)",
                        pointer_to(e, access, 0, ahead));
    }
}

static const char *access_lanes(SnEmitter *e, SnRef ref, Access access) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    SnLanes address = e->values[instr->args[0]];
    access.mask = sn_ll_both(e, e->active, instr->args[1] ? sn_ll_vector(e, instr->args[1]) : NULL);
    bool is_dense = address.form == SN_LANES_AFFINE && address.known_step != 0 &&
                    llabs(address.known_step) <= WIDEST_STRIDE;
    if (!is_dense) {
        const char *pointers = pointer_to(e, &access, e->width, sn_ll_vector(e, instr->args[0]));
        return masked(e, &access, e->width, pointers, true);
    }
    Interleaving group;
    if (find_interleaving(e, ref, &group)) {
        return interleaved(e, ref, access, &group);
    }
    if (e->loop_depth > 0 && !e->kernel->header.lanes && address.known_step == 1) {
        prefetch_ahead(e, &access, address.name);
    }
    return address.seam ? across_seam(e, access, address)
                        : strided(e, access, address.name, (int)address.known_step);
}

static Access access_of(const SnInstr *instr) {
    return (Access){.buffer = instr->code,
                    .type = instr->type == SN_BOOL ? SN_U8 : (SnType)instr->type,
                    .margin = instr->kind == SN_IR_LOAD ? instr->margin : 0};
}

/* Where the predicate is false the access goes to a spare word instead, which needs no branch. */
static const char *scalar_pointer(SnEmitter *e, const SnInstr *instr, const Access *access) {
    const char *pointer = pointer_to(e, access, 0, e->values[instr->args[0]].name);
    if (!instr->args[1]) {
        return pointer;
    }
    return sn_ll_value(e, "select i1 %s, ptr %s, ptr %%spare", sn_ll_any(e, instr->args[1]),
                       pointer);
}

SnLanes sn_ll_load(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    Access access = access_of(instr);
    int lanes = e->values[instr->args[0]].form == SN_LANES_UNIFORM ? 0 : e->width;
    const char *type = sn_ll_type(e, access.type, lanes);
    const char *value =
        lanes ? access_lanes(e, ref, access)
              : sn_ll_value(e, "load %s, ptr %s", type, scalar_pointer(e, instr, &access));
    if (instr->type == SN_BOOL) {
        value = sn_ll_value(e, "icmp ne %s %s, zeroinitializer", type, value);
    }
    return (SnLanes){.form = lanes ? SN_LANES_VECTOR : SN_LANES_UNIFORM, .name = value};
}

void sn_ll_store(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    Access access = access_of(instr);
    const char *type = sn_ll_type(e, access.type, e->width);
    access.value = stored_value(e, instr);
    if (e->values[instr->args[0]].form != SN_LANES_UNIFORM) {
        access_lanes(e, ref, access);
        return;
    }
    const char *value = sn_ll_value(e, "extractelement %s %s, i32 0", type, access.value);
    const char *pointer = scalar_pointer(e, instr, &access);
    sn_ll_statement(e, "store %s %s, ptr %s", sn_ll_type(e, access.type, 0), value, pointer);
}
