package app.lote.model.job;

import app.lote.model.catalog.RowChange;
import app.lote.model.sheet.Problem;
import app.lote.text.Texts;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/**
 * What became of the rows before the cursor. Each row has one of the five outcomes; the other figures are on top.
 *
 * @param outdated those of the skipped rows for which a later job had newer data
 * @param withdrawn the offers that a supplier's list left out, and that were withdrawn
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
        int withdrawn) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0, 0);

    public Counts(
            int created, int updated, int unchanged, int skipped, int rejected, int warnings, int held, int outdated) {
        this(created, updated, unchanged, skipped, rejected, warnings, held, outdated, 0);
    }

    public static Counts ofWithdrawn(int offers) {
        return new Counts(0, 0, 0, 0, 0, 0, 0, 0, offers);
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
        for (Problem problem : problems) {
            warnings += problem.kind() == Problem.Kind.WARNING ? 1 : 0;
            held += problem.kind() == Problem.Kind.HELD ? 1 : 0;
            outdated += problem.isOutdated() ? 1 : 0;
        }
        return new Counts(outcomes[0], outcomes[1], outcomes[2], outcomes[3], outcomes[4], warnings, held, outdated);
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
                withdrawn + more.withdrawn);
    }

    /** Such as "120 new · 80 changed · 3 rejected". */
    public String summary(Texts texts) {
        return summary(texts, false);
    }

    String summary(Texts texts, boolean addsUpRepeats) {
        StringJoiner parts = new StringJoiner(" · ").setEmptyValue(texts.get("core.count.none"));
        BiConsumer<String, Integer> part = (name, count) -> {
            if (count > 0) {
                parts.add(texts.get("core.count." + name, count));
            }
        };
        part.accept("created", created);
        part.accept("updated", updated);
        part.accept("unchanged", unchanged);
        // A row whose stock went into another's total is counted with the skipped ones, although it was used.
        part.accept(addsUpRepeats ? "added-up" : "skipped", skipped);
        part.accept("rejected", rejected);
        part.accept("withdrawn", withdrawn);
        part.accept("held", held);
        part.accept("warnings", warnings);
        return parts.toString();
    }
}
