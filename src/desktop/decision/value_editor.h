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

signals:
    void edited();
};

/// Which parameter is the amount, and what its currency is at the moment.
struct MoneyField {
    QString name;
    std::function<QString()> currency;
};

/// One control a member. `order` lists those that come first; the schema's optional ones can be added.
ValueEditor* objectEditor(const QJsonValue& schema, const QJsonObject& object, QStringList order,
                          const MoneyField& money = {});

} // namespace keyturn::desktop
