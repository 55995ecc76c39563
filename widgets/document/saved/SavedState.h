#pragma once

#include "core/project/ProjectFolder.h"
#include "widgets/document/Document.h"

namespace tissuary {

/// The document as a project holds it. Both directions are safe on any thread.
ProjectContent toContent(const DocumentState& state);

/// What is missing from the content, or makes no sense, takes its default.
DocumentState fromContent(const ProjectContent& content, Progress& progress);

QJsonObject toJson(const Appearance& appearance);
Appearance appearanceFrom(const QJsonValue& json);

} // namespace tissuary
