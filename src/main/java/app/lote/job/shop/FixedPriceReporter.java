package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.remote.FixedPrice;
import app.lote.model.shop.remote.ShopItem;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** Ends a publish by listing the prices that some markets keep for products whose own price it has changed. */
final class FixedPriceReporter {
    private final ShopRun run;
    private final RoaringBitmap repriced = new RoaringBitmap();

    FixedPriceReporter(ShopRun run) {
        this.run = run;
        run.records().forEachWriteOf(run.job().id(), sent -> {
            if (sent.arrived()) {
                note(sent.product(), List.of(sent.write().change()));
            }
        });
    }

    void note(int product, List<FieldChange> changes) {
        if (changes.stream().anyMatch(change -> change.field().equals(FieldKey.PRICE))) {
            repriced.add(product);
        }
    }

    void report(ShopListing listing) {
        List<Problem> warnings = repriced.isEmpty() ? List.of() : warnings(listing);
        if (!warnings.isEmpty()) {
            run.commit(batch -> warnings.forEach(batch::report));
        }
    }

    private List<Problem> warnings(ShopListing listing) {
        Map<String, List<FixedPrice>> byItem;
        try {
            byItem = run.calls().fixedPrices().stream().collect(Collectors.groupingBy(FixedPrice::itemId));
        } catch (Failure refused) {
            // The prices have been sent, so this must not fail the publish.
            return List.of(ShopRun.warning(Message.of("shop.fixed-prices-unknown", refused.message())));
        }
        List<Problem> warnings = new ArrayList<>();
        run.records().forEachProduct(byItem.isEmpty() ? new RoaringBitmap() : repriced, product -> {
            ShopItem item = listing.find(product.sku());
            for (FixedPrice fixed : item == null ? List.<FixedPrice>of() : byItem.getOrDefault(item.id(), List.of())) {
                Message price = new Value.Price(fixed.amount(), fixed.currency()).message();
                warnings.add(Problem.about(
                        product.place(),
                        Problem.Kind.WARNING,
                        product.sku(),
                        Message.of("shop.fixed-price", price, fixed.list())));
            }
        });
        return warnings;
    }
}
