#include "desktop/card/findings_panel.h"

#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/value_words.h"

#include <QDialog>
#include <QPainter>

namespace keyturn::desktop {
namespace {

/// The shared background of notices that have one tone.
class NoticePanel final : public QWidget {
public:
    explicit NoticePanel(Tone tone) : m_tone(tone) {
        setLayout(column({}, 0));
        layout()->setContentsMargins(2, 6, 0, 6);
    }

    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent*) override {
        const ToneColors colors = colorsOf(m_tone, palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.fill);
        painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
        if (m_tone != Tone::Muted) {
            painter.setClipRect(0, 0, gap::tiny, height());
            painter.setBrush(colors.text);
            painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
        }
    }

private:
    Tone m_tone;
};

} // namespace

FindingsPanel::FindingsPanel(Place place, QWidget* parent)
    : QWidget(parent), m_place(place), m_panels(column({}, 6)), m_passed(named(new Text, "passedChecks")),
      m_readAll(link({}, "readFindings")) {
    setObjectName("findings");
    m_passed->setMostLines(1);
    QBoxLayout* lastLine = row({Grow{m_passed}});
    lastLine->addWidget(m_readAll, 0, Qt::AlignRight);
    setLayout(column({m_panels, lastLine}, 6));
    hide();
    connect(m_readAll, &QPushButton::clicked, this, &FindingsPanel::openFullText);
}

FindingsPanel* FindingsPanel::forSigning(const KnownRequest& request, Instant now, QWidget* parent) {
    auto* panel = new FindingsPanel(Place::Dialog, parent);
    panel->present(CardNotices::forSigning(request, now), request.version);
    return panel;
}

void FindingsPanel::present(const QList<CardNotice>& notices, const Version& version) {
    if (m_notices == notices && m_version.digest() == version.digest()) {
        return;
    }
    const auto titleOf = [](const CardNotice& entry) { return entry.notice.title; };
    const bool hasNewKind = std::ranges::any_of(
        notices, [&](const CardNotice& entry) { return std::ranges::count(m_notices, titleOf(entry), titleOf) == 0; });
    m_version = version;
    m_notices = notices;
    showNotices();
    showPassedChecks();
    setVisible(!notices.isEmpty() || !m_passed->isHidden());
    offerFullText();
    emit rebuilt(hasNewKind);
}

void FindingsPanel::resizeEvent(QResizeEvent*) {
    offerFullText();
}

void FindingsPanel::showNotices() {
    // What a window of 768 pixels can spare.
    constexpr int mostNotices = 9;
    constexpr int linesForAll = 12;
    constexpr int mostLinesEach = 4;
    const bool isOnCard = m_place == Place::Card;
    const QList<CardNotice> listed = isOnCard ? m_notices.mid(0, mostNotices) : m_notices;
    std::function<void(const QString&)> compare;
    if (isOnCard) {
        compare = [this](const QString& id) { emit comparisonAsked(id); };
    }
    m_banners.clear();
    clearLayout(m_panels);
    NoticePanel* panel = nullptr;
    for (const CardNotice& entry : listed) {
        if (panel == nullptr || panel->tone() != entry.notice.tone) {
            panel = new NoticePanel(entry.notice.tone);
            m_panels->addWidget(panel);
        }
        m_banners << CardNotices::bannerFor(entry, Banner::Shape::Stacked, compare);
        if (isOnCard) {
            m_banners.last()->setMostLines(std::clamp(linesForAll / static_cast<int>(listed.size()), 1, mostLinesEach));
        }
        panel->layout()->addWidget(m_banners.last());
    }
    // At once, and not at the next turn of the event loop.
    for (const Banner* banner : std::as_const(m_banners)) {
        banner->parentWidget()->show();
    }
}

void FindingsPanel::showPassedChecks() {
    QStringList names = m_version.intact() ? passedChecks(m_version.card()) : QStringList();
    m_passed->setVisible(!names.isEmpty());
    if (names.isEmpty()) {
        return;
    }
    for (QString& name : names) {
        const bool isFromGateway = valuesOfCheck(name, m_version).isFromGateway.has_value();
        name = inUsersLanguage(name, m_version.card());
        if (isFromGateway) {
            name = tr("%1 (by what the gateway saw)").arg(name);
        }
    }
    m_passed->setSpans(
        {withSign({tr("%Ln check(s) passed:", nullptr, static_cast<int>(names.size())), Face::Small, Tone::Good}),
         {' ' + shown(names.join(" · ")), Face::Small, Tone::Muted}});
    QStringList lines;
    for (const Notice& notice : checkNotices(CheckResult::Passed)) {
        lines << notice.title + ' ' + notice.detail;
    }
    m_passed->setToolTip(plainToolTip(lines.join('\n')));
}

QList<Notice> FindingsPanel::checkNotices(CheckResult result) const {
    QList<Notice> notices;
    for (const CardCheck& check : m_version.intact() ? m_version.card().checks : QList<CardCheck>()) {
        if (check.result == result) {
            notices << FindingWords::check(result == CheckResult::Passed ? Tone::Good : Tone::Warning,
                                           shown(inUsersLanguage(check.name, m_version.card())),
                                           valuesOfCheck(check.name, m_version));
        }
    }
    return notices;
}

void FindingsPanel::offerFullText() {
    const auto isCut = [this](const Banner* banner) { return banner->isCutAt(contentsRect().width() - 2); };
    const auto leftOut = static_cast<int>(m_notices.size() - m_banners.size());
    QString label;
    if (leftOut > 0) {
        label = tr("Read all, and %Ln more", nullptr, leftOut);
    } else if (std::ranges::any_of(m_banners, isCut)) {
        label = tr("Read these in full");
    } else if (!m_passed->isHidden() || checkNotices(CheckResult::Unknown).size() > 1) {
        label = tr("Details");
    }
    m_readAll->setText(label);
    m_readAll->setVisible(m_place == Place::Card && !label.isEmpty());
}

void FindingsPanel::openFullText() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Findings and checks"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* banners = column({}, 6);
    for (const CardNotice& entry : std::as_const(m_notices)) {
        banners->addWidget(new Banner(entry.notice));
    }
    for (const CheckResult result : {CheckResult::Unknown, CheckResult::Passed}) {
        const QList<Notice> checks = checkNotices(result);
        // A single unknown check has its own notice above.
        if (checks.size() > (result == CheckResult::Unknown ? 1 : 0)) {
            banners->addLayout(sectionHeading(FindingWords::checkResult(result)));
            for (const Notice& notice : checks) {
                banners->addWidget(new Banner(notice));
            }
        }
    }
    banners->addStretch(1);
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QScrollArea* area = scrolling(named(widgetOf(banners), "allFindings"), dialog->windowTitle());
    dialog->setLayout(padded(
        column({new Text({{dialog->windowTitle(), Face::Title}}), Grow{area}, row({Stretch(), close})}, gap::medium),
        gap::page, gap::large));
    constexpr QSize largest(820, 560);
    constexpr int titleAndButton = 150;
    const int contentHeight = banners->totalHeightForWidth(largest.width() - (2 * gap::page));
    dialog->resize(
        QSize(largest.width(), contentHeight + titleAndButton).boundedTo(largest).boundedTo(window()->size()));
    dialog->open();
}

} // namespace keyturn::desktop
