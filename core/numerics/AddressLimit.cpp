#include "core/numerics/AddressLimit.h"

#include "core/numerics/Dense.h"
#include <array>

#ifdef __unix__
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tissuary {
namespace {

bool isLimited()
{
#ifdef __unix__
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
#else
    return false;
#endif
}

} // namespace

void shareOneHeap()
{
#ifdef __GLIBC__
    if (isLimited())
        mallopt(M_ARENA_MAX, 1);
#endif
}

void prepareProducts()
{
    if (!isLimited())
        return;
    constexpr std::size_t roomForCode = 64 << 20;
    ::operator delete(::operator new(roomForCode));
    // It has other code for vectors, and for small and large matrices.
    for (const auto& [rows, inner, columns] :
         {std::array{1, 64, 64}, {64, 64, 1}, {8, 8, 8}, {64, 64, 64}, {1024, 400, 16}, {400, 400, 400}}) {
        RowMatrix result(rows, columns);
        for (const Transpose transpose : {Transpose::Neither, Transpose::Left, Transpose::Right}) {
            const RowMatrix left =
                transpose == Transpose::Left ? RowMatrix::Ones(inner, rows) : RowMatrix::Ones(rows, inner);
            const RowMatrix right =
                transpose == Transpose::Right ? RowMatrix::Ones(columns, inner) : RowMatrix::Ones(inner, columns);
            multiply(left, right, result, transpose);
            addProduct(left, right, result, transpose);
        }
    }
}

} // namespace tissuary
