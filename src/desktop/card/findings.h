#pragma once

#include "desktop/card/notices.h"

#include <QBoxLayout>
#include <QPushButton>

namespace keyturn::desktop {

/// A card's notices, between its header and the part that scrolls. Each is always in view: the more there are, the
/// fewer lines each gets, and a link opens those that are cut.
class Findings : public QWidget {
    Q_OBJECT
public:
    Findings();

    void present(const QList<CardNotice>& notices);

signals:
    /// Its widgets are new. `hasNewKind` is false where only a detail changed, such as an age.
    void rebuilt(bool hasNewKind);
    void comparisonAsked(const QString& otherId);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerFullText();
    void openFullText();

    QList<CardNotice> m_notices;
    QList<Banner*> m_banners;
    QBoxLayout* m_panels;
    QPushButton* m_readAll;
};

} // namespace keyturn::desktop
