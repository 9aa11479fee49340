#include "support/suite.h"

namespace keyturn::test {
namespace {

auto& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const QString& name, std::function<std::unique_ptr<QObject>()> create) {
    suites()[name] = std::move(create);
    return true;
}

int runSuite(QStringList arguments) {
    if (!suites().contains(arguments.value(1))) {
        qWarning("Name a suite: %s", qPrintable(suites().keys().join(", ")));
        return 2;
    }
    const auto suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace keyturn::test
