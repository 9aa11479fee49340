#pragma once

#include "core/request/view.h"
#include "desktop/theme/text.h"

namespace keyturn::desktop {

class RiskStrip : public QWidget {
    Q_OBJECT
public:
    explicit RiskStrip(const Version& version);

    void showRelated(const RequestView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static Span reversibility(const Card& card);

    Text* m_related;
};

} // namespace keyturn::desktop
