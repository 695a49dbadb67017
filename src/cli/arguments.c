#include "cli/arguments.h"

#include "cli/sandbox.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_THREADS = 4096
};

enum {
    OPTION_DEVICE = 256,
    OPTION_PATH,
    OPTION_THREADS,
    OPTION_EAGER,
    OPTION_COMPILE_ALL,
    OPTION_PLAN,
    OPTION_STATS,
    OPTION_PORT,
    OPTION_VERSION,
};

const char sn_usage[] =
    "Runs scripts in MATLAB syntax as fused kernels on the CPU and on CUDA.\n"
    "\n"
    "Usage:\n"
    "  sinter [run] FILE.m   run a script, or call the function of a function file\n"
    "  sinter eval \"CODE\"    run code\n"
    "  sinter inspect FILE   list the records of a tensor stream; - is the standard input\n"
    "  sinter devices        list the devices\n"
    "  sinter sandbox        serve the sandbox page to this machine's browser\n"
    "\n"
    "Options:\n"
    "  --device NAME   auto (the default), cpu, cuda or webgpu\n"
    "  --path DIR      add a folder to the search path; may be repeated\n"
    "  --threads N     use N threads on the CPU (the default is one for each core)\n"
    "  --eager         no fusion and no JIT: the reference mode\n"
    "  --compile-all   fuse and compile even the smallest work, for tests\n"
    "  --plan          explain each kernel and transfer on the standard error\n"
    "  --stats FILE    write counts of kernels, transfers and memory as JSON\n"
    "  --port N        the sandbox's port; 0 takes any that is free\n"
    "  -h, --help      show this text\n"
    "  --version       show the version\n"
    "\n"
    "The exit code is 0 on success, 1 on an error in the script, and 2 on a wrong call.\n";

static bool reject(const char *problem, const char *word) {
    fprintf(stderr, "sinter: %s '%s'\n", problem, word);
    return false;
}

static bool read_device(const char *name, SnDeviceKind *device) {
    for (*device = SN_DEVICE_AUTO; *device < SN_DEVICE_KIND_COUNT; ++*device) {
        if (strcmp(name, sn_device_kind_name(*device)) == 0) {
            return true;
        }
    }
    return reject("--device must be auto, cpu, cuda or webgpu, not", name);
}

static bool read_threads(const char *text, int *threads) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > MOST_THREADS) {
        return reject("--threads must be a whole number from 1 to 4096, not", text);
    }
    *threads = (int)count;
    return true;
}

static bool read_port(const char *text, int *port) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (*end || end == text || number < 0 || number > UINT16_MAX) {
        return reject("--port must be a whole number from 0 to 65535, not", text);
    }
    *port = (int)number;
    return true;
}

static bool read_option(int option, SnCommandLine *command) {
    switch (option) {
    case OPTION_DEVICE:
        return read_device(optarg, &command->options.device);
    case OPTION_THREADS:
        return read_threads(optarg, &command->options.threads);
    case OPTION_PATH:
        command->folders[command->folder_count++] = optarg;
        return true;
    case OPTION_EAGER:
        command->options.eager = true;
        return true;
    case OPTION_COMPILE_ALL:
        command->options.compile_all = true;
        return true;
    case OPTION_PLAN:
        command->options.plan = stderr;
        return true;
    case OPTION_STATS:
        command->stats_file = optarg;
        return true;
    case OPTION_PORT:
        return read_port(optarg, &command->port);
    case OPTION_VERSION:
        command->verb = SN_VERB_VERSION;
        return true;
    case 'h':
        command->verb = SN_VERB_HELP;
        return true;
    default: /* getopt has said what is wrong */
        return false;
    }
}

static bool read_words(char **words, SnCommandLine *command) {
    const char *verb = *words;
    if (!verb) {
        fputs("sinter: nothing to run\n", stderr);
        return false;
    }
    if (strcmp(verb, "devices") == 0) {
        command->verb = SN_VERB_DEVICES;
    } else if (strcmp(verb, "sandbox") == 0) {
        command->verb = SN_VERB_SANDBOX;
    } else if (strcmp(verb, "run") == 0 || strcmp(verb, "eval") == 0) {
        command->verb = strcmp(verb, "run") == 0 ? SN_VERB_RUN : SN_VERB_EVAL;
        if (!*++words) {
            return reject(command->verb == SN_VERB_RUN ? "a file must follow" : "code must follow",
                          verb);
        }
    } else if (strcmp(verb, "inspect") == 0) {
        command->verb = SN_VERB_INSPECT;
        if (!*++words) {
            return reject("a file must follow", verb);
        }
    } else if (!strpbrk(verb, "./")) {
        return reject("unknown command", verb);
    }
    if (command->port != SN_PORT_USUAL && command->verb != SN_VERB_SANDBOX) {
        return reject("--port does not go with", verb);
    }
    command->subject = *words;
    return !words[1] || reject("unexpected argument", words[1]);
}

bool sn_command_line_read(int argc, char **argv, SnCommandLine *command) {
    static const struct option options[] = {
        {"device", required_argument, NULL, OPTION_DEVICE},
        {"path", required_argument, NULL, OPTION_PATH},
        {"threads", required_argument, NULL, OPTION_THREADS},
        {"eager", no_argument, NULL, OPTION_EAGER},
        {"compile-all", no_argument, NULL, OPTION_COMPILE_ALL},
        {"plan", no_argument, NULL, OPTION_PLAN},
        {"stats", required_argument, NULL, OPTION_STATS},
        {"port", required_argument, NULL, OPTION_PORT},
        {"version", no_argument, NULL, OPTION_VERSION},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    command->port = SN_PORT_USUAL;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (!read_option(option, command)) {
            return false;
        }
    }
    if (command->options.eager && command->options.compile_all) {
        return reject("--eager does not go with", "--compile-all");
    }
    return command->verb != SN_VERB_RUN || read_words(argv + optind, command);
}
