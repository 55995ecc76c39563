#include "core/slides/PlainScan.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <array>
#include <csetjmp>
#include <cstdio>
#include <jpeglib.h>
#include <png.h>

// It needs jpeglib.h first.
#include <jerror.h>

namespace tissuary {
namespace {

constexpr int rowsAtOnce = 16;
constexpr std::int64_t mostPixelsAtOnce = 120'000'000;

/// Both libraries leave a fault by `longjmp`, so a step must own nothing that has a destructor.
class Decoder {
public:
    Decoder(const ScanFile& file, Progress& progress) : m_file(&file), m_progress(&progress) {}

    template <typename Step>
    bool attempt(const Step& step)
    {
        if (m_failed)
            return false;
        if (setjmp(m_escape) != 0) {
            m_progress->throwIfCancelled();
            return false;
        }
        step();
        return true;
    }

    [[noreturn]] void fail()
    {
        m_failed = true;
        std::longjmp(m_escape, 1);
    }

    /// Fails at the end of the file, and on a cancel.
    qint64 fill(void* into, qint64 count)
    {
        const qint64 got = m_file->read(m_offset, into, count);
        if (got == 0 || m_progress->isCancelled())
            fail();
        m_offset += got;
        return got;
    }

    /// `readRow` fills the row that it is given. A picture stored in several passes is held whole.
    Scan scan(QSize size, bool hasPasses, const std::function<void(int y, uchar* row)>& readRow)
    {
        if (hasPasses && std::int64_t{size.width()} * size.height() > mostPixelsAtOnce) {
            throw InputError(m_file->path(),
                             Tr::tr("The picture is too large for a progressive or interlaced file. Save it "
                                    "without that option, or as TIFF."));
        }
        const auto read = [&](int top, int count) {
            cv::Mat3b rows(count, size.width());
            const bool isRead = attempt([&] {
                for (int y = 0; y < count; ++y)
                    readRow(top + y, rows.ptr(y));
            });
            return isRead ? rows : cv::Mat3b();
        };
        return storedScan(*m_file, {size.width(), size.height()}, rowsAtOnce, read, *m_progress);
    }

private:
    const ScanFile* m_file;
    Progress* m_progress;
    std::jmp_buf m_escape{};
    bool m_failed = false;
    qint64 m_offset = 0;
};

struct Jpeg {
    explicit Jpeg(Decoder& owner) : decoder(&owner)
    {
        info.client_data = this;
        info.err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr common) { static_cast<Jpeg*>(common->client_data)->decoder->fail(); };
        errors.emit_message = [](j_common_ptr common, int) {
            const int code = common->err->msg_code;
            if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
                common->err->error_exit(common);
        };
        source.init_source = source.term_source = [](j_decompress_ptr) {};
        source.resync_to_restart = jpeg_resync_to_restart;
        source.fill_input_buffer = [](j_decompress_ptr from) -> boolean {
            auto* self = static_cast<Jpeg*>(from->client_data);
            self->source.bytes_in_buffer = self->decoder->fill(self->buffer.data(), std::ssize(self->buffer));
            self->source.next_input_byte = self->buffer.data();
            return TRUE;
        };
        source.skip_input_data = [](j_decompress_ptr from, long count) {
            for (; count > 0; --count, ++from->src->next_input_byte, --from->src->bytes_in_buffer) {
                if (from->src->bytes_in_buffer == 0)
                    from->src->fill_input_buffer(from);
            }
        };
    }
    Q_DISABLE_COPY_MOVE(Jpeg)
    ~Jpeg() { jpeg_destroy_decompress(&info); }

    Decoder* decoder;
    jpeg_decompress_struct info{};
    jpeg_error_mgr errors{};
    jpeg_source_mgr source{};
    std::array<JOCTET, 1 << 14> buffer{};
};

struct Png {
    explicit Png(Decoder& decoder)
        : png(png_create_read_struct(
              PNG_LIBPNG_VER_STRING, &decoder,
              [](png_structp from, png_const_charp) { static_cast<Decoder*>(png_get_error_ptr(from))->fail(); },
              [](png_structp, png_const_charp) {})),
          info(png_create_info_struct(png))
    {
        png_set_read_fn(png, &decoder, [](png_structp from, png_bytep into, std::size_t count) {
            auto* reader = static_cast<Decoder*>(png_get_io_ptr(from));
            if (reader->fill(into, static_cast<qint64>(count)) != static_cast<qint64>(count))
                reader->fail();
        });
    }
    Q_DISABLE_COPY_MOVE(Png)
    ~Png() { png_destroy_read_struct(&png, &info, nullptr); }

    /// Asks for 8-bit RGB on white. Returns the number of passes.
    int start() const
    {
        png_read_info(png, info);
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        const png_uint_16 full = png_get_bit_depth(png, info) == 16 ? 0xffff : 0xff;
        const png_color_16 white{0, full, full, full, full};
        png_set_background(png, &white, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1);
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        return passes;
    }

    png_structp png;
    png_infop info;
};

} // namespace

Scan readJpegScan(const ScanFile& file, Progress& progress)
{
    Decoder decoder(file, progress);
    Jpeg jpeg(decoder);
    jpeg_decompress_struct& info = jpeg.info;
    bool hasPasses = false;
    const bool hasHeader = decoder.attempt([&] {
        jpeg_create_decompress(&info);
        info.src = &jpeg.source;
        jpeg_read_header(&info, TRUE);
        info.out_color_space = JCS_RGB;
        hasPasses = jpeg_has_multiple_scans(&info) == TRUE;
    });
    if (!hasHeader)
        file.refuseAsDamaged();
    Scan scan = decoder.scan(file.checkedSize(info.image_width, info.image_height), hasPasses, [&](int y, uchar* row) {
        if (y == 0)
            jpeg_start_decompress(&info);
        jpeg_read_scanlines(&info, &row, 1);
    });
    if (info.density_unit != 0 && info.X_density > 0)
        scan.umPerPx = asCalibration((info.density_unit == 1 ? 25'400.0 : 10'000.0) / info.X_density);
    return scan;
}

Scan readPngScan(const ScanFile& file, Progress& progress)
{
    Decoder decoder(file, progress);
    const Png reader(decoder);
    int passes = 1;
    if (!decoder.attempt([&] { passes = reader.start(); }) || png_get_channels(reader.png, reader.info) != 3)
        file.refuseAsDamaged();
    const QSize size =
        file.checkedSize(png_get_image_width(reader.png, reader.info), png_get_image_height(reader.png, reader.info));
    cv::Mat3b whole;
    Scan scan = decoder.scan(size, passes > 1, [&](int y, uchar* row) {
        if (passes == 1) {
            png_read_row(reader.png, row, nullptr);
            return;
        }
        if (y == 0) {
            whole.create(size.height(), size.width());
            for (int i = 0; i < passes * whole.rows; ++i)
                png_read_row(reader.png, whole.ptr(i % whole.rows), nullptr);
        }
        std::copy_n(whole.ptr(y), 3 * whole.cols, row);
    });
    if (const png_uint_32 perMetre = png_get_x_pixels_per_meter(reader.png, reader.info); perMetre > 0)
        scan.umPerPx = asCalibration(1e6 / perMetre);
    return scan;
}

} // namespace tissuary
