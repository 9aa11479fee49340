#pragma once

#include <QTest>
#include <functional>
#include <memory>

namespace keyturn::test {

bool registerSuite(const QString& name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names. The rest are Qt Test's own, such as a test function's name.
int runSuite(QStringList arguments);

} // namespace keyturn::test

#define KEYTURN_SUITE(Class, name)                                                                                     \
    const bool registered##Class = ::keyturn::test::registerSuite(name, [] { return std::make_unique<Class>(); })
