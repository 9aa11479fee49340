// Compiled into each program that is built with mingw-w64.
//
// GCC keeps thread_local objects under one pthread key, and libstdc++ keeps their destructors under another. When a
// thread ends, keys are cleaned up in the order in which they were made. Usually the first key is made first, so each
// destructor would run on memory that has been freed. Qt has such an object in each thread that matches a regular
// expression. If its destructor crashes, Windows hides that, and the lock on all keys is never released. The program
// then hangs at its exit, when libstdc++ deletes its key.
#include <cxxabi.h>

namespace {

/// Runs before any thread_local object is used, so that the key of the destructors is made first.
[[gnu::constructor(101)]] void makeDestructorKeyFirst() {
    static int anchor = 0;
    abi::__cxa_thread_atexit([](void*) {}, nullptr, &anchor);
}

} // namespace
