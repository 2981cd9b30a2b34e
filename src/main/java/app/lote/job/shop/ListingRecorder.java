package app.lote.job.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.SaleBelowCost;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.ShopWording;
import app.lote.model.shop.StockStatusRule;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.StockStatus;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopNotes;
import app.lote.store.shop.ShopRecords;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * Ends a pull or a publish by storing what the shop's listing says about all of the catalog's products, so that it can be
 * shown without asking the shop: running and scheduled sales, what cannot be sent, and what would go on selling at 0.
 */
final class ListingRecorder {
    private static final int MOST_NAMED = 20;

    private final ShopRun run;
    private final ShopListing listing;
    private final FieldSet unsendable = new FieldSet();
    private final RoaringBitmap sellingAtZero = new RoaringBitmap();
    private final RoaringBitmap needlessRestocks = new RoaringBitmap();
    private final Map<Integer, BigDecimal> salePrices = new HashMap<>();
    private final List<String> belowCost = new ArrayList<>();
    private final List<String> strayPrices = new ArrayList<>();

    /** The prices and statuses that this job has sent, which the listing is too old to show. */
    private final Map<ProductField, Value> sent = new HashMap<>();

    ListingRecorder(ShopRun run, ShopListing listing) {
        this.run = run;
        this.listing = listing;
    }

    /** Stores with it what publishes have listed as skipped. */
    void save(FieldSet listed) {
        ShopRecords records = run.records();
        records.forEachWriteOf(run.job().id(), write -> {
            Value value = write.write().after();
            if (write.arrived() && value != null && write.field() != ShopField.STOCK) {
                sent.put(new ProductField(write.product(), write.field()), value);
            }
        });
        records.forEachProduct(records.productNumbers(), this::note);
        ShopNotes notes = new ShopNotes(
                run.facts().decimals(),
                run.facts().addsTax(),
                unsendable,
                listed,
                sellingAtZero,
                new ShopNotes.NeedlessRestocks(records.latestRestockJob(), needlessRestocks));
        run.commit(batch -> {
            records.save(batch, notes);
            records.saveSalePrices(batch, salePrices);
            if (run.facts().outdated() != null) {
                batch.report(ShopRun.warning(run.facts().outdated()));
            }
            if (!belowCost.isEmpty()) {
                batch.report(ShopRun.warning(SaleBelowCost.warning(belowCost)));
            }
            if (!strayPrices.isEmpty()) {
                String first = strayPrices.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
                batch.report(ShopRun.warning(Message.of(
                        "shop.stray-price",
                        strayPrices.size(),
                        strayPrices.size() > MOST_NAMED ? first + ", …" : first)));
            }
        });
    }

    private void note(ProductAgreement product) {
        ShopItem item = listing.find(product.sku());
        for (ShopField field : ShopField.IN_CATALOG) {
            if (item == null || ShopWording.whyNotKept(field, item).isPresent()) {
                unsendable.add(product.key(field));
            }
        }
        // An item that Lote has marked is noted as it would be without the mark, which an undo may take off.
        boolean marked = sent.containsKey(product.key(ShopField.STOCK_STATUS))
                || StockStatusRule.isMarkedByLote(product.agreed(ShopField.STOCK_STATUS));
        if (item == null || (!marked && item.stock().status() != StockStatus.IN_STOCK)) {
            unsendable.add(product.key(ShopField.STOCK_STATUS));
        }
        if (item != null) {
            if (marked || item.stock().sellsAtZero()) {
                sellingAtZero.add(product.number());
            }
            noteSale(product, item);
            noteRestock(product, item);
            if (item.strayPrice() != null && !sent.containsKey(product.key(ShopField.PRICE))) {
                strayPrices.add(product.sku());
            }
        }
    }

    private void noteRestock(ProductAgreement product, ShopItem item) {
        Value stock = product.own().stock();
        Value shown = ShopValues.shown(ShopField.STOCK, item, run.facts().currency());
        if (run.hasRestock(product.number()) && stock != null && ShopValues.matches(stock, shown, 0)) {
            needlessRestocks.add(product.number());
        }
    }

    private void noteSale(ProductAgreement product, ShopItem item) {
        Value newPrice = sent.get(product.key(ShopField.PRICE));
        BigDecimal lowest = item.sales().stream()
                .filter(sale -> sale.isRunningOrScheduled(run.calls().now()))
                .filter(sale -> newPrice == null || !sale.isEndedBy(ShopField.amountOf(newPrice)))
                .map(Sale::price)
                .min(BigDecimal::compareTo)
                .orElse(null);
        if (lowest == null) {
            return;
        }
        salePrices.put(product.number(), lowest);
        if (product.derived().losesAt(new Value.Price(lowest, run.facts().currency()))) {
            belowCost.add(product.sku());
        }
    }
}
