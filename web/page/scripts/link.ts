/** A script in a link's fragment, which a browser sends to no server: deflated, in base64url. */

export const FRAGMENT_PREFIX = "#script=";

export async function fragmentOf(script: string): Promise<string> {
  const deflated = new Blob([script]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return FRAGMENT_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects a fragment that was cut short or changed: the format has a checksum. */
export async function scriptIn(fragment: string): Promise<string> {
  const base64 = fragment.slice(FRAGMENT_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).text();
}
