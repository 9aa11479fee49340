#include "support/suite.h"

#ifdef Q_OS_WIN
#include <windows.h>
#endif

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
#ifdef Q_OS_WIN
    // A test that crashes must not leave its programs behind.
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
#endif
    const auto suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace keyturn::test
