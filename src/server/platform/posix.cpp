#include "server/platform/system.h"

#include <QScopeGuard>
#include <csignal>
#include <fcntl.h>
#include <functional>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

namespace keyturn::server {

void ignoreWriteSignals() {
    for (const int number : {SIGPIPE, SIGXFSZ}) {
        std::ignore = std::signal(number, SIG_IGN);
    }
}

std::optional<int> reloadSignal() {
    return SIGHUP;
}

std::size_t raiseOpenFileLimit() {
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    return descriptors.rlim_cur;
}

void waitForTurnWhenWoken() {
#ifdef SCHED_BATCH
    const sched_param noPriority{};
    if (sched_getscheduler(0) == SCHED_OTHER) {
        sched_setscheduler(0, SCHED_BATCH, &noPriority);
    }
#endif
}

bool fileExists(const QString& path) {
    return access(QFile::encodeName(path).constData(), F_OK) == 0;
}

bool belongsToAnotherUser(const QFileInfo& file) {
    return file.ownerId() != geteuid();
}

FolderLock lockFolder(const QString& path, IfTaken ifTaken) {
    const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const auto held = std::make_shared<QScopeGuard<std::function<void()>>>([folder] { close(folder); });
    return flock(folder, ifTaken == IfTaken::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? held : nullptr;
}

bool tryLockFile(const QFile& file) {
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
}

void unlockFile(const QFile& file) {
    flock(file.handle(), LOCK_UN);
}

} // namespace keyturn::server
