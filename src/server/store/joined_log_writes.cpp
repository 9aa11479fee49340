#include "server/store/joined_log_writes.h"

#include <QtEndian>

namespace keyturn::server {

namespace {

/// SQLite's file layer takes less than 128 KiB at once.
constexpr int longestWrite = 127 * 1024;

/// See "WAL File Format" at sqlite.org/fileformat2.html.
bool isHeaderOfLastPage(const char* bytes, int count) {
    constexpr int frameHeaderBytes = 24;
    constexpr int placeOfSizeAfterCommit = 4;
    return count == frameHeaderBytes && qFromBigEndian<quint32>(bytes + placeOfSizeAfterCommit) != 0;
}

} // namespace

JoinedLogWrites::JoinedLogWrites(sqlite3* connection) : sqlite3_io_methods() {
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&m_log));
    m_original = m_log->pMethods;
    static_cast<sqlite3_io_methods&>(*this) = *m_original;
    xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        return of(file).write(static_cast<const char*>(bytes), count, offset);
    };
    xRead = [](sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
        const int result = of(file).flush();
        return result == SQLITE_OK ? of(file).m_original->xRead(file, bytes, count, offset) : result;
    };
    xSync = [](sqlite3_file* file, int flags) {
        const int result = of(file).flush();
        return result == SQLITE_OK ? of(file).m_original->xSync(file, flags) : result;
    };
    m_log->pMethods = this;
}

JoinedLogWrites::~JoinedLogWrites() {
    m_log->pMethods = m_original;
}

JoinedLogWrites& JoinedLogWrites::of(sqlite3_file* file) {
    return *static_cast<JoinedLogWrites*>(const_cast<sqlite3_io_methods*>(file->pMethods));
}

// Nothing is held back from the last page on, because other connections may read the commit once that is written.
int JoinedLogWrites::write(const char* bytes, int count, sqlite3_int64 offset) {
    if (offset != m_heldOffset + std::ssize(m_held) || std::ssize(m_held) + count > longestWrite) {
        if (const int result = flush(); result != SQLITE_OK) {
            return result;
        }
        m_heldOffset = offset;
    }
    m_held.reserve(longestWrite);
    m_held.append(bytes, static_cast<std::size_t>(count));
    const int result = m_hasReachedLastPage ? flush() : SQLITE_OK;
    m_hasReachedLastPage = m_hasReachedLastPage || isHeaderOfLastPage(bytes, count);
    return result;
}

int JoinedLogWrites::flush() {
    const int count = static_cast<int>(m_held.size());
    const int result = count == 0 ? SQLITE_OK : m_original->xWrite(m_log, m_held.data(), count, m_heldOffset);
    m_heldOffset += count;
    m_held.clear();
    return result;
}

} // namespace keyturn::server
