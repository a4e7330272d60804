#include "base/random.h"
#include "match/pad_items.h"
#include "tests/support/test.h"

#include <set>

using namespace rondo;

class PadItemsTest : public QObject {
    Q_OBJECT

    static bool liesInGridWithoutOverlap(const PadItems& items) {
        std::set<std::array<int, 3>> cells;
        for (const PadItem& item : items) {
            const PadPlace place = item.place.value_or(PadPlace{.width = 0});
            if (place.column < 0 || place.row < 0 || place.column + place.width > padColumns)
                return false;
            for (int cell = 0; cell < place.width * place.height; ++cell)
                if (!cells.insert({place.page, place.column + cell % place.width, place.row + cell / place.width})
                         .second)
                    return false;
        }
        return true;
    }

private slots:
    void theBuiltInLayoutsAreWhole() {
        for (const CodeLayout& layout : {CodeLayout::standard(), CodeLayout::quick()}) {
            QVERIFY(liesInGridWithoutOverlap(padItemsOf(layout)));
            QVERIFY(withPadItems(layout, padItemsOf(layout)) == layout);
            // The keys that correct an event stay free.
            QStringList keys{"H", "A", "T", "X", "K", "N", "M"};
            for (const Code& code : layout.codes) {
                keys << code.key;
                QCOMPARE(layout.find({.type = code.type,
                                      .team = code.team,
                                      .outcome = code.outcome,
                                      .setPiece = code.setPiece,
                                      .code = code.name}),
                         &code);
            }
            for (const LabelGroup& group : layout.groups)
                for (const LabelButton& button : group.labels)
                    keys << button.key;
            keys.removeAll("");
            QCOMPARE(keys.removeDuplicates(), 0);
        }
    }

    void buttonsWithNoPlaceOrAnImpossibleOneAreStillShown() {
        CodeLayout layout{.codes = {{.name = "Far", .place = PadPlace{7, 40, -3, 99, 0}}, {.name = "A"}, {.name = "B"}},
                          .groups = {{"Zone", {{"Left"}}}}};
        const PadItems items = padItemsOf(layout);
        QVERIFY(items[0].place == PadPlace({0, 0, 0, padColumns, 1}) && items[2].place == PadPlace({0, 4, 1, 4, 1}));
        QVERIFY(items[3].place == PadPlace({0, 0, 2, 4, 1}));
        layout.codes[1].followedBy << "Zone";
        QVERIFY(!padItemsOf(layout)[3].place);
    }

    void noMoveLeavesButtonsOnEachOther() {
        Random random(3);
        PadItems items = padItemsOf(CodeLayout::quick());
        for (int move = 0; move < 300; ++move) {
            const std::size_t index = random.index(items.size());
            const auto pick = [&](std::size_t count) { return int(random.index(count)); };
            const PadPlace place{pick(2), pick(9), pick(6), 1 + pick(4), 1 + pick(2)};
            movePadItem(items, index, place);
            QVERIFY(items[index].place == place && liesInGridWithoutOverlap(items));
        }
    }
};

RONDO_TEST(PadItemsTest)
#include "pad_items_test.moc"
