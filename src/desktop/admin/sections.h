#pragma once

#include "core/administration/overview.h"

#include <QCoreApplication>

namespace keyturn::desktop {

enum class Section { People, Programs, Devices, Rules, Roles, Policy, Changes };

/// What a section's table shows, as plain data.
struct SectionTable {
    struct Line {
        /// The account's name, the device's key, or the request of a change.
        QString key;
        QStringList cells;
        bool hasEnded = false;
        /// Such as a change that no second administrator approved.
        bool isFlagged = false;
    };

    QStringList columns;
    QList<Line> lines;
};

class Sections {
    Q_DECLARE_TR_FUNCTIONS(Sections)

public:
    /// In the order of Section.
    static QStringList titles();
    static QString explanation(Section section);
    static SectionTable tableOf(Section section, const Overview& overview, Instant now);

    /// In the order of AccountKind, without people.
    static QStringList programKinds();

private:
    static QString confirmationStatus(const Account& account);
    static SectionTable accounts(bool people, const Overview& overview, Instant now);
    static QString accountStatus(const Account& account, Instant now);
    static QString change(const Event& event);
};

} // namespace keyturn::desktop
