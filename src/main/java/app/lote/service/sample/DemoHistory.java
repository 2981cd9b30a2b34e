package app.lote.service.sample;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.ProductEdit;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.PullSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.sheet.Sheets;
import app.lote.store.files.DataFolder;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobRequest;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Twelve weeks of the demo shop's lists and publishes, run as real jobs at past dates. The last list is not published. */
final class DemoHistory {
    private static final int WEEKS = 12;

    /** Its price is locked on the first day, and its cost then rises above it. */
    private static final String LOCKED = "CAF-005";

    private final Lote lote;
    private final Shop shop;
    private final Caller caller;
    private final Instant now;
    private final Map<DemoSupplier, Supplier> suppliers = new EnumMap<>(DemoSupplier.class);

    DemoHistory(Lote lote, Shop shop, Caller caller) {
        this.lote = lote;
        this.shop = shop;
        this.caller = caller;
        this.now = lote.clock().instant();
    }

    /** Returns this week's list. */
    JobStatus run() {
        Instant opening = now.minus(Duration.ofDays(7 * WEEKS));
        run(opening, new PullSpec(shop.ref(), RetryPolicy.DEFAULT, Callbacks.NONE));
        run(
                opening.plusSeconds(600),
                EditSpec.of(List.of(new ProductEdit(LOCKED, ProductEdit.Action.CHANGE, Map.of(), true))));
        for (DemoSupplier demo : List.of(DemoSupplier.WEEKLY, DemoSupplier.FORTNIGHTLY, DemoSupplier.MONTHLY)) {
            Supplier draft = Supplier.named(demo.title(), shop.catalog().name()).with(demo.rules());
            suppliers.put(
                    demo,
                    lote.suppliers()
                            .editor()
                            .save(SupplierEdit.of(draft), caller)
                            .supplier());
        }
        for (int weeksAgo = WEEKS - 1; weeksAgo > 0; weeksAgo--) {
            for (DemoSupplier demo : DemoSupplier.values()) {
                if (demo.sendsList(weeksAgo)) {
                    importList(demo, weeksAgo);
                }
            }
            run(timeOf(weeksAgo, 0), new PublishSpec(shop.ref(), PublishOptions.DEFAULT, null, null));
        }
        return importList(DemoSupplier.WEEKLY, 0);
    }

    /** An upload would take the callbacks of the settings. */
    private JobStatus importList(DemoSupplier demo, int weeksAgo) {
        Supplier supplier = requireNonNull(suppliers.get(demo));
        Instant time = timeOf(weeksAgo, 25 * demo.everyWeeks());
        String name = demo.fileName(LocalDate.ofInstant(time, ZoneId.systemDefault()));
        FileCopies.Copy copy = new FileCopies(new DataFolder(lote.dataFolder()))
                .add(new ByteArrayInputStream(demo.list(weeksAgo)), Sheets.MAX_FILE_BYTES);
        return run(
                time,
                ImportSpec.of(
                        new SubmittedFile(name, copy.name(), copy.fingerprint(), null),
                        supplier.options().with(Callbacks.NONE),
                        ImportSpec.LimitMemory.REMEMBERS_IF_SET,
                        ListSource.of(supplier.ref(), false, ListSource.Answers.NONE)));
    }

    /** A week is a little short, so that last week's lists and publish still fall within the past seven days. */
    private Instant timeOf(int weeksAgo, int minutesEarlier) {
        return now.minus(Duration.ofDays(Math.max(0, 7 * weeksAgo - 1))).minus(Duration.ofMinutes(minutesEarlier));
    }

    private JobStatus run(Instant time, JobSpec spec) {
        return lote.jobs().runAt(time, JobRequest.of(spec, shop.catalog().name()), caller);
    }
}
