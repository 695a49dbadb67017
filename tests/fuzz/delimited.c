/* Files of delimited text. The length of the input chooses the reader. */
#include "rig.h"

static const char *const readers[] = {
    "@(file, ~) readmatrix(file)", "@(file, ~) readcell(file)",       "@(file, ~) dlmread(file)",
    "@(file, ~) importdata(file)", "@(file, ~) load(file, '-ascii')",
};

void fuzz(SnVm *vm, const SnText *input) {
    write_file("input.csv", input);
    call_on_texts(vm, readers[input->length % SN_COUNT_OF(readers)], "input.csv", "");
}
