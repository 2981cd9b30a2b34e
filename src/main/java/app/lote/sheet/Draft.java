package app.lote.sheet;

import app.lote.model.DecimalMark;
import app.lote.model.Field;
import app.lote.model.Layout;
import app.lote.model.Message;
import app.lote.model.Preview;
import app.lote.model.Preview.Doubt;
import app.lote.model.PriceUse;
import app.lote.model.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A layout as far as the top of the sheet settles it: all but the decimal marks. */
record Draft(Layout layout, List<Doubt> doubts) {
    static Draft of(
            Opening opening,
            ReadOptions options,
            PriceUse prices,
            Function<List<String>, Optional<Map<Field, Integer>>> remembered) {
        Header header = Header.among(opening.first().rows(), options, remembered);
        Dialect dialect = opening.source().dialect();
        int width = header.names().size();
        if (dialect == null) {
            width = Math.max(width, Header.widthOf(opening.first().rows()));
        }

        ColumnGuesser guesser = new ColumnGuesser(header.names());
        for (Map.Entry<Field, String> choice : options.map().entrySet()) {
            guesser.choose(choice.getKey(), choice.getValue(), width);
        }
        Map<Field, Integer> earlier = header.earlierChoice();
        if (earlier != null) {
            guesser.recall(earlier);
        }
        guesser.guess(prices);

        List<Doubt> doubts = new ArrayList<>(guesser.doubts());
        if (!guesser.columns().containsKey(Field.SKU)) {
            boolean explained = !doubts.isEmpty() && doubts.get(0).field() == Field.SKU;
            if (!explained) {
                doubts.add(0, new Doubt(Preview.Kind.NO_SKU, Field.SKU, List.of(), noSku(opening, header)));
            }
        }
        Layout layout = new Layout(
                opening.source().format(),
                dialect == null ? opening.sheet() : null,
                dialect == null ? null : dialect.charset().name(),
                dialect == null ? null : Character.valueOf(dialect.separator()),
                header.row(),
                header.reaching(guesser.columns().values()),
                guesser.columns(),
                DecimalMark.POINT,
                DecimalMark.POINT,
                earlier != null);
        return new Draft(layout, doubts);
    }

    private static Message noSku(Opening opening, Header header) {
        List<String> others = new ArrayList<>(opening.source().visibleSheets(opening.pulse()));
        others.remove(opening.sheet());
        Message missing = header.row() == 0
                ? Message.of(
                        "sheet.doubt.no-header",
                        Names.columns(opening.first().rows().get(0).values()))
                : Message.of("sheet.doubt.no-sku", header.row(), Names.columns(header.names()));
        return others.isEmpty()
                ? missing
                : Message.of("sheet.doubt.other-sheets", missing, opening.sheet(), Names.list(others));
    }
}
