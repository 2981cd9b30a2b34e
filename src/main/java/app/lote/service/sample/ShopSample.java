package app.lote.service.sample;

import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.store.job.JobRequest;
import app.lote.store.supplier.RuleFacts;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The built-in demo shop with made-up suppliers and their history, all in one catalog. No real shop may use that catalog,
 * and no callback tells of it.
 */
public final class ShopSample {
    public static final String CATALOG = "demo-shop";
    private static final String SHOP = "demo";

    private final Lote lote;

    public ShopSample(Lote lote) {
        this.lote = lote;
    }

    /** Makes the demo anew, in place of any earlier one, on this thread. Returns its last list, which waits to be published. */
    public JobStatus start(Caller caller) {
        synchronized (ShopSample.class) {
            refuseIf(lote.shops().find(SHOP).filter(known -> !known.isDemo()).isPresent(), SHOP);
            List<Supplier> earlier = suppliers();
            for (DemoSupplier demo : DemoSupplier.values()) {
                refuseIf(
                        lote.suppliers()
                                .find(demo.title())
                                .filter(known -> !earlier.contains(known))
                                .isPresent(),
                        demo.title());
            }
            refuseIf(holdsUsersData(), CATALOG);
            remove(caller);
            lote.shops().resetDemo();
            Shop shop = lote.shops()
                    .add(new ShopForm(SHOP, ShopKind.DEMO, "", null, CATALOG, null), null, Map.of())
                    .shop();
            return new DemoHistory(lote, shop, withoutKey(caller)).run();
        }
    }

    /** Queues the dry run of a publish. */
    public JobStatus review(Caller caller) {
        return lote.shops().publish(SHOP, PublishOptions.DRY_RUN, caller.step("review"));
    }

    /** Removes the demo's shop, suppliers and catalog for good. It refuses if the user has put anything of their own there. */
    public void remove(Caller caller) {
        synchronized (ShopSample.class) {
            if (holdsUsersData()) {
                throw Failure.of(Reason.CONFLICT, "today.demo.holds-yours", CATALOG);
            }
            lote.jobs().recent(0).stream()
                    .filter(job -> job.catalog().equals(CATALOG) && job.canCancel())
                    .forEach(job -> lote.jobs().cancel(job.id()));
            for (Supplier supplier : suppliers()) {
                // Dated before the window was opened, it gets no notice that offers to undo it.
                lote.jobs()
                        .runAt(
                                lote.clock().instant().minus(Duration.ofDays(1)),
                                removalOf(supplier),
                                withoutKey(caller));
            }
            lote.shops()
                    .find(SHOP)
                    .filter(Shop::isDemo)
                    .ifPresent(shop -> lote.shops().remove(SHOP));
            if (lote.catalog().names().contains(CATALOG)) {
                lote.edits().removeCatalog(CATALOG);
            }
            lote.changes().signal();
        }
    }

    private static JobRequest removalOf(Supplier supplier) {
        SupplierRules removed = supplier.rules().with(SupplierRules.Standing.REMOVED);
        return JobRequest.of(
                new RulesSpec(
                        supplier.ref(),
                        RulesSpec.Action.REMOVE,
                        RuleFacts.changesFrom(supplier.rules(), removed),
                        false),
                supplier.catalog().name());
    }

    /** Those that an earlier demo has left, in its catalog under whichever name that has now. */
    private List<Supplier> suppliers() {
        String catalog = lote.shops()
                .find(SHOP)
                .filter(Shop::isDemo)
                .map(shop -> shop.catalog().name())
                .orElse(CATALOG);
        return Stream.of(DemoSupplier.values())
                .flatMap(demo -> lote.suppliers().find(demo.title()).stream())
                .filter(supplier ->
                        List.of(catalog, CATALOG).contains(supplier.catalog().name()))
                .toList();
    }

    /** A supplier or a sheet of the user's in the demo's catalog, or a catalog of that name that no demo has filled. */
    private boolean holdsUsersData() {
        if (!lote.catalog().names().contains(CATALOG)) {
            return false;
        }
        List<Supplier> own = suppliers();
        List<JobStatus> jobs = lote.jobs().inCatalog(CATALOG);
        return lote.suppliers().all().stream()
                        .anyMatch(supplier -> supplier.catalog().name().equals(CATALOG) && !own.contains(supplier))
                || jobs.stream()
                        .anyMatch(job -> job.isImport() && job.supplier() == null && !job.isDryRun() && !job.isUndone())
                || (lote.catalog().count(ProductQuery.all(CATALOG)) > 0
                        && jobs.stream().noneMatch(job -> job.job().spec().bringsDemoData()));
    }

    /** A command that is repeated makes the whole demo anew, so its jobs must not count as repeated ones. */
    private static Caller withoutKey(Caller caller) {
        return new Caller(caller.door(), caller.waits(), null, caller.environment());
    }

    private static void refuseIf(boolean taken, String name) {
        if (taken) {
            throw Failure.of(Reason.CONFLICT, "shopui.sample.name-taken", name);
        }
    }
}
