package app.lote.model.job;

import app.lote.model.catalog.RowChange;
import app.lote.model.sheet.Problem;
import app.lote.text.Texts;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** What became of the rows before the cursor. Warnings are on top of the five outcomes. */
public record Counts(int created, int updated, int unchanged, int skipped, int rejected, int warnings) {
    /** How many rows are done. Being a sum, it cannot disagree with the outcomes. */
    public int cursor() {
        return created + updated + unchanged + skipped + rejected;
    }

    public static Counts of(List<RowChange> changes, List<Problem> problems) {
        List<RowChange.Kind> saved = changes.stream().map(RowChange::kind).toList();
        List<Problem.Kind> troubled = problems.stream().map(Problem::kind).toList();
        return new Counts(
                Collections.frequency(saved, RowChange.Kind.CREATED),
                Collections.frequency(saved, RowChange.Kind.UPDATED),
                Collections.frequency(saved, RowChange.Kind.UNCHANGED),
                Collections.frequency(troubled, Problem.Kind.SKIPPED),
                Collections.frequency(troubled, Problem.Kind.REJECTED),
                Collections.frequency(troubled, Problem.Kind.WARNING));
    }

    /** Such as "120 new · 80 changed · 3 rejected". */
    public String summary(Texts texts) {
        StringJoiner parts = new StringJoiner(" · ").setEmptyValue(texts.get("core.count.none"));
        BiConsumer<String, Integer> part = (name, count) -> {
            if (count > 0) {
                parts.add(texts.get("core.count." + name, count));
            }
        };
        part.accept("created", created);
        part.accept("updated", updated);
        part.accept("unchanged", unchanged);
        part.accept("skipped", skipped);
        part.accept("rejected", rejected);
        part.accept("warnings", warnings);
        return parts.toString();
    }
}
