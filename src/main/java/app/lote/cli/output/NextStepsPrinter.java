package app.lote.cli.output;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.change.HeldChange;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.SaleBelowCost;
import app.lote.model.shop.SellingAtZero;
import app.lote.service.Catalogs;
import app.lote.service.Lote;
import app.lote.text.Message;
import java.util.List;
import java.util.stream.Collectors;

/** Says what a job that has ended leaves to be done, with the commands that do it. */
public final class NextStepsPrinter {
    private static final int FIRST_PROBLEMS = 5;

    private final Lote lote;
    private final Terminal terminal;

    public NextStepsPrinter(Lote lote, Terminal terminal) {
        this.lote = lote;
        this.terminal = terminal;
    }

    /** For a job that has succeeded. */
    public void afterSuccess(JobStatus job) {
        String id = Long.toString(job.id());
        Counts counts = job.counts();
        if (counts.rejected() > 0 && job.whyNoDetails().isEmpty()) {
            sayFirst(Problem.Kind.REJECTED, job);
            terminal.say(
                    job.job().spec().hasRows()
                            ? StatusPrinter.code(job, "next.rejected")
                            : "cli.next.rejected-products",
                    counts.rejected(),
                    id);
        } else if (counts.warnings() + counts.skipped() > 0) {
            terminal.say(StatusPrinter.code(job, "next.problems"), id);
        }
        sayHowToTie(job);
        List<Message> notices = noticesOf(job);
        notices.forEach(terminal::say);
        if (job.heldWaiting() > 0) {
            sayWorstHeld(job);
            terminal.say(
                    job.isHeldWhole() ? "supplier.next.held-list" : StatusPrinter.code(job, "next.held"),
                    job.heldWaiting(),
                    id);
            warnOfDismissing(job);
        } else if (counts.held() > 0 && job.whyNoDetails().isEmpty()) {
            sayFirst(Problem.Kind.HELD, job);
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
            terminal.say(StatusPrinter.code(job, "next.dry-run"), id);
        }
    }

    /** What the undo of that job holds. */
    public void heldByUndo(JobStatus job) {
        sayWorstHeld(job);
        if (job.heldWaiting() > 0) {
            terminal.say("cli.next.held", job.heldWaiting(), Long.toString(job.id()));
            warnOfDismissing(job);
        }
    }

    private void sayHowToTie(JobStatus job) {
        if (job.matchedNothing()) {
            terminal.say(
                    "report.matched-nothing.next",
                    job.counts().cursor(),
                    requireNonNull(job.supplier()).name());
        } else if (job.matchedLittle()) {
            terminal.say("naming.next.suggest", requireNonNull(job.supplier()).name());
        }
    }

    private void sayWorstHeld(JobStatus job) {
        lote.reports().heldWorstFirst(job.id()).stream().limit(FIRST_PROBLEMS).forEach(held -> say(held.why(), job));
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
        terminal.say(StatusPrinter.worded(problem, job));
        if (problem.kind() == Problem.Kind.HELD && problem.sku() != null && problem.value() != null) {
            lote.suppliers()
                    .workingOf(job.catalog(), problem.sku(), problem.value())
                    .ifPresent(line -> terminal.say("supplier.work.indented", line));
        }
    }

    /** An edit of an offer changes something even where its product stays as it is. */
    private static boolean isWorthUndoing(JobStatus job) {
        Counts counts = job.counts();
        boolean changed = job.shop() == null
                ? counts.rejected() == 0 || counts.rejected() < counts.cursor()
                : counts.created() + counts.updated() > 0;
        return changed && !job.isImport() && !job.isDryRun();
    }
}
