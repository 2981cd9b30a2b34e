package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.RowPlace;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RememberedMendsTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private final LoteFixture lote = owner.lote;

    @Test
    void theSameTypoIsMendedWeekAfterWeekWithThatWeeksStock() {
        mend(owner.send("norte", "HAT,1O.50,5", "CAP,10,1"), "price", "10.50");
        owner.send("norte", "HAT,1O.50,6", "CAP,10,1");

        long third = owner.send("norte", "CAP,10,1", "HAT,1O.50,7");

        assertThat(owner.shows("HAT")).isEqualTo("21×7");
        assertThat(lote.problems(third)).containsExactly("3 warning report.mended-as-before");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HAT,12,5", "HAT,1Z.00,5", "X,1,1"})
    void aMendEndsForGoodOnceAListHasComeWithoutItsText(String between) {
        mend(owner.send("norte", "HAT,1O.50,5", "CAP,10,1"), "price", "10.50");
        owner.send("norte", between, "CAP,10,1");

        assertThat(rejectedBy(owner.send("norte", "HAT,1O.50,5", "CAP,10,1"))).isOne();
    }

    @Test
    void anUndoOfTheMendEndsItEvenAfterALaterList() {
        long edit = mend(owner.send("norte", "HAT,1O.50,5", "CAP,10,1"), "price", "10.50");
        owner.send("norte", "HAT,1O.50,6", "CAP,10,1");

        lote.undo(edit);

        assertThat(rejectedBy(owner.send("norte", "HAT,1O.50,7", "CAP,10,1"))).isOne();
    }

    @Test
    void aMendIsForOneSupplierAndOneCode() {
        mend(owner.send("norte", "HAT,1O.50,5", "CAP,10,1"), "price", "10.50");

        assertThat(rejectedBy(owner.send("sul", "HAT,1O.50,5", "CAP,10,1"))).isOne();
        assertThat(rejectedBy(owner.send("norte", "HAT,1O.50,5", "CAP,1O.50,1")))
                .isOne();
    }

    @Test
    void aFormulasErrorIsNotTakenForTheSameTypo() {
        mend(owner.send("norte", "HAT,#N/A,5", "CAP,10,1"), "price", "10.50");

        assertThat(rejectedBy(owner.send("norte", "HAT,#N/A,6", "CAP,10,1"))).isOne();
    }

    @Test
    void aMendedPackGoesWithWhateverCostTheListGives() {
        String headers = "Code,Cost,Pack,Stock\n";
        mend(
                owner.run(owner.importing("norte", headers + "HAT,60,sixx,5\nCAP,20,2,1\n") + " --map pack=Pack"),
                "extra:Pack",
                "6");

        owner.run(owner.importing("norte", headers + "HAT,66,sixx,5\nCAP,20,2,1\n"));

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aSheetOfSellingPricesIsMendedInItsPreviewAndItsImport() {
        String sheet = "sku;price;stock\nHAT;1.2OO;%d\nCAP;20,50;1\n";
        mend(owner.sheet(sheet.formatted(5)), "price", "1200.125");

        Preview preview = lote.services().imports().previews().of(lote.file(sheet.formatted(6)), LoteFixture.PLAIN);
        owner.sheet(sheet.formatted(6));

        assertThat(preview.totals().rejected()).isZero();
        assertThat(owner.shows("HAT")).isEqualTo("1200.125×6");
    }

    /** Changes one box of the form for the first row, and returns the edit's number. */
    private long mend(long list, String box, String text) {
        RowPlace row = new RowPlace(0, 2);
        Map<String, String> typed = new HashMap<>(lote.services().reports().cellsOf(list, row, DecimalMark.POINT));
        typed.put(box, text);
        return lote.services()
                .edits()
                .mend(list, row, typed.remove("sku"), typed, DecimalMark.POINT, Caller.WINDOW)
                .id();
    }

    private int rejectedBy(long job) {
        return lote.jobs().status(job).counts().rejected();
    }
}
