package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real Lote with a mock shop that is connected as "loja". */
public final class ShopFixture implements AutoCloseable, AfterEachCallback {
    public static final String NAME = "loja";

    public final LoteFixture lote = new LoteFixture();
    public final MockShop mock;
    private final ShopKind kind;

    public ShopFixture(ShopKind kind) {
        this.kind = kind;
        this.mock = MockShop.of(kind);
        lote.environment.put("SHOP_KEY", mock.secret());
    }

    public Shops shops() {
        return lote.services().shops();
    }

    public ShopForm form(String catalog, String location) {
        return new ShopForm(NAME, kind, mock.address(), location, catalog, "SHOP_KEY");
    }

    public void connect() {
        shops().add(form(CatalogName.MAIN, null), null, lote.environment);
    }

    public void connectThrough(WebHost host) {
        shops().add(
                        new ShopForm(NAME, kind, host.address(), null, CatalogName.MAIN, "SHOP_KEY"),
                        null,
                        lote.environment);
    }

    /** Connects, if that is still to do. */
    public JobStatus pull() {
        if (shops().find(NAME).isEmpty()) {
            connect();
        }
        return lote.end(shops().pull(NAME, Caller.WINDOW).id());
    }

    /** Of {@link MockShop#addMany}. */
    public void pullMany(int count) {
        mock.addMany(count);
        pull();
    }

    public void raisePricesTo11(int count) {
        setAll(count, "price", 11);
    }

    /** Imports that value for P1, P2 and so on. */
    public void setAll(int count, String column, int value) {
        lote.run(IntStream.rangeClosed(1, count)
                .mapToObj(number -> "P" + number + "," + value + "\n")
                .collect(Collectors.joining("", "sku," + column + "\n", "")));
    }

    public long startPublish() {
        lote.work();
        return shops().publish(NAME, PublishOptions.DEFAULT, Caller.WINDOW).id();
    }

    public JobStatus publish() {
        return publish(PublishOptions.DEFAULT);
    }

    public JobStatus publish(PublishOptions options) {
        return lote.end(shops().publish(NAME, options, Caller.WINDOW).id());
    }

    public JobStatus dryRun() {
        return publish(PublishOptions.DRY_RUN);
    }

    public JobStatus accept(JobStatus job, String... skus) {
        return lote.end(lote.services()
                .submitter()
                .retry(job.id(), new ImportSpec.Retry(true, Set.of(skus)), Caller.WINDOW)
                .id());
    }

    public int heldWaiting(JobStatus job) {
        return lote.jobs().status(job.id()).heldWaiting();
    }

    /** Each value that the shop has taken, such as "P1 price 11". */
    public List<String> writes() {
        return mock.writes().stream()
                .map(write -> write.sku() + " " + write.field() + " "
                        + write.value().stripTrailingZeros().toPlainString())
                .toList();
    }

    /** Such as "P1 held.sale". */
    public List<String> problems(JobStatus job) {
        return lote.services()
                .reports()
                .problems(job.id())
                .map(problem -> problem.sku() + " " + problem.message().code().replace("shop.", ""))
                .toList();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        lote.close();
        mock.close();
    }

    /** Adds a supplier whose stock is sold, at half as much again as its costs. */
    public void addSupplier(String name) {
        command("suppliers add " + name + " --markup 50 --stock supplier");
    }

    /** Imports these rows of code, cost and stock as that supplier's list. Returns the job's number. */
    public long list(String supplier, String... rows) {
        Path file = lote.file("Code,Cost,Stock\n" + String.join("\n", rows) + "\n");
        return command("import " + file + " --supplier " + supplier + " --json")
                .json()
                .get("id")
                .getAsLong();
    }

    /** Fails the test unless the command runs to its end. */
    public Commands.Result command(String line) {
        Commands.Result result = Commands.run(lote, line);
        assertThat(result.status())
                .as("lote %s: %s", line, result.err())
                .isIn(ExitStatus.DONE, ExitStatus.ROWS_REJECTED);
        return result;
    }
}
