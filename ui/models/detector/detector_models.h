#pragma once

#include "document/workspace.h"
#include "ui/models/detector/model_results.h"

namespace rondo {

struct ListedModel {
    QString name;
    std::optional<QString> path;      ///< empty for the built-in model; absent while it is stored nowhere
    std::optional<Detector> detector; ///< absent until `path` has been read
    std::uint64_t seed = 1;
    std::shared_ptr<const ModelResults> results; ///< null until it is tested
    std::optional<Comparison> againstBuiltIn;
    std::vector<classic::FrameScores> withinSet;
    bool hasHandSetVote = false;
};

/// What is needed to show, and later to find again, a match that was tested on.
struct TestedMatch {
    MatchSetup setup;
    QStringList paths; ///< empty where it is stored nowhere
    SeenPlay identity;
};

struct ChosenPlay {
    PlaySplit split;
    std::vector<QStringList> paths; ///< one for each of the split's matches
};

struct TrainingChoice {
    DetectorTraining training;
    bool adaptsBuiltIn = false;
};

/// The models of the Models page and the jobs that work on them. All models are always tested on the same play.
class DetectorModels : public QObject {
    Q_OBJECT
public:
    static constexpr QLatin1String jobKey{"models"};

    DetectorModels(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    /// The built-in one is first.
    const std::vector<ListedModel>& models() const { return state_.models; }
    const std::vector<TestedMatch>& testedMatches() const { return state_.tested; }
    std::size_t currentIndex() const { return state_.current; }
    const ListedModel& current() const { return state_.models[state_.current]; }
    /// Returns whether a job is running. The models must not be changed meanwhile.
    bool busy() const { return !task_.isEmpty(); }
    /// The title of the running job.
    const QString& task() const { return task_; }

    void setCurrent(std::size_t index);
    void trainAndTest(const ChosenPlay& play, const TrainingChoice& choice);
    void test(const ChosenPlay& play);
    void open(const QString& path);
    void saveCurrent(const QString& path);
    void removeCurrent();
    /// Makes it the detector in use, first storing it with the user's data if it is stored nowhere.
    void useCurrent(const std::function<void()>& then = {});

    // For a current model of the classic method that has results.
    void setVote(const classic::Vote& vote);
    void searchVote(const PlaySplit& split);
    void scoreWithinSet(const PlaySplit& split);

signals:
    void changed();

private:
    struct State {
        std::vector<ListedModel> models;
        std::vector<TestedMatch> tested;
        std::size_t current = 0;

        void testAll(const ChosenPlay& play, const Progress& progress);
        void setResults(ListedModel& model, Assessment assessment) const;
    };

    /// Runs `work` on a copy of the state, which then replaces it.
    void run(const QString& title, const std::function<void(State&, const Progress&)>& work,
             const std::function<void()>& then = {});

    Workspace& workspace_;
    State state_;
    QString task_;
    int trainedCount_ = 0;
};

} // namespace rondo
