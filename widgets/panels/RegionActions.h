#pragma once

#include "widgets/document/Document.h"

class QComboBox;
class QMenu;

namespace tissuary {

QComboBox* makeClassBox();
/// The usual ones, and those that regions have.
QStringList classesIn(const DataEntry& entry);

// For the chosen region.
void askAboutRegion(Document& document, QWidget* parent);
void setRegionClass(Document& document, const QString& name);
void toggleLock(Document& document);
/// `menu` has the window as its parent.
void offerOnRegion(Document& document, QMenu& menu);

/// What can be done on the tissue with a category of the colouring.
void offerOnGroup(Document& document, int code, QMenu& menu);

/// For the pixels of the section's scan, if one is attached. `then` is called once it is set.
void askPixelSize(Document& document, int section, QWidget* parent, const std::function<void()>& then = {});

} // namespace tissuary
