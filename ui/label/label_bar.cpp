#include "ui/label/label_bar.h"

#include "ui/common/actions.h"
#include "ui/common/widgets.h"
#include "ui/label/live_bar.h"
#include "ui/match/events/field_box.h"

namespace rondo {
namespace {

void chooseNext(Workspace& workspace, EventField field) {
    const Event* event = workspace.currentEvent();
    const std::vector<FieldChoice> choices =
        event ? fieldChoices(workspace.match(), *event, field) : std::vector<FieldChoice>();
    if (choices.empty())
        return;
    const auto current = std::size_t(std::ranges::find_if(choices, &FieldChoice::current) - choices.begin());
    correctSelection(workspace, choices[(current + 1) % choices.size()].apply);
}

QToolButton* textButton(QAction* action, const QString& text, const QString& toolTip) {
    action->setIconText(text);
    QToolButton* button = makeToolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    action->setToolTip(
        plainToolTip(QStringLiteral("%1 (%2)").arg(toolTip, action->shortcut().toString(QKeySequence::NativeText))));
    return button;
}

} // namespace

LabelBar::LabelBar(Workspace& workspace, Labeller& labeller, QWidget* parent)
    : QWidget(parent), workspace_(workspace), labeller_(labeller) {
    setAccessibleName(tr("Labelling"));
    QAction* previous = makeAction(
        this, tr("Previous ball touch"), Qt::Key_Comma, [this] { labeller_.goToTouch(-1); }, "touch-previous");
    QAction* next = makeAction(
        this, tr("Next ball touch"), Qt::Key_Period, [this] { labeller_.goToTouch(1); }, "touch-next");
    QAction* start = makeAction(
        this, tr("Start a stretch here"), Qt::Key_BracketLeft, [this] { labeller_.startStretch(); }, "stretch-start");
    QAction* labelled = makeAction(
        this, tr("Fully labelled up to here"), Qt::Key_BracketRight,
        [this] { labeller_.endStretch(Labeller::Coverage::Labelled); }, "check");
    QAction* excluded = makeAction(
        this, tr("Exclude up to here"), Qt::Key_Backslash,
        [this] { labeller_.endStretch(Labeller::Coverage::Excluded); }, "close");
    addCorrectionKeys();
    auto* trackingTools = new QWidget;
    trackingTools->setLayout(makeRow(
        {makeToolButton(previous), makeToolButton(next), textButton(start, tr("Start"), start->text()),
         textButton(labelled, tr("Labelled"),
                    tr("Every event from the stretch's start up to here is labelled, so it may teach and test models")),
         textButton(excluded, tr("Exclude"),
                    tr("Keep models away from the stretch up to here, such as where the tracking is wrong"))}));
    trackingTools->layout()->setSpacing(2);
    setLayout(makeRow({trackingTools, new LiveBar(workspace, labeller)}));

    const auto follow = [this, previous, next, trackingTools] {
        // Models learn from tracks, so without them these tools would only be in the way. Their keys still work.
        trackingTools->setVisible(workspace_.match().tracking != nullptr);
        previous->setEnabled(workspace_.match().tracking != nullptr);
        next->setEnabled(previous->isEnabled());
        bindLayout();
    };
    workspace.onChange(MatchPart::Tracks | MatchPart::Codes, this, follow);
    follow();
}

void LabelBar::addCorrectionKeys() {
    const auto yielding = [this](const QString& text, const QKeySequence& key, const std::function<void()>& trigger) {
        return yieldingKeys_.emplace_back(makeAction(this, text, key, trigger), key).first;
    };
    yielding(tr("Home team"), Qt::Key_H, [this] { labeller_.setTeam(Team::Home); });
    yielding(tr("Away team"), Qt::Key_A, [this] { labeller_.setTeam(Team::Away); });
    for (int digit = 0; digit <= 9; ++digit)
        yielding(tr("Type the player's number"), QKeySequence(Qt::Key_0 + digit),
                 [this, digit] { labeller_.typeDigit(digit); });
    yielding(tr("Then type the receiver's number"), Qt::Key_T, [this] { labeller_.expectReceiver(); });
    yielding(tr("The other of two likely players"), Qt::Key_Q, [this] { labeller_.takeRival(); });
    yielding(tr("Next outcome"), Qt::Key_X, [this] { chooseNext(workspace_, EventField::Outcome); });
    yielding(tr("Next kind of set piece"), Qt::Key_K, [this] { chooseNext(workspace_, EventField::SetPiece); });
    yielding(tr("Write a note"), Qt::Key_N, [this] { emit noteRequested(); });
    yielding(tr("Move the event to the playhead"), Qt::Key_M, [this] { labeller_.retimeToPlayhead(); });
    makeAction(this, tr("Retime by a frame"), Qt::CTRL | Qt::Key_Left, [this] { labeller_.retimeByFrames(-1); });
    makeAction(this, tr("Retime by a frame"), Qt::CTRL | Qt::Key_Right, [this] { labeller_.retimeByFrames(1); });

    constexpr double stride = 2; // metres
    const std::pair<Qt::Key, Point> moves[] = {{Qt::Key_Left, {-stride, 0}},
                                               {Qt::Key_Right, {stride, 0}},
                                               {Qt::Key_Up, {0, stride}},
                                               {Qt::Key_Down, {0, -stride}}};
    for (const auto& move : moves)
        makeAction(this, tr("Move the event's place"), Qt::CTRL | Qt::SHIFT | move.first,
                   [this, by = move.second] { emit placeMoveRequested(by); });
}

void LabelBar::bindLayout() {
    if (boundLayout_ == workspace_.match().codes)
        return;
    boundLayout_ = workspace_.match().codes;
    qDeleteAll(std::exchange(layoutActions_, {}));
    const auto bind = [this](const QString& title, const QString& key, const std::function<void()>& trigger) {
        if (!key.isEmpty())
            layoutActions_ << makeAction(this, withoutMnemonic(title), QKeySequence(key), trigger);
    };
    for (const Code& code : boundLayout_->codes)
        bind(teamCodeTitle(code), code.key, [this, code] { labeller_.press(code); });
    for (const LabelGroup& group : boundLayout_->groups)
        for (const LabelButton& button : group.labels)
            bind(descriptorTitle(button), button.key,
                 [this, descriptor = Descriptor{group.name, group.single, button}] { labeller_.toggle(descriptor); });
    for (QAction* action : std::as_const(layoutActions_)) {
        action->setAutoRepeat(false);
        action->setPriority(QAction::HighPriority); // over the video's F6
    }
    for (const auto& builtIn : yieldingKeys_) {
        const bool taken = std::ranges::any_of(
            layoutActions_, [&](const QAction* action) { return action->shortcut() == builtIn.second; });
        builtIn.first->setShortcut(taken ? QKeySequence() : builtIn.second);
    }
}

} // namespace rondo
