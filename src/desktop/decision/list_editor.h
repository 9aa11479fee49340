#pragma once

#include "desktop/decision/value_editor.h"

#include <QJsonArray>
#include <QTableWidget>

namespace keyturn::desktop {

/// A list of simple values, or of objects of them, as a table with one typed cell a leaf.
class ListEditor final : public ValueEditor {
    Q_OBJECT
public:
    ListEditor(const QString& name, QJsonValue entrySchema, const QJsonArray& entries);

    static bool canShow(const QJsonValue& entrySchema, const QJsonArray& entries);
    Result<QJsonValue> value() const override;

private:
    /// None for a list of simple values.
    static QStringList columnsOf(const QJsonValue& entrySchema, const QJsonArray& entries);
    QJsonValue schemaOf(int column) const;
    QJsonValue leafOf(const QJsonValue& entry, int column) const;
    void appendRow(const QJsonValue& entry);
    void removeSelected();
    void filter(const QString& text);
    Result<QJsonValue> entryAt(int row) const;

    QJsonValue m_schema;
    QStringList m_columns;
    /// What each row began as. Undefined for one that was added.
    QList<QJsonValue> m_originals;
    QTableWidget* m_table;
};

} // namespace keyturn::desktop
