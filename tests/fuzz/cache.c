/* Entries of the kernel cache. The input is laid over a good entry, which must then be missed or
 * come back whole. */
#include "device/disk_cache.h"
#include "rig.h"

#include <glob.h>
#include <string.h>

static const char code[] = "the machine code";

void fuzz(SnVm *vm, const SnText *input) {
    SnContext *cx = vm->runtime.cx;
    const SnText key = {"key", .length = 3};
    sn_disk_cache_store(&key, code, sizeof code);
    const char *pattern = sn_scratch_printf(cx, "%s/sinter/*/*", getenv("XDG_CACHE_HOME"));
    SnText *entry = sn_text_scratch(cx);
    SnText *found = sn_text_scratch(cx);
    glob_t files;
    if (!pattern || !entry || !found || glob(pattern, 0, NULL, &files) != 0 ||
        sn_text_read_file(cx, entry, files.gl_pathv[0]) != SN_OK) {
        abort();
    }
    for (size_t i = 0; i < SN_MIN(input->length, entry->length); i++) {
        input->bytes[i] = (char)(input->bytes[i] ^ entry->bytes[i]);
    }
    write_file(files.gl_pathv[0], input);
    globfree(&files);
    if (sn_disk_cache_load(&key, found) &&
        (found->length != sizeof code || memcmp(found->bytes, code, sizeof code) != 0)) {
        abort();
    }
}
