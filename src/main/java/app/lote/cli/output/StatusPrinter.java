package app.lote.cli.output;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ChangeWording;
import app.lote.model.catalog.RowChange;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.ShopWording;
import app.lote.model.supplier.ReportedChange;
import app.lote.service.Lote;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A job's status, for a person or as JSON. */
public final class StatusPrinter {
    private static final int PAGE = 2_000;

    private final Lote lote;
    private final Terminal terminal;
    private final Texts texts;
    private final boolean json;

    public StatusPrinter(Lote lote, Terminal terminal, boolean json) {
        this.lote = lote;
        this.terminal = terminal;
        this.texts = terminal.texts();
        this.json = json;
    }

    public static Message state(JobStatus job) {
        if (job.isUndone()) {
            Message undone = Message.of("cli.state.undone");
            return job.heldWaiting() > 0 ? Message.of("cli.state.holding", undone, job.heldWaiting()) : undone;
        }
        if (job.isUndoing()) {
            return Message.of("cli.state.undoing", job.state().label());
        }
        if (job.heldWaiting() > 0) {
            return Message.of("cli.state.holding", job.state().label(), job.heldWaiting());
        }
        if (job.awaitsOwner()) {
            return Message.of("origin.state.awaits-owner");
        }
        return job.isDryRun()
                ? Message.of("cli.state.dry-run", job.state().label())
                : job.state().label();
    }

    /** The code of a text that is worded in one way for imports, and in another for the jobs of shops. */
    public static String code(JobStatus job, String text) {
        return (job.shop() == null ? "cli." : "shop.") + text;
    }

    public static Message rows(JobStatus job) {
        return job.total() == null
                ? Message.of("cli.summary.not-counted")
                : Message.of("core.progress.still", job.counts().cursor(), job.total());
    }

    /** Null for what comes of no row, as a withdrawal does. */
    public static @Nullable Message row(RowPlace place, @Nullable Layout layout) {
        return place.row() == 0 ? null : place.label(layout);
    }

    public static String result(JobStatus job, Texts texts) {
        Message noFile = job.whyNoFile();
        return noFile != null ? texts.get(noFile) : job.summary(texts);
    }

    public void line(JobStatus job) {
        if (json) {
            terminal.print(PublicJson.status(job));
        } else {
            terminal.print(Message.of(
                    job.isImport() ? "cli.summary.title.import" : "cli.summary.title",
                    Long.toString(job.id()),
                    job.title(),
                    state(job)));
        }
    }

    public void full(JobStatus job) {
        if (json) {
            terminal.print(PublicJson.details(job, lote.jobs().timeline(job.id())));
            return;
        }
        line(job);
        if (job.job().spec() instanceof EditSpec edit
                && edit.bulk() == null
                && job.undo() == null
                && job.whyNoDetails().isEmpty()) {
            changes(job);
            return;
        }
        Layout layout = job.layout();
        try (TextTable table = TextTable.indented(terminal)) {
            table.add(Message.of("cli.summary.catalog"), job.catalog());
            if (job.supplier() != null) {
                table.add(Message.of("supplier.label"), job.supplier().name());
            }
            if (job.whyNoFile() != null) {
                table.add(Message.of("cli.summary.rows"), job.whyNoFile());
            }
            if (!job.isImport() && job.total() != null && !(job.job().spec() instanceof EditSpec)) {
                table.add(Message.of("shop.summary.products"), progress(job));
            }
            if (layout != null) {
                table.add(Message.of("cli.summary.rows"), progress(job));
                new LayoutLines(layout, job.supplier() != null, texts).addTo(table);
                table.add(
                        Message.of(job.supplier() == null ? "cli.summary.prices" : "supplier.summary.costs"),
                        job.options().pricing().label());
                table.add(Message.of("cli.summary.time"), job.times().summary(texts));
            }
            UndoProgress undo = job.undo();
            if (undo != null) {
                table.add(
                        Message.of("cli.summary.undo"),
                        Message.of("cli.summary.undo-counts", undo.restored(), undo.kept()));
            }
        }
    }

    /** Lists what the job changed. Returns false if that is nothing. */
    public boolean changes(JobStatus job) {
        try (TextTable table = TextTable.headed(terminal, "cli.table.changes")) {
            lote.reports().forEachChange(job.id(), line -> {
                RowChange change = line.change();
                table.add(
                        row(new RowPlace(change.part(), change.row()), job.layout()),
                        change.after().sku(),
                        Message.of(
                                line.changesProduct()
                                        ? "cli.kind." + change.kind().key()
                                        : "report.kind.cost-only"),
                        describe(line, job));
            });
            return !table.isEmpty();
        }
    }

    public void keptByUndo(JobStatus job) {
        int kept = requireNonNull(job.undo()).kept();
        for (int offset = 0; offset < kept; offset += PAGE) {
            for (Problem row : lote.reports().keptByUndo(job.id(), offset, PAGE)) {
                if (json) {
                    terminal.say(worded(row, job));
                } else {
                    terminal.print(worded(row, job));
                }
            }
        }
    }

    /** Such as "Cost 5.00 → 6.00 (+20%) · Price 9.90 → 11.90 (+20.2%) · Regular margin 49.5% → 49.6%". */
    private String describe(ReportedChange line, JobStatus job) {
        RowChange change = job.job().spec().changesShop() ? ShopWording.of(line.change(), texts) : line.change();
        return Stream.of(
                        line.costs()
                                .map(costs -> texts.get("report.cost-is", costs))
                                .orElse(""),
                        new ChangeWording(change, texts).line(),
                        line.subject() == ReportedChange.Subject.PRODUCT_WITH_HELD_PRICE
                                ? texts.get("report.price-held")
                                : "",
                        line.margins()
                                .map(margins -> texts.get("report.margin-is", margins))
                                .orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** A withdrawal goes through no rows, so it has only its outcome to show. */
    private String progress(JobStatus job) {
        if (job.isHeldWhole()) {
            return texts.get(Message.of("cli.summary.held-whole"));
        }
        String outcome = job.summary(texts);
        return Objects.equals(job.total(), 0) ? outcome : texts.get(rows(job)) + ": " + outcome;
    }

    static Message worded(Problem problem, JobStatus job) {
        if ((!job.isImport() || problem.row() == 0) && problem.sku() != null) {
            return Message.of("shop.product", problem.sku(), problem.message());
        }
        if (problem.row() == 0 && problem.sku() == null) {
            return problem.message();
        }
        Message row = problem.place().label(job.layout());
        return problem.sku() == null
                ? Message.of("cli.row", row, problem.message())
                : Message.of("cli.row-with-sku", row, problem.sku(), problem.message());
    }
}
