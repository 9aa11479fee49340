#pragma once

#include "core/request/version.h"
#include "desktop/diff/diff_table.h"
#include "desktop/diff/file_list.h"
#include "desktop/theme/text.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace keyturn::desktop {

/// The whole of a diff: summed up by field, side by side or unified, and each value in full.
class DiffDialog : public QDialog {
    Q_OBJECT
public:
    enum class Unchanged { Hidden, Shown };

    /// Opens it for a dry run's diff, or a TextDialog where that is plain text.
    static void openFor(const Version& version, QWidget* parent, Unchanged unchanged = Unchanged::Hidden);
    static Spans summaryOf(const Diff& diff, qsizetype mostFields);

private:
    struct Content {
        static Content of(const QJsonValue& json, Unchanged unchanged);

        DiffLayout layout;
        Spans summary;
        QList<FileList::File> files;
    };

    DiffDialog(const QString& title, const Content& content, QWidget* parent);

    QLayout* filesAndTable(const QList<FileList::File>& files);
    void applyOptions();
    void step(int direction);
    void showValues(const QModelIndex& current);

    DiffTable* m_table;
    QLineEdit* m_find;
    QCheckBox* m_unified;
    QCheckBox* m_unchanged;
    QCheckBox* m_largestFirst;
    QPlainTextEdit* m_before;
    QPlainTextEdit* m_after;
};

} // namespace keyturn::desktop
