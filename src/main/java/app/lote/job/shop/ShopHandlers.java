package app.lote.job.shop;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.undo.UndoHandler;
import app.lote.model.change.Entity;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.PullSpec;
import app.lote.model.job.spec.ShopSpec;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.OwnValues;
import app.lote.model.shop.PullRule;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopRef;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.shop.AgreementTable;
import app.lote.store.shop.ShopRecords;
import app.lote.store.shop.ShopStore;
import app.lote.support.Sleeper;
import java.time.Clock;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;

/** Runs pulls, publishes, and the undo of either. */
public final class ShopHandlers {
    private final Database database;
    private final ShopStore shops;
    private final Journal journal;
    private final ShopAccess access;
    private final Clock clock;
    private final Sleeper sleeper;

    public ShopHandlers(Database database, ShopAccess access, Clock clock, Sleeper sleeper) {
        this.database = database;
        this.shops = new ShopStore(database);
        this.journal = new Journal(database);
        this.access = access;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    public JobHandler pull() {
        return context -> withShop(
                context,
                ((ShopSpec) context.job().spec()).shop(),
                run -> new PullRun(journal, run, ShopListing.read(run)).toEnd());
    }

    /** The function gives the numbers of the products that a supplier, given by name, has offers for. */
    public JobHandler publish(Function<String, RoaringBitmap> productsOf) {
        return context -> {
            ShopRef shop = ((ShopSpec) context.job().spec()).shop();
            shops.requireNoDemoData(shops.get(shop));
            withShop(context, shop, run -> new PublishRun(database, run, ShopListing.read(run)).toEnd(productsOf));
        };
    }

    /** Leaves the undo of any job that is no pull or publish to the usual handler. */
    public JobHandler undo(JobHandler usual) {
        return context -> {
            JobSpec parent = new JobStore(database).get(context.job().number()).spec();
            if (parent instanceof PublishSpec publish) {
                withShop(context, publish.shop(), run -> new PublishUndoRun(run).toEnd());
            } else if (parent instanceof PullSpec pull) {
                undoPull(pull.shop().id()).run(context);
            } else {
                usual.run(context);
            }
        };
    }

    /** Agreements and products change in one transaction, so that no publish can take a restored value for a change. */
    private JobHandler undoPull(int shop) {
        return new UndoHandler(database, (batch, edit, result) -> {
            AgreementTable agreements = new AgreementTable(batch, shop);
            int product = Entity.number(edit.entity());
            ItemAgreement agreement = agreements.find(product);
            if (agreement != null) {
                boolean addsOwn =
                        OwnValues.of(batch.catalog().state(edit.entity())).ownStock() != null;
                agreements.save(product, agreement, PullRule.afterUndo(agreement, result, addsOwn));
            }
        });
    }

    private void withShop(JobContext context, ShopRef ref, Consumer<ShopRun> work) {
        context.meter().begin(Progress.Activity.READING_SHOP, context.checkpoint());
        Shop shop = shops.get(ref);
        try (ShopCalls calls = new ShopCalls(shop, access.open(shop, context.environment()), context, clock, sleeper)) {
            ShopRun run = new ShopRun(context, shop, calls, new ShopRecords(database, shop));
            ReadBack.settleEarlierWrites(run);
            work.accept(run);
        } catch (CancellationException e) {
            context.signal().check();
            throw e;
        }
    }
}
