#include "core/audit/export_check.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QJsonDocument>

namespace keyturn {

bool ExportCheck::take(QByteArray line) {
    if (const QByteArray byteOrderMark = "\xef\xbb\xbf"; ++m_line == 1 && line.startsWith(byteOrderMark)) {
        line.remove(0, byteOrderMark.size());
    }
    line = std::move(line).trimmed();
    if (line.isEmpty()) {
        return true;
    }
    // The lenient parser is enough: it is the bytes that are hashed.
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (m_missing) {
        if (json["number"].toInteger() == static_cast<qint64>(*m_missing)) {
            m_fault = QString("Entry %1 was reordered: it is on line %2.").arg(*m_missing).arg(m_line);
            return false;
        }
    } else if (m_checkpoint) {
        m_fault = QString("Line %1 was added after the checkpoint.").arg(m_line);
    } else if (json.contains("checkpoint") && !json.contains("number")) {
        takeCheckpoint(line);
    } else {
        takeEntry(line, json);
    }
    return m_fault.isEmpty() || m_missing;
}

Result<Checkpoint> ExportCheck::verdict() const {
    if (m_fault.isEmpty() && m_checkpoint) {
        return *m_checkpoint;
    }
    const QString cutOff =
        QString("The file was cut off at entry %1: it ends with no checkpoint.").arg(m_tree.size() + 1);
    return Problem{Code::Invalid, !m_fault.isEmpty() ? m_fault : (m_brokenLink ? m_faultIfLinkMends : cutOff)};
}

void ExportCheck::takeEntry(const QByteArray& line, const QJsonObject& entry) {
    const quint64 expected = m_tree.size() + 1;
    const bool linkHolds = entry["previous"].toString() == QLatin1String(m_lastLeaf.toHex());
    if (m_brokenLink) {
        m_fault = linkHolds || entry.isEmpty() ? m_faultIfLinkMends : changedText(*m_brokenLink);
        return;
    }
    if (entry.isEmpty()) {
        m_fault =
            line.contains('\0')
                ? "The file holds NUL bytes, as UTF-16 does. Save it as UTF-8."
                : QString("Entry %1 was damaged or cut off: line %2 is not a JSON object.").arg(expected).arg(m_line);
        return;
    }
    if (const qint64 number = entry["number"].toInteger(); number != static_cast<qint64>(expected)) {
        m_missing = linkHolds ? std::nullopt : std::optional(expected);
        m_fault = linkHolds ? QString("Entry %1 on line %2 was changed.").arg(expected).arg(m_line)
                            : QString("Entry %1 was removed or displaced: line %2 holds entry %3.")
                                  .arg(expected)
                                  .arg(m_line)
                                  .arg(number);
        return;
    }
    if (!linkHolds) {
        m_brokenLink = expected;
        m_faultIfLinkMends = expected == 1 ? QString("Entry 1 was changed.") : changedText(expected - 1);
    }
    // A program that read and wrote the file again may have spaced or ordered the members in its own way.
    const bool isAsExported = line.startsWith(R"({"actor":")");
    m_lastLeaf = merkle::leafHash(isAsExported ? line : canonicalJson(parseOwnJson(line)));
    m_lastEntryLine = m_line;
    m_tree.add(m_lastLeaf);
}

void ExportCheck::takeCheckpoint(const QByteArray& line) {
    const LogState state = wire::decode<LogState>(parseOwnJson(line)).value_or(LogState());
    const auto checkpoint = Checkpoint::open(state.checkpoint, m_keys.extendedBy(state.keys));
    const quint64 size = m_tree.size();
    if (m_brokenLink) {
        m_fault = m_faultIfLinkMends;
    } else if (!checkpoint) {
        m_fault = QString("Line %1: ").arg(m_line) + checkpoint.error().detail;
    } else if (checkpoint->size > size) {
        m_fault = QString("Entry %1 was cut off: the checkpoint is of %2 entries.").arg(size + 1).arg(checkpoint->size);
    } else if (checkpoint->size < size) {
        m_fault = QString("Entry %1 was added: the checkpoint is of %2 entries.")
                      .arg(checkpoint->size + 1)
                      .arg(checkpoint->size);
    } else if (checkpoint->root != m_tree.root()) {
        m_fault = changedText(size) + " Or an earlier one was, and all links after it were made anew.";
    } else {
        m_checkpoint = *checkpoint;
    }
}

QString ExportCheck::changedText(quint64 number) const {
    return QString("Entry %1 on line %2 was changed.").arg(number).arg(m_lastEntryLine);
}

} // namespace keyturn
