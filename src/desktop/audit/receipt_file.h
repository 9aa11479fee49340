#pragma once

#include "client/account/session.h"
#include "core/audit/receipt.h"
#include "desktop/theme/banner.h"

#include <QCoreApplication>

class QTextCursor;
class QTextDocument;

namespace keyturn::desktop {

/// Saves a receipt, once it has been checked against the key that this desktop has witnessed.
class ReceiptFile {
    Q_DECLARE_TR_FUNCTIONS(ReceiptFile)

public:
    enum class Form { Json, Pdf };

    /// Asks where, and tells `report` how it went.
    static void save(client::Session& session, const QString& requestId, Form form, QWidget* parent,
                     const std::function<void(const Notice&)>& report);
    /// What the PDF prints.
    static void writeDocument(QTextDocument& document, const Receipt& receipt);

private:
    static QByteArray pdfOf(const Receipt& receipt);
    static void writeVersion(QTextCursor& page, const Version& version);
    static void writeLookups(QTextCursor& page, const Version& version);
    static void writeSummary(QTextCursor& page, const Receipt& receipt, const Version& last);
    static void writeDecision(QTextCursor& page, const Decision& decision, const Version& version,
                              const DisplayNames& names);
    static void writeOutcome(QTextCursor& page, const Receipt& receipt);
};

} // namespace keyturn::desktop
