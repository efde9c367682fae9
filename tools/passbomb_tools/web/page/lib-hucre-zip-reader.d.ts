// What the page uses of hucre's zip reader. The builder fetches the library itself.

export class ZipReader {
  constructor(bytes: Uint8Array);
  centralDir: { compressedSize: number; uncompressedSize: number }[];
}
