#include "ui/models/detector/detector_models.h"

#include "base/files.h"
#include "ui/models/trained_model_path.h"

#include <QFileInfo>

namespace rondo {
namespace {

constexpr QLatin1String voteJobKey("models-vote");

const Detector& loadedDetector(ListedModel& model) {
    if (!model.detector)
        model.detector = Detector::load(*model.path);
    return *model.detector;
}

ListedModel storedModel(const QString& path) {
    return {QFileInfo(path).completeBaseName(), path};
}

} // namespace

DetectorModels::DetectorModels(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    state_.models.push_back({tr("Built-in"), QString()});
    if (const QString path = workspace.detectorPath(); !path.isEmpty())
        state_.models.push_back(storedModel(path));
    state_.current = state_.models.size() - 1;
    connect(&workspace, &Workspace::modelsChanged, this, &DetectorModels::changed);
}

void DetectorModels::setCurrent(std::size_t index) {
    if (std::exchange(state_.current, index) != index)
        emit changed();
}

void DetectorModels::run(const QString& title, const std::function<void(State&, const Progress&)>& work,
                         const std::function<void()>& then) {
    const auto stopped = [this](const QString& message) {
        task_.clear();
        emit changed();
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    const auto workOnCopy = [state = state_, work](const Progress& progress) mutable {
        work(state, progress);
        return state;
    };
    task_ = title;
    workspace_.jobs().run({title, jobKey, true, stopped}, this, workOnCopy, [this, stopped, then](State state) {
        state_ = std::move(state);
        stopped({});
        if (then)
            then();
    });
    emit changed();
}

void DetectorModels::State::setResults(ListedModel& model, Assessment assessment) const {
    model.results = std::make_shared<const ModelResults>(std::move(assessment));
    if (&model != &models.front())
        model.againstBuiltIn =
            compareTrials(models.front().results->assessment.trials, model.results->assessment.trials);
}

void DetectorModels::State::testAll(const ChosenPlay& play, const Progress& progress) {
    std::vector<Assessment> assessments;
    for (ListedModel& model : models)
        assessments.push_back({loadedDetector(model)});
    tested.clear();
    const auto testOn = [&](std::size_t index, const GoldMatch& match, const Progress& step) {
        tested.push_back({*match.match, play.paths[index]});
        tested.back().identity.add(match);
        const auto count = double(assessments.size());
        for (std::size_t i = 0; i < assessments.size(); ++i)
            assessments[i].add(match, play.split.matches[index].name,
                               step.part(double(i) / count, double(i + 1) / count));
    };
    play.split.forTestPlay(testOn, progress);
    for (std::size_t i = 0; i < models.size(); ++i) {
        progress.checkpoint();
        setResults(models[i], std::move(assessments[i]));
    }
}

void DetectorModels::trainAndTest(const ChosenPlay& play, const TrainingChoice& choice) {
    const bool isClassic = choice.training.method == DetectorMethod::Classic;
    const QString name = (choice.adaptsBuiltIn ? tr("Adapted %1")
                          : isClassic          ? tr("Classic %1")
                                               : tr("Trained %1"))
                             .arg(trainedCount_ + 1);
    const auto work = [=](State& state, const Progress& progress) {
        // The test play is checked first, so that a fault in it shows before the long training.
        for (ListedModel& model : state.models)
            loadedDetector(model);
        play.split.forTestPlay([](std::size_t, const GoldMatch&, const Progress&) {}, progress.part(0, 0.05));
        const std::vector<GoldMatch> matches = play.split.trainingPlay(progress.part(0.05, 0.1));
        const std::uint64_t seed = choice.training.seed;
        const Progress learning = progress.part(0.1, 0.8);
        state.models.push_back({name, std::nullopt,
                                choice.adaptsBuiltIn ? Detector::builtIn().adapted(matches, seed, learning)
                                                     : Detector::train(matches, choice.training, learning),
                                seed});
        state.current = state.models.size() - 1;
        state.testAll(play, progress.part(0.8, 1));
    };
    run(tr("Training a detector"), work, [this] { ++trainedCount_; });
}

void DetectorModels::test(const ChosenPlay& play) {
    run(tr("Testing the detectors"), [play](State& state, const Progress& progress) { state.testAll(play, progress); });
}

void DetectorModels::open(const QString& path) {
    run(tr("Opening the model"), [path](State& state, const Progress&) {
        state.models.push_back(storedModel(path));
        loadedDetector(state.models.back());
        state.current = state.models.size() - 1;
    });
}

void DetectorModels::saveCurrent(const QString& path) {
    run(tr("Saving the model"), [path](State& state, const Progress&) {
        ListedModel& model = state.models[state.current];
        loadedDetector(model).save(path);
        for (ListedModel& other : state.models)
            if (other.path == path && other.detector)
                other.path.reset();
        if (state.current != 0) {
            model.path = path;
            model.name = storedModel(path).name;
        }
    });
}

void DetectorModels::removeCurrent() {
    if (current().path == workspace_.detectorPath())
        workspace_.setDetectorPath({});
    state_.models.erase(state_.models.begin() + std::ptrdiff_t(state_.current--));
    emit changed();
}

void DetectorModels::useCurrent(const std::function<void()>& then) {
    const auto store = [](State& state, const Progress&) {
        ListedModel& model = state.models[state.current];
        const Detector& detector = loadedDetector(model);
        if (model.path)
            return;
        model.path = trainedModelPath(safeFileName(model.name));
        detector.save(*model.path);
    };
    run(tr("Storing the model"), store, [this, then] {
        workspace_.setDetectorPath(*current().path);
        if (then)
            then();
    });
}

void DetectorModels::setVote(const classic::Vote& vote) {
    ListedModel& model = state_.models[state_.current];
    model.detector = model.detector->withVote(vote);
    model.path.reset();
    model.withinSet.clear();
    model.hasHandSetVote = true;
    const auto recount = [state = state_, vote](const Progress&) mutable {
        ListedModel& changed = state.models[state.current];
        state.setResults(changed, changed.results->assessment.withVote(vote));
        return changed;
    };
    const auto show = [this, before = model.results](const ListedModel& recounted) {
        const auto same = std::ranges::find(state_.models, before, &ListedModel::results);
        if (same == state_.models.end())
            return;
        same->results = recounted.results;
        same->againstBuiltIn = recounted.againstBuiltIn;
        emit changed();
    };
    workspace_.jobs().run({.key = voteJobKey, .outlivesMatch = true}, this, recount, show);
}

void DetectorModels::searchVote(const PlaySplit& split) {
    run(tr("Searching the vote"), [split](State& state, const Progress& progress) {
        ListedModel& model = state.models[state.current];
        const classic::Vote vote = model.detector->classicModel()->searchedVote(
            split.trainingPlay(progress.part(0, 0.1)), model.seed, progress.part(0.1, 1));
        model = {model.name, std::nullopt, model.detector->withVote(vote), model.seed, model.results};
        state.setResults(model, model.results->assessment.withVote(vote));
    });
}

void DetectorModels::scoreWithinSet(const PlaySplit& split) {
    run(tr("Scoring random splits"), [split](State& state, const Progress& progress) {
        ListedModel& model = state.models[state.current];
        model.withinSet = classic::scoreWithinSet(split.trainingPlay(progress.part(0, 0.05)),
                                                  model.detector->classicModel()->settings, model.seed,
                                                  classic::paperSplits, progress.part(0.05, 1));
    });
}

} // namespace rondo
