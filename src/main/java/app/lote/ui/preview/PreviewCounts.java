package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Repeats;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** What a file holds, in a few words: its products, and the rows that will not become one. */
record PreviewCounts(Preview preview, Texts texts) {

    /** An estimate with more digits would pass for a count. */
    private static final MathContext ESTIMATE = new MathContext(2);

    /** Until a column is the code, there are only rows. */
    List<String> parts() {
        if (preview.doubts().stream().anyMatch(doubt -> doubt.field() == Field.SKU)) {
            return List.of(worded("preview.rows", preview.totals().rows()));
        }
        Preview.Totals totals = preview.totals();
        List<String> parts = new ArrayList<>(List.of(worded("preview.products", totals.products())));
        addAny(parts, "preview.repeated", totals.repeated());
        addAny(parts, "preview.rejected", totals.rejected());
        addAny(
                parts,
                preview.layout().repeats() == Repeats.SUM ? "preview.added-up" : "preview.skipped",
                totals.skipped());
        return parts;
    }

    private void addAny(List<String> parts, String code, int count) {
        if (count > 0) {
            parts.add(worded(code, count));
        }
    }

    private String worded(String code, int count) {
        return preview.totals().exact()
                ? texts.get(code, count)
                : texts.get("preview.about", Message.of(code, new BigDecimal(count, ESTIMATE).longValue()));
    }
}
