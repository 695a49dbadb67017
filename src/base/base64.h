#ifndef SN_BASE_BASE64_H
#define SN_BASE_BASE64_H

#include "base/text.h"

void sn_text_append_base64(SnText *text, const void *bytes, size_t length);

#endif
