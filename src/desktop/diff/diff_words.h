#pragma once

#include "core/diff/diff.h"

#include <QCoreApplication>

namespace keyturn::desktop {

/// The rows of a text diff in words, with what the eye would miss made visible.
struct DiffWords {
    Q_DECLARE_TR_FUNCTIONS(DiffWords)
public:
    /// "Renamed from backup.cron". For a row of any kind but `Value`.
    static QString sentence(const DiffRow& row);
    /// A line before and after. Its ending is marked, and so are its spaces and tabs where only they differ.
    static QString lineBefore(const DiffRow& row);
    static QString lineAfter(const DiffRow& row);

private:
    static QString markedLine(const QJsonValue& own, const QJsonValue& other, bool lacksNewline);
};

} // namespace keyturn::desktop
