package app.lote.ui.held;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.change.WaitingChange;
import app.lote.model.job.JobStatus;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.table.Move;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Held changes in words: what each would do, and what someone who answers for all of them should know. */
public record HeldWording(Texts texts) {
    /** A price that moves by this factor or more is named before anyone answers for all. */
    private static final int WILD_FACTOR = 2;

    /** A reason quotes the change, which a table's columns already show. Its shorter wording stands under {@code ui.reason.} and its code. */
    public String briefly(Message reason) {
        String brief = "ui.reason." + reason.code();
        return texts.get(texts.has(brief) ? new Message(brief, reason.arguments()) : reason);
    }

    /** Such as "Blue mug would go from 24.90 to 240.90". */
    public String headline(WaitingChange held) {
        boolean moves = held.target() != HeldChange.Target.SHOP
                && held.field().equals(FieldKey.PRICE)
                && held.present() != null;
        return moves
                ? texts.get("report.held.would-go", nameOf(held), amount(held.present()), amount(held.proposed()))
                : texts.get(
                        "report.held.because", nameOf(held), briefly(held.why().message()));
    }

    /** Empty unless the cost has moved. */
    public String cause(HeldLine line) {
        Move cost = line.cost();
        return cost.before() == null
                ? ""
                : texts.get("report.held.cost-went", amount(cost.before()), amount(cost.after()));
    }

    String name(WaitingChange held) {
        return held.isOfWholeList()
                ? texts.get("ui.review.unlisted")
                : requireNonNullElse(held.product().name(), "");
    }

    Move move(WaitingChange held) {
        if (held.isOfWholeList()) {
            return inWords("ui.review.offered", "supplier.withdrawn");
        }
        return held.target() == HeldChange.Target.TIE
                ? inWords("ui.review.untied", "ui.review.tied")
                : Move.ofField(held.present(), held.proposed(), texts);
    }

    /** What the answers do. */
    String consequences(List<WaitingChange> all) {
        return all.stream()
                .map(WaitingChange::target)
                .distinct()
                .sorted()
                .map(target -> texts.get(
                        switch (target) {
                            case SHEET_PRICE, SHOP -> "ui.review.about.values";
                            case RULES_PRICE -> "ui.review.about.rules-price";
                            case RULES_STOCK -> "ui.review.about.rules-stock";
                            case TIE -> "ui.review.about.tie";
                            case WITHDRAWAL -> "ui.review.about.withdrawal";
                            case LIST -> "ui.review.about.list";
                        }))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** With the reasons that take more words than a cell has room for. Empty if no change stands out. */
    String risks(JobStatus job, List<WaitingChange> all) {
        StringJoiner sentences = new StringJoiner(" ");
        if (job.isUndone()) {
            sentences.add(texts.get("ui.review.after-undo"));
        }
        all.stream()
                .filter(WaitingChange::isOfWholeList)
                .forEach(held -> sentences.add(texts.get(held.why().message())));
        List<WaitingChange> wild =
                all.stream().filter(held -> held.factor() >= WILD_FACTOR).toList();
        wild.stream()
                .max(Comparator.comparingDouble(WaitingChange::factor))
                .ifPresent(worst -> sentences.add(texts.get(
                        "report.held.wild",
                        wild.size(),
                        nameOf(worst),
                        amount(worst.present()),
                        amount(worst.proposed()))));
        long losingNow = all.stream().filter(WaitingChange::losesNow).count();
        long losingThen = all.stream().filter(WaitingChange::losesIfAccepted).count();
        if (losingNow > 0) {
            sentences.add(texts.get("report.held.below-cost-now", losingNow));
        }
        if (losingThen > 0) {
            sentences.add(texts.get("report.held.below-cost-then", losingThen));
        }
        return sentences.toString();
    }

    private Move inWords(String before, String after) {
        return new Move(new Value.Text(texts.get(before)), new Value.Text(texts.get(after)));
    }

    private String amount(@Nullable Value value) {
        return value instanceof Value.Price price ? texts.get(price.message()) : "";
    }

    private static String nameOf(WaitingChange held) {
        return UserText.oneLine(
                requireNonNullElse(held.product().name(), held.product().sku()));
    }
}
