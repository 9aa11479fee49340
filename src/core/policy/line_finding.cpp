#include "core/policy/line_finding.h"

#include <QStringList>

namespace keyturn {

QString LineFinding::toString(const QString& fileName, const QString& severity) const {
    return QString("%1:%2: %3: %4")
        .arg(fileName, QString::number(std::max(line, 1)) + (column > 0 ? ':' + QString::number(column) : QString()),
             severity, key.isEmpty() ? message : key + ": " + message);
}

QString describe(const LineFindings& findings, const QString& fileName, const QString& severity) {
    QStringList lines;
    for (const LineFinding& finding : findings) {
        lines << finding.toString(fileName, severity);
    }
    return lines.join('\n');
}

} // namespace keyturn
