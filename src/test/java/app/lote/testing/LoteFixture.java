package app.lote.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.app.Wiring;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.queue.Worker;
import app.lote.remote.bank.BankClient;
import app.lote.remote.secret.Keychain;
import app.lote.remote.secret.Secrets;
import app.lote.service.Lote;
import app.lote.service.job.Jobs;
import app.lote.service.supplier.SupplierEditor;
import app.lote.store.db.Schema;
import app.lote.store.files.DataFolder;
import app.lote.support.Sleeper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    /** It counts from the next start. */
    public Keychain keychain = Keychain.NONE;

    public final Path home;
    /** Waits for a shop take no time: they only move the clock. */
    public volatile Sleeper sleeper = time -> {
        clock.advance(time);
        return CompletableFuture.completedFuture(true);
    };

    private Lote services;

    public LoteFixture() {
        // Whatever rule a test saves, it calls no real bank.
        environment.put(BankClient.ADDRESS_VARIABLE, prices.address());
        try {
            home = QuickFolders.newHome().toRealPath();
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
    public synchronized Lote services() {
        if (services == null) {
            DataFolder folder = new DataFolder(data());
            boolean isNew = Files.notExists(data());
            folder.prepare();
            if (isNew) {
                QuickFolders.addDatabase(folder);
            }
            services = unopened(folder.root());
            services.lifecycle().open(percent -> {});
        }
        return services;
    }

    public Jobs jobs() {
        return services().jobs();
    }

    /** As when the app is closed. */
    public synchronized void quit() {
        if (services != null) {
            services.close();
            services = null;
        }
    }

    public void work() {
        services().worker().start(Worker.Duty.EVERYTHING);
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
        return services()
                .imports()
                .file(file(text), options, SupplierChoice.UNSTATED, delay, Caller.WINDOW)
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

    /** Adds or changes a supplier, and waits until its rules apply. */
    public Supplier save(Supplier supplier) {
        SupplierEditor.Saved saved = services().suppliers().editor().save(SupplierEdit.of(supplier), Caller.WINDOW);
        if (saved.job() != null) {
            end(saved.job().id());
        }
        return saved.supplier();
    }

    public JobStatus resume(long id) {
        return end(jobs().resume(id, Caller.WINDOW).id());
    }

    public JobStatus undo(long id) {
        return end(jobs().undo(id, Caller.WINDOW).id());
    }

    public JobStatus retry(long id, boolean anyChange) {
        return end(services()
                .submitter()
                .retry(id, new ImportSpec.Retry(anyChange, Set.of()), Caller.WINDOW)
                .id());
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

    /** Starts a job and pauses it right after its so-manyth commit, unless it ends before that. */
    public JobStatus pauseAfter(int commits, LongSupplier start) {
        Jobs jobs = jobs();
        AtomicInteger left = new AtomicInteger(commits);
        CompletableFuture<Long> id = new CompletableFuture<>();
        Thread pausing = new Thread(() -> jobs.pause(id.join()));
        clock.onMillis(() -> {
            if (isInBatch() && left.decrementAndGet() == 0) {
                id.join();
                pausing.start();
                soon().until(() -> pausing.getState() == Thread.State.WAITING
                        && Stream.of(pausing.getStackTrace())
                                .anyMatch(frame -> frame.getMethodName().equals("lock")
                                        && frame.getClassName().endsWith("ReentrantLock")));
            }
        });
        id.complete(start.getAsLong());
        JobStatus status = end(id.join());
        clock.onMillis(() -> {});
        return status;
    }

    private static boolean isInBatch() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith("ChangeWriter")));
    }

    /** Moves the clock on by each number of days in turn, and has the housekeeping done after each. */
    public void tidyAfterDays(int first, int then) {
        for (int days : then == 0 ? List.of(first) : List.of(first, then)) {
            quit();
            clock.advance(Duration.ofDays(days));
            services().catalog().create(CatalogName.MAIN); // a commit, as any command that changes something makes
            services().worker().tidyAfterCommand();
        }
    }

    /** Closes Lote and runs a statement on its database. Returns the first value of a query. */
    public long sql(String statement) throws SQLException {
        quit();
        try (Connection connection =
                        DriverManager.getConnection("jdbc:h2:" + data().resolve("lote-3") + ";REUSE_SPACE=FALSE");
                Statement sql = connection.createStatement()) {
            return sql.execute(statement) && sql.getResultSet().next()
                    ? sql.getResultSet().getLong(1)
                    : 0;
        }
    }

    /**
     * Closes Lote and searches all of its data folder. A database's pages are compressed, which can break a text up, so
     * each database is searched as an SQL dump too, with its binary values as hex.
     */
    public void assertNowhereStored(String secret) throws IOException, SQLException {
        quit();
        try (Stream<Path> walk = Files.walk(data())) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as("%s", file)
                        .doesNotContain(secret);
                if (Schema.versionOf(file) > 0) {
                    assertThat(dumpOf(file))
                            .as("the dump of %s", file)
                            .contains("INSERT INTO")
                            .doesNotContain(secret, HexFormat.of().formatHex(secret.getBytes(StandardCharsets.UTF_8)));
                }
            }
        }
    }

    private static String dumpOf(Path database) throws SQLException {
        String url = "jdbc:h2:" + database.toString().replace(".mv.db", "") + ";ACCESS_MODE_DATA=r";
        StringBuilder dump = new StringBuilder();
        try (Connection connection = DriverManager.getConnection(url);
                ResultSet lines = connection.createStatement().executeQuery("SCRIPT")) {
            while (lines.next()) {
                dump.append(lines.getString(1));
            }
        }
        return dump.toString();
    }

    public Lote unopened(Path folder) {
        return Wiring.lote(
                new DataFolder(folder),
                clock,
                time -> sleeper.after(time),
                environment,
                new Secrets(folder, false, keychain));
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
        return services().catalog().page(ProductQuery.all(catalog), 0, 100_000);
    }

    public Product product(String sku) {
        return services().catalog().find(CatalogName.MAIN, sku).orElseThrow();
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
        return services()
                .reports()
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
        QuickFolders.skipLastBackup(new DataFolder(data()));
        quit();
        prices.close();
        FileUtils.deleteQuietly(home.toFile());
    }
}
