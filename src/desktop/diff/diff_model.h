#pragma once

#include "core/diff/diff.h"

#include <QAbstractTableModel>

namespace keyturn::desktop {

struct DiffOptions {
    bool unified = false;
    bool showsUnchanged = false;
    bool largestFirst = false;
    std::optional<qsizetype> mostRows;
    /// Only rows with this in their record, field or values.
    QString containing = {};
};

/// A diff's rows, filtered and ordered. In unified mode a changed row becomes two lines of the Before column.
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

    const Diff& diff() const { return m_diff; }
    const DiffOptions& options() const { return m_options; }
    void setOptions(const DiffOptions& options);
    bool uses(Column column) const;
    const DiffRow& rowAt(int row) const { return m_diff.rows[m_lines[row].row]; }
    Cell cell(const QModelIndex& index) const;
    /// For copying: with no marks or quotes.
    QString exactText(const QModelIndex& index) const;
    /// The next changed row in this direction, or -1.
    int nextChange(int from, int direction) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    static QString changeText(const DiffRow& row);
    /// In full, and in quotes where only the type changed.
    QString sideText(const DiffRow& row, Side side, bool onOneLine) const;

private:
    struct Line {
        qsizetype row = 0;
        /// In unified mode, which side this line shows.
        Side side = Side::Same;
    };

    QString textAt(const QModelIndex& index) const;

    Diff m_diff;
    DiffOptions m_options;
    QList<Line> m_lines;
    bool m_hasNumbers = false;
};

} // namespace keyturn::desktop
