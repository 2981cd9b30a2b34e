package app.lote.sheet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.Numeral;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV as Excel expects it where that decimal mark is used: UTF-8 with its mark, and semicolons beside commas. */
public final class CsvOutput {
    private final DecimalMark decimal;
    private final CSVFormat format;
    private final Writer writer;
    private final StringBuilder line = new StringBuilder("\ufeff");

    CsvOutput(OutputStream out, DecimalMark decimal) {
        this.decimal = decimal;
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(decimal == DecimalMark.COMMA ? ';' : ',')
                .get();
        writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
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
            format.printRecord(line, cells.toArray());
            writer.append(line);
            line.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
