#pragma once

#include <QByteArray>
#include <memory>

struct XXH3_state_s;

namespace tissuary {

/// XXH3's 128 bits. It notices damage and edits, and is no defence against forgery.
class Checksum {
public:
    Checksum();

    Checksum& add(QByteArrayView bytes);
    QByteArray hex() const;

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

} // namespace tissuary
