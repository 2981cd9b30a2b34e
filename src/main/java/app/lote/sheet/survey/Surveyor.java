package app.lote.sheet.survey;

import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.text.Encodings;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.source.GridSource;
import app.lote.support.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Surveys a file: tells how it is written, chooses its tabs, scans them, and resolves the layout. */
public final class Surveyor {

    private Surveyor() {}

    /** With a limited budget, a fault after the first header is a doubt, so that the rows before it can be shown. */
    public static SurveyResult survey(
            Path file,
            ReadOptions options,
            PriceUse prices,
            SheetAnswers.Memory memory,
            @Nullable ListContext list,
            ReadHeartbeat heartbeat,
            ReadBudget budget) {
        ColumnChoices choices = new ColumnChoices(options, memory, list);
        try {
            GridSource source = sourceOf(file, options, choices, heartbeat, budget);
            TabChoice tabs = TabChoice.of(source, options, choices, heartbeat, !budget.isUnlimited());
            TableScan scan = new TableScan(source, options, prices, choices, heartbeat, budget);
            Failure fault = null;
            try {
                scan.scan(tabs.read());
            } catch (Failure e) {
                // The fault may lie in a tab that the user is about to leave out.
                boolean avoidable = tabs.doubt() != null && ReadFailures.isAboutContent(e);
                if ((budget.isUnlimited() && !avoidable) || scan.tables().isEmpty()) {
                    throw e;
                }
                fault = e;
            }
            return new LayoutResolver(scan, options, prices, choices).resolve(source, tabs, fault);
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    private static GridSource sourceOf(
            Path file, ReadOptions options, ColumnChoices choices, ReadHeartbeat heartbeat, ReadBudget budget)
            throws IOException {
        long mostBytes = budget.isUnlimited() ? Long.MAX_VALUE : ReadBudget.PREVIEW_BYTES;
        GridSource guessed = GridSource.detect(file, options, mostBytes, heartbeat);
        if (guessed.guessedEncoding() == null) {
            return guessed;
        }
        String answer = encodingAnswered(guessed, options, choices, heartbeat);
        if (answer == null && !Encodings.WESTERN.equals(guessed.encoding())) {
            // Answers are kept under their headers, whose accents a wrong guess garbles.
            GridSource western = GridSource.detect(file, encoded(options, Encodings.WESTERN), mostBytes, heartbeat);
            answer = encodingAnswered(western, options, choices, heartbeat);
        }
        return answer == null ? guessed : GridSource.detect(file, encoded(options, answer), mostBytes, heartbeat);
    }

    private static ReadOptions encoded(ReadOptions options, String encoding) {
        return options.with(Notation.ofEncoding(encoding));
    }

    /** An earlier answer of Unicode does not count, since this file has shown that it is none. */
    private static @Nullable String encodingAnswered(
            GridSource source, ReadOptions options, ColumnChoices choices, ReadHeartbeat heartbeat) throws IOException {
        return TabContent.ofAll(source, options, choices, heartbeat).stream()
                .map(TabContent::answers)
                .filter(Objects::nonNull)
                .map(SheetAnswers::encoding)
                .filter(name -> name != null && !name.contains("UTF"))
                .findFirst()
                .orElse(null);
    }
}
