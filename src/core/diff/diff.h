#pragma once

#include "core/base/problem.h"
#include "core/money/decimal.h"

namespace keyturn {

/// One field of one record, one pair of lines, or a change of a whole file. A side without the field is undefined.
struct DiffRow {
    enum class Kind {
        /// A field, or a line of a file.
        Value,
        /// A line that is no part of a unified diff. It may tell of a change, so it is never hidden as unchanged.
        Text,
        // The sides of these four are the file's paths.
        Created,
        Deleted,
        Renamed,
        Copied,
        Mode,
        Binary,
        /// The sides are "LF" and "CRLF".
        LineEndings,
    };

    qsizetype group = 0;
    QString field;
    QJsonValue before = QJsonValue::Undefined;
    QJsonValue after = QJsonValue::Undefined;
    Kind kind = Kind::Value;
    /// A line's number in the new file or, if it is removed, in the old one.
    qint64 line = 0;
    bool beforeLacksNewline = false;
    bool afterLacksNewline = false;

    bool changed() const;
    /// For display: the signed change of a number, in percent of what it was.
    std::optional<double> percent() const;
    /// For sorting: how many times larger or smaller a number became; 0 for anything else.
    double factor() const;
    /// Exact. A number that was zero, or that stops or starts being a number, is above any percentage.
    bool changesByMoreThan(Decimal limitPercent) const;
};

/// All three forms of a dry run's diff, as plain rows.
struct Diff {
    enum class Form { Records, Patch, Unified };

    Form form = Form::Records;
    /// A record's system and id, or a file's path. Empty for text that names no file.
    QStringList groups;
    QList<DiffRow> rows;

    qsizetype changedCount() const;
    /// It was given as a unified diff, and no part of it is one.
    bool isPlainText() const;
};

struct FieldSummary {
    QString field;
    qsizetype changedRows = 0;
    DiffRow largest;
};

FieldErrors checkDiff(const QJsonValue& json, const QString& pointer);
/// For a diff that passed `checkDiff`; anything else has no rows.
Diff readDiff(const QJsonValue& json);
/// Compares two values leaf by leaf.
Diff diffOf(const QString& title, const QJsonValue& before, const QJsonValue& after);
/// Largest change first.
QList<FieldSummary> summarise(const Diff& diff);
/// What the diff says was there beforehand, whatever the order of its records.
QJsonValue beforeSide(const QJsonValue& json);

} // namespace keyturn
