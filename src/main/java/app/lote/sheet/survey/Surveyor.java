package app.lote.sheet.survey;

import static java.util.Objects.requireNonNull;

import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.text.Encodings;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.source.GridSource;
import app.lote.support.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Surveys a file: tells how it is written, chooses its tabs, scans them, and resolves the layout. */
public final class Surveyor {

    /** With a weak guess at the encoding, the headers that the user answered for may read right only in one of these. */
    private static final List<String> USUAL_ENCODINGS = List.of(Encodings.WESTERN, "UTF-8");

    private Surveyor() {}

    /** With a limited budget, a fault after the first header is a doubt, so that the rows before it can be shown. */
    public static SurveyResult survey(
            Path file,
            ReadOptions options,
            PriceUse prices,
            SheetAnswers.Memory memory,
            ReadHeartbeat heartbeat,
            ReadBudget budget) {
        ColumnChoices choices = new ColumnChoices(options, memory);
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
        String answer = null;
        if (guessed.encodingDoubt() != null) {
            List<String> encodings = new ArrayList<>(USUAL_ENCODINGS);
            encodings.add(requireNonNull(guessed.encoding()));
            for (int i = 0; answer == null && i < encodings.size(); i++) {
                GridSource source = GridSource.detect(file, encoded(options, encodings.get(i)), mostBytes, heartbeat);
                answer = encodingAnswered(source, options, choices, heartbeat);
            }
        } else if (options.notation().encoding() == null
                && guessed.format() == SheetFormat.CSV
                && Encodings.WESTERN.equals(guessed.encoding())) {
            // The detector says this of Polish or Turkish text too, so the user's earlier answer counts for more.
            String earlier = encodingAnswered(guessed, options, choices, heartbeat);
            answer = earlier != null && Encodings.mayPassForWestern(earlier) ? earlier : null;
        }
        return answer == null ? guessed : GridSource.detect(file, encoded(options, answer), mostBytes, heartbeat);
    }

    private static ReadOptions encoded(ReadOptions options, String encoding) {
        return options.with(Notation.ofEncoding(encoding));
    }

    private static @Nullable String encodingAnswered(
            GridSource source, ReadOptions options, ColumnChoices choices, ReadHeartbeat heartbeat) throws IOException {
        return TabContent.ofAll(source, options, choices, heartbeat).stream()
                .map(TabContent::answers)
                .filter(Objects::nonNull)
                .map(SheetAnswers::encoding)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
