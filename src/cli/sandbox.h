/* `sinter sandbox`: a web server for the page's own files, on this machine only. */
#ifndef SN_CLI_SANDBOX_H
#define SN_CLI_SANDBOX_H

#include <sinter/context.h>

enum {
    SN_PORT_USUAL = -1, /* the usual one if it is free, since a browser keeps a draft for each */
    SN_PORT_ANY = 0,
};

/* Prints the address, and serves until SIGINT or SIGTERM. */
SnStatus sn_sandbox_serve(SnContext *cx, int port);

#endif
