#pragma once

#include "app/Session.h"

namespace tissuary {

/// The slow things that a user asks about scans and regions. Each runs as a job.
class SlideWork : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `window`.
    SlideWork(Document& document, Session& session, QWidget& window);

    /// As a data set with no values.
    void openAlone(const QString& path);
    /// Puts a scan under a section of the current data set.
    void attach(const QString& path, int section);
    /// Opens the scans of a project that has just been opened. If any have moved, it asks once where to.
    void reopenScans();
    /// Looks for each missing scan at `path`, or where it would be if it had moved along with that file.
    void locate(const QString& path);
    void showLabel(int section);
    void showChannels(int section, const std::vector<Channel>& channels);

    /// Coordinates are pixels of the section's scan if one is attached, and otherwise full-resolution pixels.
    void importRegions(const QString& path, int section);
    void exportRegions(const QString& path, int section);

private:
    struct Wanted {
        DatasetPtr dataset;
        int section = 0;
        FileReference file;
        bool asInVersion2 = false;
        std::vector<Channel> channels{};
        std::shared_ptr<const Slide> slide{};
    };

    /// Opens the files of which the sections' images are reduced copies.
    void attachOriginals(const DatasetPtr& dataset);
    std::vector<Wanted> unopenedScans() const;
    /// Opens each of the unopened scans for which `find` gives a path.
    void openScans(const std::function<QString(const FileReference&)>& find, bool mayAsk);
    void askWhereScansWent();

    Document& m_document;
    Session& m_session;
    QWidget& m_window;
    JobPtr m_mixing;
};

} // namespace tissuary
