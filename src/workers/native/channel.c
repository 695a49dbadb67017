#include "workers/native/channel.h"

#include <errno.h>
#include <sys/socket.h>

static bool write_all(int socket, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = send(socket, bytes, length, MSG_NOSIGNAL);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += SN_MAX(written, 0);
        length -= (size_t)SN_MAX(written, 0);
    }
    return true;
}

static bool read_all(int socket, char *bytes, size_t length) {
    while (length > 0) {
        ssize_t received = recv(socket, bytes, length, MSG_WAITALL);
        if (received == 0 || (received < 0 && errno != EINTR)) {
            return false;
        }
        bytes += SN_MAX(received, 0);
        length -= (size_t)SN_MAX(received, 0);
    }
    return true;
}

bool sn_channel_write(int socket, const SnMessage *message) {
    SnMessageHeader header = {message->kind, message->body.length};
    return write_all(socket, (const char *)&header, sizeof header) &&
           write_all(socket, message->body.bytes, message->body.length);
}

bool sn_channel_read(int socket, SnMessage *message) {
    SnMessageHeader header;
    if (!read_all(socket, (char *)&header, sizeof header)) {
        return false;
    }
    message->kind = (SnMessageKind)header.kind;
    char *bytes = sn_text_extend(&message->body, header.length);
    return !message->body.failed && read_all(socket, bytes, header.length);
}
