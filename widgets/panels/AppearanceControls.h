#pragma once

#include "widgets/document/Document.h"

class QCheckBox;
class QSlider;

namespace tissuary {

// Controls that show a part of the document's appearance, and change it as they are used.

template <typename T>
using Setting = std::function<T&(Appearance&)>;

QSlider* makeSlider(Document& document, const QString& id, double low, double high, const Setting<double>& setting);
QCheckBox* makeSwitch(Document& document, const QString& id, const QString& text, const Setting<bool>& setting);

/// The colour map, its range, the order of points and their size, in a small window beside the work.
void showColourSettings(Document& document, QWidget* parent);
/// Likewise brightness, contrast and the stain's channels.
void showImageSettings(Document& document, QWidget* parent);

} // namespace tissuary
