package app.lote.sheet.survey;

import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.PriceUse;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.column.ColumnGuess;
import app.lote.sheet.column.ColumnGuesser;
import app.lote.sheet.column.ListGuesser;
import app.lote.sheet.column.ListProfile;
import app.lote.sheet.column.TableLimits;
import app.lote.sheet.column.TableProfile;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import app.lote.sheet.source.GridSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives the tables of a file their surveys. Tables with the same headers and hidden columns share one. */
final class HeaderSurveys {
    private final GridSource source;
    private final PriceUse prices;
    private final ColumnChoices choices;
    private final TableLimits limits;
    private final Map<List<?>, HeaderSurvey> surveys = new HashMap<>();

    HeaderSurveys(GridSource source, PriceUse prices, ColumnChoices choices, TableLimits limits) {
        this.source = source;
        this.prices = prices;
        this.choices = choices;
        this.limits = limits;
    }

    /** {@code top} are the table's first rows. */
    HeaderSurvey of(Header header, List<RawRow> top, Set<Integer> hidden) {
        return surveys.computeIfAbsent(List.of(header.names(), hidden), key -> start(header, top, hidden));
    }

    private HeaderSurvey start(Header header, List<RawRow> top, Set<Integer> hidden) {
        int width = source.separator() == null
                ? Math.max(header.names().size(), Header.widthOf(top))
                : header.names().size();
        limits.addDifferentHeader(width);
        TableProfile first = TableProfile.of(header, top);
        ColumnGuess guess = ColumnGuesser.guess(header, first, hidden, width, choices);
        ListContext list = choices.list();
        guess = list == null ? guess : ListGuesser.complete(guess, first, prices);
        return new HeaderSurvey(
                guess,
                first,
                prices,
                list == null ? null : new ListProfile(guess, first, prices, list, choices.terms()));
    }
}
