/** The imports that any program on Sinter's C core needs, besides those of WASI. */

export interface Linkable {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
}

/** Unicode's general categories in the order of utf8proc, which counts them from 1. */
const categoryNames =
  "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co";
const categories = categoryNames.split(" ").map((name) => new RegExp(`\\p{${name}}`, "u"));

export function hostImports(exports: () => Linkable): WebAssembly.ModuleImports {
  const freeSlots: number[] = [];
  const bytesAt = (address: number, length: number) =>
    new Uint8Array(exports().memory.buffer, address >>> 0, length);
  return {
    decode(name: number, size: number, from: number, length: number, to: number, room: number) {
      const bytes = bytesAt(from, length);
      const encoding = new TextDecoder().decode(bytesAt(name, size));
      // To TextDecoder, "UTF-16" means little-endian whatever the byte order mark says.
      const isBigEndian = /^utf-16$/i.test(encoding) && bytes[0] === 0xfe && bytes[1] === 0xff;
      try {
        const decoder = new TextDecoder(isBigEndian ? "utf-16be" : encoding, { fatal: true });
        return new TextEncoder().encodeInto(decoder.decode(bytes), bytesAt(to, room)).written;
      } catch {
        return -1;
      }
    },

    category(point: number): number {
      const character = String.fromCodePoint(point);
      return categories.findIndex((category) => category.test(character)) + 1;
    },

    /** Gives a function pointer to the export of a generated module, or 0 if it is refused. */
    link(bytes: number, length: number): number {
      const { memory, __indirect_function_table: table } = exports();
      try {
        const module = new WebAssembly.Module(bytesAt(bytes, length));
        const { entry } = new WebAssembly.Instance(module, { core: { memory, table } }).exports;
        const slot = freeSlots.pop() ?? table.grow(1);
        table.set(slot, entry);
        return slot;
      } catch {
        return 0;
      }
    },

    unlink(slot: number): void {
      exports().__indirect_function_table.set(slot, null);
      freeSlots.push(slot);
    },
  };
}
