package app.lote.model.job;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.spec.BulkEdit;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A change to many products, with what it would do as they are now.
 *
 * @param edit for just those of the products found that it would change
 */
public record BulkPlan(CatalogRef catalog, BulkEdit edit, int found, Effects effects) {
    /**
     * Numbers of products.
     *
     * @param unlocked those that lose their lock
     * @param held those whose price would move by more than their supplier's limit, and so waits
     * @param belowCost those that are on sale below cost afterwards
     */
    public record Effects(int unlocked, int raised, int lowered, int held, int belowCost) {
        public static final Effects NONE = new Effects(0, 0, 0, 0, 0);

        public Effects plus(Effects more) {
            return new Effects(
                    unlocked + more.unlocked,
                    raised + more.raised,
                    lowered + more.lowered,
                    held + more.held,
                    belowCost + more.belowCost);
        }
    }

    public boolean changesNothing() {
        return edit.count() == 0;
    }

    /** What it will do, a sentence for each thing. */
    public List<Message> sentences() {
        List<Message> sentences = new ArrayList<>();
        String category = Objects.toString(edit.category(), "");
        add(sentences, "product.plan." + edit.wording(), edit.count(), category);
        add(sentences, "product.plan.passed." + edit.wording(), found - edit.count(), category);
        if (edit.action() == BulkEdit.Action.RULES) {
            add(sentences, "product.plan.unlocked", effects.unlocked, "");
        }
        add(sentences, "product.plan.raised", effects.raised, "");
        add(sentences, "product.plan.lowered", effects.lowered, "");
        add(sentences, "product.plan.held", effects.held, "");
        if (found == 0) {
            sentences.add(Message.of("product.plan.none-found"));
        } else if (!changesNothing() && effects.raised + effects.lowered == 0) {
            sentences.add(Message.of("product.plan.no-move"));
        }
        add(sentences, "product.plan.below-cost", effects.belowCost, "");
        return sentences;
    }

    private static void add(List<Message> sentences, String code, int count, String category) {
        if (count > 0) {
            sentences.add(Message.of(code, count, category));
        }
    }
}
