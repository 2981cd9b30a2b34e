package app.lote.sheet.format.text;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.MeteredStream;
import app.lote.sheet.format.OneSheetGrid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.SheetFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The cells of CSV, TSV and other separated text. */
public final class TextGrid extends OneSheetGrid {
    private final Charset charset;
    private final long size;
    private final MeteredStream bytes;
    private final RecordText text;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final LastRows lastRows = new LastRows();
    private final int linesBefore;
    private long row;
    private long line;

    private TextGrid(InputStream in, long size, Dialect dialect, ReadHeartbeat heartbeat) throws IOException {
        this.size = size;
        charset = dialect.charset();
        bytes = new MeteredStream(in, heartbeat, this::endlessRow);
        BufferedReader decoded = TextDecoder.decode(bytes, charset);
        linesBefore = Separators.skipPreamble(decoded) == null ? 0 : 1;
        text = new RecordText(decoded, dialect.separator());
        // Empty lines are kept because a spreadsheet program numbers them.
        parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(dialect.separator())
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get()
                .parse(text);
        records = parser.iterator();
    }

    public static TextGrid open(SheetFile file, Dialect dialect, ReadHeartbeat heartbeat) throws IOException {
        return CloseOnFailure.handOver(file.open(), in -> new TextGrid(in, file.size(), dialect, heartbeat));
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        for (String[] values = nextRecord(); values != null; values = nextRecord()) {
            SheetLimit.checkRowNumber(row);
            RowBuilder builder = new RowBuilder(row);
            for (int column = 0; column < values.length; column++) {
                TextDecoder.requireDecoded(values[column], row, charset);
                builder.put(column, Cell.of(values[column]));
            }
            builder.widen(values.length);
            RawRow filled = builder.build();
            if (filled != null) {
                return filled;
            }
        }
        if (lastRows.showErrorPage()) {
            throw ErrorPage.cutOff();
        }
        return null;
    }

    private String @Nullable [] nextRecord() throws IOException {
        row++;
        line = linesBefore + parser.getCurrentLineNumber() + 1;
        bytes.startStep();
        try {
            if (!records.hasNext()) {
                return null;
            }
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw brokenQuoting(e);
            }
            throw e;
        }
        RecordText.Cells cells = text.cellsOf(records.next());
        if (cells == null) {
            throw brokenQuoting(null);
        }
        lastRows.add(cells.unquoted());
        return cells.values();
    }

    /** An error page may start inside a quoted cell, and has quotes of its own. */
    private Failure brokenQuoting(@Nullable Throwable cause) {
        return lastRows.showErrorPage() || ErrorPage.showsInRow(new String[] {text.rest()}, false)
                ? ErrorPage.cutOff()
                : new Failure(Reason.BAD_FILE, Message.of("sheet.text.quoting", row, line), cause);
    }

    private Failure endlessRow() {
        return Failure.of(Reason.TOO_LARGE, "sheet.text.endless-row", row, line, SheetLimit.ROW_LENGTH.most());
    }

    @Override
    public double fractionRead() {
        return (double) bytes.count() / size;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
