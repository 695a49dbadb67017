/* A scatter that adds one value. Integer atomics give the same counts in any order. */

/* A block keeps its own tallies of the first places, which are all that most histograms have. */
constexpr int NEAR_PLACES = 4096;

ENTRY count_writes(const SnTallyJob job) {
    __shared__ uint32_t near[NEAR_PLACES];
    for (int place = threadIdx.x; place < NEAR_PLACES; place += SN_BLOCK_THREADS) {
        near[place] = 0;
    }
    __syncthreads();
    const int64_t threads = (int64_t)gridDim.x * SN_BLOCK_THREADS;
#pragma unroll 4
    for (int64_t index = thread_number(); index < job.scatter.count; index += threads) {
        const int64_t place = (int64_t)__ldg(job.scatter.positions + index) - 1;
        if (place < NEAR_PLACES) {
            atomicAdd(&near[place], 1u);
        } else {
            atomicAdd(&job.tallies[place], 1u);
        }
    }
    __syncthreads();
    for (int place = threadIdx.x; place < NEAR_PLACES; place += SN_BLOCK_THREADS) {
        if (near[place] > 0) {
            atomicAdd(&job.tallies[place], near[place]);
        }
    }
}

ENTRY add_tallies(const SnTallyJob job) {
    const int64_t place = thread_number();
    if (place < job.places && job.tallies[place] > 0) {
        const double value = *(const Real *)job.scatter.values;
        ((Real *)job.scatter.target)[place] += (Real)(job.tallies[place] * value);
    }
}
