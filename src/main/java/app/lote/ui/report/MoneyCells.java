package app.lote.ui.report;

import app.lote.model.catalog.PriceMove;
import app.lote.model.supplier.ReportedChange;
import app.lote.text.Texts;
import app.lote.ui.review.Difference;

/** A line's cost, price and margin, each from old to new in one cell. What did not move is empty. */
record MoneyCells(String cost, String price, String margin) {
    static final MoneyCells NONE = new MoneyCells("", "", "");

    static MoneyCells of(ReportedChange line, Difference price, Texts texts) {
        return new MoneyCells(
                costOf(line, texts),
                priceOf(line, price, texts),
                line.margins().map(texts::get).orElse(""));
    }

    private static String costOf(ReportedChange line, Texts texts) {
        return line.costMove()
                .map(move -> moved(move.amounts(), Difference.of(move.before(), move.after(), texts), texts)
                        + (move.after().currency() == null
                                ? ""
                                : " · " + move.after().currency()))
                .or(() -> line.costs().map(texts::get))
                .orElse("");
    }

    private static String priceOf(ReportedChange line, Difference price, Texts texts) {
        if (price.equals(Difference.NONE)) {
            boolean expected = line.newCost() != null || line.subject() != ReportedChange.Subject.PRODUCT;
            return expected ? texts.get(line.whyNoPriceMove()) : "";
        }
        return line.change()
                .priceMove()
                .map(move -> moved(move, price, texts))
                .orElseGet(() -> texts.get("report.from-to", price.before(), price.after()));
    }

    private static String moved(PriceMove move, Difference difference, Texts texts) {
        return texts.get("report.from-to", texts.price(move.from()), texts.price(move.to()))
                + (difference.percent().isEmpty() ? "" : " (" + difference.percent() + ")");
    }
}
