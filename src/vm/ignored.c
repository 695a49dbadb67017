#include "vm/ignored.h"

#include "vm/frame.h"

bool sn_call_ignores(const SnCall *call, int index) {
    const SnFrame *frame = call->runtime->vm->frame;
    const SnInstruction *at = frame ? frame->at : NULL;
    return at && at->chain && at->chain->results == call->nargout &&
           call->results == &frame->registers[at->a] && index < SN_IGNORABLE_RESULTS &&
           at->chain->ignored_results >> index & 1;
}
