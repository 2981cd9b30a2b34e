package app.lote.service.sample;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.sheet.Sheets;
import app.lote.store.files.DataFolder;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobRequest;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes a made-up supplier's list to the built-in demo shop. No real shop may use its catalog, and no callback tells of it. */
public final class ShopSample {
    private static final String SHOP = "demo";
    private static final String CATALOG = "demo-shop";
    private static final String SUPPLIER = "Distribuidora Modelo";
    private static final String LIST = "supplier-list.csv";
    private static final SupplierRules RULES = new SupplierRules(
            SupplierRules.Match.BARCODE,
            SupplierRules.NewRows.SKIP,
            SupplierRules.StockOwner.SUPPLIER,
            StockLimits.NONE,
            SupplierRules.Missing.WITHDRAW,
            PriceFormula.of(BigDecimal.valueOf(60), new BigDecimal("0.90")),
            SupplierRules.DEFAULT.maxChange(),
            SupplierRules.Standing.ACTIVE,
            null);

    private final Lote lote;

    public ShopSample(Lote lote) {
        this.lote = lote;
    }

    /** Queues the pull and then the list. The demo shop gets its first prices back, so that there is something to send again. */
    public List<JobStatus> start(Caller caller) {
        Optional<Shop> shop = lote.shops().find(SHOP);
        Optional<Supplier> supplier = lote.suppliers().find(SUPPLIER);
        String catalog = shop.map(known -> known.catalog().name()).orElse(CATALOG);
        refuseIf(shop.filter(known -> !known.isDemo()).isPresent(), SHOP);
        refuseIf(
                supplier.filter(known -> !known.catalog().name().equals(catalog))
                        .isPresent(),
                SUPPLIER);
        refuseIf(shop.isEmpty() && isUsersOwn(catalog), catalog);

        lote.shops().resetDemo();
        lote.shops().add(new ShopForm(SHOP, ShopKind.DEMO, "", null, catalog, null), null, Map.of());
        // With its columns saved anew, the same list counts as news again.
        SupplierEdit.Columns columns = new SupplierEdit.Columns(ReadOptions.AUTOMATIC, null);
        Supplier draft =
                supplier.orElseGet(() -> Supplier.named(SUPPLIER, catalog).with(RULES));
        Supplier saved = lote.suppliers()
                .editor()
                .save(new SupplierEdit(draft, null, columns), caller.step("rules"))
                .supplier();
        List<JobStatus> jobs = new ArrayList<>(List.of(lote.shops().pull(SHOP, caller.step("pull"))));
        if (supplier.isPresent()) { // the prices that the pull brings back count as a person's
            jobs.add(lote.suppliers().reprice(SUPPLIER, false, caller.step("reprice")));
        }
        jobs.add(lote.submitter().submit(() -> importOf(saved, catalog), caller.step("list")));
        return jobs;
    }

    /** Queues the dry run of a publish, behind the jobs of {@link #start}. */
    public JobStatus review(Caller caller) {
        return lote.shops().publish(SHOP, PublishOptions.DRY_RUN, caller.step("review"));
    }

    private boolean isUsersOwn(String catalog) {
        return lote.catalog().names().contains(catalog)
                && lote.catalog().count(ProductQuery.all(catalog)) > 0
                && lote.jobs().all().stream()
                        .noneMatch(job -> job.catalog().equals(catalog)
                                && job.job().spec().bringsDemoData());
    }

    /** An upload would take the callbacks of the settings. */
    private JobRequest importOf(Supplier supplier, String catalog) {
        try (InputStream bytes = requireNonNull(ShopSample.class.getResourceAsStream("/app/lote/samples/" + LIST))) {
            FileCopies.Copy copy = new FileCopies(new DataFolder(lote.dataFolder())).add(bytes, Sheets.MAX_FILE_BYTES);
            return JobRequest.of(
                    ImportSpec.of(
                            new SubmittedFile(LIST, copy.name(), copy.fingerprint(), null),
                            supplier.options().inCatalog(catalog).with(Callbacks.NONE),
                            ImportSpec.LimitMemory.REMEMBERS_IF_SET,
                            ListSource.of(supplier.ref(), false, ListSource.Answers.NONE)),
                    catalog);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void refuseIf(boolean taken, String name) {
        if (taken) {
            throw Failure.of(Reason.CONFLICT, "shopui.sample.name-taken", name);
        }
    }
}
