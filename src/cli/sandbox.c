/* `sinter sandbox`: a web server for the page's own files, on this machine only. */
#include "base/library.h"
#include "cli/command.h"
#include "cli/failure.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    USUAL_PORT = 8417,
    IDLE_SECONDS = 60,
};

typedef struct Http {
    __typeof__(MHD_start_daemon) *start;
    __typeof__(MHD_stop_daemon) *stop;
    __typeof__(MHD_create_response_from_fd) *response_from_file;
    __typeof__(MHD_create_response_from_buffer) *response_from_text;
    __typeof__(MHD_add_response_header) *add_header;
    __typeof__(MHD_queue_response) *queue;
    __typeof__(MHD_destroy_response) *release;
} Http;

static const SnSymbol symbols[] = {
    {"MHD_start_daemon", offsetof(Http, start)},
    {"MHD_stop_daemon", offsetof(Http, stop)},
    {"MHD_create_response_from_fd", offsetof(Http, response_from_file)},
    {"MHD_create_response_from_buffer", offsetof(Http, response_from_text)},
    {"MHD_add_response_header", offsetof(Http, add_header)},
    {"MHD_queue_response", offsetof(Http, queue)},
    {"MHD_destroy_response", offsetof(Http, release)},
};

static const SnLibrary library = {
    .title = "GNU libmicrohttpd",
    .remedy = "Install the package libmicrohttpd12.",
    .files = (const char *const[]){"libmicrohttpd.so.12", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

typedef struct Server {
    Http http;
    int folder; /* the page's, which has no subfolders */
} Server;

static const char plain_text[] = "text/plain; charset=utf-8";

static const char *media_type(const char *name) {
    static const struct {
        const char *extension;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css"},
        {".js", "text/javascript"},
        {".svg", "image/svg+xml"},
        {".wasm", "application/wasm"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < SN_COUNT_OF(types); i++) {
        if (strcmp(extension, types[i].extension) == 0) {
            return types[i].type;
        }
    }
    return plain_text;
}

/* NULL if the page has no such file. */
static struct MHD_Response *read_file(const Server *server, const char *name) {
    int file = strchr(name, '/') ? -1 : openat(server->folder, name, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    struct stat status;
    struct MHD_Response *response = NULL;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        response = server->http.response_from_file((size_t)status.st_size, file);
    }
    if (!response) {
        close(file);
    }
    return response;
}

static enum MHD_Result reply(const Http *http, struct MHD_Connection *connection, unsigned status,
                             struct MHD_Response *response, const char *type) {
    if (!response) {
        return MHD_NO;
    }
    http->add_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    http->add_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    http->add_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result result = http->queue(connection, status, response);
    http->release(response);
    return result;
}

static enum MHD_Result refuse(const Http *http, struct MHD_Connection *connection, unsigned status,
                              char *reason) {
    struct MHD_Response *response =
        http->response_from_text(strlen(reason), reason, MHD_RESPMEM_PERSISTENT);
    return reply(http, connection, status, response, plain_text);
}

/* NOLINTNEXTLINE(readability-function-size): libmicrohttpd dictates the parameters. */
static enum MHD_Result answer(void *data, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, /* NOLINT(readability-non-const-parameter) */
                              void **state) {
    (void)version, (void)body, (void)body_size, (void)state;
    const Server *server = data;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        return refuse(&server->http, connection, MHD_HTTP_METHOD_NOT_ALLOWED,
                      "The page can only be read.\n");
    }
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (*path == '/');
    struct MHD_Response *response = read_file(server, name);
    if (!response) {
        return refuse(&server->http, connection, MHD_HTTP_NOT_FOUND,
                      "The page has no such file.\n");
    }
    return reply(&server->http, connection, MHD_HTTP_OK, response, media_type(name));
}

/* The page is found from the command's own place, so that an installation may be moved. */
static SnStatus open_page(SnContext *cx, int *folder) {
    char command[PATH_MAX];
    if (!realpath("/proc/self/exe", command)) {
        return sn_fail(cx, "", "cannot find the command's folder: %s", strerror(errno));
    }
    const char *home = dirname(command);
    static const char *const places[] = {"../share/sinter/sandbox", "sandbox"};
    for (size_t i = 0; i < SN_COUNT_OF(places); i++) {
        char index[2 * PATH_MAX];
        snprintf(index, sizeof index, "%s/%s/index.html", home, places[i]);
        if (access(index, R_OK) == 0) {
            *folder = open(dirname(index), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
            return *folder >= 0 ? SN_OK : sn_fail(cx, "", "%s: %s", index, strerror(errno));
        }
    }
    return sn_fail(cx, "", "the page is not in %s/%s. In a checkout, ./dev sandbox builds it.",
                   home, places[0]);
}

/* Gives a listening socket and sets `*port` to the one that it got, or gives -1 and sets errno. */
static int listen_on_loopback(int *port) {
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    if (listener < 0) {
        return -1;
    }
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        close(listener);
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

static int listen_as_asked(int *port) {
    if (*port == SN_PORT_USUAL) {
        *port = USUAL_PORT;
        int listener = listen_on_loopback(port);
        if (listener >= 0) {
            return listener;
        }
        *port = SN_PORT_ANY;
    }
    return listen_on_loopback(port);
}

static SnStatus serve(SnContext *cx, Server *server, int port) {
    int listener = listen_as_asked(&port);
    if (listener < 0) {
        return sn_fail(cx, "", "cannot serve on port %d: %s", port, strerror(errno));
    }
    /* Blocked before the server's thread starts, so that only sigwait takes them. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);

    struct MHD_Daemon *daemon = server->http.start(
        MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, answer, server, MHD_OPTION_LISTEN_SOCKET,
        listener, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon) {
        return sn_fail(cx, "", "cannot start the web server");
    }
    printf("The sandbox is at http://127.0.0.1:%d/\nPress Ctrl+C to stop.\n", port);
    fflush(stdout);
    sigwait(&endings, &(int){0});
    server->http.stop(daemon);
    return SN_OK;
}

static SnStatus open_and_serve(SnContext *cx, int port) {
    Server server = {0};
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, &server.http)));
    SN_TRY(open_page(cx, &server.folder));
    SnStatus status = serve(cx, &server, port);
    close(server.folder);
    return status;
}

int sn_job_sandbox(SnContext *context, const SnCommandLine *command) {
    return open_and_serve(context, command->port) == SN_OK ? EXIT_SUCCESS
                                                           : sn_complain(context, EXIT_FAILURE);
}
