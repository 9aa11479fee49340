#pragma once

#include "core/base/problem.h"
#include "core/policy/line_finding.h"

#include <QMap>

namespace keyturn {

/// A policy's file, or a file that belongs to it.
Result<QByteArray, QString> readPolicyFile(const QString& path);
/// The file that a policy names with `schema_file`.
Result<QByteArray, QString> readSchemaFile(const QString& policyPath, QString name);

/// A policy as its author has it, for the server to read.
struct PolicyCheckBody {
    QString policy;
    /// The texts of its schema files, by the names that the policy gives them.
    QMap<QString, QString> files;

    static void fields(auto& self, auto&& field) {
        field("policy", self.policy);
        field("files", self.files);
    }
};

struct CaseResult {
    QString name;
    int line = 0;
    /// Each a sentence on what the case expects and what it got. None if it holds.
    QStringList differences;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("line", self.line);
        field("differences", self.differences);
    }
};

struct PolicyCheck {
    /// With its schema files put in. None if it cannot be read.
    std::optional<QString> source;
    LineFindings errors;
    /// The schema files that it names, and that were not sent. Each is also an error, on this line.
    QMap<QString, int> missingFiles;
    LineFindings warnings = {};
    /// Of the cases in its own text.
    QList<CaseResult> cases = {};
    /// For administrators: what it changes in the policy in force, as a dry run's diff.
    QJsonValue diff = {};

    static void fields(auto& self, auto&& field) {
        field("source", self.source);
        field("errors", self.errors);
        field("missing_files", self.missingFiles);
        field("warnings", self.warnings);
        field("cases", self.cases);
        field("diff", self.diff);
    }
};

} // namespace keyturn
