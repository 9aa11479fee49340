#pragma once

#include "core/audit/entry.h"

namespace keyturn {

/// Checks an audit export line by line, in constant memory, and names the first entry that is not as it was.
class ExportCheck {
public:
    /// Far more than an entry or a checkpoint with its keys takes.
    static constexpr qsizetype longestLine = qsizetype{256} * 1024;

    explicit ExportCheck(LogKeys keys) : m_keys(std::move(keys)) {}

    /// False once the verdict stands, whatever follows.
    bool take(QByteArray line);
    /// The checkpoint, if the export is whole.
    Result<Checkpoint> verdict() const;

private:
    void takeEntry(const QByteArray& line, const QJsonObject& entry);
    void takeCheckpoint(const QByteArray& line);
    QString changedText(quint64 number) const;

    LogKeys m_keys;
    merkle::Frontier m_tree;
    merkle::Hash m_lastLeaf;
    qint64 m_line = 0;
    qint64 m_lastEntryLine = 0;
    std::optional<Checkpoint> m_checkpoint;
    /// The first link that does not hold. Either end of it may be what changed, and the next link tells which.
    std::optional<quint64> m_brokenLink;
    QString m_faultIfLinkMends;
    /// The entry that did not come in its place. Whether it comes later tells reordered from removed.
    std::optional<quint64> m_missing;
    QString m_fault;
};

} // namespace keyturn
