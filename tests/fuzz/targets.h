#pragma once

#include <QMap>
#include <QString>

namespace keyturn::test {

/// Gives some bytes to one parser. False if what came out breaks a law of that parser.
using FuzzTarget = bool (*)(const QByteArray& input);

/// By the name of their folder in `corpus`.
const QMap<QString, FuzzTarget>& fuzzTargets();

} // namespace keyturn::test
