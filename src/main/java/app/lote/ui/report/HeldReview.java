package app.lote.ui.report;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.change.WaitingChange;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.ReportedChange;
import app.lote.model.supplier.Sourcing;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.Difference;
import app.lote.ui.review.Review;
import app.lote.ui.review.ReviewController;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** The review of the changes that one job has held. */
record HeldReview(ScreenContext context, long id) {
    /** A price that moves by this factor or more is named before anyone answers for all. */
    private static final int WILD_FACTOR = 2;

    /** The worst first. */
    Parent view(ObservableValue<JobStatus> job) {
        ObjectProperty<Review.Changes> changes = new SimpleObjectProperty<>();
        AsyncAction reading = context.asyncAction();
        job.map(JobStatus::heldWaiting).subscribe(any -> reading.latest(this::read, changes::set));
        return context.load(new ReviewController(context, reviewOf(changes)));
    }

    private Review.Changes read() {
        JobStatus job = context.lote().jobs().status(id);
        List<WaitingChange> all = context.lote().reports().heldWorstFirst(id);
        return new Review.Changes(all.size(), wordingOf(job, all), typed -> {
            ProductMatcher matcher =
                    new ProductMatcher(ProductQuery.all(job.catalog()).searching(typed));
            List<WaitingChange> found =
                    all.stream().filter(held -> matcher.matches(held.product())).toList();
            return new Review.Found(
                    found.size(),
                    (offset, limit) ->
                            lines(job, found.stream().skip(offset).limit(limit).toList()));
        });
    }

    private Review.Wording wordingOf(JobStatus job, List<WaitingChange> all) {
        List<HeldChange.Target> targets =
                all.stream().map(WaitingChange::target).distinct().sorted().toList();
        String consequences = targets.stream()
                .map(target -> context.text(consequencesOf(target)))
                .distinct()
                .collect(Collectors.joining(" "));
        String risks = risksOf(job, all);
        return targets.contains(HeldChange.Target.LIST)
                ? new Review.Wording("ui.review.accept-list", "ui.review.dismiss-list", consequences, risks, false)
                : new Review.Wording("ui.review.accept", "ui.review.dismiss", consequences, risks, true);
    }

    /** With the reasons that take more words than a cell has room for. */
    private String risksOf(JobStatus job, List<WaitingChange> all) {
        StringJoiner sentences = new StringJoiner(" ");
        if (job.isUndone()) {
            sentences.add(context.text("ui.review.after-undo"));
        }
        all.stream()
                .filter(WaitingChange::isOfWholeList)
                .forEach(held -> sentences.add(context.texts().get(held.why().message())));
        List<WaitingChange> wild =
                all.stream().filter(held -> held.factor() >= WILD_FACTOR).toList();
        wild.stream().max(Comparator.comparingDouble(WaitingChange::factor)).ifPresent(worst -> {
            Difference move = Difference.of(worst.present(), worst.proposed(), context.texts());
            sentences.add(context.text(
                    "report.held.wild", wild.size(), worst.product().sku(), move.before(), move.after()));
        });
        long losingNow = all.stream().filter(WaitingChange::losesNow).count();
        long losingThen = all.stream().filter(WaitingChange::losesIfAccepted).count();
        if (losingNow > 0) {
            sentences.add(context.text("report.held.below-cost-now", losingNow));
        }
        if (losingThen > 0) {
            sentences.add(context.text("report.held.below-cost-then", losingThen));
        }
        return sentences.toString();
    }

    private static String consequencesOf(HeldChange.Target target) {
        return switch (target) {
            case SHEET_PRICE, SHOP -> "ui.review.about.values";
            case RULES_PRICE -> "ui.review.about.rules-price";
            case RULES_STOCK -> "ui.review.about.rules-stock";
            case TIE -> "ui.review.about.tie";
            case WITHDRAWAL -> "ui.review.about.withdrawal";
            case LIST -> "ui.review.about.list";
        };
    }

    private Review reviewOf(ObservableValue<Review.Changes> changes) {
        ObservableValue<Boolean> busy = context.watch(context.queue().snapshot())
                .map(now -> now.jobs().stream()
                        .anyMatch(other ->
                                other.state().isActive() && Long.valueOf(id).equals(other.retryOf())));
        return new Review(
                changes,
                busy,
                skus -> context.lote().submitter().retry(id, new ImportSpec.Retry(true, skus, true), Caller.WINDOW),
                skus -> context.lote().jobs().dismiss(id, onlyHeld(skus), Caller.WINDOW));
    }

    /**
     * Dismissing with no codes would also dismiss the job's failure. So if the job has failed, "all" is given as the
     * code of each held change.
     */
    private Set<String> onlyHeld(Set<String> ticked) {
        JobStatus job = context.lote().jobs().status(id);
        if (!ticked.isEmpty() || !job.hasFailed()) {
            return ticked;
        }
        Set<String> all = context.lote().reports().heldWorstFirst(id).stream()
                .map(held -> held.product().sku())
                .collect(Collectors.toSet());
        if (all.isEmpty()) {
            throw Failure.of(Reason.CONFLICT, "core.import.nothing-held", Long.toString(id));
        }
        return all;
    }

    private List<Review.Line> lines(JobStatus job, List<WaitingChange> page) {
        Map<String, Sourcing> sourcing = context.lote()
                .suppliers()
                .sourcing(
                        job.catalog(),
                        page.stream()
                                .filter(held -> held.target() == HeldChange.Target.RULES_PRICE)
                                .map(WaitingChange::product)
                                .toList());
        boolean hasStock = page.stream().anyMatch(held -> held.target() == HeldChange.Target.RULES_STOCK);
        return page.stream()
                .map(held -> lineOf(held, sourcing.get(held.product().sku()), hasStock))
                .toList();
    }

    private Review.Line lineOf(WaitingChange held, @Nullable Sourcing sourcing, boolean namesField) {
        Texts texts = context.texts();
        String reason = Review.briefly(held.why().message(), texts);
        if (held.isOfWholeList()) {
            return new Review.Line(
                    "",
                    "",
                    texts.get("ui.review.unlisted"),
                    "",
                    new Difference(texts.get("ui.review.offered"), texts.get("supplier.withdrawn"), ""),
                    "",
                    "",
                    reason,
                    "");
        }
        Quotation best = sourcing == null || held.target() != HeldChange.Target.RULES_PRICE ? null : sourcing.best();
        Product product = held.product();
        return new Review.Line(
                product.sku(),
                product.sku(),
                product.name(),
                namesField && held.field().isVisible() ? texts.get(held.field().label()) : "",
                held.target() == HeldChange.Target.TIE
                        ? new Difference(texts.get("ui.review.untied"), texts.get("ui.review.tied"), "")
                        : differenceOf(held),
                costOf(held),
                marginsOf(held),
                reason,
                best == null || best.price() == null ? "" : texts.get(best.working()));
    }

    /** A currency is named only where it changes, which leaves room for the cost and the margin. */
    private Difference differenceOf(WaitingChange held) {
        Texts texts = context.texts();
        Difference whole = Difference.of(held.present(), held.proposed(), texts);
        return held.present() instanceof Value.Price from
                        && held.proposed() instanceof Value.Price to
                        && from.isComparableWith(to)
                ? new Difference(texts.price(from.amount()), texts.price(to.amount()), whole.percent())
                : whole;
    }

    /** The full one, as the margin is worked out from. */
    private String costOf(WaitingChange held) {
        Value.Price cost = held.offers().cost();
        return cost == null || !held.field().equals(FieldKey.PRICE)
                ? ""
                : context.texts().price(cost.amount().setScale(2, RoundingMode.HALF_UP));
    }

    private String marginsOf(WaitingChange held) {
        return ReportedChange.margins(held.marginNow(), held.marginIfAccepted())
                .map(context.texts()::get)
                .orElse("");
    }
}
