#pragma once

#include <QHash>

#include <mutex>
#include <optional>

namespace keyturn {

/// Recent results of a pure function of some bytes. The bytes are the whole key, so a stored row that anyone has
/// changed is decoded and checked anew.
template <class T>
class Memo {
public:
    static Memo& shared() {
        static Memo memo;
        return memo;
    }

    template <class Decode>
    T recall(const QByteArray& bytes, const Decode& decode) {
        if (auto known = find(bytes)) {
            return *std::move(known);
        }
        T value = decode();
        keep(bytes, value);
        return value;
    }

    void keep(const QByteArray& bytes, const T& value) {
        constexpr qsizetype generationBytes = qsizetype{512} * 1024;
        if (bytes.size() > generationBytes / 8) {
            return;
        }
        const std::lock_guard lock(m_mutex);
        m_recentBytes += bytes.size();
        if (m_recentBytes > generationBytes) {
            m_older = std::exchange(m_recent, {});
            m_recentBytes = bytes.size();
        }
        m_recent.insert(bytes, value);
    }

private:
    std::optional<T> find(const QByteArray& bytes) {
        const std::lock_guard lock(m_mutex);
        for (const auto* generation : {&m_recent, &m_older}) {
            if (const auto found = generation->constFind(bytes); found != generation->cend()) {
                return *found;
            }
        }
        return std::nullopt;
    }

    std::mutex m_mutex;
    QHash<QByteArray, T> m_recent;
    QHash<QByteArray, T> m_older;
    qsizetype m_recentBytes = 0;
};

} // namespace keyturn
