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
import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CloseableIterator;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of CSV, TSV and other separated text. */
public final class TextGrid extends OneSheetGrid {
    private final Dialect dialect;
    private final long size;
    private final MeteredStream bytes;
    private final Fields fields = new Fields();
    private final CloseableIterator<List<String>> records;
    private final int linesBefore;
    private long row;

    private TextGrid(InputStream in, long size, Dialect dialect, ReadHeartbeat heartbeat) throws IOException {
        this.dialect = dialect;
        this.size = size;
        bytes = new MeteredStream(in, heartbeat, this::endlessRow);
        BufferedReader text = TextDecoder.decode(bytes, dialect.charset());
        linesBefore = Separators.skipPreamble(text) == null ? 0 : 1;
        // Empty lines are kept because a spreadsheet program numbers them.
        records = CsvReader.builder()
                .fieldSeparator(dialect.separator())
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(fields, text)
                .iterator();
    }

    public static TextGrid open(SheetFile file, Dialect dialect, ReadHeartbeat heartbeat) throws IOException {
        return CloseOnFailure.handOver(file.open(), in -> new TextGrid(in, file.size(), dialect, heartbeat));
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        for (List<String> values = nextRecord(); values != null; values = nextRecord()) {
            SheetLimit.checkRowNumber(row);
            RowBuilder builder = new RowBuilder(row);
            for (int column = 0; column < values.size(); column++) {
                TextDecoder.requireDecoded(values.get(column), row, dialect.charset());
                builder.put(column, Cell.of(values.get(column)));
            }
            builder.widen(values.size());
            RawRow filled = builder.build();
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    private @Nullable List<String> nextRecord() {
        row++;
        bytes.startStep();
        try {
            return records.hasNext() ? records.next() : null;
        } catch (CsvParseException e) {
            // The parser wraps whatever the stream under it throws, and its own complaints too.
            if (e.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
                throw cause;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new Failure(Reason.BAD_FILE, Message.of("sheet.text.quoting", row, line()), e);
        }
    }

    private long line() {
        return linesBefore + fields.line();
    }

    private Failure endlessRow() {
        return Failure.of(Reason.TOO_LARGE, "sheet.text.endless-row", row, line(), SheetLimit.ROW_LENGTH.most());
    }

    @Override
    public double fractionRead() {
        return (double) bytes.count() / size;
    }

    @Override
    public void close() throws IOException {
        records.close();
    }

    /** Gathers a record's fields, and knows its first line even if it then turns out to be broken. */
    private static final class Fields extends AbstractBaseCsvCallbackHandler<List<String>> {
        private List<String> values = new ArrayList<>();

        long line() {
            return getStartingLineNumber();
        }

        @Override
        protected void handleBegin(long line) {
            values = new ArrayList<>();
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            values.add(new String(buffer, offset, length));
        }

        @Override
        protected List<String> buildRecord() {
            return values;
        }
    }
}
