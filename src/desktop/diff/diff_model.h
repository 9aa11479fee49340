#pragma once

#include "core/diff/diff.h"

#include <QAbstractTableModel>

namespace keyturn::desktop {

struct DiffOptions {
    bool unified = false;
    bool showsUnchanged = false;
    bool largestFirst = false;
    /// Of a text diff, each file gets its share of them, and a change of a whole file does not count.
    std::optional<qsizetype> mostRows;
    /// Only rows with this in their record, field or values.
    QString containing = {};
};

/// A diff's rows, filtered and ordered. In unified mode a changed row becomes two lines of the Before column.
/// In a text diff each file has a heading, and deleted files come first.
class DiffModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { RecordColumn, FieldColumn, BeforeColumn, AfterColumn, ChangeColumn, ColumnCount };
    enum class Side { Same, Removed, Added, Nothing };

    /// What one cell of values shows. The stretch that differs from the other side is marked.
    struct Cell {
        Side side = Side::Nothing;
        QString text;
        qsizetype markStart = 0;
        qsizetype markLength = 0;
    };

    DiffModel(Diff diff, const DiffOptions& options, QObject* parent = nullptr);

    /// What `mostRows` leaves out.
    struct LeftOut {
        qsizetype changes = 0;
        qsizetype textLines = 0;
        qsizetype files = 0;
    };

    const Diff& diff() const { return m_diff; }
    const DiffOptions& options() const { return m_options; }
    void setOptions(const DiffOptions& options);
    bool uses(Column column) const;
    const DiffRow& rowAt(int row) const { return m_diff.rows[m_lines[row].row]; }
    bool isHeading(int row) const { return m_lines[row].isHeading; }
    /// A heading or a sentence takes the whole row. Its text is in the Before column.
    bool spansColumns(int row) const { return isHeading(row) || rowAt(row).kind != DiffRow::Kind::Value; }
    const LeftOut& leftOut() const { return m_leftOut; }
    Cell cell(const QModelIndex& index) const;
    /// For copying: with no marks or quotes.
    QString exactText(const QModelIndex& index) const;
    /// The next changed row in this direction, or -1.
    int nextChange(int from, int direction) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    static QString fieldText(const DiffRow& row);
    static QString changeText(const DiffRow& row);
    /// In full, and in quotes where only the type changed.
    QString sideText(const DiffRow& row, Side side, bool onOneLine) const;

private:
    struct Line {
        qsizetype row = 0;
        /// In unified mode, which side this line shows.
        Side side = Side::Same;
        /// It names the file that begins with this row.
        bool isHeading = false;
    };

    bool isText() const { return m_diff.form == Diff::Form::Unified; }
    QList<qsizetype> orderedRows() const;
    QList<qsizetype> withinLimit(const QList<qsizetype>& rows, qsizetype mostRows) const;
    void countLeftOut(const QList<qsizetype>& all, const QList<qsizetype>& kept);
    void addLines(qsizetype index);
    QString textAt(const QModelIndex& index) const;

    Diff m_diff;
    DiffOptions m_options;
    QList<Line> m_lines;
    LeftOut m_leftOut;
    QHash<qsizetype, int> m_hiddenRowsByFile;
    bool m_hasNumbers = false;
};

} // namespace keyturn::desktop
