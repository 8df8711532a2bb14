export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Reverses `pack` in scripts/lib/embed-wasm.ts. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  // A failure shows on the reading side too.
  Promise.all([writer.write(decodeBase64(packed)), writer.close()]).catch(() => undefined);
  return new Response(inflater.readable).arrayBuffer();
}
