/* Every threshold of the engine. None looks at a clock, so each run decides alike.
 *
 * "Work" is the operation table's cost times the number of elements. One unit takes a compiled
 * kernel about 0.02 ns on one core, and the interpreter about five times that. */
#ifndef SN_DEVICE_TUNING_H
#define SN_DEVICE_TUNING_H

/* Recording. */
enum {
    SN_LAZY_ELEMENTS = 2048,        /* smaller arrays on the host are computed at once */
    SN_CACHED_ELEMENTS = 128 << 10, /* and stored ones up to this are reduced at once */
    SN_PENDING_NODES = 4096,        /* more than this are flushed, so that long loops stay flat */
    SN_EARLY_NODES = 128,           /* a GPU starts on a loop after this many, */
    SN_BATCH_TRIPS = 16,            /* if it can take this many trips and leave as many */
    SN_PINNED_BYTES = 128 << 20,    /* likewise for dead arrays that only pending nodes keep */
    SN_PINNED_ARRAYS = 4,           /* provided that there are more of them than this */
    SN_PENDING_SELECTION_BYTES = 32 << 20, /* likewise for selections that are yet to be made */
    SN_PATCHES_IN_A_ROW = 8,      /* small assignments that fuse before one is done in place */
    SN_STACK_LAYERS = 20,         /* rows, columns or pages of an array that are worked on apart */
    SN_INDEX_RUNS = 4,            /* an index vector of this many ranges is a set of slices */
    SN_LISTED_ELEMENTS = 1 << 20, /* up to here, what other short ones pick is copied at once */
    SN_SMALL_TABLE = 64,          /* elements of a host array that may travel as arguments */
};

/* Builtins that can either record operations or loop on the host. */
enum {
    SN_MODEST_ELEMENTS = 1 << 16,      /* up to here a plain loop wins */
    SN_RECORDED_CONVOLUTION = 1 << 14, /* elements from which a convolution is recorded */
    SN_RECORDED_TAPS = 13,             /* if its kernel has at most so many that are not zero */
    SN_RECORDED_HEIGHT = 9,            /* and at most so many rows */
    SN_MOST_RECORDED_TAPS = 49,        /* on a GPU that has no other way */
};

/* Recipes: arrays that take far less memory to describe than to store. */
enum {
    SN_RECIPE_NODES = 64,
    SN_RECIPE_EXPANSION = 8,           /* how many times its inputs' size it must have */
    SN_RECIPE_CHEAP_COST = 8,          /* dearer ones are stored when they keep being computed */
    SN_RECIPE_STORED_BYTES = 32 << 20, /* or at once, if they are smaller than this */
};

/* Slices and concatenations that are stored by block copies. */
enum {
    SN_COPIED_RUN = 32, /* the fewest elements in a row */
    SN_SHORT_RUN = 8,   /* a shorter one is not worth a call */
    SN_COPIED_DEPTH = 6,
    SN_TILED_ELEMENTS = 1 << 20, /* of a transpose, */
    SN_CLASHING_STRIDE = 128,    /* unless its stride is a multiple of this */
    SN_COPIED_TASK_BYTES = 512 << 10,
};

/* Fusion. */
enum {
    SN_SEGMENT_NODES = 192,
    SN_LOOP_TRIPS = 3,         /* a loop is rolled up if it has this many trips */
    SN_LOOP_NODES = 40,        /* and this many nodes in all */
    SN_MEMORY_COST = 4,        /* of a load or a store that the cache serves */
    SN_STORING_COST = 40,      /* of writing an element and reading it again in another kernel */
    SN_LAST_RESORT_COST = 400, /* the same, where storing would undo a loop or a huge expansion */
    SN_HUGE_BYTES = 128 << 20,
    SN_MOST_REPEATS = 4, /* of dear work on an array so small that its launch would cost more */
    SN_GPU_UNROLLED_COST = 600, /* the largest body that unrolling may make */
    SN_SHARED_LINES_COST = 64,  /* the same, for lines that are reduced side by side */

    SN_HEAVY_COST = 100, /* a body beyond this needs few lanes to hide latency */
    SN_INTERLEAVED = 4,  /* a leading extent up to this is handled whole by each lane */
    SN_STENCIL_REACH = 16,
    SN_KEPT_PLANS = 2048,
    SN_KEPT_PROGRAMS = 4096,
    SN_FLUSHES_REMEMBERED = 256, /* as having been rehearsed */
};
#define SN_USUAL_SHARE 0.75
#define SN_CPU_LAUNCH_WORK 2e4
#define SN_GPU_LAUNCH_WORK 2e7

/* Reductions. */
enum {
    SN_UNROLLED_TERMS = 8, /* a line this short needs no loop */
    SN_SUM_BLOCK = 32,     /* terms that are added in a row before their sum is set aside */
    SN_LONGEST_LOOP = 2048,
    SN_FEWEST_LANES = 16, /* with fewer lines side by side, the lanes go along a line */
    SN_CPU_PART = 8192,   /* elements to a partial result */
    SN_CPU_STREAMS = 16,  /* as many runs of memory as a core fetches ahead */
    SN_CPU_LINES = 2048,  /* as many as keep a device busy */
    SN_GPU_LINES = 512 << 10,
    SN_GPU_WARPS = 128 << 10,
    SN_GPU_SHORTEST_PART = 1024,
    SN_GPU_LONGEST_PART = 32 << 10,
};

/* Tiers. */
#define SN_RECALL_WORK 3e6         /* from here on it pays to look for a kernel on disk */
#define SN_FIRST_RECALL_WORK 1.5e7 /* the same for a first launch, which may be the last */
/* The work of a whole run, before one that is not on disk is compiled in the background. Each such
 * kernel doubles it. */
#define SN_COMPILE_LATER_WORK 1e8
#define SN_COMPILE_WORK 6e7       /* of one kernel, to wait for its compiling */
#define SN_QUICK_COMPILE_WORK 2e6 /* or to wait for a back end that compiles quickly */
#define SN_INTERPRETED_STEP 60.0  /* the work that dispatching one instruction amounts to */
#define SN_INTERPRETED_LANES 256
#define SN_CPU_SPECIALISE_WORK 3e9
#define SN_GPU_TILING_SECONDS 2e-4 /* the saving for which a sweep is compiled again, in tiles */
#define SN_GPU_SPECIALISE_WORK 2e10
enum {
    SN_MOST_PATIENCE = 8, /* times SN_COMPILE_WORK, in a run with that many compiled kernels */
    SN_RERUN_ORDERS = 2,  /* more in the background for a rerun, which must not be the slower run */
    SN_ORDERED_SHARE = 8, /* a kernel compiled there has had one part in so many of the work */
    SN_STEADY_LAUNCHES = 4,
    SN_VARIANTS = 4,
    SN_USER_VARIANTS = 16 /* of a kernel that a user wrote */
};

/* Interrupts. */
#define SN_LONG_WORK 2e9 /* a kernel with more can be stopped part way */
enum {
    SN_SPARED_MEMORY_PARTS = 8 /* unless its results fill more than one such part of memory */
};

/* The CPU. */
#define SN_TASK_WORK 2e5 /* the least that is worth handing to another thread */
enum {
    SN_TASKS_PER_THREAD = 16,
    SN_CORE_CACHE_BYTES = 512 << 10,  /* what a stencil's wavefront may fill */
    SN_SHARED_CACHE_BYTES = 16 << 20, /* and all of them, where slabs are too thick for that */
    SN_SWEEPS_PER_PASS = 64,
    SN_MARGIN_BYTES = 512,        /* on each side of a block, so that loads need no mask */
    SN_MARGINED_BYTES = 16 << 10, /* smaller blocks have none */
};

/* Placement, in seconds. */
#define SN_CPU_WORK_SECONDS 2e-11
#define SN_CPU_SCALING 0.75 /* n threads are n to this power times as quick as one */
#define SN_CPU_BYTE_SECONDS 2e-11
#define SN_GPU_WORK_SECONDS 1e-13
#define SN_GPU_BYTE_SECONDS 5e-13
#define SN_GPU_LAUNCH_SECONDS 1e-5
#define SN_TRANSFER_BYTE_SECONDS 5e-11
#define SN_GPU_COMPILE_SECONDS 0.04 /* a kernel, as several compile at once */
#define SN_GPU_START_SECONDS 0.3

#endif
