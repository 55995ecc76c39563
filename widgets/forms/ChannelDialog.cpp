#include "widgets/forms/ChannelDialog.h"

#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/NumberBox.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace tissuary {

ChannelDialog::ChannelDialog(std::vector<Channel> channels, QWidget* parent)
    : FormDialog(
          tr("Channels"),
          tr("Each channel goes from black at the first value to its colour at the second. Two equal values are chosen from the scan."),
          tr("Done"), parent),
      m_channels(std::move(channels))
{
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->setInterval(250);
    soon->callOnTimeout(this, [this] { emit changed(m_channels); });
    connect(this, &QDialog::accepted, this, [this, soon] {
        if (soon->isActive())
            emit changed(m_channels);
        soon->stop();
    });
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    for (int row = 0; Channel& channel : m_channels) {
        auto* shown =
            new QCheckBox(plainMenuText(channel.name.isEmpty() ? tr("Channel %1").arg(row + 1) : channel.name));
        shown->setChecked(channel.shown);
        connect(shown, &QCheckBox::toggled, this, [this, &channel, shown, soon](bool on) {
            // The last one stays on.
            channel.shown = on || std::ranges::count(m_channels, true, &Channel::shown) == 1;
            shown->setChecked(channel.shown);
            soon->start();
        });
        QToolButton* swatch = makeIconButton({}, tr("Change colour…"));
        const auto paint = [swatch, &channel] {
            QPixmap square(16, 16);
            square.fill(QColor(channel.colour));
            swatch->setIcon(square);
        };
        paint();
        connect(swatch, &QToolButton::clicked, this, [this, &channel, paint, soon] {
            askColour(this, 0xff000000U | channel.colour, [&channel, paint, soon](QRgb colour) {
                channel.colour = colour & 0xffffffU;
                paint();
                soon->start();
            });
        });
        grid->addWidget(swatch, row, 0);
        grid->addWidget(shown, row, 1);
        for (double* limit : {&channel.low, &channel.high}) {
            auto* box = new NumberBox;
            box->setRange(-1e9, 1e9);
            box->setValue(*limit);
            box->setKeyboardTracking(false);
            box->setAccessibleName(shown->text());
            connect(box, &QDoubleSpinBox::valueChanged, this, [limit, soon](double value) {
                *limit = value;
                soon->start();
            });
            grid->addWidget(box, row, limit == &channel.low ? 2 : 3);
        }
        ++row;
    }
    addWide(rows);
}

} // namespace tissuary
