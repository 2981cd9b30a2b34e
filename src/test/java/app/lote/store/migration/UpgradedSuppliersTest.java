package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierRules;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Works on with the data that {@code make-format-2.sh suppliers} made with version 0.2.0. Its comments give the jobs' numbers. */
class UpgradedSuppliersTest {
    private static final int REVIEW = 29;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void copyTheFolder() throws IOException {
        ReleasedFolder.SUPPLIERS.copyTo(lote);
    }

    @Test
    void oneJobHoldsAllThatTodaysRulesWouldChange() {
        assertThat(lote.jobs().all()).hasSize(REVIEW);
        assertThat(lote.services().reports().problems(REVIEW).filter(problem -> problem.kind() == Problem.Kind.HELD))
                .extracting(Problem::sku)
                .containsExactly("CAF-001", "CAF-004", "CHA-001", "DOC-001", "DOC-002", "MER-001", "MER-003");
    }

    @Test
    void theUserIsToldOfTheReview() {
        try (var unopened = lote.unopened(lote.data())) {
            assertThat(unopened.lifecycle().open(percent -> {}).map(Texts.english()::get))
                    .hasValueSatisfying(news -> assertThat(news).contains("lote-2.mv.db", "lote problems 29"));
        }
    }

    @Test
    void theReviewHasNothingToUndo() {
        assertThat(Commands.run(lote, "undo " + REVIEW).err()).contains("nothing to undo");
        assertThat(shown("loja", "CHA-001")).isEqualTo("12/14");
    }

    /** Without the catalog "loja", each product has what its offers give, even those of the paused list and undo. */
    @Test
    void aFolderThatAgreesWithItsRulesGetsNoReview() throws SQLException {
        inFormat2(
                "DELETE FROM suppliers WHERE name IN ('alfa', 'beta'); UPDATE catalogs SET name = NULL WHERE name = 'loja'");

        assertThat(lote.jobs().all()).hasSize(REVIEW - 1);
        assertThat(Commands.expect(lote, 0, "product yes-1 --catalog annex").out())
                .contains("Best offer: yes");
    }

    /** Each product is given as its price and its stock, after the commands. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            retry 29 --accept-changes                           | CAF-001 | 39.6/15
            retry 29 --accept-changes                           | CHA-001 | 12/10
            retry 29 --accept-changes                           | MER-001 | 30/0
            retry 29 --accept-changes                           | MER-003 | 18/0
            retry 29 --accept-changes                           | CAF-004 | 24/0
            retry 29 --accept-changes                           | CAF-002 | 85/7
            retry 29 --accept-changes                           | CAF-006 | 22/10
            retry 29 --accept-changes                           | CHA-002 | 9.5/10
            retry 29 --accept-changes; undo 30                  | CHA-001 | 12/14
            retry 29 --accept-changes; undo 30                  | CAF-001 | 33/15
            dismiss 29                                          | CAF-001 | 33/15
            dismiss 29                                          | MER-001 | 30/9
            retry 8 --accept-changes                            | CAF-004 | 60/10
            retry 29 --accept-changes; retry 8 --accept-changes | CAF-004 | 60/10
            reprice alfa                                        | CAF-002 | 80/7
            undo 9                                              | CAF-005 | 44/0
            undo 9; retry 8 --accept-changes                    | CAF-005 | 100/10
            undo 8                                              | CAF-005 | 44/10
            undo 8                                              | CAF-004 | 24/10
            undo 10                                             | CHA-002 | 9/10
            undo 12                                             | CAF-002 | 80/10
            undo 6                                              | MER-003 | 18/7
            undo 6                                              | MER-005 | 14.9/22
            undo 7                                              | MER-001 | 29.9/9
            undo 13; undo 4                                     | DOC-001 | 22.9/44
            undo 4                                              | CAF-001 | 40/10
            """)
    void oldJobsAndTheReviewDoWhatTheOwnerExpects(String commands, String sku, String expected) {
        for (String command : commands.split("; ", -1)) {
            assertThat(Commands.run(lote, command).status()).as(command).isIn(0, 3);
        }

        assertThat(shown("loja", sku)).isEqualTo(expected);
    }

    @Test
    void aHeldWithdrawalCanBeAccepted() {
        Commands.expect(lote, 0, "retry 23 --accept-changes");

        assertThat(shown("annex", "open-2")).isEqualTo("20/3");
        assertThat(shown("annex", "open-3")).isEqualTo("20/0");
        assertThat(shown("annex", "no-3")).isEqualTo("20/3");
    }

    @Test
    void anAcceptedWithdrawalWaitsAgainOnceItIsUndone() {
        Commands.expect(lote, 0, "undo 24");

        assertThat(shown("annex", "yes-3")).isEqualTo("20/3");
        assertThat(lote.jobs().status(19).heldWaiting()).isOne();
    }

    @Test
    void aPausedUndoOfAListGoesOn() {
        assertThat(lote.resume(26)).matches(JobStatus::isUndone);

        assertThat(IntStream.rangeClosed(1, 400))
                .allMatch(cost -> shown("depot", "B" + cost).equals(2 * cost + "/2"));
    }

    @Test
    void aPausedListGoesOn() {
        assertThat(lote.resume(27).counts().created()).isEqualTo(400);

        assertThat(IntStream.rangeClosed(1, 400))
                .allMatch(cost -> shown("outlet", "S" + cost).equals(2 * cost + "/2"));
    }

    @Test
    void aDryRunCanBeApplied() {
        Commands.run(lote, "apply 15");

        assertThat(shown("loja", "DOC-002")).isEqualTo("30/8");
    }

    @Test
    void theNextListIsReadAsBefore() throws IOException {
        Commands.run(lote, "import " + lote.file("sku,cost,stock,IPI\nDOC-001,2,4,25\n") + " --supplier beta");

        assertThat(shown("loja", "DOC-001")).isEqualTo("30/4");
        assertThat(shown("loja", "DOC-002")).as("which the list leaves out").isEqualTo("20/5");
        assertThat(lote.services().suppliers().get("beta"))
                .returns(SupplierRules.Missing.KEEP, beta -> beta.rules().missing())
                .returns(1, beta -> beta.lists().size());
    }

    @Test
    void aListWithTheSameCostsUndoesNoChoice() throws IOException {
        String list = "sku,cost,stock\nCAF-002,40,6\nCAF-006,25,9\nCHA-002,6,8\n";

        Commands.run(lote, "import " + lote.file(list) + " --supplier alfa --partial");

        assertThat(shown("loja", "CAF-002")).isEqualTo("85/6");
        assertThat(shown("loja", "CAF-006")).isEqualTo("22/9");
        assertThat(shown("loja", "CHA-002")).isEqualTo("9.5/8");
    }

    @Test
    void aLinkStillPublishesToItsShop() {
        Supplier alfa = lote.services().suppliers().get("alfa");

        assertThat(alfa.defaults().publishTo()).isEqualTo(new Supplier.Destination(1, "toy"));
        assertThat(alfa.lists())
                .singleElement()
                .returns("127.0.0.1", list -> list.origin().host())
                .returns(List.of("sku", "cost", "stock"), SupplierList::headers);
    }

    @Test
    void theShopStillHasWhatItWasSent() {
        assertThat(Commands.expect(lote, 3, "publish toy --json").json())
                .returns(0, publish -> publish.get("updated").getAsInt())
                .returns(1, publish -> publish.get("held").getAsInt());
    }

    @Test
    void productsThatLostTheirSupplierAreListed() {
        assertThat(Commands.expect(lote, 0, "products --catalog loja --no-supplier")
                        .out()
                        .lines()
                        .skip(1))
                .map(line -> line.split(" ", -1)[0])
                .contains("MER-001", "MER-003")
                .doesNotContain("CHA-001", "MER-005");
    }

    @Test
    void costsHaveTheHistoryThatTheJournalTells() {
        assertThat(costsOf("DOC-001")).containsExactly("2 by 4", "2.2 by 13");
        assertThat(costsOf("DOC-002")).as("whose second cost was undone").containsExactly("2 by 4");
    }

    /** A journal ends 90 days back, so most data has lost its first lists. */
    @Test
    void nothingMovesWhereTheJournalHasBeenPruned() throws SQLException {
        inFormat2(
                "DELETE FROM journal WHERE job BETWEEN -17 AND 17; UPDATE jobs SET shelf = 'PRUNED' WHERE ABS(id) <= 17");

        assertThat(Stream.of("CAF-001", "CAF-002", "CHA-001", "CHA-002", "MER-001")
                        .map(sku -> shown("loja", sku)))
                .containsExactly("33/15", "85/7", "12/14", "9.5/10", "30/9");
        assertThat(costsOf("DOC-001")).containsExactly("2.2 by 4");
    }

    @Test
    void nothingMovesWhereNoRuleGivesAPriceOrAStockAnyMore() throws SQLException {
        inFormat2("""
                UPDATE suppliers SET definition = REPLACE(REPLACE(definition, '"markup":100,', ''), '"stock":"SUPPLIER"', '"stock":"OWN"')""");

        assertThat(shown("loja", "DOC-001")).isEqualTo("24.2/6");
        assertThat(shown("annex", "no-3")).isEqualTo("20/3");
        Commands.expect(lote, 0, "reprice beta");
        assertThat(shown("loja", "DOC-001")).isEqualTo("24.2/6");
    }

    @Test
    void theSmallFilesBecomeTables() throws SQLException {
        lote.services();

        assertThat(
                        lote.sql(
                                "SELECT COUNT(*) FROM moved_files m JOIN jobs j ON j.file_copy = m.copy WHERE j.id = 28 AND uri LIKE '%/dropped.csv'"))
                .isOne();
        assertThat(lote.sql("SELECT COUNT(*) FROM notified_alerts WHERE alert_key = 'held shop 1 1'"))
                .isOne();
    }

    @Test
    void aFileOfTheUsersIsNotTakenForLotes() throws IOException, SQLException {
        Files.writeString(lote.data().resolve("notified.txt"), "Call alfa\nCall beta\n");
        lote.services();

        assertThat(lote.sql("SELECT COUNT(*) FROM notified_alerts")).isZero();
    }

    private List<String> costsOf(String sku) {
        Offer offer = lote.services()
                .suppliers()
                .sourcing("loja", lote.services().catalog().find("loja", sku).orElseThrow())
                .offers()
                .get(0);
        return lote.services().catalog().costHistory(offer).stream()
                .map(cost -> cost.price().toPlainString() + " by " + cost.job())
                .toList();
    }

    private String shown(String catalog, String sku) {
        Product product = lote.services().catalog().find(catalog, sku).orElseThrow();
        return product.price().toPlainString() + "/" + product.stock().toPlainString();
    }

    private void inFormat2(String statements) throws SQLException {
        try (Connection old =
                DriverManager.getConnection("jdbc:h2:" + lote.data().resolve("lote-2"))) {
            old.createStatement().execute(statements);
        }
    }

    @Test
    void whatOldListsMovedIsTakenFromTheirJournal() {
        assertThat(Commands.expect(lote, 0, "costs alfa").err()).contains("3 raised · +32.9% on average");
        assertThat(Commands.expect(lote, 0, "costs beta").out())
                .containsPattern("DOC-001 +2.00 USD +2.20 USD")
                .doesNotContain("DOC-002");
        assertThat(Commands.expect(lote, 0, "costs yes").err()).contains("8 dropped");
    }

    @Test
    void anOldListsWordsForStockAreAskedAboutOnce() {
        String sending = "import " + lote.file("sku,cost,stock,IPI\nDOC-001,2,plenty,25\n") + " --supplier beta";

        assertThat(Commands.expect(lote, 1, sending).err())
                .contains("--stock-word \"plenty=10\"")
                .doesNotContain("--map");
        Commands.run(lote, sending + " --stock-word plenty=6");

        assertThat(Commands.run(lote, sending).status()).isNotEqualTo(1);
        assertThat(shown("loja", "DOC-001")).isEqualTo("30/6");
    }
}
