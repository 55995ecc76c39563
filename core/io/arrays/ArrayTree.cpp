#include "core/io/arrays/ArrayTree.h"

#include "core/data/Tr.h"

namespace tissuary {

QString ArrayTree::textAttribute(const QString& owner, const QString& name) const
{
    const std::optional<StoredArray> found = attribute(owner, name);
    return found && found->kind() == StoredArray::Kind::Text ? found->texts().value(0) : QString();
}

InputError ArrayTree::contradiction() const
{
    return contradictionIn(path());
}

QString Subtree::inWhole(const QString& name) const
{
    if (m_group.isEmpty() || name.isEmpty())
        return name;
    return name == u"/" ? m_group : m_group + u'/' + name;
}

InputError contradictionIn(const QString& path)
{
    return {path, Tr::tr("The parts of the file contradict each other, so it is damaged. Copy or export it again.")};
}

} // namespace tissuary
