package app.lote.sheet.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.feed.FeedGrid;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.html.HtmlGrid;
import app.lote.sheet.format.html.HtmlPage;
import app.lote.sheet.format.ods.OdsGrid;
import app.lote.sheet.format.pdf.PdfGrid;
import app.lote.sheet.format.text.Dialect;
import app.lote.sheet.format.text.Encoding;
import app.lote.sheet.format.text.TextGrid;
import app.lote.sheet.format.xls.XlsGrid;
import app.lote.sheet.format.xlsx.XlsxGrid;
import app.lote.sheet.format.xml.WorkbookArchive;
import app.lote.sheet.format.xml.XmlWorkbookGrid;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file, with all that it takes to get cells out of it.
 *
 * @param dialect null for a file that has tabs, and states its own encoding
 * @param namedPrices as in {@link Layout}
 */
public record GridSource(
        Path file, SheetFormat format, @Nullable Dialect dialect, List<String> namedPrices) {
    /**
     * Tells a file's format and, for text, how it is written. Every reading of a new file starts here, since only this
     * knows which formats have a dialect.
     *
     * @param mostBytes how far to look for the encoding
     */
    public static GridSource detect(Path file, ReadOptions options, long mostBytes, ReadHeartbeat heartbeat)
            throws IOException {
        SheetFormat format = FileKind.of(file);
        Dialect dialect = switch (format) {
            case CSV -> Dialect.of(file, options, mostBytes, heartbeat);
            case HTML -> HtmlPage.dialectOf(new SheetFile(file), options, mostBytes, heartbeat);
            default -> null;
        };
        return new GridSource(
                file, format, dialect, format == SheetFormat.PDF ? options.choicesFor(Field.PRICE) : List.of());
    }

    public static GridSource of(Path file, Layout layout) {
        String encoding = layout.encoding();
        char separator = requireNonNullElse(layout.separator(), '\t');
        return new GridSource(
                file,
                layout.format(),
                encoding == null ? null : new Dialect(Charset.forName(encoding), separator),
                layout.namedPrices());
    }

    /** For the {@link Layout}: null for a file that states its own. */
    public @Nullable String encoding() {
        return dialect == null ? null : dialect.charset().name();
    }

    /** For the {@link Layout}: null for all but separated text. A web page has an encoding, and no separator. */
    public @Nullable Character separator() {
        return dialect == null || format != SheetFormat.CSV ? null : Character.valueOf(dialect.separator());
    }

    /** Null unless the detector has chosen the encoding. */
    public @Nullable Encoding guessedEncoding() {
        return dialect == null || !dialect.encoding().guessed() ? null : dialect.encoding();
    }

    public Grid open(ReadHeartbeat heartbeat) throws IOException {
        SheetFile sheet = new SheetFile(file);
        return switch (format) {
            case CSV -> TextGrid.open(sheet, requireNonNull(dialect), heartbeat);
            case HTML -> HtmlGrid.open(sheet, requireNonNull(dialect).charset(), heartbeat);
            case XLSX -> CloseOnFailure.handOver(WorkbookArchive.open(sheet, heartbeat), XlsxGrid::new);
            case XLS -> XlsGrid.open(sheet, heartbeat);
            case ODS -> OdsGrid.open(sheet, heartbeat);
            case EXCEL_XML -> new XmlWorkbookGrid(sheet, heartbeat);
            case XML -> new FeedGrid(sheet, heartbeat);
            case PDF -> PdfGrid.open(sheet, namedPrices, heartbeat);
        };
    }
}
