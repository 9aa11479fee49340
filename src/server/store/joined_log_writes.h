#pragma once

#include <QtGlobal>
#include <sqlite3.h>
#include <string>

namespace keyturn::server {

/// SQLite writes each page of a commit to its write-ahead log with two system calls, which together take longer than
/// syncing the log. While this object lives, such writes are joined. It may span one COMMIT and no more: what it still
/// holds at its end belongs to a commit that has failed, and is dropped.
class JoinedLogWrites : sqlite3_io_methods {
public:
    /// The connection has a write-ahead log, and is in a write transaction.
    explicit JoinedLogWrites(sqlite3* connection);
    ~JoinedLogWrites();
    Q_DISABLE_COPY_MOVE(JoinedLogWrites)

private:
    static JoinedLogWrites& of(sqlite3_file* file);
    int write(const char* bytes, int count, sqlite3_int64 offset);
    int flush();

    sqlite3_file* m_log = nullptr;
    const sqlite3_io_methods* m_original = nullptr;
    std::string m_held;
    sqlite3_int64 m_heldOffset = 0;
    bool m_hasReachedLastPage = false;
};

} // namespace keyturn::server
