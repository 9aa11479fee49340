#pragma once

#include "desktop/words/amount_param.h"

#include <QJsonArray>
#include <QTableView>

namespace keyturn::desktop {

/// A parameter that is a list of alike objects, each with a few short values.
struct EntryList {
    QString name;
    QJsonArray entries;
    QJsonValue schema;
    QStringList columns;

    /// None for any other value.
    static std::optional<EntryList> of(const QString& name, const QJsonValue& value, const QJsonValue& schema);
};

/// One row an entry. No value is cut: a long list scrolls, and so does a wide one.
class EntryTable : public QTableView {
    Q_OBJECT
public:
    EntryTable(const EntryList& list, const AmountParam& amount);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<int> m_contentWidths;
};

} // namespace keyturn::desktop
