#pragma once

#include "core/diff/diff.h"

#include <QListWidget>

namespace keyturn::desktop {

/// The files of a text diff, each with its counts of lines. Deleted files come first, as they do in the table.
class FileList : public QListWidget {
    Q_OBJECT
public:
    struct File {
        qsizetype group = 0;
        QString path;
        qsizetype added = 0;
        qsizetype removed = 0;
        /// What happens to it as a whole.
        QList<DiffRow> events = {};

        bool isDeleted() const { return std::ranges::count(events, DiffRow::Kind::Deleted, &DiffRow::kind) > 0; }
    };

    static QList<File> filesOf(const Diff& diff);
    explicit FileList(QList<File> files);

signals:
    void fileChosen(qsizetype group);

private:
    QList<File> m_files;
};

} // namespace keyturn::desktop
