#include "core/slides/Jpeg2000.h"

#include <algorithm>
#include <memory>
#include <opencv2/imgproc.hpp>
#include <openjpeg.h>
#include <span>

namespace tissuary {
namespace {

struct Cursor {
    std::span<const uchar> bytes;
    std::size_t at = 0;
};

void attach(opj_stream_t* stream, Cursor& cursor)
{
    opj_stream_set_user_data(stream, &cursor, nullptr);
    opj_stream_set_user_data_length(stream, cursor.bytes.size());
    opj_stream_set_read_function(stream, [](void* into, OPJ_SIZE_T count, void* data) {
        auto& from = *static_cast<Cursor*>(data);
        if (from.at >= from.bytes.size())
            return static_cast<OPJ_SIZE_T>(-1);
        count = std::min(count, from.bytes.size() - from.at);
        std::copy_n(&from.bytes[from.at], count, static_cast<uchar*>(into));
        from.at += count;
        return count;
    });
    opj_stream_set_skip_function(stream, [](OPJ_OFF_T count, void* data) {
        static_cast<Cursor*>(data)->at += count;
        return count;
    });
    opj_stream_set_seek_function(stream, [](OPJ_OFF_T to, void* data) {
        static_cast<Cursor*>(data)->at = to;
        return OPJ_TRUE;
    });
}

} // namespace

cv::Mat decodeJpeg2000(const std::vector<uchar>& bytes, cv::Size tileSize, int type)
{
    Cursor cursor{bytes};
    const std::unique_ptr<opj_stream_t, void (*)(opj_stream_t*)> stream(opj_stream_create(1 << 16, OPJ_TRUE),
                                                                        opj_stream_destroy);
    attach(stream.get(), cursor);
    const bool isBare = !bytes.empty() && bytes.front() == 0xff;
    const std::unique_ptr<opj_codec_t, void (*)(opj_codec_t*)> codec(
        opj_create_decompress(isBare ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    opj_setup_decoder(codec.get(), &parameters);
    opj_image_t* header = nullptr;
    const bool hasHeader = opj_read_header(stream.get(), codec.get(), &header) == OPJ_TRUE;
    const std::unique_ptr<opj_image_t, void (*)(opj_image_t*)> image(header, opj_image_destroy);
    if (!hasHeader)
        return {};
    const cv::Size size(static_cast<int>(image->x1 - image->x0), static_cast<int>(image->y1 - image->y0));
    if (size.empty() || size.width > tileSize.width || size.height > tileSize.height ||
        static_cast<int>(image->numcomps) != CV_MAT_CN(type) ||
        opj_decode(codec.get(), stream.get(), image.get()) == OPJ_FALSE)
        return {};
    std::vector<cv::Mat> planes;
    for (const opj_image_comp_t& component : std::span(image->comps, image->numcomps)) {
        if (component.data == nullptr)
            return {};
        cv::Mat& plane = planes.emplace_back();
        cv::Mat1i(static_cast<int>(component.h), static_cast<int>(component.w), component.data)
            .convertTo(plane, CV_MAT_DEPTH(type));
        cv::resize(plane, plane, size, 0, 0, cv::INTER_NEAREST);
    }
    cv::Mat pixels;
    cv::merge(planes, pixels);
    return pixels;
}

} // namespace tissuary
