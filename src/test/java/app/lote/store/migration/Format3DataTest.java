package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.job.JobState;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Works on with the data that {@link ReleaseScenario} left with version 0.3.0. Its {@code status.jsonl} has the jobs' numbers. */
class Format3DataTest {
    private static final int SUM_OF_NUMBERS = IntStream.rangeClosed(1, 20).sum();

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void copy() throws IOException {
        ReleasedFolder.FORMAT_3.copyTo(lote);
    }

    @Test
    void noTableOfTheReleaseIsEmpty() {
        try (Handle handle = Jdbi.open("jdbc:h2:" + lote.data().resolve("lote-3"))) {
            assertThat(handle.select("SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC'")
                            .mapTo(String.class)
                            .list())
                    .isNotEmpty()
                    .filteredOn(table -> !table.startsWith("DRY_RUN"))
                    .filteredOn(table -> handle.select("SELECT COUNT(*) FROM " + table)
                                    .mapTo(long.class)
                                    .one()
                            == 0)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"long.csv, outlet, 1", "slow.csv, annex, 10"})
    void aPausedImportGoesOn(String file, String catalog, int factor) {
        assertThat(lote.products(catalog)).hasSizeBetween(1, 19);

        assertThat(lote.resume(importOf(file)).counts().created()).isEqualTo(20);

        assertThat(sumOfPrices(catalog)).isEqualTo(factor * SUM_OF_NUMBERS);
    }

    @Test
    void aPausedUndoGoesOn() {
        assertThat(sumOfPrices("depot")).isStrictlyBetween(SUM_OF_NUMBERS, SUM_OF_NUMBERS + 20);

        assertThat(lote.resume(importOf("dearer.csv")).isUndone()).isTrue();

        assertThat(sumOfPrices("depot")).isEqualTo(SUM_OF_NUMBERS);
    }

    @Test
    void aPausedDryRunGoesOnWithoutSaving() {
        List<Product> before = lote.products("kitchen");

        assertThat(lote.resume(importOf("tried.csv")).counts().created()).isEqualTo(20);

        assertThat(lote.products("kitchen")).isEqualTo(before);
    }

    @Test
    void aPausedPublishGoesOn() {
        assertThat(lote.resume(52).state()).isEqualTo(JobState.SUCCEEDED);

        assertThat(Commands.expect(lote, 0, "changes 52").out()).contains("CAF-001", "DOC-001", "MER-002");
        assertThat(Commands.run(lote, "publish toy --json")
                        .json()
                        .get("updated")
                        .getAsInt())
                .isZero();
    }

    @Test
    void aQueuedImportRunsWhenItIsDue() {
        lote.clock.advance(Duration.ofMinutes(10));

        lote.end(importOf("delayed.csv"));

        assertThat(sumOfPrices("delayed")).isEqualTo(SUM_OF_NUMBERS);
    }

    @Test
    void anImportThatAskedGoesOnWithTheAnswer() {
        Commands.expect(lote, 0, "resume " + importOf("unclear.csv") + " --map sku=alpha --map name=beta");

        assertThat(lote.products("unclear")).extracting(Product::name).containsExactly("Mug");
    }

    /** The dollar is at 5.25 plus 2%, and the markup is 100%. */
    @Test
    void aFailedDownloadGoesOnAtTheBanksLastRate() throws IOException {
        try (MockWebServer supplier = new MockWebServer()) {
            supplier.start();
            supplier.enqueue(new MockResponse.Builder()
                    .body("sku,cost,stock\nDOC-001,2.50,5\n")
                    .build());
            Commands.expect(lote, 0, "suppliers edit beta --link " + supplier.url("/beta.csv"));

            Commands.expect(lote, 0, "resume 31");
        }

        assertThat(product("DOC-001").price()).isEqualByComparingTo("26.78");
    }

    @Test
    void aListOfAnUnprovenSenderCanStillBeApplied() {
        assertThat(product("MER-003").price()).isEqualByComparingTo("22");

        Commands.expect(lote, 0, "apply " + importOf("unproven.csv"));

        assertThat(product("MER-003").price()).isEqualByComparingTo("24");
    }

    @Test
    void acceptingTakesTheHeldPriceButNotTheDismissedOne() {
        Commands.expect(lote, 0, "retry " + importOf("alfa-2.csv") + " --accept-changes");

        assertThat(product("CAF-003").price()).isEqualByComparingTo("98.90");
        assertThat(product("CAF-004").price()).isEqualByComparingTo("22.90");
    }

    /** Each cost loses 2% and 1%, and gains 0.50 of freight, 60% of markup and 5% of VAT. */
    @Test
    void theNextListGoesByTheMendsTermsTiesAndLocks() {
        Path list = lote.file("""
                Code,EAN,Name,Cost,Pack,Discount,IPI,RRP,MAP,Stock
                A1,7890000410458,Capsules,1O.50,UN,,,,,30
                A2,7890000410106,Beans,330.00,CX 10,10%,5%,49.90,39.90,18
                A6,,Moedor manual de café,90.00,UN,,,,,4
                A7,,Tapioca snack,1.00,UN,,,,,60
                """);

        assertThat(Commands.run(lote, "import " + lote.home.relativize(list) + " --supplier alfa --json")
                        .json()
                        .get("rejected")
                        .getAsInt())
                .isZero();

        assertThat(Stream.of("CAF-006", "CAF-001", "UTE-005", "MER-004")
                        .map(sku -> product(sku).price().toPlainString()))
                .containsExactly("18.9", "51.9", "60", "10.9");
    }

    @Test
    void anImportRestoresWhatItHasInheritedFromAnUndoneOne() {
        lote.undo(importOf("third.csv"));

        assertThat(lote.services().catalog().find("kitchen", "K1").orElseThrow().stock())
                .isEqualByComparingTo("1");
    }

    @Test
    void aRemovedSupplierCanBeBroughtBack() {
        lote.undo(28);

        assertThat(product("MER-001").stock()).isEqualByComparingTo("9");
    }

    @Test
    void settingsDismissalsAndNotificationsAreKept() {
        assertThat(lote.services().preferences().get().keepDays()).isEqualTo(400);
        assertThat(lote.services().concerns().all()).isEmpty();
        assertThat(lote.services().notifiedAlerts().all()).containsExactly("held shop 1 1");
    }

    private long importOf(String file) {
        return lote.jobs().all().stream()
                .filter(job -> job.isImport()
                        && job.importSpec().fileCopy() != null
                        && job.file().name().equals(file))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private Product product(String sku) {
        return lote.services().catalog().find("loja", sku).orElseThrow();
    }

    private int sumOfPrices(String catalog) {
        return lote.products(catalog).stream()
                .mapToInt(product -> product.price().intValueExact())
                .sum();
    }
}
