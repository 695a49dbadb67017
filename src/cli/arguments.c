/* The verbs and options. A row of either table is also a line of --help. */
#include "base/context.h"
#include "cli/command.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_THREADS = 4096,
    FIRST_OPTION = 256, /* getopt's code for the first row */
    HELP_COLUMN = 24
};

typedef struct Verb {
    const char *name;
    const char *operand; /* or NULL */
    SnJob *job;
    const char *help;
} Verb;

static const Verb verbs[] = {
    {"run", "FILE.m", sn_job_run, "run a script or a function file; `run` may be left out"},
    {"eval", "CODE", sn_job_eval, "run code"},
    {"inspect", "FILE", sn_job_inspect, "list the records of a tensor stream; - is the input"},
    {"devices", NULL, sn_job_devices, "list the devices"},
    {"sandbox", NULL, sn_job_sandbox, "serve the sandbox page to this machine's browser"},
    {"worker", "N", sn_job_worker, "run trips of parfor; Sinter starts these itself"},
};

static bool reject(const char *problem, const char *word) {
    fprintf(stderr, "sinter: %s '%s'\n", problem, word);
    return false;
}

static bool read_device(SnCommandLine *command, const char *name) {
    for (SnDeviceKind kind = SN_DEVICE_AUTO; kind < SN_DEVICE_KIND_COUNT; kind++) {
        if (strcmp(name, sn_device_kind_name(kind)) == 0) {
            command->options.device = kind;
            return true;
        }
    }
    return reject("--device must be auto, cpu, cuda or webgpu, not", name);
}

static bool read_folder(SnCommandLine *command, const char *folder) {
    command->folders[command->folder_count++] = folder;
    return true;
}

static bool read_whole(const char *text, long least, long most, int *number) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return !*end && end != text && value >= least && value <= most;
}

static bool read_precision(SnCommandLine *command, const char *name) {
    command->options.single_precision = strcmp(name, "single") == 0;
    return command->options.single_precision || strcmp(name, "double") == 0 ||
           reject("--precision must be double or single, not", name);
}

static bool read_threads(SnCommandLine *command, const char *text) {
    return read_whole(text, 1, MOST_THREADS, &command->options.threads) ||
           reject("--threads must be a whole number from 1 to 4096, not", text);
}

static bool read_port(SnCommandLine *command, const char *text) {
    return read_whole(text, 0, UINT16_MAX, &command->port) ||
           reject("--port must be a whole number from 0 to 65535, not", text);
}

static bool read_plan(SnCommandLine *command, const char *none) {
    (void)none;
    command->options.plan = stderr;
    return true;
}

/* `sinter --stats model.m run.m` is one slip away from overwriting a script. */
static bool may_write(const char *path) {
    const char *extension = strrchr(path, '.');
    return !extension || strcmp(extension, ".m") != 0 ||
           reject("will not write over the script", path);
}

static bool read_stats(SnCommandLine *command, const char *path) {
    command->stats_file = path;
    return may_write(path);
}

static bool read_trace(SnCommandLine *command, const char *path) {
    command->trace_file = path;
    return may_write(path);
}

static bool read_figures(SnCommandLine *command, const char *folder) {
    command->figure_folder = folder;
    return *folder || reject("--figures needs a folder, not", folder);
}

static bool read_batch(SnCommandLine *command, const char *code) {
    if (command->is_batch) {
        return reject("-batch takes all the code in one argument, so there is no place for", code);
    }
    command->is_batch = true;
    command->subject = code;
    return true;
}

/* MATLAB's options that ask for no windows, of which Sinter has none. */
static bool read_windowless(SnCommandLine *command, const char *none) {
    (void)command, (void)none;
    return true;
}

/* An option has a reader, or else sets the flag at an offset in the command line. */
typedef struct Option {
    const char *name;
    const char *value; /* what --help calls it, or NULL if it takes none */
    const char *help;  /* NULL keeps it out of --help */
    bool (*read)(SnCommandLine *command, const char *value);
    size_t flag;
} Option;

#define FLAG(member) .flag = offsetof(SnCommandLine, member)

static const Option options[] = {
    {"batch", "CODE", "run code and ask nothing, as MATLAB's -batch does", .read = read_batch},
    {"nodesktop", .read = read_windowless},
    {"nodisplay", .read = read_windowless},
    {"nojvm", .read = read_windowless},
    {"nosplash", .read = read_windowless},
    {"device", "NAME", "auto (the default), cpu, cuda or webgpu", .read = read_device},
    {"precision", "P", "double (the default), or single: a GPU computes doubles as singles",
     .read = read_precision},
    {"path", "DIR", "add a folder to the search path; may be repeated", .read = read_folder},
    {"figures", "DIR", "save every figure in a folder, as PNG", .read = read_figures},
    {"threads", "N", "use N threads on the CPU (the default is one for each core)",
     .read = read_threads},
    {"eager", NULL, "no fusion and no JIT: the reference mode", FLAG(options.eager)},
    {"compile-all", NULL, "fuse and compile even the smallest work, for tests",
     FLAG(options.compile_all)},
    {"plan", NULL, "explain each kernel and transfer on the standard error", .read = read_plan},
    {"profile", NULL, "report the time of each line on the standard error", FLAG(profiles)},
    {"trace", "FILE", "write a timeline for Perfetto", .read = read_trace},
    {"stats", "FILE", "write counts of kernels, transfers and memory as JSON", .read = read_stats},
    {"port", "N", "the sandbox's port; 0 takes any that is free", .read = read_port},
    {"help", NULL, "show this text; -h does too", FLAG(wants_help)},
    {"version", NULL, "show the version", FLAG(wants_version)},
};

static void print_row(const char *prefix, const char *name, const char *value, const char *help) {
    int width = printf("  %s%s %s", prefix, name, value ? value : "");
    printf("%*s%s\n", SN_MAX(HELP_COLUMN - width, 2), "", help);
}

static void print_help(void) {
    puts("Runs scripts in MATLAB syntax as fused kernels on the CPU and on GPUs.\n\nUsage:");
    print_row("sinter", "", NULL, "open a prompt, or run what is piped in");
    for (size_t i = 0; i < SN_COUNT_OF(verbs); i++) {
        print_row("sinter ", verbs[i].name, verbs[i].operand, verbs[i].help);
    }
    puts("\nOptions:");
    for (size_t i = 0; i < SN_COUNT_OF(options); i++) {
        if (options[i].help) {
            print_row("--", options[i].name, options[i].value, options[i].help);
        }
    }
    puts("\nThe exit code is 0 on success, 1 on an error in the script, and 2 on a wrong call.");
}

static bool read_option(SnCommandLine *command, const Option *option) {
    if (option->read) {
        return option->read(command, optarg);
    }
    *(bool *)((char *)command + option->flag) = true;
    return true;
}

static bool read_options(int argc, char **argv, SnCommandLine *command) {
    struct option known[SN_COUNT_OF(options) + 1] = {0};
    for (size_t i = 0; i < SN_COUNT_OF(options); i++) {
        int has_value = options[i].value ? required_argument : no_argument;
        known[i] = (struct option){options[i].name, has_value, NULL, FIRST_OPTION + (int)i};
    }
    /* One dash will do, as in -batch. */
    for (int code; (code = getopt_long_only(argc, argv, "h", known, NULL)) != -1;) {
        command->wants_help |= code == 'h';
        /* Of any other code getopt has said what is wrong. */
        if (code != 'h' &&
            (code < FIRST_OPTION || !read_option(command, &options[code - FIRST_OPTION]))) {
            return false;
        }
    }
    return !command->options.eager || !command->options.compile_all ||
           reject("--eager does not go with", "--compile-all");
}

static const Verb *find_verb(const char *name) {
    for (size_t i = 0; i < SN_COUNT_OF(verbs); i++) {
        if (strcmp(name, verbs[i].name) == 0) {
            return &verbs[i];
        }
    }
    return NULL;
}

static bool read_words(char **words, SnCommandLine *command) {
    if (!*words || command->is_batch) {
        command->job = command->is_batch ? sn_job_eval : sn_job_prompt;
        return !*words || reject("-batch does not go with", *words);
    }
    const Verb *verb = find_verb(*words);
    if (!verb && !strpbrk(*words, "./")) {
        return reject("expected a command or a file such as model.m, but got", *words);
    }
    if (verb && verb->operand && !*++words) {
        fprintf(stderr, "sinter: %s must follow '%s'\n", verb->operand, verb->name);
        return false;
    }
    command->job = verb ? verb->job : sn_job_run;
    command->subject = *words;
    return !words[1] || reject("unexpected argument", words[1]);
}

bool sn_command_line_read(int argc, char **argv, SnCommandLine *command) {
    command->port = SN_PORT_USUAL;
    if (!read_options(argc, argv, command)) {
        return false;
    }
    if (command->wants_help) {
        print_help();
    } else if (command->wants_version) {
        printf("sinter %s\n", sn_version());
    }
    if (command->wants_help || command->wants_version) {
        return true;
    }
    return read_words(argv + optind, command) &&
           (command->port == SN_PORT_USUAL || command->job == sn_job_sandbox ||
            reject("--port goes only with", "sandbox"));
}
