package app.lote.sheet;

import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.RowMend;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Survey;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.Repacker;
import app.lote.sheet.format.file.SavedMessage;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.pdf.PdfGrid;
import app.lote.sheet.layout.Header;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.source.ContentDigest;
import app.lote.sheet.survey.Previewer;
import app.lote.sheet.survey.SurveyResult;
import app.lote.sheet.survey.Surveyor;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads product sheets. A file that cannot be read is a {@link Failure}; a fault of the disk is an
 * {@link UncheckedIOException}.
 */
public final class Sheets {

    public static final long MAX_FILE_BYTES = SheetLimit.FILE_BYTES.most();

    private Sheets() {}

    /**
     * Goes through the whole file once, to settle how it is read and to find what would stop an import midway. If that
     * leaves questions, one failure asks them all.
     *
     * @param remembered gives what the user answered before for exactly these headers
     * @param rowsSeen called often, also while no row is read; it may throw to stop the pass
     */
    public static Survey survey(
            Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered, LongConsumer rowsSeen) {
        SurveyResult survey = Surveyor.survey(
                file, options, prices, remembered, null, new ReadHeartbeat(rowsSeen), ReadBudget.unlimited());
        if (!survey.doubts().isEmpty()) {
            throw new Failure(
                    Reason.NEEDS_DECISION,
                    SurveyResult.inOneRound(
                            survey.doubts().stream().map(Doubt::message).toList()),
                    null);
        }
        return new Survey(survey.layout(), survey.rows(), survey.sample());
    }

    /**
     * The same for two files that hold the same cells, however they were packed. Null if only the bytes can be
     * compared: those of plain separated text, or of a file that the survey is going to refuse.
     */
    public static @Nullable String contentDigest(Path file, LongConsumer rowsSeen) {
        try {
            return ContentDigest.of(file, new ReadHeartbeat(rowsSeen));
        } catch (IOException | UncheckedIOException | Failure e) {
            return null;
        }
    }

    /**
     * As {@link #survey}, for a supplier's list. It gives its doubts, since their answers are worked out with the shop's prices.
     *
     * @param rowsSeen null to look only at the start of each table
     */
    public static SurveyResult surveyList(
            Path file,
            ReadOptions options,
            PriceUse prices,
            SheetAnswers.Memory remembered,
            ListContext list,
            @Nullable LongConsumer rowsSeen) {
        return rowsSeen == null
                ? Surveyor.survey(file, options, prices, remembered, list, ReadHeartbeat.silent(), ReadBudget.preview())
                : Surveyor.survey(
                        file, options, prices, remembered, list, new ReadHeartbeat(rowsSeen), ReadBudget.unlimited());
    }

    /** Passes all that a ZIP or gzip file holds through a filter, and does nothing with any other file. */
    public static void scanPacked(Path file, UnaryOperator<InputStream> filter, LongConsumer rowsSeen) {
        try {
            new Repacker(file, filter, new ReadHeartbeat(rowsSeen)).scan();
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Writes a ZIP or gzip file again, with what the filter makes of its contents. */
    public static void repack(Path file, UnaryOperator<InputStream> filter, OutputStream out, LongConsumer rowsSeen)
            throws IOException {
        new Repacker(file, filter, new ReadHeartbeat(rowsSeen)).writeTo(out);
    }

    /** The lists of a saved e-mail that has several, as files of their own. Otherwise that file, whose preview says what is wrong with it. */
    public static List<Path> listsIn(Path file) {
        try {
            return SavedMessage.split(file);
        } catch (IOException | InvalidPathException | Failure e) {
            return List.of(file);
        }
    }

    public static RowReader open(Path file, Layout layout, PriceUse prices) {
        return new RowReader(file, layout, prices, ReadBudget.unlimited());
    }

    /** Reads only the start of each table, and gives its doubts instead of refusing the file for them. */
    public static Preview preview(Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered) {
        return preview(file, options, prices, remembered, headers -> List.of());
    }

    /** The first table's headers and columns, as a {@link #preview} with nothing remembered would give them. */
    public static ColumnMap firstColumns(Path file, ReadOptions options) {
        return Surveyor.survey(
                        file,
                        options,
                        PriceUse.SHEET,
                        headers -> Optional.empty(),
                        null,
                        ReadHeartbeat.silent(),
                        ReadBudget.forHeaders())
                .layout()
                .tables()
                .get(0)
                .map();
    }

    /** With the mends that are remembered for the file's headers. */
    public static Preview preview(
            Path file,
            ReadOptions options,
            PriceUse prices,
            SheetAnswers.Memory remembered,
            Function<List<String>, List<RowMend>> mends) {
        SurveyResult survey =
                Surveyor.survey(file, options, prices, remembered, null, ReadHeartbeat.silent(), ReadBudget.preview());
        return new Previewer(survey.with(mends.apply(survey.layout().headers())), prices).preview(file);
    }

    /**
     * Draws one page of a PDF.
     *
     * @param namedPrices those of its {@link Layout}
     * @param pixels the picture's width
     */
    public static PagePicture page(Path file, List<String> namedPrices, int page, int pixels) {
        try {
            return PdfGrid.draw(new SheetFile(file), namedPrices, page, pixels);
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Whether the file is separated text that is not packed, and so has no mark to show that it is whole. */
    public static boolean lacksEndMark(Path file, Layout layout) {
        try {
            return layout.format() == SheetFormat.CSV && !new SheetFile(file).isPacked();
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Whether the file is one of rejected rows that Lote wrote, and so only a part of what its sender lists. */
    public static boolean holdsRejectedRows(Layout layout) {
        return Header.startsWithReason(layout.headers());
    }
}
