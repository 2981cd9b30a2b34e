package app.lote.cli.output;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ChangeWording;
import app.lote.model.change.HeldChange;
import app.lote.model.importing.ListSource;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.SaleBelowCost;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.ShopValues;
import app.lote.service.Catalogs;
import app.lote.service.Lote;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A job's status, for a person or as JSON. */
public final class StatusPrinter {
    private static final int FIRST_PROBLEMS = 5;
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
        return isSameList(job) ? texts.get("supplier.summary.unchanged") : job.summary(texts);
    }

    private static boolean isSameList(JobStatus job) {
        ListSource.Fetch fetch = job.job().spec().fetch();
        return fetch != null && fetch.unchanged();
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
        if (job.job().spec() instanceof EditSpec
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
            if (isSameList(job)) {
                table.add(Message.of("cli.summary.rows"), Message.of("supplier.summary.unchanged"));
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

    public void nextSteps(JobStatus job) {
        String id = Long.toString(job.id());
        Counts counts = job.counts();
        if (counts.rejected() > 0 && job.whyNoDetails().isEmpty()) {
            sayFirst(Problem.Kind.REJECTED, job);
            terminal.say(
                    job.job().spec().hasRows() ? code(job, "next.rejected") : "cli.next.rejected-products",
                    counts.rejected(),
                    id);
        } else if (counts.warnings() + counts.skipped() > 0) {
            terminal.say(code(job, "next.problems"), id);
        }
        if (job.matchedLittle()) {
            terminal.say("naming.next.suggest", requireNonNull(job.supplier()).name());
        }
        List<Message> notices = noticesOf(job);
        notices.forEach(terminal::say);
        if (counts.held() > 0 && job.whyNoDetails().isEmpty()) {
            sayFirst(Problem.Kind.HELD, job);
        }
        if (job.heldWaiting() > 0) {
            terminal.say(job.isHeldWhole() ? "supplier.next.held-list" : code(job, "next.held"), job.heldWaiting(), id);
            warnOfDismissing(job);
        }
        if (job.job().spec().changesShop() && !job.isDryRun()) {
            saySellingAtZero(job);
        }
        // That notice already points to the list of all that are below cost.
        if (notices.stream().noneMatch(SaleBelowCost::isWarning)) {
            belowCost(job);
        }
        if (isWorthUndoing(job)) {
            terminal.say("cli.next.undo-edit", id);
        }
        if (job.isDryRun()) {
            terminal.say(code(job, "next.dry-run"), id);
        }
    }

    /** What the undo of that job holds. */
    public void heldByUndo(JobStatus job) {
        lote.reports().heldWaiting(job.id(), 0, FIRST_PROBLEMS).forEach(held -> say(held.why(), job));
        if (job.heldWaiting() > 0) {
            terminal.say("cli.next.held", job.heldWaiting(), Long.toString(job.id()));
            warnOfDismissing(job);
        }
    }

    private void warnOfDismissing(JobStatus job) {
        if (lote.reports().heldWaiting(job.id(), 0, FIRST_PROBLEMS).stream()
                .anyMatch(held -> held.target() == HeldChange.Target.RULES_PRICE)) {
            terminal.say("supplier.next.dismissing");
        }
    }

    /** Says how many of the job's catalog are on sale below cost now, if any are. */
    public void belowCost(JobStatus job) {
        boolean supplied = !job.isDryRun()
                && lote.suppliers().all().stream()
                        .anyMatch(
                                supplier -> supplier.catalog().equals(job.job().catalog()));
        int count = supplied ? lote.catalog().count(Catalogs.sellingBelowCost(job.catalog())) : 0;
        if (count > 0) {
            terminal.say(
                    "supplier.next.below-cost",
                    count,
                    job.catalog().equals(CatalogName.MAIN) ? "" : " --catalog \"" + job.catalog() + "\"");
        }
    }

    /** Lists what the job changed. Returns false if that is nothing. */
    public boolean changes(JobStatus job) {
        try (TextTable table = TextTable.headed(terminal, "cli.table.changes")) {
            lote.reports()
                    .forEachChange(
                            job.id(),
                            change -> table.add(
                                    row(new RowPlace(change.part(), change.row()), job.layout()),
                                    change.after().sku(),
                                    Message.of("cli.kind." + change.kind().key()),
                                    new ChangeWording(
                                                    job.job().spec().changesShop()
                                                            ? ShopValues.worded(change, texts)
                                                            : change,
                                                    texts)
                                            .line()));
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

    private List<Message> noticesOf(JobStatus job) {
        return job.counts().warnings() > 0 && job.whyNoDetails().isEmpty()
                ? lote.reports().notices(job.id())
                : List.of();
    }

    private void saySellingAtZero(JobStatus job) {
        String shop = requireNonNull(job.shop()).name();
        if (lote.shops().find(shop).isPresent()) {
            List<SellingAtZero> products = lote.shops().sellingAtZero(shop);
            String first = products.stream()
                    .limit(FIRST_PROBLEMS)
                    .map(SellingAtZero::sku)
                    .collect(Collectors.joining(", "));
            if (!products.isEmpty()) {
                terminal.say(
                        "shop.selling-at-zero",
                        shop,
                        products.size(),
                        products.size() > FIRST_PROBLEMS ? first + ", …" : first);
            }
        }
    }

    private void sayFirst(Problem.Kind kind, JobStatus job) {
        lote.reports()
                .problems(job.id())
                .filter(problem -> problem.kind() == kind)
                .limit(FIRST_PROBLEMS)
                .forEach(problem -> say(problem, job));
    }

    /** A held price that the rules still give comes with its working. */
    private void say(Problem problem, JobStatus job) {
        terminal.say(worded(problem, job));
        if (problem.kind() == Problem.Kind.HELD && problem.sku() != null && problem.value() != null) {
            lote.suppliers()
                    .workingOf(job.catalog(), problem.sku(), problem.value())
                    .ifPresent(line -> terminal.say("supplier.work.indented", line));
        }
    }

    /** A withdrawal goes through no rows, so it has only its outcome to show. */
    private String progress(JobStatus job) {
        String outcome = job.summary(texts);
        return Objects.equals(job.total(), 0) ? outcome : texts.get(rows(job)) + ": " + outcome;
    }

    /** An edit of an offer changes something even where its product stays as it is. */
    private static boolean isWorthUndoing(JobStatus job) {
        Counts counts = job.counts();
        boolean changed = job.shop() == null
                ? counts.rejected() == 0 || counts.rejected() < counts.cursor()
                : counts.created() + counts.updated() > 0;
        return changed && !job.isImport() && !job.isDryRun();
    }

    private static Message worded(Problem problem, JobStatus job) {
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
