package app.lote.job.supplier;

import app.lote.job.JobContext;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.shop.PublishOptions;
import app.lote.model.supplier.Supplier;
import app.lote.store.db.Database;
import app.lote.store.job.Asker;
import app.lote.store.job.JobRequest;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;

/** The publish that follows what has happened to a supplier's prices with nobody there: a list, or a new exchange rate. */
public final class FollowingPublish {
    /** Its request key is this, and the number of the job that it follows. */
    public static final String KEY_START = "SCHEDULE:publish after ";

    private FollowingPublish() {}

    /** The request key of the publish that follows that job. */
    public static String keyAfter(long job) {
        return KEY_START + job;
    }

    /** Has it queued when the running job succeeds, if the supplier has a shop. */
    public static void queue(Database database, JobContext context, SupplierRef ref, Callbacks callbacks) {
        Supplier supplier = new SupplierStore(database).get(ref);
        Supplier.Destination destination = supplier.defaults().publishTo();
        new ShopStore(database)
                .all().stream()
                        .filter(shop -> destination != null && shop.id() == destination.shop())
                        .forEach(shop -> context.followWith(
                                JobRequest.of(
                                        new PublishSpec(
                                                shop.ref(),
                                                PublishOptions.ofSupplier(supplier.name(), callbacks),
                                                null,
                                                null),
                                        shop.catalog().name()),
                                new Asker(
                                        Message.of("core.door.schedule"),
                                        false,
                                        keyAfter(context.job().id()))));
    }
}
