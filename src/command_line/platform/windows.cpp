#include "command_line/platform/console.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace keyturn::command_line {

void prepareStandardStreams() {
    for (FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // Without a buffer, the bytes of one character can reach a console one by one, and it shows each as a wrong one.
    for (FILE* stream : {stdout, stderr}) {
        std::setvbuf(stream, nullptr, _IOFBF, std::size_t{64} * 1024);
    }
    // The code page belongs to the console, which the shell goes on using.
    static const UINT earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(earlierCodePage);
    });
}

} // namespace keyturn::command_line
