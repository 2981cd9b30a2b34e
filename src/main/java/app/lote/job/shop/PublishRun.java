package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.Comparison;
import app.lote.model.shop.Decision;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.OwnStockRule;
import app.lote.model.shop.OwnValues;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.PublishRule;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits.Trait;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopHold;
import app.lote.store.shop.ShopRecords;
import app.lote.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** One run of a publish: it reads the shop, finishes each product that has nothing to be sent, and sends the rest. */
final class PublishRun implements SendingPlan {
    private static final List<ShopField> STOCK_FIELDS = List.of(ShopField.STOCK, ShopField.STOCK_STATUS);

    private final ShopRun run;
    private final PublishOptions options;
    private final PublishRule rule;
    private final PublishSelection selection;
    private final Map<ProductField, ShopHold> dismissed;
    private final FieldSet undone;
    private final FieldSet listed;
    private final PublishReporter reporter;
    private final FixedPriceReporter fixedPrices;
    private final ShopListing listing;

    PublishRun(Database database, ShopRun run, ShopListing listing) {
        PublishSpec spec = (PublishSpec) run.job().spec();
        this.run = run;
        this.options = spec.options();
        this.rule = new PublishRule(options.scope().maxChange());
        this.selection = new PublishSelection(database, run, spec);
        // A review shows dismissed changes too, so that the user can have second thoughts.
        this.dismissed = options.dryRun() ? Map.of() : run.records().holds().dismissed();
        this.undone = run.records().undoneValues();
        this.listed = run.records().notes().listed();
        this.reporter = new PublishReporter(run, listed);
        this.fixedPrices = new FixedPriceReporter(run);
        this.listing = listing;
    }

    /** The function gives the numbers of a supplier's products. */
    void toEnd(Function<String, RoaringBitmap> productsOf) {
        ProductDecider decider = new ProductDecider(run, this);
        RoaringBitmap existing = run.records().productNumbers();
        String supplier = options.scope().supplier();
        RoaringBitmap inScope = supplier == null ? existing : RoaringBitmap.and(existing, productsOf.apply(supplier));
        RoaringBitmap products = selection.among(inScope);
        RoaringBitmap left = run.notDoneOf(RoaringBitmap.or(products, decider.writtenProducts()));
        run.begin(
                options.dryRun() ? Progress.Activity.READING_SHOP : Progress.Activity.SENDING,
                run.doneCount() + left.getCardinality());
        Map<String, SendTarget> byId = new HashMap<>();
        for (RoaringBitmap part : ShopRecords.inParts(left)) {
            run.commit(batch -> {
                for (ProductAgreement product : run.productsIn(batch, part)) {
                    ShopItem item = listing.find(product.sku());
                    List<FieldWrite> planned = decider.finishOrPlan(batch, product, item, Map.of());
                    if (item != null && !planned.isEmpty()) {
                        SendTarget target = new SendTarget(product.number(), item.ref(), item);
                        target.checkedByShop =
                                run.calls().limits().has(Trait.COMPARES_STOCK) && FieldWrite.onlyStock(planned);
                        byId.put(item.id(), target);
                    }
                }
            });
        }
        // In the shop's order, so that the items of one page are sent together.
        List<SendTarget> targets = listing.items().stream()
                .map(item -> byId.remove(item.id()))
                .filter(Objects::nonNull)
                .toList();
        new ShopSender(run, decider, targets, new ItemRereader(run.calls(), listing, targets)).sendAll();
        if (selection.isTicked() && options.scope().covers(ShopField.STOCK)) {
            useUpMatchingRestocks(RoaringBitmap.and(inScope, run.pendingRestocks()));
        }
        fixedPrices.report(listing);
        new ListingRecorder(run, listing).save(listed);
    }

    /**
     * A review has no row for a stock that the shop already has, so nobody can tick it. Its restock must end all the same,
     * or the next review would offer to undo the sales made in between.
     */
    private void useUpMatchingRestocks(RoaringBitmap products) {
        for (RoaringBitmap part : ShopRecords.inParts(products)) {
            run.commit(batch -> {
                for (ProductAgreement product : run.productsIn(batch, part)) {
                    ShopItem item = listing.find(product.sku());
                    if (item != null
                            && STOCK_FIELDS.stream()
                                    .map(field -> compare(product, field, item))
                                    .allMatch(Decision::leavesNothingOpen)) {
                        run.useUpRestock(product.number());
                    }
                }
            });
        }
    }

    /** Takes the shop's sales off a product's own stock. An undo of the publish leaves that, since they have happened. */
    @Override
    public ProductAgreement learn(OpenBatch batch, ProductAgreement product, ShopItem item) {
        if (product.own().ownStock() == null
                || !covers(product, ShopField.STOCK)
                || !product.sku().equals(ShopListing.skuOf(item))) {
            return product;
        }
        ItemAgreement before = ItemAgreement.to(item.id(), product.agreement());
        boolean restated = run.hasRestock(product.number());
        OwnStockRule.Result moved = OwnStockRule.apply(new Comparison(
                ShopField.STOCK, product.own(), restated, before.of(ShopField.STOCK), item, run.facts()));
        if (moved == null) {
            return product;
        }
        Value.Quantity count = moved.count();
        ItemAgreement agreement = before.with(ShopField.STOCK, moved.agreement());
        if (!options.dryRun()) {
            run.agreementsIn(batch).save(product.number(), product.agreement(), agreement);
            if (count != null) {
                saveCount(batch, run.entityOf(product.number()), count);
            }
        }
        OwnValues own = count == null ? product.own() : product.own().after(count);
        return new ProductAgreement(product.number(), product.sku(), product.name(), own, product.derived(), agreement);
    }

    private static void saveCount(OpenBatch batch, long product, Value count) {
        ProductState stored = batch.catalog().state(product);
        FieldMerge.LaterJobs none = FieldMerge.LaterJobs.NONE;
        FieldMerge counted = FieldMerge.amending(stored, Map.of(FieldKey.STOCK, count), none);
        batch.derive(RowPlace.NONE, product, Derivation.byPerson(stored, counted, none), PriceGuard.USUAL);
    }

    @Override
    public Decision decide(OpenBatch batch, ProductAgreement product, ShopField field, @Nullable ShopItem read) {
        ProductField key = product.key(field);
        ShopItem item = read != null && product.sku().equals(ShopListing.skuOf(read)) ? read : null;
        if (!covers(product, field)) {
            return Decision.NOTHING;
        }
        if (item == null) {
            return field == ShopField.STOCK_STATUS || product.own().sourceOf(field) == null
                    ? Decision.NOTHING
                    : new Decision.Skip(listing.whyNotFound(product.sku()));
        }
        Decision decision = selection.adjust(key, compare(product, field, item));
        return decision instanceof Decision.Hold hold && PublishReporter.isSame(dismissed.get(key), hold)
                ? new Decision.Skip(Message.of("shop.skip.dismissed", hold.why()))
                : decision;
    }

    @Override
    public Decision afterUnknownArrival(ProductAgreement product, FieldWrite write, @Nullable ShopItem item) {
        if (item == null) {
            return new Decision.Skip(listing.whyNotFound(product.sku()));
        }
        Decision decision = compare(product, write.field(), item);
        // A job sends each field once. If Lote's value has changed since, the next publish sends that.
        return decision instanceof Decision.Send ? Decision.NOTHING : decision;
    }

    @Override
    public void finish(
            OpenBatch batch, ProductAgreement product, Map<ShopField, Decision> decisions, List<FieldChange> changes) {
        decisions.keySet().removeIf(field -> !covers(product, field));
        List<Decision> onStock = STOCK_FIELDS.stream()
                .map(decisions::get)
                .filter(Objects::nonNull)
                .toList();
        if (!options.dryRun() && !onStock.isEmpty() && onStock.stream().allMatch(Decision::leavesNothingOpen)) {
            run.useUpRestock(product.number());
        }
        fixedPrices.note(product.number(), changes);
        reporter.finish(batch, product, decisions, changes);
    }

    private boolean covers(ProductAgreement product, ShopField field) {
        return options.scope().covers(field) && selection.covers(product.key(field));
    }

    private Decision compare(ProductAgreement product, ShopField field, ShopItem item) {
        Agreement agreed = ItemAgreement.to(item.id(), product.agreement()).of(field);
        if (!undone.contains(product.key(field.source()))) {
            agreed = agreed.releasing(Agreement.Cause.UNDONE_PUBLISH);
        }
        return rule.decide(
                new Comparison(field, product.own(), run.hasRestock(product.number()), agreed, item, run.facts()));
    }
}
