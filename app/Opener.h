#pragma once

#include "core/io/Inspect.h"
#include <QObject>

namespace tissuary {

class MainWindow;
class OpenDialog;

/// The one Open: works out what each path is, asks what has to be asked, and hands it to whatever reads it.
class Opener : public QObject {
    Q_OBJECT

public:
    enum class Asking : std::uint8_t {
        IfNeeded,
        Always,
        Never, ///< The command line has said all that there is to say.
    };

    explicit Opener(MainWindow& window) : m_window(window) {}

    /// Several samples become one data set, and tables of labels among them are joined to it.
    void open(const std::vector<OpenOptions>& inputs, Asking asking = Asking::IfNeeded);
    void open(const QStringList& paths, Asking asking = Asking::IfNeeded);

private:
    struct Input {
        OpenOptions options;
        Inspection inspection;
        enum class Picture : std::uint8_t { None, Scan, Regions } picture = Picture::None;
    };

    /// Asks about the inputs from `first` on, then reads them all.
    void confirm(std::vector<Input> inputs, std::size_t first, Asking asking);
    void read(const std::vector<Input>& inputs);
    void survey(OpenDialog& dialog);
    void readPicture(const Input& input);

    MainWindow& m_window;
    int m_surveyCount = 0;
};

} // namespace tissuary
