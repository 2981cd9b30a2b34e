package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * An owner at the terminal. The catalog has HAT and CAP, each at 20 BRL with 2 in stock. The suppliers "norte" and "sul"
 * double their costs, and their stock is sold.
 */
final class SupplierFixture implements BeforeEachCallback, AfterEachCallback {
    final LoteFixture lote = new LoteFixture();

    @Override
    public void beforeEach(ExtensionContext context) {
        lote.run("sku,price,currency,stock\nHAT,20,BRL,2\nCAP,20,BRL,2\n");
        run("suppliers add norte --markup 100 --stock supplier");
        run("suppliers add sul --markup 100 --stock supplier");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        lote.close();
    }

    /** Fails the test unless the command ends with that status. */
    Commands.Result expect(int status, String line) {
        return Commands.expect(lote, status, line);
    }

    /** The command may hold changes, but must not fail. Returns the number of the latest job. */
    long run(String line) {
        Commands.Result result = Commands.run(lote, line);
        assertThat(result.status()).as("lote %s: %s", line, result.err()).isIn(0, 3);
        return lote.jobs().all().size();
    }

    /** Each row is "code,cost,stock". */
    long send(String supplier, String... rows) {
        return run(importing(supplier, "Code,Cost,Stock\n" + String.join("\n", rows) + "\n"));
    }

    String importing(String supplier, String text) {
        return "import " + lote.file(text) + " --supplier " + supplier;
    }

    long sheet(String text) {
        return run("import " + lote.file(text) + " --no-supplier");
    }

    /** Such as "20×2", "20×0, 50 held" or "20×2, tie held". */
    String shows(String sku) {
        Product product = lote.product(sku);
        String held = lote.jobs().all().stream()
                .flatMap(job -> job.heldWaiting() == 0
                        ? Stream.empty()
                        : lote.services().reports().heldWaiting(job.id(), 0, 100).stream())
                .filter(change -> change.product().sku().equals(sku))
                .map(change -> change.proposed() instanceof Value.Price price
                        ? ", " + price.amount().toPlainString() + " held"
                        : ", tie held")
                .collect(Collectors.joining());
        return product.price().toPlainString() + "×" + product.stock().toPlainString() + held;
    }

    /** The SKUs that {@code products} lists with those options. */
    List<String> listed(String options) {
        return expect(0, "products --json " + options).jsonLines().stream()
                .map(product -> product.get("sku").getAsString())
                .toList();
    }
}
