#include "core/data/InputError.h"
#include "tests/fuzz/Parsers.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const tissuary::testing::Parser parse =
        tissuary::testing::parsers()[qEnvironmentVariable("TISSUARY_PARSER")];
    if (!parse)
        qFatal("Set TISSUARY_PARSER to the name of a folder in tests/fuzz/inputs");
    try {
        parse(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const tissuary::InputError&) {
        return 0;
    }
    return 0;
}
