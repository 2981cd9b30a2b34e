package app.lote.sheet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.Numeral;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;

/** Writes CSV as Excel expects it where that decimal mark is used: UTF-8 with its mark, and semicolons beside commas. */
public final class CsvOutput {
    private final DecimalMark decimal;
    private final CsvWriter csv;

    CsvOutput(OutputStream out, DecimalMark decimal) {
        this.decimal = decimal;
        Writer text = new OutputStreamWriter(out, UTF_8);
        try {
            text.write('\ufeff');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        csv = CsvWriter.builder()
                .fieldSeparator(decimal == DecimalMark.COMMA ? ';' : ',')
                .quoteStrategy(new QuoteOuterSpaces())
                .build(text);
    }

    public static DecimalMark decimalIn(Locale locale) {
        return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ','
                ? DecimalMark.COMMA
                : DecimalMark.POINT;
    }

    String number(BigDecimal value) {
        return Numeral.spell(value, decimal);
    }

    void row(List<String> cells) {
        csv.writeRecord(cells);
    }

    void flush() {
        try {
            csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A reader may trim a bare cell, and a space before it is what keeps some from being taken for a formula. */
    private static final class QuoteOuterSpaces implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.trim().length() != value.length();
        }
    }
}
