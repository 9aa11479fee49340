#include "server/platform/system.h"

#include <QDir>
#include <io.h>
#include <windows.h>

namespace keyturn::server {

namespace {

HANDLE handleOf(const QFile& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

} // namespace

void ignoreWriteSignals() {}

std::optional<int> reloadSignal() {
    return std::nullopt;
}

std::size_t raiseOpenFileLimit() {
    constexpr std::size_t handlesOfOneProcess = std::size_t{1} << 24;
    return handlesOfOneProcess;
}

void waitForTurnWhenWoken() {
    // Windows has no such setting.
}

bool fileExists(const QString& path) {
    return QFile::exists(path);
}

// A new file takes its permissions from its folder, whoever makes it.
bool belongsToAnotherUser(const QFileInfo&) {
    return false;
}

// A folder cannot be locked. Windows removes this file when its handle closes, also after a crash.
FolderLock lockFolder(const QString& path, IfTaken ifTaken) {
    const std::wstring name = QDir::toNativeSeparators(path + "/in-use").toStdWString();
    for (;; Sleep(50)) {
        const HANDLE file = CreateFileW(name.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                        FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        if (file != INVALID_HANDLE_VALUE) {
            return {file, CloseHandle};
        }
        if (ifTaken == IfTaken::Fail || GetLastError() != ERROR_SHARING_VIOLATION) {
            return nullptr;
        }
    }
}

bool tryLockFile(const QFile& file) {
    return LockFile(handleOf(file), 0, 0, 1, 0) != FALSE;
}

void unlockFile(const QFile& file) {
    UnlockFile(handleOf(file), 0, 0, 1, 0);
}

} // namespace keyturn::server
