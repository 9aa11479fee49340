#pragma once

#include <QList>
#include <QString>

namespace keyturn {

struct LineFinding {
    int line = 0;
    QString key;
    QString message;
    /// Only for an error inside an expression.
    int column = 0;

    /// "policy.toml:12: error: tools.tier: …"
    QString toString(const QString& fileName, const QString& severity) const;

    static void fields(auto& self, auto&& field) {
        field("line", self.line);
        field("column", self.column);
        field("key", self.key);
        field("message", self.message);
    }
};
using LineFindings = QList<LineFinding>;

/// One a line.
QString describe(const LineFindings& findings, const QString& fileName, const QString& severity);

} // namespace keyturn
