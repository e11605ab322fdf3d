/* The WebAssembly module, within a worker. */
import createModule, {type Module} from "ringproof:engine";
import type {Arguments, CallName, Problem, Value} from "./calls.ts";
import {Failure} from "./failure.ts";

interface Pixels {
  width: number;
  height: number;
  address: number;
}

export class Library {
  private constructor(readonly module: Module) {}

  static async load(code: WebAssembly.Module, ask: (question: object) => object | undefined) {
    const module = await createModule({
      ask: question => JSON.stringify(ask(JSON.parse(question) as object)),
      instantiateWasm(imports, receive) {
        void WebAssembly.instantiate(code, imports).then(receive);
        return {};
      },
    });
    return new Library(module);
  }

  call<Name extends CallName>(name: Name, given: Arguments<Name>): Value<Name> {
    const {module} = this;
    const request = module.allocateUTF8(JSON.stringify({...given, call: name}));
    const text = module.UTF8ToString(module._studio_call(request));
    module._free(request);
    const answer = JSON.parse(text, (_, value: unknown) => this.fetch(value)) as
      {value: Value<Name>} | {error: Problem};
    if ("error" in answer) throw new Failure(answer.error);
    return answer.value;
  }

  /** An answer holds only the address of a picture, and the path of a file. */
  private fetch(value: unknown) {
    if (typeof value !== "object" || value === null) return value;
    if ("bytesAt" in value)
      return {...value, bytes: this.module.FS.readFile(String(value.bytesAt))};
    if (!("address" in value)) return value;
    const {width, height, address} = value as Pixels;
    const picture = new ImageData(width, height);
    picture.data.set(this.module.HEAPU8.subarray(address, address + picture.data.length));
    return picture;
  }
}
