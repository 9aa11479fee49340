#pragma once

#include "core/base/problem.h"
#include "core/money/decimal.h"

#include <QSet>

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
    /// A line's numbers in the old and the new file. 0 where that file lacks it.
    qint64 beforeLine = 0;
    qint64 afterLine = 0;
    /// Lines of the file are left out before this one.
    bool followsGap = false;
    bool beforeLacksNewline = false;
    bool afterLacksNewline = false;
    bool forcesReplacement = false;

    bool changed() const;
    /// For display: the signed change of a number, in percent of what it was.
    std::optional<double> percent() const;
    /// For sorting: how many times larger or smaller a number became; 0 for anything else.
    double factor() const;
    /// Exact. A number that was zero, or that stops or starts being a number, is above any percentage.
    bool changesByMoreThan(Decimal limitPercent) const;
};

struct FilePaths {
    QString before;
    QString after;
};

/// All forms of a dry run's diff, as plain rows.
struct Diff {
    enum class Form { Records, Patch, Unified, Plan };

    Form form = Form::Records;
    /// A record's system and id, a resource's action and address, or a file's path. Empty for text that names no file.
    QStringList groups;
    QList<DiffRow> rows;
    /// The groups that are records or resources, and are deleted or made as a whole. A replaced resource is deleted.
    QSet<qsizetype> deletedGroups = {};
    QSet<qsizetype> createdGroups = {};
    /// Of the groups that are files.
    QHash<qsizetype, FilePaths> paths = {};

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
/// What is stored of a diff that passed `checkDiff`: all of it, except that a plan is reduced.
QJsonValue diffToKeep(const QJsonValue& json);
/// For a diff that passed `checkDiff`; anything else has no rows.
Diff readDiff(const QJsonValue& json);
/// Compares two values leaf by leaf.
Diff diffOf(const QString& title, const QJsonValue& before, const QJsonValue& after);
/// Of the records that stay, the largest change first.
QList<FieldSummary> summarise(const Diff& diff);
/// What the diff says was there beforehand, whatever the order of its records.
QJsonValue beforeSide(const QJsonValue& json);

} // namespace keyturn
