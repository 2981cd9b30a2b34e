package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.Entity;
import app.lote.model.importing.SaveOptions;
import app.lote.queue.Caller;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final int ROWS = 3_000;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private Path database() {
        return lote.data().resolve("lote-3.mv.db");
    }

    private void leaveAClosedDatabase() {
        lote.run(sheetOf(ROWS), PLAIN.with(new SaveOptions(200, true, null)));
        lote.end(lote.services().submitter().apply(1, Caller.WINDOW).id());
        lote.quit();
    }

    private void assertOffersABackupThatHasEverything(Consumer<Lote> use) {
        try (Lote services = lote.unopened(lote.data())) {
            Path backup = services.backups().automatic().orElseThrow().file();
            for (int time = 0; time < 2; time++) {
                assertThatThrownBy(() -> {
                            services.lifecycle().open(percent -> {});
                            use.accept(services);
                        })
                        .hasMessageContaining("lote restore \"" + backup)
                        .extracting("reason")
                        .isEqualTo(Reason.DAMAGED);
            }
            services.backups().restore(backup);
        }
        assertThat(lote.services().backups().check())
                .returns(ROWS, Backups.Check::products)
                .returns(List.of(), Backups.Check::faults);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 30, 60, 95})
    void aDatabaseThatIsCutShortIsNoticedAtOnce(int percentLeft) throws IOException {
        leaveAClosedDatabase();
        try (FileChannel file = FileChannel.open(database(), StandardOpenOption.WRITE)) {
            file.truncate(file.size() * percentLeft / 100);
        }

        assertOffersABackupThatHasEverything(services -> {});
    }

    @Test
    void aCutIntoAFreshlyCompactedDatabaseIsNoticedAtOnce() throws IOException {
        lote.run(sheetOf(30_000));
        lote.quit();
        try (Database open = new Database(new DataFolder(lote.data()))) {
            new Compaction(open).run();
        }
        byte[] whole = Files.readAllBytes(database());

        for (int percentLeft = 5; percentLeft < 100; percentLeft += 10) {
            Files.write(database(), Arrays.copyOf(whole, whole.length / 100 * percentLeft));
            try (Database cut = new Database(new DataFolder(lote.data()))) {
                assertThatThrownBy(() -> cut.read(handle -> true))
                        .as("%d%% left", percentLeft)
                        .extracting("reason")
                        .isEqualTo(Reason.DAMAGED);
            }
        }
    }

    @Test
    void aMissingDatabaseIsNotMadeAnewNotEvenWithoutItsCountOfCommits() throws IOException {
        leaveAClosedDatabase();
        Files.delete(database());
        Files.delete(lote.data().resolve("commits-3"));

        assertOffersABackupThatHasEverything(services -> {});
    }

    @Test
    void aChangedLetterIsFoundByWhateverReadsIt() throws IOException, SQLException {
        leaveAClosedDatabase();
        changeOneRowUnnoticed("UPDATE products SET name = 'Thing 1284' WHERE name = 'Thing 1234'");
        List<AutomaticBackup> backups = AutomaticBackup.allIn(new DataFolder(lote.data()));

        assertThatThrownBy(() -> lote.product(LoteFixture.sku(1234))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> lote.services().backups().backUpTo(lote.home.resolve("own.zip")))
                .hasMessageContaining("damaged");
        lote.run("sku,price\nNEW,1\n");
        soon().until(() -> lote.services().worker().tidyingTroubles().stream()
                .anyMatch(trouble -> trouble.reason() == Reason.DAMAGED));
        lote.quit();

        assertThat(AutomaticBackup.allIn(new DataFolder(lote.data()))).isEqualTo(backups);
        assertOffersABackupThatHasEverything(services -> services.backups().check());
    }

    @Test
    void whicheverBlockIsZeroedEitherNothingIsWrongOrItIsCalledDamage() throws IOException {
        lote.run(sheetOf(ROWS));
        List<Product> products = lote.products();
        lote.quit();
        byte[] sound = Files.readAllBytes(database());
        byte[] commits = Files.readAllBytes(lote.data().resolve("commits-3"));
        int noticed = 0;
        for (int block = sound.length / 4096 - 1; block >= 0; block -= 7) {
            byte[] bytes = sound.clone();
            Arrays.fill(bytes, block * 4096, (block + 1) * 4096, (byte) 0);

            Files.write(database(), bytes);
            Files.write(lote.data().resolve("commits-3"), commits);
            try (Lote services = lote.unopened(lote.data())) {
                catchThrowable(() -> services.backups().check()); // a second attempt must give the same reason
                services.backups().check();
                assertThat(services.catalog().page(ProductQuery.all("main"), 0, ROWS))
                        .isEqualTo(products);
            } catch (Failure e) {
                assertThat(e.reason()).as("block %d: %s", block, e.getCause()).isEqualTo(Reason.DAMAGED);
                noticed++;
            }
        }
        assertThat(noticed).isPositive();
    }

    @Test
    void aDatabaseThatDoesNotOpenIsNotKeptOpen() throws IOException {
        lote.run(Files.readString(Path.of("samples/products.csv")));
        lote.quit();
        byte[] sound = Files.readAllBytes(database());
        for (int block = 0; block < 24; block++) {
            byte[] bytes = sound.clone();
            Arrays.fill(bytes, block * 4096, (block + 1) * 4096, (byte) 0);
            Files.write(database(), bytes);
            try (Database damaged = new Database(new DataFolder(lote.data()))) {
                catchThrowable(() -> damaged.read(handle -> true));
            }
            try (FileChannel file = FileChannel.open(database(), StandardOpenOption.WRITE)) {
                assertThatCode(file::tryLock).as("block %d", block).doesNotThrowAnyException();
            }
        }
    }

    @Test
    void theCheckFindsASkuThatStandsTwice() throws SQLException {
        lote.run("sku,price\nA,1\n");
        lote.quit();
        try (Database database = new Database(new DataFolder(lote.data()))) {
            database.write(handle -> {
                ProductTable.CATALOGS.insert(
                        handle,
                        List.of(new StoredProduct(
                                Entity.of(1, 2), Product.builder("A").build(), false, PriceOrigin.NONE)));
                return true;
            });
        }

        assertThatThrownBy(() -> lote.services().backups().check())
                .hasMessageContaining("damaged")
                .hasRootCauseMessage("a SKU stands twice");
    }

    @Test
    void theCheckNamesADamagedFileCopy() throws IOException {
        long id = lote.run("sku,price\nA,1\nB,dunno\n").id();
        lote.quit();
        Files.writeString(lote.services().imports().copyOf(lote.jobs().status(id)), "sku,price\nA,1\nB,99999\n");

        assertThat(lote.services().backups().check().faults())
                .extracting(Message::code)
                .containsExactly("core.check.copy-damaged");
        assertThat(lote.retry(id, false).error().code()).isEqualTo("core.import.copy-changed");
    }

    @Test
    void theCheckReplacesADamagedBackup() throws IOException {
        lote.run("sku,price\nA,1\n");
        lote.quit();
        Files.writeString(lote.services().backups().automatic().orElseThrow().file(), "rubbish");

        assertThat(lote.services().backups().check().faults())
                .extracting(Message::code)
                .containsExactly("core.check.backup-replaced");
        assertThat(lote.services().backups().check().faults()).isEmpty();
    }

    @Test
    void aDatabaseThatIsOnlyLockedIsNotCalledDamaged() throws IOException {
        leaveAClosedDatabase();
        try (FileChannel file = FileChannel.open(database(), StandardOpenOption.WRITE);
                Lote services = lote.unopened(lote.data())) {
            file.lock();

            assertThatThrownBy(() -> services.lifecycle().open(percent -> {}))
                    .hasMessageContaining("Another program")
                    .extracting("reason")
                    .isEqualTo(Reason.STORAGE);
        }
    }

    @Test
    void aChangedDigitInAMarkupIsFoundByTheCheck() throws SQLException {
        Commands.expect(lote, 0, "suppliers add alfa --markup 4321");
        lote.quit();

        changeOneRowUnnoticed("UPDATE suppliers SET rules = REPLACE(rules, '4321', '4331') WHERE rules LIKE '%4321%'");

        assertThat(Commands.expect(lote, 1, "check").err()).contains("damaged");
    }

    /** As a fault of the disk would. Pages are compressed, so the text cannot be found among the file's bytes. */
    private void changeOneRowUnnoticed(String update) throws SQLException {
        try (Connection raw =
                DriverManager.getConnection("jdbc:h2:" + lote.data().resolve("lote-3"))) {
            assertThat(raw.createStatement().executeUpdate(update)).isOne();
            raw.createStatement().execute("SHUTDOWN COMPACT"); // so that the change is not merely appended
        }
    }
}
