/* What the JavaScript around the module supplies: see web/module/host.ts. */
#ifndef SN_BASE_WASI_HOST_H
#define SN_BASE_WASI_HOST_H

#define SN_IMPORT(module, name) __attribute__((import_module(module), import_name(name)))
#define SN_EXPORT(name) __attribute__((export_name(name)))

#endif
