#pragma once

#include "core/diff/diff.h"

namespace keyturn {

/// What the lines above a file's hunks say about the file.
class FileHeader {
public:
    /// From a line that begins with "diff --git ".
    static FileHeader ofGit(const QString& line);

    /// Takes in a line such as "old mode 100644" or "rename to x". False if it is no such line.
    bool readGitLine(const QString& line);
    /// Takes in "Binary files a and b differ". False if it is no such line.
    bool readBinaryLine(const QString& line);
    /// Takes in the lines that begin with "--- " and "+++ ".
    void readNames(const QString& oldLine, const QString& newLine);

    /// `kubectl diff` writes an empty file for an object that is absent, so only the hunk's heading tells.
    void readFirstHunk(const QString& heading);

    /// The file's path, or both paths where two different files are compared.
    QString title() const;
    FilePaths paths() const;
    /// A row for each change of the file as a whole.
    QList<DiffRow> rows() const;

private:
    void takePaths(const QString& oldPath, const QString& newPath);

    QString m_oldPath;
    QString m_newPath;
    QString m_oldMode;
    QString m_newMode;
    /// Created, Deleted, Renamed or Copied.
    std::optional<DiffRow::Kind> m_event;
    bool m_isBinary = false;
    bool m_isKubernetesObject = false;
};

} // namespace keyturn
