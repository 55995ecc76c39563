#include "widgets/drawing/Animation.h"

#include "core/data/InputError.h"
#include "core/data/Progress.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputFolder.h"
#include <QProcess>
#include <QStandardPaths>

namespace tissuary {
namespace {

constexpr double density = 2;

QImage frameOf(const Animation& animation, int number, Progress& progress)
{
    progress.advance(static_cast<double>(number) / animation.frameCount);
    return toImage(animation.frame(number), density);
}

void writeFilm(const Animation& animation, const QFileInfo& file, Progress& progress)
{
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw InputError(Tr::tr(
            "Films are made by the program ffmpeg, which is not installed. Install it, or export numbered frames."));
    OutputFolder output(file.absolutePath());
    const QSize size = animation.frame(0).size * density;
    const bool webm = file.suffix().compare("webm", Qt::CaseInsensitive) == 0;
    const QString encoding = webm ? QString("-c:v libvpx-vp9 -crf 28 -b:v 0 -deadline realtime -cpu-used 6 -f webm")
                                  : QString("-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4");
    QProcess encoder;
    encoder.start(
        program,
        QString(
            "-v error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i pipe:0 -pix_fmt yuv420p -vf scale=out_color_matrix=bt709 -colorspace bt709 %4")
                .arg(size.width())
                .arg(size.height())
                .arg(Animation::framesPerSecond)
                .arg(encoding)
                .split(u' ')
            << "file:" + output.stage(file.fileName()));
    try {
        for (int number = 0; number < animation.frameCount && encoder.waitForStarted(); ++number) {
            const QImage frame = frameOf(animation, number, progress).convertToFormat(QImage::Format_RGBX8888);
            encoder.write(QByteArrayView(frame.constBits(), frame.sizeInBytes()).data(), frame.sizeInBytes());
            while (encoder.bytesToWrite() > 0 && encoder.state() == QProcess::Running) {
                encoder.waitForBytesWritten(100);
                progress.throwIfCancelled();
            }
        }
        encoder.closeWriteChannel();
        while (encoder.state() != QProcess::NotRunning && !encoder.waitForFinished(100))
            progress.throwIfCancelled();
    } catch (const Cancelled&) {
        encoder.kill();
        encoder.waitForFinished();
        throw;
    }
    if (encoder.exitStatus() != QProcess::NormalExit || encoder.exitCode() != 0 ||
        encoder.error() == QProcess::FailedToStart)
        throw InputError(file.filePath(),
                         Tr::tr("ffmpeg could not make the film: %1")
                             .arg(QString::fromLocal8Bit(encoder.readAllStandardError()).simplified().left(300)));
    output.commit();
}

} // namespace

QString writeAnimation(const Animation& animation, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Drawing the frames"), 1);
    const QFileInfo file(path);
    if (QStringList{"mp4", "webm"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        writeFilm(animation, file, progress);
        return path;
    }
    const QString stem = file.dir().filePath(file.completeBaseName());
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = stem + u' ' + QString::number(number);
    OutputFolder output(folder);
    for (int number = 0; number < animation.frameCount; ++number) {
        if (!frameOf(animation, number, progress)
                 .save(output.stage(QString("frame%1.png").arg(number + 1, 4, 10, QChar(u'0'))), "PNG", 80))
            throw InputError(folder, Tr::tr("A frame could not be written. Check that the disk has room."));
    }
    output.commit();
    return folder;
}

} // namespace tissuary
