package app.lote.sheet.survey;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Table;
import org.jspecify.annotations.Nullable;

/** A table as the survey has met it, before the whole file has settled its decimal marks. */
record FoundTable(Table draft, HeaderSurvey survey) {

    FoundTable(int part, @Nullable String sheet, Table.Rows rows, Table.Block block, HeaderSurvey survey) {
        this(
                new Table(
                        part,
                        sheet,
                        rows,
                        block,
                        survey.guess().map(),
                        DecimalMark.POINT,
                        DecimalMark.POINT,
                        Table.RowTraits.UNKNOWN),
                survey);
    }

    Table settled(DecimalMark price, DecimalMark stock) {
        return new Table(
                draft.part(), draft.sheet(), draft.rows(), draft.block(), draft.map(), price, stock, survey.traits());
    }
}
