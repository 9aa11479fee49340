#pragma once

#include "desktop/card/notices.h"

#include <QBoxLayout>
#include <QPushButton>

namespace keyturn::desktop {

/// Notices on tinted panels, and below them the checks that passed, in one quiet line.
class FindingsPanel : public QWidget {
    Q_OBJECT
public:
    enum class Place {
        /// Nothing here may scroll away. The more notices there are, the fewer lines each gets, and a link opens all.
        Card,
        /// Each notice is whole, and nothing leads away.
        Dialog,
    };

    /// Hidden while it has nothing to say.
    FindingsPanel(Place place, QWidget* parent);
    /// For a dialog that signs this request.
    static FindingsPanel* forSigning(const KnownRequest& request, Instant now, QWidget* parent);

    void present(const QList<CardNotice>& notices, const Version& version);

signals:
    /// Its widgets are new. `hasNewKind` is false where only a detail changed, such as an age.
    void rebuilt(bool hasNewKind);
    void comparisonAsked(const QString& otherId);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNotices();
    void showPassedChecks();
    QList<Notice> checkNotices(CheckResult result) const;
    void offerFullText();
    void openFullText();

    Place m_place;
    Version m_version;
    QList<CardNotice> m_notices;
    QList<Banner*> m_banners;
    QBoxLayout* m_panels;
    Text* m_passed;
    QPushButton* m_readAll;
};

} // namespace keyturn::desktop
