package app.lote.sheet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.Numeral;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV as Excel expects it where that decimal mark is used: UTF-8 with its mark, and semicolons beside commas. */
public final class CsvOutput {
    private static final int BUFFER_LENGTH = 1 << 15;

    private final DecimalMark decimal;
    private final CSVFormat format;
    private final OutputStream out;
    private final StringBuilder lines = new StringBuilder("\ufeff");

    CsvOutput(OutputStream out, DecimalMark decimal) {
        this.decimal = decimal;
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(decimal == DecimalMark.COMMA ? ';' : ',')
                .get();
        this.out = out;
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
        try {
            format.printRecord(lines, cells.toArray());
            if (lines.length() > BUFFER_LENGTH) {
                drain();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void flush() {
        try {
            drain();
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void drain() throws IOException {
        out.write(lines.toString().getBytes(UTF_8));
        lines.setLength(0);
    }
}
