/* What the build supplies. */

declare module "ringproof:engine" {
  /** The parts of emscripten's module that are used. */
  export interface Module {
    FS: {
      mkdirTree(path: string): void;
      chdir(path: string): void;
      writeFile(path: string, data: Uint8Array | string, options?: {canOwn: boolean}): void;
      readFile(path: string): Uint8Array;
      unlink(path: string): void;
      analyzePath(path: string): {exists: boolean; path: string};
    };
    HEAPU8: Uint8Array;
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _studio_call(request: number): number;
    _free(address: number): void;
  }
  export default function createModule(settings: {
    ask: (question: string) => string | undefined;
    instantiateWasm: (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => object;
  }): Promise<Module>;
}

declare const WORKER_SOURCE: string;
