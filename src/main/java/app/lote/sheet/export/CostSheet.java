package app.lote.sheet.export;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.model.cost.CostRow;
import app.lote.model.cost.TiedOffer;
import app.lote.sheet.value.TextGuard;
import app.lote.text.Texts;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what a supplier has raised, lowered, added and dropped as CSV, with amounts that a spreadsheet can add up. */
public final class CostSheet implements AutoCloseable {
    private final CsvOutput csv;
    private final Texts texts;

    public CostSheet(OutputStream out, Texts texts) {
        this.csv = new CsvOutput(out, CsvOutput.decimalIn(texts.locale()));
        this.texts = texts;
        csv.row(List.of(texts.get("costs.file.headers").split("\\|", -1)));
    }

    public void write(CostRow row) {
        TiedOffer tied = row.tied();
        csv.row(List.of(
                texts.get("costs.change." + row.change()),
                TextGuard.forCode(tied.offer().code()),
                TextGuard.againstFormulasAndNumbers(requireNonNullElse(tied.name(), "")),
                TextGuard.forCode(requireNonNullElse(tied.sku(), "")),
                amount(row.oldCost()),
                currency(row.oldCost()),
                amount(row.newCost()),
                currency(row.newCost()),
                number(row.move().percent()),
                amount(tied.price()),
                number(tied.margin())));
    }

    @Override
    public void close() {
        csv.flush();
    }

    private String amount(Value.@Nullable Price price) {
        return price == null ? "" : number(PriceMove.withCents(price.amount()));
    }

    private String number(@Nullable BigDecimal value) {
        return value == null ? "" : csv.number(value);
    }

    private static String currency(Value.@Nullable Price price) {
        return price == null ? "" : TextGuard.againstFormulas(requireNonNullElse(price.currency(), ""));
    }
}
