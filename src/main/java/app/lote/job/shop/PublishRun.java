package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.shop.Comparison;
import app.lote.model.shop.Decision;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemLink;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.PublishRule;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits.Trait;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.shop.LinkedProduct;
import app.lote.store.shop.ShopHold;
import app.lote.store.shop.ShopNotes;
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
    private final ShopRun run;
    private final PublishOptions options;
    private final PublishRule rule;
    private final PublishSelection selection;
    private final Map<Integer, ShopHold> dismissed;
    private final ShopNotes notes;
    private final PublishReporter reporter;
    private final ShopListing listing;

    PublishRun(Database database, ShopRun run, ShopListing listing) {
        PublishSpec spec = (PublishSpec) run.job().spec();
        this.run = run;
        this.options = spec.options();
        this.rule = new PublishRule(options.maxChange());
        this.selection = new PublishSelection(database, run, spec);
        // A review shows dismissed changes too, so that the user can have second thoughts.
        this.dismissed = options.dryRun() ? Map.of() : run.records().dismissedHolds();
        this.notes = run.records().notes();
        this.reporter = new PublishReporter(run, notes.listed());
        this.listing = listing;
    }

    /** The function gives the numbers of a supplier's products. */
    void toEnd(Function<String, RoaringBitmap> productsOf) {
        ProductDecider decider = new ProductDecider(run, this);
        RoaringBitmap existing = run.records().productNumbers();
        RoaringBitmap products = selection.among(
                options.supplier() == null
                        ? existing
                        : RoaringBitmap.and(existing, productsOf.apply(options.supplier())));
        RoaringBitmap left = run.notDoneOf(RoaringBitmap.or(products, decider.writtenProducts()));
        run.begin(
                options.dryRun() ? Progress.Activity.READING_SHOP : Progress.Activity.SENDING,
                run.doneCount() + left.getCardinality());
        Map<String, SendTarget> byId = new HashMap<>();
        for (RoaringBitmap part : ShopRecords.inParts(left)) {
            run.commit(batch -> {
                for (LinkedProduct product : decider.load(batch, part)) {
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
        run.saveNotes(new ShopNotes(run.facts().decimals(), notes.unsendable(), notes.listed()));
    }

    @Override
    public Decision decide(OpenBatch batch, LinkedProduct product, ShopField field, @Nullable ShopItem read) {
        int slot = field.slot(product.number());
        ShopItem item = read != null && product.sku().equals(ShopListing.skuOf(read)) ? read : null;
        if (item == null || ShopValues.whyNotKept(field, item).isPresent()) {
            notes.unsendable().add(slot);
        } else {
            notes.unsendable().remove(slot);
        }
        if (!covers(product, field) || product.valueOf(field) == null) {
            return Decision.NOTHING;
        }
        if (item == null) {
            return new Decision.Skip(listing.whyNotFound(product.sku()));
        }
        Decision decision = selection.adjust(slot, compare(product, field, item));
        return decision instanceof Decision.Hold hold && PublishReporter.isSame(dismissed.get(slot), hold)
                ? new Decision.Skip(Message.of("shop.skip.dismissed", hold.why()))
                : decision;
    }

    @Override
    public Decision afterUnknownArrival(LinkedProduct product, FieldWrite write, @Nullable ShopItem item) {
        if (item == null) {
            return new Decision.Skip(listing.whyNotFound(product.sku()));
        }
        Decision decision = compare(product, write.field(), item);
        return decision instanceof Decision.Send ? Decision.NOTHING : decision; // a newer value is the next publish's
    }

    @Override
    public void finish(
            OpenBatch batch, LinkedProduct product, Map<ShopField, Decision> decisions, List<FieldChange> changes) {
        decisions.keySet().removeIf(field -> !covers(product, field));
        reporter.finish(batch, product, decisions, changes);
    }

    private boolean covers(LinkedProduct product, ShopField field) {
        return options.covers(field) && selection.covers(field.slot(product.number()));
    }

    private Decision compare(LinkedProduct product, ShopField field, ShopItem item) {
        return rule.decide(new Comparison(
                field,
                product.valueOf(field),
                ItemLink.to(item.id(), product.link()).of(field),
                item,
                run.facts()));
    }
}
