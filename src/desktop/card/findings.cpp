#include "desktop/card/findings.h"

#include "desktop/theme/layout.h"

#include <QDialog>
#include <QPainter>

namespace keyturn::desktop {
namespace {

/// The shared background of notices that have one tone.
class NoticePanel final : public QWidget {
public:
    explicit NoticePanel(Tone tone) : m_tone(tone) { setLayout(padded(column({}, 0), 0, gap::tiny)); }

    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorsOf(m_tone, palette()).fill);
        painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
    }

private:
    Tone m_tone;
};

} // namespace

Findings::Findings() : m_panels(column({}, gap::tiny)), m_readAll(link(tr("Read these in full"), "readFindings")) {
    setObjectName("findings");
    QBoxLayout* parts = column({m_panels}, gap::tiny);
    parts->addWidget(m_readAll, 0, Qt::AlignRight);
    parts->setContentsMargins(gap::page, 0, gap::page, gap::small);
    setLayout(parts);
    hide();
    connect(m_readAll, &QPushButton::clicked, this, &Findings::openFullText);
}

void Findings::present(const QList<CardNotice>& notices) {
    if (m_notices == notices) {
        return;
    }
    // What a window of 768 pixels can spare.
    constexpr int linesForAll = 12;
    constexpr int mostLinesEach = 4;
    const auto titleOf = [](const CardNotice& entry) { return entry.notice.title; };
    const bool hasNewKind = std::ranges::any_of(
        notices, [&](const CardNotice& entry) { return std::ranges::count(m_notices, titleOf(entry), titleOf) == 0; });
    m_notices = notices;
    m_banners.clear();
    empty(m_panels);
    NoticePanel* panel = nullptr;
    for (const CardNotice& entry : notices) {
        if (panel == nullptr || panel->tone() != entry.notice.tone) {
            panel = new NoticePanel(entry.notice.tone);
            m_panels->addWidget(panel);
        }
        m_banners << CardNotices::bannerFor(entry, Banner::Shape::Stacked,
                                            [this](const QString& id) { emit comparisonAsked(id); });
        m_banners.last()->setMostLines(std::clamp(linesForAll / static_cast<int>(notices.size()), 1, mostLinesEach));
        panel->layout()->addWidget(m_banners.last());
    }
    // At once, and not at the next turn of the event loop.
    for (const Banner* banner : std::as_const(m_banners)) {
        banner->parentWidget()->show();
    }
    setVisible(!notices.isEmpty());
    offerFullText();
    emit rebuilt(hasNewKind);
}

void Findings::resizeEvent(QResizeEvent*) {
    offerFullText();
}

void Findings::offerFullText() {
    const auto isCut = [room = width() - (2 * gap::page)](const Banner* banner) { return banner->isCutAt(room); };
    m_readAll->setVisible(std::ranges::any_of(m_banners, isCut));
}

void Findings::openFullText() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Findings"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* banners = column({});
    for (const CardNotice& entry : std::as_const(m_notices)) {
        banners->addWidget(new Banner(entry.notice));
    }
    banners->addStretch(1);
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QScrollArea* area = scrolling(named(widgetOf(banners), "allFindings"), dialog->windowTitle());
    dialog->setLayout(padded(
        column({new Text({{dialog->windowTitle(), Face::Title}}), Grow{area}, row({Stretch(), close})}, gap::medium),
        gap::page, gap::large));
    dialog->resize(QSize(820, 560).boundedTo(window()->size()));
    dialog->open();
}

} // namespace keyturn::desktop
