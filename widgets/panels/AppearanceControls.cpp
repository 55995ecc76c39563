#include "widgets/panels/AppearanceControls.h"

#include "core/data/Tr.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/NumberBox.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace tissuary {
namespace {

void change(Document& document, const std::function<void(Appearance&)>& edit)
{
    Appearance appearance = document.appearance();
    edit(appearance);
    document.setAppearance(appearance);
}

/// Calls `show` with a copy of the appearance, now and after each change, with the control's signals held back.
void follow(Document& document, QWidget* control, const std::function<void(Appearance&)>& show)
{
    const auto update = [&document, control, show](Changes changes) {
        if (!changes.testAnyFlags(Change::Appearance | Change::Colours))
            return;
        const QSignalBlocker quiet(control);
        Appearance appearance = document.appearance();
        show(appearance);
    };
    QObject::connect(&document, &Document::changed, control, update);
    update(Change::All);
}

/// `labels` are in the order of the setting's values.
template <typename T>
QComboBox* makeChoice(Document& document, const QString& id, const QStringList& labels, const Setting<T>& setting)
{
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->addItems(labels);
    follow(document, box,
           [box, setting](Appearance& appearance) { box->setCurrentIndex(static_cast<int>(setting(appearance))); });
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&document, setting](int index) {
        change(document, [&](Appearance& appearance) { setting(appearance) = static_cast<T>(index); });
    });
    return box;
}

QDoubleSpinBox* makeNumber(const QString& id, int decimals, double low, double high)
{
    auto* box = new NumberBox;
    box->setObjectName(id);
    box->setDecimals(decimals);
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    return box;
}

/// Null if that window is open already, and has been brought to the front.
QFormLayout* beginWindow(QWidget* parent, const QString& id, const QString& title, const std::function<void()>& reset)
{
    if (auto* open = parent->findChild<QDialog*>(id)) {
        open->show();
        open->activateWindow();
        return nullptr;
    }
    auto* dialog = new QDialog(parent, Qt::Tool);
    dialog->setObjectName(id);
    dialog->setWindowTitle(title);
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    QPushButton* usual = makeButton(Tr::tr("Reset"));
    QPushButton* close = makeButton(Tr::tr("Close"), "primary");
    QObject::connect(usual, &QPushButton::clicked, dialog, reset);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(usual);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(title, "lead"));
    layout->addLayout(form);
    layout->addLayout(buttons);
    constexpr int widthPx = 370;
    dialog->setFixedWidth(widthPx);
    dialog->move(parent->mapToGlobal(QPoint(parent->width() - widthPx - 12, parent->height() / 3)));
    QTimer::singleShot(0, dialog, &QWidget::show);
    return form;
}

QLayout* makeLimits(Document& document)
{
    constexpr double widest = 1e9;
    QDoubleSpinBox* low = makeNumber("low", 3, -widest, widest);
    QDoubleSpinBox* high = makeNumber("high", 3, -widest, widest);
    auto* row = new QHBoxLayout;
    for (QDoubleSpinBox* box : {low, high}) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box);
        follow(document, box, [&document, box, upper = box == high](Appearance&) {
            const std::optional<ColourScale> scale =
                document.current() != nullptr ? document.current()->colours.legend.scale : std::nullopt;
            box->setEnabled(scale.has_value());
            box->setValue(upper ? scale.value_or(ColourScale()).high : scale.value_or(ColourScale()).low);
        });
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [&document, low, high] {
            if (low->value() < high->value())
                change(document,
                       [&](Appearance& appearance) { appearance.scale.limits = {low->value(), high->value()}; });
        });
    }
    return row;
}

QCheckBox* makeLock(Document& document)
{
    auto* lock = new QCheckBox(Tr::tr("Keep them for other genes"));
    lock->setObjectName("lockLimits");
    follow(document, lock, [lock](const Appearance& appearance) { lock->setChecked(appearance.scale.locked); });
    QObject::connect(lock, &QCheckBox::toggled, lock, [&document](bool locked) {
        change(document, [&](Appearance& appearance) {
            appearance.scale.locked = locked;
            if (const DataEntry* entry = document.current(); locked && entry != nullptr && entry->colours.legend.scale)
                appearance.scale.limits = {entry->colours.legend.scale->low, entry->colours.legend.scale->high};
        });
    });
    return lock;
}

} // namespace

QSlider* makeSlider(Document& document, const QString& id, double low, double high, const Setting<double>& setting)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id);
    slider->setRange(qRound(100 * low), qRound(100 * high));
    slider->setFocusPolicy(Qt::TabFocus);
    follow(document, slider,
           [slider, setting](Appearance& appearance) { slider->setValue(qRound(100 * setting(appearance))); });
    QObject::connect(slider, &QSlider::valueChanged, slider, [&document, setting](int value) {
        change(document, [&](Appearance& appearance) { setting(appearance) = value / 100.0; });
    });
    return slider;
}

QCheckBox* makeSwitch(Document& document, const QString& id, const QString& text, const Setting<bool>& setting)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setFocusPolicy(Qt::TabFocus);
    follow(document, box, [box, setting](Appearance& appearance) { box->setChecked(setting(appearance)); });
    QObject::connect(box, &QCheckBox::toggled, box, [&document, setting](bool on) {
        change(document, [&](Appearance& appearance) { setting(appearance) = on; });
    });
    return box;
}

void showColourSettings(Document& document, QWidget* parent)
{
    QFormLayout* form = beginWindow(parent, "colourWindow", Tr::tr("Colours and points"), [&document] {
        change(document, [](Appearance& appearance) {
            appearance.scale = {};
            appearance.highOnTop = true;
            appearance.pointSize = 1;
        });
    });
    if (form == nullptr)
        return;
    form->addRow(Tr::tr("Colour map"),
                 makeChoice<ColourMap>(document, "map",
                                       {Tr::tr("Automatic"), Tr::tr("Viridis"), Tr::tr("Magma"), Tr::tr("Cividis"),
                                        Tr::tr("Blues"), Tr::tr("Blue to red")},
                                       [](Appearance& appearance) -> ColourMap& { return appearance.scale.map; }));
    QDoubleSpinBox* clip = makeNumber("clip", 1, 0, 50);
    clip->setSuffix(Tr::tr("% of the values"));
    follow(document, clip, [clip](const Appearance& appearance) { clip->setValue(appearance.scale.clipPercent); });
    QObject::connect(clip, &QDoubleSpinBox::valueChanged, clip, [&document](double percent) {
        change(document,
               [&](Appearance& appearance) { appearance.scale = {appearance.scale.map, percent, {}, false}; });
    });
    form->addRow(Tr::tr("Clip"), clip);
    form->addRow(Tr::tr("Limits"), makeLimits(document));
    form->addRow(QString(), makeLock(document));
    form->addRow(Tr::tr("Drawing order"),
                 makeChoice<bool>(document, "order", {Tr::tr("Shuffled"), Tr::tr("High values on top")},
                                  &Appearance::highOnTop));
    form->addRow(Tr::tr("Point size"), makeSlider(document, "pointSize", 0.3, 3, &Appearance::pointSize));
}

void showImageSettings(Document& document, QWidget* parent)
{
    QFormLayout* form = beginWindow(parent, "imageWindow", Tr::tr("Brightness and contrast"),
                                    [&document] { document.setAppearance(&Appearance::image, {}); });
    if (form == nullptr)
        return;
    using Channel = ImageAdjustment::Channel;
    form->addRow(Tr::tr("Brightness"), makeSlider(document, "brightness", -1, 1, [](Appearance& appearance) -> double& {
                     return appearance.image.brightness;
                 }));
    form->addRow(Tr::tr("Contrast"), makeSlider(document, "contrast", -1, 1, [](Appearance& appearance) -> double& {
                     return appearance.image.contrast;
                 }));
    form->addRow(Tr::tr("Stain"),
                 makeChoice<Channel>(document, "channel",
                                     {Tr::tr("As scanned"), Tr::tr("Haematoxylin only"), Tr::tr("Eosin only")},
                                     [](Appearance& appearance) -> Channel& { return appearance.image.channel; }));
}

} // namespace tissuary
