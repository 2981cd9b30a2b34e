package app.lote.model.job;

import app.lote.model.catalog.RowChange;
import app.lote.model.sheet.Problem;
import app.lote.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What became of the rows before the cursor. Each row has one of the five outcomes; the other figures are on top.
 *
 * @param outdated those of the skipped rows for which a later job had newer data
 * @param withdrawn the offers that a supplier's list left out, and that were withdrawn
 * @param unmatched those of the skipped rows of a supplier's list that match no product
 */
public record Counts(
        int created,
        int updated,
        int unchanged,
        int skipped,
        int rejected,
        int warnings,
        int held,
        int outdated,
        int withdrawn,
        int unmatched) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0, 0);

    public Counts(
            int created, int updated, int unchanged, int skipped, int rejected, int warnings, int held, int outdated) {
        this(created, updated, unchanged, skipped, rejected, warnings, held, outdated, 0, 0);
    }

    public static Counts ofWithdrawn(int offers) {
        return new Counts(0, 0, 0, 0, 0, 0, 0, 0, offers, 0);
    }

    public enum Outcome {
        CREATED,
        UPDATED,
        UNCHANGED,
        SKIPPED,
        REJECTED;

        /** A row of which anything is passed over counts as skipped, even though the rest of it is saved. */
        public static Outcome of(RowChange.Kind kind, boolean outdated) {
            return outdated
                    ? SKIPPED
                    : switch (kind) {
                        case CREATED -> CREATED;
                        case UNCHANGED -> UNCHANGED;
                        case UPDATED, DELETED -> UPDATED;
                    };
        }
    }

    @SuppressWarnings("EnumOrdinal") // the outcomes stand in the order of the components
    public static Counts of(List<Outcome> rows, List<Problem> problems) {
        int[] outcomes = new int[Outcome.values().length];
        for (Outcome outcome : rows) {
            outcomes[outcome.ordinal()]++;
        }
        int warnings = 0;
        int held = 0;
        int outdated = 0;
        int unmatched = 0;
        for (Problem problem : problems) {
            warnings += problem.kind() == Problem.Kind.WARNING ? 1 : 0;
            held += problem.kind() == Problem.Kind.HELD ? 1 : 0;
            outdated += problem.isOutdated() ? 1 : 0;
            unmatched += problem.isUnmatched() ? 1 : 0;
        }
        return new Counts(
                outcomes[0],
                outcomes[1],
                outcomes[2],
                outcomes[3],
                outcomes[4],
                warnings,
                held,
                outdated,
                0,
                unmatched);
    }

    /** How many rows are done. Being a sum, it cannot disagree with the outcomes. */
    public int cursor() {
        return created + updated + unchanged + skipped + rejected;
    }

    public Counts plus(Counts more) {
        return new Counts(
                created + more.created,
                updated + more.updated,
                unchanged + more.unchanged,
                skipped + more.skipped,
                rejected + more.rejected,
                warnings + more.warnings,
                held + more.held,
                outdated + more.outdated,
                withdrawn + more.withdrawn,
                unmatched + more.unmatched);
    }

    /** The skipped rows but for those that match no product, which people see as an outcome of their own. */
    public int skippedOtherwise() {
        return skipped - unmatched;
    }

    public Counts withHeld(int changes) {
        return new Counts(
                created, updated, unchanged, skipped, rejected, warnings, changes, outdated, withdrawn, unmatched);
    }

    /** For wording that has told of the changed ones itself, and has no use for the unchanged. */
    public Counts withoutUpdates() {
        return new Counts(created, 0, 0, skipped, rejected, warnings, held, outdated, withdrawn, unmatched);
    }

    /** Such as "120 new · 80 changed · 3 rejected; also 2 changes held". What stands before the semicolon adds up to the cursor. */
    public String summary(Texts texts) {
        return summary(texts, false);
    }

    String summary(Texts texts, boolean addsUpRepeats) {
        String outcomes = joined(
                texts,
                List.of(
                        Map.entry("created", created),
                        Map.entry("updated", updated),
                        Map.entry("unchanged", unchanged),
                        Map.entry("unmatched", unmatched),
                        // A row whose stock went into another's total is counted with the skipped ones, although it was
                        // used.
                        Map.entry(addsUpRepeats ? "added-up" : "skipped", skippedOtherwise()),
                        Map.entry("rejected", rejected)));
        String besides = joined(
                texts,
                List.of(Map.entry("withdrawn", withdrawn), Map.entry("held", held), Map.entry("warnings", warnings)));
        if (besides.isEmpty()) {
            return outcomes.isEmpty() ? texts.get("core.count.none") : outcomes;
        }
        return outcomes.isEmpty() ? besides : texts.get("core.count.besides", outcomes, besides);
    }

    private static String joined(Texts texts, List<Map.Entry<String, Integer>> counts) {
        return counts.stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> texts.get("core.count." + count.getKey(), count.getValue()))
                .collect(Collectors.joining(" · "));
    }
}
