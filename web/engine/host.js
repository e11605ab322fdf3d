// Linked in by emscripten: host_ask of engine.h.
mergeInto(LibraryManager.library, {
  host_ask: function (question) {
    var answer = Module["ask"](UTF8ToString(question));
    return answer ? allocateUTF8(answer) : 0;
  },
});
