#include "desktop/diff/file_list.h"

#include "desktop/diff/diff_words.h"
#include "desktop/theme/text.h"
#include "desktop/words/value_words.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

QString detailOf(const FileList::File& file) {
    QStringList parts;
    if (file.added + file.removed > 0) {
        parts << '+' + QLocale().toString(file.added) + " −" + QLocale().toString(file.removed);
    }
    std::ranges::transform(file.events, std::back_inserter(parts), DiffWords::sentence);
    return parts.join(" · ");
}

class FileDelegate final : public QStyledItemDelegate {
public:
    FileDelegate(QList<FileList::File> files, QObject* parent)
        : QStyledItemDelegate(parent), m_files(std::move(files)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, (2 * option.fontMetrics.height()) + gap::medium};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        const FileList::File& file = m_files[index.row()];
        QRect room = option.rect.adjusted(gap::small, gap::tiny, -gap::small, -gap::tiny);
        room.setHeight(room.height() / 2);
        drawLine(*painter, room, {option.fontMetrics.elidedText(shown(file.path), Qt::ElideLeft, room.width())},
                 option.palette);
        const Span detail{detailOf(file), Face::Small, file.isDeleted() ? Tone::Warning : Tone::Muted};
        drawLine(*painter, room.translated(0, room.height()), file.isDeleted() ? withSign(detail) : detail,
                 option.palette);
    }

private:
    QList<FileList::File> m_files;
};

} // namespace

QList<FileList::File> FileList::filesOf(const Diff& diff) {
    QList<File> files;
    for (const QString& path : diff.form == Diff::Form::Unified ? diff.groups : QStringList()) {
        files.push_back({files.size(), path});
    }
    for (const DiffRow& row : files.isEmpty() ? QList<DiffRow>() : diff.rows) {
        File& file = files[row.group];
        if (row.kind == DiffRow::Kind::Value && row.changed()) {
            file.added += row.after.isUndefined() ? 0 : 1;
            file.removed += row.before.isUndefined() ? 0 : 1;
        } else if (row.changed()) {
            file.events << row;
        }
    }
    files.removeIf([](const File& file) { return file.path.isEmpty(); });
    std::ranges::stable_partition(files, &File::isDeleted);
    return files;
}

FileList::FileList(QList<File> files) : m_files(std::move(files)) {
    setObjectName("files");
    setAccessibleName(tr("Files"));
    setFrameShape(QFrame::NoFrame);
    setFixedWidth(fontMetrics().height() * 15);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setItemDelegate(new FileDelegate(m_files, this));
    QStringList texts;
    for (const File& file : std::as_const(m_files)) {
        texts << shown(file.path) + '\n' + detailOf(file);
    }
    addItems(texts);
    const auto choose = [this] {
        if (currentRow() >= 0) {
            emit fileChosen(m_files.at(currentRow()).group);
        }
    };
    connect(this, &QListWidget::currentRowChanged, this, choose);
    connect(this, &QListWidget::clicked, this, choose);
}

} // namespace keyturn::desktop
