#pragma once

#include "core/request/view.h"

#include <QTextStream>

namespace keyturn::cli {

enum class ExitCode { Done, Refused, WrongUsage, NoServer, DidNotRun, StillOpen, NeedsEvidence, OutcomeUnknown };

/// For a request that has stopped being waited for in this state.
ExitCode exitCodeFor(State state);

/// Writes for a person, or one line of JSON an item. Others' text never reaches a terminal as control codes.
class Printer {
public:
    explicit Printer(bool asJson) : m_asJson(asJson) {}

    void brief(const RequestView& request);
    void validated(const RequestView& request);
    void full(const RequestView& request);
    /// `place` is the file and line that it is about, if any.
    void problem(const Problem& problem, const QString& place = {});
    /// Prints the problem, and gives its exit code.
    ExitCode fail(const Problem& problem, const QString& place = {});
    void document(const QJsonObject& json);
    /// What `document` prints.
    QByteArray textOf(const QJsonObject& json) const;
    /// The lines for a person, or else the JSON.
    void summary(const QStringList& lines, const QJsonObject& json);

private:
    bool printedAsJson(const QJsonObject& json);
    void line(const QString& label, const QString& text);

    bool m_asJson;
    QTextStream m_out{stdout};
    QTextStream m_err{stderr};
};

} // namespace keyturn::cli
