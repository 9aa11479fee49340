#include "cli/printer.h"

#include "core/json/canonical.h"
#include "core/text/visible.h"

#include <QJsonDocument>

namespace keyturn::cli {

ExitCode exitCodeFor(State state) {
    if (hasRun(state)) {
        return ExitCode::Done;
    }
    if (isOneOf(state, State::NeedsEvidence, State::Unknown)) {
        return state == State::Unknown ? ExitCode::OutcomeUnknown : ExitCode::NeedsEvidence;
    }
    return isOpen(state) ? ExitCode::StillOpen : ExitCode::DidNotRun;
}

void Printer::brief(const RequestView& request) {
    if (printedAsJson(wire::object(request))) {
        return;
    }
    const Version version = request.open(Reader::Program);
    m_out << visible(request.id) << "  " << nameOf(request.state).leftJustified(14) << "  "
          << nameOf(request.tier).leftJustified(6) << "  "
          << (version.intact() ? visible(describeAction(version.content())) : "(content does not match its digest)")
          << Qt::endl;
}

void Printer::validated(const RequestView& request) {
    if (!printedAsJson(wire::object(request))) {
        m_out << "valid, not filed  " << nameOf(request.tier).leftJustified(6) << "  "
              << visible(describeAction(request.open(Reader::Program).content())) << Qt::endl;
    }
}

void Printer::full(const RequestView& request) {
    if (printedAsJson(wire::object(request))) {
        return;
    }
    line("Request", request.id);
    line("State", nameOf(request.state));
    line("Outcome", request.outcome.summary);
    const Version version = request.open(Reader::Program);
    if (!version.intact()) {
        line("Content", "It does not match its digest, and is not shown.");
        return;
    }
    const Binding& binding = version.binding();
    line("Tool", binding.schemaRef);
    line("Tier", QString("%1, %2 of %3 approvals")
                     .arg(nameOf(binding.tier))
                     .arg(request.approvals.size())
                     .arg(request.approvalsNeeded));
    line("Version", QString("%1, digest %2").arg(version.number()).arg(version.digest()));
    if (isUndecided(request.state)) {
        line("Expires", formatInstant(binding.expiresAt));
    }
    line("Reason", version.card().reason.summary);
    for (const ParamInfo& param : version.card().parameters) {
        line("Parameter", param.name + " = " + QString::fromUtf8(canonicalJson(binding.params[param.name])));
    }
    for (const Decision& decision : request.decisions) {
        line("Decision", QString("%1 by %2 on version %3")
                                 .arg(nameOf(decision.kind), decision.reviewer, QString::number(decision.version)) +
                             (decision.note ? ": " + *decision.note : QString()));
    }
    if (request.outcome.reference) {
        line("Reference", *request.outcome.reference);
    }
}

void Printer::problem(const Problem& problem, const QString& place) {
    if (printedAsJson(problemDocument(problem))) {
        return;
    }
    m_err << (place.isEmpty() ? QString() : place + ": ") << nameOf(problem.code) << ": " << visible(problem.detail)
          << Qt::endl;
    for (const FieldError& error : problem.errors) {
        if (!error.pointer.isEmpty() || error.detail != problem.detail) {
            m_err << "  " << (error.pointer.isEmpty() ? "(the whole)" : visible(error.pointer)) << ": "
                  << visible(error.detail) << Qt::endl;
        }
    }
}

ExitCode Printer::fail(const Problem& problem, const QString& place) {
    this->problem(problem, place);
    return httpStatus(problem.code) >= 500 ? ExitCode::NoServer : ExitCode::Refused;
}

void Printer::summary(const QStringList& lines, const QJsonObject& json) {
    for (const QString& text : printedAsJson(json) ? QStringList() : lines) {
        m_out << visible(text) << Qt::endl;
    }
}

void Printer::document(const QJsonObject& json) {
    m_out << textOf(json) << Qt::flush;
}

QByteArray Printer::textOf(const QJsonObject& json) const {
    return m_asJson ? canonicalJson(json) + '\n' : QJsonDocument(json).toJson();
}

bool Printer::printedAsJson(const QJsonObject& json) {
    if (m_asJson) {
        m_out << canonicalJson(json) << Qt::endl;
    }
    return m_asJson;
}

void Printer::line(const QString& label, const QString& text) {
    m_out << label.leftJustified(11) << visible(text) << Qt::endl;
}

} // namespace keyturn::cli
