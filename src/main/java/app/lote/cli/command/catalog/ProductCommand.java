package app.lote.cli.command.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.change.ProductState;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Sourcing;
import app.lote.service.json.OfferJson;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class ProductCommand extends LoteCommand {
    @Parameters(paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    private record Details(
            Sourcing.PriceBasis priceBasis,
            @Nullable BigDecimal ownStock,
            @Nullable Message working,
            List<JsonObject> offers,
            List<PastPrice> history) {}

    private record CostHistory(List<PastPrice> history) {}

    private record PastPrice(
            Instant since,
            BigDecimal price,
            @Nullable String currency,
            @SerializedName("import") long job,
            int row,
            Message source) {
        static List<PastPrice> of(List<PricePoint> history) {
            return history.stream()
                    .map(point -> new PastPrice(
                            point.since(), point.price(), point.currency(), point.job(), point.row(), point.source()))
                    .toList();
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        String name = CatalogName.of(catalog);
        ProductState state = context.lote().catalog().get(name, sku);
        Product product = state.product();
        CostedProduct costed = context.lote().catalog().findCosted(name, sku).orElseThrow();
        List<PricePoint> history = context.lote().catalog().priceHistory(name, sku);
        Sourcing sourcing = context.lote().suppliers().sourcing(name, product);
        List<Offer> offers = sourcing.offers();
        if (json) {
            terminal.print(PublicJson.of(
                    PublicJson.product(costed),
                    new Details(
                            sourcing.basis(),
                            state.derived().own(),
                            sourcing.workedLine(),
                            offers.stream()
                                    .map(offer -> PublicJson.of(
                                            OfferJson.of(offer),
                                            new CostHistory(PastPrice.of(
                                                    context.lote().catalog().costHistory(offer)))))
                                    .toList(),
                            PastPrice.of(history))));
            return ExitStatus.DONE;
        }
        Texts texts = terminal.texts();
        try (TextTable table = TextTable.indented(terminal)) {
            for (Field field : Field.ALL) {
                String value = new ProductWording(product, texts).of(field);
                table.add(
                        field.label(),
                        field == Field.PRICE && state.locked() ? Message.of("cli.product.locked", value) : value);
            }
            Stream.of(CostField.values())
                    .filter(field -> costed.get(field) != null)
                    .forEach(field -> table.add(field.label(), new MarginWording(costed, texts).of(field)));
            product.extra().forEach((header, value) -> table.add(header, value));
        }
        printOffers(offers, terminal);
        sourcing.explanation().forEach(terminal::print);
        terminal.print("");
        try (TextTable table = TextTable.headed(terminal, "cli.table.history")) {
            for (PricePoint point : history) {
                table.add(
                        point.since(),
                        texts.price(point.price()),
                        point.currency(),
                        point.job() + " (" + texts.get(point.title()) + ")",
                        point.place(),
                        point.source());
            }
        }
        return ExitStatus.DONE;
    }

    private static void printOffers(List<Offer> offers, Terminal terminal) {
        if (!offers.isEmpty()) {
            terminal.print("");
        }
        try (TextTable table = TextTable.headed(terminal, "supplier.table.offers")) {
            for (Offer offer : offers) {
                table.add(
                        offer.supplier().name(),
                        offer.code(),
                        offer.listedCost(),
                        offer.withdrawn() ? Message.of("supplier.withdrawn") : stockOf(offer));
            }
        }
    }

    private static @Nullable Message stockOf(Offer offer) {
        BigDecimal stock = offer.stock();
        if (stock == null) {
            return null;
        }
        return offer.givesItsCount()
                ? Message.of("core.text", stock)
                : Message.of("supplier.stock.gives", stock, requireNonNull(offer.available()));
    }
}
