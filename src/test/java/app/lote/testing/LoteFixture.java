package app.lote.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.queue.Worker;
import app.lote.remote.secret.Secrets;
import app.lote.service.Jobs;
import app.lote.service.Lote;
import app.lote.store.files.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real Lote on a data folder of its own, with a settable clock and a price service. */
public final class LoteFixture implements AutoCloseable, AfterEachCallback {
    public static final ImportOptions PLAIN = ImportOptions.into(CatalogName.MAIN);

    public final SettableClock clock = new SettableClock();
    public final PriceServer prices = new PriceServer();
    public final Map<String, String> environment = new HashMap<>();
    public final Path home;
    private Lote lote;

    public LoteFixture() {
        try {
            home = Files.createTempDirectory("shop").toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String sku(int number) {
        return "P%05d".formatted(number);
    }

    public static String sheetOf(int rows) {
        return IntStream.rangeClosed(1, rows)
                .mapToObj(row -> sku(row) + ",Thing " + row + "," + row + ".50\n")
                .collect(Collectors.joining("", "sku,name,price\n", ""));
    }

    public static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(60)).pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(5));
    }

    public Path data() {
        return home.resolve("data");
    }

    /** Opened when first asked for, with no worker yet. */
    public synchronized Lote lote() {
        if (lote == null) {
            DataFolder folder = new DataFolder(data());
            folder.prepare();
            lote = new Lote(folder, clock, environment, Secrets.withoutKeychain());
            lote.open();
        }
        return lote;
    }

    public Jobs jobs() {
        return lote().jobs();
    }

    /** As when the app is closed. */
    public synchronized void quit() {
        if (lote != null) {
            lote.close();
            lote = null;
        }
    }

    public void work() {
        lote().worker().start(Worker.Duty.EVERYTHING);
    }

    public ImportOptions lookedUp() {
        return PLAIN.with(prices.pricing());
    }

    public Path file(String text) {
        try {
            return Files.writeString(Files.createTempDirectory(home, "in").resolve("sheet.csv"), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long accept(String text, ImportOptions options, Duration delay) {
        return lote().submissions()
                .file(file(text), options, delay, Caller.WINDOW)
                .id();
    }

    public long start(String text, ImportOptions options) {
        work();
        return accept(text, options, Duration.ZERO);
    }

    public JobStatus run(String text) {
        return run(text, PLAIN);
    }

    public JobStatus run(String text, ImportOptions options) {
        return end(start(text, options));
    }

    public JobStatus resume(long id) {
        return end(jobs().resume(id, Caller.WINDOW).id());
    }

    public JobStatus undo(long id) {
        return end(jobs().undo(id, Caller.WINDOW).id());
    }

    public JobStatus retry(long id, boolean anyChange) {
        return end(lote().submissions().retry(id, anyChange, Caller.WINDOW).id());
    }

    /** Starts an import with lookups, and returns once it is stuck at that row with every whole batch before it saved. */
    public long startStuckAt(int row, String text) {
        prices.holdReplyTo(sku(row));
        long id = start(text, lookedUp());
        int batch = SaveOptions.DEFAULT.batchSize();
        soon().until(() -> prices.wasAskedFor(sku(row)));
        until(id, job -> job.counts().cursor() >= (row - 1) / batch * batch);
        return id;
    }

    public JobStatus end(long id) {
        work();
        return until(id, job -> !job.state().isActive());
    }

    public JobStatus until(long id, Predicate<JobStatus> condition) {
        return soon().until(() -> jobs().status(id), condition);
    }

    public List<Product> products() {
        return products(CatalogName.MAIN);
    }

    public List<Product> products(String catalog) {
        return lote().catalog().page(ProductQuery.all(catalog), 0, 100_000);
    }

    public Product product(String sku) {
        return lote().catalog().find(CatalogName.MAIN, sku).orElseThrow();
    }

    /** Such as "A=1.5 B=2". */
    public String priceList() {
        return products().stream()
                .map(product -> product.sku() + "="
                        + (product.price() == null ? "" : product.price().toPlainString()))
                .collect(Collectors.joining(" "));
    }

    /** Each as its row, kind and code. */
    public List<String> problems(long id) {
        return lote().reports()
                .problems(id)
                .map(problem -> problem.row() + " " + problem.kind().key() + " "
                        + problem.message().code())
                .toList();
    }

    /** The catalog holds exactly the first rows of {@link #sheetOf}, at the service's prices. */
    public void assertHoldsFirst(int rows) {
        assertThat(products().stream().map(product -> product.sku() + " " + product.price()))
                .isEqualTo(IntStream.rangeClosed(1, rows)
                        .mapToObj(row -> sku(row) + " " + PriceServer.priceOf(sku(row)))
                        .toList());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        quit();
        prices.close();
        FileUtils.deleteQuietly(home.toFile());
    }
}
