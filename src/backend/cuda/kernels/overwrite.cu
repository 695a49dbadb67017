/* A scatter in which the last write to each place wins. A thread has one write. */

inline int64_t place_of(const SnScatterJob &job) {
    return (int64_t)job.positions[thread_number()] - 1;
}

inline Position &winner(const SnScatterJob &job) {
    return ((Position *)job.winners)[place_of(job)];
}

/* Any writer may stay as the first candidate. */
ENTRY open_vote(const SnScatterJob job) {
    if (thread_number() < job.count) {
        winner(job) = (Position)thread_number();
    }
}

ENTRY vote(const SnScatterJob job) {
    if (thread_number() < job.count && winner(job) < thread_number()) {
        atomicMax(&winner(job), (Position)thread_number());
    }
}

ENTRY write_winners(const SnScatterJob job) {
    const int64_t index = thread_number();
    if (index < job.count && (!job.winners || winner(job) == index)) {
        const Element *values = (const Element *)job.values;
        ((Element *)job.target)[place_of(job)] = values[job.one_value ? 0 : index];
    }
}
