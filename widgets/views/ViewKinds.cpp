#include "widgets/views/ViewKinds.h"

#include "core/data/Tr.h"
#include "widgets/canvas/EmbeddingView.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/charts/CurveView.h"
#include "widgets/views/StatesView.h"

namespace tissuary {
namespace {

template <typename T>
View* make(Document& document)
{
    return new T(document);
}

} // namespace

const std::vector<ViewKind>& viewKinds()
{
    static const std::vector<ViewKind> kinds{
        {"tissue", Tr::tr("Tissue"), make<TissueView>},
        {"embedding", Tr::tr("Map"), make<EmbeddingView>},
        {"composition", Tr::tr("Composition"), make<CompositionView>},
        {"states", Tr::tr("Cell states"), make<StatesView>},
        {"curve", Tr::tr("Loss"), make<CurveView>},
    };
    return kinds;
}

} // namespace tissuary
