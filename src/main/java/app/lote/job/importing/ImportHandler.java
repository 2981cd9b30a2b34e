package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.Shop;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.Supplier;
import app.lote.remote.price.DemoPriceService;
import app.lote.remote.secret.Secrets;
import app.lote.store.db.Database;
import app.lote.store.job.Asker;
import app.lote.store.job.JobRequest;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;
import java.time.Clock;
import java.util.Optional;

/** Runs imports: gives each its price source, has it prepared and saved, and a list that came by itself published. */
public final class ImportHandler implements JobHandler {
    private final Database database;
    private final Secrets secrets;
    private final Clock clock;

    public ImportHandler(Database database, Secrets secrets, Clock clock) {
        this.database = database;
        this.secrets = secrets;
        this.clock = clock;
    }

    /** The request key of the publish that follows that list. */
    public static String keyOfPublishAfter(long list) {
        return "SCHEDULE:publish after " + list;
    }

    @Override
    public void run(JobContext context) {
        ImportSpec done = toEnd(context);
        if (done.source().publishes() && !done.isDryRun()) {
            publishAfter(context, done);
        }
    }

    /** Also after a list that has not changed: an earlier publish may have failed, or a rule have changed since. */
    private void publishAfter(JobContext context, ImportSpec list) {
        Supplier supplier = new SupplierStore(database).get(requireNonNull(list.supplier()));
        Supplier.Destination destination = supplier.defaults().publishTo();
        Optional<Shop> shop = new ShopStore(database)
                .all().stream()
                        .filter(saved -> destination != null && saved.id() == destination.shop())
                        .findFirst();
        if (shop.isPresent()) {
            Callbacks own = list.options().callbacks();
            Callbacks callbacks = list.source().isUnchanged() ? new Callbacks(null, own.onFailure()) : own;
            PublishOptions options = PublishOptions.ofSupplier(supplier.name(), callbacks);
            context.followWith(
                    JobRequest.of(
                            new PublishSpec(shop.get().ref(), options, null, null),
                            shop.get().catalog().name()),
                    new Asker(
                            Message.of("core.door.schedule"),
                            false,
                            keyOfPublishAfter(context.job().id())));
        }
    }

    private ImportSpec toEnd(JobContext context) {
        Pricing pricing = ((ImportSpec) context.job().spec()).options().pricing();
        PriceSource source = pricing.source();
        ImportRun run = new ImportRun(database, clock, context);
        if (pricing.demo()) {
            try (DemoPriceService demo = DemoPriceService.start()) {
                return run.toEnd(demo.source(), () -> null);
            }
        }
        return source == null
                ? run.toEnd(null, () -> null)
                : run.toEnd(pricing.pace().applyTo(source), () -> secrets.secretOf(source, context.environment()));
    }
}
