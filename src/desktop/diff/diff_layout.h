#pragma once

#include "core/diff/diff.h"

#include <QHash>

namespace keyturn::desktop {

struct DiffOptions {
    bool unified = false;
    bool showsUnchanged = false;
    bool largestFirst = false;
    /// Of a text diff, each file gets its share of them, and a change of a whole file does not count.
    std::optional<qsizetype> mostRows;
    /// Only rows with this in their record, field or values.
    QString containing = {};
};

enum class DiffSide { Same, Removed, Added, Nothing };

/// A diff's rows, filtered and ordered. In unified mode a changed row becomes two lines. In a text diff each file has a
/// heading, and deleted files come first. It is plain data, so that a large one can be made on another thread.
struct DiffLayout {
    struct Line {
        qsizetype row = 0;
        /// In unified mode, which side this line shows.
        DiffSide side = DiffSide::Same;
        /// It names the file that begins with this row.
        bool isHeading = false;
    };

    /// What `mostRows` leaves out.
    struct LeftOut {
        qsizetype changes = 0;
        qsizetype textLines = 0;
        qsizetype files = 0;
    };

    static DiffLayout of(Diff diff, const DiffOptions& options);

    bool isText() const { return diff.form == Diff::Form::Unified; }

    Diff diff;
    DiffOptions options;
    QList<Line> lines = {};
    LeftOut leftOut = {};
    QHash<qsizetype, int> hiddenRowsByFile = {};
    bool hasNumbers = false;
};

} // namespace keyturn::desktop
