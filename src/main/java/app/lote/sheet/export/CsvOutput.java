package app.lote.sheet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.Numeral;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Writes CSV as Excel expects it where that decimal mark is used: UTF-8 with its mark, and semicolons beside commas. */
public final class CsvOutput {
    private final DecimalMark decimal;
    private final CSVFormat format;
    private final Writer text;

    CsvOutput(OutputStream out, DecimalMark decimal) {
        this.decimal = decimal;
        format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(decimal == DecimalMark.COMMA ? ';' : ',')
                .get();
        text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        Uncheck.run(() -> text.write('\ufeff'));
    }

    public static DecimalMark decimalIn(Locale locale) {
        return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ','
                ? DecimalMark.COMMA
                : DecimalMark.POINT;
    }

    String number(BigDecimal value) {
        return Numeral.spell(value, decimal);
    }

    /** The format quotes a cell with a space at either end, so a reader keeps the space that guards it as text. */
    void row(List<String> cells) {
        Uncheck.run(() -> format.printRecord(text, cells.toArray()));
    }

    void flush() {
        Uncheck.run(text::flush);
    }
}
