package app.lote.sheet.survey;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TableTerms;
import org.jspecify.annotations.Nullable;

/** A table as the survey has met it, before the whole file has settled its decimal marks. */
record FoundTable(Table draft, HeaderSurvey survey) {

    FoundTable(
            int part,
            @Nullable String sheet,
            Table.Rows rows,
            Table.Block block,
            HeaderSurvey survey,
            @Nullable String currency) {
        this(
                new Table(
                        part,
                        sheet,
                        rows,
                        block,
                        survey.guess().map(),
                        DecimalMark.POINT,
                        DecimalMark.POINT,
                        Table.RowTraits.UNKNOWN,
                        survey.terms(currency)),
                survey);
    }

    /** That which is named above it, and so holds for the tables under it too. */
    @Nullable
    String currency() {
        return draft.terms() == null ? null : draft.terms().currency();
    }

    /** @param tiered whether any code of the file stands on several rows */
    Table settled(DecimalMark price, DecimalMark stock, boolean tiered) {
        TableTerms terms = draft.terms() == null ? null : draft.terms().with(survey.findings(tiered));
        return new Table(
                draft.part(),
                draft.sheet(),
                draft.rows(),
                draft.block(),
                draft.map(),
                price,
                stock,
                survey.traits(),
                terms);
    }
}
