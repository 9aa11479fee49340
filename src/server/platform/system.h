#pragma once

#include <QFile>
#include <QFileInfo>
#include <memory>

namespace keyturn::server {

/// A write to a peer that has left, or past a limit on file sizes, is then an error and not the end of the process.
void ignoreWriteSignals();
/// The signal at which a server reads its configuration again, where the system has one.
std::optional<int> reloadSignal();
/// Takes all the open files and sockets that the system allows, and gives their number.
std::size_t raiseOpenFileLimit();

/// When this thread is given work, the thread that gave it keeps the CPU, and can give it more before they switch.
void waitForTurnWhenWoken();

/// It does not ask for the file's times. If it did, Linux would record the next write's time exactly, and the next sync
/// of a file beside it would take longer.
bool fileExists(const QString& path);
bool belongsToAnotherUser(const QFileInfo& file);

enum class IfTaken { Fail, Wait };
/// Held until it is destroyed or the process ends.
using FolderLock = std::shared_ptr<void>;
/// Null if another has it. It leaves no file that a copy of the folder would carry along.
FolderLock lockFolder(const QString& path, IfTaken ifTaken);

/// For an open file. False if another has the lock.
bool tryLockFile(const QFile& file);
void unlockFile(const QFile& file);

} // namespace keyturn::server
