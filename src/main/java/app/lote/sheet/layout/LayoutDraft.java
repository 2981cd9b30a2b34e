package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Preview.Doubt;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.format.text.Dialect;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A layout as far as the top of the sheet settles it: all but the decimal marks. */
public record LayoutDraft(Layout layout, List<Doubt> doubts) {
    public static LayoutDraft of(
            SheetHead opening, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered) {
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
        return new LayoutDraft(layout, doubts);
    }

    private static Message noSku(SheetHead opening, Header header) {
        List<String> others = new ArrayList<>(opening.source().visibleSheets(opening.pulse()));
        others.remove(opening.sheet());
        Message missing = header.row() == 0
                ? Message.of(
                        "sheet.doubt.no-header",
                        NameList.columns(opening.first().rows().get(0).values()))
                : Message.of("sheet.doubt.no-sku", header.row(), NameList.columns(header.names()));
        return others.isEmpty()
                ? missing
                : Message.of("sheet.doubt.other-sheets", missing, opening.sheet(), NameList.list(others));
    }
}
