package app.lote.sheet.format.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Passes text on to the CSV parser, and keeps that of the current record. The parser does not say which values were
 * quoted, and it joins text after a closing quote to the value, whether that is {@code "Acme" mug} or a stray quote that
 * has swallowed rows.
 */
final class RecordText extends Reader {
    private static final int MOST_KEPT_BEHIND = 1 << 16;

    /**
     * @param values a cell with text after its closing quote is as it was written
     * @param unquoted the same, but empty where a cell is properly quoted
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared, and a copy for each row would slow reading
    record Cells(String[] values, String[] unquoted) {}

    private final Reader source;
    private final char separator;
    private char[] text = new char[0];
    private int size;
    private long dropped;
    private int at;
    private int widest;

    RecordText(Reader source, char separator) {
        this.source = source;
        this.separator = separator;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        if (count > 0) {
            text = size + count > text.length ? Arrays.copyOf(text, 2 * (size + count)) : text;
            System.arraycopy(buffer, offset, text, size, count);
            size += count;
        }
        return count;
    }

    /** Null if a quote that does not end its cell has taken in other cells or lines. */
    @Nullable
    Cells cellsOf(CSVRecord record) {
        moveTo(record.getCharacterPosition());
        String[] values = record.values();
        String[] unquoted = values;
        widest = Math.max(widest, values.length);
        for (int column = 0; column < values.length; column++) {
            int start = skipSpaces(at);
            if (start == size || text[start] != '"') {
                at = cellEnd(start + values[column].length()) + 1;
                continue;
            }
            unquoted = unquoted == values ? values.clone() : unquoted;
            int afterQuote = closingQuote(start) + 1;
            int end = cellEnd(afterQuote);
            if (skipSpaces(afterQuote) == end) {
                unquoted[column] = "";
            } else if (holdsOtherCells(values[column], values.length)) {
                at = start;
                return null;
            } else {
                values[column] = new String(text, start, end - start);
                unquoted[column] = values[column];
            }
            at = end + 1;
        }
        return new Cells(values, unquoted);
    }

    /** What has been read past the last whole cell. */
    String rest() {
        return at < size ? new String(text, at, size - at) : "";
    }

    private boolean holdsOtherCells(String value, int cells) {
        return value.indexOf('\n') >= 0
                || value.indexOf('\r') >= 0
                || (cells < widest && value.indexOf(separator) >= 0);
    }

    private void moveTo(long position) {
        at = (int) (position - dropped);
        if (at > MOST_KEPT_BEHIND) {
            size -= at;
            System.arraycopy(text, at, text, 0, size);
            dropped = position;
            at = 0;
        }
    }

    private int closingQuote(int opening) {
        int next = opening + 1;
        while (text[next] != '"' || (next + 1 < size && text[next + 1] == '"')) {
            next += text[next] == '"' ? 2 : 1;
        }
        return next;
    }

    private int skipSpaces(int from) {
        int next = from;
        while (!endsCell(next) && Character.isWhitespace(text[next])) {
            next++;
        }
        return next;
    }

    private int cellEnd(int from) {
        int end = from;
        while (!endsCell(end)) {
            end++;
        }
        return end;
    }

    private boolean endsCell(int index) {
        char next = index < size ? text[index] : '\n';
        return next == separator || next == '\n' || next == '\r';
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
