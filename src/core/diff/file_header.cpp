#include "core/diff/file_header.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

const QString noFile = "/dev/null";

/// git and diff write an unusual path in quotes, with the escapes of C and its UTF-8 bytes in octal.
QString unquotedPath(const QString& path) {
    if (path.size() < 2 || !path.startsWith('"') || !path.endsWith('"')) {
        return path;
    }
    const QByteArray quoted = path.mid(1, path.size() - 2).toUtf8();
    const QByteArray letters = "abfnrtv";
    const QByteArray controls = "\a\b\f\n\r\t\v";
    QByteArray bytes;
    for (qsizetype index = 0; index < quoted.size(); ++index) {
        if (quoted[index] != '\\' || index + 1 == quoted.size()) {
            bytes += quoted[index];
            continue;
        }
        bool isOctal = false;
        const int code = quoted.mid(++index, 3).toInt(&isOctal, 8);
        const qsizetype letter = letters.indexOf(quoted[index]);
        if (isOctal) {
            bytes += static_cast<char>(code);
            index += 2;
        } else {
            bytes += letter < 0 ? quoted[index] : controls[letter];
        }
    }
    return QString::fromUtf8(bytes);
}

/// `diff -N` gives a file that is absent the first second of 1970, in the local time zone.
bool namesNoFile(const QString& nameAndTime) {
    static const QRegularExpression epoch(R"(\t(1970-01-01|1969-12-31) \d\d:\d\d:00(\.0+)? [+-]\d{4}$)");
    return nameAndTime.section('\t', 0, 0) == noFile || epoch.match(nameAndTime).hasMatch();
}

/// "Deployment shop/web" for the temporary file that `kubectl diff` names .../LIVE-81/apps.v1.Deployment.shop.web.
std::optional<QString> kubernetesObjectIn(const QString& path) {
    static const QRegularExpression name(
        R"([/\\](?:LIVE|MERGED)-\d+[/\\](?:[a-z0-9.-]+?\.)?v\d\w*\.([A-Z]\w*)\.([^.]*)\.(.+)$)");
    const auto match = name.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.captured(1) + ' ' + (match.capturedLength(2) > 0 ? match.captured(2) + '/' : QString()) +
           match.captured(3);
}

} // namespace

FileHeader FileHeader::ofGit(const QString& line) {
    static const QRegularExpression twoPaths(R"(^("(?:[^"\\]|\\.)*+"|.*?) ("?b/.*)$)");
    const QString paths = line.section(' ', 2);
    // A path may have spaces. Unless the file is renamed, both paths have the same length.
    QString oldPath = paths.left(paths.size() / 2);
    QString newPath = paths.mid((paths.size() / 2) + 1);
    if (oldPath != newPath && (!oldPath.contains('/') || oldPath.section('/', 1) != newPath.section('/', 1))) {
        const auto match = twoPaths.match(paths);
        oldPath = match.hasMatch() ? match.captured(1) : paths;
        newPath = match.hasMatch() ? match.captured(2) : paths;
    }
    FileHeader header;
    header.takePaths(unquotedPath(oldPath), unquotedPath(newPath));
    // With -R or diff.mnemonicPrefix, the prefixes are others than a/ and b/. Without them, both paths are one.
    if (const QString path = header.m_newPath.section('/', 1);
        header.m_oldPath != header.m_newPath && !path.isEmpty() && path == header.m_oldPath.section('/', 1)) {
        header.m_oldPath = header.m_newPath = path;
    }
    return header;
}

bool FileHeader::readGitLine(const QString& line) {
    static const QRegularExpression mode(R"(^(old|new|new file|deleted file) mode (\d+)$)");
    static const QRegularExpression moved("^(rename|copy) (from|to) (.+)$");
    static const QRegularExpression noChange(R"(^(index [0-9a-f]+\.\.[0-9a-f]+( \d+)?|(dis)?similarity index \d+%)$)");
    if (const auto match = mode.match(line); match.hasMatch()) {
        QString& side = line.startsWith("new") ? m_newMode : m_oldMode;
        side = match.captured(2);
        if (match.captured(1).endsWith("file")) {
            m_event = line.startsWith("new") ? DiffRow::Kind::Created : DiffRow::Kind::Deleted;
        }
        return true;
    }
    if (const auto match = moved.match(line); match.hasMatch()) {
        QString& side = match.captured(2) == "from" ? m_oldPath : m_newPath;
        side = unquotedPath(match.captured(3));
        m_event = line.startsWith("rename") ? DiffRow::Kind::Renamed : DiffRow::Kind::Copied;
        return true;
    }
    if (line == "GIT binary patch") {
        m_isBinary = true;
        return true;
    }
    return noChange.match(line).hasMatch();
}

bool FileHeader::readBinaryLine(const QString& line) {
    static const QRegularExpression binary("^Binary files (.+) and (.+) differ$");
    const auto match = binary.match(line);
    if (match.hasMatch()) {
        m_isBinary = true;
        readNames("--- " + match.captured(1), "+++ " + match.captured(2));
    }
    return match.hasMatch();
}

void FileHeader::readNames(const QString& oldLine, const QString& newLine) {
    const auto pathIn = [](const QString& line) { return unquotedPath(line.mid(4).section('\t', 0, 0)); };
    if (m_oldPath.isEmpty() && m_newPath.isEmpty()) {
        takePaths(pathIn(oldLine), pathIn(newLine));
        if (const auto object = kubernetesObjectIn(m_oldPath); object && object == kubernetesObjectIn(m_newPath)) {
            m_oldPath = m_newPath = *object;
            m_isKubernetesObject = true;
        }
    }
    if (namesNoFile(oldLine.mid(4)) != namesNoFile(newLine.mid(4))) {
        m_event = namesNoFile(oldLine.mid(4)) ? DiffRow::Kind::Created : DiffRow::Kind::Deleted;
    }
}

void FileHeader::readFirstHunk(const QString& heading) {
    if (m_isKubernetesObject && heading.startsWith("@@ -0,0 ")) {
        m_event = DiffRow::Kind::Created;
    } else if (m_isKubernetesObject && heading.contains(" +0,0 @@")) {
        m_event = DiffRow::Kind::Deleted;
    }
}

QString FileHeader::title() const {
    if (m_event == DiffRow::Kind::Deleted) {
        return m_oldPath;
    }
    // Of two folders, `diff -r` compares the files with the same path.
    const bool isSameFile =
        m_oldPath == m_newPath || (m_oldPath.contains('/') && m_oldPath.section('/', 1) == m_newPath.section('/', 1));
    return m_event || isSameFile ? m_newPath : m_oldPath + " → " + m_newPath;
}

FilePaths FileHeader::paths() const {
    const auto plain = [](const QString& path) { return path.startsWith("./") ? path.mid(2) : path; };
    return {plain(m_oldPath), plain(m_newPath)};
}

QList<DiffRow> FileHeader::rows() const {
    QList<DiffRow> rows;
    if (m_event) {
        rows.push_back({.before = m_oldPath, .after = m_newPath, .kind = *m_event});
    }
    const bool isPlainNewFile = m_oldMode.isEmpty() && m_newMode == "100644";
    if (!m_newMode.isEmpty() && m_newMode != m_oldMode && !isPlainNewFile) {
        const QJsonValue before = m_oldMode.isEmpty() ? QJsonValue(QJsonValue::Undefined) : m_oldMode;
        rows.push_back({.before = before, .after = m_newMode, .kind = DiffRow::Kind::Mode});
    }
    if (m_isBinary) {
        rows.push_back({.kind = DiffRow::Kind::Binary});
    }
    return rows;
}

void FileHeader::takePaths(const QString& oldPath, const QString& newPath) {
    const bool hasGitPrefixes =
        (oldPath.startsWith("a/") || oldPath == noFile) && (newPath.startsWith("b/") || newPath == noFile);
    m_oldPath = hasGitPrefixes && oldPath != noFile ? oldPath.mid(2) : oldPath;
    m_newPath = hasGitPrefixes && newPath != noFile ? newPath.mid(2) : newPath;
}

} // namespace keyturn
