/* What the page sees of the WebAssembly module. */
#include "web/engine/engine.h"

const char *studio_call(const char *request);

const char *studio_call(const char *request) {
    static Engine engine;
    return engine_call(&engine, request);
}
