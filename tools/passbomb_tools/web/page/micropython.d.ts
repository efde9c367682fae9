// What the pages use of MicroPython's WebAssembly port. The builder fetches the port itself.

export interface FileSystem {
  ErrnoError: new (errno: number) => object;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, data: Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
}

export function loadMicroPython(options: { url: string; heapsize: number }): Promise<{
  FS: FileSystem;
  pyimport(name: "passbomb_tools.web.in_browser.bridge"): { call(request: string): string };
}>;
