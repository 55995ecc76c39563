#pragma once

#include <QUndoCommand>
#include <functional>

namespace tissuary {

/// An edit that is its own inverse: `swap` exchanges the document's value with the one that it holds.
class SwapCommand final : public QUndoCommand {
public:
    SwapCommand(const QString& text, std::function<void()> swap) : QUndoCommand(text), m_swap(std::move(swap)) {}

    void undo() override { m_swap(); }
    void redo() override { m_swap(); }

private:
    std::function<void()> m_swap;
};

} // namespace tissuary
