#pragma once

#include "core/request/card.h"

namespace keyturn::desktop {

/// Parameters as people read them. Each function takes the schema of that one value, with its references expanded.
struct ParamWords {
    /// The schema of all the parameters. Null if this program cannot read it.
    static QJsonValue schemaOf(const Card& card);
    /// The schema's title, or else "Reason code". A name that the schema lacks is the agent's own, and stays exact.
    static QString title(const QString& name, const QJsonValue& schema);
    /// "Duplicate charge", "Yes", "1,480.00"
    static QString value(const QJsonValue& value, const QJsonValue& schema);
};

} // namespace keyturn::desktop
