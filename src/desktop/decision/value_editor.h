#pragma once

#include "core/base/problem.h"

#include <QWidget>
#include <functional>

namespace keyturn::desktop {

/// The control for one value. What is left alone comes back exactly as it went in.
class ValueEditor : public QWidget {
    Q_OBJECT
public:
    /// Undefined for an optional value that is left out.
    virtual Result<QJsonValue> value() const = 0;
    /// What stands in the control that these member names lead to, whether or not it can be read.
    virtual std::optional<QString> textAt(const QStringList&) const { return std::nullopt; }

signals:
    void edited();
};

/// Which parameter is the amount, and what its currency is at the moment.
struct MoneyField {
    /// The member names that lead to it from the value that is being edited. None if it is not in there.
    std::optional<QStringList> path;
    bool minorUnits = false;
    std::function<QString()> currency;

    MoneyField inMember(const QString& name) const;
};

/// One control a member. `order` lists those that come first; the schema's optional ones can be added.
ValueEditor* objectEditor(const QJsonValue& schema, const QJsonObject& object, QStringList order,
                          const MoneyField& money = {});

} // namespace keyturn::desktop
